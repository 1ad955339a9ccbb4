import { CodedError } from "../../coded-error.js";
import { Words } from "../../text/words.js";
import { LinkState } from "../../widgets/link-state.js";
import { Picker } from "../../widgets/picker.js";
import { Cite, fill } from "../../widgets/panel.jsx";
import { Widgets } from "../../widgets/widgets.js";
import { GwyddbwyllAnswer } from "./answer.js";
import { GwyddbwyllBoard } from "./board.js";
import { HouseFollow } from "./house/follow.js";
import { rulesField } from "./house/link.js";

/** @import { GwyddbwyllPiece } from "../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../../rules/gwyddbwyll/rules.js" */
/** @import { GwyddbwyllBoardData } from "./board.js" */

/** The capture judge: a victim, the squares beside it, a roll, and the ruling. */
class GwyddbwyllJudge {
  /** The victim's square on the judge's small board. */
  static CENTRE = "b2";
  /** Clockwise from the top: the order in which they fill, and in which a link lists them. */
  static AROUND = ["b3", "c2", "b1", "a2"];
  /** How many of those squares the victim has in each place. @type {Record<string, number>} */
  static ROOM = { middle: 4, edge: 3, corner: 2 };

  /** @type {(GwyddbwyllPiece | null)[]} */
  around = GwyddbwyllJudge.AROUND.map(() => null);
  /** @type {number | null} */
  roll = null;
  place = "middle";
  /** Which of the squares the reader chose for the next attacker. */
  chosen = -1;

  /** @param {HTMLElement} root @param {GwyddbwyllBoardData} data */
  constructor(root, data) {
    /** @param {string} name */
    this.part = (name) => Widgets.part(root, name);
    this.board = new GwyddbwyllBoard(
      this.part("board"),
      HouseFollow.begin(data, (rules) => this.#hashUnder(rules), this.part("sign")),
      { tap: (square) => this.#tap(square) },
    );
    this.rules = this.board.rules;
    this.part("house").hidden = !rulesField(this.rules);
    this.victim = [..."rbk"]
      .map((letter) => this.rules.byLetter[letter])
      .filter((piece) => piece.count)[0];
    this.victims = new Picker(this.part("victims"), (letter) =>
      this.#setVictim(this.rules.byLetter[letter]),
    );
    this.attackers = new Picker(this.part("attackers"), (letter) =>
      this.#add(this.rules.byLetter[letter]),
    );
    this.rolls = new Picker(this.part("rolls"), (roll) => {
      this.roll = Number(roll) || null;
      this.#changed();
    });
    this.places = new Picker(this.part("places"), (place) => this.#setPlace(place));
    this.part("clear").addEventListener("click", () => {
      this.around.fill(null);
      this.roll = null;
      this.place = "middle";
      this.#changed();
    });
    this.#show();
    LinkState.follow((fields) => this.#open(fields), this.part("alert"), this.#hash);
  }

  get #hash() {
    return this.#hashUnder(this.rules);
  }

  /** Empty if those armies have no such pieces. @param {GwyddbwyllRules} rules @returns {string} */
  #hashUnder(rules) {
    const all = [this.victim, ...this.around];
    if (
      all.some(
        (piece) =>
          piece && all.filter((it) => it === piece).length > rules.byLetter[piece.letter].count,
      )
    )
      return "";
    const place = this.place === "middle" ? null : this.place;
    return LinkState.hash({
      rules: rulesField(rules),
      roll: this.roll,
      victim: this.victim.letter,
      place,
      around: this.#written(this.around),
    });
  }

  /** @param {URLSearchParams} fields */
  #open(fields) {
    if (!HouseFollow.admits(this.rules, fields)) return;
    const { byLetter, facts } = this.rules;
    const victim =
      byLetter[
        LinkState.choice(
          fields,
          "victim",
          Object.keys(byLetter).filter((letter) => byLetter[letter].count),
        )
      ];
    const letters = LinkState.field(fields, "around");
    if (letters.length < this.around.length) throw new CodedError("link.cut");
    const enemies = facts.pieces.filter((piece) => piece.side !== victim.side);
    const around = [...letters].map(
      (letter) => enemies.find((piece) => piece.letter === letter) ?? null,
    );
    const possible = around.every(
      (piece) => !piece || around.filter((it) => it === piece).length <= piece.count,
    );
    const place = fields.has("place")
      ? LinkState.choice(fields, "place", Object.keys(GwyddbwyllJudge.ROOM))
      : "middle";
    if (around.slice(GwyddbwyllJudge.ROOM[place]).some(Boolean))
      throw LinkState.bad("around", letters);
    if (!possible || around.length !== this.around.length || this.#written(around) !== letters)
      throw LinkState.bad("around", letters);
    this.roll = fields.has("roll") ? LinkState.choice(fields, "roll", facts.rolls) : null;
    this.victim = victim;
    this.place = place;
    this.around = around;
    this.chosen = -1;
    this.#show();
  }

  /** A 0 and not a dot for an empty square: messengers drop a link's last dots. @param {(GwyddbwyllPiece | null)[]} around */
  #written(around) {
    return around.map((piece) => piece?.letter ?? "0").join("");
  }

  /** @param {GwyddbwyllPiece} victim */
  #setVictim(victim) {
    if (victim.side !== this.victim.side) this.around.fill(null);
    this.victim = victim;
    this.#changed();
  }

  get #room() {
    return GwyddbwyllJudge.ROOM[this.place];
  }

  /** The attackers close up; the weakest go if there is no room for all. @param {string} place */
  #setPlace(place) {
    this.place = place;
    const attackers = this.around.filter((piece) => piece !== null);
    if (this.around.slice(this.#room).some(Boolean)) {
      attackers.sort((one, other) => other.strength - one.strength);
      this.around = this.around.map((_, slot) => (slot < this.#room && attackers[slot]) || null);
    }
    this.#changed();
    if (attackers.length > this.#room) this.#full();
  }

  #full() {
    this.#remark(this.place === "middle" ? "full" : `full-${this.place}`);
  }

  /** @param {GwyddbwyllPiece} piece */
  #add(piece) {
    const slot = this.#next();
    if (slot < 0) return this.#full();
    if (this.#noneLeft(piece)) return this.#remark("spent");
    this.around[slot] = piece;
    this.#changed();
  }

  /** @param {string} square */
  #tap(square) {
    const slot = GwyddbwyllJudge.AROUND.indexOf(square);
    const beyond =
      (this.place !== "middle" && square[0] === "a") ||
      (this.place === "corner" && square[1] === "1");
    if (beyond) return this.#remark("off-board");
    if (slot < 0) return this.#remark(square === GwyddbwyllJudge.CENTRE ? "centre" : "diagonal");
    this.around[slot] = null;
    this.#changed(slot);
  }

  #next() {
    return this.chosen < 0 ? this.around.slice(0, this.#room).indexOf(null) : this.chosen;
  }

  /** @param {GwyddbwyllPiece} piece */
  #noneLeft(piece) {
    return this.around.filter((it) => it === piece).length === piece.count;
  }

  /** @param {string} name */
  #remark(name) {
    this.part("remark").textContent = Words.say(`judge.remark.${name}`);
  }

  #changed(chosen = -1) {
    this.chosen = chosen;
    this.part("alert").textContent = "";
    LinkState.keep(this.#hash);
    this.#show();
  }

  #show() {
    const { CENTRE, AROUND } = GwyddbwyllJudge;
    const { rules, victim } = this;
    const empty = { board: rules.start.board.map(() => null), turn: rules.enemy(victim.side) };
    const standing = Object.fromEntries(AROUND.map((square, slot) => [square, this.around[slot]]));
    const position = rules.withPieces(empty, { ...standing, [CENTRE]: victim });
    const ruling = new GwyddbwyllAnswer(rules, position, CENTRE, this.roll, this.#room);
    const next = AROUND[this.#next()];
    this.board.showPosition(position);
    this.board.annotate({ arrows: ruling.arrows, marks: next ? { [next]: "hint" } : {} });
    this.victims.show(victim.letter);
    this.rolls.show(this.roll);
    this.places.show(this.place);
    this.part("board").dataset.place = this.place;
    for (const button of this.victims.buttons) button.hidden = !rules.byLetter[button.value].count;
    for (const button of this.attackers.buttons) {
      const piece = rules.byLetter[button.value];
      button.hidden = piece.side === victim.side || !piece.count;
      button.classList.toggle("spent", !next || this.#noneLeft(piece));
    }
    this.part("remark").textContent = "";
    this.#tell(ruling);
  }

  /** @param {GwyddbwyllAnswer} ruling */
  #tell(ruling) {
    const alone = ruling.outcome === "alone";
    const lines = Object.entries(ruling.details).filter(([, text]) => text);
    const line = (/** @type {string[]} */ [name, text]) => (
      <div>
        <dt>{Words.say(`judge.label.${name}`)}</dt> <dd data-line={name}>{text}</dd>
      </div>
    );
    const links = ruling.clauses.map((clause, n) => [
      n > 0 && " · ",
      <Cite {...this.board.explain.cite(clause)} />,
    ]);
    this.part("ruling").dataset.outcome = ruling.outcome;
    fill(
      this.part("ruling"),
      <>
        <p class="ruling-head" data-no-terms>
          <strong>{ruling.headline}</strong> <span data-line="sum">{alone ? "" : ruling.sum}</span>
        </p>
        {alone ? (
          <p>{Words.say("judge.begin", { least: ruling.blow.victim.strength + 1 })}</p>
        ) : (
          <dl>{lines.map(line)}</dl>
        )}
        <p class="ruling-rules">{links}</p>
      </>,
    );
  }
}

Widgets.mount("judge", (root, data) => new GwyddbwyllJudge(root, data));

import { GwyddbwyllNotation } from "../../../rules/gwyddbwyll/notation.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { Words } from "../../../text/words.js";
import { LinkState } from "../../../widgets/link-state.js";
import { Picker } from "../../../widgets/picker.js";
import { Cite, fill } from "../../../widgets/panel.jsx";
import { Widgets } from "../../../widgets/widgets.js";
import { GwyddbwyllAnswer } from "../answer.js";
import { GwyddbwyllBoard } from "../board.js";
import { HouseFollow } from "../house/follow.js";
import { GwyddbwyllPublic } from "../public.js";
import { GwyddbwyllLabEditor } from "./editor.js";
import { GwyddbwyllLabExchange } from "./exchange.js";
import { GwyddbwyllLabFindings } from "./findings.jsx";
import { GwyddbwyllLabLink } from "./link.js";
import { GwyddbwyllLabTrail } from "./trail.js";

/** @import { Citation } from "../../../widgets/widgets.js" */
/** @import { BoardMark } from "../../../board/board.js" */
/** @import { GwyddbwyllMove, GwyddbwyllPosition, GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllBoardData } from "../board.js" */

/** The position lab: a position, a roll, and what can be done with them. */
export class GwyddbwyllLab {
  /** Null for any roll. @type {number | null} */
  roll = null;
  editing = false;

  /** @param {HTMLElement} root @param {GwyddbwyllBoardData} data */
  constructor(root, data) {
    /** @param {string} name */
    this.part = (name) => Widgets.part(root, name);
    const followed = HouseFollow.begin(data, (rules) => {
      const { notation, start } = this.rules;
      if (this.position.board.every((piece, index) => piece === start.board[index])) return "";
      return GwyddbwyllLabLink.hash(
        rules,
        rules.notation.parsePosition(notation.writePosition(this.position)),
        this.roll,
      );
    });
    this.board = new GwyddbwyllBoard(this.part("board"), followed, {
      move: (origin, target) =>
        this.editing
          ? this.editor.move(origin, target)
          : this.attempt({ origin, target, capture: false }),
      tap: (square) => (this.editing ? this.editor.tap(square) : this.#inspect(square)),
      select: (square) => this.editing || this.#inspect(square),
    });
    this.rules = this.board.rules;
    this.trail = new GwyddbwyllLabTrail(this.rules.start);
    this.editor = new GwyddbwyllLabEditor(this);
    this.exchange = new GwyddbwyllLabExchange(this);
    this.modes = new Picker(this.part("modes"), (mode) => {
      this.editing = mode === "set-up";
      this.show();
    });
    this.turns = new Picker(this.part("turns"), (turn) =>
      this.setUp({ ...this.position, turn: /** @type {GwyddbwyllSide} */ (turn) }),
    );
    this.rolls = new Picker(this.part("rolls"), (roll) => {
      this.roll = Number(roll) || null;
      this.#changed();
    });
    this.part("pass").addEventListener("click", () => this.attempt(GwyddbwyllNotation.PASS));
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      this.part(way).addEventListener("click", () => {
        this.trail[way]();
        this.#changed();
      });
    }
    GwyddbwyllPublic.offerRules(GwyddbwyllVariant.of(this.rules, data.facts.changes));
    this.show();
    LinkState.follow((fields) => this.#open(fields), this.part("alert"), this.hash);
  }

  get position() {
    return this.trail.now.position;
  }

  get hash() {
    return GwyddbwyllLabLink.hash(this.rules, this.position, this.roll);
  }

  /** "Any roll" allows what the highest does. */
  get #face() {
    return this.roll ?? Math.max(...this.rules.facts.rolls);
  }

  /** @param {GwyddbwyllPosition} position */
  setUp(position) {
    const { notation } = this.rules;
    if (notation.writePosition(position) !== notation.writePosition(this.position))
      this.trail.go({ position });
    this.#changed();
  }

  /** Plays a legal move; either way, says why. @param {GwyddbwyllMove} move */
  attempt(move) {
    const { explain } = this.board;
    const verdict = this.rules.judge(this.position, this.#face, move);
    if (verdict.legal) {
      this.trail.go({
        position: this.rules.after(this.position, verdict.move),
        move: verdict.move,
      });
      this.#changed(verdict.move);
    } else this.board.refuse(move.origin, move.target);
    const text = [
      explain.text(verdict),
      verdict.winner && Words.say(`gwyddbwyll.wins.${verdict.winner}`),
    ]
      .filter(Boolean)
      .join(" ");
    if (verdict.legal && !verdict.blow) this.tell("plain", `${text} ${this.#findings().summary}`);
    else this.tell(verdict.legal ? "done" : "refused", text, explain.rule(verdict));
    return verdict;
  }

  /** @param {"plain" | "done" | "refused"} tone @param {string} text @param {Citation} [rule] */
  tell(tone, text, rule) {
    this.part("verdict").dataset.tone = tone;
    fill(
      this.part("verdict"),
      <p>
        {text} {rule && <Cite {...rule} />}
      </p>,
    );
  }

  /** Brings the board into view. */
  reveal() {
    this.part("table").scrollIntoView({ block: "nearest" });
  }

  /** @param {GwyddbwyllMove} [played] the move to animate */
  show(played) {
    const { position, trail, editing } = this;
    const findings = this.#findings();
    this.board.showPosition(position, played);
    if (editing) this.editor.offer();
    else this.board.offerMoves(this.#face);
    this.#inspect(null);
    this.modes.show(editing ? "set-up" : "move");
    this.turns.show(position.turn);
    this.rolls.show(this.roll);
    for (const name of ["tools", "presets"]) this.part(name).hidden = !editing;
    for (const name of ["rolls", "pass"]) this.part(name).hidden = editing;
    this.part("undo").setAttribute("aria-disabled", String(!trail.canUndo));
    this.part("redo").setAttribute("aria-disabled", String(!trail.canRedo));
    this.part("moves").textContent = trail.moves
      .map((move) => this.rules.notation.printMove(move) || Words.say("lab.passed"))
      .join(", ");
    for (const [list, side] of /** @type {const} */ ([
      ["captures", position.turn],
      ["threats", this.rules.enemy(position.turn)],
    ])) {
      this.part(`${list}-title`).textContent = Words.say(`lab.${list}.${side}`);
      fill(
        this.part(list),
        findings.rows(list, (move) => this.#playListed(move)),
      );
    }
    this.exchange.show();
  }

  #findings() {
    return new GwyddbwyllLabFindings(this.rules, this.position, this.roll);
  }

  /** @param {URLSearchParams} fields */
  #open(fields) {
    if (!HouseFollow.admits(this.rules, fields)) return;
    const { position, roll } = GwyddbwyllLabLink.read(this.rules, fields);
    this.trail = new GwyddbwyllLabTrail(position);
    this.roll = roll;
    this.show();
  }

  /** @param {GwyddbwyllMove} [played] */
  #changed(played) {
    this.part("alert").textContent = "";
    LinkState.keep(this.hash);
    this.show(played);
  }

  /** Its button is gone once the move is made. @param {GwyddbwyllMove} move */
  #playListed(move) {
    this.attempt(move);
    this.board.focus();
    this.reveal();
  }

  /** Shows a piece's reach and the blow against it; with no piece, the whole position's blows. @param {string | null} square */
  #inspect(square) {
    const piece = square && this.rules.at(this.position, square);
    if (!square || !piece) return this.#survey();
    const reach = [...this.rules.reach(this.position, square).keys()];
    const ruling = new GwyddbwyllAnswer(this.rules, this.position, square, null);
    const own = piece.side === this.position.turn;
    const able = own && piece.leastRoll <= this.#face;
    // A piece that may move has the board's own dots.
    this.board.annotate({
      marks: { ...this.#marks(able ? [] : reach, "reach"), ...this.#marks([square], "last") },
      arrows: ruling.arrows,
    });
    const name = Words.say("lab.piece-on", {
      piece: Words.say(`gwyddbwyll.kind.${piece.kind}`),
      square,
    });
    const lines = [
      Words.say(reach.length ? "lab.reach" : "lab.shut-in", { name, n: reach.length }),
      own && !able && Words.say("lab.asleep", { least: piece.leastRoll }),
      ruling.blow.attackers.length && Words.say("lab.blow", { sum: ruling.sum }),
    ];
    this.tell("plain", lines.filter(Boolean).join(" "));
  }

  /** @param {string[]} squares @param {BoardMark} mark */
  #marks(squares, mark) {
    return Object.fromEntries(squares.map((square) => [square, mark]));
  }

  #survey() {
    const findings = this.#findings();
    const { notes } = findings;
    const { origin, target } = this.trail.now.move ?? GwyddbwyllNotation.PASS;
    this.board.annotate({
      ...notes,
      marks: { ...this.#marks([origin, target], "last"), ...notes.marks },
    });
    if (this.editing) this.tell("plain", this.editor.instruction);
    else if (!this.rules.pieces(this.position, this.position.turn).length)
      this.tell("plain", Words.say("lab.how.nobody"));
    else if (this.roll && !this.rules.legalMoves(this.position, this.roll).length)
      this.tell("plain", Words.say("gwyddbwyll.moves.none", { roll: this.roll }));
    else this.tell("plain", `${findings.summary} ${Words.say("lab.how.move")}`);
  }
}

Widgets.mount("lab", (root, data) => new GwyddbwyllLab(root, data));

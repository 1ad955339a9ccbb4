import { Words } from "../../text/words.js";

/** @import { BoardArrow } from "../../board/layer.js" */
/** @import { GwyddbwyllPiece, GwyddbwyllPosition } from "../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllBlow, GwyddbwyllRules } from "../../rules/gwyddbwyll/rules.js" */

/** The capture judge's answer about one piece of a position: yes or no, and everything a player asks next. */
export class GwyddbwyllAnswer {
  /**
   * @param {GwyddbwyllRules} rules
   * @param {GwyddbwyllPosition} position
   * @param {string} square the victim's
   * @param {number | null} roll null when it is not known
   * @param {number} [room] how many squares are beside the victim
   */
  constructor(rules, position, square, roll, room = rules.beside[square].length) {
    this.rules = rules;
    this.position = position;
    this.square = square;
    this.roll = roll;
    this.room = room;
    const { rolls, helpersNeedRoll } = rules.facts;
    const face = roll ?? Math.max(...rolls);
    const standing = rules.blow(position, square);
    const theirs = { ...position, turn: rules.enemy(standing.victim.side) };
    /** @param {number} rolled */
    const strikes = (rolled) =>
      rules.captures(theirs, rolled).filter(({ target }) => target === square);
    /** The lowest roll that captures it. */
    this.least = rules.danger(position, square);
    this.strikers = this.least ? strikes(face).map(({ origin }) => origin) : [];
    // The blow of the capture that can be made: it may lack helpers that the roll leaves out, or have a piece that walks up.
    const [first] = this.least ? strikes(this.strikers.length ? face : this.least) : [];
    const made =
      first &&
      (helpersNeedRoll || !standing.captures) &&
      (this.strikers.length || !standing.captures);
    this.blow =
      (made && rules.judge(theirs, Math.max(face, this.least ?? 0), first).blow) || standing;
    /** The blow on the roll that was given: where helpers need it too, a low one leaves some out. */
    this.counted =
      helpersNeedRoll && roll && !this.strikers.length
        ? rules.blow(position, square, roll)
        : this.blow;
  }

  /** @returns {"alone" | "too-weak" | "roll" | "yes" | "yes-if"} */
  get outcome() {
    if (!this.blow.attackers.length) return "alone";
    if (!this.blow.captures) return "too-weak";
    return !this.strikers.length ? "roll" : this.roll ? "yes" : "yes-if";
  }

  get headline() {
    return Words.say(`judge.outcome.${this.outcome}`, { roll: this.least });
  }

  /** Such as "2 + 1 = 3 > 2". */
  get sum() {
    const { strengths, sum, captures, victim } = this.counted;
    const total = strengths.length > 1 ? `${strengths.join(" + ")} = ${sum}` : sum;
    return Words.say(captures ? "judge.more" : "judge.not-more", {
      total,
      strength: victim.strength,
    });
  }

  /** The clauses that decide it. */
  get clauses() {
    if (!this.blow.captures) return ["blow", this.counted.idle.length ? "helpers" : "defence"];
    if (!this.strikers.length)
      return [this.rules.facts.helpersNeedRoll ? "helpers" : "striker", "roll"];
    return this.strikers.length < this.blow.attackers.length + this.blow.idle.length
      ? ["blow", "striker", "helpers"]
      : ["blow", "striker"];
  }

  /** What to say under each label; an empty text leaves its line out. @returns {Record<string, string>} */
  get details() {
    if (this.outcome === "alone") return {};
    return {
      barred: Words.listing(this.#kinds(this.counted.idle).map(this.#name)),
      missing: this.#missing(),
      strikers: this.#strikers(),
      chance: this.#chance(),
      first: this.#first(),
    };
  }

  /** @returns {BoardArrow[]} */
  get arrows() {
    return this.#beside(this.counted.attackers).map(({ square }) => ({
      path: [square, this.square],
      kind: this.strikers.includes(square) ? "strike" : "help",
    }));
  }

  /** Without one that has yet to walk up. @param {GwyddbwyllBlow["attackers"]} attackers */
  #beside(attackers) {
    return attackers.filter(({ square }) => this.rules.at(this.position, square));
  }

  #strikers() {
    const all = this.#kinds(this.blow.attackers);
    if (!this.strikers.length) return "";
    if (!this.roll)
      return all
        .map((piece) => this.#onRoll(this.#name(piece), Math.max(piece.leastRoll, this.least ?? 0)))
        .join(", ");
    const able = this.#kinds(
      this.blow.attackers.filter(({ square }) => this.strikers.includes(square)),
    );
    const idle = all.filter((piece) => !able.includes(piece));
    const strikers = Words.listing(able.map(this.#name), "or");
    return idle.length
      ? Words.say("judge.helped", {
          strikers,
          helpers: Words.listing(idle.map(this.#name)),
          n: idle.length,
        })
      : strikers;
  }

  #chance() {
    const { rolls } = this.rules.facts;
    const lucky = rolls.filter((roll) => this.least && roll >= this.least);
    if (!lucky.length) return "";
    const percent = Math.round((100 * lucky.length) / rolls.length);
    const span = lucky.length > 1 ? `${lucky[0]}+` : lucky[0];
    return Words.say("judge.chance", {
      faces: lucky.length,
      all: rolls.length,
      percent,
      rolls: span,
    });
  }

  #first() {
    const prey = this.#kinds(
      this.#beside([...this.blow.attackers, ...this.blow.idle]).filter(
        ({ square }) => this.rules.blow(this.position, square).captures,
      ),
    );
    if (!prey.length) return Words.say("judge.nobody");
    return this.#onRoll(
      Words.listing(
        prey.map((piece) => Words.say(`judge.prey.${piece.kind}`)),
        "or",
      ),
      this.blow.victim.leastRoll,
    );
  }

  #missing() {
    const { rules, roll } = this;
    const { victim, sum, attackers, idle } = this.counted;
    if (this.outcome === "roll")
      return Words.say("judge.missing.roll", { least: this.least, roll });
    if (this.blow.captures) return "";
    const short = victim.strength + 1 - sum;
    const standing = [...attackers, ...idle].map((it) => it.piece);
    const army = rules.facts.pieces.filter((piece) => piece.side !== victim.side);
    /** @param {GwyddbwyllPiece} piece */
    const left = (piece) => Math.max(0, piece.count - standing.filter((it) => it === piece).length);
    /** The most that so many of them would add. @param {GwyddbwyllPiece[]} pieces @param {number} room */
    const most = (pieces, room) =>
      pieces
        .map((piece) => piece.strength)
        .sort((one, other) => other - one)
        .slice(0, room)
        .reduce((total, it) => total + it, 0);
    const counting = army.filter(
      (piece) => !(rules.facts.helpersNeedRoll && roll && piece.leastRoll > roll),
    );
    const whole = counting.flatMap((piece) => Array(piece.count).fill(piece));
    if (most(whole, this.room) <= victim.strength)
      return Words.say("judge.missing.hopeless", { short, rolled: counting.length < army.length });
    const reserve = counting.flatMap((piece) => Array(left(piece)).fill(piece));
    if (most(reserve, this.room - standing.length) < short)
      return Words.say(idle.length ? "judge.missing.swap-barred" : "judge.missing.no-room", {
        short,
      });
    const enough = counting.filter((piece) => left(piece) && piece.strength >= short);
    if (!enough.length) return Words.say("judge.missing.several", { short });
    if (enough.length === army.filter(left).length)
      return Words.say("judge.missing.any", { short });
    return Words.say("judge.missing.one", {
      short,
      pieces: Words.listing(enough.map(this.#name), "or"),
    });
  }

  /** Each once, weakest first. @param {{piece: GwyddbwyllPiece}[]} standing */
  #kinds(standing) {
    return this.rules.facts.pieces.filter((piece) => standing.some((it) => it.piece === piece));
  }

  /** @param {GwyddbwyllPiece} piece */
  #name(piece) {
    return Words.say(`gwyddbwyll.kind.${piece.kind}`);
  }

  /** @param {string} who @param {number} leastRoll */
  #onRoll(who, leastRoll) {
    return Words.say(
      this.rules.facts.rolls.includes(leastRoll + 1) ? "judge.from-roll" : "judge.on-roll",
      { who, roll: leastRoll },
    );
  }
}

import { rulesField } from "../games/gwyddbwyll/house/link.js";
import { Words } from "../text/words.js";
import { LinkState } from "../widgets/link-state.js";

/** @import { GwyddbwyllPiece } from "../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../rules/gwyddbwyll/rules.js" */
/** @import { NamedPiece, Reading } from "./question.js" */

export const JUDGE = "gwyddbwyll/judge.html";
export const SEATS = 4;
/** A square of each place that the judge knows. @type {Record<string, string>} */
const SQUARES = { middle: "d4", edge: "a4", corner: "a1" };

/** @param {string} key @param {Record<string, unknown>} [args] */
export const say = (key, args) => Words.say(`answers.${key}`, args);

/** @param {GwyddbwyllRules} rules @param {string} side @param {NamedPiece} named */
export const pieceOf = (rules, side, { kind, marks }) =>
  marks.some((mark) => ["lleu", "coraniaid"].includes(mark) && mark !== side)
    ? undefined
    : rules.facts.pieces.find((it) => it.kind === kind && it.side === side);

/** Each piece by itself; a plural with no number is two. Null if the side has no such kind. @param {GwyddbwyllRules} rules @param {string} side @param {NamedPiece[]} named */
export function army(rules, side, named) {
  const pieces = named.flatMap((it) => Array(it.count || 2).fill(pieceOf(rules, side, it)));
  return pieces.includes(undefined) ? null : /** @type {GwyddbwyllPiece[]} */ (pieces);
}

/** Whether the armies have that many. @param {GwyddbwyllPiece[]} pieces */
const inArmies = (pieces) =>
  pieces.every((piece) => pieces.filter((it) => it === piece).length <= piece.count);

/** A reading with its pieces given their sides. */
export class Dispute {
  /** @param {GwyddbwyllRules} rules @param {Pick<Reading, "roll" | "place">} asked @param {GwyddbwyllPiece} victim @param {GwyddbwyllPiece[]} attackers */
  constructor(rules, { roll, place }, victim, attackers) {
    this.rules = rules;
    this.roll = roll;
    this.place = place;
    this.victim = victim;
    this.attackers = attackers;
    this.seats = rules.beside[SQUARES[place]];
  }

  /** One for each side that the victim may be on; first the one that the armies allow. @param {GwyddbwyllRules} rules @param {Reading} reading */
  static of(rules, reading) {
    const disputes = rules.facts.pieces.flatMap((victim) => {
      if (victim !== pieceOf(rules, victim.side, reading.victim)) return [];
      const attackers = army(rules, rules.enemy(victim.side), reading.attackers);
      const friends = army(rules, victim.side, reading.defenders);
      return attackers && friends ? [new Dispute(rules, reading, victim, attackers)] : [];
    });
    const vague = reading.attackers.find(({ count }) => !count);
    for (const it of vague ? disputes : []) it.#fillWith(vague?.kind);
    const rank = (/** @type {Dispute} */ it) =>
      Number(it.stands) + Number(it.stands && it.captures);
    return disputes.sort((one, other) => rank(other) - rank(one));
  }

  /** A plural with no number stands for the fewest that suffice, or else for all that fit. @param {string} [kind] */
  #fillWith(kind) {
    const [piece] = this.attackers.filter((it) => it.kind === kind);
    const fewer = this.attackers.filter((_, at) => at !== this.attackers.indexOf(piece));
    const one = new Dispute(this.rules, this, this.victim, fewer);
    if (one.stands && (one.captures || !this.stands)) this.attackers = fewer;
    while (this.stands && !this.captures) {
      const more = new Dispute(this.rules, this, this.victim, [...this.attackers, piece]);
      if (!more.stands) return;
      this.attackers = more.attackers;
    }
  }

  /** Whether such a position can be. */
  get stands() {
    return this.attackers.length <= this.seats.length && inArmies([this.victim, ...this.attackers]);
  }

  /** @param {number} [roll] */
  #blow(roll) {
    const { rules, seats } = this;
    const square = SQUARES[this.place];
    const empty = { ...rules.start, board: rules.start.board.map(() => null) };
    const standing = Object.fromEntries(this.attackers.map((piece, at) => [seats[at], piece]));
    return rules.blow(
      rules.withPieces(empty, { ...standing, [square]: this.victim }),
      square,
      roll,
    );
  }

  get captures() {
    const { leastRoll } = this.#blow();
    return leastRoll !== null && leastRoll <= (this.roll ?? Infinity);
  }

  /** Whether these attackers fail by themselves, and would not with more beside them. @returns {boolean} */
  get needsHelp() {
    if (!this.stands || this.#blow().captures) return false;
    return this.rules.facts.pieces
      .filter(({ side }) => side !== this.victim.side)
      .map((piece) => new Dispute(this.rules, this, this.victim, [...this.attackers, piece]))
      .some((more) => more.stands && (more.captures || more.needsHelp));
  }

  /** The judge, with as much of this as can stand on a board. */
  get address() {
    if (!this.victim.count) return JUDGE;
    const letters = this.stands ? this.attackers.map(({ letter }) => letter) : [];
    const hash = LinkState.hash({
      rules: rulesField(this.rules),
      roll: this.roll,
      victim: this.victim.letter,
      place: this.place === "middle" ? null : this.place,
      around: letters.join("").padEnd(SEATS, "0"),
    });
    return JUDGE + hash;
  }

  /** @returns {string[]} */
  get reasons() {
    if (this.attackers.length > this.seats.length) return [say(`crowded.${this.place}`)];
    if (!this.stands) return [say("text.army")];
    const [whole, rolled] = [this.#blow(), this.#blow(this.roll ?? undefined)];
    const { strengths, sum, captures, idle } = whole.captures && rolled.sum ? rolled : whole;
    const total = strengths.length > 1 ? `${strengths.join(" + ")} = ${sum}` : sum;
    const least = whole.leastRoll;
    const highest = least === Math.max(...this.rules.facts.rolls);
    const contest = { total, strength: this.victim.strength };
    const needed = say(highest ? "reason.highest" : "text.roll-reason", { least });
    const counted = idle.length ? [say("reason.idle")] : [];
    if (!captures) return [...counted, say("reason.short", contest), ...(least ? [needed] : [])];
    if (!this.captures) return [needed, say("reason.enough", contest)];
    return [...counted, say("reason.beats", contest), ...(this.roll ? [] : [needed])];
  }
}

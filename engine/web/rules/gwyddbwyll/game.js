import { CodedError } from "../../coded-error.js";

/** @import { GwyddbwyllMove, GwyddbwyllPosition, GwyddbwyllSide } from "./notation.js" */
/** @import { GwyddbwyllRules, GwyddbwyllVerdict } from "./rules.js" */

/**
 * @typedef {object} GwyddbwyllResult
 * @property {"capture" | "resignation" | "quiet" | "agreement"} ending
 * @property {GwyddbwyllSide | null} winner
 *
 * @typedef {object} GwyddbwyllTurn
 * @property {GwyddbwyllPosition} before
 * @property {GwyddbwyllVerdict} verdict
 * @property {boolean} missed the roll allowed no move, as opposed to a pass by choice
 * @property {number} quiet turns without a capture before this one
 */

/** A whole game: the twin of rules/gwyddbwyll/game.py. Each step gives a new game. */
export class GwyddbwyllGame {
  /**
   * @param {GwyddbwyllRules} rules
   * @param {GwyddbwyllPosition} [position]
   * @param {readonly GwyddbwyllTurn[]} [turns]
   * @param {number} [quiet] turns in a row without a capture
   * @param {GwyddbwyllResult | null} [result]
   */
  constructor(rules, position = rules.start, turns = [], quiet = 0, result = null) {
    this.rules = rules;
    this.position = position;
    this.turns = turns;
    this.quiet = quiet;
    this.result = result;
  }

  get start() {
    return this.turns[0]?.before ?? this.position;
  }

  /** What this side has lost, in order. @param {GwyddbwyllSide} side */
  captured(side) {
    return this.turns.flatMap(({ verdict: { blow } }) =>
      blow?.victim.side === side ? [blow.victim] : [],
    );
  }

  /**
   * An illegal move throws a CodedError whose `cause` is the verdict.
   * @param {number} roll
   * @param {GwyddbwyllMove | string} move
   */
  play(roll, move) {
    const { rules, position } = this;
    this.#checkUnfinished();
    const verdict = rules.judge(position, roll, move);
    if (!verdict.legal) {
      const details = { move: rules.notation.writeMove(verdict.move), reason: verdict.reason };
      throw Object.assign(new CodedError("record.illegal", details), { cause: verdict });
    }
    const quiet = verdict.reason === "capture" ? 0 : this.quiet + 1;
    /** @type {GwyddbwyllResult | null} */
    let result = null;
    if (verdict.winner) result = { ending: "capture", winner: verdict.winner };
    else if (quiet === rules.facts.drawTurns) result = { ending: "quiet", winner: null };
    const missed = verdict.reason === "pass" && !rules.legalMoves(position, roll).length;
    const turns = [...this.turns, { before: position, verdict, missed, quiet: this.quiet }];
    return new GwyddbwyllGame(rules, rules.after(position, verdict.move), turns, quiet, result);
  }

  /** @param {GwyddbwyllSide} side */
  resign(side) {
    return this.#end({ ending: "resignation", winner: this.rules.enemy(side) });
  }

  agreeDraw() {
    return this.#end({ ending: "agreement", winner: null });
  }

  /** The game as it stood after so many turns, before any resignation or agreement. @param {number} count */
  rewound(count) {
    const next = this.turns[count];
    if (next)
      return new GwyddbwyllGame(this.rules, next.before, this.turns.slice(0, count), next.quiet);
    const played = this.result?.ending === "capture" || this.result?.ending === "quiet";
    return played ? this : new GwyddbwyllGame(this.rules, this.position, this.turns, this.quiet);
  }

  /** @param {GwyddbwyllResult} result */
  #end(result) {
    this.#checkUnfinished();
    return new GwyddbwyllGame(this.rules, this.position, this.turns, this.quiet, result);
  }

  #checkUnfinished() {
    if (this.result) throw new CodedError("record.over", { last: this.turns.length });
  }
}

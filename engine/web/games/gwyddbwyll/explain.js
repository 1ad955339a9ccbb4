import { Words } from "../../text/words.js";

/** @import { GwyddbwyllRules, GwyddbwyllVerdict } from "../../rules/gwyddbwyll/rules.js" */

/** A verdict in words: the twin of games/gwyddbwyll/explain.py. Needs the strings "gwyddbwyll". */
export class GwyddbwyllExplain {
  /**
   * @param {GwyddbwyllRules} rules
   * @param {{clauses: Record<string, string>, citations: Record<string, {label: string, address: string}>}} verdicts view("verdicts")
   */
  constructor(rules, verdicts) {
    this.rules = rules;
    this.verdicts = verdicts;
  }

  /** @param {GwyddbwyllVerdict} verdict */
  text({ reason, move: { origin, target }, roll, piece, blow }) {
    const mover = piece && {
      piece: Words.say(`gwyddbwyll.kind.${piece.kind}`),
      least_roll: piece.leastRoll,
      speed: piece.speed,
      distance: this.rules.distance(origin, target),
    };
    const terms = blow?.strengths.join(" + ") || "0";
    const sum = blow && {
      blow: terms,
      total: blow.strengths.length > 1 ? `${terms} = ${blow.sum}` : terms,
      strength: blow.victim.strength,
      needs: blow.victim.strength + 1,
      victim: Words.say(`gwyddbwyll.reason.victim.${blow.victim.kind}`),
    };
    return Words.say(`gwyddbwyll.reason.${reason}`, { origin, target, roll, ...mover, ...sum });
  }

  /** The rule behind a verdict. @param {GwyddbwyllVerdict} verdict */
  rule({ reason, blow }) {
    return this.cite(reason === "diagonal" && blow ? "beside" : this.verdicts.clauses[reason]);
  }

  /** @param {string} clause */
  cite(clause) {
    return this.verdicts.citations[clause];
  }
}

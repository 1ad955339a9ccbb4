import { GwyddbwyllVariant } from "../../rules/gwyddbwyll/variant.js";

/** @import { GwyddbwyllRules } from "../../rules/gwyddbwyll/rules.js" */
/** @import { GwyddbwyllComputer, GwyddbwyllThinking } from "./computer/computer.js" */

/**
 * The one place that publishes `window.Rulebook`: positions and moves go in and out as text. A call's own `rules` are
 * shaped like a house rules file's [gwyddbwyll] table; without them it follows the rules that the site was built with.
 */
export const GwyddbwyllPublic = {
  /** `Rulebook.legalMoves(position, roll, rules)`. @param {GwyddbwyllRules} usual */
  offerRules(usual) {
    this.offer({
      /** @param {string} position @param {number} roll @param {object} [table] */
      legalMoves(position, roll, table) {
        const rules = table ? GwyddbwyllVariant.of(usual, table) : usual;
        return rules
          .legalMoves(rules.notation.parsePosition(position), roll)
          .map((move) => rules.notation.writeMove(move));
      },
    });
  },

  /** `Rulebook.chooseMove(position, roll, {level, ms, rules})`. @param {GwyddbwyllComputer} usual */
  offerComputer(usual) {
    this.offer({
      /** @param {string} position @param {number} roll @param {GwyddbwyllThinking & {rules?: object}} [thinking] */
      async chooseMove(position, roll, thinking) {
        const computer = thinking?.rules
          ? usual.under(GwyddbwyllVariant.of(usual.rules, thinking.rules))
          : usual;
        const { notation } = computer.rules;
        return notation.writeMove(
          await computer.chooseMove(notation.parsePosition(position), roll, thinking),
        );
      },
    });
  },

  /** @param {object} calls */
  offer(calls) {
    Object.assign(window, { Rulebook: { ...Reflect.get(window, "Rulebook"), ...calls } });
  },
};

import { LinkState } from "../../../widgets/link-state.js";
import { rulesField } from "../house/link.js";

/** @import { GwyddbwyllPosition } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/** The lab's share link: the twin of games/gwyddbwyll/lab_link.py. */
export const GwyddbwyllLabLink = {
  /** @param {GwyddbwyllRules} rules @param {GwyddbwyllPosition} position @param {number | null} [roll] */
  hash(rules, position, roll = null) {
    const [board] = rules.notation.writePosition(position).split(" ");
    return LinkState.hash({ rules: rulesField(rules), roll, board, turn: position.turn });
  },

  /** From the root of a language's site. @param {GwyddbwyllRules} rules @param {GwyddbwyllPosition} position @param {number | null} [roll] */
  address(rules, position, roll = null) {
    return `gwyddbwyll/lab.html${this.hash(rules, position, roll)}`;
  },

  /** @param {GwyddbwyllRules} rules @param {URLSearchParams} fields */
  read(rules, fields) {
    const written = LinkState.field(fields, "board");
    // Before the board is read: a link that was cut inside it has no turn, and should be told so.
    const turn = LinkState.choice(fields, "turn", [
      rules.start.turn,
      rules.enemy(rules.start.turn),
    ]);
    const { board } = rules.notation.parsePosition(written);
    const roll = fields.has("roll") ? LinkState.choice(fields, "roll", rules.facts.rolls) : null;
    return { position: { board, turn }, roll };
  },
};

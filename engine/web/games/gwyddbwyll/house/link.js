import { CodedError } from "../../../coded-error.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { LinkState } from "../../../widgets/link-state.js";

/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/** The value of a link's `rules`; null for the standard ones. @param {GwyddbwyllRules} rules */
export const rulesField = (rules) => GwyddbwyllVariant.write(rules).replaceAll(" ", ",") || null;

/** @param {GwyddbwyllRules} any @param {URLSearchParams} fields */
export function rulesOfLink(any, fields) {
  const text = fields.get("rules") ?? "";
  try {
    return GwyddbwyllVariant.parse(any, text);
  } catch (error) {
    throw error instanceof CodedError ? LinkState.bad("rules", text) : error;
  }
}

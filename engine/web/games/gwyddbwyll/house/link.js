import { CodedError } from "../../../coded-error.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { Words } from "../../../text/words.js";

/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/** The value of a link's `rules`; null for the standard ones. @param {GwyddbwyllRules} rules */
export const rulesField = (rules) => GwyddbwyllVariant.write(rules).replaceAll(" ", ",") || null;

/** Why a rule was refused, with the rule in words and not by its key. @param {GwyddbwyllRules} any @param {CodedError} error */
export function ruleFault(any, { key, details, place }) {
  const rule = String(place);
  if (!Object.hasOwn(any.facts.standard, rule)) return Words.say("house.fault.unknown", { rule });
  const [setting, kind] = rule.split(".").reverse();
  const what = Words.say(`house.differs.what.${setting}`, {
    piece: kind && Words.say(`gwyddbwyll.kind.${kind}`),
  });
  const code = key.replace("house.error.", "");
  const known = ["number", "flag", "twice"].includes(code);
  return Words.say(`house.fault.${known ? code : "set-up"}`, { ...details, what });
}

/** @param {GwyddbwyllRules} any @param {URLSearchParams} fields */
export function rulesOfLink(any, fields) {
  const text = fields.get("rules") ?? "";
  try {
    return GwyddbwyllVariant.parse(any, text);
  } catch (error) {
    throw error instanceof CodedError
      ? new CodedError("link.rule", { fault: ruleFault(any, error) })
      : error;
  }
}

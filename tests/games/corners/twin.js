import { CornersRules } from "../../../engine/web/rules/corners/rules.js";

/** Calls one method with each list of arguments. */
export function answer(facts, method, cases) {
  const rules = new CornersRules(facts);
  return cases.map((given) => rules[method](...given));
}

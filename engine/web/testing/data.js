// What the engine gives the pages. tests/web/test_modules.py writes it.
import { readFileSync } from "node:fs";
import { GwyddbwyllRules } from "../rules/gwyddbwyll/rules.js";

const file = process.env.RULEBOOK_TEST_DATA;
if (!file) throw new Error("Run these tests with: python3 scripts/run_tests.py tests/web");

export const data = JSON.parse(readFileSync(file, "utf8"));
/** Gwyddbwyll's standard rules. */
export const rules = new GwyddbwyllRules(data.gwyddbwyll);

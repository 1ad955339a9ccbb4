import assert from "node:assert/strict";
import { test } from "node:test";
import { GwyddbwyllGame } from "../../../rules/gwyddbwyll/game.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { data, rules as standard } from "../../../testing/data.js";
import { Words } from "../../../text/words.js";
import { PlayGuide } from "./guide.js";
import { PlayMatch } from "./match.js";

Words.load(data.strings.en, "en");

for (const [position, roll, told, changes = {}] of [
  // 1 + 2 against 2: the Baron helps on a 3.
  ["k7/8/8/8/2RbB3/8/8/7P l", 3, ["lucky", "capture", "helpers", "optional", "danger"]],
  ["k7/8/8/8/2Br4/8/8/R6P l", 3, ["lucky", "striker"]],
  ["k7/8/8/4C3/2Rr4/8/8/7P l", 3, ["lucky", "weak", "diagonal"]],
  ["k7/8/8/8/1RRb4/8/8/7P l", 3, ["lucky", "danger", "defence", "weak"]],
  ["k7/8/8/8/1B1r4/8/8/7P l", 4, ["lucky", "approach"]],
  ["k7/8/8/8/1B1r4/8/8/R6P l", 3, ["lucky"]],
  [
    "k7/8/8/8/1B1r4/8/8/7P l",
    4,
    ["lucky", "walk", "optional", "may-walk"],
    { walk_and_strike: true },
  ],
  ["k7/8/8/8/1b1R4/8/8/7P l", 3, ["lucky", "danger-walk"], { walk_and_strike: true }],
  // On a 3 the Baron adds nothing, so it is 1 against 2.
  ["k7/8/8/8/2RbB3/8/8/7P l", 3, ["lucky", "danger", "barred"], { helpers_need_roll: true }],
]) {
  test(`only the rules that matter are brought in: ${told.join(", ")}`, () => {
    const rules = GwyddbwyllVariant.of(standard, changes);
    const game = new GwyddbwyllGame(rules, rules.notation.parsePosition(position));
    const guide = { step: 99, told: {} };
    const match = Object.assign(new PlayMatch({ game, players: {} }), { roll, guide });
    for (let tip; (tip = PlayGuide.tip(match));) guide.told[tip.rule] = -1;
    assert.deepEqual(Object.keys(guide.told), told);
  });
}

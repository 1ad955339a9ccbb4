import assert from "node:assert/strict";
import { test } from "node:test";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { data, rules } from "../../../testing/data.js";
import { Words } from "../../../text/words.js";
import { PlayCoach } from "./coach.js";

Words.load(data.strings.en, "en");
const coach = new PlayCoach(rules);

for (const [position, move, said, topic] of [
  ["k7/8/8/8/8/8/Br6/7P l", "a2xb2", "captures the Rycar on b2: 2 > 1", "captures"],
  ["k7/8/8/8/8/8/RrR5/7P l", "a2xb2", "captures the Rycar on b2: 1 + 1 > 1", "together"],
  ["k7/8/8/8/8/8/Rb6/7P l", "a2-a3", "trap on a2, where the risk was 50%", "escapes"],
  ["k7/8/8/8/8/8/Rr1R4/7P l", "d2-c2", "traps the Rycar on b2: 1 + 1 > 1", "traps"],
  ["k1R5/8/8/8/8/8/8/7P l", "c8-b8", "now total 1, and need 4", "traps"],
  ["k7/8/8/8/8/8/7R/6RP l", "h2-h3", "clears a way for the Pendragon on h1", "paths"],
  ["k7/8/8/8/8/8/8/7P l", "h1-h2", "closes in on the King on a8", "win-lleu"],
  ["8/8/8/8/1k1P4/8/8/8 c", "b4-a4", "draws the King back", "escapes"],
]) {
  test(`the reason for ${move} says "${said}"`, () => {
    const { notation } = rules;
    const reason = coach.reason(notation.parsePosition(position), 6, notation.parseMove(move));
    assert.ok(reason.text.replace(/\s+/g, " ").includes(said), reason.text);
    assert.equal(reason.topic, topic);
  });
}

test("a danger from a piece that has yet to walk up names that piece", () => {
  const walking = new PlayCoach(GwyddbwyllVariant.of(rules, { walk_and_strike: true }));
  const position = walking.rules.notation.parsePosition("k7/8/8/8/1b1R4/8/8/7P l");
  const [danger] = walking.dangers(position, "lleu");
  assert.match(walking.tell("danger", danger), /Rycar on d4.*4\+.*Baron walking up from b4/);
});

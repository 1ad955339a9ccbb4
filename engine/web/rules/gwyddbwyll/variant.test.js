import assert from "node:assert/strict";
import { test } from "node:test";
import { rules } from "../../testing/data.js";
import { GwyddbwyllVariant } from "./variant.js";

function judge(table, line, roll, move) {
  const ours = GwyddbwyllVariant.of(rules, table);
  const { reason, sum } = ours.judge(ours.notation.parsePosition(line), roll, move);
  return [reason, sum];
}

test("where helpers need the roll, only those that it allows add to the blow", () => {
  const strike = (roll) =>
    judge({ helpers_need_roll: true }, "8/8/8/8/2RbB3/8/8/8 l", roll, "c4xd4");
  assert.deepEqual(strike(3), ["too-weak", 1]);
  assert.deepEqual(strike(4), ["capture", 3]);
});

test("a piece may walk up and strike, if it has a step left for the strike", () => {
  const strike = (line) => judge({ walk_and_strike: true }, line, 4, "c4xe4");
  assert.deepEqual(strike("8/8/8/8/2B1r3/8/8/8 l"), ["capture", 2]);
  assert.equal(strike("8/8/8/8/2BRr3/8/8/8 l")[0], "not-beside");
});

test("only what differs from the standard is written, and it is read back", () => {
  const ours = GwyddbwyllVariant.of(rules, { draw_turns: 60, king: { speed: 2, strength: 3 } });
  assert.equal(GwyddbwyllVariant.write(ours), "draw_turns=60 king.speed=2");
  assert.equal(GwyddbwyllVariant.parse(rules, "King.Speed = 2, draw_turns=60"), ours);
});

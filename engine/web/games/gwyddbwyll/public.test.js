import assert from "node:assert/strict";
import { test } from "node:test";
import { rules } from "../../testing/data.js";
import { GwyddbwyllComputer } from "./computer/computer.js";
import { GwyddbwyllPublic } from "./public.js";

globalThis.window = globalThis;
GwyddbwyllPublic.offerRules(rules);
GwyddbwyllPublic.offerComputer(new GwyddbwyllComputer(rules));
const { legalMoves, chooseMove } = globalThis.Rulebook;

test("positions and moves are text: a line or a grid", () => {
  assert.deepEqual(legalMoves("8/8/8/8/8/8/b7/Pr6 l", 6), ["a1xa2", "a1xb1"]);
  const grid = rules.notation.writeGrid({ ...rules.start, turn: "coraniaid" });
  assert.equal(legalMoves(grid, 4).length, 28);
});

test("a false roll is refused", async () => {
  for (const roll of [0, 7, 2.5, null]) {
    assert.throws(() => legalMoves(rules.facts.start, roll), { key: "notation.roll" });
    await assert.rejects(chooseMove(rules.facts.start, roll), { key: "notation.roll" });
  }
});

test("a wrong key of the house rules is named", () => {
  for (const [table, place] of [
    [{ king: { speed: 8 } }, "king.speed"],
    [{ king: { sped: 2 } }, "king.sped"],
    [{ walk_and_strike: 1 }, "walk_and_strike"],
    [{ set_up: "8/8/8/8/8/8/8/P7" }, "set_up"],
    [{ constructor: 1 }, "constructor"],
  ]) {
    const named = ({ message }) => message.startsWith(`${place}: house.error`);
    assert.throws(() => legalMoves(rules.facts.start, 6, table), named);
  }
});

test("the computer takes rules among its options", async () => {
  const choose = (table) => chooseMove("8/8/8/8/2C1kR2/8/8/P7 l", 5, { nodes: 500, rules: table });
  assert.equal(await choose({ walk_and_strike: true }), "c4xe4");
  assert.doesNotMatch(await choose(null), /x/);
});

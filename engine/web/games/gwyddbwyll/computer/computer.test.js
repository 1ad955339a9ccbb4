// Every search has a budget of positions: nothing here depends on the clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { rules } from "../../../testing/data.js";
import { seededRandom } from "../../../testing/dice.js";
import { GwyddbwyllComputer } from "./computer.js";

const computer = new GwyddbwyllComputer(rules);

async function choose(line, roll, thinking) {
  const position = rules.notation.parsePosition(line);
  const options = { nodes: 2000, random: seededRandom(1), ...thinking };
  return rules.notation.writeMove(await computer.chooseMove(position, roll, options));
}

async function chooseOften(times, line, roll, level) {
  const moves = [];
  for (let seed = 0; seed < times; seed++) {
    moves.push(await choose(line, roll, { level, random: seededRandom(seed) }));
  }
  return moves;
}

for (const level of [1, 2, 3]) {
  test(`level ${level} takes a win`, async () => {
    for (const [line, wins] of [
      ["8/3Ck3/4R3/8/1Br5/8/8/P7 l", "e6xe7"],
      ["8/8/8/3k4/3Pb3/4R3/8/8 c", "e4xd4"],
    ]) {
      assert.deepEqual(await chooseOften(8, line, 4, level), Array(8).fill(wins));
    }
  });
}

for (const level of [2, 3]) {
  test(`level ${level} saves the Pendragon before taking a Baron`, async () => {
    assert.match(await choose("8/bR6/B7/3k4/2rPrR2/4R3/8/8 l", 4, { level }), /^(f4|e3)xe4$/);
  });
}

test("a hint passes only when every move does harm", async () => {
  const hint = (line) => choose(line, 3, { eager: true, nodes: 3000, random: () => 0 });
  const crowded = "2r1kr2/7R/r1RR3r/kbRPBR2/2RBC2k/r2R2Rr/R3b3/1r1k1r2 l";
  assert.notEqual(await hint(crowded), "pass");
  // Either step puts the only Rycar beside a Baron.
  assert.equal(await hint("kk5P/6BC/8/8/8/8/1b6/R7 l"), "pass");
});

test("level 1 sometimes overlooks a capture", async () => {
  const moves = await chooseOften(30, "7k/8/8/8/1Br5/8/8/P7 l", 4, 1);
  const captures = moves.filter((move) => move === "b4xc4").length;
  assert.ok(captures >= 12 && captures <= 27, `${captures} of 30`);
});

test("a missed turn is a pass", async () => {
  for (const roll of [1, 2]) assert.equal(await choose(rules.facts.start, roll), "pass");
});

test("there is no level 4", () =>
  assert.rejects(choose(rules.facts.start, 6, { level: 4 }), /level/));

test("every move is scored, best first", async () => {
  const scored = await computer.scoreMoves(rules.start, 6, { nodes: 2000 });
  const written = (moves) => moves.map((move) => rules.notation.writeMove(move)).sort();
  assert.deepEqual(written(scored.map((it) => it.move)), [
    ...written(rules.legalMoves(rules.start, 6)),
    "pass",
  ]);
  const chances = scored.map((it) => it.chance);
  assert.ok(1 > chances[0] && chances[0] > chances.at(-1) && chances.at(-1) > 0);
  assert.deepEqual(
    chances,
    chances.toSorted((one, other) => other - one),
  );
});

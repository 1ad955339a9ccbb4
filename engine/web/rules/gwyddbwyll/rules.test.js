import assert from "node:assert/strict";
import { test } from "node:test";
import { rules } from "../../testing/data.js";

const at = (line) => rules.notation.parsePosition(line);
const written = (moves) => moves.map((move) => rules.notation.writeMove(move));
const HORDES = { ...rules.start, turn: "coraniaid" };

/** A victim on d4, with its attackers on c4, e4, d5 and d3, and their turn. */
function surrounded(victim, attackers) {
  const [west, east, north, south] = attackers.padEnd(4, "1");
  const turn = victim === victim.toUpperCase() ? "c" : "l";
  return at(`8/8/8/3${north}4/2${west}${victim}${east}3/3${south}4/8/8 ${turn}`);
}

/** Every move on a six, so many turns deep. */
function sequences(position, turns) {
  const moves = rules.legalMoves(position, 6);
  if (turns === 1) return moves.length;
  return moves.reduce((sum, move) => sum + sequences(rules.after(position, move), turns - 1), 0);
}

test("the roll decides how many first moves there are", () => {
  const counts = (position) =>
    [1, 2, 3, 4, 5, 6].map((roll) => rules.legalMoves(position, roll).length);
  assert.deepEqual(counts(rules.start), [0, 0, 16, 16, 16, 16]);
  assert.deepEqual(counts(HORDES), [0, 0, 16, 28, 32, 32]);
});

test("the first three turns can be played in as many ways as other programs count", () => {
  assert.deepEqual(
    [1, 2, 3].map((turns) => sequences(rules.start, turns)),
    [16, 488, 9392],
  );
  assert.deepEqual(
    [1, 2, 3].map((turns) => sequences(HORDES, turns)),
    [32, 488, 16556],
  );
});

for (const [victim, attackers, sum] of [
  ["r", "RR", 2],
  ["r", "B", 2],
  ["b", "RRR", 3],
  ["b", "BR", 3],
  ["k", "RRRR", 4],
  ["k", "BRR", 4],
  ["k", "P", 4],
  ["P", "brrr", 5],
  ["P", "bbr", 5],
  ["P", "krr", 5],
  ["P", "kb", 5],
]) {
  test(`${attackers} capture ${victim}: any of them may strike, and none can be spared`, () => {
    const position = surrounded(victim, attackers);
    assert.equal(rules.blow(position, "d4").sum, sum);
    const strikes = rules.captures(position, 6);
    assert.equal(strikes.length, attackers.length);
    for (const { origin } of strikes) {
      assert.deepEqual(rules.captures(rules.withPieces(position, { [origin]: null }), 6), []);
    }
  });
}

for (const [what, position, roll, move, reason] of [
  ["equal strength fails", "8/8/8/8/2Bb4/8/8/8 l", 6, "c4xd4", "too-weak"],
  ["four Rycars never take the Pendragon", "8/8/8/3r4/2rPr3/3r4/8/8 c", 6, "c4xd4", "too-weak"],
  ["a diagonal neighbour adds nothing", "8/8/8/2R5/2Rr4/8/8/8 l", 6, "c4xd4", "too-weak"],
  ["nobody strikes diagonally", "8/8/8/2P5/3r4/8/8/8 l", 6, "c5xd4", "diagonal"],
  ["the victim's friends add nothing", "8/8/8/8/2Brk3/8/8/8 l", 4, "c4xd4", "capture"],
  ["a helper needs no roll", "8/8/8/8/2RbB3/8/8/8 l", 3, "c4xd4", "capture"],
  ["the striker needs the roll", "8/8/8/8/2RbB3/8/8/8 l", 3, "e4xd4", "roll"],
  ["nobody walks up and strikes", "8/8/8/8/2B1r3/8/8/8 l", 6, "c4xe4", "not-beside"],
  ["a walk may turn", "8/8/8/8/2B5/8/8/8 l", 4, "c4-d5", "move"],
  ["a walk never jumps", "8/8/8/8/2BR4/8/8/8 l", 4, "c4-e4", "blocked"],
  ["a walk is no longer than the speed", "8/8/8/8/2B5/8/8/8 l", 4, "c4-f4", "too-far"],
  ["a pass is always allowed", "8/8/8/8/2Br4/8/8/8 l", 6, "pass", "pass"],
]) {
  test(what, () => assert.equal(rules.judge(at(position), roll, move).reason, reason));
}

test("the Champion reaches all 24 squares within three steps", () => {
  assert.equal(rules.reach(at("8/8/8/8/3C4/8/8/8 l"), "d4").size, 4 + 8 + 12);
});

test("the striker takes the victim's square", () => {
  const position = at("8/8/8/8/8/8/b7/Pr6 l");
  assert.deepEqual(written(rules.legalMoves(position, 6)), ["a1xa2", "a1xb1"]);
  assert.deepEqual(rules.play(position, 6, "a1xb1"), at("8/8/8/8/8/8/b7/1P6 c"));
});

test("the Pendragon or the last King wins the game", () => {
  assert.equal(rules.judge(surrounded("P", "kb"), 6, "c4xd4").winner, "coraniaid");
  assert.equal(rules.judge(at("8/8/8/8/2Pk4/8/8/8 l"), 6, "c4xd4").winner, "lleu");
  assert.equal(rules.judge(at("k7/8/8/8/2Pk4/8/8/8 l"), 6, "c4xd4").winner, null);
});

test("an illegal move is not played", () => {
  assert.throws(() => rules.play(rules.start, 2, "c3-c2"), /c3-c2 on a roll of 2: roll/);
});

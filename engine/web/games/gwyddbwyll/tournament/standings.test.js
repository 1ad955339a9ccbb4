import assert from "node:assert/strict";
import { test } from "node:test";
import { DeskStandings } from "./standings.js";

/** Games are written "0>1" for a win and "0=1" for a draw. The lower number has the better lot. */
function standings(games, count, changed = {}) {
  const rounds = games.split(" ").map(([lleu, sign, coraniaid]) => {
    const match = {
      players: [Number(lleu), Number(coraniaid)],
      results: [sign === ">" ? "lleu" : "draw"],
    };
    return { playOff: 0, matches: [match] };
  });
  return DeskStandings.of({
    players: Array.from({ length: count }, (_, lot) => ({
      lot,
      missed: 0,
      state: "in",
      ...changed[lot],
    })),
    format: { games: 1 },
    rounds,
  });
}

for (const [what, games, order, by] of [
  [
    "their own game parts two who are level",
    "1>0 0>2 0>3 1>2 3>1 2=3",
    [1, 0, 3, 2],
    ["direct", "direct", "", ""],
  ],
  [
    "if they have not met, stronger opponents do",
    "0>2 1>3 3=4",
    [1, 0, 3, 4, 2],
    [...Array(4).fill("opponents"), ""],
  ],
  [
    "a win and a loss come before two draws",
    "0=2 0=3 1>2 3>1",
    [3, 1, 0, 2],
    ["", "wins", "wins", ""],
  ],
  [
    "stronger opponents count before wins",
    "0=2 0=3 1>4 5>1 2>4 3>4 2>5",
    [2, 3, 0, 5, 1, 4],
    ["", "", "opponents", "opponents", "opponents", ""],
  ],
  ["a circle of wins is left to the lot", "0>1 1>2 2>0", [0, 1, 2], ["lot", "lot", "lot"]],
]) {
  test(what, () => {
    const rows = standings(games, order.length);
    assert.deepEqual(
      rows.map((row) => row.id),
      order,
    );
    assert.deepEqual(
      rows.map((row) => row.by),
      by,
    );
  });
}

test("the games that a leaver or a latecomer missed count as draws for their opponents", () => {
  // 0 and 1 win twice. The leaver 2 and the latecomer 5 each lost their only game.
  const rows = standings("0>2 1>3 0>5 3=4 1>4", 6, { 2: { state: "left" }, 5: { missed: 1 } });
  assert.deepEqual(
    rows.slice(0, 2).map(({ points, opponents }) => [points, opponents]),
    [
      [2, 1],
      [2, 1],
    ],
  );
});

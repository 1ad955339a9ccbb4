// Every card's strength and skulls here are samples.
import assert from "node:assert/strict";
import { test } from "node:test";
import { data } from "../../testing/data.js";
import { CornersRules } from "./rules.js";

const rules = new CornersRules(data.corners);
const household = (mills, peasants, warriors, bread = 0) => ({ mills, peasants, warriors, bread });
const army = (warriors, card, skulls, domination = 0) => ({ warriors, card, skulls, domination });

test("the first turn passes round the table", () => {
  assert.deepEqual(rules.round(4).order, ["humans", "elves", "dwarves", "orcs"]);
  assert.deepEqual(rules.round(6).order, ["dwarves", "orcs", "humans", "elves"]);
  assert.deepEqual(rules.round(11).order, ["orcs", "humans", "elves", "dwarves"]);
});

test("the trade ship comes in round 6, and visits each race in turn", () => {
  const hosts = [5, 6, 9, 10, 15].map((round) => rules.round(round).trade_ship);
  assert.deepEqual(hosts, [null, "elves", "humans", "elves", "dwarves"]);
});

test("the disasters are shuffled before rounds 10, 14 and 18", () => {
  const shuffles = [1, 9, 10, 11, 14, 15].map((round) => rules.round(round).next_reshuffle);
  assert.deepEqual(shuffles, [10, 10, 10, 14, 14, 18]);
});

test("where orders are placed once, the early rounds are shorter", () => {
  assert.deepEqual(
    [1, 2, 3, 4, 5, 6].map((round) => rules.phases(round, true)),
    [
      ["planning", "action", "food"],
      ...Array(4).fill(["action", "food"]),
      ["disaster", "planning", "action", "food", "population", "purchase"],
    ],
  );
});

for (const [what, race, balance, disband] of [
  ["a race starts with 3 food to spare", household(1, 2, 0), 3, []],
  ["with just enough food, nobody leaves", household(2, 4, 3), 0, []],
  [
    "no unit leaves that could have stayed",
    household(2, 5, 4),
    -3,
    [
      [3, 0],
      [1, 1],
      [0, 2],
    ],
  ],
  ["stored bread feeds nobody", household(1, 1, 3, 4), -2, [[0, 1]]],
]) {
  test(what, () => {
    const food = rules.food(race);
    assert.deepEqual([food.balance, food.disband], [balance, disband]);
  });
}

test("under the other reading, bread pays for a deficit first", () => {
  assert.deepEqual(rules.food(household(1, 1, 3, 4)).if_bread_counts, {
    bread_spent: 2,
    disband: [],
  });
});

for (const [what, attacker, defender, strength, winner, survivors] of [
  ["domination weakens the enemy", army(4, 2, 1, 2), army(3, 3, 2), [6, 4], "attacker", [4, 2]],
  ["only the winner's skulls kill", army(3, 1, 3), army(2, 4, 2, 1), [3, 6], "defender", [1, 2]],
  ["the attacker loses a tie", army(3, 2, 1), army(4, 1, 1), [5, 5], "defender", [2, 4]],
]) {
  test(what, () => {
    const battle = rules.battle(attacker, defender, true);
    assert.deepEqual(
      [battle.strength, battle.winner, battle.survivors],
      [strength, winner, survivors],
    );
  });
}

test("beaten defenders with no retreat all die", () => {
  assert.deepEqual(rules.battle(army(4, 2, 1, 2), army(3, 3, 2), false).losses, [0, 3]);
});

test("only a whole number within the limits is read", () => {
  assert.deepEqual(
    ["0", " 15 ", "+7"].map((text) => rules.read("warriors", text)),
    [0, 15, 7],
  );
  for (const text of ["-1", "16", "100000000000", "", "many", "1.5", "<b>1</b>"]) {
    assert.equal(rules.read("warriors", text), null, text);
  }
});

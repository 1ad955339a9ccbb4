import assert from "node:assert/strict";
import { test } from "node:test";
import { CornersRules } from "../../../rules/corners/rules.js";
import { data } from "../../../testing/data.js";
import { CornersTables } from "./table.js";

const tables = new CornersTables(new CornersRules(data.corners));

test("a round is found as it was left", () => {
  const table = tables.newGame();
  Object.assign(table, { phase: "food", fed: { elves: [0, 0, 3] } });
  const before = structuredClone(table);
  tables.goTo(table, 6);
  assert.deepEqual([table.phase, table.fed], ["disaster", {}]);
  tables.goTo(table, 1);
  assert.deepEqual(table, before);
});

test("a race is hungry until its deficit is settled, and recruits count from the next round", () => {
  const table = tables.newGame();
  // 5 food against 2 + 2 × 2.
  table.races.orcs.warriors = 2;
  assert.deepEqual(tables.hungry(table), ["orcs"]);
  table.fed.orcs = [0, 0, 0];
  assert.deepEqual(tables.hungry(table), []);
  tables.goTo(table, 2);
  assert.deepEqual(tables.hungry(table), ["orcs"]);
});

test("a count that is opened again leaves the recruits out", () => {
  const table = tables.newGame();
  tables.settle(table, "elves", [0, 0, 3]);
  table.races.elves.warriors = 2;
  tables.apply(table, "elves", [0, 0, 3], -1);
  tables.reopen(table, "elves");
  const { produced, eaten } = tables.food(table, "elves");
  assert.deepEqual([produced, eaten, tables.hungry(table)], [5, 2, []]);
  tables.goTo(table, 2);
  assert.equal(tables.food(table, "elves").eaten, 6);
});

test("with no recruits, a count that is opened again takes corrections", () => {
  const table = tables.newGame();
  table.races.orcs.warriors = 2;
  tables.settle(table, "orcs", [0, -1, 0]);
  tables.apply(table, "orcs", [0, -1, 0], -1);
  tables.reopen(table, "orcs");
  table.races.orcs.warriors = 3;
  assert.equal(tables.food(table, "orcs").eaten, 2 + 3 * 2);
});

test("a deficit is a forecast until the food phase", () => {
  const table = tables.newGame();
  const forecasts = ["disaster", "planning", "action", "food", "population", "purchase"].map(
    (phase) => tables.isForecast({ ...table, phase }),
  );
  assert.deepEqual(forecasts, [true, true, true, false, false, false]);
});

test("a drought lasts a round, a technology the game, and a stock ends at the limit", () => {
  const scenario = { stock_limit: 15, bread_bonuses: [3] };
  const ours = new CornersTables(new CornersRules({ ...data.corners, scenario }));
  const table = ours.newGame();
  const stored = () => ours.baking(table, "elves").stored;
  Object.assign(table.races.elves, { mills: 2, peasants: 5, bread: 9 });
  Object.assign(table, { idle: { elves: 1 }, technologies: { 0: "elves" } });
  // 5 − 5 leaves no surplus for the technology to add to.
  assert.equal(stored(), 0);
  ours.goTo(table, 2);
  assert.equal(stored(), 15 - 9);
  table.limited = false;
  assert.equal(stored(), 10 - 5 + 3);
});

test("the last bread goes to the race that is first in this round", () => {
  const table = tables.newGame();
  table.races.dwarves.bread = 56;
  tables.goTo(table, 4);
  const stored = ["humans", "elves", "orcs"].map((race) => tables.baking(table, race).stored);
  assert.deepEqual(stored, [3, 1, 0]);
});

test("a battle ends with its round", () => {
  const table = tables.newGame();
  table.armies.attacker.warriors = 5;
  table.fallen = { race: "orcs", change: [0, -1, 0] };
  tables.goTo(table, 2);
  assert.deepEqual([table.armies.attacker.warriors, table.fallen], [1, null]);
});

test("bread and mills are one supply for the table, but each race has its own warriors", () => {
  const table = tables.newGame();
  Object.assign(table.races.elves, { bread: 58, mills: 25, warriors: 15 });
  const room = ["bread", "mills", "warriors"].map((name) => tables.room(table, "orcs", name));
  assert.deepEqual(room, [60 - 58, 28 - 25 - 3, 15]);
});

test("a count is taken back exactly", () => {
  const table = tables.newGame();
  tables.apply(table, "elves", [-1, 0, 3]);
  assert.deepEqual(table.races.elves, { mills: 1, peasants: 1, warriors: 0, bread: 3 });
  assert.equal(tables.obstacle(table, "elves", [-1, 0, 3]), null);
  tables.apply(table, "elves", [-1, 0, 3], -1);
  assert.deepEqual(table, tables.newGame());
});

test("a count cannot be taken back once its bread or its pieces have gone elsewhere", () => {
  const table = tables.newGame();
  Object.assign(table.races.elves, { bread: 2, warriors: 15 });
  table.races.orcs.bread = 58;
  assert.equal(tables.obstacle(table, "elves", [0, 0, 3]), "spent");
  assert.equal(tables.obstacle(table, "elves", [0, 0, -1]), "supply");
  assert.equal(tables.obstacle(table, "elves", [0, -1, 0]), "pieces");
});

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

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { CornersRules } from "../../../rules/corners/rules.js";
import { data } from "../../../testing/data.js";
import { emptyStorage } from "../../../testing/storage.js";
import { CornersLedger } from "./ledger.js";

const KEY = "rulebook:corners-companion";
const open = () => new CornersLedger(new CornersRules(data.corners), () => {});
const enter = (ledger, round, gesture) =>
  ledger.change((table) => ledger.tables.goTo(table, round), gesture);

beforeEach(emptyStorage);

test("the digits of one number are one step, which Undo finds after a reload", () => {
  const ledger = open();
  enter(ledger, 3);
  for (const round of [1, 12]) enter(ledger, round, "typing");
  const reloaded = open();
  assert.equal(reloaded.table.round, 12);
  reloaded.undo();
  assert.equal(reloaded.table.round, 3);
});

test("looking at another race, or changing nothing, is no step", () => {
  const ledger = open();
  ledger.look({ race: "orcs" });
  enter(ledger, 1);
  assert.deepEqual([ledger.table.race, ledger.canUndo], ["orcs", false]);
});

test("a tap on a screen that another tab has outdated changes nothing", () => {
  const [first, second] = [open(), open()];
  enter(first, 5);
  enter(second, 2);
  assert.deepEqual([second.table.round, open().table.round], [5, 5]);
});

test("a damaged game opens at its last sound step, and stays where it is", () => {
  const ledger = open();
  for (const round of [7, 8]) enter(ledger, round);
  const damaged = localStorage.getItem(KEY).replace('"round":8', '"round":-8');
  localStorage.setItem(KEY, damaged);
  const reloaded = open();
  assert.deepEqual([reloaded.table.round, reloaded.recovered], [7, true]);
  enter(reloaded, 9);
  assert.deepEqual([open().table.round, localStorage.getItem(KEY)], [9, damaged]);
});

test("a game of version 2 opens whole, and its steps tell who was recruited", () => {
  const { mouths, idle, technologies, limited, ...fresh } = open().table;
  assert.deepEqual([mouths, idle, technologies, limited], [{}, {}, {}, true]);
  const fed = { ...structuredClone(fresh), fed: { elves: [0, 0, 3] } };
  fed.races.elves.bread = 3;
  const table = structuredClone(fed);
  table.races.elves.warriors = 2;
  localStorage.setItem(KEY, JSON.stringify({ version: 2, past: [fresh, fed], table }));
  const ledger = open();
  assert.deepEqual(ledger.table, { ...ledger.table, ...table });
  assert.deepEqual(ledger.tables.recruits(ledger.table, "elves"), [0, 2]);
  assert.deepEqual([ledger.history.past.length, ledger.store.unreadable], [2, []]);
});

test("an unreadable game is never lost, and a new one is kept beside it", () => {
  for (const text of [
    '{"version": 4}',
    '{"version": 1, "table": {"round": -3}}',
    '{"version": 1, "ta',
  ]) {
    emptyStorage();
    localStorage.setItem(KEY, text);
    enter(open(), 2);
    const { table, store } = open();
    assert.deepEqual([table.round, store.unreadable, localStorage.getItem(KEY)], [2, [text], text]);
  }
});

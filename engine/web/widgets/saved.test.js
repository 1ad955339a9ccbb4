import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { emptyStorage } from "../testing/storage.js";
import { Saved } from "./saved.js";

const KEY = "rulebook:notes";
const open = () =>
  new Saved("notes", {
    version: 3,
    empty: () => ({ lines: [] }),
    valid: (it) => Array.isArray(it.lines),
    upgrades: { 1: (it) => ({ text: it.note }), 2: (it) => ({ lines: it.text.split("/") }) },
  });
const add = (notes, line) => notes.change((it) => ({ lines: [...it.lines, line] }));

beforeEach(emptyStorage);

test("an old version is brought up to date, but only a change writes", () => {
  const old = '{"version":1,"note":"a/b"}';
  localStorage.setItem(KEY, old);
  const notes = open();
  assert.deepEqual(notes.read(), { lines: ["a", "b"] });
  assert.equal(localStorage.getItem(KEY), old);
  assert.equal(add(notes, "c"), true);
  assert.deepEqual(JSON.parse(localStorage.getItem(KEY)), { version: 3, lines: ["a", "b", "c"] });
});

test("what cannot be read stays, and new work is kept beside it", () => {
  const [newer, damaged] = ['{"version":4,"lines":["x"]}', '{"version":3,"lines":7}'];
  for (const text of [
    newer,
    damaged,
    '{"version":2}',
    '{"version":0}',
    '{"lines":[]}',
    "{",
    "null",
    "",
  ]) {
    emptyStorage();
    localStorage.setItem(KEY, text);
    assert.equal(add(open(), "a"), true);
    const notes = open();
    assert.deepEqual([notes.read().lines, notes.unreadable], [["a"], [text]]);
    assert.equal(localStorage.getItem(KEY), text);
  }
});

test("a refused change is owned up to, and never undoes another tab's", (context) => {
  const [first, second] = [open(), open()];
  const full = context.mock.method(localStorage, "setItem", () => {
    throw new Error("full");
  });
  assert.deepEqual([add(first, "a"), first.kept, first.read().lines], [false, false, ["a"]]);
  full.mock.restore();
  add(second, "second");
  assert.deepEqual([add(first, "b"), first.read().lines], [false, ["a", "b"]]);
  assert.deepEqual(second.read().lines, ["second"]);
});

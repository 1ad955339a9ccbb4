import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { data } from "../../../testing/data.js";
import { emptyStorage } from "../../../testing/storage.js";
import { DeskEvent } from "./event.js";
import { DeskStore } from "./store.js";

beforeEach(emptyStorage);

function withFourPlayers() {
  const store = new DeskStore(data.desk);
  store.act("players", (desk) => ["Ann", "Bob", "Cai", "Dan"].forEach((name) => desk.add(name)));
  store.act("round", (desk) => desk.start({ opponents: 2, games: 1, minutes: 15, playOff: 2 }));
  return store;
}

test("a file carries the event", () => {
  const store = withFourPlayers();
  const { event } = store.saved.read();
  assert.deepEqual(store.parse(DeskStore.write(event), "cup.json"), event);
});

test("a bad file is refused, with its name and the part that is wrong", () => {
  const store = withFourPlayers();
  const saved = DeskStore.write(store.saved.read().event);
  for (const [text, key, place] of [
    ["Ann\nBob", "not-ours"],
    ['{"format":"other"}', "not-ours"],
    [saved.slice(0, 200), "cut"],
    [saved.replace('"version":2', '"version":3'), "newer"],
    [saved.replace(/"players":\[\d/, '"players":[4'), "damaged.round", { n: 1 }],
    [saved.replace('"name"', '"nom"'), "damaged.players", { n: 0 }],
    [saved.replace('"event"', '"even"'), "damaged.settings", { n: 0 }],
  ]) {
    const refusal = { key: `desk.error.${key}`, details: { file: "cup.json", ...place } };
    assert.throws(() => store.parse(text, "cup.json"), refusal);
    for (const strings of Object.values(data.strings)) assert.ok(refusal.key in strings);
  }
});

test("a step that fails halfway changes nothing", () => {
  const store = withFourPlayers();
  const before = store.saved.read();
  const addTwice = (desk) => ["Eve", "Eve"].forEach((name) => desk.add(name));
  assert.throws(() => store.act("players", addTwice), { key: "desk.error.repeated" });
  assert.deepEqual(store.saved.read(), before);
});

test("Undo goes back thirty steps", () => {
  const store = new DeskStore(data.desk);
  for (let n = 0; n < 35; n++) store.act("players", (desk) => desk.add(`Player ${n}`));
  while (store.undo());
  assert.equal(store.saved.read().event.players.length, 5);
});

test("a new event puts the old one aside, and Undo brings it back", () => {
  const store = withFourPlayers();
  const { event } = store.saved.read();
  store.open(DeskEvent.empty());
  assert.deepEqual(store.saved.read().earlier, [event]);
  store.undo();
  assert.partialDeepStrictEqual(store.saved.read(), { event });
});

test("a round that is paired anew has a new clock, and Undo brings the old one back", () => {
  const store = withFourPlayers();
  const clocks = { 0: { left: 1000, since: null } };
  store.saved.change((kept) => ({ ...kept, clocks }));
  store.act("players", (desk) => ["Eve", "Fay"].forEach((name) => desk.add(name)));
  store.act("round", (desk) => desk.pairAgain());
  assert.deepEqual(store.saved.read().clocks, {});
  store.undo();
  assert.deepEqual(store.saved.read().clocks, clocks);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Awake } from "./awake.js";

/** A browser that gives locks unless it `refuses`. */
function browser() {
  const locks = [];
  const it = { refuses: false, held: () => locks.filter((lock) => !lock.released).length };
  async function request() {
    if (it.refuses) throw new Error("NotAllowedError");
    const lock = { released: false, release: () => (lock.released = true) };
    locks.push(lock);
    return lock;
  }
  const document = (globalThis.document = new EventTarget());
  it.tap = () => document.dispatchEvent(new Event("click"));
  navigator.wakeLock = { request };
  it.hide = (hidden) => {
    document.hidden = hidden;
    if (hidden) for (const lock of locks) lock.release();
    document.dispatchEvent(new Event("visibilitychange"));
    return settled();
  };
  return it;
}

test("one lock is held while it is wanted, and taken again when the page comes back", async () => {
  const { held, hide, tap } = browser();
  const awake = new Awake();
  awake.keep(true);
  tap();
  await settled();
  assert.equal(held(), 1);
  await hide(true);
  assert.equal(held(), 0);
  await hide(false);
  assert.equal(held(), 1);
  awake.keep(false);
  assert.equal(held(), 0);
});

test("a lock that comes too late is given back", async () => {
  const { held } = browser();
  const awake = new Awake();
  awake.keep(true);
  awake.keep(false);
  await settled();
  assert.equal(held(), 0);
});

test("after a refusal, the next tap asks again", async () => {
  const phone = browser();
  phone.refuses = true;
  new Awake().keep(true);
  await settled();
  phone.refuses = false;
  phone.tap();
  await settled();
  assert.equal(phone.held(), 1);
});

// Answers Material's search box. From a folder it runs in a frame that stands in for a Worker.

import { search } from "./search.js";

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const worker = /** @type {any} */ (self);
const script = worker.document?.currentScript.src ?? location.href;
// The theme names the folder of the reader's page, whose game's answers come first.
const game = /[?]in=(\w+)/.exec(script)?.[1];
/** @type {Promise<void> | undefined} */
let loading;

/** The index is fetched only when there is something to look for. @param {string} query @param {unknown} chosen */
async function hits(query, chosen) {
  if (!/[\p{L}\d]/u.test(query)) return [];
  const index = new URL("../../search/sections.js", script).href;
  await (loading ??= Promise.resolve(worker.importScripts(index)));
  return search(worker.searchData, query, game, chosen);
}

addEventListener("message", async ({ data: { type, data, chosen } }) => {
  if (type === SETUP) worker.postMessage({ type: READY });
  if (type === QUERY)
    worker.postMessage({ type: RESULT, data: { items: await hits(data, chosen) } });
});

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { search } from "../engine/web/search/search.js";

/** `file` is a built index: a script that sets `self.searchData`. */
export function hits(file, queries, game, chosen) {
  const self = {};
  runInNewContext(readFileSync(file, "utf8"), { self });
  return queries.map((query) => search(self.searchData, query, game, chosen).flat());
}

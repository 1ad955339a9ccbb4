import assert from "node:assert/strict";
import { test } from "node:test";
import { GwyddbwyllRecords } from "../../../rules/gwyddbwyll/record.js";
import { rules } from "../../../testing/data.js";
import { PlayLink } from "./link.js";

const RECORD = `Gwyddbwyll 1
Lleu: A & B
First: Coraniaid
1. 3 c1-c2
2. 3 d3-d2
3. 2
4. 3 c3xc2
Result: Lleu resigns
`;
const LINK = `#${PlayLink.write(GwyddbwyllRecords.parse(rules, RECORD))}`;
const open = (link) => GwyddbwyllRecords.write(PlayLink.parse(rules, link));

test("a link holds the whole record, with the moves last", () => {
  assert.equal(open(LINK), RECORD);
  assert.ok(LINK.endsWith("&moves=3c1c2.3d3d2.2.3c3xc2"));
});

test("a link that was escaped once more holds the same game", () => {
  assert.equal(open(`#${encodeURIComponent(LINK.slice(1))}`), RECORD);
});

test("a link amid a chat's words and signs holds the same game", () => {
  const link = `https://example.org/play.html${LINK}`;
  const signs = [...".,;:!?)]>'\"*_»”…🙂", ").", "...", "!!", "%29", "%C2%BB", "%E2%80%A6"];
  for (const passed of [
    ...signs.map((sign) => link + sign),
    `Game #2: (${link}), you & me?`,
    `[game](${link})\n`,
    link.replaceAll("&", "&amp;"),
  ]) {
    assert.equal(open(passed), RECORD, passed);
  }
});

test("a link cut anywhere is refused", () => {
  for (let end = 1; end < LINK.length; end++) {
    assert.throws(() => open(LINK.slice(0, end)), { key: /^(link|record)\.cut$/ });
  }
});

test("a cut link names the first turn that is not whole", () => {
  const after = (text) => () => open(LINK.slice(0, LINK.indexOf(text) + text.length));
  assert.throws(after(".3d3"), { key: "record.cut", details: { turn: 2, turns: 4 } });
  assert.throws(after(".3d3d2"), { key: "record.cut", details: { turn: 3, turns: 4 } });
});

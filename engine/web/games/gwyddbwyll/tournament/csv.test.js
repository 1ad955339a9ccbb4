import assert from "node:assert/strict";
import { test } from "node:test";
import { DeskCsv } from "./csv.js";

function write(lang, rows) {
  globalThis.document = { documentElement: { lang } };
  return DeskCsv.write(rows);
}

test("half a point is written as the language's spreadsheets read it", () => {
  assert.equal(write("en", [["Ann", 0.5]]), '\ufeff"Ann",0.5\r\n');
  assert.equal(write("ru", [["Ян", 0.5]]), '\ufeff"Ян";0,5\r\n');
});

test("no name is taken for a formula, a number or two cells", () => {
  for (const [name, cell] of [
    ["=SUM(A1)", `"'=SUM(A1)"`],
    [" +Ann", `"' +Ann"`],
    ['@"Red", Ann', `"'@""Red"", Ann"`],
    ["007", `"'007"`],
    ["Ann-Marie 2", `"Ann-Marie 2"`],
  ]) {
    assert.equal(write("en", [[name]]), `\ufeff${cell}\r\n`);
  }
});

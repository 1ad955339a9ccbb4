import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { data } from "../../../testing/data.js";
import { DeskPasted } from "./pasted.js";

const RUSSIAN = ["Анна Лесная", "Борис Перов", "Вера Ручьёва", "Егор Камышов"];
const ENGLISH = ["Anna Forest", "Boris Quill", "Vera Brook", "Dylan Marsh"];
// The tournament command reads the same lists.
const list = (file) => readFileSync(`${data.lists}/${file}`, "utf8");

/** The names, and the lines that are left for the host to look at. */
function read(text) {
  const lines = DeskPasted.names(text, data.desk.patterns);
  return [false, true].map((doubtful) =>
    lines.filter((it) => it.doubtful === doubtful).map((it) => it.name),
  );
}

for (const [file, names, left = []] of [
  ["tg-keycap.txt", RUSSIAN],
  ["tg-emoji.txt", RUSSIAN, ["Турнир в субботу!"]],
  ["vk.txt", RUSSIAN],
  ["word-bullets.txt", ENGLISH],
  ["dash-nospace.txt", ENGLISH],
  ["one-line-and.txt", ENGLISH],
  ["two-lines-commas.txt", ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"]],
  ["guest3.txt", ["Ann", "Bob", "Guest", "Cat", "Dan", "Eve"]],
]) {
  test(`the names in ${file}`, () => assert.deepEqual(read(list(file)), [names, left]));
}

test("a table gives its columns of names, and its header is left", () => {
  for (const [text, names] of [
    [list("forms-ru.csv"), RUSSIAN],
    [list("forms.csv"), ["Ann", "Bob", "Cat"]],
    ["Фамилия\tИмя\tГород\nЛи\tЯн\tОмск\nКим\tЮра\tУфа", ["Ли Ян", "Ким Юра"]],
  ]) {
    assert.deepEqual(read(text), [names, [text.split("\n")[0].trim()]]);
  }
});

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
function read(text, options) {
  const lines = new DeskPasted(text, data.desk.patterns).names(options);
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
    [list("member.csv"), ["Ann Lee", "Bob Stone", "Carla Diaz", "Dmitri Orlov"]],
    ["No;Player;Rtg\n1;Ash,Ann;19\n2;Fox,Bob;17", ["Ash,Ann", "Fox,Bob"]],
    ['Name,Club,Elo\nAnn, York,15\n"Bob\nFox",Ely,14\n```', ["Ann", "Bob Fox"]],
    [list("school.csv"), ["Анна Ли", "Борис Ким", "Вера Ро"]],
    [list("start-list.tsv"), ["Ash,Ann", "Birch,Bob", "Cedar,Cyd"]],
    ["Spieler, Elo\nAnn, 1500\nBob, 1400", ["Ann", "Bob"]],
    ["Фамилия\tИмя\tГород\nЛи\tЯн\tОмск\nКим\tЮра\tУфа", ["Ли Ян", "Ким Юра"]],
  ]) {
    assert.deepEqual(read(text), [names, [text.split("\n")[0].trim()]]);
  }
});

test("where several columns could hold the names, the host is asked", () => {
  const text = "Verein;Spieler;Elo\nNord;Ann;1500\nSüd;Bob;1400";
  assert.deepEqual(new DeskPasted(text, data.desk.patterns).choices, [
    { at: 0, samples: ["Nord", "Süd"] },
    { at: 1, samples: ["Ann", "Bob"] },
  ]);
  assert.deepEqual(read(text, { columns: [1] }), [["Ann", "Bob"], ["Verein;Spieler;Elo"]]);
  assert.deepEqual(new DeskPasted(list("member.csv"), data.desk.patterns).choices, []);
});

test("two latecomers on a line are two, and a name keeps its brackets", () => {
  for (const [text, names, options] of [
    ["Лев, Мария", ["Лев", "Мария"]],
    ["Лев и Мария", ["Лев", "Мария"]],
    ["Lee, Ann", ["Lee, Ann"], { surnameFirst: true }],
    ["Lee, Ann\nFox, Bob", ["Lee, Ann", "Fox, Bob"]],
    ["Ann (Rook and Pawn, York)", ["Ann (Rook and Pawn, York)"]],
    ["[[Rycar]]", ["[[Rycar]]"]],
  ]) {
    assert.deepEqual(read(text, options), [names, []]);
  }
});

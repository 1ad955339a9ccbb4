import assert from "node:assert/strict";
import { test } from "node:test";
import { data } from "../testing/data.js";
import { search } from "./search.js";

// A question, its verdict, and a part of the answer's text or address.
const ANSWERED = {
  en: [
    ["four rycars pendragon", "no", "1 + 1 + 1 + 1 = 4"],
    ["pendragon 4 rycars", "no", "1 + 1 + 1 + 1 = 4"],
    ["pendragon king baron", "yes", "3 + 2 = 5"],
    ["king baron rycar", "no", "2 + 1 = 3"],
    ["baron rycar rycar", "no", "1 + 1 = 2"],
    ["capture the king with a champion and a knight", "yes", "3 + 1 = 4"],
    ["is a baron with a rycar enough to beat a baron", "yes", "2 + 1 = 3"],
    ["to capture a baron, is a champion enough", "yes", "victim=b"],
    ["4rycars vs king", "yes", "1 + 1 + 1 + 1 = 4"],
    ["how many rycars capture a king", "yes", "Four Rycars"],
    ["can rycars capture the pendragon", "no", "Four Rycars"],
    ["five rycars pendragon", "no", "Only four"],
    ["99999999999 rycars pendragon", "no", "Only four"],
    ["three barons take a king", "no", "that many"],
    ["can the champion capture the pendragon", "no", "one side"],
    ["baron takes rycar on a 3", "no", "at least 4"],
    ["I rolled 4, baron vs rycar", "yes", "&roll=4"],
    ["three rycars vs a baron in the corner", "no", "only two"],
    ["three rycars vs a baron at the edge", "yes", "&place=edge"],
  ],
  ru: [
    ["могут ли король и барон срубить пендрагона", "yes", "3 + 2 = 5"],
    ["четыре рыцаря пендрагон", "no", "1 + 1 + 1 + 1 = 4"],
    ["пендрагон против четырёх рыцарей", "no", "1 + 1 + 1 + 1 = 4"],
    ["пендрагон против короля и барона", "yes", "3 + 2 = 5"],
    ["король с бароном берут пендрагона", "yes", "3 + 2 = 5"],
    ["хватит ли 2 баронов на короля", "yes", "2 + 2 = 4"],
    ["срубят ли два рыцаря барона", "no", "1 + 1 = 2"],
    ["рыцаря срубит барон", "yes", "Барон против Рыцаря"],
    ["рыцарь срубит барона", "no", "Рыцарь против Барона"],
    ["сколько рыцарей нужно, чтобы срубить короля", "yes", "Четыре Рыцаря"],
    ["барон рубит рыцаря, выпало 3", "no", "не меньше 4"],
  ],
};
const UNANSWERED = {
  en: [
    "can a baron capture a rycar diagonally",
    "can the pendragon capture two barons",
    "baron and rycar",
    "pendragon",
    "constructor baron __proto__",
  ],
  ru: ["может ли барон срубить рыцаря по диагонали"],
};

/** The index has no pages, so all that can be found is the answer. */
const ask = (lang, query) => search(data.search[lang], query).flat();

for (const lang of ["en", "ru"]) {
  for (const [query, verdict, part] of ANSWERED[lang]) {
    test(`${query}: ${verdict}`, () => {
      const [{ title, location }] = ask(lang, query);
      assert.ok(title.includes(`data-answer="${verdict}"`), title);
      assert.ok(`${title} ${location}`.includes(part), `${title} ${location}`);
    });
  }
  for (const query of UNANSWERED[lang]) {
    test(`${query}: no answer`, () => assert.deepEqual(ask(lang, query), []));
  }
}

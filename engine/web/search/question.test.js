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
    ["can a king take the pendragon without a baron", "no", "A King cannot capture the Pendragon"],
    [
      "can king and baron take the pendragon protected by the champion",
      "yes",
      "Defenders add nothing",
    ],
    [
      "can the pendragon survive an attack by four rycars",
      "no",
      "Four Rycars cannot capture the Pendragon",
    ],
    ["is my pendragon safe from two kings", "yes", "Two Kings can capture the Pendragon"],
    ["can four rycars capture the high king", "no", "Four Rycars cannot capture the Pendragon"],
    ["can four rycars take a king on the side of the board", "no", "a King at the edge"],
    ["I rolled a three, can king and baron take the pendragon", "no", "on a roll of 3"],
    ["why can’t two barons take a king?", "yes", "Two Barons can capture a King"],
    ["what do I need to roll for a baron to take a rycar", "yes", "at least 4"],
    ["capture the king with a champion and a knight", "yes", "3 + 1 = 4"],
    ["is a baron with a rycar enough to beat a baron", "yes", "2 + 1 = 3"],
    ["to capture a baron, is a champion enough", "yes", "victim=b"],
    ["4rycars vs king", "yes", "1 + 1 + 1 + 1 = 4"],
    ["how many rycars capture a king", "yes", "Four Rycars"],
    ["can rycars capture the pendragon", "no", "Four Rycars"],
    ["five rycars pendragon", "no", "Only four"],
    ["three barons take a king", "no", "that many"],
    ["can the champion capture the pendragon", "no", "one side"],
    ["baron takes rycar on a 3", "no", "at least 4"],
    ["I rolled 4, baron vs rycar", "yes", "&roll=4"],
    ["three rycars vs a baron in the corner", "no", "only two"],
    ["three rycars vs a baron at the edge", "yes", "&place=edge"],
    ["can both barons take the pendragon", "no", "Two Barons cannot"],
    ["can both a king and a baron take the pendragon", "yes", "3 + 2 = 5"],
    ["my king is surrounded by four rycars, is it captured", "yes", "1 + 1 + 1 + 1 = 4"],
    ["can a rycar take a king", "no", "With helpers"],
    ["can a rycar take a king on a 2", "no", "not enough.</span>"],
    ["what do I have to roll to take a rycar with a baron", "yes", "at least 4"],
    ["how does a baron take a rycar", "yes", "at least 4"],
    ["can a baron take a rycar with a three", "no", "on a roll of 3"],
    ["on a 4 baron takes rycar", "yes", "A Baron can capture a Rycar on a roll of 4"],
    ["can the pendragon be captured by rycars only", "no", "Four Rycars"],
    ["can the pendragon take a king alone", "yes", "4 beats"],
    ["if I have two barons can I take a king", "yes", "2 + 2 = 4"],
    ["can a baron take the pendragon in the corner without a king", "no", "not enough.</span>"],
    ["can a rycar take the pendragon protected by two barons", "no", "not enough. Defenders"],
  ],
  ru: [
    ["могут ли король и барон срубить пендрагона", "yes", "3 + 2 = 5"],
    ["четыре рыцаря пендрагон", "no", "1 + 1 + 1 + 1 = 4"],
    ["пендрагон против четырёх рыцарей", "no", "1 + 1 + 1 + 1 = 4"],
    ["пендрагон против короля и барона", "yes", "3 + 2 = 5"],
    ["король с бароном берут пендрагона", "yes", "3 + 2 = 5"],
    ["хватит ли 2 баронов на короля", "yes", "2 + 2 = 4"],
    ["срубят ли два рыцаря барона", "no", "1 + 1 = 2"],
    ["рыцаря срубит барон", "yes", "Барон может срубить Рыцаря"],
    ["рыцарь срубит барона", "no", "Рыцарь не может срубить Барона"],
    ["сколько рыцарей нужно, чтобы срубить короля", "yes", "Четыре Рыцаря"],
    ["может ли король без барона срубить пендрагона", "no", "Король не может срубить Пендрагона"],
    ["может ли рыцарь срубить барона если его защищает барон", "no", "Защитники"],
    [
      "устоит ли пендрагон против четырёх рыцарей",
      "no",
      "Четыре Рыцаря не могут срубить Пендрагона",
    ],
    ["могут ли четыре рыцаря срубить верховного короля", "no", "срубить Пендрагона"],
    ["могут ли 4 рыцаря захватить пендрагона", "no", "1 + 1 + 1 + 1 = 4"],
    ["могут ли 4 рыцаря забрать пендрагона", "no", "1 + 1 + 1 + 1 = 4"],
    ["выпала тройка, могут ли король и барон срубить пендрагона", "no", "если выпало 3"],
    ["барон рубит рыцаря, выпало 3", "no", "не меньше 4"],
    ["могут ли рыцари вдвоём срубить короля", "no", "Два Рыцаря не могут"],
    ["можно ли срубить короля рыцарями втроём", "no", "Три Рыцаря не могут"],
    ["король окружён четырьмя рыцарями", "yes", "1 + 1 + 1 + 1 = 4"],
    ["на пятёрке короля рубит пендрагон", "no", "если выпало 5"],
    ["разве король не бьёт барона", "yes", "Король может срубить Барона"],
    [
      "можно ли барону срубить рыцаря, который стоит в углу",
      "yes",
      "Барон может срубить Рыцаря в углу",
    ],
  ],
};
// Each has another meaning than its pieces suggest, or two.
const OFFERED = {
  en: [
    "can a baron capture a rycar diagonally",
    "can the pendragon capture two barons",
    "king baron rycar",
    "baron rycar rycar",
    "99999999999 rycars pendragon",
    "can a rycar take a king with a baron",
    "can a baron capture with a rycar",
    "can a baron not take a rycar",
    "can my baron take my rycar",
    "do I need a baron to take the pendragon",
    "can a king in the corner take a baron",
    "can a rycar protected by a baron take a baron",
    "can four rycars take a king protected by a baron",
    "can four rycars take a protected king",
    "can a baron take a rycar if I can't roll a 4",
    "can a baron take a rycar on a4",
    "can a baron take a rycar on a 7",
    "can a baron survive attacking a king",
    "baron can't, can a king take the pendragon",
    "is a baron a rycar",
    "baron and rycar",
    "a baron attacked my rycar",
    "my baron is attacked by a rycar, can I capture it",
    "can a baron defend the pendragon against two kings",
    "can a king take a baron in one roll",
    "can kings and barons take the pendragon in the corner",
    "can a rycar ever take a king",
    "how can a rycar take a king",
    "does a baron have to capture a rycar",
    "can a baron take a king with another one",
    "can a rycar take a baron with the other 2",
    "can a baron take a king with a pair",
    "can a king capture a baron in 3",
    "5 champion takes baron",
    "i got a 2 baron takes rycar",
    "can only a king take a baron",
    "does a baron only take a rycar on a 6",
    "can a baron be taken, I have a king",
    "is my king safe if I have two barons",
    "can a baron attack when the king is in the corner",
    "is a baron enough to defend a king",
    "can a baron defent a rycar",
    "a king surrounded by his rycars",
    "I rolled a 2, is my rycar safe from a baron",
    "i rolled a 1 can the enemy king take a baron",
    "you rolled a 2, can my baron take a rycar",
    "can a rycar be captured, it's a baron",
    "would you take a baron with a king",
    "can three green barons take a baron",
  ],
  ru: [
    "может ли барон срубить рыцаря по диагонали",
    "можно ли срубить короля с бароном",
    "может ли барон не рубить рыцаря",
    "может ли барон срубить своего рыцаря",
    "может ли барон срубить двух рыцарей",
    "может ли барон срубить рыцаря, если не выпала четвёрка",
    "рыцарь срубит барон",
    "барон окружён тремя рыцарями, можно ли рубить",
    "барон защищает пендрагона",
    "может ли барон срубить рыцаря в один бросок",
    "король с рыцарем втроём срубят пендрагона",
    "как рыцарю срубить короля",
    "рыцарь с тремя срубит короля",
    "барон на двоих срубит короля",
    "с двойкой баронов можно взять короля",
    "3 барон рубит рыцаря",
    "пендрагона могут срубить только два короля",
    "рыцари один на один бьют барона",
    "выживет ли король, если у меня два барона",
    "король окружён своими рыцарями",
    "мне выпала двойка, моего барона может срубить король",
    "двух рыцарей можно срубить барону",
    "стоит ли рубить барона королём",
    "может ли рыцарь срубить короля под прикрытием двух баронов",
    "королю хватит рыцаря",
    "король окружён его рыцарями",
    "красный король срубит красного барона",
  ],
};
const UNANSWERED = {
  en: [
    "pendragon",
    "constructor baron __proto__",
    "what can the pendragon capture",
    "can I take a rycar with two",
    "can the pendragon be taken without help",
    "can a king be taken only in the corner",
    "what can't take a king",
    "what can capture a protected king in the corner",
  ],
  ru: [
    "как рубит король",
    "кого может срубить пендрагон",
    "можно ли срубить пендрагона в одиночку",
    "кто не рубит барона",
    "кем нельзя срубить пендрагона",
    "как рубить королю",
  ],
};
// The groups with no attacker to spare.
const LISTED = {
  en: {
    "what can take a cornered pendragon": ["Two Kings", "A King and a Baron"],
    "how do I capture a rycar on a 2": [],
    "can I take the pendragon in a corner without a king": [],
  },
  ru: {
    "как срубить пендрагона": [
      "Два Короля",
      "Король и Барон",
      "Три Барона",
      "Два Барона и Рыцарь",
      "Король и два Рыцаря",
      "Барон и три Рыцаря",
    ],
  },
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
  for (const query of OFFERED[lang]) {
    test(`${query}: the judge is offered`, () => {
      const [{ title, location }, ...others] = ask(lang, query);
      assert.match(title, /data-offer/);
      assert.match(location, /judge\.html#v=1&victim=/);
      assert.deepEqual(others, []);
    });
  }
  for (const [query, groups] of Object.entries(LISTED[lang])) {
    test(`${query}: what can`, () => {
      const [{ title }] = ask(lang, query);
      assert.match(title, /data-groups/);
      assert.deepEqual(
        [...title.matchAll(/<span>(.*?)</g)].map((it) => it[1]),
        groups,
      );
    });
  }
  for (const query of UNANSWERED[lang]) {
    test(`${query}: no answer`, () => assert.deepEqual(ask(lang, query), []));
  }
}

test("the judge is offered with the pieces that were named", () => {
  const [{ title, location }] = ask("en", "can two rycars and a baron ambush and take the king");
  assert.match(title, /“ambush”/);
  assert.match(location, /victim=k&around=RRB0$/);
});

test("stored rules that are refused leave the book's in force", () => {
  const [[{ title }]] = search(data.search.en, "baron takes rycar", "", { "rycar.strength": 99 });
  assert.match(title, /data-answer="yes"/);
});

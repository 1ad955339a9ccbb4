import { fold } from "../text/fold.js";
import { Words } from "../text/words.js";
import { answer } from "./answer.js";
import { SHORTEST_MENDED, isSlip } from "./slip.js";
import { Table } from "./table.js";
import { Vocabulary } from "./vocabulary.js";

/** @import { GwyddbwyllFacts } from "../rules/gwyddbwyll/notation.js" */
/** @import { Answer } from "./answer.js" */
/** @import { SectionStates } from "./table.js" */

/**
 * @typedef {object} SearchAnswers Made by book/answers.py.
 * @property {Record<string, string>} words
 * @property {Record<string, any>} strings
 * @property {GwyddbwyllFacts} facts
 *
 * @typedef {object} SearchData Made by book/search_index.py.
 * @property {string} lang
 * @property {[address: string, title: string, place: string, passages: string[], number: string, states: SectionStates][]} sections
 * @property {number[][]} hits for each meaning: a section, its score, a section, its score…
 * @property {Record<string, number>} forms the meaning of each known word and stem
 * @property {string[]} ignored
 * @property {{gwyddbwyll?: SearchAnswers}} answers
 */

const WORD = /q?\d+(?:\.\d+)*[a-z]?\b|\p{L}+/giu;
const [LONGEST_ENDING, SHORTEST_STEM, MOST_WORDS, MOST_HITS, LONGEST_QUESTION] = [
  4, 3, 20, 20, 200,
];
const SAME_GAME = 2;
// How many hits come before the judge, when the query may not be about a capture.
const BEFORE_ASIDE = 3;

/** @param {string} text */
const asHtml = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
/** Material shows a lone section's title only, so the title carries the rest. @param {string} location @param {string} title @param {number} score */
const hit = (location, title, score) => [{ location, title, text: "", score, terms: {} }];

/** The word's meaning, or else those of the words that it begins, mistypes or has the stem of. @param {SearchData} data @param {string} word */
function meanings({ forms }, word) {
  if (Object.hasOwn(forms, word)) return [forms[word]];
  if (word.length < SHORTEST_STEM) return [];
  const known = Object.keys(forms);
  const of = (/** @type {string[]} */ words) => [...new Set(words.map((form) => forms[form]))];
  const slips = (/** @type {string} */ typed) => known.filter((form) => isSlip(typed, form));
  const begun = known.filter((form) => form.startsWith(word));
  if (begun.length) return of(word.length > SHORTEST_MENDED ? [...begun, ...slips(word)] : begun);
  const cuts = Array.from({ length: LONGEST_ENDING }, (_, cut) => word.slice(0, -cut - 1)).filter(
    (it) => it.length >= SHORTEST_STEM,
  );
  const stem = cuts.find((cut) => Object.hasOwn(forms, cut));
  const near = of(slips(word));
  // A form that the book happens to lack is no slip of some other word.
  if (stem && (!near.length || near.includes(forms[stem]))) return [forms[stem]];
  return near.length ? near : of(cuts.filter((cut) => cut.length > SHORTEST_MENDED).flatMap(slips));
}

/** @param {Answer} answer @param {Table} table */
function card({ outcome, headline, lines, address }, table) {
  const kind = ["yes", "no"].includes(outcome) ? `data-answer="${outcome}"` : `data-${outcome}`;
  const own = table.differs && outcome !== "offer" ? Words.say("answers.text.by-own-rules") : "";
  const link = Words.say(outcome === "groups" ? "answers.text.diagrams" : "answers.text.open");
  const parts = [
    own && `<small>${asHtml(own)}</small>`,
    `<b>${asHtml(headline)}</b>`,
    ...lines.map((line) => `<span>${asHtml(line)}</span>`),
    `<u>${asHtml(link)}</u>`,
  ];
  return hit(
    address,
    `<span class="search-card" ${kind}>${parts.join(" ").trim()}</span>`,
    Infinity,
  );
}

/** Best first. A section loses most by lacking a rare word. @param {SearchData} data @param {number[][]} asked @param {string} [game] */
function rank({ hits, sections }, asked, game) {
  const words = asked.map((choices) => {
    /** @type {Map<number, number>} */
    const scores = new Map();
    for (const list of choices.map((meaning) => hits[meaning])) {
      for (let at = 0; at < list.length; at += 2)
        scores.set(list[at], Math.max(scores.get(list[at]) ?? 0, list[at + 1]));
    }
    return { scores, rarity: Math.log(1 + sections.length / (scores.size || Infinity)) };
  });
  const ranked = sections.map(([address], section) => {
    const met = words.filter(({ scores }) => scores.has(section));
    const score = met.reduce((sum, { scores }) => sum + (scores.get(section) ?? 0), 0);
    const covered = met.reduce((sum, { rarity }) => sum + rarity, 0);
    return {
      address,
      section,
      score: score * covered * (address.startsWith(`${game}/`) ? SAME_GAME : 1),
    };
  });
  const listed = new Set();
  return ranked
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .filter(({ address }) => !listed.has(address) && listed.add(address));
}

/** The words of a text that were asked for. @param {SearchData} data @param {string} text @param {Set<number>} wanted */
const matches = ({ forms }, text, wanted) =>
  [...text.matchAll(WORD)].filter(([word]) => wanted.has(forms[fold(word)]));

/** As HTML. @param {SearchData} data @param {string} text @param {Set<number>} wanted */
function marked(data, text, wanted) {
  let [html, done] = ["", 0];
  for (const { 0: word, index } of matches(data, text, wanted)) {
    html += `${asHtml(text.slice(done, index))}<mark>${word}</mark>`;
    done = index + word.length;
  }
  return html + asHtml(text.slice(done));
}

/**
 * A passage is shown whole, so that no "not" is cut off. It is the first, which answers the title,
 * unless only a later one has a word that was asked for.
 * @param {SearchData} data @param {string} title @param {string[]} passages @param {Set<number>} wanted
 */
function excerpt(data, title, passages, wanted) {
  const at = passages.findIndex(
    (it, index) => matches(data, index ? it : `${title} ${it}`, wanted).length,
  );
  return (at > 0 ? "… " : "") + marked(data, passages[Math.max(at, 0)] ?? "", wanted);
}

/**
 * Hits in the shape that Material's search box shows.
 * @param {SearchData} data
 * @param {string} query
 * @param {string} [game] whose pages come first
 * @param {unknown} [chosen] the reader's house rules, as changes from the standard
 */
export function search(data, query, game, chosen) {
  const words = (query.normalize().match(WORD) ?? []).slice(0, MOST_WORDS).map(fold);
  if (!words.length) return [];
  const { gwyddbwyll: answers } = data.answers;
  if (answers) Words.load(answers.strings, data.lang);
  const table = answers && new Table(answers.facts, chosen);
  const vocabulary =
    answers && new Vocabulary(answers.words, (it) => Object.hasOwn(data.forms, it));
  // A question that is cut short might lose the word that matters.
  const signs = query.length > LONGEST_QUESTION ? [] : (vocabulary?.read(query) ?? []);
  const found = table && answer(table.rules, signs);
  // In "can a Baron take a Rycar diagonally", the pieces' names would bury the rule on diagonals.
  const special = signs.some(({ sign }) => sign === "unless") && found && !found.aside;
  const passedOver = [
    ...data.ignored,
    ...signs.flatMap((it) => (special && it.kind ? it.typed : [])),
  ];
  const asked = words.filter((it) => !passedOver.includes(it)).map((it) => meanings(data, it));
  const wanted = new Set(asked.flat());
  const hits = rank(data, asked, game)
    .slice(0, MOST_HITS)
    .map(({ section, score }) => {
      const [location, title, place, passages, number, states] = data.sections[section];
      const differing = location.startsWith("gwyddbwyll/") && table?.note(states);
      const parts = [
        `<small>${asHtml(place)}</small>`,
        number && `<b>${asHtml(number)}</b>`,
        marked(data, title, wanted),
        differing &&
          `<span data-differs><b>${asHtml(Words.say("house.note.label"))}</b> ${asHtml(differing)}</span>`,
        `<span>${excerpt(data, title, passages, wanted)}</span>`,
      ];
      return hit(location, parts.filter(Boolean).join(" "), score);
    });
  if (found) hits.splice(found.aside ? BEFORE_ASIDE : 0, 0, card(found, table));
  return hits;
}

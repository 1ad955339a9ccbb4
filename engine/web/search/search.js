import { fold } from "../text/fold.js";
import { SearchQuestion } from "./question.js";

/** @import { SearchAnswers } from "./question.js" */

/**
 * @typedef {object} SearchData Made by book/search_index.py.
 * @property {[address: string, title: string, place: string, text: string, number: string][]} sections
 * @property {number[][]} hits for each meaning: a section, its score, a section, its score…
 * @property {Record<string, number>} forms the meaning of each known word and stem
 * @property {string[]} ignored
 * @property {SearchAnswers[]} answers
 */

const WORD = /q?\d+(?:\.\d+)*[a-z]?\b|\p{L}+/giu;
const [LONGEST_ENDING, SHORTEST_STEM, MOST_WORDS, MOST_HITS, TEASER] = [4, 3, 20, 20, 170];
// Shorter words are all one slip apart.
const SHORTEST_MENDED = 4;
const SAME_GAME = 2;

/** @param {string} text */
const asHtml = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Whether one letter is wrong, missing, extra or swapped with the next. @param {string} typed @param {string} word */
function isSlip(typed, word) {
  if (
    Math.abs(typed.length - word.length) > 1 ||
    word.length < SHORTEST_MENDED ||
    /\d/.test(typed + word)
  )
    return false;
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  const [rest, wanted] = [typed.slice(at), word.slice(at)];
  const swapped = rest[1] + rest[0] + rest.slice(2);
  return (
    rest.slice(1) === wanted.slice(1) ||
    rest === wanted.slice(1) ||
    rest.slice(1) === wanted ||
    swapped === wanted
  );
}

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

/** The engine's verdict as a hit, if the query asks for one. @param {SearchData} data @param {string} query */
function answers(data, query) {
  /** A word that the book knows is no slip. @type {(word: string, known: string[]) => string | null} */
  const mend = (word, known) => {
    if (data.ignored.includes(word)) return null;
    const slip = known.find((it) => isSlip(word, it));
    // The last word may still be being typed.
    const begun = word.length >= SHORTEST_MENDED && known.find((it) => it.startsWith(word));
    return begun || (!Object.hasOwn(data.forms, word) && slip) || word;
  };
  const hits = data.answers.flatMap((table) => {
    const { answer } = new SearchQuestion(table, query, mend);
    if (!answer) return [];
    const { yes, question, headline, reason, address } = answer;
    const verdict = `<small>${asHtml(question)}</small> <b>${asHtml(headline)}</b> <span>${asHtml(reason)}</span>`;
    const lines = `${verdict} <em>${asHtml(table.texts["own-rules"] ?? "")}</em> <u>${asHtml(table.texts.open)}</u>`;
    return [
      [
        {
          location: address,
          title: `<span data-answer="${yes ? "yes" : "no"}">${lines}</span>`,
          text: "",
          score: Infinity,
          terms: {},
        },
      ],
    ];
  });
  return hits.slice(0, 1);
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

/** As HTML, from just before the first word asked for. @param {SearchData} data @param {string} text @param {Set<number>} wanted */
function excerpt({ forms }, text, wanted) {
  const found = [...text.matchAll(WORD)].filter(([word]) => wanted.has(forms[fold(word)]));
  const first = found[0]?.index ?? 0;
  const start = first > TEASER / 2 ? text.lastIndexOf(" ", first - TEASER / 4) + 1 : 0;
  const space = text.indexOf(" ", start + TEASER);
  const end = space < 0 ? text.length : space;
  let [html, done] = [start ? "… " : "", start];
  for (const { 0: word, index } of found.filter(({ index }) => index < end)) {
    html += `${asHtml(text.slice(done, index))}<mark>${word}</mark>`;
    done = index + word.length;
  }
  return html + asHtml(text.slice(done, end)) + (end < text.length ? " …" : "");
}

/** Hits in the shape that Material's search box shows. @param {SearchData} data @param {string} query @param {string} [game] whose pages come first */
export function search(data, query, game) {
  const words = (query.normalize().match(WORD) ?? []).slice(0, MOST_WORDS).map(fold);
  if (!words.length) return [];
  const asked = words
    .filter((word) => !data.ignored.includes(word))
    .map((word) => meanings(data, word));
  const wanted = new Set(asked.flat());
  const hits = rank(data, asked, game)
    .slice(0, MOST_HITS)
    .map(({ section, score }) => {
      const [location, title, place, text, number] = data.sections[section];
      // Material shows a lone section's title only, so the title carries the rest.
      const cited = number ? `<b>${asHtml(number)}</b> ` : "";
      const shown = `<small>${asHtml(place)}</small> ${cited}${excerpt(data, title, wanted)} <span>${excerpt(data, text, wanted)}</span>`;
      return [{ location, title: shown, text: "", score, terms: {} }];
    });
  return [...answers(data, fold(query).split(/\s+/, MOST_WORDS).join(" ")), ...hits];
}

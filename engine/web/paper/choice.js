import { CodedError } from "../coded-error.js";
import { LinkState } from "../widgets/link-state.js";
import { Saved } from "../widgets/saved.js";

/**
 * @typedef {{title: string, date: string, text: string, ticked: string[]}} OwnHandout `ticked` holds "game.kind.id"
 * @typedef {{game: string, kind: string, id: string, topic: string, title: string, html: string, answer: string}} HandoutExcerpt
 *
 * @typedef {object} HandoutBook `Excerpts.data` in book/excerpts.py, with the sheets' styles.
 * @property {HandoutExcerpt[]} excerpts
 * @property {string[][]} same groups of words with one meaning
 * @property {string} sprite
 * @property {string} styles
 * @property {Record<string, {name: string, house: string}>} games
 * @property {string} name the site's
 * @property {string} club
 * @property {string} version
 * @property {{page: string, shown: string, code: string} | null} site
 */

const { escaped } = LinkState;
const LONGEST = { title: 120, text: 1500 };
const MOST_TICKED = 2000;

/** @returns {OwnHandout} */
const empty = () => ({ title: "", date: "", text: "", ticked: [] });
/** @param {OwnHandout} it */
const whole = (it) =>
  [it.title, it.date, it.text, ...it.ticked].every((text) => typeof text === "string") &&
  Array.isArray(it.ticked);
/** @param {OwnHandout} it */
const gist = (it) => JSON.stringify([it.title, it.date, it.text, [...it.ticked].sort()]);
/** @param {OwnHandout} one @param {OwnHandout} other */
const same = (one, other) => gist(one) === gist(other);

/** Null unless it is a day of the calendar. @param {string} date */
function day(date) {
  const found = new Date(`${date}T00:00:00Z`);
  return found.toJSON()?.slice(0, 10) === date ? found : null;
}

/** It has a last field of its own, so that a link cut short is noticed. @param {OwnHandout} handout */
function hash({ title, date, text, ticked }) {
  /** @type {Record<string, string>} */
  const lists = {};
  for (const [game, kind, ...id] of ticked.map((key) => key.split("."))) {
    const name = escaped(`${game}.${kind}`);
    lists[name] = (lists[name] ? `${lists[name]},` : "") + escaped(id.join("."));
  }
  return LinkState.hash({
    title: escaped(title) || null,
    date: date || null,
    text: escaped(text) || null,
    ...lists,
    end: 1,
  });
}

/** @param {URLSearchParams} fields @returns {OwnHandout} */
function ofLink(fields) {
  if (fields.get("end") !== "1") throw new CodedError("link.cut");
  const [title, date, text] = ["title", "date", "text"].map((name) => fields.get(name) ?? "");
  const ticked = [...fields].flatMap(([name, ids]) =>
    name.includes(".") ? ids.split(",").map((id) => `${name}.${id}`) : [],
  );
  if (title.length > LONGEST.title) throw LinkState.bad("title", title);
  if (text.length > LONGEST.text) throw LinkState.bad("text", text);
  if (date && !day(date)) throw LinkState.bad("date", date);
  if (ticked.length > MOST_TICKED) throw LinkState.bad("id", ticked[MOST_TICKED]);
  return { title, date, text, ticked: [...new Set(ticked)] };
}

/** `previous` is the last handout that was replaced or cleared. @type {Saved<{own: OwnHandout, previous: OwnHandout}>} */
const store = new Saved("handout", {
  version: 1,
  empty: () => ({ own: empty(), previous: empty() }),
  valid: ({ own, previous }) => whole(own) && whole(previous),
});

/** What a host has ticked and typed: in the browser's storage, and as a link. docs/manual/storage.md has both forms. */
export const HandoutChoice = {
  LONGEST,
  store,
  empty,
  same,
  day,
  hash,
  ofLink,
  /** @param {HandoutExcerpt} excerpt */
  key: ({ game, kind, id }) => `${game}.${kind}.${id}`,
  /** @param {OwnHandout} handout */
  isEmpty: (handout) => same(handout, empty()),
};

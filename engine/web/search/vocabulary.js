import { fold } from "../text/fold.js";
import { SHORTEST_MENDED, isSlip } from "./slip.js";

/**
 * @typedef {object} Sign What a word or a phrase does in a question.
 * @property {string} sign a key of `answers.sign`, or "piece", "number" or "unknown"
 * @property {string} typed
 * @property {string} [kind] a piece's
 * @property {string} [form] a piece's: a key of `answers.piece.<kind>`
 * @property {number} [number]
 *
 * @typedef {Omit<Sign, "typed">} Entry
 */

// A square such as a4 stays whole, or it would be read as "a 4".
const TOKEN = /\p{L}+(?:'\p{L}+)?\d*|\d+(?:[.,]\d+)?|[^\s«»"“”]/gu;
const LONGEST_PHRASE = 7;
/** @type {[RegExp, string][]} */
const PUNCTUATION = [
  [/^,$/, "comma"],
  [/^[.?!:;()…—–-]$/, "stop"],
];

/** The words of a question about a capture, from strings/answers.toml. */
export class Vocabulary {
  /** @type {Map<string, Entry>} */
  #entries = new Map();

  /** @param {Record<string, string>} listed each word or phrase, with its key below `answers` @param {(word: string) => boolean} inBook */
  constructor(listed, inBook) {
    this.inBook = inBook;
    for (const [word, key] of Object.entries(listed)) {
      const [list, name, form] = key.split(".");
      if (list === "piece") this.#entries.set(word, { sign: "piece", kind: name, form });
      else if (/^\d/.test(name)) this.#entries.set(word, { sign: "number", number: Number(name) });
      else this.#entries.set(word, { sign: name });
    }
  }

  /** Nothing of the query is passed over. The longest phrase wins. @param {string} query @returns {Sign[]} */
  read(query) {
    const words = fold(query).replaceAll("’", "'").match(TOKEN) ?? [];
    const signs = [];
    for (let at = 0; at < words.length;) {
      let length = Math.min(LONGEST_PHRASE, words.length - at);
      while (length > 1 && !this.#entries.has(words.slice(at, at + length).join("_"))) length--;
      const typed = words.slice(at, (at += length)).join("_");
      const entry = this.#entries.get(typed) ?? this.#unlisted(typed, at === words.length);
      signs.push({ ...entry, typed });
    }
    return signs;
  }

  /** @param {string} word @param {boolean} last it may still be being typed @returns {Entry} */
  #unlisted(word, last) {
    if (/^\d+$/.test(word)) return { sign: "number", number: Number(word) };
    const mark = PUNCTUATION.find(([pattern]) => pattern.test(word));
    if (mark) return { sign: mark[1] };
    // A short word, or one that the book uses, is more likely itself than a slip.
    if (word.length <= SHORTEST_MENDED || this.inBook(word)) return { sign: "unknown" };
    const near = [...this.#entries].flatMap(([known, entry]) => {
      const slip = known[0] === word[0] && isSlip(word, known);
      const begun = last && entry.kind && known.startsWith(word);
      return slip || begun ? [entry] : [];
    });
    const [first] = near;
    // "Defent" is as near to "defend" as to "defeat".
    const sure = near.every(({ sign, kind }) => sign === first.sign && kind === first.kind);
    if (!sure || !["piece", "capture"].includes(first?.sign)) return { sign: "unknown" };
    return near.every(({ form }) => form === first.form) ? first : { ...first, form: "one" };
  }
}

import { Words } from "../text/words.js";
import { Widgets } from "./widgets.js";

/**
 * @template Value
 * @typedef {object} SavedFormat The value is a plain object, stored as JSON with its `version` beside its fields.
 * @property {number} version
 * @property {() => Value} empty
 * @property {(value: any) => boolean} valid whether a value of this version is whole; it may throw instead
 * @property {Record<number, (old: any) => object>} [upgrades] by old version, each giving the next version's value
 */

/**
 * One thing that the browser keeps for the reader. Its words are the strings "saved".
 *
 * What it cannot read, being damaged or of an unknown version, stays where it is, and the reader's
 * new work goes under a spare key. What the browser will not keep lasts as long as the page.
 * @template {object} Value
 */
export class Saved {
  // Pages opened from any folder share one storage.
  static prefix = "rulebook:";
  /** Firefox gives each page that is opened from a folder a storage of its own. */
  static get perPage() {
    return location.protocol === "file:" && navigator.userAgent.includes("Gecko/");
  }

  /** The texts that the last reading had to leave alone. @type {string[]} */
  unreadable = [];
  /** The last change, if the browser refused it, and what was stored then. @type {{text: string, over: string | null} | null} */
  #refused = null;

  /** @param {string} key @param {SavedFormat<Value>} format */
  constructor(key, format) {
    this.key = key;
    this.format = format;
  }

  /** Whether the browser has every change made so far. */
  get kept() {
    return !this.#refused;
  }

  /** A fresh copy of the value as it is now, whichever tab wrote it. @returns {Value} */
  read() {
    return this.#find().value;
  }

  /**
   * Edits the value as it is now, so that another tab's work is never undone.
   * @param {(value: Value) => Value | void} edit changes the value in place, or returns another
   * @returns {boolean} whether the browser kept it
   */
  change(edit) {
    const { key, stored, value } = this.#find();
    const text = JSON.stringify({ ...(edit(value) ?? value), version: this.format.version });
    const over = this.#refused ? this.#refused.over : stored;
    // After a refusal this page goes on from its own copy, which lacks what another tab has stored since.
    const kept = over === stored && (text === stored || Saved.#put(key, text));
    this.#refused = kept ? null : { text, over };
    return kept;
  }

  /** Calls back when the value may have changed behind this page: in another tab, or before Back. @param {() => void} changed */
  watch(changed) {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.split("#")[0] === Saved.prefix + this.key) changed();
    });
    addEventListener("pageshow", ({ persisted }) => persisted && changed());
  }

  /**
   * Says in an element what is wrong with the keeping, and hides the element if nothing is.
   * @param {HTMLElement} element
   * @param {{shared?: boolean}} [options] shared: other pages show this value too
   */
  tell(element, { shared = false } = {}) {
    const troubles = {
      refused: !this.kept,
      "per-page": shared && Saved.perPage,
      unreadable: this.unreadable.length,
    };
    const said = Object.entries(troubles).flatMap(([name, so]) =>
      so ? Words.say(`saved.${name}`) : [],
    );
    element.hidden = !said.length;
    element.textContent = said.join(" ");
    if (!this.unreadable.length) return;
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(this.unreadable.join("\n"))}`;
    element.append(
      " ",
      Widgets.make("a", { href, download: `${this.key}.txt` }, Words.say("saved.download")),
    );
  }

  /** The first key that is free or readable, with its value. */
  #find() {
    this.unreadable = [];
    for (let key = this.key; ; key = `${this.key}#${this.unreadable.length + 1}`) {
      const stored = Saved.text(key);
      const value = stored === null ? this.format.empty() : this.#parse(stored);
      if (value)
        return { key, stored, value: (this.#refused && this.#parse(this.#refused.text)) ?? value };
      this.unreadable.push(String(stored));
    }
  }

  /** @param {string} text @returns {Value | null} */
  #parse(text) {
    const { version: newest, upgrades = {}, valid } = this.format;
    try {
      const { version, ...fields } = JSON.parse(text);
      if (!Number.isInteger(version) || version > newest) return null;
      let value = fields;
      for (let old = version; old < newest; old++) value = upgrades[old](value);
      return valid(value) ? value : null;
    } catch {
      return null;
    }
  }

  /** What is stored under a key, even if it is not JSON. @param {string} key @returns {string | null} */
  static text(key) {
    try {
      return localStorage.getItem(Saved.prefix + key);
    } catch {
      return null;
    }
  }

  /** Unchecked; scripts written for the first release call it. @param {string} key @returns {unknown} */
  static read(key) {
    try {
      return JSON.parse(Saved.text(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Unguarded; scripts written for the first release call it. @param {string} key @param {unknown} value */
  static write(key, value) {
    return Saved.#put(key, JSON.stringify(value));
  }

  /** @param {string} key @param {string} text */
  static #put(key, text) {
    try {
      localStorage.setItem(Saved.prefix + key, text);
    } catch {
      return false;
    }
    return Saved.text(key) === text;
  }
}

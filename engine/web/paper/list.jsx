import { render } from "preact";
import { fold } from "../text/fold.js";
import { Words } from "../text/words.js";
import { HandoutChoice } from "./choice.js";

/** @import { HandoutBook, HandoutExcerpt } from "./choice.js" */

/** Without its ending, a word is found in any case and number. @param {string} word */
const stemOf = (word) =>
  word.length > 4 ? word.replace(/(ами|ями|ов|ей|ом|ем|[аяыиуюеьй]|s)$/, "") : word;

/** As a whole word; «рубят» also stands for «рубящий» in any case. @param {string} word */
const waysToWrite = (word) => [` ${word} `, ` ${word}.`, ` ${word} `.replace(/([яю])т $/, "$1щ")];

/** Everything that can be ticked, by page. A page's rows are made only when it is opened. */
export class HandoutList {
  /** A search opens its first pages, up to about this many rows. */
  static FEW = 30;
  /** @type {Set<string>} */
  #ticked = new Set();
  /** What the last search found, by page. @type {{excerpts: HandoutExcerpt[], open: boolean}[]} */
  #topics = [];
  /** Said in place of an empty list. */
  #nothing = "";
  /** @type {Map<HandoutExcerpt, {text: string, picture: string}>} */
  #parsed = new Map();

  /** @param {HTMLElement} element @param {HandoutBook} book @param {(keys: string[], on: boolean) => void} tick */
  constructor(element, book, tick) {
    this.element = element;
    this.book = book;
    this.tick = tick;
    // The rows' pictures need the symbols in this document too.
    element.insertAdjacentHTML("beforebegin", book.sprite);
  }

  /** @param {string[]} ticked */
  mark(ticked) {
    this.#ticked = new Set(ticked);
    this.#draw();
  }

  /** @param {string} query @param {string} game "" for any @param {string} kind or "all" or "ticked" */
  show(query, game, kind) {
    const stems = (fold(query).match(/q?\d+(\.\d+)*[a-z]?|\p{L}+/gu) ?? []).map(stemOf);
    // A synonym must be a whole word, or «бить» would find «битва» by its stem.
    const wanted = stems.map((stem) => [
      ` ${stem}`,
      ...this.book.same
        .filter((group) => group.some((word) => stemOf(word) === stem))
        .flatMap((group) => group.flatMap(waysToWrite)),
    ]);
    /** @param {string} text */
    const has = (text) => wanted.every((ways) => ways.some((it) => text.includes(it)));
    const found = this.book.excerpts.filter(
      (it) =>
        (!game || it.game === game) &&
        (kind === "ticked"
          ? this.#ticked.has(HandoutChoice.key(it))
          : [it.kind, "all"].includes(kind)) &&
        (!stems.length || has(this.#read(it).text)),
    );
    // What has the words in its title comes first.
    const named = new Set(found.filter((it) => has(HandoutList.#words(it.title))));
    /** @type {Map<string, HandoutExcerpt[]>} */
    const topics = new Map();
    for (const it of new Set([...named, ...found])) {
      const topic = `${it.game} ${it.kind === "exercise"} ${it.topic}`;
      topics.set(topic, [...(topics.get(topic) ?? []), it]);
    }
    let room = stems.length || found.length <= HandoutList.FEW ? HandoutList.FEW : 0;
    this.#topics = [...topics.values()].map((excerpts) => {
      const open = room > 0 || kind === "ticked";
      room -= excerpts.length;
      return { excerpts, open };
    });
    this.#nothing = Words.say(
      `own-handout.nothing-${kind === "ticked" && !this.#ticked.size ? "ticked" : "found"}`,
    );
    this.#draw();
  }

  /** Each between spaces. @param {string} text */
  static #words(text) {
    return fold(` ${text} `).replace(/[^\p{L}\d.]+/gu, " ");
  }

  /** The words that find an excerpt, and its first picture. @param {HandoutExcerpt} excerpt */
  #read(excerpt) {
    const known = this.#parsed.get(excerpt);
    if (known) return known;
    const { content } = Object.assign(document.createElement("template"), {
      innerHTML: excerpt.html,
    });
    const texts = [...content.querySelectorAll(":not(svg, svg *)")]
      .flatMap((element) => [...element.childNodes])
      .map((node) => node.nodeValue);
    const parsed = {
      text: HandoutList.#words([excerpt.topic, excerpt.title, ...texts].join(" ")),
      picture: content.querySelector("svg")?.outerHTML ?? "",
    };
    this.#parsed.set(excerpt, parsed);
    return parsed;
  }

  #draw() {
    const headings = this.#topics.map(({ excerpts: [{ game, kind }] }) => {
      const { name } = this.book.games[game];
      return kind === "exercise" ? `${name} · ${Words.say("own-handout.kind.exercise")}` : name;
    });
    const topics = this.#topics.map((topic, at) => [
      headings[at] !== headings[at - 1] && <p class="maker-game">{headings[at]}</p>,
      this.#topic(topic),
    ]);
    render(
      topics.length ? topics : this.#nothing && <p class="maker-hint">{this.#nothing}</p>,
      this.element,
    );
  }

  /** @param {{excerpts: HandoutExcerpt[], open: boolean}} topic */
  #topic(topic) {
    const { excerpts, open } = topic;
    const keys = excerpts.map(HandoutChoice.key);
    const ticked = keys.filter((key) => this.#ticked.has(key)).length;
    /** @param {{currentTarget: HTMLDetailsElement}} event */
    const toggled = ({ currentTarget }) => {
      if (topic.open === currentTarget.open) return;
      topic.open = currentTarget.open;
      this.#draw();
    };
    return (
      <details open={open} onToggle={toggled}>
        <summary>
          <b>{excerpts[0].topic}</b>
          <span>{ticked ? `✓ ${ticked} / ${keys.length}` : keys.length}</span>
        </summary>
        {open && keys.length > 2 && (
          <label class="maker-row">
            {this.#box(keys)}
            <i>{Words.say("own-handout.tick-all", { n: keys.length })}</i>
          </label>
        )}
        {open && excerpts.map((it, at) => this.#row(it, keys[at]))}
      </details>
    );
  }

  /** @param {HandoutExcerpt} excerpt @param {string} key */
  #row(excerpt, key) {
    const { picture } = this.#read(excerpt);
    return (
      <label class="maker-row" data-excerpt={key} key={key}>
        {this.#box([key])}
        <span>
          <span class="maker-title">{excerpt.title}</span>
          <small>{Words.say(`own-handout.one.${excerpt.kind}`)}</small>
        </span>
        <span
          class="maker-picture"
          aria-hidden="true"
          dangerouslySetInnerHTML={{ __html: picture }}
        />
      </label>
    );
  }

  /** @param {string[]} keys */
  #box(keys) {
    return (
      <input
        type="checkbox"
        checked={keys.every((key) => this.#ticked.has(key))}
        onChange={(event) => this.tick(keys, event.currentTarget.checked)}
      />
    );
  }
}

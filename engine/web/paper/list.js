import { Words } from "../text/words.js";
import { Widgets } from "../widgets/widgets.js";
import { HandoutChoice } from "./choice.js";

/** @import { HandoutBook, HandoutExcerpt } from "./choice.js" */

/** Everything that can be ticked, by page. A page's rows are made only when it is opened. */
export class HandoutList {
  /** A search opens its first pages, up to about this many rows. */
  static FEW = 30;
  /** @type {Set<string>} */
  #ticked = new Set();
  /** Each brings a part of the list up to date with the ticks. @type {(() => void)[]} */
  #marks = [];
  /** @type {Map<HandoutExcerpt, string>} */
  #texts = new Map();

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
    for (const mark of this.#marks) mark();
  }

  /** @param {string} query @param {string} game "" for any @param {string} kind or "all" or "ticked" */
  show(query, game, kind) {
    // Without its ending, a word is found in any case and number.
    const stems = (HandoutList.#fold(query).match(/q?\d+(\.\d+)*[a-z]?|\p{L}+/gu) ?? []).map(
      (it) => (it.length > 4 ? it.replace(/(ами|ями|ов|ей|ом|ем|[аяыиуюеьй]|s)$/, "") : it),
    );
    /** @param {string} text */
    const has = (text) => stems.every((stem) => text.includes(` ${stem}`));
    const found = this.book.excerpts.filter(
      (it) =>
        (!game || it.game === game) &&
        (kind === "ticked"
          ? this.#ticked.has(HandoutChoice.key(it))
          : [it.kind, "all"].includes(kind)) &&
        (!stems.length || has(this.#text(it))),
    );
    // What has the words in its title comes first.
    const named = new Set(found.filter((it) => has(HandoutList.#words(it.title))));
    /** @type {Map<string, HandoutExcerpt[]>} */
    const topics = new Map();
    for (const it of new Set([...named, ...found])) {
      const topic = `${it.game} ${it.kind === "exercise"} ${it.topic}`;
      topics.set(topic, [...(topics.get(topic) ?? []), it]);
    }
    this.#marks = [];
    let last = "";
    let room = stems.length || found.length <= HandoutList.FEW ? HandoutList.FEW : 0;
    const nodes = [...topics.values()].flatMap((excerpts) => {
      const [first] = excerpts;
      const heading = [
        this.book.games[first.game].name,
        ...(first.kind === "exercise" ? [Words.say("own-handout.kind.exercise")] : []),
      ].join(" · ");
      const above = heading === last ? [] : [Widgets.make("p", { class: "maker-game" }, heading)];
      last = heading;
      const open = room > 0 || kind === "ticked";
      room -= excerpts.length;
      return [...above, this.#topic(excerpts, open)];
    });
    const none = Words.say(
      `own-handout.nothing-${kind === "ticked" && !this.#ticked.size ? "ticked" : "found"}`,
    );
    this.element.replaceChildren(
      ...(nodes.length ? nodes : [Widgets.make("p", { class: "maker-hint" }, none)]),
    );
  }

  /** @param {string} text */
  static #fold(text) {
    return text.normalize("NFC").toLowerCase().replaceAll("ё", "е");
  }

  /** Each after a space. @param {string} text */
  static #words(text) {
    return HandoutList.#fold(` ${text}`).replace(/[^\p{L}\d.]+/gu, " ");
  }

  /** @param {HandoutExcerpt} excerpt */
  #text(excerpt) {
    const known = this.#texts.get(excerpt);
    if (known) return known;
    const words = `${excerpt.topic} ${excerpt.title} ${excerpt.html.replace(/<svg.*?<\/svg>|<[^>]*>|&[#\w]+;/gs, " ")}`;
    const text = HandoutList.#words(words);
    this.#texts.set(excerpt, text);
    return text;
  }

  /** @param {HandoutExcerpt[]} excerpts @param {boolean} open */
  #topic(excerpts, open) {
    const { make } = Widgets;
    const keys = excerpts.map(HandoutChoice.key);
    const count = make("span");
    const topic = make("details", {}, make("summary", {}, make("b", {}, excerpts[0].topic), count));
    this.#keepMarked(() => {
      const ticked = keys.filter((key) => this.#ticked.has(key)).length;
      count.textContent = ticked ? `✓ ${ticked} / ${keys.length}` : String(keys.length);
    });
    const fill = () => {
      if (topic.children.length > 1) return;
      if (keys.length > 2)
        topic.append(
          this.#row(keys, make("i", {}, Words.say("own-handout.tick-all", { n: keys.length }))),
        );
      topic.append(...excerpts.map((it, at) => this.#excerpt(it, keys[at])));
    };
    topic.addEventListener("toggle", fill);
    topic.open = open;
    if (open) fill();
    return topic;
  }

  /** @param {HandoutExcerpt} excerpt @param {string} key */
  #excerpt({ kind, title, html }, key) {
    const { make } = Widgets;
    const row = this.#row(
      [key],
      make(
        "span",
        {},
        make("span", { class: "maker-title" }, title),
        make("small", {}, Words.say(`own-handout.one.${kind}`)),
      ),
    );
    row.dataset.excerpt = key;
    row.insertAdjacentHTML("beforeend", /<svg.*?<\/svg>/s.exec(html)?.[0] ?? "");
    row.querySelector("svg")?.setAttribute("aria-hidden", "true");
    return row;
  }

  /** @param {string[]} keys @param {HTMLElement} words */
  #row(keys, words) {
    const box = Widgets.make("input", { type: "checkbox" });
    box.addEventListener("change", () => this.tick(keys, box.checked));
    this.#keepMarked(() => (box.checked = keys.every((key) => this.#ticked.has(key))));
    return Widgets.make("label", { class: "maker-row" }, box, words);
  }

  /** @param {() => void} mark */
  #keepMarked(mark) {
    this.#marks.push(mark);
    mark();
  }
}

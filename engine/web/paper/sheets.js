import { Words } from "../text/words.js";
import { Widgets } from "../widgets/widgets.js";
import { HandoutChoice } from "./choice.js";
import { imprint } from "./imprint.js";

/** @import { HandoutBook, OwnHandout } from "./choice.js" */

/**
 * A handout's pages, the same on the screen and on paper. They stand in a shadow root, so that
 * neither the theme nor the site's print styles can move a line after it has been measured.
 */
export class HandoutSheets {
  #pile = Widgets.make("div", { class: "pile" });
  /** The part of the last page that is being filled. */
  #flow = Widgets.make("div");
  #footer = Widgets.make("footer");

  /** @param {HTMLElement} element @param {HandoutBook} book */
  constructor(element, book) {
    this.book = book;
    const root = element.attachShadow({ mode: "open" });
    root.innerHTML = book.sprite;
    root.append(Widgets.make("style", {}, book.styles), this.#pile);
    const fit = () =>
      element.clientWidth &&
      this.#pile.style.setProperty(
        "--scale",
        String(Math.min(1, element.clientWidth / ((210 * 96) / 25.4))),
      );
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(element);
    fit();
  }

  /** @param {OwnHandout} handout @returns {number} of pages */
  set(handout) {
    const { make } = Widgets;
    const { excerpts, games, club } = this.book;
    this.#pile.replaceChildren();
    if (HandoutChoice.isEmpty(handout)) return 0;
    const ticked = new Set(handout.ticked);
    const chosen = excerpts.filter((it) => ticked.has(HandoutChoice.key(it)));
    const played = [...new Set(chosen.map((it) => it.game))].map((id) => games[id]);
    const title = handout.title.trim() || Words.say("own-handout.untitled");
    const names = played.map((it) => it.name).join(" · ") || this.book.name;
    const whose = new Set([...imprint().names, club, ...played.map((it) => it.house)]);
    const house = [...whose].filter((it) => it && it !== names).join(" · ");
    const day = HandoutChoice.day(handout.date);
    const date = day?.toLocaleDateString(document.documentElement.lang, {
      day: "numeric",
      month: "long",
      year: "numeric",
      timeZone: "UTC",
    });
    this.#footer = this.#foot(`${names} · ${title}`, house);

    this.#turn();
    this.#place(HandoutSheets.#masthead([names, house].filter(Boolean).join(" · "), title, date));
    for (const line of handout.text.split("\n").filter((it) => it.trim()))
      this.#place(make("p", { class: "text" }, line));
    /** @type {HTMLElement[]} */
    const answers = [];
    let last = "";
    for (const { game, kind, topic, html, answer } of chosen) {
      const section = kind === "exercise" ? Words.say("own-handout.kind.exercise") : topic;
      const block = HandoutSheets.#parse(html);
      if (answer) answers.push(HandoutSheets.#parse(answer));
      for (const it of answer ? [block, answers[answers.length - 1]] : [])
        it.querySelector(".count")?.append(String(answers.length));
      const heading = make(
        "h2",
        {},
        make("span", {}, section),
        make("small", {}, played.length > 1 ? games[game].name : ""),
      );
      this.#place(block, last === game + section ? null : heading);
      last = game + section;
    }
    // On a page of their own, which the host keeps.
    if (answers.length) {
      this.#turn();
      this.#place(HandoutSheets.#masthead(title, Words.say("own-handout.answers")));
      for (const answer of answers) this.#place(answer);
    }
    const numbers = this.#pile.querySelectorAll(".page-number");
    numbers.forEach((it, at) => it.append(`${at + 1} / ${numbers.length}`));
    return numbers.length;
  }

  /** Only for what the build wrote; a host's own words go in as text. @param {string} html */
  static #parse(html) {
    const holder = Widgets.make("div");
    holder.innerHTML = html;
    return /** @type {HTMLElement} */ (holder.firstElementChild);
  }

  /** @param {string} over @param {string} title @param {string} [date] */
  static #masthead(over, title, date = "") {
    const { make } = Widgets;
    return make(
      "header",
      { class: "masthead" },
      make("p", { class: "eyebrow" }, over),
      make("div", {}, make("h1", {}, title), make("p", {}, date)),
      make("div", { class: "ornament" }, make("i"), make("i"), make("i")),
    );
  }

  /** @param {string} name @param {string} house */
  #foot(name, house) {
    const { make } = Widgets;
    const { site, version } = this.book;
    const { logo } = imprint();
    return make(
      "footer",
      {},
      logo && make("img", { src: logo, alt: "" }),
      make(
        "p",
        {},
        name,
        make("b", {}, house && ` · ${house}`),
        ...(site ? [make("br"), site.shown] : []),
      ),
      make("span", {}, version),
      make("b", { class: "page-number" }),
      site ? HandoutSheets.#parse(site.code) : "",
    );
  }

  #turn() {
    const { make } = Widgets;
    this.#flow = make("div", { class: "flow" });
    const sheet = make(
      "section",
      { class: "sheet" },
      make("div", { class: "room" }, this.#flow),
      this.#footer.cloneNode(true),
    );
    this.#pile.append(make("div", { class: "paper" }, sheet));
  }

  #overflows() {
    return this.#flow.offsetHeight > (this.#flow.parentElement?.offsetHeight ?? 0);
  }

  /** A block goes whole on a page, with its heading. Only one taller than a page is parted, between its children. @param {HTMLElement} block @param {HTMLElement | null} [heading] */
  #place(block, heading) {
    const blocks = heading ? [heading, block] : [block];
    this.#flow.append(...blocks);
    if (!this.#overflows()) return;
    // A masthead is not left alone on its page for the sake of a block that must be parted anyway.
    const tooTall = block.offsetHeight > (this.#flow.parentElement?.offsetHeight ?? 0);
    const before = [...this.#flow.children].slice(0, -blocks.length);
    if (before.length && !(tooTall && before.every((it) => it.matches(".masthead")))) {
      this.#turn();
      this.#flow.append(...blocks);
    }
    const rest = /** @type {HTMLElement} */ (block.cloneNode());
    while (this.#overflows() && block.children.length > 2)
      rest.prepend(block.children[block.children.length - 1]);
    if (!rest.children.length) return;
    this.#turn();
    this.#place(rest);
  }
}

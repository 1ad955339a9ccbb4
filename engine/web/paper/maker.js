import { CodedError } from "../coded-error.js";
import { Words } from "../text/words.js";
import { Files } from "../widgets/files.js";
import { LinkState } from "../widgets/link-state.js";
import { Widgets } from "../widgets/widgets.js";
import { HandoutChoice } from "./choice.js";
import { HandoutList } from "./list.jsx";
import { printOnly } from "./print-only.js";
import { printPage } from "./print.js";
import { HandoutSheets } from "./sheets.js";

/** @import { HandoutBook, OwnHandout } from "./choice.js" */

/** "Your own handout" on the Print page. */
export class HandoutMaker {
  static TEXTS = /** @type {const} */ (["title", "date", "text"]);
  /** A handout from a link, shown while the host's own stays in storage. Edits to it go to the address. @type {OwnHandout | null} */
  #visiting = null;
  /** @type {{book: HandoutBook, list: HandoutList, sheets: HandoutSheets} | null} */
  #loaded = null;
  /** @type {Promise<void> | null} */
  #loading = null;
  /** The timer of the next setting of the pages; 0 while they are up to date. */
  #due = 0;

  /** @param {HTMLElement} root @param {{excerpts: string}} data */
  constructor(root, data) {
    this.root = root;
    this.data = data;
    const { store, LONGEST } = HandoutChoice;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      open: () => this.#open(),
      see: () => this.#part("result").scrollIntoView(),
      back: () => this.#part("search").scrollIntoView(),
      print: () => {
        this.#setPages();
        printPage();
      },
      share: () => this.#share(),
      clear: () => this.#replace(HandoutChoice.empty()),
      restore: () => this.#replace(store.read().previous),
      adopt: () => this.#visiting && this.#replace(this.#visiting),
      leave: () => {
        this.#leave();
        this.#show(true);
      },
    };
    for (const [name, act] of Object.entries(actions))
      this.#part(name).addEventListener("click", act);
    for (const name of HandoutMaker.TEXTS) {
      const field = this.#field(name);
      if (name !== "date") field.maxLength = LONGEST[name];
      field.addEventListener("input", () =>
        this.#edit((it) => {
          it[name] = field.value;
        }),
      );
    }
    for (const name of ["search", "game", "kind"])
      this.#part(name).addEventListener("input", () => this.#filter());
    new IntersectionObserver(
      (seen) => root.toggleAttribute("data-at-pages", seen[seen.length - 1].isIntersecting),
      { rootMargin: "0px 0px -50% 0px" },
    ).observe(this.#part("result"));
    store.watch(() => this.#show(true));
    for (const sign of document.querySelectorAll(".house-sign"))
      new MutationObserver(() => this.#showUnheeded()).observe(sign, { attributes: true });
    addEventListener("beforeprint", () => this.#due && this.#setPages());
    addEventListener("hashchange", () => this.#follow());
    this.#follow();
    if (!HandoutChoice.isEmpty(store.read().own)) this.#open();
  }

  /** @param {string} name */
  #part(name) {
    return Widgets.part(this.root, name);
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#part(name));
  }

  get #handout() {
    return this.#visiting ?? HandoutChoice.store.read().own;
  }

  /** Opens the link in the address, if there is one. It is stored only where that replaces nothing. */
  async #follow() {
    const linked = /=|%3D|^#v$/i.test(location.hash);
    let damage = "";
    this.#visiting = null;
    try {
      const fields = linked && LinkState.read(location.hash);
      if (fields) this.#visiting = HandoutChoice.ofLink(fields);
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      damage = Words.say("link.damaged", { cause: Words.say(error.key, error.details) });
    }
    const { own } = HandoutChoice.store.read();
    if (this.#visiting && (HandoutChoice.isEmpty(own) || HandoutChoice.same(own, this.#visiting)))
      this.#replace(this.#visiting);
    if (linked || location.hash === "#own") await this.#open();
    this.#show(true);
    if (this.#loaded) this.#part("alert").textContent = damage;
    if (linked) this.root.scrollIntoView();
  }

  #open() {
    return (this.#loading ??= this.#load());
  }

  /** As a script, since a page opened from a folder can fetch nothing. */
  async #load() {
    const alert = this.#part("alert");
    alert.textContent = Words.say("own-handout.loading");
    const script = Widgets.make("script", { src: this.data.excerpts });
    const fonts = ["1em Alegreya", "bold 1em Alegreya"].map((font) => document.fonts.load(font));
    await Promise.allSettled([
      ...fonts,
      new Promise((done) => {
        script.onload = script.onerror = done;
        document.head.append(script);
      }),
    ]);
    /** @type {HandoutBook | undefined} */
    const book = Reflect.get(self, "handoutBook");
    alert.textContent = book ? "" : Words.say("own-handout.not-loaded");
    if (!book) {
      this.#loading = null;
      return;
    }
    this.#part("open").hidden = true;
    this.#part("maker").hidden = false;
    const list = new HandoutList(this.#part("list"), book, (keys, on) =>
      this.#edit((it) => {
        it.ticked = [...it.ticked.filter((key) => !keys.includes(key)), ...(on ? keys : [])];
      }),
    );
    this.#loaded = { book, list, sheets: new HandoutSheets(this.#part("pages"), book) };
    this.#show(true);
  }

  /** @param {(handout: OwnHandout) => void} change */
  #edit(change) {
    if (this.#visiting) {
      change(this.#visiting);
      LinkState.keep(HandoutChoice.hash(this.#visiting));
    } else {
      HandoutChoice.store.change(({ own }) => change(own));
    }
    this.#show(false);
  }

  /** What it replaces can be brought back. @param {OwnHandout} handout */
  #replace(handout) {
    const kept = HandoutChoice.store.change(({ own, previous }) => {
      const nothingLost = HandoutChoice.isEmpty(own) || HandoutChoice.same(own, handout);
      return { own: handout, previous: nothingLost ? previous : own };
    });
    // Where the browser keeps nothing, the link in the address is all that a reload has.
    if (kept) this.#leave();
    this.#visiting = null;
    this.#show(true);
  }

  #leave() {
    this.#visiting = null;
    LinkState.keep("#own");
  }

  #filter() {
    const [query, game, kind] = ["search", "game", "kind"].map((name) => this.#field(name).value);
    if (LinkState.pasted(query)) {
      this.#field("search").value = "";
      location.hash = LinkState.tail(query);
    }
    this.#loaded?.list.show(this.#field("search").value, game, kind);
  }

  /** @param {boolean} afresh the handout was not changed through the form */
  #show(afresh) {
    if (!this.#loaded) return;
    const { store, LONGEST, isEmpty, same } = HandoutChoice;
    const [handout, { previous }] = [this.#handout, store.read()];
    this.#loaded.list.mark(handout.ticked);
    if (afresh) {
      for (const name of HandoutMaker.TEXTS)
        if (this.#field(name).value !== handout[name]) this.#field(name).value = handout[name];
      if (!this.#part("list").firstElementChild || this.#field("kind").value === "ticked")
        this.#filter();
    }
    const known = new Set(this.#loaded.book.excerpts.map(HandoutChoice.key));
    const lacking = handout.ticked
      .filter((key) => !known.has(key))
      .map((key) => key.split(".").slice(2).join("."));
    const room = LONGEST.text - handout.text.length;
    this.#part("lacking").textContent = Words.say("own-handout.lacking", {
      n: lacking.length,
      ids: lacking.slice(0, 5).join(", ").slice(0, 200),
    });
    this.#part("room").textContent = Words.say("own-handout.room", { n: room });
    const shown = {
      visiting: this.#visiting,
      lacking: lacking.length,
      room: room < 200,
      sharing: false,
      clear: !this.#visiting,
      restore: !this.#visiting && !isEmpty(previous) && !same(previous, handout),
    };
    for (const [name, so] of Object.entries(shown)) this.#part(name).hidden = !so;
    for (const name of ["see", "print", "share", "clear"])
      this.#part(name).toggleAttribute("disabled", isEmpty(handout));
    store.tell(this.#part("trouble"));
    this.#showUnheeded();
    // Setting many pages takes a moment, which must not come between two taps or two letters.
    clearTimeout(this.#due);
    this.#due = window.setTimeout(() => this.#setPages(), afresh ? 0 : 250);
  }

  /** A game's sign says that the reader's own rules are not followed here, but it is screens above. */
  #showUnheeded() {
    const games = [...document.querySelectorAll("[data-unheeded]")].map((sign) =>
      sign.getAttribute("data-unheeded"),
    );
    const { ticked } = this.#handout;
    this.#part("unheeded").hidden = !ticked.some((key) => games.includes(key.split(".")[0]));
  }

  #setPages() {
    clearTimeout(this.#due);
    this.#due = 0;
    const handout = this.#handout;
    const pages = this.#loaded?.sheets.set(handout) ?? 0;
    this.#part("tally").textContent = Words.say(
      `own-handout.${pages ? "tally" : "nothing-ticked"}`,
      { n: handout.ticked.length, pages },
    );
    printOnly(pages ? this.#part("pages") : null);
  }

  async #share() {
    const published = this.#loaded?.book.site?.page;
    const local =
      !published &&
      (location.protocol === "file:" ||
        /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname));
    const link = (published ?? location.href.split("#")[0]) + HandoutChoice.hash(this.#handout);
    const said = [(await Files.copy(link)) ? "copied" : "copy", ...(local ? ["local"] : [])];
    this.#part("sharing").hidden = false;
    this.#part("shared").textContent = said.map((key) => Words.say(`own-handout.${key}`)).join(" ");
    this.#field("link").value = link;
    this.#field("link").select();
  }
}

Widgets.mount("handout-maker", (root, data) => new HandoutMaker(root, data));

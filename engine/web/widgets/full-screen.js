// One element fills the window, by full-screen.css: an iPhone has no Fullscreen API for elements.
// Where there is one, it is asked for the whole page, so that the terms' notes still show.

import { Words } from "../text/words.js";
import { shrinkToFit } from "./fit.js";
import { OneTap } from "./one-tap.js";
import { Widgets } from "./widgets.js";

const page = document.documentElement;
// In pixels to the rem. The site's own is 20.
const LEAST_SIZE = 17;
const largestSize = () =>
  Math.max(
    20,
    Math.min(Math.max(innerWidth, innerHeight) / 36, Math.min(innerWidth, innerHeight) / 20),
  );

export class FullScreen {
  /** Puts the page back; set while the element fills the screen. @type {(() => void) | null} */
  #restore = null;

  /** The caller finds a place for `button`. @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.button = Widgets.make("button", { type: "button", "data-act": "full-screen" });
    this.button.addEventListener("click", ({ detail }) => {
      if (this.on) this.#leave();
      else this.#enter();
      // After a tap, the space bar is for turning, and must not press this again.
      if (detail) this.button.blur();
    });
    OneTap.guard(this.button);
    this.#label();
  }

  get on() {
    return Boolean(this.#restore);
  }

  #label() {
    const name = Words.say(`figure.full-screen.${this.on ? "leave" : "enter"}`);
    this.button.title = name;
    this.button.setAttribute("aria-label", name);
  }

  #enter() {
    const { element } = this;
    const [top, ownSize] = [scrollY, page.style.fontSize];
    /** What holds it, and how far a row among those is turned. @type {Map<HTMLElement, number>} */
    const holders = new Map();
    for (let it = element.parentElement; it && it !== page; it = it.parentElement)
      holders.set(it, it.scrollLeft);
    for (const it of holders.keys()) it.classList.add("holds-full-screen");
    element.classList.add("full-screen");

    // The site's sizes are in rems. They only shrink as the words change, so the board keeps still.
    let size = largestSize();
    const setSize = (/** @type {number} */ it) => (page.style.fontSize = `${it}px`);
    const fit = () => (size = shrinkToFit(element, setSize, size, LEAST_SIZE));
    const changes = new MutationObserver(fit);
    changes.observe(element, {
      subtree: true,
      childList: true,
      attributeFilter: ["hidden", "class"],
    });
    fit();

    const listening = new AbortController();
    const { signal } = listening;
    const leave = () => this.#leave();
    const resized = () => {
      size = largestSize();
      fit();
    };
    const followed = () => {
      const target = document.querySelector(":target");
      if (!target || element.contains(target)) return;
      leave();
      target.scrollIntoView();
    };
    addEventListener("resize", resized, { signal });
    addEventListener("hashchange", followed, { signal });
    addEventListener("beforeprint", leave, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && leave(), { signal });
    // eslint-disable-next-line compat/compat -- Only a browser that has it sends this event.
    addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), { signal });
    // A browser may refuse, and the window is filled all the same.
    page.requestFullscreen?.().catch(() => {});

    this.#restore = () => {
      listening.abort();
      changes.disconnect();
      page.style.fontSize = ownSize;
      element.classList.remove("full-screen");
      for (const it of holders.keys()) it.classList.remove("holds-full-screen");
      for (const [it, left] of holders) it.scrollLeft = left;
      scrollTo(0, top);
    };
    this.#label();
  }

  #leave() {
    this.#restore?.();
    this.#restore = null;
    this.#label();
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }
}

// Starts our figures and terms on another's page. A notebook holds this script many times, so the
// bundle defines all this once, and each copy then calls `rulebookStart`.

import { Words } from "../text/words.js";
import { startFigure } from "./figure/start.js";
import "./notes.js";

/** Each figure speaks the language that it was made in. @param {HTMLElement} part */
function loadWords(part) {
  const strings = document.querySelector(`[data-notes="${part.dataset.notes}"][data-strings]`);
  Words.load(JSON.parse(strings?.getAttribute("data-strings") ?? "{}"), part.lang);
}

/** Every theme has its own switch, but in all of them a dark page has light text. */
function followTheme() {
  for (const part of document.querySelectorAll(".rulebook")) {
    const { color } = getComputedStyle(part.parentElement ?? part);
    const [red, green, blue] = (color.match(/[\d.]+/g) ?? []).map(Number);
    // Outside sRGB the first number runs from 0 to 1.
    const light = color.startsWith("rgb") ? (red + green + blue) / 765 : red;
    part.toggleAttribute("data-dark", light > 0.5);
  }
}

function start() {
  for (const still of document.querySelectorAll(".rulebook-still")) {
    const part = /** @type {HTMLElement} */ (still.firstElementChild);
    still.className = "rulebook-live";
    loadWords(part);
    part.addEventListener("click", () => loadWords(part), true);
    part.querySelectorAll("figure").forEach(startFigure);
  }
  followTheme();
}

const watcher = new MutationObserver(followTheme);
for (const root of [document.documentElement, document.body])
  watcher.observe(root, { attributes: true });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followTheme);
addEventListener("load", followTheme);
Object.assign(globalThis, { rulebookStart: start });

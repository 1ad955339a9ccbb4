// Pages are written when the site is built, so this says where the reader's own ticks differ.

import { Widgets } from "../../widgets/widgets.js";
import { tickedReadings } from "./readings.js";

/** @typedef {{book: string, rules: Record<string, string>, clauses: string[]}} CornersCloseCall `CloseCall` in games/corners/house.py. */

const sign = document.getElementById("readings-sign");
/** @type {Record<string, CornersCloseCall>} */
const closeCalls = JSON.parse(document.getElementById("readings-sign-data")?.textContent ?? "{}");
const ticks = tickedReadings();
/** @type {HTMLElement[]} */
let notes = [];

/** The rules that a close call bears on, and the figures that this reading of it changes. @param {string} point @param {string} reading */
function restingOn(point, reading) {
  const clauses = closeCalls[point].clauses.map((id) => `.clause[id="${id}"]`);
  const figures = [...document.querySelectorAll(`[data-changed-by~="${point}${reading}"]`)];
  return [
    ...document.querySelectorAll(clauses.join()),
    ...figures.map((it) => it.querySelector("figcaption") ?? it),
  ];
}

function show() {
  // A page with the ticks on it follows them.
  if (!sign || document.querySelector('[data-part="readings"]')) return;
  const differing = Object.entries(ticks.read().chosen).flatMap(([point, reading]) => {
    const rule = closeCalls[point]?.rules[reading];
    return rule && reading !== closeCalls[point].book ? [{ point, reading, rule }] : [];
  });
  for (const old of notes) old.remove();
  notes = differing.flatMap(({ point, reading, rule }) =>
    restingOn(point, reading).map((place) => {
      const note = Widgets.make("span", { class: "house-note", "data-differs": "" });
      note.append(Widgets.make("b", {}, sign.dataset.label ?? ""), ` ${rule}`);
      return place.appendChild(note);
    }),
  );
  sign
    .querySelector("ul")
    ?.replaceChildren(...differing.map(({ rule }) => Widgets.make("li", {}, rule)));
  sign.hidden = !differing.length;
  sign.dataset.unheeded = differing.length ? "corners" : "";
}

show();
ticks.watch(show);

import { Words } from "../../../text/words.js";
import { Widgets } from "../../../widgets/widgets.js";
import { corrections } from "./claims.js";
import { rulesField } from "./link.js";
import { about, changedStatements } from "./statements.js";

/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/** Each takes back one thing that was done to the page. @type {(() => void)[]} */
const undoing = [];

/** A note comes before what it corrects, so that it is read first and is in view when that is. @param {Element} place @param {Element} note */
function put(place, note) {
  const verdict = place.querySelector(":scope > figcaption [data-verdict]");
  const heading = place.querySelector(":scope > :is(h2, h3, h4, .quoted-question)");
  const number = place.querySelector(":scope > .clause-number");
  if (place.matches(".panel")) place.querySelector(".panel-words")?.prepend(note);
  else if (verdict) verdict.before(note);
  else if (heading || number) (heading ?? number)?.after(note);
  else if (place.matches("p, li, dd")) place.append(note);
  else (place.querySelector(":scope > figcaption") ?? place).prepend(note);
}

/** @param {Element} place a figure, one of its steps, a rule or a term @param {Iterable<string>} sentences */
function mark(place, sentences) {
  // A step that differs, such as the victim's turn, leaves its figure's verdict as it is.
  const attribute = place.matches(".panel") ? "data-step-differs" : "data-differs";
  const note = Widgets.make(
    "span",
    { class: "house-note", [attribute]: "" },
    Widgets.make("b", {}, Words.say("house.note.label")),
    ...[...sentences].flatMap((it) => [" ", Widgets.make("span", {}, it)]),
  );
  put(place, note);
  place.classList.add("overruled");
  undoing.push(() => {
    note.remove();
    place.classList.remove("overruled");
  });
}

/** All that is in view in one figure shares one note. @param {Element} part */
const placeOf = (part) =>
  part.matches("[data-steps] .panel")
    ? part
    : (part.closest("[data-key-rule]")?.querySelector("figure") ?? part.closest("figure") ?? part);

/** A figure's "Try it" then opens the lab under the table's rules, if its armies have the pieces. @param {GwyddbwyllRules} table */
function leadToLab(table) {
  for (const link of document.querySelectorAll('a.try-it[href*="lab.html#"]')) {
    const built = link.getAttribute("href") ?? "";
    const board = /&board=([^&]*)/.exec(built)?.[1] ?? "";
    if (table.facts.pieces.some((it) => board.split(it.letter).length - 1 > it.count)) continue;
    const field = rulesField(table);
    const own = built.replace(/(#v=\d+)(&rules=[^&]*)?/, field ? `$1&rules=${field}` : "$1");
    link.setAttribute("href", own);
    undoing.push(() => link.setAttribute("href", built));
  }
}

/** Figures and rules are written when the site is built, so those that differ at a table get a note. */
export const HouseNotes = {
  /** Whether the page has anything that a note could stand on. */
  get possible() {
    return Boolean(document.querySelector("[data-shows], [data-clause], .clause, dt[id]"));
  },

  /** @param {GwyddbwyllRules} table @param {GwyddbwyllRules} book */
  show(table, book) {
    for (const undo of undoing.splice(0)) undo();
    if (table === book) return;
    const changed = changedStatements(table, book);
    /** @type {Map<Element, Set<string>>} */
    const notes = new Map();
    /** @param {string} selector @param {(part: Element) => string[]} sentencesOn */
    const gather = (selector, sentencesOn) => {
      for (const part of document.querySelectorAll(selector)) {
        const place = placeOf(part);
        for (const it of sentencesOn(part))
          notes.set(place, (notes.get(place) ?? new Set()).add(it));
      }
    };
    gather("[data-shows]", (part) => {
      const shows = JSON.parse(part.getAttribute("data-shows") ?? "");
      const amongOthers = part.matches(".panel") && placeOf(part) !== part;
      return corrections(amongOthers ? { ...shows, amongOthers } : shows, table, book);
    });
    gather(".clause, [data-clause]", (part) =>
      about(changed, "clauses", (part.getAttribute("data-clause") ?? part.id).split(" ")),
    );
    gather(".term-note", (part) => about(changed, "terms", [part.id.replace(/^term-/, "")]));
    gather("dt[id] + dd", (part) =>
      about(changed, "terms", [part.previousElementSibling?.id ?? ""]),
    );
    for (const [place, sentences] of notes) mark(place, sentences);
    leadToLab(table);
  },
};

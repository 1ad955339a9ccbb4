import { Words } from "../../../text/words.js";
import { Widgets } from "../../../widgets/widgets.js";
import { corrections } from "./claims.js";
import { rulesField } from "./link.js";
import { about, changedStatements } from "./statements.js";

/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/** Each takes back one thing that was done to the page. @type {(() => void)[]} */
const undoing = [];

/** @param {Element} place a figure, one of its steps, a rule or a term @param {string[]} sentences */
function mark(place, sentences) {
  if (!sentences.length) return;
  // A step that differs, such as the victim's turn, leaves its figure's verdict as it is.
  const step = place.matches(".panel");
  const note = Widgets.make(
    "span",
    { class: "house-note", [step ? "data-step-differs" : "data-differs"]: "" },
    Widgets.make("b", {}, Words.say("house.note.label")),
    ` ${sentences.join(" ")}`,
  );
  // It comes before what it corrects, so that it is read first and is in view when that is.
  const verdict = place.querySelector("[data-verdict]");
  const heading = place.querySelector(":scope > :is(h2, h3, h4), figcaption > .figure-title");
  if (step) place.querySelector(".panel-words")?.prepend(note);
  else if (verdict) verdict.before(note);
  else if (heading) heading.after(note);
  else if (place.matches(".clause, .reading, figure, [data-shows]")) place.prepend(note);
  else place.append(note);
  place.classList.add("overruled");
  undoing.push(() => {
    note.remove();
    place.classList.remove("overruled");
  });
}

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
    for (const place of document.querySelectorAll(".clause, [data-clause]")) {
      const ids = (place.getAttribute("data-clause") ?? place.id).split(" ");
      mark(place, about(changed, "clauses", ids));
    }
    for (const place of document.querySelectorAll(".term-note, dt[id] + dd")) {
      const id = place.id.replace(/^term-/, "") || place.previousElementSibling?.id;
      mark(place, about(changed, "terms", [id ?? ""]));
    }
    for (const place of document.querySelectorAll("[data-shows]"))
      mark(place, corrections(JSON.parse(place.getAttribute("data-shows") ?? ""), table, book));
    leadToLab(table);
  },
};

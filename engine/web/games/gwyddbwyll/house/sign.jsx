import { Words } from "../../../text/words.js";
import { fill } from "../../../widgets/panel.jsx";
import { Widgets } from "../../../widgets/widgets.js";
import { HouseChoice } from "./choice.js";

/** @import { GwyddbwyllValues } from "../../../rules/gwyddbwyll/variant.js" */
/** @import { HouseTable } from "./choice.js" */

/**
 * @typedef {object} HouseSignData `Sign` in games/gwyddbwyll/house/view.py.
 * @property {string} club
 * @property {GwyddbwyllValues} standard
 * @property {GwyddbwyllValues} changes those that the site was built with
 * @property {Record<string, string[]>} clauses that each setting changes
 *
 * @typedef {{changes: GwyddbwyllValues, switchTo: ((changes: GwyddbwyllValues) => void) | null}} HouseFollowing
 */

const sign = document.getElementById("house-sign") ?? document.createElement("aside");
/** @type {HouseSignData} */
const data = JSON.parse(
  document.getElementById("house-sign-data")?.textContent ??
    '{"club":"","standard":{},"changes":{},"clauses":{}}',
);
/** @type {HouseTable} */
const book = { name: data.club, changes: data.changes };
const built = { hidden: sign.hidden, nodes: [...sign.childNodes] };
/** The glossary term that each reading changes; a piece's term has its own name. @type {Record<string, string>} */
const TERMS = { helpers_need_roll: "helper", draw_turns: "draw" };
/** The rules in use, on a page that can follow any. @type {HouseFollowing | null} */
let following = null;

/** The reader's rules: their own choice, or else the book's. @returns {HouseTable} */
function own() {
  const { table, on } = HouseChoice.read();
  return on && table ? table : book;
}

/** @param {GwyddbwyllValues[string]} value */
function inWords(value) {
  if (typeof value === "boolean") return Words.say(`house.differs.${value ? "yes" : "no"}`);
  if (typeof value === "number") return value;
  return Words.say("house.differs.armies", {
    lleu: value.split(/[A-Z]/).length - 1,
    coraniaid: value.split(/[a-z]/).length - 1,
  });
}

/**
 * The twin of house/differences.py.
 * @param {GwyddbwyllValues} ours @param {GwyddbwyllValues} other
 * @param {"standard" | "page" | "yours" | "table"} form whose the other value is
 */
function differences(ours, other, form) {
  return Object.entries(data.standard).flatMap(([key, usual]) => {
    const [mine, theirs] = [ours[key] ?? usual, other[key] ?? usual];
    if (mine === theirs) return [];
    const [setting, kind] = key.split(".").reverse();
    const what = Words.say(`house.differs.what.${setting}`, {
      piece: kind && Words.say(`gwyddbwyll.kind.${kind}`),
    });
    const text = Words.say(`house.differs.${form}`, {
      what,
      ours: inWords(mine),
      other: inWords(theirs),
    });
    return [{ text, clauses: data.clauses[setting], term: kind ?? TERMS[setting] }];
  });
}

/** @param {string} key @param {() => void} act */
function button(key, act) {
  return (
    <button type="button" class="button" data-part={key} onClick={act}>
      {Words.say(`house.sign.${key}`)}
    </button>
  );
}

/** @param {string} title @param {string} note @param {{text: string}[]} lines @param {import("preact").VNode[]} buttons @param {boolean} [open] */
function write(title, note, lines, buttons, open = false) {
  const list = (
    <ul>
      {lines.map(({ text }) => (
        <li>{text}</li>
      ))}
    </ul>
  );
  const change = <a href={sign.dataset.page ?? ""}>{Words.say("house.sign.change")}</a>;
  const details = (
    <details open={open}>
      <summary>
        <b>{title}</b> {note}
      </summary>
      {list}
      {change}
    </details>
  );
  fill(
    sign,
    <>
      {details}
      {buttons}
    </>,
  );
  sign.hidden = false;
}

/** Rules and notes are written when the site is built, so a line is added under those that differ. @param {GwyddbwyllValues} changes */
function annotate(changes) {
  for (const old of document.querySelectorAll(".house-note")) old.remove();
  for (const { text, clauses, term } of differences(changes, book.changes, "table")) {
    const places = [...clauses.map((id) => `.clause[id="${id}"]`), `.term-note[id="term-${term}"]`];
    for (const place of document.querySelectorAll(places.join()))
      place.append(Widgets.make("span", { class: "house-note" }, text));
  }
}

function show() {
  const mine = own();
  const shown = following?.changes ?? book.changes;
  const title = mine.name || Words.say("house.sign.title");
  const switchTo = following?.switchTo;
  const back = button(Object.keys(book.changes).length ? "back-to-book" : "back", () => {
    HouseChoice.change((kept) => ({ ...kept, on: false }));
    show();
    switchTo?.(book.changes);
  });
  annotate(following ? shown : mine.changes);
  // Search's answers are written when the site is built, so they warn a reader with other rules.
  document.documentElement.toggleAttribute(
    "data-own-rules",
    differences(mine.changes, book.changes, "page").length > 0,
  );
  if (!following && differences(mine.changes, shown, "page").length) {
    const lines = differences(mine.changes, shown, "page");
    // A lesson needs the whole screen for its board.
    write(
      title,
      Words.say("house.sign.differ"),
      lines,
      [back],
      lines.length <= 4 && !document.querySelector(".lesson-title"),
    );
  } else if (differences(mine.changes, shown, "yours").length) {
    const other = Words.say(`house.sign.${Object.keys(shown).length ? "other" : "standard"}`);
    const use = switchTo ? [button("use-mine", () => switchTo(mine.changes))] : [];
    write(other, Words.say("house.sign.not-yours"), differences(shown, mine.changes, "yours"), use);
  } else if (differences(shown, book.changes, "page").length) {
    const lines = differences(shown, {}, "standard");
    write(
      lines.length ? title : Words.say("house.sign.standard"),
      lines.length ? Words.say("house.sign.book", { n: lines.length }) : "",
      lines,
      [back],
    );
  } else {
    fill(sign);
    sign.append(...built.nodes);
    sign.hidden = built.hidden;
  }
}

/** Says, on any page of the game, which rules it shows and how the reader's own differ. */
export const HouseSign = {
  book,
  own,
  differences,
  show,

  /** @param {HouseFollowing} now `switchTo` is null where the rules cannot change, as in the middle of a game */
  follow(now) {
    following = now;
    show();
  },
};

import { CodedError } from "../../../coded-error.js";
import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { Words } from "../../../text/words.js";
import { fill } from "../../../widgets/panel.jsx";
import { HouseChoice } from "./choice.js";
import { HouseNotes } from "./notes.js";
import { setUpPicture } from "./set-up-picture.jsx";

/** @import { GwyddbwyllFacts } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllValues } from "../../../rules/gwyddbwyll/variant.js" */
/** @import { HouseTable } from "./choice.js" */

/**
 * @typedef {object} HouseSignData `HouseSign` in games/gwyddbwyll/house/view.py.
 * @property {string} club
 * @property {boolean} official the book's rules are the rules, and are compared with no others
 * @property {GwyddbwyllFacts} facts the rules that the site was built with
 *
 * @typedef {object} HouseFollowing A tool's rules.
 * @property {GwyddbwyllValues} changes
 * @property {((changes: GwyddbwyllValues) => void) | null} switchTo null where the tool has nothing to change
 * @property {boolean} [fixed] a game is on, so `switchTo` starts another and waits to be asked
 * @property {Element} [below] where the sign goes while these are the reader's own, to leave the tool the screen
 */

const sign = document.getElementById("house-sign") ?? document.createElement("aside");
const dataScript = document.getElementById("house-sign-data");
/** Null on a page of another game. @type {HouseSignData | null} */
const data = JSON.parse(dataScript?.textContent ?? "null");
/** @type {HouseTable} */
const book = { name: data?.club ?? "", changes: data?.facts.changes ?? {} };
/** What a table's rules are said to differ from. */
const usual = data?.official ? book.changes : {};
const built = { hidden: sign.hidden, nodes: [...sign.childNodes] };
/** @type {GwyddbwyllRules | undefined} */
let bookRules;
/** The rules in use, on a page that can follow any. @type {HouseFollowing | null} */
let following = null;

/** The reader's rules: their own choice, or else the book's. @returns {HouseTable} */
function own() {
  const { table, on } = HouseChoice.read();
  return on && table ? table : book;
}

/** A table's rules and the book's; stored rules that cannot be played count as the book's. @param {HouseSignData} page @param {GwyddbwyllValues} changes @returns {[GwyddbwyllRules, GwyddbwyllRules]} */
function withBook(page, changes) {
  bookRules ??= new GwyddbwyllRules(page.facts);
  try {
    return [GwyddbwyllVariant.of(bookRules, changes), bookRules];
  } catch (error) {
    if (error instanceof CodedError) return [bookRules, bookRules];
    throw error;
  }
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
 * @param {"standard" | "page" | "yours"} form whose the other value is
 */
function differences(ours, other, form) {
  return Object.entries(data?.facts.standard ?? {}).flatMap(([key, standard]) => {
    const [mine, theirs] = [ours[key] ?? standard, other[key] ?? standard];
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
    // Two set-ups with armies of one size differ only in their pictures.
    const alike = inWords(mine) === inWords(theirs);
    return [{ text: alike ? what : text, setUp: typeof mine === "string" ? mine : "" }];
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

/** @param {string} title @param {string} note @param {{text: string, setUp: string}[]} lines @param {import("preact").VNode[]} buttons @param {boolean} [open] */
function write(title, note, lines, buttons, open = false) {
  const list = (
    <ul>
      {lines.map(({ text, setUp }) => (
        <li>
          {text}
          {setUp && data && setUpPicture(setUp, data.facts)}
        </li>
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

function show() {
  const mine = own();
  const shown = following?.changes ?? book.changes;
  const title = mine.name || Words.say("house.sign.title");
  const switchTo = following?.switchTo;
  const back = button(Object.keys(book.changes).length ? "back-to-book" : "back", () => {
    HouseChoice.change((kept) => ({ ...kept, on: false }));
    show();
    if (!following?.fixed) switchTo?.(book.changes);
  });
  if (data) HouseNotes.show(...withBook(data, following ? shown : mine.changes));
  const others = differences(mine.changes, shown, "yours").length > 0;
  sign.dataset.unheeded = others ? "gwyddbwyll" : "";
  if (following?.below && !others) following.below.append(sign);
  else dataScript?.before(sign);
  if (!following && others) {
    const lines = differences(mine.changes, shown, "page");
    // A lesson needs the whole screen for its board.
    const lesson = Boolean(document.querySelector(".lesson-title"));
    const marked = HouseNotes.possible && !lesson;
    const note = Words.say(marked ? "house.sign.marked" : "house.sign.differ");
    write(title, note, lines, [back], lines.length <= 4 && !marked && !lesson);
  } else if (others) {
    const other = Words.say(`house.sign.${Object.keys(shown).length ? "other" : "standard"}`);
    const [note, action] = following?.fixed ? ["game", "restart"] : ["not-yours", "use-mine"];
    const use = switchTo ? [button(action, () => switchTo(mine.changes))] : [];
    write(other, Words.say(`house.sign.${note}`), differences(shown, mine.changes, "yours"), use);
  } else if (differences(shown, book.changes, "page").length) {
    const lines = differences(shown, usual, "standard");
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
  usual,
  standard: data?.facts.standard ?? {},
  own,
  differences,
  show,

  /** @param {HouseFollowing} now */
  follow(now) {
    following = now;
    show();
  },
};

import { CodedError } from "../../../coded-error.js";
import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { Words } from "../../../text/words.js";
import { LinkState } from "../../../widgets/link-state.js";
import { rulesOfLink } from "./link.js";
import { HouseSign } from "./sign.jsx";

/** @import { GwyddbwyllBoardData } from "../board.js" */

const XLINK = "http://www.w3.org/1999/xlink";

/** What `act` gives, or null if it is refused. @template T @param {() => T} act */
function unlessRefused(act) {
  try {
    return act();
  } catch (error) {
    if (error instanceof CodedError) return null;
    throw error;
  }
}

/** The reader's rules. @param {GwyddbwyllRules} book */
const own = (book) =>
  unlessRefused(() => GwyddbwyllVariant.of(book, HouseSign.own().changes)) ?? book;

/** Makes the page's strings, and the strength on each piece, those of these rules. @param {GwyddbwyllRules} rules @param {Record<string, string>} symbols */
function applyToPage(rules, symbols) {
  Words.quote(GwyddbwyllVariant.quoted(rules));
  for (const element of document.querySelectorAll("[data-say]"))
    element.textContent = Words.say(element.getAttribute("data-say") ?? "");
  for (const { letter, strength } of rules.facts.pieces) {
    for (const use of document.getElementById(symbols[letter])?.querySelectorAll("use") ?? []) {
      const old = use.href.baseVal.slice(1);
      // Chromium does not redraw the pieces when `baseVal` is set.
      if (/numeral\d$/.test(old))
        use.setAttributeNS(XLINK, "xlink:href", `#${old.replace(/\d$/, String(strength))}`);
    }
  }
}

/**
 * Lets a tool follow house rules: those of the link that opened it, or else the reader's own. A link
 * that names none means the standard rules. The page is loaded again when they change, since its whole
 * state is in its address.
 */
export const HouseFollow = {
  own,
  applyToPage,

  /**
   * A widget's data with the rules that it should follow.
   * @param {GwyddbwyllBoardData} data
   * @param {(rules: GwyddbwyllRules) => string} hashUnder the tool's present state under other rules, or "" if it has none there
   * @param {Element} [below] as in `HouseFollowing`
   * @returns {GwyddbwyllBoardData}
   */
  begin(data, hashUnder, below) {
    const book = new GwyddbwyllRules(data.facts);
    const fields = unlessRefused(() => LinkState.read(location.hash));
    const rules = (fields && unlessRefused(() => rulesOfLink(book, fields))) ?? own(book);
    applyToPage(rules, data.symbols);
    HouseSign.follow({
      changes: rules.facts.changes,
      below,
      switchTo(changes) {
        const other = unlessRefused(() => GwyddbwyllVariant.of(book, changes)) ?? book;
        LinkState.keep(
          unlessRefused(() => hashUnder(other)) || location.pathname + location.search,
        );
        location.reload();
      },
    });
    return { ...data, facts: rules.facts };
  },

  /** Whether a link is for these rules; if not, the page is loaded again. @param {GwyddbwyllRules} rules @param {URLSearchParams} fields */
  admits(rules, fields) {
    const same =
      GwyddbwyllVariant.write(rulesOfLink(rules, fields)) === GwyddbwyllVariant.write(rules);
    if (!same) location.reload();
    return same;
  },
};

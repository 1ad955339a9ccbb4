import { CodedError } from "../coded-error.js";
import { corrections } from "../games/gwyddbwyll/house/claims.js";
import { changedStatements } from "../games/gwyddbwyll/house/statements.js";
import { GwyddbwyllRules } from "../rules/gwyddbwyll/rules.js";
import { GwyddbwyllVariant } from "../rules/gwyddbwyll/variant.js";

/** @import { HouseClaim } from "../games/gwyddbwyll/house/claims.js" */
/** @import { GwyddbwyllFacts } from "../rules/gwyddbwyll/notation.js" */

/** @typedef {{clauses?: string[], term?: string, shows?: (HouseClaim | HouseClaim[])[]}} SectionStates What house rules may overrule in a section. */

/** The rules at the reader's table, beside the book's. */
export class Table {
  /** @param {GwyddbwyllFacts} facts the book's @param {unknown} chosen */
  constructor(facts, chosen) {
    this.book = this.rules = new GwyddbwyllRules(facts);
    try {
      if (chosen) this.rules = GwyddbwyllVariant.of(this.book, chosen);
    } catch (error) {
      // As on every page, stored rules that are refused leave the book's in force.
      if (!(error instanceof CodedError)) throw error;
    }
    this.differs = this.rules !== this.book;
    this.changed = this.differs ? changedStatements(this.rules, this.book) : [];
  }

  /** What holds here in place of what a section says; empty if it is right here too. @param {SectionStates} states */
  note({ clauses = [], term = "", shows = [] }) {
    if (!this.differs) return "";
    const stated = this.changed.filter(
      (it) => it.terms.includes(term) || it.clauses.some((id) => clauses.includes(id)),
    );
    const shown = corrections(shows.flat(), this.rules, this.book);
    return [...new Set([...stated.map(({ text }) => text), ...shown])].join(" ");
  }
}

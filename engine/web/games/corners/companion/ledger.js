import { Saved } from "../../../widgets/saved.js";
import { CornersTables } from "./table.js";
import { upgraded } from "./upgrades.js";

/** @import { CornersRules } from "../../../rules/corners/rules.js" */
/** @import { CornersTable } from "./table.js" */

/** @typedef {{table: CornersTable, past: CornersTable[]}} CornersHistory */

/** The table and its earlier states, for Undo, kept across reloads and between tabs. */
export class CornersLedger {
  static KEY = "corners-companion";
  static VERSION = 3;
  static DEPTH = 200;

  /** @type {unknown} */
  #gesture = null;
  /** Whether the table is the last sound step of a damaged game. */
  recovered = false;

  /** @param {CornersRules} rules @param {() => void} changed */
  constructor(rules, changed) {
    this.rules = rules;
    this.tables = new CornersTables(rules);
    this.changed = changed;
    /** @type {Saved<CornersHistory>} */
    this.store = new Saved(CornersLedger.KEY, {
      version: CornersLedger.VERSION,
      empty: () => this.#salvaged() ?? { table: this.tables.newGame(), past: [] },
      valid: ({ table, past }) => [...past, table].every((it) => this.tables.isSound(it)),
      upgrades: { 1: (old) => ({ ...old, from: 1 }), 2: (old) => this.#upgraded(old) },
    });
    this.history = this.store.read();
    this.store.watch(() => {
      this.#gesture = null;
      this.history = this.store.read();
      changed();
    });
  }

  get table() {
    return this.history.table;
  }

  get canUndo() {
    return this.history.past.length > 0;
  }

  /**
   * Edits with the same gesture, such as the digits of one number, are undone together.
   * @param {(table: CornersTable) => void} edit
   * @param {unknown} [gesture]
   */
  change(edit, gesture = null) {
    this.#keep((history) => {
      const before = structuredClone(history.table);
      edit(history.table);
      if (JSON.stringify(before) === JSON.stringify(history.table)) return;
      if (!gesture || gesture !== this.#gesture)
        history.past = [...history.past, before].slice(-CornersLedger.DEPTH);
      this.#gesture = gesture;
    });
  }

  /** Looking at another tab or race is not a step to undo. @param {{tab?: string, race?: string}} view */
  look(view) {
    this.#keep(({ table }) => Object.assign(table, view));
  }

  /** Goes back to the tab on which the change was made, so that it is seen to be undone. */
  undo() {
    this.#gesture = null;
    this.#keep((history) => (history.table = history.past.pop() ?? history.table));
  }

  /** Takes back what a gesture has entered so far. @param {unknown} gesture */
  withdraw(gesture) {
    if (gesture === this.#gesture) this.undo();
    else this.changed();
  }

  /** @param {(history: CornersHistory) => void} edit */
  #keep(edit) {
    this.store.change((history) => {
      // A tap on a screen that another tab has just outdated was meant for other numbers.
      if (JSON.stringify(history.table) === JSON.stringify(this.table)) edit(history);
      this.history = history;
    });
    this.changed();
  }

  /** From either old version in one pass; nothing, unless every step is whole. @param {any} history */
  #upgraded({ table, past, from = 2 }) {
    const steps = this.#ifValid([...past, table], from);
    return steps.length > past.length ? { table: steps.pop(), past: steps } : {};
  }

  /** What can be read of a damaged game, which itself stays where it is. @returns {CornersHistory | null} */
  #salvaged() {
    const { version, past, table } = Object(Saved.read(CornersLedger.KEY));
    const known = Number.isInteger(version) && version >= 1 && version <= CornersLedger.VERSION;
    const steps = known ? this.#ifValid([past, table].flat(), version) : [];
    const last = steps.pop();
    this.recovered = Boolean(last);
    return last ? { table: last, past: steps } : null;
  }

  /** @param {any[]} tables @param {number} version */
  #ifValid(tables, version) {
    /** @type {CornersTable[]} */
    const steps = [];
    for (const stored of tables) {
      try {
        const table =
          version < CornersLedger.VERSION
            ? upgraded(this.tables, stored, version, steps.at(-1))
            : stored;
        if (this.tables.isSound(table)) steps.push(table);
      } catch {
        // Not a table at all.
      }
    }
    return steps;
  }
}

import { Words } from "../../../text/words.js";

/** @import { CornersLedger } from "./ledger.js" */
/** @import { CornersTable } from "./table.js" */

/**
 * @typedef {object} CornersCount
 * @property {(table: CornersTable) => number} get
 * @property {(table: CornersTable, number: number) => void} set
 * @property {(table: CornersTable) => number} [room] How many more the common supply allows.
 * @property {(table: CornersTable) => number} [kept] How many more the scenario lets a race keep.
 * @property {(step: number) => boolean} [holds] Whether it has stopped a step of − or + to ask first.
 */

/** A number with − and + beside it, which can also be typed. A bad one changes nothing. */
export class CornersCounter {
  #gesture = {};
  #typing = false;
  /** The most that may be typed, fixed before the first digit changes the table. */
  #most = 0;
  /** The key of the words that say why. */
  #reason = "";

  /**
   * @param {HTMLElement} element Its data-limit names the range.
   * @param {CornersLedger} ledger
   * @param {CornersCount} count
   */
  constructor(
    element,
    ledger,
    { get, set, room = () => Infinity, kept = () => Infinity, holds = () => false },
  ) {
    this.ledger = ledger;
    this.get = get;
    this.set = set;
    this.room = room;
    this.kept = kept;
    this.holds = holds;
    this.limit = element.dataset.limit ?? "";
    this.input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
    this.error = /** @type {HTMLElement} */ (document.getElementById(`${this.input.id}-error`));
    this.buttons = [...element.querySelectorAll("button")];
    for (const button of this.buttons) {
      button.addEventListener("click", () => this.#step(Number(button.value)));
    }
    this.input.addEventListener("focus", () => {
      this.#gesture = {};
      this.show();
      this.input.select();
    });
    this.input.addEventListener("input", () => this.#typed());
    this.input.addEventListener("keydown", (event) => {
      const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      this.#step(step);
    });
  }

  get faulty() {
    return !this.error.hidden;
  }

  /** Drops a bad entry, so that the last good number shows again. */
  reset() {
    this.error.hidden = true;
    this.input.removeAttribute("aria-invalid");
  }

  show() {
    const number = this.get(this.ledger.table);
    if (!this.faulty && !this.#typing) {
      this.input.value = String(number);
      const [room, kept] = [this.room(this.ledger.table), this.kept(this.ledger.table)];
      this.#most = number + Math.max(0, Math.min(room, kept));
      this.#reason = `corners_companion.${kept <= room ? "kept" : "shared"}`;
    }
    for (const button of this.buttons) {
      const allowed = this.#allows(Number(button.value));
      // Not `disabled`, which would drop the keyboard's focus at the end of the range.
      button.setAttribute("aria-disabled", String(!allowed));
    }
  }

  /** @param {number} step */
  #allows(step) {
    const { rules, table } = this.ledger;
    const room = Math.min(this.room(table), this.kept(table));
    return rules.allows(this.limit, this.get(table) + step) && (step < 0 || room > 0);
  }

  /** @param {number} step */
  #step(step) {
    this.reset();
    if (!this.#allows(step)) this.ledger.changed();
    else if (!this.holds(step))
      this.ledger.change((table) => this.set(table, this.get(table) + step));
  }

  #typed() {
    const number = this.ledger.rules.read(this.limit, this.input.value);
    this.#typing = true;
    if (number === null || number > this.#most) {
      const [least, most] = this.ledger.rules.facts.limits[this.limit];
      const limit = this.ledger.rules.facts.scenario.stock_limit;
      const key = number === null ? "corners_rules.limit" : this.#reason;
      this.error.textContent = Words.say(`${key}.${this.limit}`, {
        least,
        most,
        limit,
        n: this.#most,
      });
      this.error.hidden = false;
      this.input.setAttribute("aria-invalid", "true");
      this.ledger.withdraw(this.#gesture);
    } else {
      this.reset();
      this.ledger.change((table) => this.set(table, number), this.#gesture);
    }
    this.#typing = false;
  }
}

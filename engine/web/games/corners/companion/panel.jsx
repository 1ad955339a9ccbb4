import { Words } from "../../../text/words.js";
import { Widgets } from "../../../widgets/widgets.js";
import { CornersCounter } from "./counter.js";

/** @import { CornersReadings } from "../readings.js" */
/** @import { CornersCount } from "./counter.js" */
/** @import { CornersLedger } from "./ledger.js" */
/** @import { CornersChange, CornersTable } from "./table.js" */

/** @typedef {Record<string, {label: string, address: string, other?: string}>} CornersLinks By rule or Q number. */

/** What the companion's three tabs share. Each one adds its answer to `show`. */
export class CornersPanel {
  /** @type {CornersCounter[]} */
  counters = [];

  /** @param {HTMLElement} element @param {CornersLedger} ledger @param {CornersLinks} links @param {CornersReadings} readings */
  constructor(element, ledger, links, readings) {
    this.element = element;
    this.ledger = ledger;
    this.rules = ledger.rules;
    this.tables = ledger.tables;
    this.links = links;
    this.readings = readings;
  }

  /** @param {string} name */
  part(name) {
    return Widgets.part(this.element, name);
  }

  /** @param {string} name @param {CornersCount} count */
  count(name, count) {
    this.counters.push(new CornersCounter(this.part(name), this.ledger, count));
  }

  /** Whether the table has ticked a reading other than ours. @param {string} point */
  overruled(point) {
    return (this.readings.chosen[point] ?? "ours") !== "ours";
  }

  /**
   * A sentence, followed by links to what it rests on and by an unticked close call's other reading.
   * @param {string} text @param {...string} numbers
   */
  line(text, ...numbers) {
    const links = numbers.map((number) => {
      const { label, address } = this.links[number];
      const yours = this.overruled(number);
      return (
        <a
          class="badge"
          href={yours && this.readings.ticks.length ? "#readings" : Widgets.href(address)}
          data-basis={number.startsWith("Q") ? "default" : "rule"}
        >
          {yours ? Words.say("corners_companion.readings.yours") : label}
        </a>
      );
    });
    const others = numbers.flatMap((number) =>
      this.readings.chosen[number] ? [] : (this.links[number].other ?? []),
    );
    return (
      <p>
        {text}
        {links.map((link) => [" ", link])}
        {others.map((it) => (
          <span class="rival">{` ${it}`}</span>
        ))}
      </p>
    );
  }

  /** A button in the answer. @param {string} label @param {(table: CornersTable) => void} edit */
  button(label, edit) {
    const act = () => {
      this.ledger.change(edit);
      // The button is gone, and would take the focus with it.
      this.part("answer").focus({ preventScroll: true });
    };
    return (
      <button type="button" class="button" onClick={act}>
        {label}
      </button>
    );
  }

  /**
   * A button that takes back what a food count or a battle did to a race, or the reason why none can.
   * @param {string} key @param {string} race @param {CornersChange} change @param {(table: CornersTable) => void} forget
   */
  takeBack(key, race, change, forget) {
    const obstacle = this.tables.obstacle(this.ledger.table, race, change);
    if (obstacle) return <p class="aside">{Words.say(`corners_companion.final.${obstacle}`)}</p>;
    return this.button(Words.say(`corners_companion.${key}`), (table) => {
      this.tables.apply(table, race, change, -1);
      forget(table);
    });
  }

  get faulty() {
    return this.counters.some((counter) => counter.faulty);
  }

  reset() {
    for (const counter of this.counters) counter.reset();
  }

  show() {
    for (const counter of this.counters) counter.show();
    // An answer for the old number would pass for an answer to the bad one.
    this.part("answer").hidden = this.faulty;
  }

  /** Such as "1 peasant and 2 warriors". @param {number[]} counts */
  static units(counts) {
    const amounts = ["peasants", "warriors"].flatMap((unit, index) =>
      counts[index]
        ? [Words.say(`corners_rules.amount.${unit}`, { n: counts[index] }).replace(" ", "\u00a0")]
        : [],
    );
    return Words.listing(amounts);
  }

  /** With a true minus sign. @param {number} number @param {string} [plus] */
  static signed(number, plus = "+") {
    return number < 0 ? `−${-number}` : `${number ? plus : ""}${number}`;
  }
}

import { Words } from "../../../text/words.js";
import { fill } from "../../../widgets/panel.jsx";
import { Widgets } from "../../../widgets/widgets.js";
import { CornersPanel } from "./panel.jsx";

/** @import { CornersHousehold, CornersRules } from "../../../rules/corners/rules.js" */
/** @import { CornersReadings } from "../readings.js" */
/** @import { CornersLedger } from "./ledger.js" */
/** @import { CornersLinks } from "./panel.jsx" */
/** @import { CornersChange, CornersTable } from "./table.js" */

/** Each race's food, and its ways to disband: under the table's reading of Q20, or under both. */
export class CornersFoodPanel extends CornersPanel {
  /** @param {HTMLElement} element @param {CornersLedger} ledger @param {CornersLinks} links @param {CornersReadings} readings */
  constructor(element, ledger, links, readings) {
    super(element, ledger, links, readings);
    for (const name of /** @type {(keyof CornersHousehold)[]} */ (
      Object.keys(this.rules.facts.start)
    )) {
      this.count(name, {
        get: (table) => table.races[table.race][name],
        set: (table, number) => (table.races[table.race][name] = number),
        room: (table) => this.tables.room(table, table.race, name),
        kept: (table) => (name === "bread" ? this.tables.stockRoom(table, table.race) : Infinity),
      });
    }
    this.races = [...this.part("races").querySelectorAll("button")];
    for (const button of this.races) {
      button.addEventListener("click", () => {
        this.reset();
        ledger.look({ race: button.value });
      });
    }
    this.droughts = this.#ticks("drought", (table, { checked, value }) => {
      if (checked) table.idle[table.race] = Number(value);
      else delete table.idle[table.race];
    });
    this.technologies = this.#ticks("technology", (table, { checked, value }) => {
      if (checked) table.technologies[value] = table.race;
      else delete table.technologies[value];
    });
    this.limits = this.#ticks("limited", (table, { checked }) => (table.limited = checked));
  }

  /** @param {string} name @param {(table: CornersTable, tick: HTMLInputElement) => void} edit */
  #ticks(name, edit) {
    const ticks = [...this.element.querySelectorAll("input")].filter((it) => it.name === name);
    for (const tick of ticks)
      tick.addEventListener("change", () => this.ledger.change((table) => edit(table, tick)));
    return ticks;
  }

  show() {
    super.show();
    const { table } = this.ledger;
    const hungry = this.tables.hungry(table);
    for (const button of this.races) {
      const { balance } = this.tables.food(table, button.value);
      button.setAttribute("aria-pressed", String(button.value === table.race));
      button.classList.toggle("short", hungry.includes(button.value));
      Widgets.part(button, "balance").textContent =
        CornersPanel.signed(balance) + (button.value in table.fed ? " ✓" : "");
    }
    this.#showCards();
    const food = this.tables.food(table, table.race);
    const idle = table.races[table.race].mills - food.mills;
    const {
      mill_food: each,
      peasant_eats: peasant,
      warrior_eats: warrior,
    } = this.rules.facts.numbers;
    const forecast = this.tables.isForecast(table);
    const short = forecast ? "" : "bad";
    this.part("answer").dataset.mood = hungry.includes(table.race) ? short : "good";
    fill(
      this.part("sums"),
      <>
        {idle > 0 && `${Words.say("corners_companion.idle", { n: idle })} `}
        {`${this.#say("produced", { ...food, each, n: food.produced })} `}
        {`${this.#say("eaten", { ...food, peasant, warrior, n: food.eaten })} `}
        <span class="balance">
          {this.#say("balance", { ...food, n: CornersPanel.signed(food.balance) })}
        </span>
      </>,
    );
    const deficit = () => (forecast ? this.#forecast(food) : this.#deficit(food));
    const open = () => [food.balance < 0 ? deficit() : this.#surplus(), this.#recruits()];
    fill(this.part("outcome"), table.race in table.fed ? this.#settled() : open());
    const room = this.tables.supply(table, "bread");
    const supply = { n: Math.abs(room), box: this.rules.facts.limits.bread[1] };
    fill(
      this.part("supply"),
      this.line(Words.say(`corners_companion.supply.${room < 0 ? "over" : "left"}`, supply), "Q39"),
    );
  }

  /** Disasters and technologies come with the main stage. A settled count stands for them as they were. */
  #showCards() {
    const { round, race, fed, idle, technologies, limited } = this.ledger.table;
    for (const tick of this.droughts) tick.checked = idle[race] === Number(tick.value);
    for (const tick of this.technologies) tick.checked = technologies[tick.value] === race;
    for (const tick of this.limits) tick.checked = limited;
    for (const tick of this.droughts) tick.disabled = race in fed;
    const ticked = [...this.droughts, ...this.technologies].some((it) => it.checked);
    this.part("cards").hidden = this.rules.round(round).stage !== "main" && !ticked;
  }

  /** @param {ReturnType<CornersRules["food"]>} food */
  #forecast({ balance }) {
    return [
      this.line(Words.say("corners_companion.forecast.short", { n: -balance }), "7.6"),
      this.button(Words.say("corners_companion.forecast.count"), (table) => (table.phase = "food")),
    ];
  }

  /** Who is left out of a count that was opened again, with a way to correct that. */
  #recruits() {
    const recruits = this.tables.recruits(this.ledger.table, this.ledger.table.race);
    if (!recruits.some(Boolean)) return [];
    const units = CornersPanel.units(recruits);
    return [
      this.line(Words.say("corners_companion.recruits.left_out", { units }), "Q23"),
      this.button(
        Words.say("corners_companion.recruits.count"),
        (table) => delete table.mouths[table.race],
      ),
    ];
  }

  /** Recruits may now be entered without the food being counted a second time. */
  #settled() {
    const { round, race, fed } = this.ledger.table;
    const done = this.line(Words.say("corners_companion.fed", { n: round }), "Q23");
    const change = fed[race];
    return change
      ? [done, this.takeBack("recount", race, change, (table) => this.tables.reopen(table, race))]
      : [done];
  }

  #surplus() {
    const { table } = this.ledger;
    const { spare, bonus, fits, ahead, stored } = this.tables.baking(table, table.race);
    const limit = this.rules.facts.scenario.stock_limit;
    /** @param {string} key */
    const said = (key) =>
      Words.say(`corners_companion.${key}`, { n: stored, spare, bonus, ahead, limit });
    const verdict =
      stored < fits
        ? this.line(said(ahead ? "supply.ahead" : "supply.short"), "Q41")
        : stored < spare + bonus
          ? this.line(said("full"), "Q41")
          : this.line(this.#say(spare ? "surplus" : "even", { n: stored }), spare ? "5c" : "6b");
    return [
      bonus > 0 && this.line(said("bonus")),
      verdict,
      this.#option(
        Words.say(`corners_companion.${stored ? "store" : "done"}`, { n: stored }),
        [0, 0],
        stored,
      ),
    ];
  }

  /** @param {ReturnType<CornersRules["food"]>} food */
  #deficit(food) {
    const { bread_spent: spent, disband } = food.if_bread_counts;
    const n = -food.balance;
    const paying = () =>
      disband.length
        ? this.#ways(disband, -spent)
        : this.#option(Words.say("corners_companion.pay", { n: spent }), [0, 0], -spent);
    if (spent && this.overruled("Q20")) {
      return [
        this.line(
          Words.say(`corners_companion.covered.${disband.length ? "part" : "all"}`, { n, spent }),
          "Q20",
        ),
        paying(),
      ];
    }
    const cuts = [this.line(this.#say("deficit", { n }), "Q21"), this.#ways(food.disband, 0)];
    const useless = this.line(this.#say("no_bread"), "Q20");
    if (this.readings.chosen.Q20) return spent ? [...cuts, useless] : cuts;
    const other = spent
      ? [this.line(this.#say(disband.length ? "bread_part" : "bread_all", { n: spent })), paying()]
      : [this.line(Words.say("corners_companion.no_bread"))];
    return [
      ...cuts,
      <div class="other-reading">
        {useless}
        {other}
      </div>,
    ];
  }

  /** @param {number[][]} cuts @param {number} bread */
  #ways(cuts, bread) {
    const options = cuts.map((cut) => this.#option(CornersPanel.units(cut), cut, bread));
    return <div class="ways">{options}</div>;
  }

  /** A button that settles the race's food. @param {string} label @param {number[]} cut @param {number} bread */
  #option(label, [peasants, warriors], bread) {
    /** @type {CornersChange} */
    const change = [-peasants, -warriors, bread];
    return this.button(label, (table) => this.tables.settle(table, table.race, change));
  }

  /** @param {string} key @param {Record<string, unknown>} [args] */
  #say(key, args) {
    return Words.say(`corners_table.food.${key}`, args);
  }
}

import { Words } from "../../../text/words.js";
import { fill } from "../../../widgets/panel.jsx";
import { Widgets } from "../../../widgets/widgets.js";
import { CornersPanel } from "./panel.jsx";

/** @import { CornersHousehold, CornersRules } from "../../../rules/corners/rules.js" */
/** @import { CornersReadings } from "../readings.js" */
/** @import { CornersLedger } from "./ledger.js" */
/** @import { CornersLinks } from "./panel.jsx" */
/** @import { CornersChange } from "./table.js" */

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
      });
    }
    this.races = [...this.part("races").querySelectorAll("button")];
    for (const button of this.races) {
      button.addEventListener("click", () => {
        this.reset();
        ledger.look({ race: button.value });
      });
    }
  }

  show() {
    super.show();
    const { table } = this.ledger;
    const hungry = this.tables.hungry(table);
    for (const button of this.races) {
      const { balance } = this.rules.food(table.races[button.value]);
      button.setAttribute("aria-pressed", String(button.value === table.race));
      button.classList.toggle("short", hungry.includes(button.value));
      Widgets.part(button, "balance").textContent =
        CornersPanel.signed(balance) + (button.value in table.fed ? " ✓" : "");
    }
    const household = table.races[table.race];
    const food = this.rules.food(household);
    const {
      mill_food: each,
      peasant_eats: peasant,
      warrior_eats: warrior,
    } = this.rules.facts.numbers;
    this.part("answer").dataset.mood = hungry.includes(table.race) ? "bad" : "good";
    fill(
      this.part("sums"),
      <>
        {`${this.#say("produced", { ...household, each, n: food.produced })} `}
        {`${this.#say("eaten", { ...household, peasant, warrior, n: food.eaten })} `}
        <span class="balance">
          {this.#say("balance", { ...food, n: CornersPanel.signed(food.balance) })}
        </span>
      </>,
    );
    const outcome =
      table.race in table.fed
        ? this.#settled()
        : food.balance < 0
          ? this.#deficit(food)
          : this.#surplus(food);
    fill(this.part("outcome"), outcome);
    const room = this.tables.room(table, table.race, "bread");
    const supply = { n: Math.abs(room), box: this.rules.facts.limits.bread[1] };
    fill(
      this.part("supply"),
      this.line(Words.say(`corners_companion.supply.${room < 0 ? "over" : "left"}`, supply), "Q39"),
    );
  }

  /** Recruits may now be entered without the food being counted a second time. */
  #settled() {
    const { round, race, fed } = this.ledger.table;
    const done = this.line(Words.say("corners_companion.fed", { n: round }), "Q23");
    const change = fed[race];
    return change
      ? [done, this.takeBack("recount", race, change, (table) => delete table.fed[race])]
      : [done];
  }

  /** @param {ReturnType<CornersRules["food"]>} food */
  #surplus({ balance }) {
    const { table } = this.ledger;
    const stored = Math.max(0, Math.min(balance, this.tables.room(table, table.race, "bread")));
    const verdict =
      stored < balance
        ? this.line(
            Words.say("corners_companion.supply.short", { n: stored, spare: balance }),
            "Q41",
          )
        : this.line(this.#say(balance ? "surplus" : "even", { n: balance }), balance ? "5c" : "6b");
    return [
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
    return this.button(label, (table) => {
      this.tables.apply(table, table.race, change);
      table.fed[table.race] = change;
    });
  }

  /** @param {string} key @param {Record<string, unknown>} [args] */
  #say(key, args) {
    return Words.say(`corners_table.food.${key}`, args);
  }
}

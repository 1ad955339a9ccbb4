import { Words } from "../../../text/words.js";
import { fill } from "../../../widgets/panel.jsx";
import { Widgets } from "../../../widgets/widgets.js";
import { CornersPanel } from "./panel.jsx";

/** @import { CornersRules } from "../../../rules/corners/rules.js" */
/** @import { CornersReadings } from "../readings.js" */
/** @import { CornersLedger } from "./ledger.js" */
/** @import { CornersLinks } from "./panel.jsx" */
/** @import { CornersTable } from "./table.js" */

/** The round and its phase, the turn order, the trade ship and the disaster deck. */
export class CornersRoundPanel extends CornersPanel {
  /** @type {Record<string, string[]>} */
  static PHASE_RULES = {
    disaster: ["7.3a"],
    planning: ["7.4", "Q14"],
    action: ["7.5", "Q16"],
    food: ["7.6"],
    population: ["7.7a", "7.7b"],
    purchase: ["7.8b"],
  };

  /** A step that waits for a deficit to be settled or waived. @type {{at: string, edit: (table: CornersTable) => void} | null} */
  #held = null;

  /** @param {HTMLElement} element @param {CornersLedger} ledger @param {CornersLinks} links @param {CornersReadings} readings */
  constructor(element, ledger, links, readings) {
    super(element, ledger, links, readings);
    this.count("round", {
      get: (table) => table.round,
      set: (table, round) => this.tables.goTo(table, round),
      holds: (step) => step > 0 && this.#holds((table) => this.tables.goTo(table, table.round + 1)),
    });
    this.phases = [...this.part("phases").querySelectorAll("button")];
    for (const button of this.phases)
      button.addEventListener("click", () => this.#enter(button.value));
    this.part("next").addEventListener("click", () => this.#enter(this.#phasesNow().next));
    this.part("settle").addEventListener("click", () => {
      if (this.tables.isForecast(ledger.table)) ledger.change((table) => (table.phase = "food"));
      ledger.look({ tab: "food", race: this.tables.hungry(ledger.table)[0] });
      document.getElementById("food-tab")?.focus();
    });
    this.part("waive").addEventListener("click", () => {
      if (this.#held) ledger.change(this.#held.edit);
      this.part("next").focus({ preventScroll: true });
    });
    this.part("new-game").addEventListener("click", () => {
      this.reset();
      ledger.change((table) =>
        Object.assign(table, this.tables.newGame(), { limited: table.limited }),
      );
    });
  }

  show() {
    super.show();
    const { table } = this.ledger;
    const round = this.rules.round(table.round);
    const { phases, now, next } = this.#phasesNow();
    this.part("stage").textContent = Words.say(`corners_rules.stage.${round.stage}`);
    const order = this.part("order");
    order.append(...round.order.map((race) => Widgets.part(order, race)));
    for (const race of round.order)
      Widgets.part(order, race).classList.toggle("visited", race === round.trade_ship);
    for (const button of this.phases) {
      button.hidden = !phases.includes(button.value);
      button.setAttribute("aria-pressed", String(button.value === now));
    }
    const advice = Words.say(`corners_companion.advice.${now}`, this.rules.facts.numbers);
    fill(this.part("advice"), this.line(advice, ...CornersRoundPanel.PHASE_RULES[now]));
    this.part("next").textContent = next
      ? Words.say("corners_companion.next_phase", {
          phase: Words.say(`corners_rules.phase.${next}`),
        })
      : Words.say("corners_companion.next_round", { n: table.round + 1 });
    this.part("next").hidden = !next && !this.rules.allows("round", table.round + 1);
    this.#showHunger();
    this.#showNotes(round);
  }

  reset() {
    super.reset();
    this.#held = null;
  }

  #showHunger() {
    const { table } = this.ledger;
    const hungry = this.tables.hungry(table).map((race) => Words.say(`corners_rules.of.${race}`));
    if (this.#held?.at !== JSON.stringify(table)) this.#held = null;
    this.part("hunger").hidden = !hungry.length;
    this.part("waive").hidden = !this.#held;
    const forecast = !this.#held && this.tables.isForecast(table);
    this.part("hunger").classList.toggle("forecast", forecast);
    this.part("settle").hidden = forecast;
    const key = `corners_companion.hunger.${this.#held ? "held" : forecast ? "forecast" : "due"}`;
    this.part("hungry").textContent = Words.say(key, { races: Words.listing(hungry) });
  }

  /** @param {ReturnType<CornersRules["round"]>} round */
  #showNotes(round) {
    const { numbers } = this.rules.facts;
    /** @type {(part: string, key: string, n: number, rule: string) => void} */
    const note = (part, key, n, rule) =>
      fill(this.part(part), this.line(Words.say(key, { n }), rule));
    const early = round.stage === "development";
    const when =
      round.next_reshuffle === round.round ? "now" : round.deck_runs_out ? "short" : "later";
    this.part("peace").hidden = !early;
    this.part("deck").classList.toggle("due", when !== "later");
    if (early) {
      const phases = this.overruled("Q15") ? "orders_once" : "early_phases";
      note("ship", "corners_table.ship.absent", numbers.trade_ship_round, "11a");
      note("deck", `corners_companion.${phases}`, numbers.development_rounds + 1, "Q15");
      note("truce", "corners_table.round.truce", numbers.development_rounds, "7.1d");
    } else {
      const firstLap = round.round < numbers.trade_ship_round + numbers.players;
      note("ship", `corners_table.ship.${round.trade_ship}`, round.round, firstLap ? "11b" : "Q4");
      note("deck", `corners_table.deck.${when}`, round.next_reshuffle, "Q5");
    }
  }

  /** This round's phases under the table's reading, which may lack the phase that was stored. */
  #phasesNow() {
    const { round, phase } = this.ledger.table;
    const phases = this.rules.phases(round, this.overruled("Q15"));
    const [now = phases[phases.length - 1], next] = phases.filter(
      (it) => this.#rank(it) >= this.#rank(phase),
    );
    return { phases, now, next };
  }

  /** @param {string} phase */
  #rank(phase) {
    return this.rules.facts.phases.main.indexOf(phase);
  }

  /** @param {string | undefined} phase With none, the next round begins. */
  #enter(phase) {
    /** @param {CornersTable} table */
    const edit = (table) =>
      phase ? (table.phase = phase) : this.tables.goTo(table, table.round + 1);
    const tooLate = !phase || this.#rank(phase) > this.#rank("population");
    if (!(tooLate && this.#holds(edit))) this.ledger.change(edit);
  }

  /** Stops a step that would leave a deficit behind, and asks. @param {(table: CornersTable) => void} edit */
  #holds(edit) {
    const { table } = this.ledger;
    if (!this.tables.hungry(table).length) return false;
    this.#held = { at: JSON.stringify(table), edit };
    this.show();
    this.part("hunger").scrollIntoView({ block: "nearest" });
    return true;
  }
}

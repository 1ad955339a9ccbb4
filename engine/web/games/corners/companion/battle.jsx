import { Words } from "../../../text/words.js";
import { fill } from "../../../widgets/panel.jsx";
import { CornersPanel } from "./panel.jsx";

/** @import { CornersArmy, CornersRules } from "../../../rules/corners/rules.js" */
/** @import { CornersReadings } from "../readings.js" */
/** @import { CornersLedger } from "./ledger.js" */
/** @import { CornersLinks } from "./panel.jsx" */
/** @import { CornersChange } from "./table.js" */

/** A battle between two races, whose losses can be taken off the food count. */
export class CornersBattlePanel extends CornersPanel {
  static SIDES = ["attacker", "defender"];

  /** @param {HTMLElement} element @param {CornersLedger} ledger @param {CornersLinks} links @param {CornersReadings} readings */
  constructor(element, ledger, links, readings) {
    super(element, ledger, links, readings);
    CornersBattlePanel.SIDES.forEach((side, index) => {
      for (const name of /** @type {(keyof CornersArmy)[]} */ (
        Object.keys(ledger.table.armies[side])
      )) {
        this.count(`${side}-${name}`, {
          get: (table) => table.armies[side][name],
          set: (table, number) => (table.armies[side][name] = number),
        });
      }
      const enemy = CornersBattlePanel.SIDES[1 - index];
      const picker = this.#picker(side);
      picker.addEventListener("change", () =>
        ledger.change(({ sides }) => {
          if (sides[enemy] === picker.value) sides[enemy] = sides[side];
          sides[side] = picker.value;
        }),
      );
    });
    this.count("defender-peasants", {
      get: (table) => table.peasants,
      set: (table, number) => (table.peasants = number),
    });
    this.trapped = /** @type {HTMLInputElement} */ (this.part("trapped"));
    this.trapped.addEventListener("change", () =>
      ledger.change((table) => (table.trapped = this.trapped.checked)),
    );
    this.part("new-battle").addEventListener("click", () => {
      this.reset();
      ledger.change((table) => Object.assign(table, this.tables.newBattle()));
    });
  }

  show() {
    super.show();
    const { table } = this.ledger;
    const armies = [table.armies.attacker, table.armies.defender];
    const battle = this.rules.battle(armies[0], armies[1], !table.trapped);
    const drawn = battle.tie && this.overruled("Q26");
    this.trapped.checked = table.trapped;
    this.part("with-peasants").hidden = !table.trapped;
    // Losses that are taken off stand for these numbers, so the numbers stay until they are put back.
    this.part("entries").toggleAttribute("disabled", Boolean(table.fallen));
    CornersBattlePanel.SIDES.forEach((side, index) => {
      const { domination } = armies[1 - index];
      const sum = `${armies[index].warriors} + ${armies[index].card}${domination ? ` − ${domination}` : ""} = `;
      const total = <b>{CornersPanel.signed(battle.strength[index], "")}</b>;
      const strength = this.part(`${side}-strength`);
      fill(strength, !this.faulty && [sum, total]);
      strength.classList.toggle("wins", side === battle.winner && !drawn && !this.faulty);
      this.#picker(side).value = table.sides[side];
    });
    const verdict = drawn
      ? this.#drawn()
      : this.#say(
          battle.tie ? "tie.ours" : `wins.${battle.winner}`,
          this.#names(table.sides[battle.winner]),
        );
    fill(this.part("verdict"), this.line(verdict, battle.tie ? "Q26" : "9.2"));
    const dominated = armies.some((army) => army.domination);
    fill(
      this.part("outcome"),
      <>
        {!drawn && this.#aftermath(battle)}
        {dominated && this.line(Words.say("corners_table.battle.domination"), "Q1")}
        {this.#tally(drawn ? null : battle)}
      </>,
    );
  }

  /** What a tie comes to under another reading of Q26. */
  #drawn() {
    const reading = this.readings.chosen.Q26;
    return reading === "a" && this.ledger.table.trapped
      ? Words.say("corners_table.battle.drawn.trapped")
      : this.#say(`tie.${reading}`);
  }

  /** @param {ReturnType<CornersRules["battle"]>} battle */
  #loser(battle) {
    const { sides, trapped, peasants } = this.ledger.table;
    const index = 1 - CornersBattlePanel.SIDES.indexOf(battle.winner);
    const side = CornersBattlePanel.SIDES[index];
    const routed = side === "defender" && trapped;
    return {
      side,
      race: sides[side],
      routed,
      lost: [routed ? peasants : 0, battle.losses[index]],
      left: battle.survivors[index],
    };
  }

  /** @param {ReturnType<CornersRules["battle"]>} battle */
  #aftermath(battle) {
    const { side, race, routed, lost, left } = this.#loser(battle);
    const args = { ...this.#names(race), n: lost[1] };
    if (routed) return [this.line(this.#say("trapped", args), "9.4c")];
    const rules = side === "defender" ? ["9.4a", "Q2", "Q27"] : ["9.3a", "Q28"];
    return [
      this.line(
        lost[1] ? this.#say("losses", args) : Words.say("corners_table.battle.no_losses"),
        "Q27",
      ),
      left
        ? this.line(Words.say(`corners_table.battle.retreat.${side}`, { n: left }), ...rules)
        : this.line(Words.say("corners_table.battle.wiped_out")),
    ];
  }

  /** Takes the losses off the loser's food count, once. @param {ReturnType<CornersRules["battle"]> | null} battle */
  #tally(battle) {
    const { fallen, races } = this.ledger.table;
    if (fallen) {
      const units = CornersPanel.units(fallen.change.map(Math.abs));
      return [
        this.line(this.#say("taken_off", { ...this.#names(fallen.race), units })),
        this.takeBack(
          "battle.put_back",
          fallen.race,
          fallen.change,
          (table) => (table.fallen = null),
        ),
      ];
    }
    if (!battle) return [];
    const { race, lost } = this.#loser(battle);
    const [peasants, warriors] = [
      Math.min(lost[0], races[race].peasants),
      Math.min(lost[1], races[race].warriors),
    ];
    /** @type {CornersChange} */
    const change = [-peasants, -warriors, 0];
    const takeOff = this.button(this.#say("take_off"), (table) => {
      this.tables.apply(table, race, change);
      table.fallen = { race, change };
    });
    const unlisted = peasants < lost[0] || warriors < lost[1];
    return [
      ...(unlisted ? [this.line(this.#say("unlisted", this.#names(race)))] : []),
      ...(peasants || warriors ? [takeOff] : []),
    ];
  }

  /** @param {string} side */
  #picker(side) {
    return /** @type {HTMLSelectElement} */ (this.part(`${side}-race`));
  }

  /** @param {string} race */
  #names(race) {
    return {
      race: Words.say(`corners_rules.inside.${race}`),
      of: Words.say(`corners_rules.of.${race}`),
    };
  }

  /** @param {string} key @param {Record<string, unknown>} [args] */
  #say(key, args) {
    return Words.say(`corners_companion.battle.${key}`, args);
  }
}

/**
 * @typedef {object} CornersFacts What games/corners/companion.py exports.
 * @property {Record<string, number>} numbers
 * @property {Record<string, number[]>} limits The least and the most of each input.
 * @property {string[]} races
 * @property {{development: string[], main: string[]}} phases
 * @property {string[][]} orders_once The early rounds' phases under the other reading of Q15.
 * @property {string[]} common What all the races draw from one supply.
 * @property {CornersHousehold} start What each race begins with.
 * @property {{stock_limit: number, bread_bonuses: number[]}} scenario Its limit, and what each of its bread technologies adds.
 *
 * @typedef {{mills: number, peasants: number, warriors: number, bread: number}} CornersHousehold
 * @typedef {{warriors: number, card: number, skulls: number, domination: number}} CornersArmy
 */

/** The twin of rules/corners for the table companion. A test holds it equal to Python. */
export class CornersRules {
  /** @param {CornersFacts} facts */
  constructor(facts) {
    this.facts = facts;
  }

  /**
   * @param {string} name
   * @param {unknown} number
   * @returns {number is number}
   */
  allows(name, number) {
    const [least, most] = this.facts.limits[name];
    return Number.isInteger(number) && least <= Number(number) && Number(number) <= most;
  }

  /**
   * A number as it was typed, or null if it is not one that the rules allow.
   * @param {string} name
   * @param {string} text
   */
  read(name, text) {
    const digits = /^[ \t\u00a0]*\+?([0-9]{1,9})[ \t\u00a0]*$/.exec(text.normalize("NFKC"));
    return digits && this.allows(name, Number(digits[1])) ? Number(digits[1]) : null;
  }

  /** @param {number} round */
  round(round) {
    const { numbers, races, phases } = this.facts;
    const stage = round > numbers.development_rounds ? "main" : "development";
    const first = (round - 1) % races.length;
    const voyage = round - numbers.trade_ship_round;
    const cycle = numbers.disaster_cycle;
    const firstReshuffle = numbers.development_rounds + 1 + cycle;
    const cycles = Math.max(0, Math.ceil((round - firstReshuffle) / cycle));
    const nextReshuffle = firstReshuffle + cycles * cycle;
    return {
      round,
      stage,
      phases: phases[stage],
      order: [...races.slice(first), ...races.slice(0, first)],
      trade_ship: voyage < 0 ? null : races[voyage % races.length],
      next_reshuffle: nextReshuffle,
      deck_runs_out: nextReshuffle === round + 1,
    };
  }

  /** @param {number} round @param {boolean} ordersOnce */
  phases(round, ordersOnce) {
    return (ordersOnce && this.facts.orders_once[round - 1]) || this.round(round).phases;
  }

  /** @param {CornersHousehold} household */
  food(household) {
    const produced = household.mills * this.facts.numbers.mill_food;
    const eaten = this.#eaten(household.peasants, household.warriors);
    const deficit = Math.max(0, eaten - produced);
    const spent = Math.min(household.bread, deficit);
    return {
      produced,
      eaten,
      balance: produced - eaten,
      disband: this.#cuts(household, deficit),
      if_bread_counts: { bread_spent: spent, disband: this.#cuts(household, deficit - spent) },
    };
  }

  /**
   * Every pair is [attacker, defender].
   * @param {CornersArmy} attacker
   * @param {CornersArmy} defender
   * @param {boolean} defenderCanRetreat
   */
  battle(attacker, defender, defenderCanRetreat) {
    const strength = [
      attacker.warriors + attacker.card - defender.domination,
      defender.warriors + defender.card - attacker.domination,
    ];
    const winner = strength[0] > strength[1] ? "attacker" : "defender";
    const routed = defenderCanRetreat ? attacker.skulls : defender.warriors;
    const losses =
      winner === "attacker"
        ? [0, Math.min(defender.warriors, routed)]
        : [Math.min(attacker.warriors, defender.skulls), 0];
    return {
      strength,
      winner,
      tie: strength[0] === strength[1],
      losses,
      survivors: [attacker.warriors - losses[0], defender.warriors - losses[1]],
    };
  }

  /**
   * @param {number} peasants
   * @param {number} warriors
   */
  #eaten(peasants, warriors) {
    const { numbers } = this.facts;
    return peasants * numbers.peasant_eats + warriors * numbers.warrior_eats;
  }

  /**
   * Every [peasants, warriors] that ends the deficit and has no unit that could have stayed.
   * @param {CornersHousehold} household
   * @param {number} deficit
   */
  #cuts(household, deficit) {
    /** @type {number[][]} */
    const cuts = [];
    /** @type {(peasants: number, warriors: number) => boolean} */
    const enough = (p, w) => p >= 0 && w >= 0 && this.#eaten(p, w) >= deficit;
    for (let w = 0; deficit && w <= household.warriors; w++) {
      for (let p = 0; p <= household.peasants; p++) {
        if (enough(p, w) && !enough(p - 1, w) && !enough(p, w - 1)) cuts.push([p, w]);
      }
    }
    return cuts;
  }
}

/** @import { CornersArmy, CornersHousehold, CornersRules } from "../../../rules/corners/rules.js" */

/**
 * @typedef {[peasants: number, warriors: number, bread: number]} CornersChange What a race gained; a loss is negative.
 *
 * @typedef {object} CornersProgress How far a round has got.
 * @property {string} phase
 * @property {Record<string, CornersChange | null>} fed What each settled food count did; null if that is not known.
 * @property {Record<string, number[]>} mouths The peasants and warriors at a race's count. Any more are recruits.
 * @property {Record<string, number>} idle The mills that a race's disaster has stopped.
 *
 * @typedef {object} CornersEntries
 * @property {number} round
 * @property {Record<string, CornersProgress>} left The other rounds, as they were left.
 * @property {Record<string, CornersHousehold>} races
 * @property {Record<string, string>} technologies Who holds each of the scenario's bread technologies, by its place among them.
 * @property {boolean} limited Whether the scenario's limit on a stock is in force.
 * @property {Record<string, CornersArmy>} armies
 * @property {Record<string, string>} sides The attacker's race and the defender's.
 * @property {boolean} trapped Whether the defender has nowhere to retreat.
 * @property {number} peasants Those who stand with the defender.
 * @property {{race: string, change: CornersChange} | null} fallen This battle's losses, once they are taken off.
 * @property {string} tab
 * @property {string} race The one shown on the food tab.
 *
 * @typedef {CornersEntries & CornersProgress} CornersTable Everything that the players have entered.
 */

/** What a table is, and the steps that change it. Each step edits the table that it is given. */
export class CornersTables {
  static TABS = ["round", "food", "battle"];
  /** @type {(keyof CornersHousehold)[]} */
  static CHANGING = ["peasants", "warriors", "bread"];

  /** @param {CornersRules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /** @param {CornersHousehold} household */
  static army({ peasants, warriors }) {
    return [peasants, warriors];
  }

  /** @returns {CornersTable} */
  newGame() {
    const { races, start } = this.rules.facts;
    return {
      round: 1,
      ...this.#unplayed(1),
      left: {},
      races: Object.fromEntries(races.map((race) => [race, { ...start }])),
      technologies: {},
      limited: true,
      sides: { attacker: races[0], defender: races[1] },
      ...this.newBattle(),
      tab: CornersTables.TABS[0],
      race: races[0],
    };
  }

  newBattle() {
    const army = { warriors: 1, card: 0, skulls: 0, domination: 0 };
    return {
      armies: { attacker: { ...army }, defender: { ...army } },
      trapped: false,
      peasants: 0,
      fallen: null,
    };
  }

  /** The round that is left is found again as it was, but its battle is over. @param {CornersTable} table @param {number} round */
  goTo(table, round) {
    if (round === table.round) return;
    const progress = { phase: table.phase, fed: table.fed, mouths: table.mouths, idle: table.idle };
    if (JSON.stringify(progress) !== JSON.stringify(this.#unplayed(table.round)))
      table.left[table.round] = progress;
    Object.assign(table, { round }, table.left[round] ?? this.#unplayed(round), this.newBattle());
    delete table.left[round];
  }

  /** Until the food count begins, a mill may yet be built or a warrior fall. @param {CornersTable} table */
  isForecast({ phase, fed }) {
    const phases = this.rules.facts.phases.main;
    return phases.indexOf(phase) < phases.indexOf("food") && !Object.keys(fed).length;
  }

  /** The peasants and warriors who first eat next round (Q23). @param {CornersTable} table @param {string} race */
  recruits(table, race) {
    return CornersTables.army(table.races[race]).map((units, index) =>
      Math.max(0, units - (table.mouths[race]?.[index] ?? units)),
    );
  }

  /** This round's count: of the mills that work and the units that eat. @param {CornersTable} table @param {string} race */
  food(table, race) {
    const { mills, peasants, warriors, bread } = table.races[race];
    const recruits = this.recruits(table, race);
    const counted = {
      mills: Math.max(0, mills - (table.idle[race] ?? 0)),
      peasants: peasants - recruits[0],
      warriors: warriors - recruits[1],
      bread,
    };
    return { ...counted, ...this.rules.food(counted) };
  }

  /**
   * What a race's surplus comes to. Races store in turn order (Q41), whichever is entered first,
   * so `ahead` is the bread that the supply still owes to those before it.
   * @param {CornersTable} table @param {string} race
   */
  baking(table, race) {
    const { order } = this.rules.round(table.round);
    const supply = Math.max(0, this.supply(table, "bread"));
    const ahead = order
      .slice(0, order.indexOf(race))
      .filter((it) => !(it in table.fed))
      .reduce((sum, it) => Math.min(supply, sum + this.#baked(table, it).fits), 0);
    const baked = this.#baked(table, race);
    return { ...baked, ahead, stored: Math.min(baked.fits, supply - ahead) };
  }

  /** @param {CornersTable} table @param {string} race */
  #baked(table, race) {
    const spare = Math.max(0, this.food(table, race).balance);
    const bonus = this.rules.facts.scenario.bread_bonuses.reduce(
      (sum, amount, card) => sum + (spare && table.technologies[card] === race ? amount : 0),
      0,
    );
    return { spare, bonus, fits: Math.min(spare + bonus, this.stockRoom(table, race)) };
  }

  /** Settles a race's food for the round. @param {CornersTable} table @param {string} race @param {CornersChange} change */
  settle(table, race, change) {
    table.mouths[race] ??= CornersTables.army(table.races[race]);
    this.apply(table, race, change);
    table.fed[race] = change;
  }

  /** Opens a count again once its change is taken back. Recruits stay out of it. @param {CornersTable} table @param {string} race */
  reopen(table, race) {
    delete table.fed[race];
    if (!this.recruits(table, race).some(Boolean)) delete table.mouths[race];
  }

  /** The races with a deficit that is not settled. @param {CornersTable} table */
  hungry(table) {
    return this.rules.facts.races.filter(
      (race) => !(race in table.fed) && this.food(table, race).balance < 0,
    );
  }

  /**
   * Mills and bread are one supply for the table, of which an old saved game may hold too much:
   * then this is negative.
   * @param {CornersTable} table @param {keyof CornersHousehold} name
   */
  supply(table, name) {
    const box = this.rules.facts.limits[name][1];
    return Object.values(table.races).reduce((left, household) => left - household[name], box);
  }

  /** How much more bread the scenario lets a race keep. @param {CornersTable} table @param {string} race */
  stockRoom(table, race) {
    const limit = table.limited ? this.rules.facts.scenario.stock_limit : Infinity;
    return Math.max(0, limit - table.races[race].bread);
  }

  /** How many more the box has for a race. @param {CornersTable} table @param {string} race @param {keyof CornersHousehold} name */
  room(table, race, name) {
    const { limits, common } = this.rules.facts;
    return common.includes(name)
      ? this.supply(table, name)
      : limits[name][1] - table.races[race][name];
  }

  /** @param {CornersTable} table @param {string} race @param {CornersChange} change @param {1 | -1} [sign] -1 takes it back */
  apply(table, race, change, sign = 1) {
    CornersTables.CHANGING.forEach(
      (name, index) => (table.races[race][name] += sign * change[index]),
    );
    // Those who leave, fall or are put back are no recruits.
    table.mouths[race]?.forEach(
      (units, index, mouths) => (mouths[index] = Math.max(0, units + sign * change[index])),
    );
  }

  /**
   * Why a change can no longer be taken back, or null if it can.
   * @param {CornersTable} table @param {string} race @param {CornersChange} change
   * @returns {"spent" | "supply" | "pieces" | null}
   */
  obstacle(table, race, change) {
    for (const [index, name] of CornersTables.CHANGING.entries()) {
      if (change[index] > table.races[race][name]) return "spent";
      if (-change[index] > Math.max(0, this.room(table, race, name)))
        return name === "bread" ? "supply" : "pieces";
    }
    return null;
  }

  /** May throw instead of answering no. @param {any} table */
  isSound(table) {
    const { rules } = this;
    const { races, start } = rules.facts;
    /** @param {any} change */
    const isChange = (change) => change.length === 3 && change.every(Number.isInteger);
    /** @type {(entries: object, valid: (entry: any) => boolean) => boolean} */
    const byRace = (entries, valid) =>
      Object.entries(entries).every(([race, entry]) => races.includes(race) && valid(entry));
    /** @type {(round: number, progress: any) => boolean} */
    const isProgress = (round, { phase, fed, mouths, idle }) =>
      rules.allows("round", round) &&
      rules.round(round).phases.includes(phase) &&
      byRace(fed, (change) => change === null || isChange(change)) &&
      byRace(mouths, (army) => army.length === 2 && army.every(Number.isInteger)) &&
      byRace(idle, Number.isInteger);
    /** @param {any} army */
    const isArmy = (army) =>
      rules.allows("fighters", army.warriors) &&
      ["card", "skulls", "domination"].every((it) => rules.allows(it, army[it]));
    return (
      isProgress(table.round, table) &&
      Object.entries(table.left).every(([round, progress]) =>
        isProgress(Number(round), progress),
      ) &&
      races.every((race) =>
        Object.keys(start).every((it) => rules.allows(it, table.races[race][it])),
      ) &&
      ["attacker", "defender"].every(
        (side) => isArmy(table.armies[side]) && races.includes(table.sides[side]),
      ) &&
      Object.values(table.technologies).every((race) => races.includes(race)) &&
      typeof table.limited === "boolean" &&
      typeof table.trapped === "boolean" &&
      rules.allows("peasants", table.peasants) &&
      (table.fallen === null ||
        (races.includes(table.fallen.race) && isChange(table.fallen.change))) &&
      CornersTables.TABS.includes(table.tab) &&
      races.includes(table.race)
    );
  }

  /** @param {number} round @returns {CornersProgress} */
  #unplayed(round) {
    return { phase: this.rules.round(round).phases[0], fed: {}, mouths: {}, idle: {} };
  }
}

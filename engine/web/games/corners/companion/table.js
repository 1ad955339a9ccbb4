/** @import { CornersArmy, CornersHousehold, CornersRules } from "../../../rules/corners/rules.js" */

/**
 * @typedef {[peasants: number, warriors: number, bread: number]} CornersChange What a race gained; a loss is negative.
 *
 * @typedef {object} CornersProgress How far a round has got.
 * @property {string} phase
 * @property {Record<string, CornersChange | null>} fed What each settled food count did; null if that is not known.
 *
 * @typedef {object} CornersEntries
 * @property {number} round
 * @property {Record<string, CornersProgress>} left The other rounds, as they were left.
 * @property {Record<string, CornersHousehold>} races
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

  /** @returns {CornersTable} */
  newGame() {
    const { races, start } = this.rules.facts;
    return {
      round: 1,
      ...this.#unplayed(1),
      left: {},
      races: Object.fromEntries(races.map((race) => [race, { ...start }])),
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

  /** The round that is left is found again as it was. @param {CornersTable} table @param {number} round */
  goTo(table, round) {
    const progress = { phase: table.phase, fed: table.fed };
    if (JSON.stringify(progress) !== JSON.stringify(this.#unplayed(table.round)))
      table.left[table.round] = progress;
    Object.assign(table, { round }, table.left[round] ?? this.#unplayed(round));
    delete table.left[round];
  }

  /** The races with a deficit that is not settled. @param {CornersTable} table */
  hungry(table) {
    return this.rules.facts.races.filter(
      (race) => !(race in table.fed) && this.rules.food(table.races[race]).balance < 0,
    );
  }

  /**
   * How many more a race can have. Mills and bread are one supply for the table, of which an old
   * saved game may hold too much: then this is negative.
   * @param {CornersTable} table @param {string} race @param {keyof CornersHousehold} name
   */
  room(table, race, name) {
    const { limits, common } = this.rules.facts;
    const holders = common.includes(name) ? Object.values(table.races) : [table.races[race]];
    return holders.reduce((left, household) => left - household[name], limits[name][1]);
  }

  /** @param {CornersTable} table @param {string} race @param {CornersChange} change @param {1 | -1} [sign] -1 takes it back */
  apply(table, race, change, sign = 1) {
    CornersTables.CHANGING.forEach(
      (name, index) => (table.races[race][name] += sign * change[index]),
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
    /** @type {(round: number, progress: any) => boolean} */
    const isProgress = (round, { phase, fed }) =>
      rules.allows("round", round) &&
      rules.round(round).phases.includes(phase) &&
      Object.entries(fed).every(
        ([race, change]) => races.includes(race) && (change === null || isChange(change)),
      );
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
      typeof table.trapped === "boolean" &&
      rules.allows("peasants", table.peasants) &&
      (table.fallen === null ||
        (races.includes(table.fallen.race) && isChange(table.fallen.change))) &&
      CornersTables.TABS.includes(table.tab) &&
      races.includes(table.race)
    );
  }

  /**
   * Version 1 kept only who was fed. What each count did is read from the step before it.
   * @param {any} old A table of version 1.
   * @param {CornersTable | undefined} before The step before, already upgraded.
   * @returns {CornersTable}
   */
  upgraded(old, before) {
    const table = before ? structuredClone(before) : this.newGame();
    const sameRound = before?.round === old.round;
    this.goTo(table, old.round);
    /** @param {string} race */
    const change = (race) => {
      if (!before || !sameRound) return null;
      if (race in before.fed) return before.fed[race];
      return CornersTables.CHANGING.map((name) => old.races[race][name] - before.races[race][name]);
    };
    const fed = Object.fromEntries(
      old.fed.map((/** @type {string} */ race) => [race, change(race)]),
    );
    // Version 1 forgot a round on leaving it, and a new game left no mark, so only the last round is sure.
    const last = table.left[old.round - 1];
    return { ...table, ...old, fed, left: last ? { [old.round - 1]: last } : {} };
  }

  /** @param {number} round @returns {CornersProgress} */
  #unplayed(round) {
    return { phase: this.rules.round(round).phases[0], fed: {} };
  }
}

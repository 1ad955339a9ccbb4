import { CodedError } from "../../../coded-error.js";
import { GwyddbwyllRecords } from "../../../rules/gwyddbwyll/record.js";
import { Saved } from "../../../widgets/saved.js";
import { PlayMatch } from "./match.js";

/** @import { GwyddbwyllResult } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRecord } from "../../../rules/gwyddbwyll/record.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */
/** @import { PlayGuidance } from "./guide.js" */

/**
 * @typedef {object} PlayChoices
 * @property {number} level the computer's, or 0 for two people
 * @property {GwyddbwyllSide | "lots"} side
 * @property {GwyddbwyllSide | "lots"} first
 * @property {boolean} coach
 * @property {boolean} realDie
 *
 * @typedef {object} PlayStored One game; but for its id and its record, as a `PlayMatch` has it.
 * @property {string} id
 * @property {string} record
 * @property {number} [serial] grows with each change
 * @property {number} [time] when the record last changed
 * @property {{players: GwyddbwyllRecord["players"], turns: number, result: GwyddbwyllResult | null}} [about] for the list, which replays nothing
 * @property {number | null} [roll]
 * @property {number | null} [viewing]
 * @property {boolean} [own]
 * @property {boolean} [realDie]
 * @property {string | null} [skirmish]
 * @property {PlayGuidance | null} [guide]
 * @property {boolean} [untouched] kept for a reload, but not listed
 *
 * @typedef {{choices: Record<string, unknown>, games: PlayStored[], removed?: string[], latest?: string, imported?: string}} PlayKept
 */

/** The player's choices and games. Only the player removes a game, and each tab has its own on the board. */
export class PlayStorage {
  static KEY = "gwyddbwyll-games";
  /** The first release's. A copy of that release may still write there, so the list has a key of its own. */
  static OLD_KEY = "gwyddbwyll-play";
  static #TAB_KEY = `${Saved.prefix}gwyddbwyll-game`;
  /** The first of each is the default. */
  static #CHOICES = {
    level: [1, 2, 3, 0],
    side: ["lots", "lleu", "coraniaid"],
    first: ["lots", "lleu", "coraniaid"],
    coach: [true, false],
    realDie: [false, true],
  };

  /** Each match as this tab last saw it stored. @type {WeakMap<PlayMatch, PlayStored>} */
  #seen = new WeakMap();

  /** @param {GwyddbwyllRules} rules */
  constructor(rules) {
    this.rules = rules;
    /** @type {Saved<PlayKept>} */
    this.store = new Saved(PlayStorage.KEY, {
      version: 1,
      empty: () => /** @type {PlayKept} */ ({ choices: {}, games: [] }),
      valid: ({ games }) =>
        games.every(
          (/** @type {any} */ it) => typeof it.id === "string" && typeof it.record === "string",
        ),
    });
    this.#importOld();
  }

  /** Anything unknown gives way to the default. @param {(name: string) => unknown} read @returns {PlayChoices} */
  static choices(read) {
    const known = Object.entries(PlayStorage.#CHOICES).map(([name, values]) => [
      name,
      values.find((it) => String(it) === read(name)) ?? values[0],
    ]);
    return Object.fromEntries(known);
  }

  get choices() {
    const { choices } = this.store.read();
    return PlayStorage.choices((name) => JSON.stringify(choices?.[name])?.replaceAll('"', ""));
  }

  set choices(choices) {
    this.store.change((all) => ({ ...all, choices }));
  }

  /** The last played first. */
  get games() {
    return this.store.read().games.sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
  }

  /** "My games". */
  get listed() {
    return this.games.filter((it) => !it.untouched);
  }

  /** The game that this tab had on the board; in a new tab, the last one that any had. */
  get current() {
    const { games, latest } = this.store.read();
    /** @type {string | null} */
    let id = null;
    try {
      id = sessionStorage.getItem(PlayStorage.#TAB_KEY);
    } catch {
      // Storage is blocked.
    }
    return games.find((it) => it.id === (id ?? latest));
  }

  /** Throws a CodedError if its record is damaged. @param {PlayStored} stored */
  open(stored) {
    const { id, record, roll, viewing, own, realDie, skirmish, guide } = stored;
    const match = new PlayMatch(GwyddbwyllRecords.parse(this.rules, record));
    Object.assign(match, {
      id,
      own: own === true,
      realDie: realDie === true,
      skirmish: skirmish ?? null,
    });
    match.roll = this.rules.facts.rolls.find((it) => it === roll) ?? null;
    match.viewing =
      [...Array(match.game.turns.length + 1).keys()].find((it) => it === viewing) ?? null;
    if (guide) match.guide = { step: Number(guide.step) || 0, told: { ...guide.told } };
    this.#seen.set(match, stored);
    return match;
  }

  /** Whether another tab has changed or removed a game. @param {PlayMatch} match */
  changedElsewhere(match) {
    const { games, removed } = this.store.read();
    const [stored, seen] = [games.find((it) => it.id === match.id), this.#seen.get(match)];
    if (removed?.includes(match.id)) return true;
    if (stored && (stored.serial ?? 0) >= (seen?.serial ?? 0))
      return JSON.stringify(stored) !== JSON.stringify(seen);
    // Two tabs wrote at the same moment, and the other's list lacks this one's last change.
    this.keep(match);
    return false;
  }

  /** Stores the game on this tab's board. @param {PlayMatch} match @returns {boolean} whether the browser kept it */
  keep(match) {
    const kept = this.store.change((all) => {
      const seen = this.#seen.get(match);
      let old = all.games.find((it) => it.id === match.id);
      // Two tabs that went different ways each keep their own game.
      const forked = old && old.record !== seen?.record && (old.serial ?? 0) >= (seen?.serial ?? 0);
      if (forked || !seen || all.removed?.includes(match.id))
        [old, match.id] = [undefined, PlayStorage.#freeId(all)];
      const stored = {
        ...PlayStorage.#pack(match),
        serial: Math.max(old?.serial ?? 0, seen?.serial ?? 0),
      };
      if (old?.record === stored.record) stored.time = old.time;
      if (JSON.stringify(stored) !== JSON.stringify(old)) stored.serial++;
      // A skirmish that was only opened gives way to the next game.
      all.games = [stored, ...all.games.filter((it) => it !== old && (seen || !it.untouched))];
      all.latest = match.id;
      this.#seen.set(match, stored);
    });
    try {
      sessionStorage.setItem(PlayStorage.#TAB_KEY, match.id);
    } catch {
      // Storage is blocked.
    }
    return kept;
  }

  /** @param {string} id */
  remove(id) {
    this.store.change((all) => ({
      ...all,
      games: all.games.filter((it) => it.id !== id),
      removed: [...(all.removed ?? []), id],
    }));
  }

  /** The same game if it was opened before and never played on, so that a link opened twice is listed once. @param {PlayMatch} match */
  sameGame(match) {
    const record = GwyddbwyllRecords.write(match);
    return this.games.find((it) => !it.own && it.record === record);
  }

  /** @param {PlayMatch} match @returns {PlayStored} */
  static #pack(match) {
    const { id, game, players, roll, viewing, own, realDie, skirmish, guide } = match;
    const about = { players, turns: game.turns.length, result: game.result };
    return JSON.parse(
      JSON.stringify({
        id,
        record: GwyddbwyllRecords.write(match),
        time: Date.now(),
        about,
        roll,
        viewing,
        own,
        realDie,
        skirmish,
        guide,
        untouched: match.untouched || undefined,
      }),
    );
  }

  /** By the clock, so that two tabs don't pick the same. @param {PlayKept} all */
  static #freeId({ games, removed = [] }) {
    const taken = [...games.map((it) => it.id), ...removed];
    let number = Date.now();
    while (taken.includes(number.toString(36))) number++;
    return number.toString(36);
  }

  /** Adds the first release's game and its "earlier" one to the list, once for each thing that it stored. */
  #importOld() {
    const text = Saved.text(PlayStorage.OLD_KEY);
    const old = Object(Saved.read(PlayStorage.OLD_KEY));
    if (!text || old.version !== 1 || text === this.store.read().imported) return;
    this.store.change((all) => {
      Object.assign(all, { imported: text, choices: { ...old.choices } });
      for (const packed of [old.earlier, old.match]) {
        if (
          typeof packed?.record !== "string" ||
          all.games.some((it) => it.record === packed.record)
        )
          continue;
        // There, a game was not the player's own until its first turn.
        const own = packed.own === true || packed.viewing === null;
        let stored = {
          ...packed,
          id: PlayStorage.#freeId(all),
          own,
          realDie: old.choices?.realDie === true,
        };
        try {
          stored = PlayStorage.#pack(this.open(stored));
        } catch (error) {
          // A damaged record is listed as it is, and can be mended.
          if (!(error instanceof CodedError)) throw error;
        }
        all.games.unshift(stored);
        all.latest = stored.id;
      }
    });
  }
}

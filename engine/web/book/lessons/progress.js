import { Saved } from "../../widgets/saved.js";

/** The best result of each step, 1 to 3 stars, and what mistakes and help have cost in the present run. */
export class LessonProgress {
  static VERSION = 1;
  static BEST = 3;

  /** @type {Record<string, unknown>} */
  #stars = {};

  /** @param {string} store */
  constructor(store) {
    const format = {
      version: LessonProgress.VERSION,
      empty: () => ({ steps: /** @type {Record<string, unknown>} */ ({}) }),
      valid: (/** @type {any} */ { steps }) => steps.constructor === Object,
    };
    this.best = new Saved(store, format);
    /** The stars still to be won, for each step that went wrong; all three for one solved with no slip. */
    this.slips = new Saved(`${store}:slips`, format);
    this.reload();
  }

  /** 0 for a step not yet solved. @param {string} id */
  stars(id) {
    return LessonProgress.#ifValid(this.#stars[id]) ?? 0;
  }

  /** The stars that solving a step would win now. @param {string} id */
  atStake(id) {
    return LessonProgress.#ifValid(this.slips.read().steps[id]) ?? LessonProgress.BEST;
  }

  /** A stage's stars: none until every step is solved. @param {string[]} ids */
  grade(ids) {
    const stars = ids.map((id) => this.stars(id));
    return stars.includes(0)
      ? 0
      : Math.round(stars.reduce((sum, it) => sum + it, 0) / stars.length);
  }

  /** @param {string[]} ids */
  solved(ids) {
    return ids.filter((id) => this.stars(id)).length;
  }

  /** Leaves at most so many stars to be won, until the reader starts over. @param {string} id @param {number} stars */
  slip(id, stars) {
    // To play about with a step that was right first time costs nothing.
    if (this.slips.read().steps[id] === LessonProgress.BEST) return;
    const left = Math.min(stars, this.atStake(id));
    this.slips.change(({ steps }) => ({ steps: { ...steps, [id]: left } }));
  }

  /** @param {string} id @param {number} stars @returns {boolean} whether the browser kept it */
  record(id, stars) {
    this.reload();
    this.slip(id, stars);
    const kept = this.best.change(({ steps }) => ({
      steps: { ...steps, [id]: Math.max(stars, this.stars(id)) },
    }));
    this.reload();
    return kept;
  }

  /** Begins a new run of these steps; their best results stay. @param {string[]} ids */
  startOver(ids) {
    this.slips.change(({ steps }) => ids.forEach((id) => delete steps[id]));
  }

  clear() {
    for (const store of [this.best, this.slips]) store.change(store.format.empty);
    this.reload();
  }

  /** Takes what is stored now. */
  reload() {
    this.#stars = this.best.read().steps;
  }

  /** @param {unknown} stars */
  static #ifValid(stars) {
    return [1, 2, LessonProgress.BEST].find((it) => it === stars);
  }
}

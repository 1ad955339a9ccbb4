import { GwyddbwyllNotation } from "../../../rules/gwyddbwyll/notation.js";
import { GwyddbwyllHunt } from "./hunt.js";
import { GwyddbwyllRoughWeights } from "./rough-weights.js";
import { GwyddbwyllSearch } from "./search.js";
import { GwyddbwyllWeights } from "./weights.js";

/** @import { GwyddbwyllMove, GwyddbwyllPosition } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/**
 * @typedef {object} GwyddbwyllThinking
 * @property {number} [level] 1 is gentle, 2 looks one move ahead, 3 (the default) searches
 * @property {number} [ms] how long to think
 * @property {number} [nodes] how many positions to look at, instead of `ms`: the answer then repeats exactly
 * @property {number} [quiet] turns since the last capture
 * @property {boolean} [eager] plays for a learner: follows a plan from the first turn, and passes only if every safe move is clearly worse
 * @property {() => number} [random] like Math.random
 * @property {AbortSignal} [signal] rejects the promise
 *
 * @typedef {object} GwyddbwyllScoredMove
 * @property {GwyddbwyllMove} move
 * @property {number} score for the mover, from -1, lost, to 1, won
 * @property {number} chance the same from 0 to 1: a rough share of the win
 *
 * @typedef {{move: GwyddbwyllMove, taste: number, score: number}} GwyddbwyllCandidate
 */

const USUAL_MS = 450;
const SLICE_MS = 10;
const STEP_NODES = 2000;
const OVERLOOKED = 100;
// A caller who gives only a position may be in a lull, and without the hunt it would never end.
const UNTOLD_QUIET = 40;
const EAGER = { reluctance: 0.06, rashness: 0.005 };
/**
 * `whim` is the most that chance adds to a move's score, `rashness` a liking for the hunt from the
 * first turn on, and `dozing` the share of turns on which it overlooks any capture but a winning one.
 * So level 1 loses because it charges and is careless, not because it wanders.
 * @type {Record<number, {depth: number, exchanges: number, whim: number, rashness: number, dozing: number}>}
 */
const LEVELS = {
  1: { depth: 0, exchanges: 0, whim: 2, rashness: 2, dozing: 1 / 3 },
  2: { depth: 0, exchanges: 0, whim: 0.002, rashness: 0, dozing: 0 },
  3: { depth: 12, exchanges: 2, whim: 0.0005, rashness: 0, dozing: 0 },
};

/** Lets the page draw and take input. A timer would be held back 4 ms, and a second in a hidden tab. */
function yieldToPage() {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/** The computer player. It is told the present roll and no other. */
export class GwyddbwyllComputer {
  /** Searches not in use, by the side that they favour: a hint may be asked for while a move is being chosen. @type {Record<string, GwyddbwyllSearch[]>} */
  #idle = { neither: [], lleu: [], coraniaid: [] };
  /** @type {GwyddbwyllComputer | undefined} */
  #other;

  /** @param {GwyddbwyllRules} rules @param {Record<string, number[]>} [weights] learnt under the standard rules */
  constructor(rules, weights = GwyddbwyllWeights) {
    this.rules = rules;
    /** Whether the weights hold: nothing differs but the draw. */
    this.taught = Object.keys(rules.facts.changes).every((key) => key === "draw_turns");
    this.weights = weights;
  }

  /** A computer for other rules; the last one is kept. @param {GwyddbwyllRules} rules @returns {GwyddbwyllComputer} */
  under(rules) {
    if (rules === this.rules) return this;
    return this.#other?.rules === rules
      ? this.#other
      : (this.#other = new GwyddbwyllComputer(rules));
  }

  /**
   * @param {GwyddbwyllPosition} position
   * @param {number} roll
   * @param {GwyddbwyllThinking} [thinking]
   * @returns {Promise<GwyddbwyllMove>} the pass included
   */
  async chooseMove(position, roll, thinking = {}) {
    const { level = 3, random = Math.random, eager = false } = thinking;
    if (!Object.hasOwn(LEVELS, level))
      throw new RangeError(`the level must be 1, 2 or 3, not ${level}`);
    const candidates = this.#candidates(position, roll);
    if (candidates.length === 1) return candidates[0].move;
    const { whim, dozing } = LEVELS[level];
    const overlooks = random() < dozing;
    for (const it of candidates)
      it.taste = overlooks && it.move.capture ? -OVERLOOKED : whim * random();
    for (const it of candidates)
      if (eager && this.#toAvoid(position, it.move)) it.taste -= EAGER.reluctance;
    const manner = eager ? { ...LEVELS[level], rashness: EAGER.rashness } : LEVELS[level];
    return (await this.#rank(position, candidates, manner, false, thinking))[0].move;
  }

  /**
   * Every legal move and the pass, best first, all searched to one depth.
   * @param {GwyddbwyllPosition} position
   * @param {number} roll
   * @param {GwyddbwyllThinking} [thinking]
   * @returns {Promise<GwyddbwyllScoredMove[]>}
   */
  async scoreMoves(position, roll, thinking = {}) {
    const ranked = await this.#rank(
      position,
      this.#candidates(position, roll),
      LEVELS[3],
      true,
      thinking,
    );
    return ranked.map(({ move, score }) => ({ move, score, chance: (1 + score) / 2 }));
  }

  /** The pass, or a walk into a trap, which must not win merely for not being the pass. @param {GwyddbwyllPosition} position @param {GwyddbwyllMove} move */
  #toAvoid(position, move) {
    return (
      !move.origin ||
      (!move.capture && this.rules.danger(this.rules.after(position, move), move.target) !== null)
    );
  }

  /** @param {GwyddbwyllPosition} position @param {number} roll @returns {GwyddbwyllCandidate[]} */
  #candidates(position, roll) {
    return [...this.rules.legalMoves(position, roll), GwyddbwyllNotation.PASS].map((move) => ({
      move,
      taste: 0,
      score: 0,
    }));
  }

  /**
   * Sorts the candidates, searching deeper and deeper in slices until the budget is spent.
   * @param {GwyddbwyllPosition} position
   * @param {GwyddbwyllCandidate[]} candidates
   * @param {{depth: number, exchanges: number, rashness: number}} level
   * @param {boolean} exact whether every score is wanted, or only the best move
   * @param {GwyddbwyllThinking} thinking
   */
  async #rank(
    position,
    candidates,
    level,
    exact,
    { ms = USUAL_MS, nodes, quiet = UNTOLD_QUIET, signal },
  ) {
    let sliceStart = performance.now();
    const deadline = sliceStart + ms;
    // Scores that are shown must be fair to both sides.
    const thrifty = this.taught || exact ? undefined : position.turn;
    const idle = this.#idle[thrifty ?? "neither"];
    const search =
      idle.pop() ??
      new GwyddbwyllSearch(
        this.rules,
        this.taught ? this.weights : GwyddbwyllRoughWeights(this.rules.facts, thrifty),
      );
    search.setUp(position, quiet);
    search.exchanges = level.exchanges;
    if (!exact) {
      const hunt = new GwyddbwyllHunt(search.field, quiet, level.rashness);
      for (const it of candidates) it.taste += hunt.liking(search.field.encode(it.move));
    }
    try {
      signal?.throwIfAborted();
      for (const depth of this.#deepen(search, candidates, level.depth, exact)) {
        const now = performance.now();
        if (depth && !(nodes === undefined ? now < deadline : search.nodes < nodes)) break;
        if (now - sliceStart < SLICE_MS) continue;
        await yieldToPage();
        signal?.throwIfAborted();
        sliceStart = performance.now();
      }
      return candidates;
    } finally {
      idle.push(search);
    }
  }

  /**
   * Yields the depth in hand every few thousand nodes; the best move so far is always first.
   * @param {GwyddbwyllSearch} search
   * @param {GwyddbwyllCandidate[]} candidates
   * @param {number} deepest
   * @param {boolean} exact
   */
  *#deepen(search, candidates, deepest, exact) {
    for (let depth = 0; depth <= deepest; depth++) {
      /** @type {Map<GwyddbwyllCandidate, number>} */
      const scores = new Map();
      let best = -Infinity;
      for (const it of [...candidates]) {
        const move = search.field.encode(it.move);
        let score = NaN;
        while (Number.isNaN(score)) {
          yield depth;
          search.limit = search.nodes + STEP_NODES;
          score = search.worth(move, depth, exact || !depth ? -1 : best - it.taste - 1e-9);
        }
        // No taste outweighs a win.
        if (score === 1 && !exact) it.taste = Infinity;
        scores.set(it, score);
        if (score + it.taste <= best) continue;
        best = score + it.taste;
        if (!exact) candidates.unshift(...candidates.splice(candidates.indexOf(it), 1));
      }
      for (const [it, score] of scores) it.score = score;
      if (best === Infinity) return;
      candidates.sort((one, other) => other.score + other.taste - one.score - one.taste);
    }
  }
}

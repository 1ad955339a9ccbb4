import { GwyddbwyllHunt } from "../../engine/web/games/gwyddbwyll/computer/hunt.js";
import { GwyddbwyllOutlook } from "../../engine/web/games/gwyddbwyll/computer/outlook.js";
import { GwyddbwyllSearch } from "../../engine/web/games/gwyddbwyll/computer/search.js";
import { GwyddbwyllRules } from "../../engine/web/rules/gwyddbwyll/rules.js";
import { seededRandom } from "../../engine/web/testing/dice.js";

/** @import { GwyddbwyllFacts } from "../../engine/web/rules/gwyddbwyll/notation.js" */

const LAMBDA = 0.7;
// How much of the earlier rounds' evidence is kept, and how hard like weights are pulled together.
const KEEP = 0.7;
const SHRINK = 0.3;
const SMOOTH = 3;
const LONGEST_GAME = 500;
const SAMPLED = 0.25;

/** Solves `matrix x = vector` by Cholesky's method; reads the lower triangle. @param {Float64Array[]} matrix @param {Float64Array} vector */
function solve(matrix, vector) {
  const x = vector.slice();
  matrix.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      let sum = row[j];
      for (let k = 0; k < j; k++) sum -= row[k] * matrix[j][k];
      row[j] = i === j ? Math.sqrt(sum) : sum / matrix[j][j];
      x[i] = i === j ? x[i] / row[i] : x[i] - row[j] * x[j];
    }
  });
  for (let i = x.length - 1; i >= 0; i--) {
    x[i] /= matrix[i][i];
    for (let j = 0; j < i; j++) x[j] -= matrix[i][j] * x[i];
  }
  return x;
}

/**
 * The weights by their tables' names. Each round's wins go to standard error.
 * @param {GwyddbwyllFacts} facts
 * @param {{rounds: number, games: number, seed: number}} plan
 */
export function train(facts, { rounds, games, seed }) {
  const trainer = new Trainer(new GwyddbwyllRules(facts), seed);
  for (let round = 1; round <= rounds; round++) {
    const [lleu, coraniaid] = trainer.round(games);
    console.error(`round ${round}/${rounds}: Lleu won ${lleu}, the Coraniaid ${coraniaid}`);
  }
  return trainer.tables();
}

/**
 * Learns the outlook's weights in self-play, by TD(λ). Each error is taken against the mean over
 * all six rolls, so the luck of the die adds no noise, and each round ends with one Gauss-Newton step.
 */
class Trainer {
  /** @param {GwyddbwyllRules} rules @param {number} seed */
  constructor(rules, seed) {
    this.rules = rules;
    this.random = seededRandom(seed);
    // To begin with, a piece is simply worth its strength.
    const material = rules.facts.pieces.map(({ letter, count, strength, side }) => [
      `count ${letter}`,
      Array.from(
        { length: count + 1 },
        (_, left) => (left - count) * strength * (side === "lleu" ? 1000 : -1000),
      ),
    ]);
    this.search = new GwyddbwyllSearch(rules, Object.fromEntries(material));
    const size = this.search.outlook.weights.length;
    this.matrix = Array.from({ length: size }, (_, row) => new Float64Array(row + 1));
    this.vector = new Float64Array(size);
    // The first entry stays the pass.
    this.moves = new Int16Array(160);
  }

  /** Plays games and refits. @param {number} games @returns {number[]} wins of Lleu, of the Coraniaid, and games left unfinished */
  round(games) {
    for (const row of [...this.matrix, this.vector])
      row.forEach((value, at) => (row[at] = value * KEEP));
    const tally = [0, 0, 0];
    for (let game = 0; game < games; game++) tally[this.#game()]++;
    const matrix = this.matrix.map((row) => row.slice());
    this.#addPrior(matrix);
    this.search.outlook.adopt(
      solve(matrix, this.vector).map((it) => Math.round(it * GwyddbwyllOutlook.UNIT)),
    );
    return tally;
  }

  tables() {
    const { layout, weights } = this.search.outlook;
    return Object.fromEntries(
      [...layout].map(([name, { start, length }]) => [
        name,
        [...weights.slice(start, start + length)],
      ]),
    );
  }

  #game() {
    const { search, random, rules } = this;
    const { field, outlook } = search;
    search.setUp({ ...rules.start, turn: random() < 0.5 ? "lleu" : "coraniaid" }, 0);
    // Some players blunder often, so that lopsided positions are learnt too.
    const slips = [0, 1].map(() => 0.03 + 0.7 * random() ** 4);
    const steps = [];
    let winner = 2;
    let quiet = 0;
    while (steps.length < LONGEST_GAME && winner === 2) {
      const sign = field.turn ? -1 : 1;
      const options = this.#options(quiet);
      const best = rules.facts.rolls.map((roll) =>
        options.reduce((top, it) => (it.least <= roll && it.liking > top.liking ? it : top)),
      );
      const value = sign * outlook.value();
      const error = (sign * best.reduce((sum, it) => sum + it.worth, 0)) / best.length - value;
      steps.push({ value, error, terms: random() < SAMPLED ? this.#terms() : null });
      const roll = 1 + Math.floor(6 * random());
      const allowed = options.filter((it) => it.least <= roll);
      const { move } =
        random() < slips[field.turn]
          ? allowed[Math.floor(allowed.length * random())]
          : best[roll - 1];
      if (field.wins(move)) winner = field.turn;
      quiet = move && field.cells[move & 63] >= 0 ? 0 : quiet + 1;
      if (!quiet) field.lift(move & 63);
      if (move) field.put(field.lift(move >> 6), move & 63);
      field.turn ^= 1;
      outlook.survey();
    }
    let ahead = 0;
    for (const { value, error, terms } of steps.reverse()) {
      ahead = error + LAMBDA * ahead;
      if (terms) this.#learn(terms, value, Math.max(-1, Math.min(1, value + ahead)));
    }
    return winner;
  }

  /** Every move that a six allows and the pass. @param {number} quiet */
  #options(quiet) {
    const { search } = this;
    const { field } = search;
    const { moves } = this;
    const end = field.listWalks(moves, field.listCaptures(moves, 1));
    const hunt = new GwyddbwyllHunt(field, quiet);
    const options = [];
    for (let at = 0; at < end; at++) {
      const move = moves[at];
      const worth = search.worth(move, 0, -1);
      const liking = worth + hunt.liking(move);
      options.push({
        move,
        least: move ? field.leastRoll[field.cells[move >> 6]] : 1,
        worth,
        liking,
      });
    }
    return options;
  }

  /** How often each weight counts in the present position. */
  #terms() {
    const { field, outlook } = this.search;
    const terms = new Int8Array(outlook.weights.length);
    outlook.visitStanding((term) => terms[term]++);
    terms[outlook.turnAt + field.turn]++;
    for (const square of field.taken.subarray(0, field.size)) {
      if (field.blow(square)) terms[outlook.blowTerm(square)]++;
    }
    return terms;
  }

  /** @param {Int8Array} terms @param {number} value @param {number} target */
  #learn(terms, value, target) {
    const room = 1 - value * value;
    const slope = room ** 1.5;
    // Errors count for more in a game nearly won, as in logistic regression: the hunt is learnt there.
    const weight = (slope * slope) / room ** 1.5;
    const aim = value / Math.sqrt(room) + Math.max(-1, Math.min(1, (target - value) / slope));
    const used = [];
    for (let term = 0; term < terms.length; term++) {
      if (!terms[term]) continue;
      used.push(term);
      const row = this.matrix[term];
      const scale = weight * terms[term];
      for (let at = 0; at < used.length; at++) row[used[at]] += scale * terms[used[at]];
      this.vector[term] += scale * aim;
    }
  }

  /** Rare cases borrow from their neighbours: the next gap, and a King in its usual role. @param {Float64Array[]} matrix */
  #addPrior(matrix) {
    const { layout } = this.search.outlook;
    /** @param {number} low @param {number} high @param {number} force */
    const tie = (low, high, force) => {
      matrix[low][low] += force;
      matrix[high][high] += force;
      matrix[high][low] -= force;
    };
    for (const [name, { start, length }] of layout) {
      const usual = layout.get(name.replace(/k\d/g, "k"))?.start ?? start;
      const pair = name.startsWith("pair");
      for (let at = 0; at < length; at++) {
        matrix[start + at][start + at] += pair ? 20 * SHRINK : SHRINK;
        if (usual < start) tie(usual + at, start + at, SMOOTH / 10);
        if (pair && at > 2) tie(start + at - 1, start + at, SMOOTH * at * at);
      }
    }
  }
}

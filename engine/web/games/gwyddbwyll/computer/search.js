import { GwyddbwyllField } from "./field.js";
import { GwyddbwyllOutlook } from "./outlook.js";

/** @import { GwyddbwyllPosition } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

const { PASS } = GwyddbwyllField;
const FACES = 6;
const MOST_PLIES = 24;
const MEMORY = 1 << 16;
// A win is worth a little less for every turn it takes.
const HASTE = 0.998;

let seed = 1;
const key = () =>
  (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) ^ Math.imul(seed >>> 15, seed | 1);
const PIECE_KEYS = Int32Array.from({ length: 8 * 64 }, key);
const CLOCK_KEYS = Int32Array.from({ length: 2 * 1024 }, key);

/**
 * Expectimax over the die. A higher roll allows all that a lower one does, so one look at each move
 * serves all six rolls, and the mean over the rolls can only grow as more moves are seen. That gives
 * the pruning: a turn is left as soon as it is good enough for the other side to avoid it.
 */
export class GwyddbwyllSearch {
  /** @param {GwyddbwyllRules} rules @param {Record<string, number[]>} weights */
  constructor(rules, weights) {
    this.field = new GwyddbwyllField(rules);
    this.outlook = new GwyddbwyllOutlook(this.field, weights);
    this.drawTurns = rules.facts.drawTurns;
    /** Turns since the last capture. */
    this.quiet = 0;
    this.hash = 0;
    this.ply = 0;
    this.nodes = 0;
    /** Past this many nodes the search unwinds with NaN; what it has finished stays in memory. */
    this.limit = Infinity;
    /** How many captures in a row are followed past the last full turn. */
    this.exchanges = 2;
    this.width = 3;
    /** The most moves that a turn can have: each piece has a diamond of squares to go to. */
    this.room = rules.facts.pieces.reduce(
      (sum, { count, speed }) => sum + count * Math.min(63, 2 * speed * (speed + 1)),
      0,
    );
    this.moves = new Int16Array(MOST_PLIES * this.room);
    this.promise = new Float32Array(MOST_PLIES * this.room);
    this.best = new Float64Array(MOST_PLIES * 8);
    this.tried = new Int8Array(MOST_PLIES * 8);
    /** What each move gained over passing when it was last tried. */
    this.gains = new Float32Array(2 << 12);
    this.memory = {
      hash: new Int32Array(MEMORY),
      depth: new Int8Array(MEMORY),
      exact: new Int8Array(MEMORY),
      value: new Float64Array(MEMORY),
    };
  }

  /** @param {GwyddbwyllPosition} position @param {number} quiet */
  setUp(position, quiet) {
    this.field.setUp(position);
    this.outlook.survey();
    this.quiet = quiet;
    this.hash = this.nodes = 0;
    this.limit = Infinity;
    this.gains.fill(0);
    this.memory.depth.fill(0);
  }

  /**
   * What a move is worth to its maker, looking `depth` turns further.
   * Exact when above `floor`; otherwise the truth is no higher.
   * @param {number} move
   * @param {number} depth
   * @param {number} floor
   * @returns {number}
   */
  worth(move, depth, floor) {
    const { field, outlook, quiet, hash } = this;
    if (field.wins(move)) return 1;
    const { standing } = outlook;
    const origin = move >> 6;
    const target = move & 63;
    const victim = move === PASS ? -1 : field.cells[target];
    this.quiet = victim < 0 ? quiet + 1 : 0;
    if (move !== PASS) {
      const piece = this.#lift(origin);
      if (victim >= 0) this.#lift(target);
      outlook.standing += outlook.share(piece, target);
      this.hash ^= PIECE_KEYS[(piece << 6) | target];
      field.put(piece, target);
      if (victim === outlook.king) outlook.survey();
    }
    field.turn ^= 1;
    this.ply++;
    const value = -HASTE * this.value(depth, -floor / HASTE);
    this.ply--;
    field.turn ^= 1;
    if (move !== PASS) field.put(field.lift(target), origin);
    if (victim >= 0) field.put(victim, target);
    if (victim === outlook.king) outlook.assignKingRoles();
    outlook.standing = standing;
    this.quiet = quiet;
    this.hash = hash;
    return value;
  }

  /**
   * What the position is worth to the side about to roll.
   * Exact when below `enough`; otherwise the truth is no lower.
   * @param {number} depth
   * @param {number} enough
   * @returns {number}
   */
  value(depth, enough) {
    this.nodes++;
    if (this.quiet >= this.drawTurns) return 0;
    if (depth <= -this.exchanges) return this.#evaluate();
    if (depth <= 0) {
      const start = this.ply * this.room;
      const end = this.field.listCaptures(this.moves, start);
      return end > start ? this.#overRolls(end, depth, enough) : this.#evaluate();
    }
    if (this.nodes > this.limit) return NaN;
    const { memory } = this;
    const hash = this.hash ^ CLOCK_KEYS[(this.quiet << 1) | this.field.turn];
    const at = hash & (MEMORY - 1);
    if (
      memory.hash[at] === hash &&
      memory.depth[at] >= depth &&
      (memory.exact[at] || memory.value[at] >= enough)
    ) {
      return memory.value[at];
    }
    const value = this.#overRolls(this.#listMoves(depth), depth, enough);
    if (Number.isNaN(value)) return value;
    memory.hash[at] = hash;
    memory.depth[at] = depth;
    memory.exact[at] = Number(value < enough);
    return (memory.value[at] = value);
  }

  /** A lead fades as the draw comes near, which makes the side ahead look for a capture. */
  #evaluate() {
    const near = this.quiet / this.drawTurns;
    return this.outlook.value() * (1 - near * near * near * near);
  }

  /** @param {number} square */
  #lift(square) {
    const piece = this.field.lift(square);
    this.outlook.standing -= this.outlook.share(piece, square);
    this.hash ^= PIECE_KEYS[(piece << 6) | square];
    return piece;
  }

  /** Lists this ply's moves, most promising first, and gives the list's end. @param {number} depth */
  #listMoves(depth) {
    const { field, moves, promise } = this;
    const start = this.ply * this.room;
    const walks = field.listCaptures(moves, start);
    const end = field.listWalks(moves, walks);
    for (let next = walks; next < end; next++) {
      const move = moves[next];
      const hope =
        depth > 1 ? this.worth(move, -this.exchanges, -1) : this.gains[(field.turn << 12) | move];
      let at = next;
      for (; at > walks && promise[at - 1] < hope; at--) {
        moves[at] = moves[at - 1];
        promise[at] = promise[at - 1];
      }
      moves[at] = move;
      promise[at] = hope;
    }
    return end;
  }

  /** The mean, over the rolls, of the best listed move that each allows. @param {number} end @param {number} depth @param {number} enough */
  #overRolls(end, depth, enough) {
    const { field, moves, best, tried } = this;
    const row = this.ply * 8;
    const passing = this.worth(PASS, depth > 0 ? depth - 1 : -this.exchanges, -1);
    if (Number.isNaN(passing)) return passing;
    for (let roll = 1; roll <= FACES; roll++) {
      best[row + roll] = passing;
      tried[row + roll] = 0;
    }
    let mean = passing;
    for (let at = this.ply * this.room; at < end && mean < enough; at++) {
      const move = moves[at];
      const least = field.rollFor(move);
      // Far from the horizon, only the best-looking walks of each kind of piece are followed.
      if (depth > 1 && field.cells[move & 63] < 0 && ++tried[row + least] > this.width) continue;
      const worth = this.worth(move, depth - 1, best[row + least]);
      if (Number.isNaN(worth)) return worth;
      this.gains[(field.turn << 12) | move] = worth - passing;
      for (let roll = least; roll <= FACES && worth > best[row + roll]; roll++) {
        mean += (worth - best[row + roll]) / FACES;
        best[row + roll] = worth;
      }
    }
    return mean;
  }
}

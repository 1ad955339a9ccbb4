/** @import { GwyddbwyllMove, GwyddbwyllPosition } from "../../../rules/gwyddbwyll/notation.js" */

/** @typedef {{position: GwyddbwyllPosition, move?: GwyddbwyllMove}} GwyddbwyllLabStop a position, and the move if one led to it */

/** The positions that the lab has been through, for undo and redo. */
export class GwyddbwyllLabTrail {
  /** @type {GwyddbwyllLabStop[]} */
  #behind = [];
  /** @type {GwyddbwyllLabStop[]} */
  #ahead = [];

  /** @param {GwyddbwyllPosition} position */
  constructor(position) {
    /** @type {GwyddbwyllLabStop} */
    this.now = { position };
  }

  get canUndo() {
    return this.#behind.length > 0;
  }

  get canRedo() {
    return this.#ahead.length > 0;
  }

  /** Those played since the position was last set up. */
  get moves() {
    /** @type {GwyddbwyllMove[]} */
    const moves = [];
    for (const { move } of [...this.#behind, this.now]) {
      if (move) moves.push(move);
      else moves.length = 0;
    }
    return moves;
  }

  /** @param {GwyddbwyllLabStop} stop */
  go(stop) {
    this.#behind.push(this.now);
    this.#ahead = [];
    this.now = stop;
  }

  undo() {
    this.#step(this.#behind, this.#ahead);
  }

  redo() {
    this.#step(this.#ahead, this.#behind);
  }

  /** @param {GwyddbwyllLabStop[]} from @param {GwyddbwyllLabStop[]} to */
  #step(from, to) {
    const stop = from.pop();
    if (!stop) return;
    to.push(this.now);
    this.now = stop;
  }
}

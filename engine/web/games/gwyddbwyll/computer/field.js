/** @import { GwyddbwyllMove, GwyddbwyllPosition } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/**
 * A board that the search changes in place, far faster than the pure twin.
 * A square is its index, a piece its index in the facts, a side 0 (Lleu) or 1, a move `origin << 6 | target`.
 */
export class GwyddbwyllField {
  static PASS = 0;

  /** @param {GwyddbwyllRules} rules */
  constructor(rules) {
    const { pieces, squares } = rules.facts;
    this.rules = rules;
    this.helpersNeedRoll = rules.facts.helpersNeedRoll;
    this.walkAndStrike = rules.facts.walkAndStrike;
    this.side = Int8Array.from(pieces, (piece) => Number(piece.side !== "lleu"));
    this.strength = Int8Array.from(pieces, (piece) => piece.strength);
    this.speed = Int8Array.from(pieces, (piece) => piece.speed);
    this.leastRoll = Int8Array.from(pieces, (piece) => piece.leastRoll);
    this.leader = [0, 1].map((side) =>
      pieces.findIndex((piece, at) => piece.leader && this.side[at] === side),
    );
    this.beside = squares.map((square) => rules.beside[square].map((it) => rules.index[it]));

    this.turn = 0;
    /** The piece on each square, or -1. */
    this.cells = new Int8Array(64);
    /** The first `size` entries are the squares that hold a piece; `slot` is the way back. */
    this.taken = new Int8Array(64);
    this.slot = new Int8Array(64);
    /** For each of those, the piece and its square as one index into a table of pairs. */
    this.tags = new Int16Array(64);
    this.size = 0;
    /** At `side << 1 | half of the board`: a bit for each square that the side holds. */
    this.held = new Int32Array(4);
    this.contacts = new Int8Array(64);
    this.count = new Int8Array(pieces.length);
    /** At `side << 6 | square`: the strengths of that side's pieces beside the square. */
    this.blows = new Int8Array(128);
    this.front = new Int8Array(64);
    this.steps = new Int8Array(64);
  }

  /** @param {GwyddbwyllPosition} position */
  setUp({ board, turn }) {
    this.cells.fill(-1);
    this.count.fill(0);
    this.blows.fill(0);
    this.held.fill(0);
    this.size = 0;
    this.turn = Number(turn !== "lleu");
    const letters = this.rules.facts.pieces.map((piece) => piece.letter);
    board.forEach((piece, square) => piece && this.put(letters.indexOf(piece.letter), square));
  }

  /** @param {GwyddbwyllMove} move */
  encode({ origin, target }) {
    return origin
      ? (this.rules.index[origin] << 6) | this.rules.index[target]
      : GwyddbwyllField.PASS;
  }

  /** @param {number} piece @param {number} square */
  put(piece, square) {
    this.cells[square] = piece;
    this.slot[square] = this.size;
    this.tags[this.size] = (piece << 8) + square + (square & 56);
    this.taken[this.size++] = square;
    this.count[piece]++;
    this.#press(piece, square, this.strength[piece]);
  }

  /** @param {number} square */
  lift(square) {
    const piece = this.cells[square];
    const last = this.taken[--this.size];
    this.taken[this.slot[square]] = last;
    this.tags[this.slot[square]] = this.tags[this.size];
    this.slot[last] = this.slot[square];
    this.cells[square] = -1;
    this.count[piece]--;
    this.#press(piece, square, -this.strength[piece]);
    return piece;
  }

  /** Fills `contacts` with the squares of a side's pieces that have an enemy beside them; gives their number. @param {number} side */
  findContacts(side) {
    const { held, contacts } = this;
    let found = 0;
    for (let half = 0; half < 2; half++) {
      const near = held[((side ^ 1) << 1) | half];
      const far = held[((side ^ 1) << 1) | (half ^ 1)];
      const across = ((near << 1) & ~0x01010101) | ((near >>> 1) & 0x7f7f7f7f);
      const along = (near << 8) | (near >>> 8) | (half ? far >>> 24 : far << 24);
      for (let bits = held[(side << 1) | half] & (across | along); bits; bits &= bits - 1) {
        contacts[found++] = (half << 5) | (31 - Math.clz32(bits & -bits));
      }
    }
    return found;
  }

  /** The strengths of the enemies beside the piece on a square. @param {number} square */
  blow(square) {
    return this.blows[((this.side[this.cells[square]] ^ 1) << 6) | square];
  }

  /** The lowest roll on which the enemies beside this piece, strong enough together, may capture it. @param {number} square */
  strikeRoll(square) {
    if (this.helpersNeedRoll) return this.#enoughFrom(1, square, 0);
    const side = this.side[this.cells[square]];
    let least = 6;
    for (const beside of this.beside[square]) {
      const piece = this.cells[beside];
      if (piece >= 0 && this.side[piece] !== side) least = Math.min(least, this.leastRoll[piece]);
    }
    return least;
  }

  /** The lowest roll that allows a listed move. @param {number} move */
  rollFor(move) {
    const origin = move >> 6;
    const target = move & 63;
    const piece = this.cells[origin];
    if (!this.helpersNeedRoll || this.cells[target] < 0) return this.leastRoll[piece];
    return this.#enoughFrom(
      this.leastRoll[piece],
      target,
      this.beside[target].includes(origin) ? 0 : this.strength[piece],
    );
  }

  /** Whether the move takes the Pendragon or the last King. @param {number} move */
  wins(move) {
    const victim = this.cells[move & 63];
    return (
      move !== GwyddbwyllField.PASS &&
      victim === this.leader[this.turn ^ 1] &&
      this.count[victim] === 1
    );
  }

  /**
   * Writes the captures that a six allows into `moves` from `end` on, and gives the new end.
   * @param {Int16Array} moves
   * @param {number} end
   */
  listCaptures(moves, end) {
    const { cells, side, turn } = this;
    for (let left = this.findContacts(turn ^ 1); left--;) {
      const target = this.contacts[left];
      if (this.blow(target) <= this.strength[cells[target]]) continue;
      for (const origin of this.beside[target]) {
        if (cells[origin] >= 0 && side[cells[origin]] === turn)
          moves[end++] = (origin << 6) | target;
      }
    }
    return this.walkAndStrike ? this.#listCharges(moves, end) : end;
  }

  /** The same for the moves that capture nothing. @param {Int16Array} moves @param {number} end */
  listWalks(moves, end) {
    const { cells, front, steps } = this;
    for (let slot = 0; slot < this.size; slot++) {
      const origin = this.taken[slot];
      if (this.side[cells[origin]] !== this.turn) continue;
      const speed = this.speed[cells[origin]];
      let reached = 1;
      front[0] = origin;
      for (let next = 0; next < reached && steps[front[next]] < speed; next++) {
        for (const target of this.beside[front[next]]) {
          if (cells[target] >= 0 || steps[target]) continue;
          steps[target] = steps[front[next]] + 1;
          front[reached++] = target;
          moves[end++] = (origin << 6) | target;
        }
      }
      while (reached) steps[front[--reached]] = 0;
    }
    return end;
  }

  /** The captures of pieces that must walk up first. @param {Int16Array} moves @param {number} end */
  #listCharges(moves, end) {
    const { cells, front, steps, side, turn } = this;
    for (let slot = 0; slot < this.size; slot++) {
      const origin = this.taken[slot];
      const piece = cells[origin];
      if (side[piece] !== turn || this.speed[piece] < 2) continue;
      let reached = 1;
      front[0] = origin;
      for (let next = 0; next < reached && steps[front[next]] < this.speed[piece]; next++) {
        // A piece is met once and never walked through.
        if (next && cells[front[next]] >= 0) continue;
        for (const target of this.beside[front[next]]) {
          if (steps[target] || target === origin) continue;
          steps[target] = steps[front[next]] + 1;
          front[reached++] = target;
          const victim = cells[target];
          if (!next || victim < 0 || side[victim] === turn) continue;
          if (this.blow(target) + this.strength[piece] > this.strength[victim])
            moves[end++] = (origin << 6) | target;
        }
      }
      while (reached) steps[front[--reached]] = 0;
    }
    return end;
  }

  /**
   * Where helpers need the roll: the first on which enough of them count against a piece.
   * @param {number} roll @param {number} square @param {number} arriving the strength of one that walks up
   */
  #enoughFrom(roll, square, arriving) {
    const victim = this.cells[square];
    for (; roll < 6; roll++) {
      let sum = arriving;
      for (const beside of this.beside[square]) {
        const piece = this.cells[beside];
        if (piece >= 0 && this.side[piece] !== this.side[victim] && this.leastRoll[piece] <= roll)
          sum += this.strength[piece];
      }
      if (sum > this.strength[victim]) break;
    }
    return roll;
  }

  /** @param {number} piece @param {number} square @param {number} strength */
  #press(piece, square, strength) {
    const { blows } = this;
    const at = (this.side[piece] << 6) | square;
    this.held[at >> 5] ^= 1 << (square & 31);
    if (square & 7) blows[at - 1] += strength;
    if (~square & 7) blows[at + 1] += strength;
    if (square & 56) blows[at - 8] += strength;
    if (~square & 56) blows[at + 8] += strength;
  }
}

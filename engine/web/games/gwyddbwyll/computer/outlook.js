/** @import { GwyddbwyllField } from "./field.js" */

// A gap is the steps between two squares, up to 10; 0 stands for diagonal neighbours.
const GAPS = 11;
// A corner, the edge, then the three rings within.
const PLACES = 5;
// Blows of 1 to 4 that fall short (quarters of a greater strength), then captures that need a roll of 3 (or less) to 6; all twice, by turn.
const BLOWS = 8;
const UNIT = 10_000;
// With 16 files to a rank, one subtraction gives the offset between two squares; this is no offset.
const CENTRE = 7 * 16 + 7;
const GAP = Int8Array.from({ length: 256 }, (_, offset) => {
  const [files, ranks] = [offset & 15, offset >> 4].map((line) => Math.abs(line - 7));
  return files === 1 && ranks === 1 ? 0 : Math.min(files + ranks, GAPS - 1);
});
const PLACE = Int8Array.from({ length: 64 }, (_, square) => {
  const [file, rank] = [square & 7, square >> 3].map((line) => Math.min(line, 7 - line));
  return file + rank ? 1 + Math.min(file, rank) : 0;
});

/**
 * How good a position looks without searching: a sum of weights, learnt in self-play, for
 *   count  how many of a piece are left;
 *   place  how far a piece is from the edge;
 *   pair   how far apart every two pieces are, which is what hunts, guards and traps are made of;
 *   blow   the blow against a piece, and whose turn it is.
 * A King has three roles, since it matters more as one of the last two (`k2`) or the last (`k1`).
 */
export class GwyddbwyllOutlook {
  /**
   * @param {GwyddbwyllField} field
   * @param {Record<string, number[]>} tables in Lleu's favour
   */
  constructor(field, tables) {
    const { pieces } = field.rules.facts;
    this.field = field;
    this.king = field.leader[1];
    const roles = [...pieces.map((piece) => piece.letter), "k1", "k2"];
    /** Where each table lies in `weights`. @type {Map<string, {start: number, length: number}>} */
    this.layout = new Map();
    let size = 0;
    /** @param {string} name @param {number} length */
    const table = (name, length) => {
      const known = this.layout.get(name);
      if (known) return known.start;
      this.layout.set(name, { start: size, length });
      return (size += length) - length;
    };
    this.turnAt = table("turn", 2);
    this.countAt = Int16Array.from(pieces, (piece) =>
      table(`count ${piece.letter}`, piece.count + 1),
    );
    this.placeAt = Int16Array.from(roles, (role) => table(`place ${role}`, PLACES));
    this.blowAt = Int16Array.from(roles, (role) => table(`blow ${role}`, 2 * BLOWS));
    this.pairAt = new Int16Array(16 * 16);
    roles.forEach((one, row) =>
      roles.forEach((other, column) => {
        this.pairAt[(row << 4) | column] = table(`pair ${[one, other].sort().join(" ")}`, GAPS);
      }),
    );
    this.weights = new Int32Array(size);
    this.role = Int8Array.from(pieces, (_, piece) => piece);
    /** The pair weights by piece, piece and offset, for each role of the Kings. @type {Int32Array[]} */
    this.pairsByRole = [];
    /** @type {Int32Array} */
    this.pairs = new Int32Array(0);
    this.adopt(
      [...this.layout].flatMap(([name, { length }]) => tables[name] ?? Array(length).fill(0)),
    );
    /** The sum of all but the turn and blow terms, kept up move by move. */
    this.standing = 0;
  }

  /** @param {ArrayLike<number>} weights in the order of `layout` */
  adopt(weights) {
    this.weights.set(weights);
    this.pairsByRole = [];
  }

  /** Gives the Kings their role; call it whenever their number changes. */
  assignKingRoles() {
    const kings = this.field.count[this.king];
    const { role } = this;
    role[this.king] = kings === 1 || kings === 2 ? role.length + kings - 1 : this.king;
    this.pairs = this.pairsByRole[role[this.king]] ??= new Int32Array(8 << 11).map(
      (_, at) =>
        this.weights[this.pairAt[(role[at >> 11] << 4) | role[(at >> 8) & 7]] + GAP[at & 255]],
    );
  }

  /** Works `standing` out afresh. */
  survey() {
    this.assignKingRoles();
    this.standing = 0;
    this.visitStanding((term) => (this.standing += this.weights[term]));
  }

  /** @param {(term: number) => unknown} visit gets the index of every weight in `standing` */
  visitStanding(visit) {
    const { cells, taken, tags, size, count } = this.field;
    count.forEach((left, piece) => visit(this.countAt[piece] + left));
    for (let slot = 0; slot < size; slot++) {
      const square = taken[slot];
      const role = this.role[cells[square]];
      visit(this.placeAt[role] + PLACE[square]);
      for (let other = 0; other < slot; other++) {
        const gap = GAP[(CENTRE + tags[other] - tags[slot]) & 255];
        visit(this.pairAt[(role << 4) | this.role[cells[taken[other]]]] + gap);
      }
    }
  }

  /** What a piece that is off the board would add to `standing` on a square. @param {number} piece @param {number} square */
  share(piece, square) {
    const { tags, size, count } = this.field;
    const { weights, pairs, role } = this;
    const row = (piece << 11) + CENTRE - square - (square & 56);
    const left = this.countAt[piece] + count[piece];
    let sum =
      weights[left + 1] - weights[left] + weights[this.placeAt[role[piece]] + PLACE[square]];
    for (let slot = 0; slot < size; slot++) sum += pairs[row + tags[slot]];
    return sum;
  }

  /** The index of the weight for the blow against a piece that has an enemy beside it. @param {number} square */
  blowTerm(square) {
    const { field } = this;
    const blow = field.blow(square);
    const piece = field.cells[square];
    const strength = field.strength[piece];
    const state =
      blow > strength
        ? Math.max(3, field.strikeRoll(square)) + 1
        : (strength > 4 ? Math.ceil((4 * blow) / strength) : blow) - 1;
    return this.blowAt[this.role[piece]] + state + (field.side[piece] === field.turn ? 0 : BLOWS);
  }

  /** For the side to move, before its roll: from -1, lost, to 1, won. */
  value() {
    const { field } = this;
    const { contacts, turn } = field;
    let sum = this.standing + this.weights[this.turnAt + turn];
    for (let side = 0; side < 2; side++) {
      for (let left = field.findContacts(side); left--;)
        sum += this.weights[this.blowTerm(contacts[left])];
    }
    // Flattens slowly, so that a side far ahead still sees which move is progress.
    return (turn ? -sum : sum) / Math.sqrt(UNIT * UNIT + sum * sum);
  }

  /** The sum of weights that counts as 1 before it is flattened. */
  static UNIT = UNIT;
}

import { CodedError } from "../../coded-error.js";
import { GwyddbwyllNotation } from "./notation.js";

/** @import { GwyddbwyllFacts, GwyddbwyllMove, GwyddbwyllPiece, GwyddbwyllPosition, GwyddbwyllSide } from "./notation.js" */

/**
 * @typedef {object} GwyddbwyllBlow The strengths of all the enemies beside a piece, set against its own.
 * @property {GwyddbwyllPiece} victim
 * @property {{square: string, piece: GwyddbwyllPiece}[]} attackers those that count: strongest first, then by square
 * @property {{square: string, piece: GwyddbwyllPiece}[]} idle beside the victim, but left out by the roll
 * @property {number[]} strengths
 * @property {number} sum
 * @property {boolean} captures
 * @property {number | null} leastRoll the lowest roll on which the victim falls
 *
 * @typedef {object} GwyddbwyllVerdict
 * @property {boolean} legal
 * @property {string} reason a value of `Reason` in rules/gwyddbwyll/verdict.py
 * @property {GwyddbwyllMove} move as it should be written: a move onto an enemy is a capture
 * @property {number} roll
 * @property {GwyddbwyllPiece | null} piece
 * @property {GwyddbwyllBlow | null} blow present whenever the mover aims at an enemy, legal or not
 * @property {number | null} sum
 * @property {GwyddbwyllSide | null} winner set when the move takes the Pendragon or the last King
 * @property {string[]} walk for a piece that walks up to strike: from its own square to the one that it strikes from
 */

/** The twin of the Python package rules/gwyddbwyll, held equal to it by test. Pure: nothing is changed in place. */
export class GwyddbwyllRules {
  /** @param {GwyddbwyllFacts} facts */
  constructor(facts) {
    this.facts = facts;
    this.notation = new GwyddbwyllNotation(facts);
    this.start = this.notation.parsePosition(facts.start);
    /** @type {Record<string, GwyddbwyllPiece>} */
    this.byLetter = Object.fromEntries(facts.pieces.map((piece) => [piece.letter, piece]));
    /** @type {Record<string, number>} */
    this.index = Object.fromEntries(facts.squares.map((square, index) => [square, index]));
    /** @type {Record<string, string[]>} */
    this.beside = Object.fromEntries(
      facts.squares.map((square) => [
        square,
        facts.squares.filter((it) => this.distance(square, it) === 1).sort(),
      ]),
    );
  }

  /** @param {GwyddbwyllSide} side @returns {GwyddbwyllSide} */
  enemy(side) {
    return side === "lleu" ? "coraniaid" : "lleu";
  }

  /** Steps on an empty board. @param {string} origin @param {string} target */
  distance(origin, target) {
    const [files, ranks] = this.#gaps(origin, target);
    return files + ranks;
  }

  /** @param {GwyddbwyllPosition} position @param {string} square */
  at(position, square) {
    return position.board[this.index[square]];
  }

  /** In reading order, a8 first. @param {GwyddbwyllPosition} position @param {GwyddbwyllSide} [side] */
  pieces(position, side) {
    return position.board.flatMap((piece, index) =>
      piece && (!side || piece.side === side) ? [{ square: this.facts.squares[index], piece }] : [],
    );
  }

  /**
   * @param {GwyddbwyllPosition} position
   * @param {Record<string, GwyddbwyllPiece | null>} changes by square
   * @returns {GwyddbwyllPosition}
   */
  withPieces(position, changes) {
    const board = [...position.board];
    for (const [square, piece] of Object.entries(changes)) board[this.index[square]] = piece;
    return { board, turn: position.turn };
  }

  /**
   * Each square the piece can walk to, with a shortest path to it from its own square.
   * @param {GwyddbwyllPosition} position
   * @param {string} origin
   * @returns {Map<string, string[]>}
   */
  reach(position, origin) {
    const speed = this.at(position, origin)?.speed ?? 0;
    const paths = new Map([[origin, [origin]]]);
    // A Map's iterator also visits what is added meanwhile, which makes this breadth first.
    for (const [square, path] of paths) {
      if (path.length > speed) break;
      for (const step of this.beside[square]) {
        if (!paths.has(step) && !this.at(position, step)) paths.set(step, [...path, step]);
      }
    }
    paths.delete(origin);
    return paths;
  }

  /**
   * Each enemy that the piece can strike at, with a shortest path to a square beside it.
   * @param {GwyddbwyllPosition} position
   * @param {string} origin
   * @returns {Map<string, string[]>}
   */
  approaches(position, origin) {
    const piece = this.at(position, origin);
    const found = new Map();
    for (const path of [
      [origin],
      ...(this.facts.walkAndStrike ? this.reach(position, origin).values() : []),
    ]) {
      // The strike is the last of its steps, and a path begins with its own square.
      if (!piece || path.length > piece.speed) break;
      for (const square of this.beside[path[path.length - 1]]) {
        if (this.at(position, square)?.side === this.enemy(piece.side) && !found.has(square))
          found.set(square, path);
      }
    }
    return found;
  }

  /**
   * The blow of the enemies now beside the piece on a square, whoever is to move.
   * @param {GwyddbwyllPosition} position
   * @param {string} square
   * @param {number} [roll] it matters only where helpers need it
   * @returns {GwyddbwyllBlow}
   */
  blow(position, square, roll = Infinity) {
    const victim = this.at(position, square);
    if (!victim) throw new RangeError(`no piece stands on ${square}`);
    /** @type {GwyddbwyllBlow["attackers"]} */
    const enemies = [];
    for (const beside of this.beside[square]) {
      const piece = this.at(position, beside);
      if (piece && piece.side !== victim.side) enemies.push({ square: beside, piece });
    }
    enemies.sort((one, other) => other.piece.strength - one.piece.strength);
    const attackers = this.#counted(enemies, roll);
    const idle = enemies.filter((it) => !attackers.includes(it));
    const strengths = attackers.map(({ piece }) => piece.strength);
    const sum = strengths.reduce((total, strength) => total + strength, 0);
    const captures = this.#beats(attackers, victim);
    const leastRoll = captures
      ? this.facts.rolls.find((it) => this.strikers({ victim, attackers }, it).length)
      : null;
    return { victim, attackers, idle, strengths, sum, captures, leastRoll: leastRoll ?? null };
  }

  /** The squares of the attackers that may take the victim on this roll. @param {Pick<GwyddbwyllBlow, "victim" | "attackers">} blow @param {number} roll */
  strikers({ victim, attackers }, roll) {
    if (!this.#beats(this.#counted(attackers, roll), victim)) return [];
    return attackers.filter(({ piece }) => piece.leastRoll <= roll).map(({ square }) => square);
  }

  /**
   * The lowest roll on which its enemies could capture a piece if it were their turn, walking up where the rules allow.
   * @param {GwyddbwyllPosition} position
   * @param {string} square
   * @returns {number | null}
   */
  danger(position, square) {
    const { victim, leastRoll } = this.blow(position, square);
    if (!this.facts.walkAndStrike) return leastRoll;
    const theirs = { ...position, turn: this.enemy(victim.side) };
    const near = this.pieces(theirs, theirs.turn).filter(
      (it) => this.distance(it.square, square) <= it.piece.speed,
    );
    const tries = near.map(({ square: origin }) => ({ origin, target: square, capture: true }));
    return (
      this.facts.rolls.find((roll) => tries.some((move) => this.judge(theirs, roll, move).legal)) ??
      null
    );
  }

  /**
   * The legal captures, by origin and then target.
   * @param {GwyddbwyllPosition} position
   * @param {number} roll
   * @returns {GwyddbwyllMove[]}
   */
  captures(position, roll) {
    this.checkRoll(roll);
    if (this.facts.walkAndStrike) {
      const tries = this.pieces(position, position.turn).flatMap(({ square: origin, piece }) =>
        piece.leastRoll > roll
          ? []
          : [...this.approaches(position, origin).keys()].map((target) => ({
              origin,
              target,
              capture: true,
            })),
      );
      return this.#inOrder(tries.filter((move) => this.judge(position, roll, move).legal));
    }
    return this.#inOrder(
      this.pieces(position, this.enemy(position.turn)).flatMap(({ square: target }) =>
        this.strikers(this.blow(position, target), roll).map((origin) => ({
          origin,
          target,
          capture: true,
        })),
      ),
    );
  }

  /** Every legal move but the pass, by origin and then target. @param {GwyddbwyllPosition} position @param {number} roll */
  legalMoves(position, roll) {
    const moves = this.captures(position, roll);
    for (const { square: origin, piece } of this.pieces(position, position.turn)) {
      if (piece.leastRoll > roll) continue;
      for (const target of this.reach(position, origin).keys())
        moves.push({ origin, target, capture: false });
    }
    return this.#inOrder(moves);
  }

  /**
   * Is this move legal, and why not.
   * @param {GwyddbwyllPosition} position
   * @param {number} roll
   * @param {GwyddbwyllMove | string} tried
   * @returns {GwyddbwyllVerdict}
   */
  judge(position, roll, tried) {
    this.checkRoll(roll);
    const move = typeof tried === "string" ? this.notation.parseMove(tried) : tried;
    const piece = move.origin ? this.at(position, move.origin) : null;
    const plain = {
      legal: false,
      move,
      roll,
      piece,
      blow: null,
      sum: null,
      winner: null,
      walk: [],
    };
    if (!move.origin) return { ...plain, legal: true, reason: "pass" };
    if (!piece) return { ...plain, reason: "no-piece" };
    if (piece.side !== position.turn) return { ...plain, reason: "not-yours" };
    const victim = this.at(position, move.target);
    if (!victim || victim.side === piece.side) {
      const reason = this.#judgeWalk(position, roll, move, piece);
      return { ...plain, legal: reason === "move", reason };
    }
    const path = this.approaches(position, move.origin).get(move.target) ?? [];
    const walk = path.length > 1 ? path : [];
    const arrived = walk.length
      ? this.withPieces(position, { [move.origin]: null, [walk[walk.length - 1]]: piece })
      : position;
    const blow = this.blow(arrived, move.target, roll);
    const outcome = path.length
      ? blow.captures
        ? "capture"
        : "too-weak"
      : this.#whyOutOfReach(move, piece);
    const reason = roll < piece.leastRoll ? "roll" : outcome;
    const legal = reason === "capture";
    const won = legal && victim.leader && position.board.filter((it) => it === victim).length === 1;
    const winner = won ? piece.side : null;
    return {
      legal,
      reason,
      move: { ...move, capture: true },
      roll,
      piece,
      blow,
      sum: blow.sum,
      winner,
      walk,
    };
  }

  /**
   * The position after a move already known to be legal.
   * @param {GwyddbwyllPosition} position
   * @param {GwyddbwyllMove} move
   * @returns {GwyddbwyllPosition}
   */
  after(position, { origin, target }) {
    const { board } = origin
      ? this.withPieces(position, { [origin]: null, [target]: this.at(position, origin) })
      : position;
    return { board, turn: this.enemy(position.turn) };
  }

  /**
   * The position after a move; an illegal one throws an error whose `cause` is the verdict.
   * @param {GwyddbwyllPosition} position
   * @param {number} roll
   * @param {GwyddbwyllMove | string} move
   */
  play(position, roll, move) {
    const verdict = this.judge(position, roll, move);
    if (verdict.legal) return this.after(position, verdict.move);
    throw new Error(
      `${this.notation.writeMove(verdict.move)} on a roll of ${roll}: ${verdict.reason}`,
      { cause: verdict },
    );
  }

  /** @param {number} roll */
  checkRoll(roll) {
    if (!this.facts.rolls.includes(roll))
      throw new CodedError("notation.roll", { text: String(roll).slice(0, 20) });
  }

  /** The rule of capture. @param {GwyddbwyllBlow["attackers"]} attackers @param {GwyddbwyllPiece} victim */
  #beats(attackers, victim) {
    return attackers.reduce((sum, { piece }) => sum + piece.strength, 0) > victim.strength;
  }

  /** @param {GwyddbwyllBlow["attackers"]} enemies @param {number} roll */
  #counted(enemies, roll) {
    return this.facts.helpersNeedRoll
      ? enemies.filter(({ piece }) => piece.leastRoll <= roll)
      : enemies;
  }

  /** @param {GwyddbwyllMove[]} moves */
  #inOrder(moves) {
    return moves.sort((one, other) =>
      one.origin + one.target < other.origin + other.target ? -1 : 1,
    );
  }

  /** Files and ranks between two squares. @param {string} origin @param {string} target */
  #gaps(origin, target) {
    return [0, 1].map((sign) => Math.abs(target.charCodeAt(sign) - origin.charCodeAt(sign)));
  }

  /** @param {GwyddbwyllPosition} position @param {number} roll @param {GwyddbwyllMove} move @param {GwyddbwyllPiece} piece */
  #judgeWalk(position, roll, move, piece) {
    if (roll < piece.leastRoll) return "roll";
    if (move.origin === move.target) return "same-square";
    if (this.at(position, move.target)) return "own-piece";
    if (move.capture) return "no-victim";
    const [files, ranks] = this.#gaps(move.origin, move.target);
    if (files + ranks > piece.speed) return files === ranks ? "diagonal" : "too-far";
    return this.reach(position, move.origin).has(move.target) ? "move" : "blocked";
  }

  /** @param {GwyddbwyllMove} move @param {GwyddbwyllPiece} piece */
  #whyOutOfReach(move, piece) {
    const [files, ranks] = this.#gaps(move.origin, move.target);
    const mayWalk = this.facts.walkAndStrike && piece.speed > 1;
    return files === 1 && ranks === 1 && !mayWalk ? "diagonal" : "not-beside";
  }
}

import { GwyddbwyllNotation } from "../../../rules/gwyddbwyll/notation.js";
import { PlayKeyMoves } from "./key-moves.js";

/** @import { GwyddbwyllGame } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllMove, GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllComputer } from "../computer/computer.js" */

/** What the coach and the computer learn by looking ahead. Budgets are in nodes and games, so asking twice gives one answer. */
export class PlayLookahead {
  static HINT_NODES = 80_000;
  /** Offered a draw, the computer plays the game out so many times, and declines if it wins `HOPE` of them. */
  static TRIALS = 20;
  static HOPE = 5;

  /** @type {{game: GwyddbwyllGame, roll: number, move: GwyddbwyllMove} | null} */
  #hinted = null;

  /** @param {GwyddbwyllComputer} computer */
  constructor(computer) {
    this.computer = computer;
  }

  /** @param {GwyddbwyllGame} game @param {number} roll @param {AbortSignal} [signal] */
  async hint(game, roll, signal) {
    if (this.#hinted?.game === game && this.#hinted.roll === roll) return this.#hinted.move;
    const thinking = {
      quiet: game.quiet,
      nodes: PlayLookahead.HINT_NODES,
      eager: true,
      random: () => 0,
      signal,
    };
    const move = await this.computer.under(game.rules).chooseMove(game.position, roll, thinking);
    this.#hinted = { game, roll, move };
    return move;
  }

  /**
   * The hint, if it is clearly better than a move; so the hint itself is never objected to.
   * @param {GwyddbwyllGame} game @param {number} roll @param {GwyddbwyllMove} move @param {AbortSignal} [signal]
   */
  async better(game, roll, move, signal) {
    const hint = await this.hint(game, roll, signal);
    const thinking = { quiet: game.quiet, nodes: PlayKeyMoves.LOOK, signal };
    const scored = await this.computer.under(game.rules).scoreMoves(game.position, roll, thinking);
    /** @param {GwyddbwyllMove} one */
    const chance = (one) =>
      scored.find((it) => it.move.origin === one.origin && it.move.target === one.target)?.chance ??
      0;
    return chance(hint) - chance(move) >= PlayKeyMoves.MISTAKE ? hint : null;
  }

  /** Whether a side has little to play for. @param {GwyddbwyllGame} game @param {GwyddbwyllSide} side @param {AbortSignal} [signal] */
  async acceptsDraw(game, side, signal) {
    const computer = this.computer.under(game.rules);
    const { rolls } = game.rules.facts;
    let seed = 20_140_101;
    const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
    let wins = 0;
    for (let trial = 0; trial < PlayLookahead.TRIALS && wins < PlayLookahead.HOPE; trial++) {
      let played = game;
      while (!played.result) {
        const { position, quiet, turns } = played;
        const roll = rolls[Math.floor(random() * rolls.length)];
        const stuck = !game.rules
          .pieces(position, position.turn)
          .some(({ piece }) => piece.leastRoll <= roll);
        played = played.play(
          roll,
          stuck
            ? GwyddbwyllNotation.PASS
            : await computer.chooseMove(position, roll, { level: 2, quiet, random }),
        );
        // A turn is too short for the computer's own pauses.
        if (turns.length % 50 === 0) await new Promise((resume) => setTimeout(resume));
        signal?.throwIfAborted();
      }
      if (played.result.winner === side) wins++;
    }
    return wins < PlayLookahead.HOPE;
  }
}

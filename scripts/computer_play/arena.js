import { GwyddbwyllComputer } from "../../engine/web/games/gwyddbwyll/computer/computer.js";
import { GwyddbwyllGame } from "../../engine/web/rules/gwyddbwyll/game.js";
import { GwyddbwyllNotation } from "../../engine/web/rules/gwyddbwyll/notation.js";
import { GwyddbwyllRules } from "../../engine/web/rules/gwyddbwyll/rules.js";
import { seededRandom } from "../../engine/web/testing/dice.js";

/** @import { GwyddbwyllFacts, GwyddbwyllMove, GwyddbwyllPosition, GwyddbwyllSide } from "../../engine/web/rules/gwyddbwyll/notation.js" */

/**
 * @typedef {{name: string, ms?: number, nodes?: number, untold?: boolean}} ArenaPlayer "passer", "grabber", "beginner", or "level-1" to "level-3"
 * @typedef {{turns: [number, string][], winner: GwyddbwyllSide | null}} ArenaGame
 */

/** By their rules: setting one up takes longer than a short game. @type {Map<string, Arena>} */
const arenas = new Map();

/**
 * @param {GwyddbwyllFacts} facts
 * @param {string} start the position, with the side that rolls first
 * @param {Record<GwyddbwyllSide, ArenaPlayer>} players
 * @param {number} seed
 */
export function play(facts, start, players, seed) {
  const key = JSON.stringify(facts);
  const arena = arenas.get(key) ?? new Arena(new GwyddbwyllRules(facts));
  arenas.set(key, arena);
  return arena.play(start, players, seed);
}

/** Plays seeded games between the computer's levels and three simple opponents. */
class Arena {
  /** @param {GwyddbwyllRules} rules */
  constructor(rules) {
    this.rules = rules;
    this.computer = new GwyddbwyllComputer(rules);
  }

  /**
   * @param {string} start
   * @param {Record<GwyddbwyllSide, ArenaPlayer>} players
   * @param {number} seed
   * @returns {Promise<ArenaGame>}
   */
  async play(start, players, seed) {
    const { rules } = this;
    // The players draw from another stream than the die, so they can learn nothing of it.
    const [die, random] = [seededRandom(2 * seed), seededRandom(2 * seed + 1)];
    let game = new GwyddbwyllGame(rules, rules.notation.parsePosition(start));
    while (!game.result) {
      const { position, quiet } = game;
      const roll = 1 + Math.floor(rules.facts.rolls.length * die());
      game = game.play(
        roll,
        await this.choose(players[position.turn], position, roll, quiet, random),
      );
    }
    return {
      turns: game.turns.map(({ verdict }) => [
        verdict.roll,
        rules.notation.writeMove(verdict.move),
      ]),
      winner: game.result.winner,
    };
  }

  /**
   * The passer only ever passes; the grabber captures when it can and otherwise moves at random.
   * @param {ArenaPlayer} player
   * @param {GwyddbwyllPosition} position
   * @param {number} roll
   * @param {number} quiet
   * @param {() => number} random
   */
  async choose({ name, ms, nodes, untold }, position, roll, quiet, random) {
    if (name === "passer") return GwyddbwyllNotation.PASS;
    if (name === "grabber") {
      const captures = this.rules.captures(position, roll);
      const moves = captures.length ? captures : this.rules.legalMoves(position, roll);
      return moves[Math.floor(moves.length * random())] ?? GwyddbwyllNotation.PASS;
    }
    if (name === "beginner") return this.#beginnersMove(position, roll, random);
    return this.computer.chooseMove(position, roll, {
      level: Number(name.at(-1)),
      ms,
      nodes,
      quiet: untold ? undefined : quiet,
      random,
    });
  }

  /**
   * Stands in for somebody fresh from the course, who sees only the move in hand: wins if it can,
   * keeps its leaders out of traps, captures, keeps the moved piece out of a trap, closes a trap,
   * and otherwise steps towards an enemy leader.
   * @param {GwyddbwyllPosition} position
   * @param {number} roll
   * @param {() => number} random
   */
  #beginnersMove(position, roll, random) {
    const { rules } = this;
    const quarry = rules
      .pieces(position, rules.enemy(position.turn))
      .filter(({ piece }) => piece.leader);
    /** @param {string} from */
    const gap = (from) => Math.min(...quarry.map(({ square }) => rules.distance(from, square)));
    /** @param {GwyddbwyllMove} move */
    const appeal = (move) => {
      const next = rules.after(position, move);
      /** @param {string} square */
      const trapped = (square) => rules.blow(next, square).captures;
      const exposed = rules
        .pieces(next, position.turn)
        .some(({ square, piece }) => piece.leader && trapped(square));
      if (!move.origin) return -1000 * Number(exposed);
      if (move.capture && rules.judge(position, roll, move).winner) return Infinity;
      const prize = rules.at(position, move.target)?.strength ?? 0;
      const traps = rules.beside[move.target].some(
        (it) => rules.at(next, it)?.side === next.turn && trapped(it),
      );
      const nearer = Math.sign(gap(move.origin) - gap(move.target));
      return (
        -1000 * Number(exposed) +
        100 * prize -
        20 * Number(trapped(move.target)) +
        10 * Number(traps) +
        nearer +
        2 * random()
      );
    };
    const moves = [...rules.legalMoves(position, roll), GwyddbwyllNotation.PASS];
    const appeals = moves.map(appeal);
    return moves[appeals.indexOf(Math.max(...appeals))];
  }
}

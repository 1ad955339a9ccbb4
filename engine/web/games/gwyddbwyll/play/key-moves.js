import { Words } from "../../../text/words.js";

/** @import { GwyddbwyllGame, GwyddbwyllTurn } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllMove } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllComputer, GwyddbwyllThinking } from "../computer/computer.js" */
/** @import { PlayAdvice, PlayCoach } from "./coach.js" */
/** @import { PlayMatch } from "./match.js" */

/**
 * @typedef {object} PlayKeyMove
 * @property {number} index of the turn
 * @property {GwyddbwyllMove | null} better set when the move was a mistake
 * @property {number} weight how far it moved the chance of winning
 */

/** Finds the moves that mattered most in a finished game. */
export class PlayKeyMoves {
  static COUNT = 3;
  /** Every turn gets a glance, and the weightiest a second look. Counted in nodes, so the answer repeats. */
  static GLANCE = 1500;
  static LOOK = 40_000;
  static SECOND_LOOKS = 10;
  /** A smaller loss of the chance to win is a matter of taste. */
  static MISTAKE = 0.04;

  /** @param {GwyddbwyllComputer} computer @param {PlayCoach} coach */
  constructor(computer, coach) {
    this.computer = computer;
    this.coach = coach;
  }

  /**
   * The people's worst mistakes and best finds, in the order of play.
   * @param {PlayMatch} match
   * @param {AbortSignal} signal
   * @param {(share: number) => void} progress
   */
  async find(match, signal, progress) {
    const { turns } = match.game;
    const chosen = [...turns.keys()].filter((index) => match.chosen(turns[index]));
    let weighed = 0;
    /** @param {number[]} indices @param {number} nodes */
    const heaviest = async (indices, nodes) => {
      /** @type {PlayKeyMove[]} */
      const found = [];
      for (const index of indices) {
        found.push(await this.#weigh(turns[index], index, { nodes, signal }));
        progress(++weighed / (chosen.length + PlayKeyMoves.SECOND_LOOKS));
        // A glance is too short for the computer's own pauses.
        if (weighed % 4 === 0) await new Promise((resume) => setTimeout(resume));
      }
      found.sort((one, other) => other.weight - one.weight);
      // One chance that was missed for several turns running gives way to other moves.
      /** @param {PlayKeyMove} one @param {PlayKeyMove} other */
      const same = (one, other) =>
        one.better &&
        one.better.target === other.better?.target &&
        Math.abs(one.index - other.index) <= 6;
      const repeats = found.filter((it, rank) =>
        found.slice(0, rank).some((other) => same(it, other)),
      );
      return [...found.filter((it) => !repeats.includes(it)), ...repeats];
    };
    const shortlist = (await heaviest(chosen, PlayKeyMoves.GLANCE)).slice(
      0,
      PlayKeyMoves.SECOND_LOOKS,
    );
    const ranked = await heaviest(
      shortlist.map((it) => it.index),
      PlayKeyMoves.LOOK,
    );
    return ranked.slice(0, PlayKeyMoves.COUNT).sort((one, other) => one.index - other.index);
  }

  /** @param {GwyddbwyllGame} game @param {PlayKeyMove} key @returns {PlayAdvice} */
  explain({ rules, turns }, { index, better }) {
    const { coach } = this;
    const { before, verdict } = turns[index];
    const reason = coach.reason(before, verdict.roll, better ?? verdict.move);
    if (!better) return reason;
    /** @param {GwyddbwyllMove} move */
    const dangers = (move) => coach.dangers(rules.after(before, move), before.turn);
    const unavoided = dangers(better).map((it) => it.blow.victim);
    const left = dangers(verdict.move).find((it) => !unavoided.includes(it.blow.victim));
    const instead = Words.say(better.origin ? "coach.better" : "coach.better-pass", {
      move: rules.notation.printMove(better),
    });
    if (!left || (better.capture && !left.blow.victim.leader))
      return { text: `${instead} ${reason.text}`, topic: reason.topic };
    return { text: `${coach.tell("left", left)} ${instead}`, topic: "escapes" };
  }

  /** @param {GwyddbwyllTurn} turn @param {number} index @param {GwyddbwyllThinking} thinking @returns {Promise<PlayKeyMove>} */
  async #weigh({ before, verdict, quiet }, index, thinking) {
    const scored = await this.computer
      .under(this.coach.rules)
      .scoreMoves(before, verdict.roll, { ...thinking, quiet });
    const played =
      scored.find(
        ({ move }) => move.origin === verdict.move.origin && move.target === verdict.move.target,
      ) ?? scored[0];
    const loss = scored[0].chance - played.chance;
    if (loss >= PlayKeyMoves.MISTAKE) return { index, better: scored[0].move, weight: loss };
    // A good move is set against a middling one, and teaches less than a mistake of the same size.
    return { index, better: null, weight: (played.chance - scored[scored.length >> 1].chance) / 3 };
  }
}

import { GwyddbwyllField } from "./field.js";

const PATIENCE = 12;
const ZEAL = 0.35;
// In turns: the longest plan worth having, and what a leader is worth walking further for.
const LONGEST = 80;
const LEADER_BONUS = 8;
const FAR = 99;

/** @typedef {{origin: number, post: number, turns: number, strength: number}} Errand */

/**
 * The trap that the side to move could close soonest, if its victim stood still. A search sees a few
 * turns ahead and expects the best replies, so against a player who only waits it would wait too.
 * The hunt adds a liking for the steps of this plan, which grows for as long as nothing is captured.
 */
export class GwyddbwyllHunt {
  /** The plan. @type {Errand[]} */
  errands = [];
  /** @type {Map<number, Int8Array>} */
  #steps = new Map();

  /**
   * @param {GwyddbwyllField} field
   * @param {number} quiet turns since the last capture
   * @param {number} [rashness] zeal that does not wait for a lull
   */
  constructor(field, quiet, rashness = 0) {
    this.field = field;
    this.zeal =
      rashness + (quiet < PATIENCE ? 0 : ZEAL * (quiet / field.rules.facts.drawTurns) ** 3);
    this.soonest = LONGEST;
    if (!this.zeal) return;
    for (const square of field.taken.subarray(0, field.size)) {
      const victim = field.cells[square];
      if (field.side[victim] === field.turn) continue;
      const posts = field.beside[square].map((post) => this.#errandsTo(post));
      const bonus = victim === field.leader[field.turn ^ 1] ? LEADER_BONUS : 0;
      this.#plan(posts, field.strength[victim] + 1, -bonus, []);
    }
  }

  /** What to add to a move's worth. @param {number} move */
  liking(move) {
    if (move === GwyddbwyllField.PASS) return 0;
    const [origin, target] = [move >> 6, move & 63];
    if (this.field.cells[target] >= 0) return 2 * this.zeal;
    const errand = this.errands.find((it) => it.origin === origin);
    if (errand) {
      const steps = this.#stepsTo(errand.post);
      return this.zeal * Math.max(-1, Math.min(1.5, steps[origin] - steps[target]));
    }
    // Other pieces should keep off the posts.
    return (
      this.zeal *
      this.errands.reduce(
        (sum, { post }) => sum + Number(post === origin) - Number(post === target),
        0,
      )
    );
  }

  /**
   * Tries every way to man the posts round a victim, and keeps the quickest.
   * @param {Errand[][]} posts
   * @param {number} lacking the strength still needed
   * @param {number} turns
   * @param {Errand[]} chosen
   */
  #plan([post, ...rest], lacking, turns, chosen) {
    if (lacking <= 0) [this.soonest, this.errands] = [turns, chosen];
    if (lacking <= 0 || !post) return;
    for (const errand of post) {
      if (turns + errand.turns >= this.soonest || chosen.some((it) => it.origin === errand.origin))
        continue;
      this.#plan(rest, lacking - errand.strength, turns + errand.turns, [...chosen, errand]);
    }
    if (turns < this.soonest) this.#plan(rest, lacking, turns, chosen);
  }

  /** The two nearest pieces of each kind that could stand on a post. @param {number} post */
  #errandsTo(post) {
    const { cells, side, turn, taken, size, speed, leastRoll, strength } = this.field;
    if (cells[post] >= 0 && side[cells[post]] !== turn) return [];
    const steps = this.#stepsTo(post);
    const errands = [];
    for (let slot = 0; slot < size; slot++) {
      const origin = taken[slot];
      const piece = cells[origin];
      if (side[piece] !== turn || steps[origin] === FAR) continue;
      const moves = steps[origin] / speed[piece] + Number(cells[post] >= 0 && origin !== post);
      errands.push({
        origin,
        post,
        turns: (moves * 6) / (7 - leastRoll[piece]),
        strength: strength[piece],
      });
    }
    const sent = new Int8Array(10);
    return errands
      .sort((one, other) => one.turns - other.turns)
      .filter((it) => ++sent[it.strength] <= 2);
  }

  /** The steps from every square to a post, going round the pieces. @param {number} post */
  #stepsTo(post) {
    let steps = this.#steps.get(post);
    if (steps) return steps;
    this.#steps.set(post, (steps = new Int8Array(64).fill(FAR)));
    steps[post] = 0;
    const front = [post];
    for (const square of front) {
      for (const next of this.field.beside[square]) {
        if (steps[next] !== FAR) continue;
        steps[next] = steps[square] + 1;
        if (this.field.cells[next] < 0) front.push(next);
      }
    }
    return steps;
  }
}

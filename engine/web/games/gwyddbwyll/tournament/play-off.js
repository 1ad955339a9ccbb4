import { DeskEvent } from "./event.js";
import { DeskStandings } from "./standings.js";

/** @import { DeskCut, DeskEventData, DeskMatch, DeskPair, DeskTables } from "./event.js" */

/** The knock-out after the first stage. A stage of it takes several rounds if sets are few. */
export class DeskPlayOff {
  /** @param {DeskEventData} event @param {DeskCut} cut @param {DeskTables} tables */
  constructor(event, cut, tables) {
    this.event = event;
    this.cut = cut;
    this.tables = tables;
  }

  /** The best of those who are still there, as many as make a bracket. @param {DeskEventData} event @param {number[]} credits @param {number[]} left */
  static seeds(event, credits, left) {
    const order = DeskStandings.of(event, credits).flatMap(({ id }) =>
      left.includes(id) ? [] : id,
    );
    return order.slice(
      0,
      Math.min(DeskEvent.format(event).playOff, 2 ** Math.floor(Math.log2(order.length))),
    );
  }

  /** Null until the games, or else the host, have decided. @param {DeskMatch} match */
  static winner(match) {
    if (!match.results.every(Boolean)) return null;
    const [first, second] = match.players.map((id) => DeskEvent.points(match, id));
    return first === second ? match.through : match.players[first > second ? 0 : 1];
  }

  /** @param {number} size @param {number} sets */
  static rounds(size, sets) {
    let rounds = 0;
    for (let left = size; left > 1; left /= 2) rounds += Math.ceil(left / 2 / sets);
    return rounds;
  }

  get roundsLeft() {
    let rounds = 0;
    for (let size = this.cut.seeds.length; size > 1; size /= 2)
      rounds += Math.ceil((size / 2 - this.#matches(size).length) / this.event.sets);
    return rounds;
  }

  get champion() {
    const [final] = this.#matches(2);
    return this.cut.seeds.length === 1
      ? this.cut.seeds[0]
      : final
        ? DeskPlayOff.winner(final)
        : null;
  }

  /** The next round, or null after the final. @returns {{playOff: number, pairs: DeskPair[]} | null} */
  next() {
    for (let size = this.cut.seeds.length; size > 1; size /= 2) {
      const waiting = this.#due(size).slice(
        this.#matches(size).length,
        this.#matches(size).length + this.event.sets,
      );
      if (waiting.length)
        return {
          playOff: size,
          pairs: waiting.map((pair) => this.#withSides(/** @type {DeskPair} */ (pair))),
        };
    }
    return null;
  }

  /** The first round whose players no longer follow from the results, after a correction; or -1. */
  get outdated() {
    const { event, cut } = this;
    const seeds = DeskPlayOff.seeds(event, cut.credits, cut.left);
    /** @param {(number | null)[]} pair */
    const key = (pair) => [...pair].sort().join();
    /** @param {number[]} order */
    const draw = (order) =>
      order.length > 1 ? this.#due(order.length, order).map(key).join(" ") : key(order);
    if (draw(seeds) !== draw(cut.seeds)) return DeskEvent.firstStage(event).length;
    return event.rounds.findIndex(({ playOff, matches }) => {
      const due = playOff ? this.#due(playOff).map(key) : null;
      return due && matches.some((match) => !due.includes(key(match.players)));
    });
  }

  /** The smallest stage that a player reached: 1 for the champion, and Infinity outside the play-off. @param {number} id */
  reached(id) {
    if (id === this.champion) return 1;
    const stages = this.event.rounds.filter(
      (round) => round.playOff && DeskEvent.matchesOf([round], id).length,
    );
    return Math.min(
      this.cut.seeds.includes(id) ? this.cut.seeds.length : Infinity,
      ...stages.map((round) => round.playOff),
    );
  }

  /** @param {number} size */
  #matches(size) {
    return this.event.rounds.flatMap((round) => (round.playOff === size ? round.matches : []));
  }

  /** The pairs of the stage of so many players. @param {number} size */
  #due(size, seeds = this.cut.seeds) {
    const order =
      size === seeds.length
        ? this.tables.seedings[size].map((seed) => seeds[seed])
        : this.#matches(2 * size).map(DeskPlayOff.winner);
    return order.flatMap((id, at) => (at % 2 ? [[order[at - 1], id]] : []));
  }

  /** Sides even out; where they cannot, the better placed player has the Coraniaid. @param {DeskPair} pair */
  #withSides(pair) {
    const { event, cut } = this;
    return pair.sort(
      (a, b) =>
        DeskEvent.lean(event, a) - DeskEvent.lean(event, b) ||
        cut.seeds.indexOf(b) - cut.seeds.indexOf(a),
    );
  }
}

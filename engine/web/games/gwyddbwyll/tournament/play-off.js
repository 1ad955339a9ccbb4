import { DeskEvent } from "./event.js";
import { DeskStandings } from "./standings.js";

/** @import { DeskCut, DeskEventData, DeskMatch, DeskPair, DeskTables } from "./event.js" */

/** An empty place in the bracket. */
const BYE = -1;

/** Neighbours in a bracket. @param {(number | null)[]} places */
const inPairs = (places) => places.flatMap((id, at) => (at % 2 ? [[places[at - 1], id]] : []));

/**
 * The knock-out after the first stage. A stage of it takes several rounds if sets are few. Where the
 * players do not fill the bracket, the best placed go straight through its first stage.
 */
export class DeskPlayOff {
  /** @param {DeskEventData} event @param {DeskCut} cut @param {DeskTables} tables */
  constructor(event, cut, tables) {
    this.event = event;
    this.cut = cut;
    this.tables = tables;
  }

  /** The places planned, or fewer if few players are still there. @param {DeskEventData} event @param {number} present */
  static places(event, present) {
    return Math.min(DeskEvent.format(event).playOff, 2 ** Math.floor(Math.log2(present)));
  }

  /**
   * The best of those who are still there; and beyond the places planned, whoever has won every game,
   * and whoever only the lot parts from one of the best.
   * @param {DeskEventData} event @param {Omit<DeskCut, "seeds">} cut
   */
  static seeds(event, cut) {
    const order = DeskStandings.of({ ...event, cut: { ...cut, seeds: [] } }, cut.credits).filter(
      ({ id }) => !cut.left.includes(id),
    );
    const best = order.slice(0, DeskPlayOff.places(event, order.length)).map(({ id }) => id);
    if (!cut.rules) return best;
    return order.flatMap(({ id, games, wins, level }) => {
      const unbeaten = games > 0 && wins === games && !event.players[id].missed;
      return unbeaten || [id, ...level].some((it) => best.includes(it)) ? id : [];
    });
  }

  /** Null until the games, or else the host, have decided. @param {DeskMatch} match */
  static winner(match) {
    if (!match.results.every(Boolean)) return null;
    const [first, second] = match.players.map((id) => DeskEvent.points(match, id));
    return first === second ? match.through : match.players[first > second ? 0 : 1];
  }

  /** @param {number} players @param {number} sets */
  static rounds(players, sets) {
    let rounds = 0;
    for (let size = DeskEvent.bracket(players); size > 1; size /= 2)
      rounds += Math.ceil((Math.min(players, size) - size / 2) / sets);
    return rounds;
  }

  get #size() {
    return DeskEvent.bracket(this.cut.seeds.length);
  }

  get roundsLeft() {
    let rounds = 0;
    for (let size = this.#size; size > 1; size /= 2)
      rounds += Math.ceil((this.#due(size).length - this.#matches(size).length) / this.event.sets);
    return rounds;
  }

  /** Nobody wins an unplayed final while the host could still bring in another player. */
  get champion() {
    if (this.cut.seeds.length === 1) return this.cut.seeds[0];
    const [final] = this.#matches(2);
    return !final || (this.cut.rules && this.vacancy(final)) ? null : DeskPlayOff.winner(final);
  }

  /** Those who go straight through the first stage. */
  get byes() {
    const { seeds } = this.cut;
    return seeds.slice(0, this.#size - seeds.length);
  }

  /**
   * A player of the last round who has come to no game of the match, and the best placed of those who
   * are out and still there. `byLot` if only the lot puts that one before another.
   * @param {DeskMatch} match
   */
  vacancy(match) {
    const { event, cut } = this;
    const { playOff, matches } = event.rounds[event.rounds.length - 1];
    const absent = match.players.find(
      (id) => DeskEvent.absences(match, id) === match.results.length,
    );
    if (absent === undefined || match.through !== null || !matches.includes(match)) return null;
    const taken = [
      ...this.#entrants(playOff),
      ...this.#matches(playOff).flatMap((it) => [...it.players, ...(it.drawn ?? [])]),
    ];
    const [next, second] = DeskStandings.of(event, cut.credits)
      .filter(({ id }) => event.players[id].state !== "left" && !taken.includes(id))
      .sort((a, b) => this.#stage(a.id) - this.#stage(b.id) || 0);
    if (!next) return null;
    const byLot =
      Boolean(second) &&
      next.level.includes(second.id) &&
      this.#stage(next.id) === this.#stage(second.id);
    return { absent, next: next.id, byLot };
  }

  /** The next round, or null after the final. @returns {{playOff: number, pairs: DeskPair[]} | null} */
  next() {
    for (let size = this.#size; size > 1; size /= 2) {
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
    const seeds = DeskPlayOff.seeds(event, cut);
    /** @param {(number | null)[]} pair */
    const key = (pair) => [...pair].sort().join();
    /** @param {number[]} order */
    const draw = (order) =>
      order.length > 1 ? inPairs(this.#seeded(order)).map(key).join(" ") : key(order);
    if (draw(seeds) !== draw(cut.seeds)) return DeskEvent.firstStage(event).length;
    return event.rounds.findIndex(({ playOff, matches }) => {
      const due = playOff ? this.#due(playOff).map(key) : null;
      return due && matches.some((match) => !due.includes(key(match.drawn ?? match.players)));
    });
  }

  /** The smallest stage that a player reached: 1 for the champion, and Infinity outside the play-off. @param {number} id */
  reached(id) {
    return id === this.champion ? 1 : this.#stage(id);
  }

  /** @param {number} id */
  #stage(id) {
    const stages = this.event.rounds.filter(
      (round) => round.playOff && DeskEvent.matchesOf([round], id).length,
    );
    const first = this.byes.includes(id) ? this.#size / 2 : this.#size;
    return Math.min(
      this.cut.seeds.includes(id) ? first : Infinity,
      ...stages.map((round) => round.playOff),
    );
  }

  /** @param {number} size */
  #matches(size) {
    return this.event.rounds.flatMap((round) => (round.playOff === size ? round.matches : []));
  }

  /** @param {number[]} seeds */
  #seeded(seeds) {
    return this.tables.seedings[DeskEvent.bracket(seeds.length)].map((seed) => seeds[seed] ?? BYE);
  }

  /** A stage's places from top to bottom; null where a match has yet to decide. @param {number} size @returns {(number | null)[]} */
  #entrants(size) {
    if (size === this.#size) return this.#seeded(this.cut.seeds);
    const winners = this.#matches(2 * size).map(DeskPlayOff.winner);
    // A correction may send on somebody who already plays here for another. Nobody can have two places.
    const standsFor = new Map(
      this.#matches(size).flatMap(({ players, drawn = players }) =>
        players.map((id, at) => [id, drawn[at]]),
      ),
    );
    return inPairs(this.#entrants(2 * size)).map((pair) => {
      const id = pair[1] === BYE ? pair[0] : (winners.shift() ?? null);
      return id === null ? null : (standsFor.get(id) ?? id);
    });
  }

  /** The pairs that play in a stage. @param {number} size */
  #due(size) {
    return inPairs(this.#entrants(size)).filter((pair) => !pair.includes(BYE));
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

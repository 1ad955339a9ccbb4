import blossom from "#blossom";
import { DeskEvent } from "./event.js";
import { DeskStandings } from "./standings.js";

/** @import { DeskEventData, DeskPair, DeskPlayer } from "./event.js" */

/** @typedef {{won: number, lost: number}} Score In half points. A missed game is lost. */

/** Of two who have played unequal numbers of games, what they have lost tells more. @param {Score} one @param {Score} other */
const gap = (one, other) => 3 * (one.lost - other.lost) ** 2 + (one.won - other.won) ** 2;

/** Who meets whom before the play-off. Every player is owed so many opponents, all different. */
export class DeskFirstStage {
  /** The work that we spend on it, in rounds left × players squared. The last three rounds get it always. */
  static LOOK_AHEAD = 1500;
  static ATTEMPTS = 13;

  /** @param {DeskEventData} event */
  constructor(event) {
    this.event = event;
    this.format = DeskEvent.format(event);
    this.rounds = DeskEvent.firstStage(event);
    this.met = event.players.map((_, id) =>
      DeskEvent.matchesOf(this.rounds, id).map((match) => DeskEvent.opponent(match, id)),
    );
    const own = event.players.map((player, id) => player.missed + this.met[id].length);
    const settled = own.filter((_, id) => event.players[id].state === "in");
    /** The pairings that everybody has had. A latecomer has missed them, so the others lose no time. */
    this.gone = settled.length ? Math.min(...settled) : 0;
    /** Pairings had or missed. */
    this.had = own.map((count, id) =>
      event.players[id].state === "waiting" ? Math.max(count, this.gone) : count,
    );
    this.owed = DeskEvent.present(event).filter((id) => this.#need(id) > 0);
    this.possible = this.owed.flatMap((a) =>
      this.owed.flatMap((b) => (a < b && !this.met[a].includes(b) ? [[a, b]] : [])),
    );
  }

  get over() {
    return !this.possible.length;
  }

  /** If nobody comes or goes. */
  get roundsLeft() {
    if (this.over) return 0;
    const pairings = Math.floor(DeskEvent.sum(this.owed.map((id) => this.#need(id))) / 2);
    return Math.ceil(pairings / Math.min(this.event.sets, Math.floor(this.owed.length / 2)));
  }

  /** Points for what a player is still owed: wins if no opponent is left, and draws if the host stops early. */
  credits() {
    const present = DeskEvent.present(this.event);
    const [due, worth] = this.over
      ? [this.format.opponents, 1]
      : [Math.max(...present.map((id) => this.had[id])), 0.5];
    /** @param {number} id */
    const tookPart = (id) =>
      present.includes(id) && (this.met[id].length > 0 || this.had[id] === 0);
    return this.had.map((had, id) =>
      tookPart(id) ? Math.max(due - had, 0) * this.format.games * worth : 0,
    );
  }

  /** The next round's pairs, table by table. Whoever was waiting is in from now on. @returns {DeskPair[]} */
  pair() {
    const pairs = this.#best();
    this.admit();
    return pairs;
  }

  /** Notes what those who were waiting have missed. */
  admit() {
    this.event.players = this.#admitted();
  }

  /** @param {number} id */
  #need(id) {
    return this.format.opponents - this.had[id];
  }

  /** By score; but near the end, that may leave the last players with only old opponents, so we look ahead. */
  #best() {
    const scores = this.#level();
    for (const { id, points } of DeskStandings.of(this.event))
      scores[id] = { won: 2 * points, lost: 2 * (this.had[id] * this.format.games - points) };
    let best = this.#seat(scores);
    if (this.roundsLeft * this.owed.length ** 2 > DeskFirstStage.LOOK_AHEAD && this.roundsLeft > 3)
      return best;
    let least = this.#faultsAfter(best);
    if (!least) return best;
    for (const pairs of this.#others(best, scores)) {
      const faults = this.#faultsAfter(pairs);
      if (faults < least) [best, least] = [pairs, faults];
      if (!least) break;
    }
    return best;
  }

  /** Other ways to pair the round, the closest by score first. @param {DeskPair[]} best @param {Score[]} scores */
  #others(best, scores) {
    const { ATTEMPTS } = DeskFirstStage;
    const parted = best.slice(-ATTEMPTS).map((pair) => this.#seat(scores, pair));
    // Made-up scores, to shake the pairs. The first are all level, as in the look ahead.
    const shaken = Array.from({ length: ATTEMPTS }, (_, attempt) =>
      this.#seat(scores.map((__, id) => ({ won: (attempt * (id + 3) ** 3) % 13, lost: 0 }))),
    );
    /** @param {DeskPair[]} pairs */
    const gaps = (pairs) => DeskEvent.sum(pairs.map(([a, b]) => gap(scores[a], scores[b])));
    return [...parted, ...shaken]
      .filter((pairs) => pairs.length >= best.length)
      .sort((one, other) => gaps(one) - gaps(other));
  }

  /** @returns {Score[]} */
  #level() {
    return this.event.players.map(() => ({ won: 0, lost: 0 }));
  }

  /** Pairings never played, rounds beyond the plan and long waits. @param {DeskPair[]} pairs */
  #faultsAfter(pairs) {
    let stage = this.#after(pairs);
    let waits = 0;
    while (!stage.over) {
      if (stage.owed.some((id) => stage.had[id] < Math.max(...stage.had) - 1)) waits++;
      stage = stage.#after(stage.#seat(this.#level()));
    }
    const lost = Math.floor(DeskEvent.sum(stage.owed.map((id) => stage.#need(id))) / 2);
    const late = Math.max(stage.rounds.length - this.rounds.length - this.roundsLeft, 0);
    return 10 * (lost + late) + waits;
  }

  /** @param {DeskPair[]} pairs */
  #after(pairs) {
    const matches = pairs.map((players) => ({
      players,
      results: Array(this.format.games).fill(null),
      through: null,
    }));
    return new DeskFirstStage({
      ...this.event,
      players: this.#admitted(),
      rounds: [...this.rounds, { playOff: 0, matches }],
    });
  }

  /** @returns {DeskPlayer[]} */
  #admitted() {
    return this.event.players.map((it, id) =>
      it.state === "waiting"
        ? { ...it, state: "in", missed: this.had[id] - this.met[id].length }
        : it,
    );
  }

  /**
   * Everybody is paired, even with few tables, so that those who wait have somebody left to meet.
   * @param {Score[]} scores @param {DeskPair} [parted] two who may not meet
   */
  #seat(scores, parted = []) {
    const { event } = this;
    const halves = scores.map((it) => it.won);
    const lean = event.players.map((_, id) => DeskEvent.lean(event, id));
    const lot = event.players.map(
      ({ lot }) => event.players.filter((other) => other.lot < lot).length,
    );
    const lastPlayed = event.players.map((_, id) =>
      this.rounds
        .map((round) => round.matches.some((it) => it.players.includes(id)))
        .lastIndexOf(true),
    );
    const most = Math.max(...this.owed.map((id) => this.#need(id)));
    const urgency = event.players.map((_, id) => 4 ** Math.max(this.#need(id) - most + 2, 0));
    const missed = this.#admitted().map((it) => it.missed);
    const claim = this.#claims(scores);
    // With few tables those who are owed most must share them; with enough, they need only play.
    const allSeated = 2 * event.sets + 1 >= this.owed.length;
    // By weight: who is owed most; the odd one out, who is no latecomer; close scores; even sides.
    /** @param {number} a @param {number} b */
    const weight = (a, b) =>
      1e12 * (allSeated ? urgency[a] + urgency[b] : urgency[a] * urgency[b]) +
      1e10 * (missed[a] + missed[b]) +
      1e8 * (claim[a] + claim[b]) -
      1e5 * gap(scores[a], scores[b]) -
      300 * Math.max(lean[a] * lean[b], 0) +
      100 * Math.max(-lean[a] * lean[b], 0) -
      Math.abs(lot[a] - lot[b]);
    const /** @type {number[]} */ mates = blossom(
        this.possible
          .filter((pair) => !pair.every((id) => parted.includes(id)))
          .map(([a, b]) => [a, b, weight(a, b)]),
      );

    /** @param {number[]} values @param {DeskPair} one @param {DeskPair} other */
    const lower = (values, one, other) =>
      values[one[0]] + values[one[1]] - values[other[0]] - values[other[1]];
    return mates
      .flatMap((mate, id) =>
        mate > id
          ? [
              [id, mate].sort(
                (a, b) => lean[a] - lean[b] || halves[b] - halves[a] || lot[a] - lot[b],
              ),
            ]
          : [],
      )
      .sort(
        (one, other) =>
          lower(this.had, one, other) || lower(lastPlayed, one, other) || lower(halves, other, one),
      )
      .slice(0, event.sets);
  }

  /**
   * The player with the least claim is the odd one out. Those who have sat out meet at the end, so
   * it is one with few points, unless an unbeaten player among them still lacks an equal.
   * @param {Score[]} scores
   */
  #claims(scores) {
    const most = Math.max(...this.owed.map((id) => this.had[id]));
    const unbeaten = this.owed.filter(
      (id) => this.had[id] < most && scores[id].won && !scores[id].lost,
    );
    if (unbeaten.length % 2 === 0) return scores.map((it) => it.won);
    return scores.map(
      (it, id) => it.lost + (unbeaten.every((other) => this.met[id].includes(other)) ? 9 : 0),
    );
  }
}

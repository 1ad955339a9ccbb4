import blossom from "#blossom";
import { DeskEvent } from "./event.js";
import { DeskStandings } from "./standings.js";

/** @import { DeskEventData, DeskPair, DeskPlayer } from "./event.js" */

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
    this.event.players = this.#admitted();
    return pairs;
  }

  /** @param {number} id */
  #need(id) {
    return this.format.opponents - this.had[id];
  }

  /** By score; but near the end, that may leave the last players with old opponents or uneven sides, so we look ahead. */
  #best() {
    const halves = this.event.players.map(() => 0);
    for (const row of DeskStandings.of(this.event)) halves[row.id] = 2 * row.points;
    let best = this.#seat(halves);
    if (this.roundsLeft * this.owed.length ** 2 > DeskFirstStage.LOOK_AHEAD && this.roundsLeft > 3)
      return best;
    let least = this.#faultsAfter(best);
    for (let attempt = 0; least && attempt < DeskFirstStage.ATTEMPTS; attempt++) {
      // Made-up scores, to shake the pairs. The first are all level, as in the look ahead.
      const pairs = this.#seat(halves.map((_, id) => (attempt * (id + 3) ** 3) % 13));
      const faults = this.#faultsAfter(pairs);
      if (faults < least) [best, least] = [pairs, faults];
    }
    return best;
  }

  /** Pairings never played, rounds beyond the plan, uneven sides and long waits. @param {DeskPair[]} pairs */
  #faultsAfter(pairs) {
    let stage = this.#after(pairs);
    let waits = 0;
    while (!stage.over) {
      if (stage.owed.some((id) => stage.had[id] < Math.max(...stage.had) - 1)) waits++;
      stage = stage.#after(stage.#seat(this.event.players.map(() => 0)));
    }
    const lost = Math.floor(DeskEvent.sum(stage.owed.map((id) => stage.#need(id))) / 2);
    const late = Math.max(stage.rounds.length - this.rounds.length - this.roundsLeft, 0);
    const uneven = DeskEvent.present(stage.event).filter(
      (id) => Math.abs(DeskEvent.lean(stage.event, id)) > 1,
    );
    return 10 * (lost + late) + uneven.length + waits;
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
   * @param {number[]} halves each player's points, doubled
   */
  #seat(halves) {
    const { event } = this;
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
    // By weight: who is owed most; even sides; the odd one out is no latecomer, and has few points; close scores.
    /** @param {number} a @param {number} b */
    const weight = (a, b) =>
      1e10 * urgency[a] * urgency[b] +
      1e8 * (Math.abs(lean[a] - lean[b]) - Math.abs(lean[a]) - Math.abs(lean[b])) +
      1e6 * (missed[a] + missed[b]) +
      1e4 * (halves[a] + halves[b]) -
      100 * (halves[a] - halves[b]) ** 2 -
      Math.abs(lot[a] - lot[b]);
    const /** @type {number[]} */ mates = blossom(
        this.possible.map(([a, b]) => [a, b, weight(a, b)]),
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
}

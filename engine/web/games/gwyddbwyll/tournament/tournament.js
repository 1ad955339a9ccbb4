import { CodedError } from "../../../coded-error.js";
import { fold } from "../../../text/fold.js";
import { DeskEvent } from "./event.js";
import { DeskFirstStage } from "./first-stage.js";
import { DeskPlayOff } from "./play-off.js";
import { DeskStandings } from "./standings.js";

/** @import { DeskEventData, DeskFormat, DeskMatch, DeskTables } from "./event.js" */

/** All that a host can do to an event, which it changes in place. What has been played is never paired anew unasked. */
export class DeskTournament {
  /** @param {DeskEventData} event @param {DeskTables} tables @param {() => number} [random] */
  constructor(event, tables, random = Math.random) {
    this.event = event;
    this.tables = tables;
    this.random = random;
  }

  get firstStage() {
    return new DeskFirstStage(this.event);
  }

  get playOff() {
    return this.event.cut && new DeskPlayOff(this.event, this.event.cut, this.tables);
  }

  get champion() {
    return this.playOff?.champion ?? null;
  }

  /** The first round that still lacks a result, or -1. */
  get unfinished() {
    return this.event.rounds.findIndex(({ playOff, matches }) =>
      matches.some((match) =>
        playOff ? DeskPlayOff.winner(match) === null : !match.results.every(Boolean),
      ),
    );
  }

  /** With those still to come, if nobody comes or goes. @returns {number} */
  get roundsInAll() {
    const { event } = this;
    if (this.playOff) return event.rounds.length + this.playOff.roundsLeft;
    const { firstStage } = this;
    if (firstStage.over && this.unfinished < 0) return this.roundsIfEndedNow;
    const places = DeskPlayOff.places(event, DeskEvent.present(event).length);
    return event.rounds.length + firstStage.roundsLeft + DeskPlayOff.rounds(places, event.sets);
  }

  /** If the play-off came next. @returns {number} */
  get roundsIfEndedNow() {
    const ended = new DeskTournament({ ...this.event }, this.tables);
    ended.#cut(this.firstStage.credits());
    return ended.roundsInAll;
  }

  /** If some game of every round runs to the limit. */
  get minutesInAll() {
    return this.#minutesOf(this.roundsInAll);
  }

  /** The first so many rounds. @param {number} length */
  #minutesOf(length) {
    const { games } = DeskEvent.format(this.event);
    const limits = Array.from({ length }, (_, round) => DeskEvent.gameMinutes(this.event, round));
    return games * DeskEvent.sum(limits) + length * this.tables.break_minutes;
  }

  /**
   * The time limit that would end the event on time, or as nearly as any can; null if none would help.
   * @param {number} from the first round that has not begun
   */
  shorterGames(from) {
    const { games, minutes } = DeskEvent.format(this.event);
    const rounds = this.roundsInAll - from;
    if (rounds < 1) return null;
    const each = (this.event.minutes - this.#minutesOf(from)) / rounds - this.tables.break_minutes;
    const limit = Math.max(Math.floor(each / games), DeskEvent.SHORTEST_GAME);
    return limit < minutes ? limit : null;
  }

  /** @param {number} minutes @param {number} from the first round that has not begun */
  limitGames(minutes, from) {
    const format = DeskEvent.format(this.event);
    for (const round of this.event.rounds.slice(0, from)) round.minutes ??= format.minutes;
    for (const round of this.event.rounds.slice(from)) delete round.minutes;
    format.minutes = minutes;
  }

  /** The play-off's order, and below it the first stage's. */
  get standings() {
    const { event, playOff, firstStage } = this;
    const rows = DeskStandings.of(
      event,
      event.cut?.credits ?? (firstStage.over ? firstStage.credits() : []),
    );
    const reached = rows.map((row) => ({ ...row, reached: playOff?.reached(row.id) ?? Infinity }));
    // Of those who got as far, one whose place went to a substitute is the last.
    const replaced = event.rounds
      .flatMap(({ matches }) => matches)
      .flatMap(({ players, drawn = players }) => drawn.filter((id) => !players.includes(id)));
    /** @param {{id: number}} row */
    const gaveWay = ({ id }) => Number(replaced.includes(id));
    return reached.sort((a, b) => a.reached - b.reached || gaveWay(a) - gaveWay(b));
  }

  /** @param {string} name */
  add(name) {
    const { players, format } = this.event;
    if (players.length >= this.tables.most)
      throw new CodedError("desk.error.full", { most: this.tables.most });
    if (format) this.#checkThereIsTime();
    players.push({
      name: this.#checked(name),
      lot: this.random(),
      missed: 0,
      state: format ? "waiting" : "in",
    });
  }

  /** @param {number} id @param {string} name */
  rename(id, name) {
    this.event.players[id].name = this.#checked(name, id);
  }

  /** Before the start, the name goes. After it, the results stay and the unplayed games are forfeited. @param {number} id */
  leave(id) {
    const { event } = this;
    if (!event.format) {
      event.players.splice(id, 1);
      return;
    }
    if (!DeskEvent.present(event).some((other) => other !== id))
      throw new CodedError("desk.error.last");
    event.players[id].state = "left";
    for (const match of DeskEvent.matchesOf(event.rounds.slice(-1), id)) this.#forfeit(match);
  }

  /** @param {number} id */
  comeBack(id) {
    this.event.players[id].state = "waiting";
  }

  /** @param {DeskFormat} format */
  start(format) {
    if (this.event.format) return;
    this.event.format = format;
    this.next();
  }

  /** @param {number} round @param {number} table from 0 @param {number} game @param {string | null} result */
  record(round, table, game, result) {
    const match = this.event.rounds[round].matches[table];
    if (match.results[game] !== result) match.through = null;
    match.results[game] = result;
  }

  /** Gives an absent player's place in the play-off to the next one. @param {number} table of the last round */
  bringIn(table) {
    const { players, rounds } = this.event;
    const match = rounds[rounds.length - 1].matches[table];
    const vacancy = this.playOff?.vacancy(match);
    if (!vacancy) return;
    players[vacancy.absent].state = "left";
    match.drawn ??= match.players;
    match.players = match.players.map((id) => (id === vacancy.absent ? vacancy.next : id));
    match.results = match.results.map(() => null);
    this.#forfeit(match);
  }

  /** Settles a level or an unplayed match of the play-off. @param {number} round @param {number} table @param {number} id */
  sendThrough(round, table, id) {
    this.event.rounds[round].matches[table].through = id;
  }

  /** Pairs the next round, once every result is in. */
  next() {
    if (this.unfinished >= 0) return;
    if (!this.event.cut && this.firstStage.over) this.#cut(this.firstStage.credits());
    const round = this.playOff
      ? this.playOff.next()
      : { playOff: 0, pairs: this.firstStage.pair() };
    if (!round) return;
    const { games } = DeskEvent.format(this.event);
    const matches = round.pairs.map((players) => ({
      players,
      results: Array(games).fill(null),
      through: null,
    }));
    for (const match of matches) this.#forfeit(match);
    this.event.rounds.push({ playOff: round.playOff, matches });
  }

  /** For a host who is short of time. */
  endFirstStage() {
    if (this.unfinished >= 0 || this.event.cut) return;
    this.#cut(this.firstStage.credits());
    this.next();
  }

  /** Whether the last round can be paired again: no game of it has been played, and two people are there. */
  get canPairAgain() {
    const { rounds, cut } = this.event;
    return (
      !cut &&
      !DeskEvent.begun(rounds[rounds.length - 1]) &&
      [-1, rounds.length - 1].includes(this.unfinished) &&
      DeskEvent.present(this.event).length > 1
    );
  }

  /** Whether players or sets have come or gone since the last round was paired. */
  get changedSincePairing() {
    const { players, rounds, sets } = this.event;
    const { matches } = rounds[rounds.length - 1];
    const seated = matches.flatMap((match) => match.players);
    const spare =
      matches.length < sets &&
      this.firstStage.possible.some((pair) => !pair.some((id) => seated.includes(id)));
    return (
      spare ||
      matches.length > sets ||
      players.some((it, id) => (it.state === "left" ? seated.includes(id) : it.state === "waiting"))
    );
  }

  /** With whoever has come or gone since, and any corrected results. */
  pairAgain() {
    if (!this.canPairAgain) return;
    this.event.rounds.pop();
    this.next();
  }

  /** Throws away the part of the play-off that a correction has outdated, and draws it again. */
  redrawPlayOff() {
    const { event, playOff } = this;
    const from = playOff?.outdated ?? -1;
    if (!playOff || from < 0) return;
    event.rounds.length = from;
    if (from === DeskEvent.firstStage(event).length) this.#cut(playOff.cut.credits);
    this.next();
  }

  /** @param {number[]} credits */
  #cut(credits) {
    const left = this.event.players.flatMap((player, id) => (player.state === "left" ? id : []));
    if (!this.event.cut) this.firstStage.admit();
    const cut = { left, credits, rules: /** @type {const} */ (2) };
    this.event.cut = { seeds: DeskPlayOff.seeds(this.event, cut), ...cut };
  }

  /** @param {DeskMatch} match */
  #forfeit(match) {
    match.results = match.results.map((result, game) => {
      const [lleu, coraniaid] = DeskEvent.sides(match, game).map(
        (id) => this.event.players[id].state === "left",
      );
      return (
        result ??
        (lleu && coraniaid
          ? "both-absent"
          : lleu
            ? "lleu-absent"
            : coraniaid
              ? "coraniaid-absent"
              : null)
      );
    });
  }

  #checkThereIsTime() {
    const spent = this.firstStage.gone >= DeskEvent.format(this.event).opponents;
    if (this.event.cut || (spent && !this.canPairAgain))
      throw new CodedError("desk.error.too-late");
  }

  /** @param {string} typed @param {number} [id] whose it is */
  #checked(typed, id) {
    const name = typed
      .normalize("NFC")
      .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060]/g, "")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
    if (!name) throw new CodedError("desk.error.no-name");
    if (name.length > this.tables.longest_name)
      throw new CodedError("desk.error.long-name", { most: this.tables.longest_name });
    if (this.event.players.some((it, other) => other !== id && fold(it.name) === fold(name)))
      throw new CodedError("desk.error.repeated", { name });
    return name;
  }
}

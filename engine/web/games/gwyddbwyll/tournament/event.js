/**
 * @typedef {object} DeskTables from tournament/desk.py
 * @property {[number, number, number][]} formats
 * @property {Record<number, Record<number, number>>} play_offs
 * @property {Record<number, number[]>} seedings
 * @property {number} usual_minutes
 * @property {number} break_minutes
 * @property {number} fewest
 * @property {number} most
 * @property {number} longest_name
 * @property {Record<string, string>} patterns
 *
 * @typedef {object} DeskPlayer Known everywhere by the place in `players`.
 * @property {string} name
 * @property {number} lot the last tie-break: the lower comes first
 * @property {number} missed pairings that went by before the player came
 * @property {"in" | "waiting" | "left"} state waiting: came since the last round was paired
 *
 * @typedef {number[]} DeskPair Lleu in the first game, then the Coraniaid.
 *
 * @typedef {object} DeskMatch
 * @property {DeskPair} players
 * @property {(string | null)[]} results
 * @property {number | null} through whom the host sent on, where the games did not say
 * @property {DeskPair} [drawn] the players before an absent one was replaced
 *
 * @typedef {object} DeskRound
 * @property {number} playOff the places in this stage of it, or 0 before it
 * @property {DeskMatch[]} matches
 * @property {number} [minutes] of a game, if the format's have changed since
 *
 * @typedef {{opponents: number, games: number, minutes: number, playOff: number}} DeskFormat
 *
 * @typedef {object} DeskCut How the first stage ended.
 * @property {number[]} seeds
 * @property {number[]} left
 * @property {number[]} credits
 * @property {2} [rules] a cut stored in version 1 has none, and keeps that version's places
 *
 * @typedef {object} DeskEventData What is stored, and saved to a file.
 * @property {string} title
 * @property {number} sets
 * @property {number} minutes
 * @property {DeskPlayer[]} players
 * @property {DeskFormat | null} format null until the start
 * @property {DeskRound[]} rounds
 * @property {DeskCut | null} cut
 */

/** A tournament's record, and what can be read straight from it. */
export const DeskEvent = {
  /** The points of Lleu and of the Coraniaid. @type {Record<string, number[]>} */
  RESULTS: {
    lleu: [1, 0],
    draw: [0.5, 0.5],
    coraniaid: [0, 1],
    "lleu-absent": [0, 1],
    "coraniaid-absent": [1, 0],
    "both-absent": [0, 0],
  },
  LONGEST_TITLE: 120,
  SHORTEST_GAME: 5,

  /** @returns {DeskEventData} */
  empty: () => ({
    title: "",
    sets: 4,
    minutes: 120,
    players: [],
    format: null,
    rounds: [],
    cut: null,
  }),

  /** Lleu first. @param {DeskMatch} match @param {number} game */
  sides: (match, game) => (game % 2 ? [match.players[1], match.players[0]] : match.players),

  /** A player's points in each game that has a result. @param {DeskMatch} match @param {number} player */
  scores: (match, player) =>
    match.results.flatMap((result, game) =>
      result ? DeskEvent.RESULTS[result][DeskEvent.sides(match, game).indexOf(player)] : [],
    ),

  /** @param {DeskMatch} match @param {number} player */
  points: (match, player) => DeskEvent.sum(DeskEvent.scores(match, player)),

  /** The games that a player did not come to. @param {DeskMatch} match @param {number} player */
  absences: (match, player) =>
    match.results.filter((result, game) => {
      const side = DeskEvent.sides(match, game)[0] === player ? "lleu" : "coraniaid";
      return result === "both-absent" || result === `${side}-absent`;
    }).length,

  /** Whether a game of it has been played. @param {DeskRound} round */
  begun: (round) =>
    round.matches.some((match) => match.results.some((it) => it && !it.endsWith("absent"))),

  /** The time limit of a game in a round. @param {DeskEventData} event @param {number} round */
  gameMinutes: (event, round) => event.rounds[round]?.minutes ?? DeskEvent.format(event).minutes,

  /** The places in a knock-out of so many players. @param {number} players */
  bracket: (players) => 2 ** Math.ceil(Math.log2(players)),

  /** @param {number[]} numbers */
  sum: (numbers) => numbers.reduce((total, it) => total + it, 0),

  /** @param {DeskMatch} match @param {number} player */
  opponent: (match, player) => match.players[1 - match.players.indexOf(player)],

  /** @param {DeskEventData} event */
  firstStage: (event) => event.rounds.filter((round) => !round.playOff),

  /** @param {DeskRound[]} rounds @param {number} player */
  matchesOf: (rounds, player) =>
    rounds.flatMap((round) => round.matches.filter((match) => match.players.includes(player))),

  /** Those who have not left. @param {DeskEventData} event */
  present: (event) => event.players.flatMap((player, id) => (player.state === "left" ? [] : id)),

  /** Games as Lleu less games as the Coraniaid. @param {DeskEventData} event @param {number} player */
  lean: (event, player) =>
    DeskEvent.sum(
      DeskEvent.matchesOf(event.rounds, player).map(
        (it) => (it.results.length % 2) * (it.players[0] === player ? 1 : -1),
      ),
    ),

  /** The format of an event that has started. @param {DeskEventData} event */
  format(event) {
    if (!event.format) throw new Error("the tournament has not started");
    return event.format;
  },

  /**
   * The first part of stored or loaded data that is not as a whole event has it; null if all are.
   * @param {any} event @param {DeskTables} tables
   * @returns {{part: "settings" | "players" | "round" | "play-off", n: number} | null}
   */
  damage(event, tables) {
    const { title, sets, minutes, players, format, rounds, cut } = event ?? {};
    /** @param {any} n @param {number} least @param {number} most */
    const within = (n, least, most) => Number.isInteger(n) && n >= least && n <= most;
    /** @param {any[]} ids */
    const different = (ids) =>
      new Set(ids).size === ids.length && ids.every((id) => within(id, 0, players.length - 1));
    /** @param {any} size */
    const isPlayOff = (size) => Number.isInteger(size) && size in tables.seedings;
    /** @param {DeskPlayer} it */
    const isPlayer = (it) =>
      typeof it.name === "string" &&
      within(it.name.length, 1, tables.longest_name) &&
      Number.isFinite(it.lot) &&
      within(it.missed, 0, tables.most) &&
      ["in", "waiting", "left"].includes(it.state);
    /** @param {DeskMatch} it */
    const isMatch = (it) =>
      it.players.length === 2 &&
      (!it.drawn || (it.drawn.length === 2 && different(it.drawn))) &&
      it.results.length === format.games &&
      [null, ...it.players].includes(it.through) &&
      it.results.every(
        (result) => result === null || Object.keys(DeskEvent.RESULTS).includes(result),
      );
    /** @param {DeskRound} it @param {number} at */
    const isRound = ({ playOff, matches, minutes: limit = 1 }, at) =>
      within(limit, 1, 180) &&
      (playOff === 0
        ? !rounds[at - 1]?.playOff
        : isPlayOff(playOff) && playOff <= DeskEvent.bracket(cut.seeds.length)) &&
      matches.length > 0 &&
      matches.every(isMatch) &&
      different(matches.flatMap((it) => it.players));

    const isFormat = () =>
      within(format.opponents, 1, tables.most) &&
      within(format.games, 1, 2) &&
      within(format.minutes, 1, 180) &&
      isPlayOff(format.playOff) &&
      within(rounds.length, 1, 999);
    const isCut = () =>
      different(cut.seeds) &&
      different(cut.left) &&
      cut.seeds.length > 0 &&
      [undefined, 2].includes(cut.rules) &&
      cut.credits.length === players.length &&
      cut.credits.every(Number.isFinite);
    /** Data of the wrong shape throws. @param {() => boolean} check */
    const fails = (check) => {
      try {
        return !check();
      } catch {
        return true;
      }
    };

    const isSet = () =>
      typeof title === "string" &&
      title.length <= DeskEvent.LONGEST_TITLE &&
      within(sets, 1, 999) &&
      within(minutes, 1, 6000) &&
      Array.isArray(rounds) &&
      (format === null ? rounds.length === 0 && cut === null : isFormat());
    if (fails(isSet)) return { part: "settings", n: 0 };
    if (
      fails(
        () =>
          players.length <= tables.most &&
          players.every(isPlayer) &&
          (!format || DeskEvent.present(event).length > 0),
      )
    )
      return { part: "players", n: 0 };
    if (fails(() => cut === null || isCut())) return { part: "play-off", n: 0 };
    const at = rounds.findIndex((/** @type {DeskRound} */ it, /** @type {number} */ n) =>
      fails(() => isRound(it, n)),
    );
    return at < 0 ? null : { part: "round", n: at + 1 };
  },
};

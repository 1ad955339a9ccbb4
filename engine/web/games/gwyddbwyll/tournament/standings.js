import { DeskEvent } from "./event.js";

/** @import { DeskEventData, DeskMatch } from "./event.js" */

/**
 * @typedef {object} DeskStanding
 * @property {number} id
 * @property {number} games those with a result
 * @property {number} points with `credit`
 * @property {number} credit for pairings that the desk could not give the player
 * @property {number} opponents the points of all of them, with a draw for each game that they missed
 * @property {number} wins
 * @property {string} by the tie-break that settled the place, if one had to
 * @property {number[]} level those whom only the lot parts from the player
 */

/** The order of the first stage. */
export const DeskStandings = {
  TIE_BREAKS: ["direct", "opponents", "wins", "lot"],

  /** Best first. @param {DeskEventData} event @param {number[]} [credits] @returns {DeskStanding[]} */
  of(event, credits = []) {
    const { matchesOf, opponent, points, scores, sum } = DeskEvent;
    const stage = DeskEvent.firstStage(event);
    const played = event.players.map((_, id) =>
      matchesOf(stage, id).filter((match) => match.results.some(Boolean)),
    );
    const rows = played.map((matches, id) => {
      const all = matches.flatMap((match) => scores(match, id));
      const credit = credits[id] ?? 0;
      return {
        id,
        games: all.length,
        points: sum(all) + credit,
        credit,
        opponents: 0,
        wins: all.filter((it) => it === 1).length,
        by: "",
        level: /** @type {number[]} */ ([]),
      };
    });
    const unplayed = DeskStandings.unplayed(event, played, credits);
    for (const row of rows) {
      const met = played[row.id].map((match) => opponent(match, row.id));
      row.opponents =
        sum(met.map((id) => rows[id].points + unplayed[id].draws)) + unplayed[row.id].standIns;
    }

    /** @type {Record<string, (row: DeskStanding, level: DeskStanding[]) => number>} */
    const measures = {
      points: (row) => row.points,
      direct(row, level) {
        /** @param {DeskStanding} one */
        const among = ({ id }) =>
          played[id].filter((match) => level.some((other) => other.id === opponent(match, id)));
        return level.every((it) => among(it).length === level.length - 1)
          ? sum(among(row).map((match) => points(match, row.id)))
          : 0;
      },
      opponents: (row) => row.opponents,
      wins: (row) => row.wins,
      lot: (row) => -event.players[row.id].lot,
    };

    /** @param {DeskStanding[]} level @param {string[]} names @returns {DeskStanding[]} */
    function rank(level, [name, ...later]) {
      if (level.length < 2 || !name) return level;
      const values = level.map((row) => measures[name](row, level));
      for (const row of level) {
        row.by = name === "points" ? "" : name;
        if (name === "lot") row.level = level.flatMap(({ id }) => (id === row.id ? [] : id));
      }
      const best = [...new Set(values)].sort((a, b) => b - a);
      return best.flatMap((value) =>
        rank(
          level.filter((_, at) => values[at] === value),
          later,
        ),
      );
    }
    return rank(rows, ["points", ...DeskStandings.TIE_BREAKS]);
  },

  /**
   * What keeps unplayed games from costing anybody the tie-break. A player's opponents count
   * `draws` for the games that the player missed. One whom the desk left short of opponents counts
   * `standIns`, who drew every game.
   * @param {DeskEventData} event @param {DeskMatch[][]} played by player @param {number[]} credits
   */
  unplayed(event, played, credits) {
    const { cut, players } = event;
    const { games } = DeskEvent.format(event);
    const due = Math.max(...players.map(({ missed }, id) => missed + played[id].length));
    return players.map(({ missed, state }, id) => {
      if (cut && !cut.rules) return { draws: 0, standIns: 0 };
      const short = due - missed - played[id].length;
      const away = !credits[id] && (cut ? cut.left.includes(id) : state !== "in");
      const forfeits = DeskEvent.sum(played[id].map((match) => DeskEvent.absences(match, id)));
      return {
        draws: (games * (missed + (away ? short : 0)) + forfeits) / 2,
        standIns: credits[id] ? (short * games * due) / 2 : 0,
      };
    });
  },
};

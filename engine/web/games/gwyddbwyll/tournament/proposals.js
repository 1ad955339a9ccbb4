import { DeskTournament } from "./tournament.js";

/** @import { DeskEventData, DeskFormat, DeskTables } from "./event.js" */

/** @typedef {{format: DeskFormat, rounds: number, minutes: number}} DeskProposal */

/** The formats that an event could take, before it starts. */
export const DeskProposals = {
  /** Best first, whether or not they fit the time. @param {DeskEventData} event @param {DeskTables} tables @returns {DeskProposal[]} */
  all(event, tables) {
    const playOffs = tables.play_offs[event.players.length] ?? {};
    /** @type {Record<number, number>} */
    const rounds = {};
    return tables.formats.flatMap(([opponents, games, minutes]) => {
      if (!(opponents in playOffs)) return [];
      const format = { opponents, games, minutes, playOff: playOffs[opponents] };
      rounds[opponents] ??= new DeskTournament({ ...event, format }, tables).roundsInAll;
      return {
        format,
        rounds: rounds[opponents],
        minutes: rounds[opponents] * (games * minutes + tables.break_minutes),
      };
    });
  },

  /** Those that fit, each with the longest games that it can have. @param {DeskEventData} event @param {DeskTables} tables */
  fitting(event, tables) {
    const fit = DeskProposals.all(event, tables).filter((it) => it.minutes <= event.minutes);
    return fit.filter(
      ({ format }, at) =>
        at ===
        fit.findIndex(
          (it) => it.format.opponents === format.opponents && it.format.games === format.games,
        ),
    );
  },

  /** What would make an event fit: more time, or else more sets, if they can help. @param {DeskEventData} event @param {DeskTables} tables */
  needed(event, tables) {
    const counts = Array.from({ length: Math.floor(event.players.length / 2) }, (_, at) => at + 1);
    return {
      minutes: Math.min(...DeskProposals.all(event, tables).map((it) => it.minutes)),
      sets: counts.find((sets) => DeskProposals.fitting({ ...event, sets }, tables).length) ?? null,
    };
  },
};

import { Words } from "../../../text/words.js";
import { DeskEvent } from "./event.js";
import { remarks, roundName, say } from "./wording.js";

/** @import { DeskTournament } from "./tournament.js" */

/** Results for a spreadsheet set to the page's language. */
export const DeskCsv = {
  /** @param {DeskTournament} tournament */
  standings: ({ event, standings }) =>
    DeskCsv.write([
      ["place", "player", "games", "points", "opponents", "wins", "play-off", "note"].map((name) =>
        say(`csv.${name}`),
      ),
      ...standings.map((row, at) => [
        at + 1,
        event.players[row.id].name,
        row.games,
        row.points,
        row.opponents,
        row.wins,
        row.reached < Infinity ? Words.say(`tournament.knock-out.of-${row.reached}`) : "",
        remarks(event, row).join("; "),
      ]),
    ]),

  /** @param {DeskTournament} tournament */
  games: ({ event }) =>
    DeskCsv.write([
      ["round", "table", "lleu", "coraniaid", "lleu-points", "coraniaid-points", "note"].map(
        (name) => say(`csv.${name}`),
      ),
      ...event.rounds.flatMap(({ matches }, round) =>
        matches.flatMap((match, table) =>
          match.results.map((result, game) => [
            roundName(event, round),
            table + 1,
            ...DeskEvent.sides(match, game).map((id) => event.players[id].name),
            ...(result ? DeskEvent.RESULTS[result] : ["", ""]),
            result?.endsWith("absent")
              ? say("csv.forfeit")
              : match.through === null
                ? ""
                : say("csv.through", { name: event.players[match.through].name }),
          ]),
        ),
      ),
    ]),

  /** The mark tells Excel that it is UTF-8. @param {(string | number)[][]} rows */
  write(rows) {
    const comma = (0.5).toLocaleString(document.documentElement.lang).includes(",");
    /** An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date. @param {string | number} value */
    const cell = (value) =>
      typeof value === "number"
        ? String(value).replace(".", comma ? "," : ".")
        : `"${value.replace(/^(?=\s*[=+\-@]|\P{L}+$)/u, "'").replaceAll('"', '""')}"`;
    return `\ufeff${rows.map((row) => row.map(cell).join(comma ? ";" : ",")).join("\r\n")}\r\n`;
  },
};

import { Words } from "../../../text/words.js";
import { DeskRoundPanel } from "./round-panel.js";
import { DeskStandings } from "./standings.js";
import { DeskView } from "./view.js";

/** @import { Desk } from "./desk.js" */
/** @import { DeskTournament } from "./tournament.js" */

/** The standings, on the screen and on paper alike. */
export const DeskStandingsPanel = {
  /** @param {DeskTournament} tournament */
  table(tournament) {
    const { h, say, points } = DeskView;
    const { event, standings } = tournament;
    /** @param {(typeof standings)[number]} row */
    const notes = (row) =>
      [
        row.reached < Infinity && Words.say(`tournament.knock-out.of-${row.reached}`),
        event.players[row.id].state === "left" && say("standings.left"),
        event.players[row.id].missed > 0 &&
          say("standings.missed", { n: event.players[row.id].missed }),
        row.credit > 0 && say("standings.credit", { points: points(row.credit) }),
        row.by && row.games > 0 && row.reached === Infinity && say(`standings.by.${row.by}`),
      ]
        .filter(Boolean)
        .join(" · ");
    return h(
      "table.desk-table.desk-standings",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          ...["place", "player", "games", "points", "opponents", "wins"].map((name) =>
            h("th", { scope: "col" }, say(`standings.${name}`)),
          ),
        ),
      ),
      h(
        "tbody",
        {},
        ...standings.map((row, at) =>
          h(
            "tr",
            {},
            h("td", {}, at + 1),
            h(
              "th",
              { scope: "row" },
              DeskView.player(event.players[row.id].name),
              h("small", {}, notes(row)),
            ),
            h("td", {}, row.games),
            h("td", {}, h("b", {}, points(row.points))),
            h("td", {}, points(row.opponents)),
            h("td", {}, row.wins),
          ),
        ),
      ),
    );
  },

  tieBreaks() {
    const { h, say } = DeskView;
    return h(
      "div.desk-ties",
      {},
      h("p", {}, say("ties.lead")),
      h("ol", {}, ...DeskStandings.TIE_BREAKS.map((name) => h("li", {}, say(`ties.${name}`)))),
    );
  },

  /** @param {Desk} desk */
  view(desk) {
    const { tournament } = desk;
    const { h, say } = DeskView;
    const { cut, format } = tournament.event;
    return h(
      "div",
      {},
      DeskRoundPanel.outdated(desk),
      h(
        "p.desk-small",
        {},
        say(
          cut
            ? "standings.after"
            : format?.playOff === 2
              ? "standings.before-final"
              : "standings.before",
          { n: format?.playOff },
        ),
      ),
      DeskStandingsPanel.table(tournament),
      DeskStandingsPanel.tieBreaks(),
    );
  },
};

import { Words } from "../../../text/words.js";
import { Widgets } from "../../../widgets/widgets.js";
import { DeskEvent } from "./event.js";
import { DeskRoundPanel } from "./round-panel.js";
import { DeskSetUpPanel } from "./set-up-panel.js";
import { DeskStandingsPanel } from "./standings-panel.js";
import { DeskView } from "./view.js";

/** @import { Desk } from "./desk.js" */
/** @import { DeskMatch } from "./event.js" */
/** @import { DeskChild } from "./view.js" */

/** What the desk prints. */
export const DeskSheets = {
  NAMES: /** @type {const} */ (["pairings", "standings", "rules", "certificate"]),

  /** @param {Desk} desk @param {string} heading @param {DeskChild[]} content */
  sheet({ kept: { event }, data }, heading, ...content) {
    const { h } = DeskView;
    return h(
      "section.desk-sheet",
      {},
      h(
        "p.desk-eyebrow",
        {},
        [Words.say("gwyddbwyll.name"), DeskView.title(event), ...data.house].join(" · "),
      ),
      h("h2", {}, heading),
      ...content,
    );
  },

  /** @param {Desk} desk */
  pairings(desk) {
    const { h, say, points } = DeskView;
    const {
      round,
      kept: { event },
    } = desk;
    const format = DeskEvent.format(event);
    const resting = DeskRoundPanel.resting(event, round);
    /** @param {DeskMatch} match @param {number} table */
    const rows = (match, table) =>
      h(
        "tbody",
        {},
        ...match.results.map((result, game) => {
          const [lleu, coraniaid] = DeskEvent.sides(match, game).map(
            (id) => event.players[id].name,
          );
          const [first, second] = [0, 1].map((side) =>
            h("i", {}, result && points(DeskEvent.RESULTS[result][side])),
          );
          return h(
            "tr",
            {},
            h("td", {}, h("b", {}, !game && table + 1)),
            h("td", {}, lleu),
            h("td", {}, first, " : ", second),
            h("td", {}, coraniaid),
          );
        }),
      );
    return DeskSheets.sheet(
      desk,
      DeskView.roundName(event, round),
      h(
        "table.desk-table.desk-pairings",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            ...["table", "lleu", "score", "coraniaid"].map((name) =>
              h("th", {}, Words.say(`tournament.sheet.${name}`)),
            ),
          ),
        ),
        ...event.rounds[round].matches.map(rows),
      ),
      resting.length > 0 &&
        h("p", {}, Words.say("tournament.report.byes", { names: resting.join(", ") })),
      h(
        "p.desk-small",
        {},
        `${say("rules.points.text")} ${Words.say("tournament.rules.time.text", format)} ${desk.data.fairness[format.games - 1]}`,
      ),
    );
  },

  /** @param {Desk} desk */
  standings(desk) {
    const { h, say } = DeskView;
    const {
      tournament,
      kept: { event },
    } = desk;
    const { unfinished, champion } = tournament;
    const done = unfinished < 0 ? event.rounds.length : unfinished;
    return DeskSheets.sheet(
      desk,
      say(champion !== null ? "sheet.final" : done ? "sheet.standings" : "tab.standings", {
        n: done,
      }),
      DeskStandingsPanel.table(tournament),
      event.cut && h("p.desk-small", {}, say("standings.after")),
      DeskStandingsPanel.tieBreaks(),
    );
  },

  /** @param {Desk} desk */
  rules: (desk) =>
    DeskSheets.sheet(desk, Words.say("tournament.rules.title"), DeskSheets.ruleList(desk)),

  /** @param {Desk} desk */
  ruleList({ kept: { event }, data }) {
    const { h, say } = DeskView;
    const { games, minutes } = DeskEvent.format(event);
    /** @param {string} table @returns {(name: string) => HTMLElement} */
    const rule = (table) => (name) =>
      h(
        "li",
        {},
        h("b", {}, Words.say(`${table}.${name}.title`)),
        " ",
        Words.say(`${table}.${name}.text`, { minutes, turns: data.draw_turns }),
      );
    const [shared, own] = [rule("tournament.rules"), rule("desk.rules")];
    return h(
      "div",
      {},
      h("p", {}, DeskSetUpPanel.describe(event)),
      h(
        "ol",
        {},
        shared(games > 1 ? "both-sides" : "sides"),
        own("points"),
        ...["draws", "time", "unfinished", "late"].map(shared),
        ...["forfeits", "credit", "play-off"].map(own),
      ),
      DeskStandingsPanel.tieBreaks(),
      h("p.desk-small", {}, data.fairness[games - 1]),
      h("p.desk-small", {}, say("rules.ours")),
    );
  },

  /** @param {Desk} desk */
  certificate({ root, tournament: { event, champion } }) {
    const { content } = /** @type {HTMLTemplateElement} */ (Widgets.part(root, "certificate"));
    const page = /** @type {HTMLElement} */ (content.firstElementChild?.cloneNode(true));
    Widgets.part(page, "name").textContent = champion === null ? "" : event.players[champion].name;
    Widgets.part(page, "event").textContent = event.title;
    return page;
  },
};

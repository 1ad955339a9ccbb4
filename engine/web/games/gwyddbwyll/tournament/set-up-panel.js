import { Words } from "../../../text/words.js";
import { DeskEvent } from "./event.js";
import { DeskFilesPanel } from "./files-panel.js";
import { DeskPlayersPanel } from "./players-panel.js";
import { DeskProposals } from "./proposals.js";
import { DeskView } from "./view.js";

/** @import { Desk } from "./desk.js" */
/** @import { DeskEventData } from "./event.js" */
/** @import { DeskProposal } from "./proposals.js" */
/** @import { DeskChild } from "./view.js" */

/** Before the start: the names, the sets and the time, and a format that fits them. */
export class DeskSetUpPanel {
  /** The host's choice among the formats that fit. */
  #chosen = "";

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  view() {
    const { h, say } = DeskView;
    const { desk } = this;
    const { event } = desk.kept;
    return h(
      "div",
      {},
      h("h2", {}, say("set-up.players", { n: event.players.length })),
      DeskPlayersPanel.view(desk),
      DeskFilesPanel.means(desk),
      DeskFilesPanel.title(desk),
      h("div.desk-proposal", { "data-part": "proposal" }, ...this.#proposal()),
      h("div.desk-rest", {}, DeskFilesPanel.keeping(desk)),
    );
  }

  /** @returns {DeskChild[]} */
  #proposal() {
    const { h, say, select, button, duration } = DeskView;
    const { desk } = this;
    const {
      tables,
      kept: { event },
    } = desk;
    if (event.players.length < tables.fewest)
      return [h("p", {}, say("set-up.too-few", { n: tables.fewest }))];
    const fitting = DeskProposals.fitting(event, tables);
    if (!fitting.length) {
      const { minutes, sets } = DeskProposals.needed(event, tables);
      const time = Words.say("tournament.no-fit.time", {
        n: event.players.length,
        time: duration(event.minutes),
        least: duration(minutes),
      });
      return [
        h(
          "p",
          {},
          `${time} ${Words.say(`tournament.no-fit.${sets ? "sets" : "no-sets"}`, { sets })}`,
        ),
      ];
    }
    /** @param {DeskProposal} it */
    const key = ({ format }) => `${format.opponents}×${format.games}`;
    const proposal = fitting.find((it) => key(it) === this.#chosen) ?? fitting[0];
    const { format, rounds, minutes } = proposal;
    const ideal = DeskProposals.all(event, tables)[0].format;
    const cuts = [
      format.minutes < ideal.minutes &&
        Words.say("tournament.cut.minutes", { n: format.minutes, usual: ideal.minutes }),
      format.opponents < ideal.opponents &&
        say("set-up.cut-opponents", { n: format.opponents, usual: ideal.opponents }),
      format.games < ideal.games && say("set-up.cut-swap"),
    ].filter(Boolean);
    const choose = (/** @type {string} */ value) => {
      this.#chosen = value;
      desk.show();
    };
    return [
      h("h3", {}, say("set-up.plan", { n: rounds, time: duration(minutes) })),
      h("p", {}, DeskSetUpPanel.describe({ ...event, format })),
      cuts.length > 0 && h("p", {}, h("b", {}, Words.say("tournament.cut.title"))),
      cuts.length > 0 && h("ul", {}, ...cuts.map((cut) => h("li", {}, cut))),
      h("p.desk-small", {}, desk.data.fairness[format.games - 1]),
      fitting.length > 1 &&
        h(
          "label.desk-field",
          {},
          say("set-up.others"),
          select(
            { "data-part": "format" },
            fitting.map((it) => [key(it), say(`set-up.option-${it.format.games}`, it.format)]),
            key(proposal),
            choose,
          ),
        ),
      desk.kept.typed.trim() && h("p.desk-warning", {}, say("set-up.not-added")),
      h(
        "p.desk-actions",
        {},
        button("start", () => desk.turn((it) => it.start(format)), { primary: true }),
      ),
    ];
  }

  /** @param {DeskEventData} event */
  static describe(event) {
    const format = DeskEvent.format(event);
    const all =
      format.opponents === event.players.length - 1 &&
      event.players.every((it) => it.state === "in" && !it.missed);
    const keys = [
      all ? "all" : "some",
      `games-${format.games}`,
      format.playOff > 2 ? "play-off" : "final",
    ];
    return keys.map((key) => DeskView.say(`format.${key}`, format)).join(" ");
  }
}

import { Words } from "../../../text/words.js";
import { DeskEvent } from "./event.js";
import { DeskPlayOff } from "./play-off.js";
import { DeskView } from "./view.js";

/** @import { Desk } from "./desk.js" */
/** @import { DeskEventData, DeskMatch } from "./event.js" */

/** One round: who sits where, its results and the way on. */
export const DeskRoundPanel = {
  /** @param {Desk} desk */
  view(desk) {
    const { h, say, roundName, duration } = DeskView;
    const {
      tournament,
      round,
      kept: { event },
    } = desk;
    const last = event.rounds.length - 1;
    const { champion, minutesInAll } = tournament;
    const resting = DeskRoundPanel.resting(event, round);
    /** @param {string} act @param {number} to @param {string} sign */
    const arrow = (act, to, sign) =>
      h(
        "button.desk-arrow",
        {
          type: "button",
          "data-act": act,
          "aria-label": say(`do.${act}`),
          disabled: !event.rounds[to],
          onclick: () => desk.look("round", to),
        },
        sign,
      );
    return h(
      "div",
      {},
      h(
        "div.desk-head",
        { "data-repeats": true },
        arrow("earlier", round - 1, "‹"),
        h(
          "h2",
          { tabindex: -1 },
          roundName(event, round),
          h(
            "small",
            {},
            say(event.rounds[round].playOff ? "round.n-of" : "round.of", {
              n: round + 1,
              all: tournament.roundsInAll,
            }),
          ),
        ),
        arrow("later", round + 1, "›"),
      ),
      round === last && champion === null && desk.clock.view(),
      DeskRoundPanel.outdated(desk),
      h(
        "div.desk-matches",
        {},
        ...event.rounds[round].matches.map((match, table) =>
          DeskRoundPanel.match(desk, match, table),
        ),
      ),
      resting.length > 0 &&
        h(
          "p.desk-small",
          { "data-part": "resting" },
          Words.say("tournament.report.byes", { names: resting.join(", ") }),
        ),
      round === last &&
        champion === null &&
        minutesInAll > event.minutes &&
        !event.cut &&
        h(
          "p.desk-warning",
          {},
          say("round.overrun", { time: duration(minutesInAll), planned: duration(event.minutes) }),
        ),
      round === last &&
        champion !== null &&
        h(
          "div.desk-winner",
          { "data-part": "winner" },
          h("p", {}, Words.say("tournament.knock-out.of-1")),
          h("strong", {}, event.players[champion].name),
          DeskView.button("certificate", () => desk.print("certificate"), { primary: true }),
        ),
      round < last
        ? h(
            "p.desk-actions",
            {},
            DeskView.button("current", () => desk.look("round", last)),
          )
        : champion === null && DeskRoundPanel.onward(desk),
      round === last &&
        tournament.unfinished < 0 &&
        !event.cut &&
        !tournament.firstStage.over &&
        DeskView.button("end-early", () => desk.turn((it) => it.endFirstStage())),
    );
  },

  /** By name; in the play-off, nobody is said to sit out. @param {DeskEventData} event @param {number} round */
  resting(event, round) {
    if (event.rounds[round].playOff || round < event.rounds.length - 1) return [];
    return DeskEvent.present(event)
      .filter((id) => !DeskEvent.matchesOf([event.rounds[round]], id).length)
      .map((id) => event.players[id].name);
  },

  /** @param {Desk} desk */
  outdated(desk) {
    const { h, say, button } = DeskView;
    const { playOff, unfinished } = desk.tournament;
    const from = playOff?.outdated ?? -1;
    if (from < 0 || (unfinished >= 0 && unfinished < from)) return null;
    return h(
      "div.desk-warning",
      { "data-part": "outdated" },
      h("p", {}, say("round.outdated", { n: from + 1 })),
      button("redraw", () => desk.turn((it) => it.redrawPlayOff())),
    );
  },

  /** @param {Desk} desk */
  onward(desk) {
    const { h, say, button } = DeskView;
    const {
      tournament,
      round,
      kept: { event },
    } = desk;
    const { unfinished, firstStage } = tournament;
    return h(
      "p.desk-actions",
      { "data-onward": unfinished < 0 },
      unfinished >= 0 &&
        unfinished < round &&
        h("span.desk-warning", {}, say("round.missing", { n: unfinished + 1 })),
      button(
        !event.cut && firstStage.over ? "play-off" : "next",
        () => desk.turn((it) => it.next()),
        {
          primary: true,
          disabled: unfinished >= 0,
          label: unfinished === round && say("round.how"),
        },
      ),
      tournament.canPairAgain &&
        tournament.changedSincePairing &&
        button("pair-again", () => desk.turn((it) => it.pairAgain())),
    );
  },

  /** @param {Desk} desk @param {DeskMatch} match @param {number} table */
  match(desk, match, table) {
    const { h, say } = DeskView;
    const {
      round,
      kept: { event },
    } = desk;
    const level =
      event.rounds[round].playOff > 0 &&
      match.results.every(Boolean) &&
      DeskPlayOff.winner({ ...match, through: null }) === null;
    /** @param {number} id */
    const through = (id) =>
      h(
        "button.button",
        {
          type: "button",
          "data-through": true,
          "aria-pressed": String(match.through === id),
          onclick: () => desk.act("result", (it) => it.sendThrough(round, table, id)),
        },
        event.players[id].name,
      );
    return h(
      "div.desk-match",
      { "data-table": table + 1 },
      ...match.results.map((_, game) => DeskRoundPanel.game(desk, match, table, game)),
      level &&
        h(
          "div.desk-level",
          {},
          h("p.desk-small", {}, say("round.level")),
          h("div.desk-pair", {}, ...match.players.map(through)),
        ),
    );
  },

  /** @param {Desk} desk @param {DeskMatch} match @param {number} table @param {number} game */
  game(desk, match, table, game) {
    const { h, say, select, points } = DeskView;
    const {
      round,
      kept: { event },
    } = desk;
    const result = match.results[game];
    const names = DeskEvent.sides(match, game).map((id) => event.players[id].name);
    const place =
      Words.say("tournament.table", { n: table + 1 }) +
      (match.results.length > 1 ? ` · ${say("round.game", { n: game + 1 })}` : "");
    /** @param {string | null} value */
    const record = (value) => desk.act("result", (it) => it.record(round, table, game, value));
    /** @param {string} side @param {number} at */
    const seat = (side, at) => {
      const score = result ? DeskEvent.RESULTS[result][at] : null;
      return h(
        "button.desk-seat",
        {
          type: "button",
          "data-result": side,
          "aria-pressed": String(score === 1),
          onclick: () => record(side),
        },
        h(
          "small",
          {},
          Words.say(`tournament.sheet.${side}`),
          h("b", {}, score !== null && points(score)),
        ),
        DeskView.player(names[at]),
      );
    };
    /** @type {[string, string][]} */
    const absences = [
      ["lleu-absent", say("round.absent", { name: names[0] })],
      ["coraniaid-absent", say("round.absent", { name: names[1] })],
      ["both-absent", say("round.both-absent")],
    ];
    const absence = absences.find(([value]) => value === result);
    return h(
      "div.desk-game",
      { role: "group", "aria-label": place },
      h(
        "div.desk-place",
        {},
        h("b", {}, place),
        select(
          { "aria-label": `${place}: ${say("round.other")}`, "data-absent": Boolean(absence) },
          [["", say("round.other")], ...absences, ["none", say("round.clear")]],
          absence?.[0] ?? "",
          (value) => (value ? record(value === "none" ? null : value) : desk.show()),
        ),
      ),
      seat("lleu", 0),
      h(
        "button.desk-seat.desk-draw",
        {
          type: "button",
          "data-result": "draw",
          "aria-label": say("round.draw"),
          "aria-pressed": String(result === "draw"),
          onclick: () => record("draw"),
        },
        "½",
      ),
      seat("coraniaid", 1),
    );
  },
};

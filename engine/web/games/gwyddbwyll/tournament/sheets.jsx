import { imprint } from "../../../paper/imprint.js";
import { Words } from "../../../text/words.js";
import { Widgets } from "../../../widgets/widgets.js";
import { DeskEvent } from "./event.js";
import { StandingsTable, TieBreaks } from "./standings-panel.jsx";
import { byes, describeFormat, eventTitle, points, roundName, say } from "./wording.js";

/** @import { ComponentChildren, FunctionComponent } from "preact" */
/** @import { DeskProps } from "./desk.jsx" */
/** @import { DeskMatch } from "./event.js" */

/** What the desk prints. @type {Record<string, FunctionComponent<DeskProps>>} */
export const SHEETS = {
  pairings: Pairings,
  standings: Standings,
  rules: Rules,
  certificate: Certificate,
};

/** @param {DeskProps & {heading: string, children: ComponentChildren}} props */
function Sheet({ desk, heading, children }) {
  const { names: edition, logo } = imprint();
  const game = Words.say("gwyddbwyll.name");
  const names = [...new Set([game, ...edition, eventTitle(desk.kept.event), ...desk.house.names])];
  return (
    <section class="desk-sheet">
      {logo && <img class="desk-logo" src={logo} alt="" />}
      <p class="desk-eyebrow">{names.join(" · ")}</p>
      <h2>{heading}</h2>
      {children}
    </section>
  );
}

/** @param {DeskProps} props */
function Pairings({ desk }) {
  const { round } = desk;
  const { event } = desk.kept;
  const format = DeskEvent.format(event);
  const resting = byes(event, round);
  const notes = [
    say("rules.points.text"),
    Words.say("tournament.rules.time.text", { minutes: DeskEvent.gameMinutes(event, round) }),
    desk.data.fairness[format.games - 1],
  ];
  /** @param {DeskMatch} match @param {number} table */
  const rows = (match, table) =>
    match.results.map((result, game) => {
      const [lleu, coraniaid] = DeskEvent.sides(match, game).map((id) => event.players[id].name);
      const [first, second] = result ? DeskEvent.RESULTS[result].map(points) : [];
      return (
        <tr>
          <td>
            <b>{!game && table + 1}</b>
          </td>
          <td>{lleu}</td>
          <td>
            <i>{first}</i> : <i>{second}</i>
          </td>
          <td>{coraniaid}</td>
        </tr>
      );
    });
  return (
    <Sheet desk={desk} heading={roundName(event, round)}>
      <table class="desk-table desk-pairings">
        <thead>
          <tr>
            {["table", "lleu", "score", "coraniaid"].map((name) => (
              <th>{Words.say(`tournament.sheet.${name}`)}</th>
            ))}
          </tr>
        </thead>
        {event.rounds[round].matches.map((match, table) => (
          <tbody>{rows(match, table)}</tbody>
        ))}
      </table>
      {resting && <p>{resting}</p>}
      <p class="desk-small">{notes.join(" ")}</p>
    </Sheet>
  );
}

/** @param {DeskProps} props */
function Standings({ desk }) {
  const { event, unfinished, champion } = desk.tournament;
  const done = unfinished < 0 ? event.rounds.length : unfinished;
  const heading = champion !== null ? "sheet.final" : done ? "sheet.standings" : "tab.standings";
  return (
    <Sheet desk={desk} heading={say(heading, { n: done })}>
      <StandingsTable desk={desk} />
      {event.cut && <p class="desk-small">{say("standings.after")}</p>}
      <TieBreaks />
    </Sheet>
  );
}

/** @param {DeskProps} props */
function Rules({ desk }) {
  return (
    <Sheet desk={desk} heading={Words.say("tournament.rules.title")}>
      <RuleList desk={desk} />
    </Sheet>
  );
}

/** @param {DeskProps} props */
export function RuleList({ desk: { kept, data, house } }) {
  const { games, minutes } = DeskEvent.format(kept.event);
  const rules = [
    `tournament.rules.${games > 1 ? "both-sides" : "sides"}`,
    "desk.rules.points",
    ...["draws", "time", "unfinished", "late"].map((name) => `tournament.rules.${name}`),
    ...["forfeits", "credit", "places", "play-off"].map((name) => `desk.rules.${name}`),
  ];
  const numbers = { minutes, turns: house.drawTurns };
  return (
    <div>
      <p>{describeFormat(kept.event)}</p>
      <ol>
        {rules.map((rule) => (
          <li>
            <b>{Words.say(`${rule}.title`)}</b> {Words.say(`${rule}.text`, numbers)}
          </li>
        ))}
      </ol>
      <TieBreaks />
      <p class="desk-small">{data.fairness[games - 1]}</p>
      <p class="desk-small">{say("rules.ours")}</p>
    </div>
  );
}

/** The template's own, which has the emblem, with the names filled in. @param {DeskProps} props */
function Certificate({ desk }) {
  const { event, champion } = desk.tournament;
  const { content } = /** @type {HTMLTemplateElement} */ (Widgets.part(desk.root, "certificate"));
  const page = document.importNode(content, true);
  Widgets.part(page, "name").textContent = champion === null ? "" : event.players[champion].name;
  Widgets.part(page, "event").textContent = event.title;
  return <div ref={(holder) => holder?.append(page)} />;
}

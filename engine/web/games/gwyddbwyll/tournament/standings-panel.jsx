import { Words } from "../../../text/words.js";
import { PlayerName } from "./controls.jsx";
import { OutdatedPlayOff } from "./notices.jsx";
import { DeskStandings } from "./standings.js";
import { points, remarks, say } from "./wording.js";

/** @import { DeskProps } from "./desk.jsx" */

/** @param {DeskProps} props */
export function StandingsPanel({ desk }) {
  const { cut, format } = desk.kept.event;
  const stage = cut ? "after" : format?.playOff === 2 ? "before-final" : "before";
  return (
    <div>
      <OutdatedPlayOff desk={desk} />
      <p class="desk-small">
        {say(`standings.${stage}`, { n: format?.playOff })} {!cut && say("standings.wider")}
      </p>
      <StandingsTable desk={desk} />
      <TieBreaks />
    </div>
  );
}

/** On the screen and on paper alike. @param {DeskProps} props */
export function StandingsTable({ desk }) {
  const { event, standings } = desk.tournament;
  /** @param {(typeof standings)[number]} row */
  const notes = (row) => [
    row.reached < Infinity && Words.say(`tournament.knock-out.of-${row.reached}`),
    ...remarks(event, row),
  ];
  return (
    <table class="desk-table desk-standings">
      <thead>
        <tr>
          {["place", "player", "games", "points", "opponents", "wins"].map((name) => (
            <th scope="col">{say(`standings.${name}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((row, at) => (
          <tr>
            <td>{at + 1}</td>
            <th scope="row">
              <PlayerName name={event.players[row.id].name} />
              <small>{notes(row).filter(Boolean).join(" · ")}</small>
            </th>
            <td>{row.games}</td>
            <td>
              <b>{points(row.points)}</b>
            </td>
            <td>{points(row.opponents)}</td>
            <td>{row.wins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TieBreaks() {
  return (
    <div class="desk-ties">
      <p>{say("ties.lead")}</p>
      <ol>
        {DeskStandings.TIE_BREAKS.map((name) => (
          <li>{say(`ties.${name}`)}</li>
        ))}
      </ol>
    </div>
  );
}

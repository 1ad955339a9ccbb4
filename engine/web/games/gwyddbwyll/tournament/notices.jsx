// What the desk tells the host when an event leaves its plan, each with the way on.

import { Button } from "./controls.jsx";
import { DeskEvent } from "./event.js";
import { DeskPlayOff } from "./play-off.js";
import { duration, namesOf, say } from "./wording.js";

/** @import { DeskProps } from "./desk.jsx" */
/** @import { DeskMatch } from "./event.js" */

/** @param {DeskProps} props */
export function OutdatedPlayOff({ desk }) {
  const { playOff, unfinished } = desk.tournament;
  const from = playOff?.outdated ?? -1;
  if (from < 0 || (unfinished >= 0 && unfinished < from)) return null;
  return (
    <div class="desk-warning" data-part="outdated">
      <p>{say("round.outdated", { n: from + 1 })}</p>
      <Button act="redraw" onClick={() => desk.pair((it) => it.redrawPlayOff())} />
    </div>
  );
}

/** @param {DeskProps} props */
export function Overrun({ desk }) {
  const { tournament, roundToCome } = desk;
  const { event, minutesInAll } = tournament;
  if (minutesInAll <= event.minutes || roundToCome >= tournament.roundsInAll) return null;
  const minutes = tournament.shorterGames(roundToCome);
  return (
    <div class="desk-warning" data-part="overrun">
      <p>
        {say("round.overrun", { time: duration(minutesInAll), planned: duration(event.minutes) })}
      </p>
      {minutes && (
        <Button act="shorten" onClick={() => desk.limitGames(minutes)}>
          {say("do.shorten", { minutes })}
        </Button>
      )}
    </div>
  );
}

/** In the play-off's first stage: why it is wider than planned, who has a bye, and who won every game but came late. @param {DeskProps} props */
export function PlayOffField({ desk }) {
  const { event, playOff, standings } = desk.tournament;
  if (!playOff) return null;
  const { seeds, left } = playOff.cut;
  if (event.rounds[desk.round].playOff !== DeskEvent.bracket(seeds.length)) return null;
  const planned = DeskPlayOff.places(event, event.players.length - left.length);
  const late = standings.flatMap(({ id, games, wins, reached }) =>
    games &&
    wins === games &&
    event.players[id].missed &&
    reached === Infinity &&
    !left.includes(id)
      ? id
      : [],
  );
  const { byes } = playOff;
  const byLot = standings.some(
    ({ id, level }) =>
      byes.includes(id) && level.some((it) => !byes.includes(it) && seeds.includes(it)),
  );
  const said = [
    seeds.length > planned && say("round.wider", { n: seeds.length, planned }),
    byes.length > 0 && say("round.byes", { names: namesOf(event, byes) }),
    byLot && say("round.by-lot"),
    late.length > 0 && say("round.late", { names: namesOf(event, late) }),
  ].filter(Boolean);
  return said.length ? (
    <p class="desk-small" data-part="field">
      {said.join(" ")}
    </p>
  ) : null;
}

/** The offer to bring in the next player for an absent one. @param {DeskProps & {match: DeskMatch, table: number}} props */
export function Vacancy({ desk, match, table }) {
  const { event, playOff } = desk.tournament;
  const vacancy = playOff?.vacancy(match);
  if (!vacancy) return null;
  const [absent, name] = [vacancy.absent, vacancy.next].map((id) => event.players[id].name);
  const winner = DeskPlayOff.winner(match);
  function bringIn() {
    desk.act("round", (it) => it.bringIn(table), say("told.brought-in", { name, absent }));
  }
  return (
    <div class="desk-warning" data-part="vacancy">
      <p>
        {say("round.vacancy", { absent, name })} {vacancy.byLot && say("round.by-lot")}
      </p>
      <p class="desk-actions">
        <Button act="bring-in" primary onClick={bringIn}>
          {say("do.bring-in", { name })}
        </Button>
        {winner !== null && (
          <Button
            act="walkover"
            onClick={() => desk.act("result", (it) => it.sendThrough(desk.round, table, winner))}
          />
        )}
      </p>
    </div>
  );
}

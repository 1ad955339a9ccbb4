import { Words } from "../../../text/words.js";
import { flag } from "../../../widgets/panel.jsx";
import { Button, PlayerName, Select } from "./controls.jsx";
import { DeskEvent } from "./event.js";
import { OutdatedPlayOff, Overrun, PlayOffField, Vacancy } from "./notices.jsx";
import { DeskPlayOff } from "./play-off.js";
import { byes, points, roundName, say } from "./wording.js";

/** @import { DeskProps } from "./desk.jsx" */
/** @import { DeskMatch } from "./event.js" */

/** One round: who sits where, its results and the way on. @param {DeskProps} props */
export function RoundPanel({ desk }) {
  const { tournament, round } = desk;
  const { event, champion } = tournament;
  const latest = round === event.rounds.length - 1;
  const playing = latest && champion === null;
  const finalEntered = event.rounds[round].playOff === 2 && tournament.unfinished < 0;
  const resting = byes(event, round);
  const count = { n: round + 1, all: tournament.roundsInAll };
  /** @param {string} act @param {number} to @param {string} sign */
  const arrow = (act, to, sign) => (
    <Button
      act={act}
      class="desk-arrow"
      aria-label={say(`do.${act}`)}
      disabled={!event.rounds[to]}
      onClick={() => desk.look("round", to)}
    >
      {sign}
    </Button>
  );
  return (
    <div>
      <div class="desk-head" data-repeats="">
        {arrow("earlier", round - 1, "‹")}
        <h2 tabIndex={-1}>
          {roundName(event, round)}
          <small>{say(event.rounds[round].playOff ? "round.n-of" : "round.of", count)}</small>
        </h2>
        {arrow("later", round + 1, "›")}
      </div>
      {playing && desk.clock.view()}
      <OutdatedPlayOff desk={desk} />
      <div class="desk-matches">
        {event.rounds[round].matches.map((match, table) => (
          <Match desk={desk} match={match} table={table} />
        ))}
      </div>
      {resting && (
        <p class="desk-small" data-part="resting">
          {resting}
        </p>
      )}
      <PlayOffField desk={desk} />
      {playing && <Overrun desk={desk} />}
      {latest && champion !== null && (
        <div class="desk-winner" data-part="winner">
          <p>{Words.say("tournament.knock-out.of-1")}</p>
          <strong>{event.players[champion].name}</strong>
          <Button act="certificate" primary onClick={() => desk.print("certificate")} />
        </div>
      )}
      {!latest && (
        <p class="desk-actions">
          <Button act="current" onClick={() => desk.look("round")} />
        </p>
      )}
      {playing && !finalEntered && <NextRound desk={desk} />}
      {latest &&
        tournament.unfinished < 0 &&
        !event.cut &&
        tournament.roundsIfEndedNow < count.all && (
          <Button act="end-early" onClick={() => desk.pair((it) => it.endFirstStage())} />
        )}
    </div>
  );
}

/** @param {DeskProps} props */
function NextRound({ desk }) {
  const { tournament, round } = desk;
  const { event, unfinished, firstStage } = tournament;
  return (
    <p class="desk-actions" data-onward={flag(unfinished < 0)}>
      {unfinished >= 0 && unfinished < round && (
        <span class="desk-warning">{say("round.missing", { n: unfinished + 1 })}</span>
      )}
      <Button
        act={!event.cut && firstStage.over ? "play-off" : "next"}
        primary
        disabled={unfinished >= 0}
        onClick={() => desk.pair((it) => it.next())}
      >
        {unfinished === round && say("round.how")}
      </Button>
      {tournament.canPairAgain && tournament.changedSincePairing && (
        <Button act="pair-again" onClick={() => desk.pair((it) => it.pairAgain())} />
      )}
    </p>
  );
}

/** @param {DeskProps & {match: DeskMatch, table: number}} props */
function Match({ desk, match, table }) {
  const { round } = desk;
  const { rounds, players } = desk.kept.event;
  const level =
    rounds[round].playOff > 0 &&
    match.results.every(Boolean) &&
    DeskPlayOff.winner({ ...match, through: null }) === null;
  /** @param {number} id */
  const through = (id) => (
    <button
      class="button"
      type="button"
      data-through=""
      translate={false}
      aria-pressed={match.through === id}
      onClick={() => desk.act("result", (it) => it.sendThrough(round, table, id))}
    >
      {players[id].name}
    </button>
  );
  return (
    <div class="desk-match" data-table={table + 1}>
      {match.results.map((_, game) => (
        <Game desk={desk} match={match} table={table} game={game} />
      ))}
      <Vacancy desk={desk} match={match} table={table} />
      {level && (
        <div class="desk-level">
          <p class="desk-small">{say("round.level")}</p>
          <div class="desk-pair">{match.players.map(through)}</div>
        </div>
      )}
    </div>
  );
}

/** @param {DeskProps & {match: DeskMatch, table: number, game: number}} props */
function Game({ desk, match, table, game }) {
  const { round } = desk;
  const result = match.results[game];
  const names = DeskEvent.sides(match, game).map((id) => desk.kept.event.players[id].name);
  const place =
    Words.say("tournament.table", { n: table + 1 }) +
    (match.results.length > 1 ? ` · ${say("round.game", { n: game + 1 })}` : "");
  /** @param {string | null} value */
  const record = (value) => desk.act("result", (it) => it.record(round, table, game, value));
  /** @param {string} side @param {number} at */
  const seat = (side, at) => {
    const score = result ? DeskEvent.RESULTS[result][at] : null;
    return (
      <button
        class="desk-seat"
        type="button"
        data-result={side}
        aria-pressed={score === 1}
        onClick={() => record(side)}
      >
        <small>
          {Words.say(`tournament.sheet.${side}`)}
          <b>{score !== null && points(score)}</b>
        </small>
        <PlayerName name={names[at]} />
      </button>
    );
  };
  const absences = [
    ["lleu-absent", say("round.absent", { name: names[0] })],
    ["coraniaid-absent", say("round.absent", { name: names[1] })],
    ["both-absent", say("round.both-absent")],
  ];
  const absence = absences.find(([value]) => value === result);
  return (
    <div class="desk-game" role="group" aria-label={place}>
      <div class="desk-place">
        <b>{place}</b>
        <Select
          aria-label={`${place}: ${say("round.other")}`}
          data-absent={flag(absence)}
          options={[["", say("round.other")], ...absences, ["none", say("round.clear")]]}
          value={absence?.[0] ?? ""}
          choose={(value) => (value ? record(value === "none" ? null : value) : desk.show())}
        />
      </div>
      {seat("lleu", 0)}
      <button
        class="desk-seat desk-draw"
        type="button"
        data-result="draw"
        aria-label={say("round.draw")}
        aria-pressed={result === "draw"}
        onClick={() => record("draw")}
      >
        ½
      </button>
      {seat("coraniaid", 1)}
    </div>
  );
}

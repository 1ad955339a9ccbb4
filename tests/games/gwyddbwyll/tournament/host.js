import { CodedError } from "../../../../engine/web/coded-error.js";
import { DeskEvent } from "../../../../engine/web/games/gwyddbwyll/tournament/event.js";
import { DeskPlayOff } from "../../../../engine/web/games/gwyddbwyll/tournament/play-off.js";
import { DeskProposals } from "../../../../engine/web/games/gwyddbwyll/tournament/proposals.js";
import { DeskTournament } from "../../../../engine/web/games/gwyddbwyll/tournament/tournament.js";

/** A seeded host, who runs an event to its end and reports each step for the test to judge. */
export function runEvent(tables, { players, sets, minutes, seed, upsets, choice, surprises }) {
  let state = seed + 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(random() * items.length)];
  for (let i = 0; i < 5; i++) random();
  const event = { ...DeskEvent.empty(), sets, minutes };
  const desk = new DeskTournament(event, tables, random);
  for (let n = 0; n < players; n++) desk.add(`Player ${n}`);
  const fitting = DeskProposals.fitting(event, tables);
  if (!fitting.length) return { needed: DeskProposals.needed(event, tables) };
  const proposal = fitting[choice % fitting.length];
  const pairings = [];
  const faults = [];
  const seats = () =>
    event.rounds.map((round) => round.matches.map((match) => match.drawn ?? match.players));
  const note = () =>
    pairings.push({
      present: DeskEvent.present(event),
      missed: event.players.map((it) => it.missed),
      seats: seats(),
    });
  const strength = Array.from({ length: tables.most }, random);
  /** With `surprises`, the stronger player wins all but that share of the games. */
  function resultOf(match, game) {
    if (surprises === null) return someResult();
    const [lleu, coraniaid] = DeskEvent.sides(match, game).map((id) => strength[id]);
    return lleu > coraniaid === random() >= surprises ? "lleu" : "coraniaid";
  }
  const someResult = () =>
    pick([
      "lleu",
      "coraniaid",
      "coraniaid",
      "draw",
      ...(upsets ? [pick(Object.keys(DeskEvent.RESULTS))] : []),
    ]);

  function upset() {
    const round = Math.floor(random() * event.rounds.length);
    const gone = event.players.flatMap((it, id) => (it.state === "left" ? id : []));
    try {
      pick([
        () => desk.add(`Player ${event.players.length}`),
        () => desk.leave(pick(DeskEvent.present(event))),
        () => (event.sets = 1 + Math.floor(random() * sets)),
        () => desk.bringIn(Math.floor(random() * event.rounds.at(-1).matches.length)),
        () => gone.length && desk.comeBack(pick(gone)),
        () =>
          desk.record(
            round,
            Math.floor(random() * event.rounds[round].matches.length),
            0,
            someResult(),
          ),
      ])();
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
    }
  }

  function play() {
    event.rounds.forEach(({ playOff, matches }, round) =>
      matches.forEach((match, table) => {
        match.results.forEach(
          (result, game) => result || desk.record(round, table, game, resultOf(match, game)),
        );
        const winner = DeskPlayOff.winner(match);
        if (playOff && (winner === null || desk.playOff.vacancy(match)))
          desk.sendThrough(round, table, winner ?? pick(match.players));
      }),
    );
  }

  desk.start(proposal.format);
  for (let step = 0; step < 500; step++) {
    note();
    const before = JSON.stringify(seats());
    while (random() < upsets) upset();
    if (JSON.stringify(seats()) !== before)
      faults.push("an arrival, departure or correction moved somebody");
    play();
    if (DeskEvent.damage(JSON.parse(JSON.stringify(event)), tables))
      faults.push("the event cannot be stored");
    if (desk.champion !== null && desk.roundsInAll !== event.rounds.length)
      faults.push("the rounds are miscounted");
    if (desk.playOff?.outdated >= 0) desk.redrawPlayOff();
    else if (desk.champion !== null) break;
    else desk.next();
  }
  const reversed = event.players.map((it) => ({ ...it, lot: -it.lot }));
  return {
    seedsByOtherLots: DeskPlayOff.seeds({ ...event, players: reversed }, event.cut),
    strongest: strength.indexOf(Math.max(...strength.slice(0, players))),
    proposal,
    event,
    pairings,
    faults,
    champion: desk.champion,
    standings: desk.standings,
  };
}

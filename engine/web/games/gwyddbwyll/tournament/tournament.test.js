import assert from "node:assert/strict";
import { test } from "node:test";
import { data } from "../../../testing/data.js";
import { DeskEvent } from "./event.js";
import { DeskTournament } from "./tournament.js";

/** Players 0, 1, 2… with their lots in that order. */
function started(count, { sets = 4, ...format } = {}) {
  let lot = 0;
  const desk = new DeskTournament({ ...DeskEvent.empty(), sets }, data.desk, () => lot++);
  for (let id = 0; id < count; id++) desk.add(`Player ${id}`);
  desk.start({ opponents: 2, games: 1, minutes: 15, playOff: 2, ...format });
  return desk;
}

const pairs = (desk) => desk.event.rounds.at(-1).matches.map((match) => match.players);
const met = (desk) =>
  pairs(desk)
    .map((pair) => pair.toSorted().join("-"))
    .sort();

/** Enters the last round's open results. */
function play(desk, winner = Math.min) {
  const round = desk.event.rounds.length - 1;
  desk.event.rounds[round].matches.forEach(({ players, results }, table) => {
    const result = winner(...players) === players[0] ? "lleu" : "coraniaid";
    if (!results[0]) desk.record(round, table, 0, result);
  });
}

test("winners meet winners, even if they have all had the same side", () => {
  const desk = started(8, { opponents: 3 });
  const winners = pairs(desk).map(([lleu]) => lleu);
  play(desk, (lleu) => lleu);
  desk.next();
  for (const [a, b] of pairs(desk)) assert.equal(winners.includes(a), winners.includes(b));
});

test("winners meet winners, where everybody can still change sides", () => {
  const desk = started(8, { opponents: 3 });
  const first = pairs(desk);
  // Two win as Lleu and two as the Coraniaid.
  const winners = first.map((pair, table) => pair[table % 2]);
  play(desk, (...pair) => pair.find((id) => winners.includes(id)));
  desk.next();
  for (const [lleu, coraniaid] of pairs(desk)) {
    assert.equal(winners.includes(lleu), winners.includes(coraniaid));
    assert.ok(
      first.some((pair) => pair[1] === lleu) && first.some((pair) => pair[0] === coraniaid),
    );
  }
});

test("four players with three opponents all meet, and the best two play the final", () => {
  const desk = started(4, { opponents: 3 });
  const games = [];
  for (let round = 0; round < 3; round++) {
    games.push(...met(desk));
    play(desk);
    desk.next();
  }
  assert.deepEqual(games.sort(), ["0-1", "0-2", "0-3", "1-2", "1-3", "2-3"]);
  assert.deepEqual(met(desk), ["0-1"]);
  play(desk, Math.max);
  assert.equal(desk.champion, 1);
  const places = desk.standings.map(({ id, points }) => [id, points]);
  assert.deepEqual(places, [
    [1, 2],
    [0, 3],
    [2, 1],
    [3, 0],
  ]);
});

test("no round is paired until every result is in", () => {
  const desk = started(4);
  desk.record(0, 0, 0, "draw");
  desk.next();
  assert.equal(desk.event.rounds.length, 1);
});

test("a leaver forfeits the unplayed game, and is paired no more", () => {
  const desk = started(6);
  const [[leaver, opponent]] = pairs(desk);
  desk.leave(leaver);
  assert.equal(desk.standings.find(({ id }) => id === opponent).points, 1);
  play(desk);
  desk.next();
  assert.ok(!pairs(desk).flat().includes(leaver));
});

test("a latecomer joins this round only while none of its games has been played", () => {
  const [early, late] = [started(7), started(7)];
  late.record(0, 0, 0, "draw");
  for (const desk of [early, late]) {
    desk.add("Zoe");
    desk.pairAgain();
  }
  assert.deepEqual([pairs(early).length, pairs(late).length], [4, 3]);
});

test("a lost set lengthens the event, and gained ones count from the next round", () => {
  const desk = started(13, { opponents: 3, playOff: 2 });
  assert.equal(desk.changedSincePairing, false);
  desk.event.sets = 3;
  // Of 19 games 4 are seated; the rest take 5 rounds, and the final one, at 15 + 5 minutes each.
  assert.equal(desk.minutesInAll, 7 * 20);
  assert.equal(desk.changedSincePairing, true);
  desk.pairAgain();
  play(desk);
  desk.event.sets = 5;
  assert.equal(pairs(desk).length, 3);
  desk.next();
  assert.equal(pairs(desk).length, 5);
});

test("a correction moves nobody, until the host draws the play-off again", () => {
  const desk = started(4, { opponents: 1 });
  const [[one, other], [third]] = pairs(desk);
  play(desk, (lleu) => lleu);
  desk.next();
  assert.equal(desk.playOff.outdated, -1);
  desk.record(0, 0, 0, "coraniaid");
  assert.deepEqual(new Set(pairs(desk)[0]), new Set([one, third]));
  assert.equal(desk.playOff.outdated, 1);
  desk.redrawPlayOff();
  assert.deepEqual(new Set(pairs(desk)[0]), new Set([other, third]));
  assert.throws(() => desk.add("Eve"), { key: "desk.error.too-late" });
});

test("a name is refused if it is empty, too long or already there", () => {
  const desk = new DeskTournament(DeskEvent.empty(), data.desk);
  desk.add(" Пётр\u200b ");
  assert.throws(() => desk.add("петр"), { key: "desk.error.repeated" });
  assert.throws(() => desk.add("\u00a0"), { key: "desk.error.no-name" });
  assert.throws(() => desk.add("a".repeat(data.desk.longest_name + 1)), {
    key: "desk.error.long-name",
  });
  assert.deepEqual(
    desk.event.players.map((it) => it.name),
    ["Пётр"],
  );
});

/** Of six players, 0, 2 and 4 have won their only game. */
function threeUnbeaten() {
  const desk = started(6, { opponents: 1 });
  play(desk);
  desk.next();
  return desk;
}

test("three who have won every game all reach a play-off planned for two", () => {
  const desk = threeUnbeaten();
  assert.deepEqual([met(desk), desk.playOff.byes, desk.roundsInAll], [["2-4"], [0], 3]);
  play(desk, Math.max);
  desk.next();
  assert.deepEqual(met(desk), ["0-4"]);
});

test("a play-off drawn by version 1 keeps its players", () => {
  const desk = threeUnbeaten();
  delete desk.event.cut.rules;
  desk.event.cut.seeds = [0, 2];
  const final = { players: [2, 0], results: [null], through: null };
  desk.event.rounds[1] = { playOff: 2, matches: [final] };
  assert.equal(desk.playOff.outdated, -1);
  desk.leave(2);
  assert.equal(desk.champion, 0);
});

test("an absent finalist's place is offered to the beaten semi-finalist, and then to the next", () => {
  const desk = threeUnbeaten();
  play(desk);
  desk.next();
  desk.leave(2);
  assert.equal(desk.champion, null);
  desk.bringIn(0);
  assert.deepEqual([met(desk), desk.playOff.outdated], [["0-4"], -1]);
  desk.leave(4);
  const [final] = desk.event.rounds[2].matches;
  assert.deepEqual(desk.playOff.vacancy(final), { absent: 4, next: 1, byLot: true });
  desk.sendThrough(2, 0, 0);
  assert.equal(desk.champion, 0);
});

test("the beaten finalist is second, and not the absent one who was replaced", () => {
  const desk = threeUnbeaten();
  play(desk);
  desk.next();
  desk.leave(0);
  desk.bringIn(0);
  play(desk);
  assert.deepEqual(desk.standings.map(({ id }) => id).slice(0, 3), [2, 4, 0]);
});

test("shorter games bring an event back to its time, and a round in play keeps its own", () => {
  const desk = started(13, { opponents: 3 });
  desk.event.sets = 3;
  // After a first round of 20 minutes, 100 are left for six: 11 for a game, and 5 for a break.
  assert.equal(desk.shorterGames(1), 11);
  desk.limitGames(11, 1);
  assert.deepEqual([desk.minutesInAll, desk.shorterGames(1)], [20 + 6 * 16, null]);
  assert.equal(DeskEvent.gameMinutes(desk.event, 0), 15);
});

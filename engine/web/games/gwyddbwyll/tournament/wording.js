import { Words } from "../../../text/words.js";
import { DeskEvent } from "./event.js";

/** @import { DeskEventData } from "./event.js" */
/** @import { DeskStanding } from "./standings.js" */

/** @param {string} key @param {Record<string, unknown>} [args] */
export const say = (key, args) => Words.say(`desk.${key}`, args);

/** @param {number} total minutes */
export function duration(total) {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  const form = hours && minutes ? "hours-minutes" : hours ? "hours" : "minutes";
  return Words.say(`tournament.${form}`, { hours, minutes });
}

/** "2½". @param {number} sum */
export const points = (sum) => (sum % 1 ? `${Math.floor(sum) || ""}½` : String(sum));

/** @param {DeskEventData} event */
export const eventTitle = (event) => event.title || Words.say("tournament.title");

/** "Round 2", or "Final". @param {DeskEventData} event @param {number} round */
export function roundName(event, round) {
  const { playOff } = event.rounds[round];
  return playOff
    ? Words.say(`tournament.knock-out.of-${playOff}`)
    : Words.say("tournament.report.round", { n: round + 1 });
}

/** Who sits a round out. @param {DeskEventData} event @param {number} round */
export function byes(event, round) {
  if (event.rounds[round].playOff || round < event.rounds.length - 1) return "";
  const names = DeskEvent.present(event)
    .filter((id) => !DeskEvent.matchesOf([event.rounds[round]], id).length)
    .map((id) => event.players[id].name);
  return names.length ? Words.say("tournament.report.byes", { names: names.join(", ") }) : "";
}

/** @param {DeskEventData} event @param {number[]} ids */
export const namesOf = (event, ids) => ids.map((id) => event.players[id].name).join(", ");

/** What a row of the standings needs said beside its figures. @param {DeskEventData} event @param {DeskStanding & {reached: number}} row */
export function remarks(event, { id, credit, by, games, reached }) {
  const { state, missed } = event.players[id];
  return [
    state === "left" && say("standings.left"),
    missed > 0 && say("standings.missed", { n: missed }),
    credit > 0 && say("standings.credit", { points: points(credit) }),
    by && games > 0 && reached === Infinity && say(`standings.by.${by}`),
  ].filter(Boolean);
}

/** @param {DeskEventData} event */
export function describeFormat(event) {
  const format = DeskEvent.format(event);
  const all =
    format.opponents === event.players.length - 1 &&
    event.players.every((it) => it.state === "in" && !it.missed);
  const keys = [
    all ? "all" : "some",
    `games-${format.games}`,
    format.playOff > 2 ? "play-off" : "final",
  ];
  return keys.map((key) => say(`format.${key}`, format)).join(" ");
}

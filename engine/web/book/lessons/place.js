import { LinkState } from "../../widgets/link-state.js";

// A half-done step is kept in the address, which a reload, Back and the language switch all keep.
// `?resume=1~2~d4.e4~stars` is the format, the index of the state, the picks and the step's id.

/** @typedef {{state: number, picks: string[]}} LessonPlace A pick is a square, or an option's index. */

const NAME = "resume";

/** @param {string} id @returns {LessonPlace | null} */
export function placeIn(id) {
  const kept = new URLSearchParams(location.search).get(NAME) ?? "";
  const [, state, picks, step] = /^1~(\d+)~([^~]*)~(.+)$/.exec(kept) ?? [];
  return step === id ? { state: Number(state), picks: picks.split(".").filter(Boolean) } : null;
}

/** @param {string} id @param {LessonPlace | null} place null where there is nothing to keep */
export function keepPlace(id, place) {
  const address = new URL(location.href);
  const begun = place && (place.state || place.picks.length);
  const value = begun ? `1~${place.state}~${place.picks.join(".")}~${id}` : null;
  if (address.searchParams.get(NAME) === value) return;
  if (value) address.searchParams.set(NAME, value);
  else address.searchParams.delete(NAME);
  LinkState.keep(address.href);
}

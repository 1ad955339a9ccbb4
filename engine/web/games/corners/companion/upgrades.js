import { CornersTables } from "./table.js";

/** @import { CornersTable } from "./table.js" */

/**
 * A table of version 1 or 2 as it is kept now. What those versions did not keep is read from the step before.
 * @param {CornersTables} tables
 * @param {any} old
 * @param {number} version
 * @param {CornersTable | undefined} before The step before, already upgraded.
 * @returns {CornersTable}
 */
export function upgraded(tables, old, version, before) {
  const second = version === 1 ? withCounts(tables, old, before) : old;
  const earlier = before?.round === second.round ? before : undefined;
  /** Units that were entered after the step that settled the count are recruits. @param {string} race */
  const mouths = (race) => earlier?.mouths[race] ?? CornersTables.army(second.races[race]);
  const limit = tables.rules.facts.scenario.stock_limit;
  return {
    ...second,
    mouths: Object.fromEntries(Object.keys(second.fed).map((race) => [race, mouths(race)])),
    idle: {},
    left: Object.fromEntries(
      Object.entries(second.left).map(([round, it]) => [round, { ...it, mouths: {}, idle: {} }]),
    ),
    technologies: {},
    // A race with more bread shows that the game was played without the limit.
    limited: Object.values(second.races).every((it) => it.bread <= limit),
  };
}

/**
 * Version 1 kept only who was fed, and not what each count did.
 * @param {CornersTables} tables @param {any} old @param {CornersTable | undefined} before
 */
function withCounts(tables, old, before) {
  const table = before ? structuredClone(before) : tables.newGame();
  const sameRound = before?.round === old.round;
  tables.goTo(table, old.round);
  /** @param {string} race */
  const change = (race) => {
    if (!before || !sameRound) return null;
    if (race in before.fed) return before.fed[race];
    return CornersTables.CHANGING.map((name) => old.races[race][name] - before.races[race][name]);
  };
  const fed = Object.fromEntries(old.fed.map((/** @type {string} */ race) => [race, change(race)]));
  // Version 1 forgot a round on leaving it, and a new game left no mark, so only the last round is sure.
  const last = table.left[old.round - 1];
  return { ...table, ...old, fed, left: last ? { [old.round - 1]: last } : {} };
}

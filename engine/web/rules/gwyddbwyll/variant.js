import { CodedError } from "../../coded-error.js";
import { GwyddbwyllNotation } from "./notation.js";
import { GwyddbwyllRules } from "./rules.js";

/** @import { GwyddbwyllFacts } from "./notation.js" */

/**
 * @typedef {Record<string, number | boolean | string>} GwyddbwyllValues By keys such as "draw_turns" and "king.speed".
 */

/** @type {(key: string, code: string, details?: Record<string, string | number>) => CodedError} */
const refusal = (key, code, details) =>
  new CodedError(`house.error.${code}`, details).at(key.slice(0, 40));
/** @type {(value: unknown) => value is Record<string, unknown>} */
const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** Each once, since pieces are compared by identity. @type {Map<string, GwyddbwyllRules>} */
const made = new Map();

/** @param {GwyddbwyllFacts} facts @param {unknown} text */
function readSetUp(facts, text) {
  if (typeof text !== "string") throw refusal("set_up", "text");
  const notation = new GwyddbwyllNotation({
    ...facts,
    pieces: facts.pieces.map((it) => ({ ...it, count: Infinity })),
  });
  try {
    const [line] = notation.writePosition(notation.parsePosition(text)).split(" ");
    const count = line.split("P").length - 1;
    if (count !== 1) throw refusal("set_up", "pendragons", { count });
    if (!line.includes("k")) throw refusal("set_up", "kings");
    return line;
  } catch (error) {
    throw error instanceof CodedError ? error.at("set_up") : error;
  }
}

/** @param {GwyddbwyllFacts} facts @param {string} key @param {unknown} value */
function readValue(facts, key, value) {
  if (!Object.hasOwn(facts.standard, key)) throw refusal(key, "unknown");
  if (key === "set_up") return readSetUp(facts, value);
  if (typeof facts.standard[key] === "boolean") {
    if (typeof value !== "boolean") throw refusal(key, "flag");
    return value;
  }
  const [least, most] = facts.limits[key.slice(key.indexOf(".") + 1)];
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most)
    throw refusal(key, "number", { least, most });
  return value;
}

/** @param {GwyddbwyllFacts} facts @param {GwyddbwyllValues} changes @returns {GwyddbwyllFacts} */
function factsUnder(facts, changes) {
  const values = { ...facts.standard, ...changes };
  const pieces = facts.pieces.map((piece) => ({
    ...piece,
    strength: Number(values[`${piece.kind}.strength`]),
    speed: Number(values[`${piece.kind}.speed`]),
    leastRoll: Number(values[`${piece.kind}.least_roll`]),
    count: String(values.set_up).split(piece.letter).length - 1,
  }));
  const readings = {
    helpersNeedRoll: Boolean(values.helpers_need_roll),
    walkAndStrike: Boolean(values.walk_and_strike),
  };
  return {
    ...facts,
    ...readings,
    changes,
    pieces,
    drawTurns: Number(values.draw_turns),
    start: `${values.set_up} l`,
  };
}

/** @param {GwyddbwyllValues} changes */
const line = (changes) =>
  Object.entries(changes)
    .map(([key, value]) => `${key}=${value}`)
    .join(" ");

/**
 * @param {GwyddbwyllRules} rules
 * @param {unknown} table like `{draw_turns: 60, king: {speed: 2}}`, or with keys such as "king.speed"
 * @returns {GwyddbwyllRules} `rules` itself if they are the same
 */
function of(rules, table) {
  const { facts } = rules;
  if (!isTable(table)) throw refusal("rules", "table");
  /** @type {GwyddbwyllValues} */
  const values = { ...facts.standard };
  for (const [key, value] of Object.entries(table)) {
    if (!facts.pieces.some((piece) => piece.kind === key))
      values[key] = readValue(facts, key, value);
    else if (!isTable(value)) throw refusal(key, "table");
    else
      for (const [name, number] of Object.entries(value))
        values[`${key}.${name}`] = readValue(facts, `${key}.${name}`, number);
  }
  const changes = Object.fromEntries(
    Object.entries(values).filter(([key, value]) => value !== facts.standard[key]),
  );
  if (!made.has(line(facts.changes))) made.set(line(facts.changes), rules);
  if (line(changes) === line(facts.changes)) return rules;
  const other = made.get(line(changes)) ?? new GwyddbwyllRules(factsUnder(facts, changes));
  const { start } = other;
  const full = !start.board.includes(null);
  if (full && !facts.squares.some((square) => other.blow(start, square).captures))
    throw refusal("set_up", "stuck");
  made.set(line(changes), other);
  return other;
}

/**
 * Other rules than a page's own: the twin of rules/gwyddbwyll/rules.py. Every call takes some rules for their pieces
 * and limits, and counts changes from the standard. A wrong value throws a CodedError whose `place` is its key.
 */
export const GwyddbwyllVariant = {
  of,

  /** Such as "draw_turns=60 king.speed=2"; empty for the standard rules. @param {GwyddbwyllRules} rules */
  write: (rules) => line(rules.facts.changes),

  /** What `write` gives. @param {GwyddbwyllRules} rules @param {string} text */
  parse(rules, text) {
    const table = new Map();
    for (const setting of text
      .replace(/ ?= ?/g, "=")
      .split(/[ ,;]+/)
      .filter(Boolean)) {
      const [typed] = setting.split("=", 1);
      const [key, value] = [typed.toLowerCase(), setting.slice(typed.length + 1)];
      if (!Object.hasOwn(rules.facts.standard, key)) throw refusal(key, "unknown");
      if (table.has(key)) throw refusal(key, "twice");
      const flag = ["false", "true"].indexOf(value.toLowerCase());
      table.set(key, /^[0-9]{1,9}$/.test(value) ? Number(value) : flag < 0 ? value : Boolean(flag));
    }
    return of(rules, Object.fromEntries(table));
  },

  /** For `Words.quote`: the twin of `quoted` in games/gwyddbwyll/facts.py. @param {GwyddbwyllRules} rules */
  quoted({ facts }) {
    /** @param {string} ending */
    const usual = (ending) => !Object.keys(facts.changes).some((key) => key.endsWith(ending));
    const numbers = facts.pieces.flatMap(({ kind, side, strength, speed, leastRoll, count }) => [
      [`${kind}_strength`, strength],
      [`${kind}_speed`, speed],
      [`${kind}_roll`, leastRoll],
      [`${side}_${kind}s`, count],
    ]);
    return {
      ...Object.fromEntries(numbers),
      draw_turns: facts.drawTurns,
      helpers_need_roll: facts.helpersNeedRoll,
      walk_and_strike: facts.walkAndStrike,
      standard_rules: usual(""),
      standard_strengths: usual(".strength"),
      standard_speeds: usual(".speed"),
      standard_rolls: usual(".least_roll"),
      standard_set_up: usual("set_up"),
    };
  },
};

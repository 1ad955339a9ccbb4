import { CodedError } from "../../coded-error.js";
import { fold } from "../../text/fold.js";
import { GwyddbwyllGame } from "./game.js";
import { GwyddbwyllNotation } from "./notation.js";
import { GwyddbwyllVariant } from "./variant.js";

/** @import { GwyddbwyllResult } from "./game.js" */
/** @import { GwyddbwyllPosition, GwyddbwyllSide } from "./notation.js" */
/** @import { GwyddbwyllRules } from "./rules.js" */

/** @typedef {{game: GwyddbwyllGame, players: Partial<Record<GwyddbwyllSide, string>>}} GwyddbwyllRecord */

const VERSION = "1";
const MAX_TURNS = 10_000;
const MAX_LENGTH = 1_000_000;
const MAX_NAME = 60;
// eslint-disable-next-line no-control-regex
const SPACES = /[\x00-\x20\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g;
const TITLE = /^(?:gwyddbwyll|гвиддвилл) ?([0-9]+)$/;
const TURN = /^(?:([0-9]+)(?: ?[.)] ?|:? (?=[0-9])))?([0-9]*)(?: ?:)? ?(.*)$/;
const NAMES = { lleu: "Lleu", coraniaid: "Coraniaid" };
/** @type {Map<string, GwyddbwyllSide>} */
const SIDES = new Map();
for (const word of ["lleu", "l", "ллеу", "л"]) SIDES.set(word, "lleu");
for (const word of ["coraniaid", "c", "кораниайд", "к", "с"]) SIDES.set(word, "coraniaid");
/** @type {Map<string, GwyddbwyllSide | "rules" | "start" | "result">} */
const HEADINGS = new Map();
for (const word of ["lleu", "ллеу"]) HEADINGS.set(word, "lleu");
for (const word of ["coraniaid", "кораниайд"]) HEADINGS.set(word, "coraniaid");
for (const word of ["rules", "правила"]) HEADINGS.set(word, "rules");
for (const word of ["first", "первый ход", "position", "позиция"]) HEADINGS.set(word, "start");
for (const word of ["result", "итог", "результат"]) HEADINGS.set(word, "result");
/** @type {Map<string, GwyddbwyllResult>} */
const RESULTS = new Map();
for (const word of ["draw", "ничья"]) RESULTS.set(word, { ending: "agreement", winner: null });
for (const [name, side] of SIDES) {
  const enemy = side === "lleu" ? "coraniaid" : "lleu";
  for (const it of [`${name} wins`, `${name} win`, `победа ${name}`])
    RESULTS.set(it, { ending: "capture", winner: side });
  for (const verb of ["resigns", "resign", "сдается", "сдаются"]) {
    RESULTS.set(`${name} ${verb}`, { ending: "resignation", winner: enemy });
  }
}

/** Python's `strip`; a pattern anchored at the end would take quadratic time. @param {string} text @param {string} signs */
function strip(text, signs) {
  let [from, to] = [0, text.length];
  while (from < to && signs.includes(text[from])) from++;
  while (from < to && signs.includes(text[to - 1])) to--;
  return text.slice(from, to);
}
/** @param {string} text */
const keyword = (text) => strip(fold(text), " .");
/** @param {string} key @param {string} text */
const quoting = (key, text) =>
  new CodedError(key, { text: [...text.slice(0, 40)].slice(0, 20).join("") });

/** The lines that say something, with their numbers. @param {string} text */
function readLines(text) {
  if (text.length > MAX_LENGTH) throw new CodedError("record.too-long");
  const lines = text
    .replace(/[\ufeff\u200b]/g, "")
    .split(/\r\n|\r|\n/)
    .map((raw, index) => ({ number: index + 1, line: strip(raw.replace(SPACES, " "), " ,;") }))
    .filter(({ line }) => line && !line.startsWith("#"));
  if (!lines.length) throw new CodedError("record.empty");
  if (lines.filter(({ line }) => /^[0-9]/.test(line)).length > MAX_TURNS) {
    throw new CodedError("record.too-many", { limit: MAX_TURNS });
  }
  // All else is read by the rules, wherever they stand.
  const [title, ...rest] = lines;
  /** @param {{line: string}} it */
  const later = ({ line }) => Number(HEADINGS.get(keyword(line.split(":", 1)[0])) !== "rules");
  return [title, ...rest.sort((one, other) => later(one) - later(other))];
}

/** @param {string} line */
function checkTitle(line) {
  const title = TITLE.exec(keyword(line));
  if (!title) throw quoting("record.title", line);
  if (title[1] !== VERSION) throw quoting("record.version", title[1]);
}

/** A `Name: value` line's name and value. @param {string} line */
function splitHeading(line) {
  const [typed] = line.split(":", 1);
  if (typed === line || /[0-9]/.test(typed)) return null;
  const name = HEADINGS.get(keyword(typed));
  if (!name) throw quoting("record.heading", typed.trim());
  return { name, value: line.slice(typed.length + 1).trim() };
}

/** @param {GwyddbwyllRules} rules @param {string} value @returns {GwyddbwyllPosition} */
function readStart(rules, value) {
  if (!value.includes("/")) {
    const turn = SIDES.get(keyword(value));
    if (!turn) throw quoting("notation.side", value);
    return { ...rules.start, turn };
  }
  const position = rules.notation.parsePosition(value);
  if (new Set(position.board.filter((piece) => piece?.leader)).size < 2)
    throw new CodedError("record.leaders");
  return position;
}

/** @param {GwyddbwyllGame} game @param {string} line */
function readTurn(game, line) {
  const [, number, roll, move] =
    TURN.exec(
      line
        .split("#", 1)[0]
        .replace(/[ ,;]+/g, " ")
        .trim(),
    ) ?? [];
  if (!roll) throw quoting("record.turn", line);
  if (number && number.replace(/^0+/, "") !== String(game.turns.length + 1))
    throw quoting("record.number", number);
  if (!game.rules.facts.rolls.map(String).includes(roll)) throw quoting("notation.roll", roll);
  const next = game.play(Number(roll), strip(move, "-–— ") || GwyddbwyllNotation.PASS);
  if (!move && !next.turns[game.turns.length].missed)
    throw new CodedError("record.no-move", { roll: Number(roll) });
  return next;
}

/** @param {GwyddbwyllGame} game @param {string} value */
function readResult(game, value) {
  const claim = RESULTS.get(keyword(value));
  if (!claim) throw quoting("record.result", value);
  const last = game.turns.length;
  if (game.result && claim.winner !== game.result.winner)
    throw new CodedError("record.other-result", { last });
  if (game.result) return game;
  if (claim.ending === "capture") throw new CodedError("record.not-won", { last });
  return claim.winner ? game.resign(game.rules.enemy(claim.winner)) : game.agreeDraw();
}

/**
 * @param {GwyddbwyllRecord} record
 * @param {NonNullable<ReturnType<typeof splitHeading>>} heading
 * @param {Set<string>} seen
 * @returns {GwyddbwyllRecord}
 */
function readHeading({ game, players }, { name, value }, seen) {
  if (seen.has(name)) throw new CodedError("record.twice");
  seen.add(name);
  if (name === "result") return { players, game: value ? readResult(game, value) : game };
  if (name === "rules")
    return { players, game: new GwyddbwyllGame(GwyddbwyllVariant.parse(game.rules, value)) };
  if (name === "start") {
    if (game.turns.length || game.result) throw new CodedError("record.late");
    return { players, game: new GwyddbwyllGame(game.rules, readStart(game.rules, value)) };
  }
  if ([...value].length > MAX_NAME) throw new CodedError("record.name", { limit: MAX_NAME });
  return { game, players: value ? { ...players, [name]: value } : players };
}

/** @param {GwyddbwyllRules} rules @param {GwyddbwyllResult} result */
function writeResult(rules, { ending, winner }) {
  if (!winner) return "draw";
  const side = ending === "resignation" ? rules.enemy(winner) : winner;
  return `${NAMES[side]} ${ending === "resignation" ? "resign" : "win"}${side === "lleu" ? "s" : ""}`;
}

/** The headings' values by their names, in order; the result goes after the turns. @param {GwyddbwyllRecord} record */
function headings({ game: { rules, start, result }, players }) {
  const usual = start.board.every((piece, index) => piece === rules.start.board[index]);
  return {
    Lleu: players.lleu,
    Coraniaid: players.coraniaid,
    Rules: GwyddbwyllVariant.write(rules) || undefined,
    First: usual ? NAMES[start.turn] : undefined,
    Position: usual ? undefined : rules.notation.writePosition(start),
    Result: result ? writeResult(rules, result) : undefined,
  };
}

/** @param {Record<string, string | null | undefined>} values the headings @param {string[]} turns */
function compose({ Result, ...rest }, turns, version = VERSION) {
  /** @param {Record<string, string | null | undefined>} some */
  const lines = (some) =>
    Object.entries(some).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
  const numbered = turns.map((turn, index) => `${index + 1}. ${turn}`);
  return [`Gwyddbwyll ${version}`, ...lines(rest), ...numbered, ...lines({ Result }), ""].join(
    "\n",
  );
}

/** Each turn as "5 c3-c2", or a bare roll if it was missed. @param {GwyddbwyllGame} game */
const writeTurns = ({ rules, turns }) =>
  turns.map(({ verdict: { roll, move }, missed }) =>
    missed ? `${roll}` : `${roll} ${rules.notation.writeMove(move)}`,
  );

/** A game as text: the twin of rules/gwyddbwyll/record.py. */
export const GwyddbwyllRecords = {
  VERSION,
  MAX_LENGTH,
  headings,
  compose,
  writeTurns,

  /** @param {GwyddbwyllRecord} record */
  write: (record) => compose(headings(record), writeTurns(record.game)),

  /**
   * Throws a CodedError. If a line is wrong, its details hold the `line`, and the `turn` if the line is one.
   * The game has the rules that the record names, or else the standard ones, whatever `rules` are.
   * @param {GwyddbwyllRules} rules
   * @param {string} text
   */
  parse(rules, text) {
    /** @type {GwyddbwyllRecord} */
    let record = { game: new GwyddbwyllGame(GwyddbwyllVariant.of(rules, {})), players: {} };
    const seen = new Set();
    for (const [index, { number, line }] of readLines(text).entries()) {
      /** @type {Record<string, number>} */
      const place = { line: number };
      try {
        const heading = index ? splitHeading(line) : null;
        if (!index) checkTitle(line);
        else if (heading) record = readHeading(record, heading, seen);
        else {
          place.turn = record.game.turns.length + 1;
          record = { ...record, game: readTurn(record.game, line) };
        }
      } catch (error) {
        if (error instanceof CodedError) Object.assign(error.details, place);
        throw error;
      }
    }
    return record;
  },
};

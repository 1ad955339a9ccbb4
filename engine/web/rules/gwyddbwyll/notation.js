import { CodedError } from "../../coded-error.js";

/** @import { GwyddbwyllValues } from "./variant.js" */

/**
 * @typedef {"lleu" | "coraniaid"} GwyddbwyllSide
 *
 * @typedef {object} GwyddbwyllPiece One of the seven in the facts, so identity is equality.
 * @property {string} letter
 * @property {string} cyrillic
 * @property {GwyddbwyllSide} side
 * @property {string} kind "rycar", "baron", "champion", "king" or "pendragon"
 * @property {number} strength
 * @property {number} speed
 * @property {number} leastRoll
 * @property {number} count how many its army has
 * @property {boolean} leader its side loses with the last of these
 *
 * @typedef {object} GwyddbwyllFacts From `facts()` in games/gwyddbwyll/facts.py.
 * @property {GwyddbwyllPiece[]} pieces
 * @property {string[]} squares in reading order, a8 first
 * @property {number[]} rolls
 * @property {number} drawTurns
 * @property {boolean} helpersNeedRoll
 * @property {boolean} walkAndStrike
 * @property {string} start
 * @property {GwyddbwyllValues} standard every setting that house rules may change
 * @property {GwyddbwyllValues} changes those that these rules do change
 * @property {Record<string, number[]>} limits the least and the most of "speed", "draw_turns" and the like
 *
 * @typedef {readonly (GwyddbwyllPiece | null)[]} GwyddbwyllCells In the order of `facts.squares`.
 * @typedef {{readonly board: GwyddbwyllCells, readonly turn: GwyddbwyllSide}} GwyddbwyllPosition
 * @typedef {{readonly origin: string, readonly target: string, readonly capture: boolean}} GwyddbwyllMove
 */

const FILES = "abcdefgh";
const SIZE = FILES.length;
const MAX_LENGTH = 10_000;
const EMPTY = ".·_-";
const PASSES = ["pass", "пас", "пропуск"];
const MOVE = /^(.[0-9])(?:([x×х:*])|[-‐‑‒–—−]*)(.[0-9])$/u;
// What Python calls white space; \s differs from it.
// eslint-disable-next-line no-control-regex
const SPACE = /[\p{White_Space}\x1c-\x1f]/u;
/** @type {Map<string, GwyddbwyllSide>} */
const SIDES = new Map();
for (const word of ["l", "л", "lleu", "ллеу"]) SIDES.set(word, "lleu");
for (const word of ["c", "с", "к", "coraniaid", "кораниайд"]) SIDES.set(word, "coraniaid");

/** @type {(code: string, details?: Record<string, string | number>) => CodedError} */
const refusal = (code, details) => new CodedError(`notation.${code}`, details);
/** @param {string} text */
const words = (text) => text.split(SPACE).filter(Boolean);
/** @param {string} text */
const squeeze = (text) => words(text).join("");
/** @param {string} text */
const latinFiles = (text) =>
  text.replace(/[абсцдефг]/g, (sign) => "abccdefg"["абсцдефг".indexOf(sign)]);
/** @param {string} row */
const spread = (row) => [...row.replace(/[1-9]/g, (gap) => ".".repeat(Number(gap)))];
/** @param {string} word */
const namesSide = (word) => SIDES.has(word.toLowerCase());

/** The start of a text, for an error to show. @param {string} text */
function quote(text) {
  const signs = [...text];
  while (signs.length && SPACE.test(signs[signs.length - 1])) signs.pop();
  const first = signs.findIndex((sign) => !SPACE.test(sign));
  return signs.slice(first, first + 20).join("");
}

/** @param {string} text */
function clean(text) {
  if (text.length > 2 * MAX_LENGTH || [...text].length > MAX_LENGTH) {
    throw refusal("too-long", { limit: MAX_LENGTH });
  }
  return text.replace(/[\ufeff\u200b]/g, "");
}

/** @param {string} word */
function readSide(word) {
  const side = SIDES.get(word.toLowerCase());
  if (!side) throw refusal("side", { text: quote(word) });
  return side;
}

/** @param {string} text @returns {[string[], GwyddbwyllSide]} */
function splitLine(text) {
  const rows = text.split("/");
  const all = words(rows.pop() ?? "");
  const [rank, last] = [all.slice(0, -1).join(""), all[all.length - 1]];
  // After a short rank «к» is a King, not the side to move.
  const named = rank && (spread(rank).length >= SIZE || (SIDES.has(last) && last !== "к"));
  return [[...rows.map(squeeze), named ? rank : all.join("")], named ? readSide(last) : "lleu"];
}

/** @param {string} text @returns {[string[], GwyddbwyllSide]} */
function splitGrid(text) {
  const lines = text
    .split(/[\r\n]/)
    .map(squeeze)
    .filter((line) => line && latinFiles(line.toLowerCase()) !== FILES);
  const named = namesSide(lines.at(-1) ?? "")
    ? lines.pop()
    : namesSide(lines[0] ?? "") && lines.shift();
  if (lines.length !== SIZE) throw refusal("ranks", { count: lines.length });
  return [
    lines.map((line, index) => unlabel(line, SIZE - index)),
    named ? readSide(named) : "lleu",
  ];
}

/** A grid's line without the rank's number at either end. @param {string} line @param {number} rank */
function unlabel(line, rank) {
  if (spread(line).length === SIZE) return line;
  for (const label of [line[0], line[line.length - 1]]) {
    if (/[0-9]/.test(label) && label !== String(rank) && [...line].length > SIZE) {
      throw refusal("rank-label", { rank, text: label });
    }
  }
  return line.replace(new RegExp(`^${rank}|${rank}$`, "g"), "");
}

/** @param {string} row @param {number} rank */
function expand(row, rank) {
  const letters = spread(row);
  if (letters.length !== SIZE) throw refusal("rank-length", { rank, count: letters.length });
  return letters;
}

/** @param {GwyddbwyllCells} board @param {boolean} [cyrillic] */
function writeRows(board, cyrillic = false) {
  const letters = board.map((piece) => (cyrillic ? piece?.cyrillic : piece?.letter) ?? ".");
  return [...FILES].map((_, row) => letters.slice(row * SIZE, (row + 1) * SIZE));
}

/** Squares, moves and boards as people type them: the twin of rules/gwyddbwyll/notation.py. */
export class GwyddbwyllNotation {
  /** @type {GwyddbwyllMove} */
  static PASS = Object.freeze({ origin: "", target: "", capture: false });

  /** @param {GwyddbwyllFacts} facts */
  constructor(facts) {
    this.facts = facts;
  }

  /** @param {string} text */
  parseSquare(text) {
    const square = latinFiles(squeeze(clean(text)).toLowerCase());
    if (!this.facts.squares.includes(square)) throw refusal("square", { text: quote(text) });
    return square;
  }

  /** Read `c3-c2`, `d4xd5` or `pass`. @param {string} text @returns {GwyddbwyllMove} */
  parseMove(text) {
    const typed = squeeze(clean(text)).toLowerCase();
    if (PASSES.includes(typed)) return GwyddbwyllNotation.PASS;
    const match = MOVE.exec(typed);
    if (!match) throw refusal("move", { text: quote(text) });
    return {
      origin: this.parseSquare(match[1]),
      target: this.parseSquare(match[3]),
      capture: Boolean(match[2]),
    };
  }

  /**
   * From one line or a grid. Lleu is to move unless the text names the side.
   * @param {string} typed
   * @returns {GwyddbwyllPosition}
   */
  parsePosition(typed) {
    const text = clean(typed);
    if (!squeeze(text)) throw refusal("empty");
    const [rows, turn] = text.includes("/") ? splitLine(text) : splitGrid(text);
    if (rows.length !== SIZE) throw refusal("ranks", { count: rows.length });
    const board = this.readBoard(rows.flatMap((row, index) => expand(row, SIZE - index)));
    this.checkArmies(board);
    return { board, turn };
  }

  /** @param {string[]} letters one for each square */
  readBoard(letters) {
    const { pieces, squares } = this.facts;
    /** @param {string} sign */
    const named = (sign) =>
      pieces.find((piece) => piece.letter === sign || piece.cyrillic === sign);
    /** @type {[string[], string[]]} */
    const [latin, cyrillic] = [[], []];
    const board = letters.map((typed, index) => {
      if (EMPTY.includes(typed)) return null;
      const like = named(typed.toUpperCase()) ?? named(typed.toLowerCase());
      if (!like) throw refusal("piece", { square: squares[index], text: typed });
      (like.cyrillic.toLowerCase() === typed.toLowerCase() ? cyrillic : latin).push(squares[index]);
      return named(typed) ?? null;
    });
    if (latin.length && cyrillic.length) {
      const [odd, usual] = latin.length < cyrillic.length ? [latin, cyrillic] : [cyrillic, latin];
      throw refusal("alphabets", { square: odd[0], other: usual[0] });
    }
    const stray = letters.findIndex((typed, index) => !board[index] && !EMPTY.includes(typed));
    if (stray >= 0) throw refusal("wrong-side", { square: squares[stray], text: letters[stray] });
    return board;
  }

  /** Refuses more of a piece than its army has. @param {GwyddbwyllCells} board */
  checkArmies(board) {
    for (const piece of new Set(board)) {
      const where = this.facts.squares.filter((_, index) => board[index] === piece);
      if (piece && where.length > piece.count) {
        throw refusal(`army.${piece.letter}`, {
          count: where.length,
          most: piece.count,
          squares: where.join(", "),
        });
      }
    }
  }

  /** @param {GwyddbwyllMove} move */
  writeMove(move) {
    return move.origin ? `${move.origin}${move.capture ? "x" : "-"}${move.target}` : "pass";
  }

  /** As a book prints it, which `parseMove` reads too; empty for the pass. @param {GwyddbwyllMove} move */
  printMove({ origin, target, capture }) {
    return origin ? `${origin}${capture ? "×" : "–"}${target}` : "";
  }

  /** The one-line form. @param {GwyddbwyllPosition} position */
  writePosition({ board, turn }) {
    const line = writeRows(board)
      .map((row) => row.join(""))
      .join("/");
    return `${line.replace(/\.+/g, (gap) => String(gap.length))} ${turn[0]}`;
  }

  /** @param {GwyddbwyllPosition} position @param {boolean} [cyrillic] */
  writeGrid({ board, turn }, cyrillic = false) {
    const lines = writeRows(board, cyrillic).map(
      (row, index) => `${SIZE - index}  ${row.join(" ")}`,
    );
    const side = cyrillic ? { lleu: "л", coraniaid: "к" }[turn] : turn[0];
    return [...lines, `   ${[...FILES].join(" ")}`, side].join("\n");
  }
}

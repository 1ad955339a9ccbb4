import { fold } from "../../../text/fold.js";

/** @typedef {{at: number, samples: string[]}} PastedColumn */

/** A comma, a semicolon or "and", outside brackets. */
const BETWEEN_NAMES = /(?:[,;]| (?:and|и|&) )(?![^(]*\))/;
const AND = / (?:and|и|&) (?![^(]*\))/;

/** A quoted cell, which may hold tabs and line breaks. */
const QUOTED = /(^|[\t,;])("(?:[^"]|"")*")(?=[\t,;]|$)/gm;

/**
 * A spreadsheet's row, copied or from its CSV, where no space follows a comma.
 * @param {string} line @param {string} delimiter @param {boolean} spaced if a space may follow
 */
function cellsOf(line, delimiter, spaced) {
  const comma = new RegExp(`[${delimiter}]${spaced ? "" : "(?! )"}(?=(?:[^"]*"[^"]*")*[^"]*$)`);
  return line.split(line.includes("\t") ? "\t" : comma).map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/, "$1")
      .replaceAll('""', '"'),
  );
}

/** @param {string[]} cells */
const isWide = (cells) => cells.filter(Boolean).length > 1;

/** The names in pasted text. The host sees the result and corrects it, so this guesses far less than the command does. */
export class DeskPasted {
  /** @param {string} text @param {Record<string, string>} patterns from tournament/headings.py */
  constructor(text, patterns) {
    this.patterns = patterns;
    this.lines = text
      .replace(new RegExp(patterns.link, "g"), "$1$2")
      .replace(QUOTED, (_, before, cell) => before + cell.replace(/\s+/g, " "))
      .replace(/\*\*([^*\n]+)\*\*/g, "$1")
      .split(/[\r\n]+/)
      .filter((line) => line.trim() && !/^(?:```|"?sep=)/.test(line));
    const delimiter =
      [";", "|"].find(
        (it) =>
          2 * this.lines.filter((line) => line.slice(0, -1).includes(it)).length >
          this.lines.length,
      ) ?? ",";
    const [tight, spaced] = [false, true].map((it) =>
      this.lines.map((line) => cellsOf(line, delimiter, it)),
    );
    /** @param {string[][]} rows */
    const withData = (rows) => rows.filter((cells) => isWide(cells) && this.#hasData(cells)).length;
    this.rows = withData(spaced) > Math.max(withData(tight), 1) ? spaced : tight;
    const width = Math.max(...this.rows.map((cells) => cells.length));
    // A row of a table that is short of cells may have a stray space after a comma.
    this.rows = this.rows.map((cells, at) =>
      cells.length < width && spaced[at].length === width && isWide(cells) ? spaced[at] : cells,
    );
    this.header = this.#findHeader();
    const wide = this.rows.filter(isWide);
    const even = wide.length > 2 && wide.every((cells) => cells.length === wide[0].length);
    /** Whether each line is a row of a table. */
    this.inTable = this.rows.map((cells, at) =>
      this.header >= 0
        ? at > this.header
        : this.lines[at].includes("\t") || (isWide(cells) && (even || this.#hasData(cells))),
    );
  }

  /** The columns to ask about, if several of a table's could hold the names. @returns {PastedColumn[]} */
  get choices() {
    const rows = this.rows.filter((cells, at) => this.inTable[at] && isWide(cells));
    const worded = [...new Set(rows.flatMap((cells) => this.#worded(cells)))].sort((a, b) => a - b);
    if (this.#headed().length || rows.every((cells) => this.#worded(cells).length < 2)) return [];
    return worded.map((at) => ({ at, samples: rows.slice(0, 2).map((cells) => cells[at] ?? "") }));
  }

  /**
   * @param {object} [options]
   * @param {number[]} [options.columns] the host's answer to `choices`
   * @param {boolean} [options.surnameFirst] whether names like "Lee, Ann" are in the list already
   */
  names({ columns = this.#headed(), surnameFirst = false } = {}) {
    const mark = new RegExp(`^(?:${this.patterns.mark})`);
    return this.lines.flatMap((line, at) => {
      const aboveTable = at <= this.header;
      const parts = aboveTable
        ? []
        : this.inTable[at]
          ? [this.#inRow(at, columns)]
          : this.#inLine(line, surnameFirst);
      if (!parts.some(Boolean)) return { name: line.trim(), doubtful: true };
      return parts
        .map((it) =>
          it
            .trim()
            .replace(mark, "")
            .replace(/^[^\p{L}\p{N}"'«“([<{@#=+]+(?=\p{L})|[,; ]+$/gu, "")
            .replace(/(\p{L}{3})\.$/u, "$1"),
        )
        .filter(Boolean)
        .map((name) => ({ name, doubtful: this.#isNoName(name) }));
    });
  }

  /** @param {number} at @param {number[]} columns */
  #inRow(at, columns) {
    const cells = this.rows[at];
    return (columns.length ? columns : this.#worded(cells))
      .map((it) => cells[it] ?? "")
      .join(" ")
      .trim();
  }

  /** One comma parts two players only in a line by itself: in a list, it follows a surname. @param {string} line @param {boolean} surnameFirst */
  #inLine(line, surnameFirst) {
    const parts = line.replace(": ", ":,").split(BETWEEN_NAMES);
    const count = line.split(BETWEEN_NAMES).filter((it) => it.trim()).length;
    if (count > 2) return parts;
    const two = AND.test(line) || (count === 2 && this.lines.length === 1 && !surnameFirst);
    return two && !this.#isNoName(line) ? parts : [line.replace(/^\s*"([^"]*)"\s*$/, "$1")];
  }

  /** A row with a heading that we know, or with words only, above rows that all have figures. */
  #findHeader() {
    const rows = this.rows.slice(0, -1);
    const known = rows.findIndex(
      (cells) => isWide(cells) && cells.some((it) => this.#says("heading", it)),
    );
    if (known >= 0) return known;
    const [first, ...below] = this.rows.filter(isWide);
    const overFigures = (/** @type {number} */ at) =>
      below.some((cells) => cells[at]) && below.every((cells) => this.#is("data", cells[at] ?? ""));
    const heads =
      below.length > 0 &&
      (first.some((it) => this.#says("somebody", it)) ||
        (below.length > 1 && this.#worded(first).some(overFigures)));
    return heads ? this.rows.indexOf(first) : -1;
  }

  /** The columns that the header gives to names. */
  #headed() {
    const [names, somebody] = ["names", "somebody"].map((pattern) =>
      (this.rows[this.header] ?? []).flatMap((cell, at) => (this.#says(pattern, cell) ? at : [])),
    );
    return names.length ? names : somebody.length === 1 ? somebody : [];
  }

  /** @param {string[]} cells */
  #worded(cells) {
    return cells.flatMap((cell, at) =>
      this.#is("data", cell) || this.#is("mark", `${cell} `) ? [] : at,
    );
  }

  /** @param {string[]} cells */
  #hasData(cells) {
    return cells.some((cell) => cell && this.#is("data", cell));
  }

  /** @param {string} text */
  #isNoName(text) {
    return (
      text.endsWith(":") ||
      this.#is("data", text) ||
      this.#says("no_name", text.split(/[([,]| [-–—] /)[0])
    );
  }

  /** @param {string} pattern @param {string} text */
  #is(pattern, text) {
    return new RegExp(`^(?:${this.patterns[pattern]})$`, "i").test(text);
  }

  /** @param {string} pattern @param {string} text */
  #says(pattern, text) {
    return this.#is(
      pattern,
      fold(text)
        .match(/[\p{L}\p{N}]+/gu)
        ?.join(" ") ?? "",
    );
  }
}

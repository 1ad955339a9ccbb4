import { fold } from "../../../text/fold.js";

/** The names in pasted text. The host sees the result and corrects it, so this guesses far less than the command does. */
export const DeskPasted = {
  /** @param {string} text @param {Record<string, string>} patterns from tournament/headings.py */
  names(text, patterns) {
    /** @param {string} pattern @param {string} it */
    const is = (pattern, it) => new RegExp(`^(?:${patterns[pattern]})$`, "i").test(it);
    /** @param {string} pattern @param {string} it */
    const says = (pattern, it) =>
      is(
        pattern,
        fold(it)
          .match(/[\p{L}\p{N}]+/gu)
          ?.join(" ") ?? "",
      );
    const lines = text
      .replace(new RegExp(patterns.link, "g"), "$1$2")
      .split(/[\r\n]+/)
      .filter((line) => line.trim());
    const header = lines.findIndex((line, at) => {
      const cells = DeskPasted.cells(line);
      return (
        cells.length > 1 && at < lines.length - 1 && cells.some((cell) => says("heading", cell))
      );
    });
    const columns = DeskPasted.cells(lines[header] ?? "").flatMap((cell, at) =>
      says("names", cell) ? at : [],
    );

    /** @param {string} line @param {number} at */
    const parted = (line, at) => {
      const cells = DeskPasted.cells(line);
      const below = header >= 0 && at > header;
      if (below || line.includes("\t") || cells.some((cell) => cell && is("data", cell))) {
        const named = cells.filter((cell, column) =>
          below && columns.length ? columns.includes(column) : !is("data", cell),
        );
        return named.join(" ").trim();
      }
      return /[,;].+(?:[,;]| and | и )/.test(line)
        ? line.replace(": ", ":,").split(/[,;]| and | и /)
        : line;
    };
    const mark = new RegExp(`^(?:${patterns.mark})`);
    return lines.flatMap((line, at) => {
      const parts = at !== header && parted(line, at);
      if (!parts) return { name: line.trim(), doubtful: true };
      return [parts]
        .flat()
        .map((it) =>
          it
            .trim()
            .replace(mark, "")
            .replace(/^[^\p{L}\p{N}"«“(@#=+]+(?=\p{L})|[,; ]+$/gu, "")
            .replace(/(\p{L}{3})\.$/u, "$1"),
        )
        .filter(Boolean)
        .map((name) => ({
          name,
          doubtful:
            name.endsWith(":") ||
            is("data", name) ||
            says("no_name", name.split(/[([,]| [-–—] /)[0]),
        }));
    });
  },

  /** A spreadsheet's row, copied or from its CSV, where no space follows a comma. @param {string} line */
  cells: (line) =>
    line.split(line.includes("\t") ? "\t" : /[,;](?! )(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((cell) =>
      cell
        .trim()
        .replace(/^"(.*)"$/, "$1")
        .replaceAll('""', '"'),
    ),
};

"""A typed list or a spreadsheet's CSV as rows of tidy cells."""

import csv
import re
from typing import NamedTuple

# A name as VK and Markdown copy it: "[id100|Ann]", "[Ann](https://…)".
LINK = re.compile(r"\[(?:id|club)\d+\|([^\]\n]+)\]|\[([^\]\[\n]+)\]\(https?://[^\s)]+\)")
# Excel's hint before a table, and a chat's fence round one.
_WRAPPING = re.compile(r'(?im)^(?:"?sep=.{1,2}|```.*)$')
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060]")
# A sheet of one column has no delimiters, but still quotes a name with a comma in it.
WHOLE_LINES = "\x1f"


class ListRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def __str__(self) -> str:
        return ", ".join(filter(None, self.cells))


def rows_of(text: str, delimiters: str = "\t;,|") -> list[ListRow]:
    """Every row that is not blank."""
    lines = _WRAPPING.sub("", LINK.sub(r"\1\2", text)).split("\n")
    for delimiter in filter(text.__contains__, delimiters):
        rows = _table(lines, delimiter)
        # A comma in a line or two is part of a name; in most lines it parts the columns.
        if 2 * sum(len(row.cells) > 1 for row in rows) > len(rows):
            return rows
    return _table(lines, WHOLE_LINES)


def _table(lines: list[str], delimiter: str) -> list[ListRow]:
    ended = (line.strip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        table = [(reader.line_num - "".join(cells).count("\n"), cells) for cells in reader]
    except csv.Error:
        # No spreadsheet wrote these quotes, so they belong to a name.
        table = [(at, line.split(delimiter)) for at, line in enumerate(lines, 1)]
    rows = [ListRow(at, list(map(tidy, cells))) for at, cells in table]
    return [row for row in rows if any(row.cells)]


def run_on(row: ListRow) -> list[ListRow]:
    """A row for each name in "Players: Ann, Bob and Cai", and for its label."""
    parts = re.split(r"[,;]|(?<=:) | (?:and|и|&) (?=[^,;]{1,60}$)", str(row))
    return [ListRow(row.line, [part.strip()]) for part in parts if part.strip()] or [row]


def tidy(cell: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", _INVISIBLE.sub("", cell)).strip()

"""The players in a names file, as people really save one.

A line is left out only when the whole of it is plainly not a name. Whatever is less than plain,
kept or not, is a `Doubt` for the host to check.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.tournament import headings
from rulebook.games.gwyddbwyll.tournament.headings import says
from rulebook.games.gwyddbwyll.tournament.rows import WHOLE_LINES, ListRow, rows_of, run_on
from rulebook.games.gwyddbwyll.tournament.schedule import PLAYERS
from rulebook.games.gwyddbwyll.tournament.workbook import WORKBOOKS, sheets_of
from rulebook.saved_text import read_bytes, read_text
from rulebook.text.folding import folded

LONGEST_NAME = 60
# With room for a template's numbered but empty rows.
MOST_ROWS = 2000
# A header is looked for this far down.
_TOP_ROWS = 6
_NUMBERS = r" *[0-9]{1,3}([,+ ]+[0-9]{1,3})* *"
# No spreadsheet puts a space after its commas.
_SURNAME_FIRST = re.compile(r"[^,;|]*[^\W\d_][^,;|]*, [^\W\d_][^,;|@]*")
# These are marks only where most lines have one: "50 Cent" keeps his.
_BARE_MARK = re.compile(r"\d{1,3} |[^\w\s\"'«“(@]+ |[-–—*]|[\U0001f000-\U0001faff]+")
# A list may end like a sentence; "Ann K." and "Bob Jr." keep their stops.
_LAST_STOP = re.compile(r"[,; ]+$|(?<=\w{3})\.$")
_GARBLED = re.compile(r"[a-z][а-яё]|[а-яё][a-z]|[|¤¦§¬®©€‡‹‰ђѓѕљњћќџ\ufffd]", re.IGNORECASE)


class Doubt(NamedTuple):
    kind: str  # its words are under this key in the strings
    line: int
    name: str


class NameList(NamedTuple):
    names: list[str]
    skipped: list[ListRow]
    doubts: list[Doubt]


def read_names(path: Path, column: str | None = None, encoding: str | None = None) -> NameList:
    """The names in file order. `column` is a heading or a number from 1, or several to join."""
    try:
        rows, doubts = _rows(path, column, encoding)
        header = _header(rows, column)
        body = [row for row in rows if _may_be_name(row) and row.cells != header.cells]
        start = _start(body, header)
        unsure = [row for row in body[:start] if not _is_title(row)]
        unsure += [header] if says(headings.SOMEBODY, str(header)) else []
        doubts += [Doubt("left-out", row.line, str(row)) for row in unsure]
        body = body[start:]
        names, marks = _names(body, _columns(body, header, column))
    except InputError as error:
        raise InputError(error.key, **{**error.details, "file": str(path)}) from None
    skipped = [row for row in rows if row not in body]
    return NameList(names, skipped, [*doubts, *_doubts(body, names, marks, header)])


def _rows(
    path: Path, column: str | None, encoding: str | None
) -> tuple[list[ListRow], list[Doubt]]:
    """A row for each player. A comma may part columns, or players, or a surname from a name."""
    data = read_bytes(path)
    if data.startswith(rb"{\rtf"):
        raise InputError("tournament.error.document")
    text = "" if data.startswith(WORKBOOKS) else read_text(path, encoding)
    sheets = sheets_of(data, str(path)) if data.startswith(WORKBOOKS) else {"": rows_of(text)}
    (sheet, rows), *others = sheets.items() or [("", [])]
    if len(rows) > MOST_ROWS:
        raise InputError("tournament.error.rows", n=len(rows), most=PLAYERS[-1])
    header = _header(rows, column)
    if not text or column is not None or (len(_words(header)) > 1 and len(rows) > 1):
        return rows, [Doubt("sheets", 1, sheet)] if others else []
    lines = rows_of(text, WHOLE_LINES)
    listed = [row for row in lines if _may_be_name(last := run_on(row)[-1]) and not _is_title(last)]
    wraps = all(str(row).endswith(",") and ", " in str(row) for row in listed[:-1])
    # Rows that end in a figure are not listed, and the header above them is no run of names.
    table = sum(len(row.cells) > 1 and _may_be_name(row) for row in rows) > len(listed) + 1
    if wraps and not table and any(len(run_on(row)) >= PLAYERS[0] for row in listed):
        return [it for row in lines for it in (run_on(row) if row in listed else [row])], []
    commas = [row for row in listed if re.search("[,;|]", str(row))] if rows != lines else []
    if commas and all(_SURNAME_FIRST.fullmatch(str(row)[:200]) for row in commas):
        return lines, [] if header.cells else [Doubt("commas", commas[0].line, str(commas[0]))]
    return rows, []


def _words(row: ListRow) -> dict[int, str]:
    """The cells that could hold a name, by column."""
    return {
        at: cell
        for at, cell in enumerate(row.cells)
        if not (headings.DATA.fullmatch(cell) or headings.MARK.fullmatch(f"{cell} "))
        and (len(row.cells) == 1 or re.search(r"[^\W\d_]", cell))
    }


def _may_be_name(row: ListRow) -> bool:
    cells = list(_words(row).values())
    return not all(map(headings.is_no_name, cells)) and not says(headings.TOTAL, cells[0])


def _is_title(row: ListRow) -> bool:
    cells = list(_words(row).values())
    return len(cells) == 1 and headings.is_title(cells[0]) and not headings.MARK.match(str(row))


def _header(rows: list[ListRow], column: str | None) -> ListRow:
    """The fullest row at the top that has a heading in it, or an empty one."""

    def filled(row: ListRow) -> int:
        return sum(map(bool, row.cells))

    def heads(row: ListRow, above: list[ListRow]) -> bool:
        if column and not re.fullmatch(_NUMBERS, column):
            return -1 not in _chosen(row, column)
        first = all(filled(it) < filled(row) or _is_title(it) for it in filter(_may_be_name, above))
        pattern = f"{headings.HEADING}|{headings.SOMEBODY}" if first else headings.HEADING
        return any(says(pattern, cell) for cell in row.cells)

    found = [row for at, row in enumerate(rows[:_TOP_ROWS]) if heads(row, rows[:at])]
    return max(reversed(found), key=filled, default=ListRow(0, []))


def _start(body: list[ListRow], header: ListRow) -> int:
    """Below the titles and a header, and below what the list's own shape sets apart."""
    start = len(list(takewhile(_is_title, body)))
    if start or len(header.cells) > 1:
        start = max(start, sum(row.line < header.line for row in body))
    texts = [" ".join(row.cells).strip() for row in body[start:]]
    if len(texts) <= PLAYERS[0]:
        return start
    marks = _marks(texts)
    bare = marks.count("")
    if bare < PLAYERS[0] and all(marks[bare:]) and re.match(r"\W*0*1(?!\d)", marks[bare]):
        return start + bare
    return start + ({"gap", "phrase"} <= _oddities(body[start:], texts))


def _oddities(rows: list[ListRow], texts: list[str]) -> set[str]:
    """What the first line has and no other. A name ends in a capital word; a phrase seldom does."""
    traits = {
        "gap": [below.line > row.line + 1 for row, below in pairwise(rows)],
        "number": [bool(re.search(r"\d", text)) for text in texts],
        "phrase": [" " in text and text.split()[-1].islower() for text in texts],
    }
    return {trait for trait, (first, *rest) in traits.items() if first and not any(rest)}


def _marks(texts: list[str]) -> list[str]:
    """The number or bullet that each text starts with, or ""."""
    sure = [headings.MARK.match(text) for text in texts]
    bare = [found or _BARE_MARK.match(text) for found, text in zip(sure, texts, strict=True)]
    mostly = 2 * sum(map(bool, bare)) > len(bare)
    return [found[0] if found else "" for found in (bare if mostly else sure)]


def _chosen(header: ListRow, column: str) -> list[int]:
    if re.fullmatch(_NUMBERS, column):
        return [int(number) - 1 for number in re.findall("[0-9]+", column)]
    cells = list(map(_folded, header.cells))
    wanted = [column] if _folded(column) in cells else column.split(",")
    return [cells.index(it) if it in cells else -1 for it in map(_folded, wanted)]


def _columns(body: list[ListRow], header: ListRow, column: str | None) -> list[int]:
    """Those asked for; else a name and a surname; else the one that can hold the names."""
    if column is not None:
        chosen = _chosen(header, column)
        if not all(at >= 0 and any(row.cell(at) for row in body) for at in chosen):
            raise InputError("tournament.error.no-column", column=column)
        return chosen

    def headed(pattern: str) -> set[int]:
        return {at for at, cell in enumerate(header.cells) if says(pattern, cell)}

    if (given := headed(headings.GIVEN_NAME)) and (surname := headed(headings.SURNAME)):
        return sorted(given | surname)
    worded = {at for row in body for at in _words(row)}
    named = headed(f"{headings.NAMES}|{headings.SOMEBODY}") if len(header.cells) > 1 else set()
    if len(found := (named & worded) or named or worded) > 1:
        row = max([header, *body], key=lambda row: len(_words(row)))
        cells = [f"{at + 1}: {cell[:LONGEST_NAME]}" for at, cell in _words(row).items()]
        raise InputError(
            "tournament.error.unclear-column", line=row.line, cells="; ".join(cells[:6])
        )
    return list(found)


def _names(body: list[ListRow], columns: list[int]) -> tuple[list[str], list[str]]:
    """The names, and the marks taken off them."""
    cells = [" ".join(filter(None, map(row.cell, columns))) for row in body]
    marks = _marks(cells)
    names: list[str] = []
    lines: dict[str, int] = {}
    for (line, _), cell, mark in zip(body, cells, marks, strict=True):
        names.append(name := _LAST_STOP.sub("", cell.removeprefix(mark)) or cell)
        if not name:
            raise InputError("tournament.error.no-name", line=line)
        if len(name) > LONGEST_NAME:
            raise InputError("tournament.error.long-name", line=line, most=LONGEST_NAME)
        if first := lines.get(_folded(name)):
            raise InputError("tournament.error.repeated", line=line, name=name, first=first)
        lines[_folded(name)] = line
    if len(names) not in PLAYERS:
        raise InputError("tournament.error.names", n=len(names), least=PLAYERS[0], most=PLAYERS[-1])
    return names, marks


def _doubts(
    body: list[ListRow], names: list[str], marks: list[str], header: ListRow
) -> Iterator[Doubt]:
    marked = 2 * sum(map(bool, marks)) > len(marks)
    words = [set(re.findall(r"[^\s,]+", _folded(name))) for name in names]
    for at, (row, name) in enumerate(zip(body, names, strict=True)):
        apart = row.line < header.line if header.cells else at == 0 and _oddities(body, names)
        sentence = name.endswith(("!", "?")) or len(words[at]) > 5 or headings.is_title(name)
        found = {
            "garbled": _GARBLED.search(name),
            "unnumbered": marked and not marks[at],
            "title": not marked and (apart or sentence or says(headings.SOMEBODY, name)),
            "long-row": len(header.cells) > 1 and any(row.cells[len(header.cells) :]),
            "reordered": words[at] in words[:at],
        }
        yield from (Doubt(kind, row.line, name) for kind, holds in found.items() if holds)


def _folded(text: str) -> str:
    return folded(text.strip().casefold())

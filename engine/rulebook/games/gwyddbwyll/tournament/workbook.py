"""An .xlsx, .xls or .ods file as rows."""

import io
import re
import unicodedata
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.tournament.rows import ListRow, tidy

# How .xlsx and .ods begin, and .xls.
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_UNPACKED = 20_000_000
# calamine takes memory for every cell up to the farthest, even if all between are empty.
_MOST_CELLS = 1_000_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,7})"[^<>]*(?<!/)>')


def sheets_of(data: bytes, file: str) -> dict[str, list[ListRow]]:
    """The rows of each sheet that is neither hidden nor empty."""
    sheets = {}
    try:
        if data.startswith(WORKBOOKS[0]):
            _check_archive(zipfile.ZipFile(io.BytesIO(data)), file)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                cells = workbook.get_sheet_by_name(sheet.name)
                last_row, last_column = cells.end or (0, 0)
                _check_extent(last_row + 1, last_column + 1, file)
                table = cells.to_python(skip_empty_area=False)
                rows = [ListRow(at, list(map(_cell, row))) for at, row in enumerate(table, 1)]
                sheets[sheet.name] = [row for row in rows if any(row.cells)]
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError):
        raise InputError("tournament.error.document", file=file) from None
    return {name: rows for name, rows in sheets.items() if rows}


def _check_archive(archive: zipfile.ZipFile, file: str) -> None:
    """Refuses what is too large before calamine has taken the memory for it."""
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        raise InputError("tournament.error.document", file=file)
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and (
            cells := _FILLED_CELL.findall(archive.read(name))
        ):
            columns = (
                sum(26**at * (letter - ord("A") + 1) for at, letter in enumerate(letters[::-1]))
                for letters in {letters for letters, _ in cells}
            )
            _check_extent(max(int(row) for _, row in cells), max(columns), file)


def _check_extent(rows: int, columns: int, file: str) -> None:
    if rows * columns > _MOST_CELLS:
        raise InputError("tournament.error.far-cell", file=file, row=rows, column=columns)


def _cell(value: object) -> str:
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return text and tidy(unicodedata.normalize("NFC", text))

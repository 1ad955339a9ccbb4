"""An .xlsx, .xls or .ods file as rows."""

import io
import unicodedata
import zipfile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.tournament.rows import ListRow, tidy

# How .xlsx and .ods begin, and .xls.
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_UNPACKED = 20_000_000


def sheets_of(data: bytes, file: str) -> dict[str, list[ListRow]]:
    """The rows of each sheet that is neither hidden nor empty."""
    sheets = {}
    try:
        if data.startswith(WORKBOOKS[0]):
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
            if sum(part.file_size for part in parts) > _MOST_UNPACKED:
                raise InputError("tournament.error.document", file=file)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                table = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                rows = [ListRow(at, list(map(_cell, row))) for at, row in enumerate(table, 1)]
                sheets[sheet.name] = [row for row in rows if any(row.cells)]
    except (CalamineError, zipfile.BadZipFile):
        raise InputError("tournament.error.document", file=file) from None
    return {name: rows for name, rows in sheets.items() if rows}


def _cell(value: object) -> str:
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return text and tidy(unicodedata.normalize("NFC", text))

"""The rows of an ``.xlsx`` workbook."""

import datetime
import io
import warnings
import zipfile
from typing import Any

from cardwidget.core.errors import FormatError
from cardwidget.core.files import MEGABYTE
from cardwidget.core.libraries import needing
from cardwidget.pexeso.decks import delimited
from cardwidget.pexeso.decks.deck import bad_deck, tidy
from cardwidget.pexeso.decks.rows import MOST_COLUMNS, Reading, Row, Sheet

_UNPACKED_MB = 50

# A zip archive, as .xlsx, .ods and .numbers are, and the container of the older .xls.
_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def read_workbook(data: bytes, reading: Reading) -> Sheet:
    """The first visible sheet with two columns, or else the first that is not empty."""
    with needing("openpyxl"):
        import openpyxl
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > _UNPACKED_MB * MEGABYTE:
            raise bad_deck("large_workbook", megabytes=_UNPACKED_MB)
        with warnings.catch_warnings(action="ignore"):  # about styles, which cards do not have
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            found = [(sheet.title, _rows(sheet)) for sheet in sheets]
    except FormatError:
        raise
    except Exception:  # openpyxl raises many kinds of error for another kind of file.
        raise bad_deck("workbook") from None
    found = [(title, rows) for title, rows in found if rows]
    if not found:
        return Sheet([])
    tables = [entry for entry in found if sum(len(row.filled) > 1 for row in entry[1]) > 1]
    title, rows = (tables or found)[0]
    if len(found) > 1:
        reading.note("sheets", name=title, others=[name for name, _ in found if name != title])
    if any(len(row.filled) > 1 for row in rows):
        return Sheet(rows)
    # A list that was pasted into one column is still text.
    lines = {row.line: row.filled[0] for row in rows}
    text = "\n".join(lines.get(line, "") for line in range(1, rows[-1].line + 1))
    return delimited.read_text(text, reading)


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # some programs write them wrong
    lines = enumerate(sheet.iter_rows(min_row=1, min_col=1, max_col=MOST_COLUMNS), 1)
    rows = (
        Row(line, _trimmed([_shown(cell) for cell in cells]))
        for line, cells in lines
        if any(cell.value is not None for cell in cells)
    )
    return [row for row in rows if row.cells]


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{100 * value:.15g}%" if "%" in cell.number_format else f"{value:.15g}"
    return tidy(str(value))

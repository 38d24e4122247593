"""The rows that an experiment gives, one a game."""

import csv
import io
import json
import zlib
from collections.abc import Iterable, Sequence
from types import UnionType
from typing import Any, overload

from cardwidget.core import files

Row = dict[str, Any]

Trial = int | str
"""What tells one game from another: a deal's number or name, or the text of a position."""

Kind = type | UnionType | tuple[str, ...]
"""A column's type, or the texts that it may hold."""


def pack(row: Row) -> bytes:
    """A game's moves repeat themselves so much that this saves four fifths of the memory."""
    return zlib.compress(json.dumps(list(row.values()), separators=(",", ":")).encode())


class Rows(Sequence[Row]):
    """A read-only list of dictionaries, which ``pandas.DataFrame`` takes as it is."""

    def __init__(self, columns: Iterable[str], packed: Sequence[bytes]) -> None:
        self._columns = tuple(columns)
        self._packed = packed

    def __len__(self) -> int:
        return len(self._packed)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> "Rows": ...
    def __getitem__(self, index: int | slice) -> "Row | Rows":
        if isinstance(index, slice):
            return Rows(self._columns, self._packed[index])
        values = json.loads(zlib.decompress(self._packed[index]))
        return dict(zip(self._columns, values, strict=True))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rows | list | tuple):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    def __repr__(self) -> str:
        return f"<{len(self):,} rows of {', '.join(self._columns)}>"

    def to_csv(self, path: files.FilePath) -> None:
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(self._columns)
        writer.writerows(map(_as_cell, row.values()) for row in self)
        files.write_text(path, text.getvalue())


def _as_cell(value: object) -> object:
    # A spreadsheet runs text that begins with one of these as a formula.
    risky = isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{value}" if risky else value

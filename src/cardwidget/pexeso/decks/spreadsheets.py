"""The rows of a CSV file, however a spreadsheet or a teacher has saved it."""

import csv
import io
import re
import unicodedata
from itertools import takewhile
from typing import NamedTuple

from cardwidget.core.errors import excerpt
from cardwidget.pexeso.decks.deck import bad_deck, tidy
from cardwidget.pexeso.decks.images import names_image

# A comma is the likeliest of these to be part of a card's text, so it comes last.
_DELIMITERS = "\t;|,"
# Comment lines at the top, and the fences of a table that was copied out of a chat.
_WRAPPING = re.compile(r"\A(?:# \w.*\n)+|^```\w*$", re.MULTILINE)
_NOTES = re.compile(r"(note|remark|comment)s?|pozn(\.|[áa]mk[ay])?|komentář", re.IGNORECASE)
_DASH = re.compile(r" [-–—] | ?= ?\D")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def read_rows(text: str, *, header: bool | None = None, delimiter: str | None = None) -> list[Row]:
    """The rows that hold cards, each of one cell or each of two."""
    if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
        raise ValueError(f"delimiter must be one character, such as ';', not {delimiter!r}")
    text = text.lstrip("\ufeff")
    text = _WRAPPING.sub(lambda found: "\n" * found[0].count("\n"), text)
    if announced := re.match(r'\n*"?sep=(.)"?[;,\t]*(?=\n)', text, re.IGNORECASE):  # Excel's habit
        text, delimiter = text.replace(announced[0].strip(), "", 1), delimiter or announced[1]
    rows = _split(text, delimiter or _find_delimiter(text), strict=True)
    if not rows:
        return []
    rows = _two_columns(rows) if any(row.filled > 1 for row in rows) else _one_column(rows)
    if header is None:
        header = _is_header(rows[0].cells, [row.cells for row in rows[1:]], rows[0].line)
    return rows[1:] if header else rows


def _split(text: str, delimiter: str, *, strict: bool = False) -> list[Row]:
    """The rows that are not blank, with the lines on which they begin."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            # A card may have a line break, but not one that swallows the rows below.
            if strict and any("\n" in cell and delimiter in cell for cell in cells):
                raise bad_deck("open_quote", line=line)
            if any(tidied := [tidy(cell) for cell in cells]):
                rows.append(Row(line, tidied))
            line = reader.line_num + 1
    except csv.Error:
        raise bad_deck("open_quote", line=line) from None
    return rows


def _find_delimiter(text: str) -> str:
    widths = {mark: [len(row.cells) for row in _split(text, mark)] for mark in _DELIMITERS}
    splits = {mark: sum(width > 1 for width in widths[mark]) for mark in _DELIMITERS}
    likely = [mark for mark in _DELIMITERS if 2 * splits[mark] > len(widths[mark])]
    if len(likely) > 1 and likely[0] != "\t" and widths[likely[0]] == widths[likely[1]]:
        raise bad_deck("which_delimiter", one=repr(likely[0]), other=repr(likely[1]))
    return likely[0] if likely else max(_DELIMITERS, key=splits.__getitem__)


def _one_column(rows: list[Row]) -> list[Row]:
    rows = [Row(row.line, [cell for cell in row.cells if cell]) for row in rows]
    gaps = [index for index in range(1, len(rows)) if rows[index].line > rows[index - 1].line + 1]
    if len(gaps) == 1 and 2 * gaps[0] < len(rows) and gaps[0] <= 2:  # a title, then a blank line
        rows = rows[gaps[0] :]
    dashed = [row for row in rows if _DASH.search(row.cells[0])]
    if 2 * len(dashed) > len(rows):
        raise bad_deck("dashes", line=dashed[0].line, text=excerpt(dashed[0].cells[0]))
    return rows


def _two_columns(rows: list[Row]) -> list[Row]:
    titles = list(takewhile(lambda row: row.filled == 1, rows))
    body = rows[len(titles) :]
    if len(titles) > max(len(body), 3) or not body:
        wide = next(row for row in rows if row.filled > 1)
        raise bad_deck("one_column", line=wide.line)
    used = sorted({column for row in body for column, cell in enumerate(row.cells) if cell})
    if len(used) > 2:
        if _counts_rows(body, used[0]):
            del used[0]
        used = [c for c in used if not _NOTES.fullmatch(_cells_at(body[0], [c])[0])]
        body = [Row(row.line, _cells_at(row, used)) for row in body]
    for row in body:
        if row.filled != 2:
            key = "no_partner" if row.filled < 2 else "extra_cells"
            text = excerpt(next(filter(None, reversed(row.cells)), ""))
            raise bad_deck(key, line=row.line, count=row.filled, text=text)
    return [Row(row.line, [cell for cell in row.cells if cell]) for row in body]


def _counts_rows(rows: list[Row], column: int) -> bool:
    """Whether a column only numbers the rows, below whatever heading it has."""
    numbers = [_cells_at(row, [column])[0].removesuffix(".") for row in rows[1:]]
    return any(numbers == [str(first + i) for i in range(len(numbers))] for first in (0, 1, 2))


def _cells_at(row: Row, columns: list[int]) -> list[str]:
    return [row.cells[column] if column < len(row.cells) else "" for column in columns]


# Telling a header from a pair is hard: "English;Czech" and "dog;pes" have the same shape.

# What people call columns, without accents. The words between two bars mean the same.
_HEADINGS = """
    english anglictina anglicky englisch en eng aj | czech cestina cesky tschechisch cz cs cj
    | german nemcina nemecky deutsch de nj | french francouzstina francouzsky francais fr fj
    | spanish spanelstina spanelsky espanol es | russian rustina rusky ru rj
    | italian italstina italsky | slovak slovenstina slovensky sk | polish polstina polsky pl
    | ukrainian ukrajinstina ukrajinsky | latin latina latinsky
    | word words slovo slova slovicko slovicka wort vocabulary | translation preklad ubersetzung
    | term pojem termin vyraz | definition definice | meaning vyznam | description popis
    | question otazka | answer odpoved | problem priklad | result vysledek
    | picture image photo obrazek fotka | file filename soubor | name jmeno nazev | text
    | card karta | pair dvojice par | front lic | back rub | side strana | column sloupec
    | first prvni | second druha druhy | left vlevo | right vpravo | source | target
    | country stat zeme | capital hlavni | city mesto | element prvek | symbol znacka
    | singular jednotne | plural mnozne | number cislo | opposite opak | synonym synonymum
"""
_MEANING = {word: group for group in _HEADINGS.split("|") for word in group.split()}


def _is_header(first: list[str], rest: list[list[str]], line: int) -> bool:
    """Whether the first row names the columns. A doubtful one raises ``FormatError``."""
    meanings = [_meaning(cell) for cell in first]
    named = all(meanings)
    translates = len(first) == 2 and meanings[0] == meanings[1] and not _numbered(first)
    has_company = any(all(map(_meaning, cells)) for cells in rest)
    if named and not translates and not has_company:
        return True
    if any(meanings) or _stands_out(first, rest):
        raise bad_deck("header", line=line, text=excerpt(" | ".join(first)))
    return False


def _meaning(cell: str) -> str | None:
    """What a cell means as a heading, if it has no word that a heading would not."""
    plain = "".join(c for c in unicodedata.normalize("NFD", cell) if not unicodedata.combining(c))
    words = re.findall(r"[^\W\d_]{2,}", plain.casefold())
    return _MEANING[words[0]] if words and all(word in _MEANING for word in words) else None


def _numbered(cells: list[str]) -> bool:
    """As in "Card 1;Card 2" or "Side A;Side B"."""
    return cells[0] != cells[1] and cells[0][:-1] == cells[1][:-1]


def _stands_out(first: list[str], rest: list[list[str]]) -> bool:
    """Whether the first row is of another kind than all those below it."""
    if len(rest) < 2:
        return False
    unlike = []
    for cell, column in zip(first, zip(*rest, strict=True), strict=True):
        kinds = set(map(_kind, column))
        if kinds in ({"image"}, {"number"}) and _kind(cell) not in kinds:
            return True
        unlike.append(_kind(cell) in ("capital", "capitals") and _kind(cell) not in kinds)
    return all(unlike)


def _kind(cell: str) -> str:
    if names_image(cell):
        return "image"
    if cell.lstrip("-−(")[:1].isdigit():
        return "number"
    return "capitals" if cell.isupper() else "capital" if cell[0].isupper() else "plain"

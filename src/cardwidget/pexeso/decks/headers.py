"""Telling a header from a pair. "English;Czech" and "dog;pes" have the same shape."""

import re
import unicodedata

from cardwidget.core.errors import excerpt
from cardwidget.pexeso.decks.faces import bad_deck
from cardwidget.pexeso.decks.images import names_image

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


def is_header(first: list[str], rest: list[list[str]], line: int) -> bool:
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

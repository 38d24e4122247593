"""Making a deck of whatever a user has: a folder, a CSV file, a list or a dict, or nothing."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache
from importlib import resources
from itertools import islice
from numbers import Number
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image

from cardwidget.core import files
from cardwidget.core.errors import excerpt
from cardwidget.locales import Phrase
from cardwidget.pexeso.decks import images
from cardwidget.pexeso.decks.deck import (
    LONGEST_TEXT,
    MOST_PAIRS,
    Deck,
    Face,
    bad_deck,
    check_deck_size,
    checked_deck,
    named_image,
    text_face,
    tidy,
)
from cardwidget.pexeso.decks.spreadsheets import read_rows

Entry = tuple[Phrase, Sequence[Any]]
"""Where a pair comes from, and its one or two cards."""

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


def as_deck(source: Any = None, *, back: Any = None) -> Deck:
    """A deck from a path, a list of cards, a list of two-card pairs or a dict of them.

    A card is a word, a number, an image's path or bytes, or a Pillow image. A single card is
    paired with its copy. ``back`` is an image. With no source, the deck is the built-in one.
    """
    if source is None:
        deck = _built_in_deck()
    elif isinstance(source, Deck):
        deck = source
    elif isinstance(source, str | os.PathLike):
        deck = read_deck(source)
    else:
        deck = _deck_of(_listed(source), Path())
    if back is None:
        return deck
    places = [Phrase("decks.place.item", number=n) for n in range(1, len(deck) + 1)]
    return checked_deck(deck.pairs, places, _image(back, Phrase("decks.place.back"), Path()))


def read_deck(
    path: files.FilePath, *, header: bool | None = None, delimiter: str | None = None
) -> Deck:
    """A deck from a folder of images, or from a CSV file of one column or two.

    ``header`` says whether the file's first row names its columns, and ``delimiter`` what
    separates them. Both are needed only where the file leaves it in doubt.
    """
    path = Path(path).expanduser()
    if path.is_dir():
        return _read_folder(path)
    if path.suffix.lower() in _WORKBOOKS:
        raise bad_deck("workbook", name=path.name)
    if images.names_image(path.name):
        raise bad_deck("too_few", count=1)
    rows = read_rows(files.read_text(path, megabytes=1), header=header, delimiter=delimiter)
    entries = [(Phrase("decks.place.line", number=row.line), row.cells) for row in rows]
    return _deck_of(entries, path.parent)


def _read_folder(folder: Path) -> Deck:
    found = [path for path in folder.iterdir() if images.names_image(path.name) and path.is_file()]
    paths = sorted((path for path in found if not path.name.startswith(".")), key=_natural_order)
    if not paths:
        raise bad_deck("no_images", path=str(folder))
    numbered: dict[int, Path] = {}
    for path in paths:
        if path.stem.isdecimal() and numbered.setdefault(int(path.stem), path) != path:
            raise bad_deck("same_number", earlier=numbered[int(path.stem)].name, name=path.name)
    back = numbered.get(0)
    entries = [(_file_place(path), [Path(path.name)]) for path in paths if path != back]
    return _deck_of(entries, folder, images.from_file(back, _file_place(back)) if back else None)


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    """``2.png`` comes before ``10.png``."""
    parts = re.split(r"(\d+)", tidy(path.stem).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def _file_place(path: Path) -> Phrase:
    return Phrase("decks.place.file", name=excerpt(path.name))


def _listed(source: Any) -> list[Entry]:
    if hasattr(source, "itertuples"):  # looping over a pandas table would give its column names
        source = source.itertuples(index=False)
    elif isinstance(source, Mapping):
        source = source.items()
    elif isinstance(source, Set):
        source = sorted(source, key=str)
    if isinstance(source, bytes) or not isinstance(source, Iterable):
        raise TypeError(f"a deck is a path, a list or a dict, not {excerpt(repr(source))}")
    entries: list[Entry] = []
    for number, item in enumerate(islice(source, MOST_PAIRS + 1), 1):
        place = Phrase("decks.place.item", number=number)
        cards = item if isinstance(item, tuple | list) else [item]
        if len(cards) not in (1, 2):
            raise bad_deck("not_a_pair", place=place, count=len(cards))
        entries.append((place, cards))
    return entries


def _deck_of(entries: Sequence[Entry], folder: Path, back: str | None = None) -> Deck:
    check_deck_size(len(entries))
    made = [[_face(card, place, folder) for card in cards] for place, cards in entries]
    pairs_named = Counter(name for faces in made for name in {face.text for face in faces})

    def named(face: Face, number: int) -> Face:
        # A screen reader has only the name to tell the pairs apart by.
        if face.image and (not face.text or pairs_named[face.text] > 1):
            return named_image(Phrase("decks.numbered", number=number), face.image)
        return face

    pairs = [(named(faces[0], n), named(faces[-1], n)) for n, faces in enumerate(made, 1)]
    return checked_deck(pairs, [place for place, _ in entries], back)


def _face(card: Any, place: Phrase, folder: Path) -> Face:
    if isinstance(card, Face):
        return card
    if card is None or (isinstance(card, float) and card != card):  # a blank cell, from pandas
        raise bad_deck("blank", place=place)
    if isinstance(card, Number) or (isinstance(card, str) and not images.names_image(card)):
        return text_face(str(card), place)
    image = _image(card, place, folder)
    stem = Path(card).stem if isinstance(card, str | os.PathLike) else ""
    name = tidy(stem.replace("_", " ")[:LONGEST_TEXT])
    return Face("" if name.isdecimal() else name, image)


def _image(card: Any, place: Phrase, folder: Path) -> str:
    if isinstance(card, Image.Image):
        return images.from_pillow(card, place)
    if isinstance(card, bytes | bytearray | memoryview):
        return images.from_bytes(bytes(card), place)
    if isinstance(card, str) and re.match(r"https?://", card):
        raise bad_deck("web_address", place=place)
    if isinstance(card, str | os.PathLike):
        path = Path(card)
        return images.from_file(
            path.expanduser() if path.parts[:1] == ("~",) else folder / path, place
        )
    raise TypeError(f"{place.text()} is neither a word nor an image: {excerpt(repr(card))}")


@cache
def _built_in_deck() -> Deck:
    """Microsoft's Fluent Emoji, extracted by js/art/pexeso.mjs."""
    drawings = json.loads(
        (resources.files("cardwidget.pexeso") / "pictures.json").read_text("utf-8")
    )
    faces = [
        named_image(Phrase(f"decks.picture.{key}"), _uri(svg)) for key, svg in drawings.items()
    ]
    return Deck(tuple((face, face) for face in faces))


def _uri(svg: str) -> str:
    # Base64 would add a third to every widget's weight.
    return "data:image/svg+xml," + quote(svg, safe=" '=/:,()")

"""The JSON of Solvitaire and of lonelybot."""

import json
import re
from typing import Any

from cardwidget.cards.card import RANKS, Cards, parse_card
from cardwidget.core.errors import FormatError, excerpt
from cardwidget.core.files import parse_json
from cardwidget.klondike.formats.marked import MarkedCard, column_place, marked_columns
from cardwidget.klondike.position import Position, checked_position
from cardwidget.locales import Phrase

_KEYS = ("tableau piles", "stock", "waste", "foundations", "foundation")
_NUMBERED_RANK = re.compile(r"^(1[0-3]?)(?=\D)")


def parse_solvitaire(text: str, draw: int) -> Position:
    fields = _fields(parse_json(text))
    founded = _founded(fields.get("foundations", [])) + _founded(fields.get("foundation", []))
    piles = _list(fields["tableau piles"], Phrase("formats.place.columns"))
    marked = [_marked(pile, column_place(number)) for number, pile in enumerate(piles, 1)]
    return checked_position(
        draw,
        _pile(fields.get("stock", []), "stock"),
        _pile(fields.get("waste", []), "waste"),
        founded,
        marked_columns(marked, foundations_empty=not founded),
    )


def _fields(document: Any) -> dict[str, Any]:
    pairs = document.items() if isinstance(document, dict) else ()
    fields: dict[str, Any] = {}
    for written, value in pairs:
        key = " ".join(written.lower().split())
        if key in fields:
            raise FormatError(Phrase("common.file.repeated_key", key=excerpt(key)))
        fields[key] = value
    if "tableau piles" not in fields:
        raise FormatError(Phrase("formats.json_no_columns"))
    for key in fields:
        if key not in _KEYS:
            raise FormatError(Phrase("formats.json_key", key=excerpt(key)))
    return fields


def _founded(value: Any) -> Cards:
    """Solvitaire writes one flat list, and lonelybot a list for each suit."""
    items = _list(value, Phrase("formats.place.foundations"))
    flat = [card for item in items for card in (item if isinstance(item, list) else [item])]
    return _pile(flat, "foundations")


def _pile(value: Any, name: str) -> Cards:
    return tuple(marked.card for marked in _marked(value, Phrase(f"formats.place.{name}")))


def _marked(value: Any, place: Phrase) -> list[MarkedCard]:
    cards = []
    for item in _list(value, place):
        word = item.strip() if isinstance(item, str) else _shown(item)
        lettered = _NUMBERED_RANK.sub(lambda rank: RANKS[int(rank[1]) - 1], word)
        cards.append(MarkedCard(parse_card(lettered, place), face_down=word[-1:].islower()))
    return cards


def _list(value: Any, place: Phrase) -> list[Any]:
    if not isinstance(value, list):
        raise FormatError(Phrase("formats.json_list", place=place, text=excerpt(_shown(value))))
    return value


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return json.dumps(value)

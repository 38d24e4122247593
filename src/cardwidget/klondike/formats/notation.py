"""Our own one-line position: ``draw stock waste foundations columns``."""

import re
from itertools import chain

from cardwidget.cards.card import Cards, foundation_up_to, parse_pile
from cardwidget.core.errors import FormatError, excerpt
from cardwidget.klondike.formats.marked import column_place
from cardwidget.klondike.position import Position, checked_position
from cardwidget.klondike.rules import Column
from cardwidget.locales import Phrase

_FIELDS = 5


def parse_line(text: str, draw: int | None = None) -> Position:
    # Gaps beside the columns' punctuation are stray; only the others divide fields.
    words = text.split()
    fields = [*words[:4], re.sub(r" ?([:/]) ?", r"\1", " ".join(words[4:]))]
    if len(words) < _FIELDS or " " in fields[-1]:
        raise FormatError(Phrase("formats.field_count", count=len(words)))
    own_draw, stock, waste, foundations, columns = fields
    if own_draw not in ("1", "3"):
        raise FormatError(Phrase("formats.draw", text=excerpt(own_draw)))
    tops = _field(foundations, "foundations")
    return checked_position(
        draw or int(own_draw),
        _field(stock, "stock"),
        _field(waste, "waste"),
        tuple(chain.from_iterable(foundation_up_to(*top) for top in tops)),
        [_column(column, number) for number, column in enumerate(columns.split("/"), 1)],
    )


def _field(text: str, name: str) -> Cards:
    # Word processors turn a lone hyphen into a dash.
    return () if text in ("-", "–", "—") else parse_pile(text, Phrase(f"formats.place.{name}"))


def _column(text: str, number: int) -> Column:
    place = column_place(number)
    if text.count(":") != 1:
        raise FormatError(Phrase("formats.colon", place=place, text=excerpt(text)))
    face_down, face_up = text.split(":")
    return Column(parse_pile(face_down, place), parse_pile(face_up, place))

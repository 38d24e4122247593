"""Columns from formats that mark each face-down card."""

from itertools import takewhile
from typing import NamedTuple

from cardwidget.cards.card import Card
from cardwidget.core.errors import FormatError
from cardwidget.klondike.moves import COLUMN_NUMBERS
from cardwidget.klondike.rules import Column
from cardwidget.locales import Phrase


class MarkedCard(NamedTuple):
    card: Card
    face_down: bool


def column_place(number: int) -> Phrase:
    return Phrase("formats.place.column", column=number)


def marked_columns(piles: list[list[MarkedCard]], *, foundations_empty: bool) -> list[Column]:
    """The columns. An opening layout whose marks say nothing has only its top cards face up."""
    opening = foundations_empty and [len(pile) for pile in piles] == list(COLUMN_NUMBERS)
    if opening and len({marked.face_down for pile in piles for marked in pile}) == 1:
        return [_column(pile, hidden=len(pile) - 1) for pile in piles]
    return [_column(pile, _count_hidden(pile, number)) for number, pile in enumerate(piles, 1)]


def _column(pile: list[MarkedCard], hidden: int) -> Column:
    cards = tuple(marked.card for marked in pile)
    return Column(cards[:hidden], cards[hidden:])


def _count_hidden(pile: list[MarkedCard], number: int) -> int:
    hidden = len(list(takewhile(lambda marked: marked.face_down, pile)))
    for card, face_down in pile[hidden:]:
        if face_down:
            place = column_place(number)
            raise FormatError(Phrase("formats.face_down_on_top", place=place, card=card))
    return hidden

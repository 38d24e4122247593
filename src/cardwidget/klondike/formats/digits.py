"""Klondike-Solver's deals: three digits a card, in the order of dealing."""

from cardwidget.cards.card import DECK, SUITS, Card
from cardwidget.core.errors import FormatError
from cardwidget.klondike.position import Position, checked_position
from cardwidget.klondike.rules import Column
from cardwidget.locales import Phrase

_BY_DIGITS = {f"{card.rank:02}{SUITS.index(card.suit) + 1}": card for card in DECK}

# Each row of the deal starts one column further right.
_COLUMN_OF_EACH_CARD = [column for row in range(7) for column in range(row, 7)]


def parse_digits(text: str, draw: int) -> Position:
    digits = "".join(text.split())
    if len(digits) % 3 or len(digits) > 4 * len(DECK):
        raise FormatError(Phrase("formats.digit_count", count=len(digits)))
    cards = [_card(digits[i : i + 3], i // 3 + 1) for i in range(0, len(digits), 3)]

    piles: list[list[Card]] = [[] for _ in range(7)]
    # A short deal goes on to the check below, which names the missing cards.
    for column, card in zip(_COLUMN_OF_EACH_CARD, cards, strict=False):
        piles[column].append(card)
    stock = tuple(reversed(cards[len(_COLUMN_OF_EACH_CARD) :]))
    columns = [Column(tuple(pile[:-1]), tuple(pile[-1:])) for pile in piles]
    return checked_position(draw, stock, (), (), columns)


def _card(digits: str, number: int) -> Card:
    if digits not in _BY_DIGITS:
        raise FormatError(Phrase("formats.digit_card", number=number, text=digits))
    return _BY_DIGITS[digits]

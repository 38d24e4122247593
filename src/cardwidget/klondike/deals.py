"""Numbered deals. A number gives the same cards everywhere, for ever."""

import hashlib
import operator
import secrets

from cardwidget.core.errors import FormatError, excerpt
from cardwidget.klondike.cards import DECK, SUITS
from cardwidget.klondike.columns import Column
from cardwidget.klondike.moves import COLUMN_NUMBERS
from cardwidget.klondike.position import Position
from cardwidget.klondike.validation import check_draw
from cardwidget.locales import Phrase

LAST_DEAL = 10**20

# Nine digits are few enough to read out to a friend.
_RANDOM_DEALS = 10**9


def deal(number: int, *, draw: int = 1) -> Position:
    """The opening position of a deal number from 0 to 10²⁰."""
    number = _check_number(number)
    cards = tuple(sorted(DECK, key=lambda c: hashlib.sha256(f"{number} {c}".encode()).digest()))
    columns = []
    for size in COLUMN_NUMBERS:
        dealt, cards = cards[:size], cards[size:]
        columns.append(Column(dealt[:-1], dealt[-1:]))
    return Position(check_draw(draw), cards, (), ((),) * len(SUITS), tuple(columns))


def random_deal_number() -> int:
    return secrets.randbelow(_RANDOM_DEALS)


def _check_number(number: int) -> int:
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise TypeError(f"a deal number is an integer, not {excerpt(repr(number))}")
    if not 0 <= number <= LAST_DEAL:
        raise FormatError(Phrase("formats.deal_number"))
    return operator.index(number)

"""Between real cards and the solver's numbers and sets."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from cardwidget.klondike.cards import DECK, KING, Card
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.kernel.cardsets import ALL, SUIT_ORDER, lowest


def _number(card: Card) -> int:
    colour_swap = 0 if card.rank % 2 else 2
    return 4 * (card.rank - 1) + (SUIT_ORDER.index(card.suit) ^ colour_swap)


NUMBERS = {card: _number(card) for card in DECK}
CARDS = tuple(sorted(DECK, key=_number))

Step = tuple[int, int, int]
"""The cards on the foundations just before a step, its card, and 1 if that goes up, else 0."""


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBERS[card] for card in cards)


def members(cards: int) -> Iterator[int]:
    while cards:
        yield lowest(cards)
        cards &= cards - 1


class Sets(NamedTuple):
    """A position as the solver sees it, but for the order of the hidden cards and the stock."""

    hidden: int
    bases: int
    stock: int
    founded: int

    @property
    def loose(self) -> int:
        return ALL & ~(self.hidden | self.bases | self.stock | self.founded)


def sets_of(position: Position) -> Sets:
    columns = position.columns
    bases = [c.face_up[0] for c in columns if c.face_up and (c.hidden or c.face_up[0].rank != KING)]
    return Sets(
        card_set(chain.from_iterable(column.face_down for column in columns)),
        card_set(bases),
        card_set(position.stock + position.waste),
        card_set(chain.from_iterable(position.foundations)),
    )

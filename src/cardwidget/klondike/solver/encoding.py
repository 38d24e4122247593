"""Between real cards and the solver's numbers and sets."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from cardwidget.cards.card import DECK, KING, Card
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.kernel.board import placeable, uncovered
from cardwidget.klondike.solver.kernel.cardsets import (
    ALL,
    KINGS,
    SUIT_ORDER,
    foundation_tops,
    lowest,
    next_up,
)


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

    @property
    def shifting(self) -> int:
        """The cards that can go from a column to a foundation, or back, and return again."""
        loose = self.loose
        rising = next_up(self.founded) & loose & uncovered(self.bases, loose)
        return rising | foundation_tops(self.founded) & placeable(self.bases, loose)


def sets_of(position: Position) -> Sets:
    columns = position.columns
    bases = [c.face_up[0] for c in columns if c.face_up and (c.hidden or c.face_up[0].rank != KING)]
    return Sets(
        card_set(chain.from_iterable(column.face_down for column in columns)),
        card_set(bases),
        card_set(position.stock + position.waste),
        card_set(chain.from_iterable(position.foundations)),
    )


def cards_beneath(position: Position) -> list[int]:
    """By card number: the face-down card right under it, as a set."""
    beneath = [0] * len(CARDS)
    for column in position.columns:
        for under, card in pairwise(column.face_down + column.face_up[:1]):
            beneath[NUMBERS[card]] = 1 << NUMBERS[under]
    return beneath


def floor_kings_of(position: Position) -> int:
    """The kings with nothing beneath them, which are loose as soon as they are face up."""
    piles = (column.face_down or column.face_up for column in position.columns)
    return card_set(pile[0] for pile in piles if pile) & KINGS

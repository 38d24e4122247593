"""Guesses that quicken the search of a game of which only the rules and the table are known."""

from collections.abc import Callable, Hashable, Iterable
from itertools import pairwise
from typing import Any

from cardwidget.cards.card import ACE, KING
from cardwidget.cards.gestures import Gesture
from cardwidget.cards.layout import Layout, Pile
from cardwidget.cards.machine import MachinePosition

PUT_OFF = 100_000
"""What is added to the rating of a table that looks like an earlier one."""

_ALL_TRIED_AT_FIRST, _ALL_TRIED_EVERY = 50, 32


def untidiness(layout: Layout) -> int:
    """Most patience games gather cards from fans into squared piles, the low ranks first.

    The weights are those that did best on FreeCell.
    """
    fans = _ranks_in_fans(layout)
    total = sum(pile.hidden for pile in layout)
    total += 5 * sum(pile.cards[0].rank > ACE for pile in layout if _is_parked(pile))
    soon_wanted = min(map(min, fans), default=0) + 1
    for ranks in fans:
        lowest = beneath = KING + 2
        for height, rank in enumerate(ranks, 1):
            total += 3 + 3 * (rank > lowest) + (rank != beneath - 1)
            total += (len(ranks) - height) * (rank <= soon_wanted)
            lowest, beneath = min(lowest, rank), rank
    return total


def clutter(layout: Layout) -> int:
    """Counts the cards left to clear, and most of all those of long fans that hold no runs.

    The weights are those that did best on Golf.
    """
    total = 11 * sum(map(_is_parked, layout))
    for ranks in _ranks_in_fans(layout):
        total += len(ranks) * (10 + len(ranks))
        total += 5 * sum([abs(lower - upper) != 1 for lower, upper in pairwise(ranks)])
    return total


def _ranks_in_fans(layout: Layout) -> list[list[int]]:
    return [[card.rank for card in pile.cards] for pile in layout if pile.fan and pile.cards]


def _is_parked(pile: Pile) -> bool:
    return not pile.fan and len(pile.cards) == 1


class Guess:
    """A heuristic for one search, by the look of the table."""

    def __init__(self, rate: Callable[[Layout], int] = untidiness) -> None:
        self._rate = rate
        self._met: set[Hashable] = set()

    def __call__(self, position: Any) -> int:
        layout = position.layout()
        # The same piles in other places are most likely the same game. They wait, but are kept.
        look = hash(frozenset(map(_look_of, layout)))
        repeated = look in self._met
        self._met.add(look)
        return self._rate(layout) + PUT_OFF * repeated


def _look_of(pile: Pile) -> Hashable:
    """Of a squared heap, such as a waste, little but the top card's rank tends to matter."""
    if pile.fan or len(pile.cards) < 2:
        return pile.fan, pile.hidden, pile.cards
    return pile.hidden, pile.cards[-1].rank


class UsualMoves:
    """The steps of one search, which mostly asks a machine only about gestures that were legal.

    A hand can try hundreds of gestures on a table, of which a game may only ever allow a few.
    """

    def __init__(self) -> None:
        self.may_have_missed = False
        self._usual: dict[Gesture, None] = {}
        self._asked = 0

    def __call__(self, position: Any) -> Iterable[tuple[Gesture]]:
        if not isinstance(position, MachinePosition):
            return zip(position.legal_moves())
        self._asked += 1
        if self._asked > _ALL_TRIED_AT_FIRST and self._asked % _ALL_TRIED_EVERY:
            self.may_have_missed = True
            return zip(position.legal_among([*self._usual]))
        moves = position.legal_moves()
        self._usual.update(dict.fromkeys(moves))
        return zip(moves)

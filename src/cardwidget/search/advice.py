"""Advice on a game of which nothing is known but its rules and the look of its table."""

import time
from collections.abc import Hashable
from contextlib import closing
from typing import Any

from cardwidget.cards.card import ACE, KING
from cardwidget.cards.layout import Layout
from cardwidget.cards.referee import blaming_the_rules
from cardwidget.core.slices import Work
from cardwidget.search.algorithms import Heuristic, best_first_in_slices
from cardwidget.search.tree import Step, Tree

MOST_NODES = 50_000

_PUT_OFF = 1000


class Guess:
    """A heuristic for one search, by the look of the table."""

    def __init__(self) -> None:
        self._met: set[Hashable] = set()

    def __call__(self, position: Any) -> int:
        layout = position.layout()
        # The same piles in other places are most likely the same game. They wait, but are kept.
        look = frozenset((pile.fan, pile.hidden, pile.cards) for pile in layout)
        repeated = look in self._met
        self._met.add(look)
        return untidiness(layout) + _PUT_OFF * repeated


def untidiness(layout: Layout) -> int:
    """Most patience games gather cards from fans into squared piles, the low ranks first.

    The weights are those that did best on FreeCell.
    """
    fans = [[card.rank for card in pile.cards] for pile in layout if pile.fan and pile.cards]
    parked = [pile for pile in layout if not pile.fan and len(pile.cards) == 1]
    total = sum(pile.hidden for pile in layout) + 5 * sum(p.cards[0].rank > ACE for p in parked)
    soon_wanted = min(map(min, fans), default=0) + 1
    for ranks in fans:
        lowest = beneath = KING + 2
        for height, rank in enumerate(ranks, 1):
            total += 3 + 3 * (rank > lowest) + (rank != beneath - 1)
            total += (len(ranks) - height) * (rank <= soon_wanted)
            lowest, beneath = min(lowest, rank), rank
    return total


def search_for_a_win(position: Any, heuristic: Heuristic | None, seconds: float) -> Work[Tree]:
    """Best first, within a time and a number of nodes."""
    deadline = time.monotonic() + seconds
    with blaming_the_rules():
        tree = Tree(position)
        with closing(best_first_in_slices(tree, heuristic or Guess(), MOST_NODES)) as work:
            for count in work:
                yield count
                if time.monotonic() > deadline:
                    break
    return tree


class Adviser:
    """A fresh search may undo the last one's move, so hints stay on the line that was found."""

    def __init__(self, heuristic: Heuristic | None, seconds: float = 10) -> None:
        if heuristic is not None and not callable(heuristic):
            raise TypeError(f"a heuristic is a function of a position, not {heuristic!r}")
        self._heuristic, self._seconds = heuristic, seconds
        self._lines: dict[Any, tuple[Step, int]] = {}

    def advise(self, position: Any) -> Work[tuple[str, Step, int]]:
        """The verdict, a winning line if there is one, and how many positions were searched."""
        if known := self._lines.get(position):
            return "winnable", known[0][known[1] :], 0
        tree = yield from search_for_a_win(position, self._heuristic, self._seconds)
        if tree.winner:
            moves, path = tree.moves, tree.path(tree.winner)[:-1]
            self._lines = {tree.position(node): (moves, made) for made, node in enumerate(path)}
        return tree.verdict, tree.moves, len(tree)

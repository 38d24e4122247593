"""Advice on a game of which nothing is known but its rules and the look of its table."""

import time
from collections import defaultdict
from contextlib import closing
from heapq import heappop, heappush
from typing import Any, NamedTuple

from cardwidget.cards.referee import blaming_the_rules
from cardwidget.core.slices import Work
from cardwidget.search.algorithms import Heuristic, Steps, best_first_in_slices, new_steps
from cardwidget.search.guesses import PUT_OFF, Guess, UsualMoves, clutter
from cardwidget.search.tree import Step, Tree

MOST_NODES = 100_000

_GREEDY_NODES = 8000


def search_for_a_win(position: Any, heuristic: Heuristic | None, seconds: float) -> Work[Tree]:
    """Best first, within a time and a number of nodes."""
    deadline = time.monotonic() + seconds
    with blaming_the_rules():
        tree = Tree(position)
        work = best_first_in_slices(tree, heuristic, MOST_NODES) if heuristic else _guessing(tree)
        with closing(work):
            for count in work:
                yield count
                if time.monotonic() > deadline:
                    break
    return tree


def _guessing(tree: Tree) -> Work[Tree]:
    """Greed wins games like FreeCell. In those like Golf it never mends an early mistake."""
    usual = UsualMoves()
    yield from best_first_in_slices(tree, Guess(), min(_GREEDY_NODES, MOST_NODES), usual)
    if tree.verdict == "unknown":
        yield from _sweeping(tree, usual)
    if tree.verdict == "unwinnable" and usual.may_have_missed:
        tree.exhausted = False
        yield from _sweeping(tree, None)
    return tree


def _sweeping(tree: Tree, steps: Steps | None) -> Work[Tree]:
    """Go on from the best position at each depth in turn, from the root down, again and again."""
    guess = Guess(clutter)
    fresh, put_off = defaultdict[int, list[Any]](list), defaultdict[int, list[Any]](list)

    def enqueue(number: int) -> None:
        node = tree.nodes[number]
        heappush((fresh if node.value < PUT_OFF else put_off)[node.depth], (node.value, number))

    for number in range(len(tree)):
        tree.annotate(number, value=guess(tree.position(number)))
        enqueue(number)
        yield len(tree)
    depth = -1
    while queues := fresh or put_off:
        depth = min((deeper for deeper in queues if deeper > depth), default=min(queues))
        _, parent = heappop(queues[depth])
        if not queues[depth]:
            del queues[depth]
        for moves, position in new_steps(tree, parent, steps):
            if len(tree) >= MOST_NODES:
                return tree
            enqueue(tree.add(parent, moves, value=guess(position)))
            if tree.winner is not None:
                return tree
        yield len(tree)
    tree.exhausted = True
    return tree


class Advice(NamedTuple):
    verdict: str
    line: Step
    """To a win, or, if the verdict is "unknown", to the most promising position found."""
    searched: int


class Adviser:
    """A fresh search may undo the last one's move, so hints stay on the line that was found."""

    def __init__(self, heuristic: Heuristic | None, seconds: float = 10) -> None:
        if heuristic is not None and not callable(heuristic):
            raise TypeError(f"a heuristic is a function of a position, not {heuristic!r}")
        self._heuristic, self._seconds = heuristic, seconds
        self._along_the_line: dict[Any, Advice] = {}

    def advise(self, position: Any) -> Work[Advice]:
        if known := self._along_the_line.get(position):
            return known
        tree = yield from search_for_a_win(position, self._heuristic, self._seconds)
        goal = _most_promising(tree) if tree.verdict == "unknown" else tree.winner or 0
        line = tree.moves_to(goal)
        if line:
            self._along_the_line = {
                tree.position(node): Advice(tree.verdict, line[made:], len(tree))
                for made, node in enumerate(tree.path(goal)[:-1])
            }
        return Advice(tree.verdict, line, len(tree))


def _most_promising(tree: Tree) -> int:
    return min(range(len(tree)), key=lambda number: tree.nodes[number].value)

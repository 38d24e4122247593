"""The search that decides any game, of which it knows only the rules and the look of the table."""

import gc
from collections.abc import Callable, Hashable, Iterator, Set
from typing import Generic

from cardwidget.cards.layout import Layout, layout_of
from cardwidget.cards.referee import Referee
from cardwidget.core.game import M, P, Verdict, key_of
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work
from cardwidget.search.algorithms import Heuristic, rated
from cardwidget.search.frontiers import BestFirst, DepthFirst, Sweeping, Waiting
from cardwidget.search.keys import hashable_key
from cardwidget.search.tidiness import clutter, likeness, untidiness

MOST_NODES, MOST_NODES_BY_KEY = 500_000, 2_000_000
"""Whatever the limits allow, since each position that was met, or its key, stays in memory."""

# The numbers of nodes at which greed and sweeping give way to the next order.
_GREEDY_NODES, _SWEEPING_NODES = 8000, 60_000
_EXPANDED_IN_A_SLICE = 10
_NODES_TO_AGE_AT_ONCE = 500


class GeneralSearch(Generic[P, M]):
    """It leaves out only positions whose key it has met, or knows to be ``lost``.

    So a loss is proved. A node is a number, under which its parent, move and value are listed.
    """

    def __init__(
        self,
        root: P,
        referee: Referee[P, M],
        lost: Set[Hashable] = frozenset(),
        *,
        by_key: bool = True,
    ) -> None:
        self.parents: list[int] = [0]
        self.moves: list[M | None] = [None]
        self.values: list[float] = [0]
        self.keys = dict.fromkeys([hashable_key(root) if by_key else root])
        """No set, which would free them in the order of their hashes, at twice the cost."""
        self.goal = 0
        """The won node, or else the most promising."""
        self._root, self._referee, self._lost = root, referee, lost
        self._has_keys = by_key and key_of(root) is not root

    def run(self, limits: Limits, heuristic: Heuristic[P] | None = None) -> Work[Verdict]:
        if self._root.won:
            return Verdict.WINNABLE
        waiting: list[Waiting[P]] = [(False, 0, 0, 0, self._root)]
        most = limits.most_nodes(MOST_NODES_BY_KEY if self._has_keys else MOST_NODES)
        for frontier, until in self._orders(heuristic):
            for _, _, node, depth, position in waiting:
                put_off, self.values[node] = frontier.rate(position)
                frontier.add((put_off, self.values[node], node, depth, position))
            while len(self.parents) < until:
                if limits.reached():
                    return Verdict.UNKNOWN
                if verdict := self._go_on(frontier, most):
                    return verdict
                yield len(self.parents)
            waiting = [*iter(frontier.take, None)]
        return Verdict.UNKNOWN

    def line(self) -> tuple[M, ...]:
        moves, node = [], self.goal
        while node:
            moves.append(self.moves[node])
            node = self.parents[node]
        return tuple(move for move in reversed(moves) if move is not None)

    def _go_on(self, frontier: DepthFirst[P], most: int) -> Verdict | None:
        keys, lost, values = self.keys, self._lost, self.values
        greedy = type(frontier) is BestFirst
        for _ in range(_EXPANDED_IN_A_SLICE):
            if (waiting := frontier.take()) is None:
                return Verdict.UNWINNABLE
            _, _, parent, depth, before = waiting
            for move, position in self._referee.successors(before):
                if not (won := position.won):
                    # Hashing a position is much of the work, so it is done once.
                    met = len(keys)
                    keys[key := key_of(position) if self._has_keys else position] = None
                    if len(keys) == met or (lost and key in lost):
                        continue
                if (node := len(values)) == most:
                    return Verdict.UNKNOWN
                if not node % _NODES_TO_AGE_AT_ONCE:
                    _age_all_objects()
                put_off, value = frontier.rate(position)
                self.parents.append(parent)
                self.moves.append(move)
                values.append(value)
                if won or (greedy and value < values[self.goal]):
                    self.goal = node
                if won:
                    return Verdict.WINNABLE
                frontier.add((put_off, value, node, depth + 1, position))
        return None

    def _orders(self, heuristic: Heuristic[P] | None) -> Iterator[tuple[DepthFirst[P], int]]:
        if heuristic:
            yield BestFirst(lambda position: (False, rated(position, heuristic))), MOST_NODES_BY_KEY
            return
        yield BestFirst(self._by_the_table(untidiness)), _GREEDY_NODES
        yield Sweeping(self._by_the_table(clutter)), _SWEEPING_NODES
        yield DepthFirst(), MOST_NODES_BY_KEY

    def _by_the_table(self, rate: Callable[[Layout], int]) -> Callable[[P], tuple[bool, float]]:
        if self._has_keys:  # The author has said what plays alike.
            return lambda position: (False, rate(layout_of(position)))
        met: set[int] = set()

        def rate_by_look(position: P) -> tuple[bool, float]:
            layout, count = layout_of(position), len(met)
            met.add(likeness(layout))
            return len(met) == count, rate(layout)

        return rate_by_look


def _age_all_objects() -> None:
    """Otherwise Python's garbage collector goes through every kept position again and again.

    That takes a quarter of a long search. This marks them as old without counting them as growth.
    """
    gc.freeze()
    gc.unfreeze()

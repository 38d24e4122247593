"""The positions that the general search has yet to go on from, in three orders."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Generic

from cardwidget.core.game import P

Waiting = tuple[bool, float, int, int, P]
"""Whether it is put off, its value, its node and depth, and the position. One is put off if its
table looks like an earlier one: it waits, but is kept."""


class DepthFirst(Generic[P]):
    """The cheapest order in which to try everything, and so to prove a loss."""

    def __init__(self, rate: Callable[[P], tuple[bool, float]] = lambda _: (False, 0)) -> None:
        self.rate = rate
        self._waiting: list[Waiting[P]] = []

    def add(self, waiting: Waiting[P]) -> None:
        self._waiting.append(waiting)

    def take(self) -> Waiting[P] | None:
        return self._waiting.pop() if self._waiting else None


class BestFirst(DepthFirst[P]):
    """Greed wins games like FreeCell. In those like Golf it never mends an early mistake."""

    def add(self, waiting: Waiting[P]) -> None:
        heappush(self._waiting, waiting)

    def take(self) -> Waiting[P] | None:
        return heappop(self._waiting) if self._waiting else None


class Sweeping(DepthFirst[P]):
    """The best position of each depth in turn, from the root down, again and again."""

    def __init__(self, rate: Callable[[P], tuple[bool, float]]) -> None:
        super().__init__(rate)
        self._fresh, self._put_off = (defaultdict[int, list[Waiting[P]]](list) for _ in range(2))
        self._depth = -1

    def add(self, waiting: Waiting[P]) -> None:
        put_off, _, _, depth, _ = waiting
        heappush((self._put_off if put_off else self._fresh)[depth], waiting)

    def take(self) -> Waiting[P] | None:
        if not (queues := self._fresh or self._put_off):
            return None
        depth = self._depth + 1
        if depth not in queues:
            depths = sorted(queues)
            depth = depths[bisect(depths, depth) % len(depths)]
        self._depth, best = depth, heappop(queues[depth])
        if not queues[depth]:
            del queues[depth]
        return best

"""Many searches, within one time limit for them all."""

import math
import threading
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import TypeVar

from cardwidget.core.slices import Work
from cardwidget.klondike.fair.advice import Rating, estimate_in_slices
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver import Solution, moves_in_slices, solve_in_slices
from cardwidget.klondike.solver.limits import Limits

T = TypeVar("T")

FIRST_EFFORT = 0.1
"""Seconds in which nearly every position is decided."""


class Budget(Limits):
    """The work that it hands out yields the count of positions of all its searches together."""

    def __init__(self, seconds: float | None, cancel: threading.Event | None) -> None:
        super().__init__(seconds, cancel)
        self.searched = 0

    def solve(
        self, position: Position, effort: float = math.inf, *, nodes: int | None = None
    ) -> Work[Solution]:
        seconds = min(effort, self.seconds_left)
        work = solve_in_slices(position, seconds=seconds, nodes=nodes, cancel=self.cancel)
        solution = yield from self._counted(work)
        self.searched += solution.nodes
        return solution

    def line(self, solution: Solution) -> Work[tuple[Move, ...]]:
        """Its winning line, shortened for as long as the limits allow."""
        return self.uncounted(moves_in_slices(solution, self))

    def uncounted(self, work: Work[T]) -> Work[T]:
        """Work that searches no positions."""
        return self._counted(work, counts=False)

    def chances(
        self, position: Position, moves: Sequence[Move], seed: int
    ) -> Work[tuple[Rating, ...]]:
        work = estimate_in_slices(
            position.observation(), moves, seed=seed, seconds=self.seconds_left, cancel=self.cancel
        )
        return self.uncounted(work)

    def _counted(self, work: Work[T], *, counts: bool = True) -> Work[T]:
        with closing(work):
            while True:
                try:
                    count = next(work)
                except StopIteration as end:
                    result: T = end.value
                    return result
                yield self.searched + count * counts


class OpenMoves:
    """Moves that await a verdict. A hard one goes to the back, and gets more time in its turn."""

    def __init__(self, position: Position, moves: Iterable[Move], budget: Budget) -> None:
        self._position, self._budget = position, budget
        self._waiting = deque((move, FIRST_EFFORT) for move in moves)

    def __bool__(self) -> bool:
        return bool(self._waiting) and not self._budget.reached()

    @property
    def all_hard(self) -> bool:
        return self._waiting[0][1] > FIRST_EFFORT

    def try_next(self) -> Work[tuple[Move, str]]:
        move, effort = self._waiting.popleft()
        solution = yield from self._budget.solve(self._position.play(move), effort)
        if solution.verdict == "unknown":
            self._waiting.append((move, 4 * effort))
        return move, solution.verdict

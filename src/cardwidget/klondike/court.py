"""Verdicts on many positions, within one time limit for them all."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator

from cardwidget.klondike import solver
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position

FIRST_EFFORT = 0.1
"""Seconds in which nearly every position is decided."""


class Court:
    def __init__(
        self,
        seconds: float | None,
        cancel: threading.Event | None,
        progress: Callable[[int], None] | None,
    ) -> None:
        seconds = math.inf if seconds is None else seconds
        if not seconds >= 0:
            raise ValueError(f"seconds must be 0 or more, not {seconds!r}")
        solver.wait_until_ready()
        self._deadline = time.monotonic() + seconds
        self._cancel = cancel or threading.Event()
        self._progress = progress
        self._nodes = 0

    @property
    def cancelled(self) -> bool:
        return self._cancel.is_set()

    @property
    def sitting(self) -> bool:
        return time.monotonic() < self._deadline and not self.cancelled

    def solve(self, position: Position, effort: float = math.inf) -> solver.Solution:
        seconds = max(0, min(effort, self._deadline - time.monotonic()))
        limit = None if seconds == math.inf else seconds
        solution = solver.solve(position, seconds=limit, cancel=self._cancel, progress=self._tell)
        self._nodes += solution.nodes
        return solution

    def moves(self, position: Position, moves: Iterable[Move]) -> Iterator[tuple[Move, str, bool]]:
        """Each try: the move, its verdict, and whether it is a retry. Hard ones wait till last."""
        waiting = deque((move, FIRST_EFFORT) for move in moves)
        while waiting and self.sitting:
            move, effort = waiting.popleft()
            verdict = self.solve(position.play(move), effort).verdict
            yield move, verdict, effort > FIRST_EFFORT
            if verdict == "unknown":
                waiting.append((move, 4 * effort))

    def _tell(self, nodes: int) -> None:
        if self._progress:
            self._progress(self._nodes + nodes)

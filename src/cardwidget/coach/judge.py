"""A game's solver and fair player, at work within one time limit."""

import math
import threading
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Generic, TypeVar

from cardwidget.cards.card import Cards
from cardwidget.cards.notation import Notation
from cardwidget.cards.referee import Referee
from cardwidget.cards.wording import Wording
from cardwidget.coach.fair import FairPlayer
from cardwidget.core.errors import ExplainedError
from cardwidget.core.game import M, P, Verdict, is_for_several
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work, counted_from
from cardwidget.locales import Phrase
from cardwidget.search.algorithms import Heuristic
from cardwidget.search.solver import Solution, Solver

T = TypeVar("T")

FIRST_EFFORT = 0.1
"""Seconds in which most positions are decided."""


class Judge(Generic[P, M]):
    """It serves one deal. Its work yields the count of positions of all its searches together."""

    def __init__(
        self,
        position: P,
        seconds: float | None = None,
        cancel: threading.Event | None = None,
        *,
        seed: int = 0,
        heuristic: Heuristic[P] | None = None,
        pack: Cards = (),
    ) -> None:
        self.solver: Solver[P, M] = Solver.of(position, heuristic)
        self.solver.check(position)
        self.solver.prepare(position)
        self.seconds = math.inf if seconds is None else seconds
        self.limits, self.searched = Limits(seconds, cancel), 0
        self.fair: FairPlayer[P, M] = FairPlayer.of(position, self.limits, seed, pack)
        self.referee: Referee[P, M] = Referee.of(position)
        self.notation: Notation[P, M] = Notation.of(position)
        self.wording: Wording[P, M] = Wording.of(position)

    def along(self, start: P, moves: Iterable[M]) -> list[P]:
        return [*accumulate(moves, self.referee.play, initial=start)]

    def solve(
        self,
        position: P,
        effort: float = math.inf,
        *,
        nodes: int | None = None,
        memory_mb: float = math.inf,
    ) -> Work[Solution[P, M]]:
        limits = self.limits.within(effort, nodes, memory_mb=memory_mb)
        solution = yield from counted_from(self.searched, self.solver.solve(position, limits))
        self.searched += solution.nodes
        return solution

    def line(self, solution: Solution[P, M]) -> Work[tuple[M, ...]]:
        """Its winning line, shortened for as long as the limits allow."""
        return self.uncounted(solution.moves_in_slices(self.limits))

    def verdicts(self, positions: Sequence[P], winnable: int = -1) -> Work[tuple[Verdict, ...]]:
        """Of a line, by bisection: all before a winnable position are winnable, and all after a
        lost one are lost. A position that is hard to decide is tried again later, for longer.

        ``winnable`` is the index of a position that is already known to be so.
        """
        last = len(positions) - 1
        winnable, lost = (last if positions[last].won else winnable), last + 1
        tries: Counter[int] = Counter()
        effort = FIRST_EFFORT
        while lost - winnable > 1 and not self.limits.reached():
            # The end is the easiest to decide, and in a game that is going well it decides all.
            middle = (winnable + lost) // 2 if tries else last
            index = min(range(winnable + 1, lost), key=lambda i: (tries[i], abs(i - middle)))
            tries[index] += 1
            solution = yield from self.solve(positions[index], effort)
            if solution.verdict == Verdict.WINNABLE:
                winnable = index
            elif solution.verdict == Verdict.UNWINNABLE:
                lost = index
            elif solution.stopped_by == "nodes" and min(
                tries[i] for i in range(winnable + 1, lost)
            ):
                break  # More time would not help.
            else:
                effort *= 2
        return tuple(
            Verdict.WINNABLE
            if index <= winnable
            else Verdict.UNWINNABLE
            if index >= lost
            else Verdict.UNKNOWN
            for index in range(last + 1)
        )

    def uncounted(self, work: Work[T]) -> Work[T]:
        """Work that searches no positions."""
        return counted_from(self.searched, work, counts=False)


def check_alone(position: object) -> None:
    """Verdicts along a line mean nothing where the player to move keeps changing."""
    if is_for_several(position):
        raise ExplainedError(Phrase("coach.against.only_alone"))


class OpenMoves(Generic[P, M]):
    """Moves that await a verdict. A hard one goes to the back, and gets more time in its turn."""

    def __init__(self, position: P, moves: Iterable[M], judge: Judge[P, M]) -> None:
        self._position, self._judge = position, judge
        self._waiting = deque((move, FIRST_EFFORT) for move in moves)

    def __bool__(self) -> bool:
        return bool(self._waiting) and not self._judge.limits.reached()

    @property
    def all_hard(self) -> bool:
        return self._waiting[0][1] > FIRST_EFFORT

    def try_next(self) -> Work[tuple[M, Verdict]]:
        (move, effort), judge = self._waiting.popleft(), self._judge
        solution = yield from judge.solve(judge.referee.play(self._position, move), effort)
        if solution.stopped_by == "seconds":
            self._waiting.append((move, 4 * effort))
        return move, solution.verdict

"""Deciding whether a position can be won, and by which short line."""

import threading
from collections.abc import Collection
from functools import cached_property

from cardwidget import klondike
from cardwidget.core.arguments import check_number
from cardwidget.core.game import Verdict
from cardwidget.core.limits import USUAL_MEMORY_MB, Limits
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.klondike.solver.solutions import search_in_slices as search_klondike
from cardwidget.patience.position import Position
from cardwidget.patience.rules import Move
from cardwidget.patience.solver.engine import ALL_RULES, KERNEL, Found, rules_without
from cardwidget.patience.solver.lines import moves_of, short_line
from cardwidget.patience.solver.searches import LEAST_MEMORY_MB, search
from cardwidget.patience.solver.specialist import (
    as_gestures,
    is_klondike_in_any_draw,
    sound_klondike,
)
from cardwidget.search.solver import Solution as AnySolution

Line = tuple[Move, ...]


class Solution(AnySolution[Position, Move]):
    """Most callers want only the verdict, so its lines are worked out when they are first read."""

    _found: Found
    _short: Line | None = None

    def __init__(self, position: Position, found: Found) -> None:
        own = {"verdict": found.verdict, "nodes": found.nodes, "stopped_by": found.stopped_by}
        vars(self).update(own, position=position, _found=found)

    @cached_property
    def best_line(self) -> Line:
        return () if self.verdict == Verdict.UNWINNABLE else moves_of(self.position, self._found)

    def moves_in_slices(self, limits: Limits) -> Work[Line]:
        if self.verdict != Verdict.WINNABLE or self._short is not None:
            return self._short or ()
        line = yield from short_line(self.position, self._found, limits)
        if not limits.reached():
            vars(self).update(_short=line)
        return line


class SpecialistSolution(AnySolution[Position, Move]):
    """That of Klondike's own solver, in the family's moves."""

    _own: AnySolution[klondike.Position, klondike.Move]

    def __init__(self, position: Position, own: klondike.Solution) -> None:
        super().__init__(position, own.verdict, own.nodes, own.stopped_by)
        vars(self).update(_own=own)

    def moves_in_slices(self, limits: Limits) -> Work[Line]:
        return as_gestures(self._own.position, (yield from self._own.moves_in_slices(limits)))


def solve(
    position: Position,
    *,
    seconds: float | None = 10,
    nodes: int | None = None,
    memory_mb: float = USUAL_MEMORY_MB,
    cancel: threading.Event | None = None,
    progress: Progress | None = None,
    without: Collection[str] = (),
) -> AnySolution[Position, Move]:
    """As ``search.solve``, in at most ``memory_mb``. ``without`` names ``RULES`` to switch off,
    which changes the effort but never the verdict."""
    if not has_the_usual_rules(position):
        kind = type(position)
        raise TypeError(
            "patience.solve takes a position such as patience.game('freecell').deal(1), not "
            f"a {kind.__module__}.{kind.__name__}; for another game's position, use search.solve"
        )
    rules = rules_without(without)
    memory_mb = check_number("memory_mb", memory_mb, least=LEAST_MEMORY_MB)
    prepare(position)
    limits = Limits(seconds, cancel, nodes, memory_mb)
    return complete(solve_in_slices(position, limits, rules), progress)


def has_the_usual_rules(position: object) -> bool:
    """A subclass may have changed any of them."""
    return type(position) is Position


def prepare(position: Position) -> None:
    if is_klondike_in_any_draw(position.game):
        klondike.solver.prepare()
    else:
        KERNEL.load()


def solve_in_slices(
    position: Position, limits: Limits, rules: int = ALL_RULES
) -> Work[AnySolution[Position, Move]]:
    if (
        is_klondike_in_any_draw(position.game)
        and rules == ALL_RULES
        and (own := sound_klondike(position))
    ):
        return SpecialistSolution(position, (yield from search_klondike(own, limits)))
    return Solution(position, (yield from search(position, limits, rules)))

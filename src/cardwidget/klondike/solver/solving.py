"""Deciding whether a position can be won."""

import threading
from collections.abc import Callable, Collection

from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.limits import Limits
from cardwidget.klondike.solver.loading import wait_until_ready
from cardwidget.klondike.solver.solution import Solution

RULES = ("safe_moves",)


def solve(
    position: Position,
    *,
    seconds: float | None = 10,
    nodes: int | None = None,
    memory_mb: float = 512,
    cancel: threading.Event | None = None,
    progress: Callable[[int], None] | None = None,
    without: Collection[str] = (),
) -> Solution:
    """Whether a player who sees every card can win, and how."""
    limits = Limits(seconds, nodes, memory_mb, cancel)
    if not isinstance(position, Position):
        raise TypeError(f"solve takes a Position, not {type(position).__name__}")
    while not wait_until_ready(0.01):
        if limit := limits.reached(0):
            return Solution(position, "unknown", 0, "compilation" if limit == "seconds" else limit)
    from cardwidget.klondike.solver.running import Search

    search = Search(position, memory_mb)
    while not (limit := limits.reached(search.nodes)):
        status = search.advance(limits.nodes - search.nodes)
        if status == 1:
            return Solution(position, "winnable", search.nodes, None, search.winning_steps())
        if status == 2:
            return Solution(position, "unwinnable", search.nodes)
        if progress is not None:
            progress(search.nodes)
    return Solution(position, "unknown", search.nodes, limit)

"""Deciding whether a position can be won."""

import threading
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from cardwidget.core.slices import Work, complete
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.kernel import switches
from cardwidget.klondike.solver.limits import Limits
from cardwidget.klondike.solver.loading import wait_until_ready
from cardwidget.klondike.solver.solution import Solution

if TYPE_CHECKING:
    from cardwidget.klondike.solver.running import Search

RULES = tuple(switches.BY_NAME)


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
    """Whether a player who sees every card can win, and how.

    The verdict is "unknown" once ``seconds`` have passed (loading the solver counts), ``nodes``
    positions have been searched, or ``cancel`` is set. Reaching ``memory_mb`` only slows the
    search. ``progress`` gets the number of nodes now and then. ``without`` names ``RULES`` to
    switch off, which changes the effort but never the verdict.
    """
    work = solve_in_slices(
        position, seconds=seconds, nodes=nodes, memory_mb=memory_mb, cancel=cancel, without=without
    )
    return complete(work, progress)


def solve_in_slices(
    position: Position,
    *,
    seconds: float | None = 10,
    nodes: int | None = None,
    memory_mb: float = 512,
    cancel: threading.Event | None = None,
    without: Collection[str] = (),
) -> Work[Solution]:
    return (yield from run(position, Limits(seconds, cancel, nodes, memory_mb), without))[0]


def moves_in_slices(solution: Solution) -> Work[tuple[Move, ...]]:
    yield 0
    return solution.moves


def run(
    position: Position, limits: Limits, without: Collection[str], *, recorded: int = 0
) -> "Work[tuple[Solution, Search | None]]":
    """The solution, and the search behind it unless a limit came before the solver was loaded."""
    check_position(position)
    rules = rules_without(without)
    while not wait_until_ready(0.01):
        yield 0
        if limit := limits.reached(0):
            why = "compilation" if limit == "seconds" else limit
            return Solution(position, "unknown", 0, why), None

    from cardwidget.klondike.solver.running import Search

    search = Search(position, rules, limits, recorded)
    for _ in search.slices():
        yield search.nodes
        if limit := limits.reached(search.nodes):
            return Solution(position, "unknown", search.nodes, limit), search
    if search.won:
        return Solution(position, "winnable", search.nodes, None, search.winning_steps()), search
    return Solution(position, "unwinnable", search.nodes), search


def check_position(position: object) -> None:
    if not isinstance(position, Position):
        raise TypeError(
            "the solver takes a Position, such as klondike.deal(1) or klondike.parse(text), "
            f"not {type(position).__name__}"
        )


def rules_without(names: Collection[str]) -> int:
    if isinstance(names, str) or not isinstance(names, Collection):
        raise TypeError(f"without must be a list of rule names, not {names!r}")
    for name in names:
        if name not in RULES:
            raise ValueError(f"there is no rule {name!r}; the rules are {', '.join(RULES)}")
    return sum(bit for name, bit in switches.BY_NAME.items() if name not in names)

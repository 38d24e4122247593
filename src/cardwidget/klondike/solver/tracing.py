"""Solving with a record of the search."""

import threading
from collections.abc import Callable, Collection, Iterator
from typing import TYPE_CHECKING

from cardwidget.core.arguments import check_integer
from cardwidget.core.slices import Work, complete
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.encoding import CARDS, card_set
from cardwidget.klondike.solver.kernel import search as kernel
from cardwidget.klondike.solver.kernel import switches
from cardwidget.klondike.solver.limits import Limits
from cardwidget.klondike.solver.solution import Solution
from cardwidget.klondike.solver.solving import run
from cardwidget.klondike.solver.tree import Node, SearchTree

if TYPE_CHECKING:
    from cardwidget.klondike.solver.running import Search

_LONGEST_RECORD = 1_000_000
_RULE_NAMES = {bit: name for name, bit in switches.BY_NAME.items()}
_ENDINGS = {
    kernel.WON: "win",
    kernel.SEEN: "seen before",
    kernel.NO_STEPS: "no moves",
    kernel.RELAXED_DEAD: "dead in the relaxed game",
}


def trace(
    position: Position,
    *,
    limit: int = 10_000,
    seconds: float | None = 10,
    nodes: int | None = None,
    memory_mb: float = 512,
    cancel: threading.Event | None = None,
    progress: Callable[[int], None] | None = None,
    without: Collection[str] = (),
) -> SearchTree:
    """The very search that ``solve`` makes, with a record of its first ``limit`` nodes."""
    work = trace_in_slices(
        position,
        limit=limit,
        seconds=seconds,
        nodes=nodes,
        memory_mb=memory_mb,
        cancel=cancel,
        without=without,
    )
    return complete(work, progress)


def trace_in_slices(
    position: Position,
    *,
    limit: int = 10_000,
    seconds: float | None = 10,
    nodes: int | None = None,
    memory_mb: float = 512,
    cancel: threading.Event | None = None,
    without: Collection[str] = (),
) -> Work[SearchTree]:
    limits = Limits(seconds, cancel, nodes, memory_mb)
    limit = check_integer("limit", limit, least=1, most=_LONGEST_RECORD)
    # The node after the last one shown tells which of them were finished.
    solution, search = yield from run(position, limits, without, recorded=limit + 1)
    if search is None:
        return SearchTree(solution, (), ())
    steps = search.visits[: min(limit, search.nodes)][["before", "card", "up"]].tolist()
    return SearchTree(solution, tuple(_nodes(solution, search, limit)), tuple(steps))


def _nodes(solution: Solution, search: "Search", limit: int) -> Iterator[Node]:
    stock = card_set(solution.position.stock + solution.position.waste)
    ends = [attempt.first_node for attempt in search.attempts[1:]] + [search.nodes]
    for number, (attempt, end) in enumerate(zip(search.attempts, ends, strict=True)):
        first = attempt.first_node
        if first >= min(end, limit):
            return
        open_depth, cut = attempt.depth, "cut off by a restart"
        if end > limit:
            end, open_depth, cut = limit, search.visits[limit]["depth"], "not recorded"
        elif end == search.nodes:
            cut = "cut off by a limit"

        path: list[int] = []
        nodes: list[Node] = []
        for depth, _, card, up, rule, ending in search.visits[first:end].tolist():
            del path[depth:]
            source = "stock" if stock >> card & 1 else "column"
            nodes.append(
                Node(
                    parent=first + path[-1] if depth else None,
                    depth=depth,
                    attempt=number,
                    card=CARDS[card] if depth else None,
                    kind=f"{source} to {'foundation' if up else 'column'}" if depth else None,
                    forced_by=_RULE_NAMES.get(rule),
                    ending=_ENDINGS.get(ending),
                    outcome="lost",
                    draw=attempt.draw,
                )
            )
            path.append(len(nodes) - 1)

        # All that the search had left behind is lost. Only the path to its last node may not be.
        nodes[-1] = nodes[-1]._replace(ending=nodes[-1].ending or cut)
        won = nodes[-1].ending == "win"
        for index in path if won else path[:open_depth]:
            nodes[index] = nodes[index]._replace(outcome="won" if won else "open")
        yield from nodes

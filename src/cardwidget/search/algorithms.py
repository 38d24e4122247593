"""Two searches, for any game. Each yields after every node, so that a widget can pause it."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Any

from cardwidget.core.arguments import check_integer
from cardwidget.core.errors import excerpt
from cardwidget.core.slices import Work, complete
from cardwidget.search.tree import Step, Tree, as_step

Steps = Callable[[Any], Iterable[Any]]
Heuristic = Callable[[Any], Any]


def depth_first(position: Any, *, limit: int = 100_000, steps: Steps | None = None) -> Tree:
    """Follow each line to its end before the next, until a win or ``limit`` nodes.

    ``steps(position)`` gives what to try, each a move or a tuple of moves; without it, every legal
    move. "Unwinnable" means that all of that has been tried.
    """
    return complete(depth_first_in_slices(Tree(position), _check(limit, steps), steps))


def best_first(
    position: Any, heuristic: Heuristic, *, limit: int = 100_000, steps: Steps | None = None
) -> Tree:
    """Always go on from the position with the lowest ``heuristic(position)``.

    The other arguments are those of ``depth_first``.
    """
    if not callable(heuristic):
        raise TypeError(f"a heuristic is a function of a position, not {excerpt(repr(heuristic))}")
    return complete(best_first_in_slices(Tree(position), heuristic, _check(limit, steps), steps))


def depth_first_in_slices(tree: Tree, limit: int, steps: Steps | None = None) -> Work[Tree]:
    stack = [(0, new_steps(tree, 0, steps))]
    while stack and tree.winner is None:
        node, untried = stack[-1]
        if (found := next(untried, None)) is None:
            stack.pop()
        elif len(tree) >= limit:
            return tree
        else:
            child = tree.add(node, found[0])
            stack.append((child, new_steps(tree, child, steps)))
        yield len(tree)
    tree.exhausted = not stack
    return tree


def best_first_in_slices(
    tree: Tree, heuristic: Heuristic, limit: int, steps: Steps | None = None
) -> Work[Tree]:
    tree.annotate(0, value=_rated(tree.position(0), heuristic))
    queue = [(tree.nodes[0].value, 0)]
    while queue and tree.winner is None:
        _, node = heappop(queue)
        for moves, position in new_steps(tree, node, steps):
            if len(tree) >= limit or tree.winner is not None:
                return tree
            value = _rated(position, heuristic)
            heappush(queue, (value, tree.add(node, moves, value=value)))
        yield len(tree)
    tree.exhausted = not queue
    return tree


def new_steps(tree: Tree, node: int, steps: Steps | None) -> Iterator[tuple[Step, Any]]:
    """Each step from a node to a position that is not yet in the tree, and that position."""
    position = tree.position(node)
    for step in map(as_step, steps(position)) if steps else zip(position.legal_moves()):
        if (reached := tree.after(node, step)) not in tree:
            yield step, reached


def _rated(position: Any, heuristic: Heuristic) -> Any:
    if (value := heuristic(position)) is None:
        raise TypeError("the heuristic must return a number, and returned None")
    return value


def _check(limit: int, steps: object) -> int:
    if steps is not None and not callable(steps):
        raise TypeError(f"steps is a function such as klondike.steps, not {excerpt(repr(steps))}")
    return check_integer("limit", limit, least=1)

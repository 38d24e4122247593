"""Where the arrows of a graph lead."""

from collections import defaultdict, deque
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def walk(roots: Iterable[T], arrows: Iterable[tuple[T, T]], *, deep: bool = False) -> dict[T, int]:
    """The depth of all that each root leads to, breadth first or else ``deep`` first."""
    onward, depths = defaultdict(list), {}
    for source, target in arrows:
        onward[source].append(target)
    for root in roots:
        waiting = deque([(root, 0)])
        while waiting:
            node, depth = waiting.pop() if deep else waiting.popleft()
            if node not in depths:
                depths[node] = depth
                waiting += [(target, depth + 1) for target in onward[node][:: -1 if deep else 1]]
    return depths

"""Chooses, of several layouts, the clearest that fits the screen. No Graphviz is needed."""

from functools import lru_cache
from itertools import product

from cardwidget.machines.geometry import Layout, Link, Size
from cardwidget.machines.layered_layout import in_layers, least_size, rankings
from cardwidget.machines.shaped_layout import in_shapes

# Larger graphs get one try, since their layouts are slow and none would fit anyway.
_MOST_TO_FUSS_OVER = 70
_LAYERED_TRIES = 5
_NO_AIR = Size(0, 0)

Plan = tuple[tuple[int, ...], bool]
"""The rank of each node, and whether the ranks run to the right."""


@lru_cache(maxsize=32)
def lay_out(
    nodes: tuple[Size, ...],
    links: tuple[Link, ...],
    root: int,
    room: Size,
    ranks: tuple[int, ...] | None = None,
    *,
    keep_order: bool = False,
) -> Layout:
    """Places for the nodes and the links, of which no two may have the same source and target."""
    is_small = len(nodes) + len(links) <= _MOST_TO_FUSS_OVER
    ends = [(link.source, link.target) for link in links]

    def excess(size: Size) -> float:
        return max(1, size.width / room.width, size.height / room.height)

    def clutter(layout: Layout) -> float:
        return excess(layout.size) ** 8 * (8 + layout.crossings)

    def layered(plan: Plan, air: Size = _NO_AIR) -> Layout:
        return in_layers(
            nodes, links, root, plan[0], across=plan[1], keep_order=keep_order, air=air
        )

    def hope(plan: Plan) -> float:
        # Arrows that bend make a picture about a fifth larger than its least size.
        size = least_size(nodes, links, root, plan[0], across=plan[1])
        return excess(Size(1.2 * size.width, 1.2 * size.height))

    ways = [ranks] if ranks else rankings(len(nodes), ends, root)
    plans = sorted(product(ways, (False, True)), key=hope)[: _LAYERED_TRIES if is_small else 1]
    tight, plan = min(((layered(plan), plan) for plan in plans), key=lambda pair: clutter(pair[0]))
    if not is_small:
        return tight
    air = Size(*(max(0, 0.9 * (most - now)) for most, now in zip(room, tight.size, strict=True)))
    airs = air, air._replace(width=0)
    # Of equally clear layouts the first is kept, so a ring is drawn as a ring.
    shaped = () if ranks else in_shapes(nodes, links, root, room)
    return min((*shaped, *(layered(plan, one) for one in airs), tight), key=clutter)

"""A layout for any labelled graph, in layers (after Sugiyama).

Nodes take the even layers and labels the odd ones. Everything in a layer has a place of its own,
passing arrows included, and arrows bend only between layers. So nothing can cover a label.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from math import inf
from random import Random
from statistics import fmean

from cardwidget.machines.geometry import (
    ENTRY,
    HEAD,
    MARGIN,
    Box,
    Ends,
    Layout,
    Link,
    Point,
    Route,
    Size,
    Stroke,
    straight,
)

_LOOP = 22
_SPACE = 10
_PORT_SPACE = 11
_LEAST_GAP = 17


@dataclass(slots=True, eq=False)
class Item:
    """A node, a label, or a bare point of a long arrow. It links only to the adjacent layers."""

    layer: int
    left: float = 0
    right: float = 0
    """How far it reaches on each side of ``x``."""
    height: float = 0
    is_node: bool = False
    above: list["Item"] = field(default_factory=list, repr=False)
    below: list["Item"] = field(default_factory=list, repr=False)
    x: float = 0


Layers = list[list[Item]]


def in_layers(
    nodes: Sequence[Size],
    links: Sequence[Link],
    root: int,
    ranks: Sequence[int],
    *,
    across: bool,
    keep_order: bool = False,
    air: Size,
) -> Layout:
    """The ranks follow each other downward, or with ``across`` to the right.

    ``air`` is how much larger the picture may be made than it has to be.
    """
    sheet = _sheet(nodes, links, root, ranks, across)
    layout = sheet.layout(air.turned() if across else air, keep_order=keep_order)
    return layout.turned() if across else layout


def least_size(
    nodes: Sequence[Size], links: Sequence[Link], root: int, ranks: Sequence[int], *, across: bool
) -> Size:
    """A size that ``in_layers`` cannot go below, which is far quicker to find."""
    layers = [layer for layer in _sheet(nodes, links, root, ranks, across).layers if layer]
    size = Size(
        max(sum(item.left + item.right + _SPACE for item in layer) for layer in layers),
        sum(max(item.height for item in layer) + _LEAST_GAP for layer in layers),
    )
    return size.turned() if across else size


def _sheet(
    nodes: Sequence[Size], links: Sequence[Link], root: int, ranks: Sequence[int], across: bool
) -> "_Sheet":
    if across:
        nodes = [node.turned() for node in nodes]
        links = [link._replace(label=link.label.turned()) for link in links]
    return _Sheet(nodes, links, root, ranks)


class _Sheet:
    def __init__(
        self, nodes: Sequence[Size], links: Sequence[Link], root: int, ranks: Sequence[int]
    ) -> None:
        self.links, self.root = links, root
        self.layers: Layers = [[] for _ in range(2 * max(ranks) + 2)]
        self.nodes = [self._add(Item(2 * rank, is_node=True)) for rank in ranks]
        self.chains = [self._chain(link) for link in links]
        self.sizes = {
            item: Size(
                max(width, _PORT_SPACE * (max(len(item.above), len(item.below)) + 1)), height
            )
            for item, (width, height) in zip(self.nodes, nodes, strict=True)
        }
        for link, chain in zip(links, self.chains, strict=True):
            if chain:
                self.sizes[chain[1]] = link.label
        for item, size in self.sizes.items():
            item.left, item.right, item.height = size.width / 2, size.width / 2, size.height
        for link in links:
            if link.source == link.target:
                node = self.nodes[link.source]
                node.right += _LOOP + link.label.width
                node.height = max(node.height, link.label.height)
        self.nodes[root].left += ENTRY
        self.bands: list[tuple[float, float]] = []

    def _add(self, item: Item) -> Item:
        self.layers[item.layer].append(item)
        return item

    def _chain(self, link: Link) -> list[Item]:
        """The items from source to target. The first between them is the label."""
        source, target = self.nodes[link.source], self.nodes[link.target]
        if source is target:
            return []
        step = 1 if target.layer > source.layer else -1
        # An arrow within one rank dips into the layer below.
        between = range(source.layer + step, target.layer, step) or [source.layer + 1]
        chain = [source, *(self._add(Item(layer)) for layer in between), target]
        for one, other in pairwise(chain):
            upper, lower = (one, other) if one.layer < other.layer else (other, one)
            upper.below.append(lower)
            lower.above.append(upper)
        return chain

    def layout(self, air: Size, *, keep_order: bool) -> Layout:
        padding = min(air.width / max(map(len, self.layers)) / 2, _SPACE)
        for item in (item for layer in self.layers for item in layer):
            item.left, item.right = item.left + padding, item.right + padding
        crossings = _untangle(self.layers, self.nodes if keep_order else [])
        _space_out(self.layers)
        _straighten(self.layers, [chain[1:-1] for chain in self.chains])
        items = [item for layer in self.layers for item in layer]
        shift = MARGIN - min(item.x - item.left for item in items)
        for item in items:
            item.x += shift
        self._stack_layers(_LEAST_GAP + min(air.height / len(self.layers), _LEAST_GAP))
        size = Size(max(i.x + i.right for i in items) + MARGIN, self.bands[-1][1] + MARGIN)
        routes = list(map(self._route, self.links, self.chains))
        # An arrow that turns back within one rank is as hard to follow as a crossing.
        crossings += sum(chain[0].layer == chain[-1].layer for chain in self.chains if chain)
        boxes = list(map(self._box, self.nodes))
        tip, y = boxes[self.root].x - boxes[self.root].width / 2, boxes[self.root].y
        return Layout(size, boxes, routes, straight((tip - ENTRY + 4, y), (tip, y)), crossings)

    def _stack_layers(self, gap: float) -> None:
        top: float = MARGIN
        for layer in filter(None, self.layers):
            bottom = top + max(item.height for item in layer)
            self.bands += [(top, bottom)] * (layer[0].layer + 1 - len(self.bands))
            # Arrows that go far sideways need more room, or they would run together.
            sideways = max((abs(a.x - b.x) for a in layer for b in a.below), default=0)
            top = bottom + gap + min(sideways / 9, 48)

    def _box(self, item: Item) -> Box:
        return Box(item.x, sum(self.bands[item.layer]) / 2, *self.sizes[item])

    def _route(self, link: Link, chain: list[Item]) -> Route:
        if not chain:
            node = self._box(self.nodes[link.source])
            edge = node.x + node.width / 2
            label = Box(edge + _LOOP + link.label.width / 2, node.y, *link.label)
            far, top, bottom = edge + _LOOP + 4, node.y - 7, node.y + 7
            return Route([[(edge, top), (far, top), (far, bottom), (edge, bottom)]], label)
        hops = [self._port(a, b) + self._port(b, a)[::-1] for a, b in pairwise(chain)]
        *onward, (x, bend), (_, tip) = (point for hop in hops[1:] for point in hop)
        # The line straightens out before the head, so that the two meet squarely.
        neck = min(bend, tip - HEAD) if tip > onward[-1][1] else max(bend, tip + HEAD)
        strokes = [_smooth(hops[0]), _smooth([*onward, (x, neck), (x, tip)])]
        return Route(strokes, self._box(chain[1]))

    def _port(self, item: Item, towards: Item) -> list[Point]:
        """Where an arrow leaves an item, and where it then leaves the item's layer."""
        downward = towards.layer > item.layer
        rivals = sorted(item.below if downward else item.above, key=lambda other: other.x)
        size = self.sizes.get(item, Size(0, 0))
        x = item.x + size.width * ((rivals.index(towards) + 1) / (len(rivals) + 1) - 0.5)
        top, bottom = self.bands[item.layer]
        edge = (top + bottom + (size.height if downward else -size.height)) / 2
        return [(x, edge), (x, bottom if downward else top)]


def _smooth(points: Sequence[Point]) -> Stroke:
    """A line that is vertical at each of the points."""
    stroke = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(dict.fromkeys(points)):
        stroke += [(x0, (y0 + y1) / 2), (x1, (y0 + y1) / 2), (x1, y1)]
    return stroke


# First, the nodes are sorted into ranks, in one of several ways.


def rankings(count: int, links: Ends, root: int) -> list[tuple[int, ...]]:
    """Each way is also folded like a fan, which keeps linked nodes in neighbouring ranks."""
    either_way = [*links, *((target, source) for source, target in links)]
    ways = [
        by_distance(count, links, root),
        _by_depth(count, links, root),
        by_distance(count, either_way, root),
    ]
    folded = [
        [last - abs(rank % (2 * last) - last) for rank in ranks]
        for ranks in ways
        for last in range(2, min(max(ranks), 6))
    ]
    return list(dict.fromkeys(map(tuple, ways + folded)))


def by_distance(count: int, links: Ends, root: int) -> list[int]:
    """Each node as near to the root as its shortest path. This makes a short, wide picture."""
    ranks: dict[int, int] = {}
    for start in (root, *range(count)):  # what the root does not reach starts at the top too
        if start not in ranks:
            ranks[start], waiting = 0, [start]
            for node in waiting:
                for target in _targets(links, node):
                    if target not in ranks:
                        ranks[target] = ranks[node] + 1
                        waiting.append(target)
    return [ranks[node] for node in range(count)]


def _by_depth(count: int, links: Ends, root: int) -> list[int]:
    """Every arrow points down, except those that close a cycle. This makes a narrow picture."""
    finished: list[int] = []
    visited: set[int] = set()
    for start in (root, *range(count)):
        path = [] if start in visited else [start]
        while path:
            visited.add(path[-1])
            unvisited = [node for node in _targets(links, path[-1]) if node not in visited]
            if unvisited:
                path.append(unvisited[0])
            else:
                finished.append(path.pop())
    ranks, ahead = [0] * count, set(finished)
    for node in reversed(finished):
        ahead.remove(node)
        for target in ahead.intersection(_targets(links, node)):
            ranks[target] = max(ranks[target], ranks[node] + 1)
    return ranks


def _targets(links: Ends, node: int) -> list[int]:
    return [target for source, target in links if source == node]


# Second, the items of each layer are ordered, so that few arrows cross.


def _untangle(layers: Layers, fixed: list[Item]) -> int:
    """Reorder the layers, but not the fixed items among themselves. Count the crossings left."""
    rng = Random(0)
    best, fewest = layers, -1
    attempts = max(1, min(16, 800 // sum(map(len, layers))))
    for _ in range(attempts):
        for sweep in range(6):
            _sort_by_neighbours(layers, fixed, downward=sweep % 2 == 0)
            _swap_neighbours(layers, fixed)
            crossings = sum(
                _crossings(a, b, "below") for row in layers for a, b in combinations(row, 2)
            )
            if fewest < 0 or crossings < fewest:
                best, fewest = [list(layer) for layer in layers], crossings
        if fewest == 0:
            break
        for layer in layers:
            rng.shuffle(layer)
    layers[:] = best
    return fewest


def _number(layer: list[Item]) -> None:
    for index, item in enumerate(layer):
        item.x = index


def _sort_by_neighbours(layers: Layers, fixed: list[Item], *, downward: bool) -> None:
    def pull(item: Item) -> float:
        return fmean([other.x for other in (item.above if downward else item.below) or [item]])

    for layer in layers if downward else reversed(layers):
        _number(layer)
        layer.sort(key=pull)
        in_order = (item for item in fixed if item in layer)
        layer[:] = [next(in_order) if item in fixed else item for item in layer]
        _number(layer)


def _swap_neighbours(layers: Layers, fixed: list[Item]) -> None:
    def cost(a: Item, b: Item) -> int:
        return _crossings(a, b, "above") + _crossings(a, b, "below")

    for layer in layers * 2:
        for index in range(len(layer) - 1):
            a, b = layer[index : index + 2]
            if cost(b, a) < cost(a, b) and not (a in fixed and b in fixed):
                layer[index : index + 2] = b, a
                a.x, b.x = b.x, a.x


def _crossings(left: Item, right: Item, side: str) -> int:
    return sum(a.x > b.x for a in getattr(left, side) for b in getattr(right, side))


# Third, each item gets its place.


def _space_out(layers: Layers) -> None:
    """Pull every item towards those it is linked to, as far as its neighbours leave room."""
    for layer in layers:
        _settle(layer, [0] * len(layer), [1] * len(layer))
    for _ in range(25):
        for layer in layers + layers[::-1]:
            links = [
                [(o.x, _stiffness(i, o)) for o in i.above + i.below] or [(i.x, 1)] for i in layer
            ]
            weights = [sum(weight for _, weight in pulls) for pulls in links]
            wishes = [fmean(*zip(*pulls, strict=True)) for pulls in links]
            _settle(layer, wishes, weights)


def _stiffness(one: Item, other: Item) -> float:
    """The middle of a long arrow should run straight, and bend only near its ends."""
    return 1 if one.is_node or other.is_node else 6


def _settle(layer: list[Item], wishes: list[float], weights: list[float]) -> None:
    """The places nearest to the wishes that keep the order, by pooling items that collide."""
    offsets = [0.0]
    for left, right in pairwise(layer):
        offsets.append(offsets[-1] + left.right + _SPACE + right.left)
    pools: list[tuple[float, float, int]] = []  # place, weight and size
    for wish, offset, weight in zip(wishes, offsets, weights, strict=False):
        place, size = wish - offset, 1
        while pools and pools[-1][0] > place:
            other_place, other_weight, other_size = pools.pop()
            place = (place * weight + other_place * other_weight) / (weight + other_weight)
            weight, size = weight + other_weight, size + other_size
        pools.append((place, weight, size))
    places = [place for place, _, size in pools for _ in range(size)]
    for item, place, offset in zip(layer, places, offsets, strict=False):
        item.x = place + offset


def _straighten(layers: Layers, arrows: list[list[Item]]) -> None:
    """Line up as many consecutive points of each arrow as their neighbours allow."""
    for points in arrows * 3:  # one that has moved may have made room for another
        while points:
            low, high, run = -inf, inf, 0
            for point in points:
                left, right = _room(layers[point.layer], point)
                if run and max(low, left) > min(high, right):
                    break
                low, high, run = max(low, left), min(high, right), run + 1
            x = min(max(fmean(point.x for point in points[:run]), low), high)
            for point in points[:run]:
                point.x = x
            points = points[run:]


def _room(layer: list[Item], item: Item) -> tuple[float, float]:
    index = layer.index(item)
    low = max((o.x + o.right for o in layer[:index]), default=-inf) + _SPACE + item.left
    high = min((o.x - o.left for o in layer[index + 1 :]), default=inf) - _SPACE - item.right
    return low, high

"""A layered layout for labelled graphs (after Sugiyama), so that no Graphviz is needed.

Nodes take the even layers and labels the odd ones. Everything in a layer has a place of its own,
passing arrows included, and arrows bend only between layers. So nothing can cover a label.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cardwidget.pictures.layout_order import Item, Layers, untangle
from cardwidget.pictures.layout_places import space_out, straighten
from cardwidget.pictures.layout_ranks import by_depth, by_distance

MARGIN = 12
ENTRY = 26
"""Room on the root's left, for the arrow that marks it."""

_LOOP = 24
_PORT_SPACE = 13
_COMFORTABLE_WIDTH = 560

Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    x: float
    y: float
    """The centre."""
    width: float
    height: float


class Link(NamedTuple):
    source: int
    target: int
    label: Size


class Route(NamedTuple):
    strokes: list[list[Point]]
    """A loop's two ends, or the points from the source to the label and from there on."""
    label: Box


class Layout(NamedTuple):
    size: Size
    nodes: list[Box]
    routes: list[Route]
    crossings: int


def lay_out(
    nodes: Sequence[Size],
    links: Sequence[Link],
    root: int,
    ranks: Sequence[int] | None = None,
    *,
    keep_order: bool = False,
) -> Layout:
    """Places for the nodes and the links, of which no two may have the same source and target."""
    if ranks is not None:
        return _Sheet(nodes, links, root, ranks).layout(keep_order=keep_order)
    ends = [(link.source, link.target) for link in links]
    choices = dict.fromkeys(tuple(rank(len(nodes), ends, root)) for rank in (by_distance, by_depth))
    return min((_Sheet(nodes, links, root, choice).layout() for choice in choices), key=_clutter)


def _clutter(layout: Layout) -> float:
    # A wide picture is shrunk to fit the page, which is worse than a long one.
    width = max(layout.size.width, _COMFORTABLE_WIDTH)
    return width**2 * layout.size.height * (12 + layout.crossings)


class _Sheet:
    def __init__(
        self, nodes: Sequence[Size], links: Sequence[Link], root: int, ranks: Sequence[int]
    ) -> None:
        self.links = links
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

    def layout(self, *, keep_order: bool = False) -> Layout:
        crossings = untangle(self.layers, self.nodes if keep_order else [])
        space_out(self.layers)
        straighten(self.layers, [chain[1:-1] for chain in self.chains])
        items = [item for layer in self.layers for item in layer]
        shift = MARGIN - min(item.x - item.left for item in items)
        for item in items:
            item.x += shift
        self._stack_layers()
        size = Size(max(i.x + i.right for i in items) + MARGIN, self.bands[-1][1] + MARGIN)
        routes = list(map(self._route, self.links, self.chains))
        return Layout(size, list(map(self._box, self.nodes)), routes, crossings)

    def _stack_layers(self) -> None:
        top: float = MARGIN
        for layer in filter(None, self.layers):
            bottom = top + max(item.height for item in layer)
            self.bands += [(top, bottom)] * (layer[0].layer + 1 - len(self.bands))
            # Arrows that go far sideways need more room, or they would run together.
            sideways = max((abs(a.x - b.x) for a in layer for b in a.below), default=0)
            top = bottom + min(24 + sideways / 8, 80)

    def _box(self, item: Item) -> Box:
        return Box(item.x, sum(self.bands[item.layer]) / 2, *self.sizes[item])

    def _route(self, link: Link, chain: list[Item]) -> Route:
        if not chain:
            node = self._box(self.nodes[link.source])
            edge = node.x + node.width / 2
            label = Box(edge + _LOOP + link.label.width / 2, node.y, *link.label)
            return Route([[(edge, node.y - 7), (edge, node.y + 7)]], label)
        hops = [self._port(a, b) + self._port(b, a)[::-1] for a, b in pairwise(chain)]
        return Route([hops[0], [point for hop in hops[1:] for point in hop]], self._box(chain[1]))

    def _port(self, item: Item, towards: Item) -> list[Point]:
        """Where an arrow leaves an item, and where it then leaves the item's layer."""
        downward = towards.layer > item.layer
        rivals = sorted(item.below if downward else item.above, key=lambda other: other.x)
        size = self.sizes.get(item, Size(0, 0))
        x = item.x + size.width * ((rivals.index(towards) + 1) / (len(rivals) + 1) - 0.5)
        top, bottom = self.bands[item.layer]
        edge = (top + bottom + (size.height if downward else -size.height)) / 2
        return [(x, edge), (x, bottom if downward else top)]

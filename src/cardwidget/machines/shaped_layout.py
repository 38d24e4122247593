"""Layouts in the shapes that people draw by hand: a ring, a wheel, a frame, or rows that snake.

The states take their places first. Each arrow then bends as little as lets it and its label
keep clear of the rest. A shape in which some arrow finds no way is given up.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product
from math import cos, dist, pi, sin
from operator import le

from cardwidget.machines.geometry import (
    ENTRY,
    MARGIN,
    Box,
    Layout,
    Link,
    Point,
    Route,
    Size,
    Stroke,
    straight,
)

_SHAFT = 44
"""The least that shows of an arrow, on the two sides of its label together."""
_LOOP = 26
_CLEARANCE = 5
_STEP = 9
_BENDS = (0, 16, -16, 28, -28, 44, -44, 64, -64, 90, -90, 125, -125)
_WIDEST_SWING = 26
_LABEL_PLACES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78)
_SIDES = ((-1, 0), (0, -1), (1, 0), (0, 1))
_TRIES = 14


def in_shapes(
    nodes: Sequence[Size], links: Sequence[Link], root: int, room: Size
) -> Iterator[Layout]:
    order = _walk(len(nodes), links, root)
    node = _largest(nodes)
    label = _largest([link.label for link in links if link.source != link.target])
    pitch = Size(node.width + label.width + _SHAFT, node.height + label.height + _SHAFT)
    free = Size(room.width - node.width - ENTRY, room.height - node.height - 1.5 * label.height)
    to_root = [link.source for link in links if link.target == root]
    plans = []
    for shape in _shapes([node in to_root for node in order]):
        width, height = (max(axis) - min(axis) or 1 for axis in zip(*shape, strict=True))
        roomy = max(pitch.width, free.width / width), max(pitch.height, free.height / height)
        for across, down in (pitch, (pitch.width, 1.5 * pitch.height), (pitch[0], roomy[1]), roomy):
            size = width * across + node.width + ENTRY, height * down + node.height
            excess = round(max(1, size[0] / room.width, size[1] / room.height), 2)
            plans.append((excess, tuple((x * across, y * down) for x, y in shape)))
    for _, centres in sorted(dict.fromkeys(plans), key=lambda plan: plan[0])[:_TRIES]:
        boxes = [Box(*centres[order.index(n)], *size) for n, size in enumerate(nodes)]
        if layout := _Page(boxes).layout(links, root):
            yield layout
            if not layout.crossings and all(map(le, layout.size, room)):
                return


def _largest(sizes: Sequence[Size]) -> Size:
    return Size(*(max(axis) for axis in zip((0, 0), *sizes, strict=True)))


def _walk(count: int, links: Sequence[Link], root: int) -> list[int]:
    """The nodes depth first, which is along a chain or around a ring."""
    order: list[int] = []
    waiting = [*reversed(range(count)), root]
    while waiting:
        if (node := waiting.pop()) not in order:
            order.append(node)
            waiting += [link.target for link in reversed(links) if link.source == node]
    return order


def _circle(count: int, start: float = 0, least_radius: float = 0) -> list[Point]:
    radius = max(0.5 / sin(pi / count), least_radius)
    angles = [start + 2 * pi * n / count for n in range(count)]
    return [(-radius * cos(angle), -radius * sin(angle)) for angle in angles]


def _shapes(returns: Sequence[bool]) -> Iterator[Sequence[Point]]:
    """Places, about one apart, for nodes of which it is known whether they link to the first."""
    count = len(returns)
    if count > 3 and all(returns[1:]):
        yield [(0, 0), *_circle(count - 1, pi / (count - 1), 1)]
    if count > 3 and returns[-2] and sum(returns[1:]) <= 2:
        yield [*_circle(count - 1, 0, 1), (0, 0)]
    if count > 2 and returns[-1]:
        yield _circle(count)
        half = (count + 1) // 2
        for right in reversed(range(1, half)):
            bottom = half - right
            frame = [(x, 0) for x in range(right)] + [(right, y) for y in range(bottom)]
            yield [*frame, *((right - x, bottom - y) for x, y in frame)][:count]
    else:
        for columns in reversed(range(1, count + 1)):
            cells = (divmod(n, columns) for n in range(count))
            yield [(columns - 1 - x if y % 2 else x, y) for y, x in cells]


class _Page:
    """What has been drawn so far, and so what the next arrow must keep clear of."""

    def __init__(self, nodes: list[Box]) -> None:
        self.nodes = nodes
        self.labels: list[Box] = []
        self.lines: list[list[Point]] = []
        self.middle = sum(n.x for n in nodes) / len(nodes), sum(n.y for n in nodes) / len(nodes)

    def layout(self, links: Sequence[Link], root: int) -> Layout | None:
        def difficulty(link: Link) -> tuple[bool, float]:
            ends = self.nodes[link.source][:2], self.nodes[link.target][:2]
            return link.source == link.target, dist(*ends)

        routes, pairs = {}, {link[:2] for link in links}
        for link in sorted(links, key=difficulty):
            if link.source == link.target:
                ways = self._loops(link)
            else:
                ways = self._arcs(link, two_way=(link.target, link.source) in pairs)
            if (route := next(ways, None)) is None:
                return None
            routes[link] = route
        entry = next(self._entries(self.nodes[root]), None)
        return self._framed([routes[link] for link in links], entry) if entry else None

    def _claim(self, line: list[Point], label: Box, ends: Sequence[Box]) -> bool:
        """Takes the room for an arrow, if it is free."""
        others = [box for box in self.nodes if box not in ends] + self.labels
        if (
            any(label.meets(box, _CLEARANCE) for box in others)
            or any(box.covers(line, _CLEARANCE) for box in others)
            or any(label.covers(other, _CLEARANCE) for other in self.lines)
            or any(
                dist(line[a], o[b]) < _STEP for o in self.lines for a in (0, -1) for b in (0, -1)
            )
        ):
            return False
        self.lines.append(line)
        self.labels.append(label)
        return True

    def _arcs(self, link: Link, *, two_way: bool) -> Iterator[Route]:
        source, target = self.nodes[link.source], self.nodes[link.target]
        length = dist(source[:2], target[:2])
        nx, ny = (target.y - source.y) / length, (source.x - target.x) / length
        # Of two arrows between the same states, each leaves room for the other's label.
        aside = (abs(nx) * link.label.width + abs(ny) * link.label.height) / 2 + _CLEARANCE
        steps = round(length / 3)
        # A wide label is rather pushed off the middle of its line, than the line bent far.
        shift = max(0, aside - _WIDEST_SWING) if two_way else 0
        for bend in [aside - shift + b for b in _BENDS if b >= 0] if two_way else _BENDS:
            pull = (
                (source.x + target.x) / 2 + 2 * bend * nx,
                (source.y + target.y) / 2 + 2 * bend * ny,
            )
            arc = source[:2], pull, target[:2]
            points = [_between(arc, n / steps, n / steps) for n in range(steps + 1)]
            first = next(n for n in range(steps) if not source.covers([points[n]]))
            last = next(n for n in range(steps, 0, -1) if not target.covers([points[n]]))
            for place in _LABEL_PLACES:
                x, y = points[round(first + (last - first) * place)]
                label = Box(x + shift * nx, y + shift * ny, *link.label)
                under = [n for n in range(first, last + 1) if label.covers([points[n]])]
                fits = under and under[0] - first > 1 and last - under[-1] > 4
                if not fits or label.meets(source, 3) or label.meets(target, 3):
                    continue
                if self._claim([*points[first:last:3], points[last]], label, (source, target)):
                    spans = (first - 0.5, under[0]), (under[-1], last + 0.5)
                    yield Route([_part(arc, a / steps, b / steps) for a, b in spans], label)

    def _loops(self, link: Link) -> Iterator[Route]:
        node, (width, height) = self.nodes[link.source], link.label
        for dx, dy in self._sides(node, upright_first=True):
            x, y = node.x + dx * node.width / 2, node.y + dy * node.height / 2
            reach = _LOOP + 4
            loop = [
                (x + dx * out + dy * side, y + dy * out - dx * side)
                for out, side in ((0, 7), (reach, 14), (reach, -14), (0, -7))
            ]
            label = Box(x + dx * (_LOOP + width / 2), y + dy * (_LOOP + height / 2), width, height)
            line = [loop[0], (x + dx * _LOOP * 0.8, y + dy * _LOOP * 0.8), loop[-1]]
            hoop = Box(x + dx * _LOOP / 2, y + dy * _LOOP / 2, _LOOP, _LOOP)
            if not any(map(hoop.covers, self.lines)) and self._claim(line, label, [node]):
                yield Route([loop], label)

    def _entries(self, root: Box) -> Iterator[Stroke]:
        for dx, dy in self._sides(root, upright_first=False):
            tip = root.x + dx * root.width / 2, root.y + dy * root.height / 2
            dot = tip[0] + dx * (ENTRY - 4), tip[1] + dy * (ENTRY - 4)
            room = Box(tip[0] + dx * ENTRY / 2, tip[1] + dy * ENTRY / 2, ENTRY - 8, ENTRY - 8)
            if self._claim([dot, tip], room, [root]):
                yield straight(dot, tip)

    def _sides(self, node: Box, *, upright_first: bool) -> list[tuple[int, int]]:
        """A node's sides, with those that face outward first."""

        def inward(side: tuple[int, int]) -> tuple[bool, bool]:
            along = side[0] * (node.x - self.middle[0]) + side[1] * (node.y - self.middle[1])
            return bool(side[0]) == upright_first, along < -1

        return sorted(_SIDES, key=inward)

    def _framed(self, routes: list[Route], entry: Stroke) -> Layout:
        corners = [point for line in self.lines for point in line] + [
            (box.x + side * box.width / 2, box.y + side * box.height / 2)
            for box in self.nodes + self.labels
            for side in (-1, 1)
        ]
        xs, ys = zip(*corners, strict=True)
        left, top = min(xs) - MARGIN, min(ys) - MARGIN

        def moved(box: Box) -> Box:
            return box._replace(x=box.x - left, y=box.y - top)

        def shifted(stroke: Stroke) -> Stroke:
            return [(x - left, y - top) for x, y in stroke]

        return Layout(
            Size(max(xs) + MARGIN - left, max(ys) + MARGIN - top),
            [*map(moved, self.nodes)],
            [Route([*map(shifted, route.strokes)], moved(route.label)) for route in routes],
            shifted(entry),
            sum(_cross(*pair) for pair in combinations(self.lines, 2)),
        )


def _between(arc: Sequence[Point], s: float, t: float) -> Point:
    """A parabola's point at ``s`` if ``t`` is the same, or else where the two tangents meet."""
    (x0, y0), (x1, y1), (x2, y2) = arc
    a, b, c = (1 - s) * (1 - t), s * (1 - t) + t * (1 - s), s * t
    return a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2


def _part(arc: Sequence[Point], s: float, t: float) -> Stroke:
    start, (x, y), end = _between(arc, s, s), _between(arc, s, t), _between(arc, t, t)
    controls = [((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (start, end)]
    return [start, *controls, end]


def _cross(one: list[Point], other: list[Point]) -> bool:
    def parts(a: Point, b: Point, c: Point, d: Point) -> bool:
        sides = [(b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) for x, y in (c, d)]
        return sides[0] * sides[1] < 0

    pieces = [pairwise([*line[:-1:8], line[-1]]) for line in (one, other)]
    return any(parts(*a, *b) and parts(*b, *a) for a, b in product(*pieces))

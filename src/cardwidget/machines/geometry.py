"""The shapes that a diagram's layouts are given, and those that they answer with."""

from collections.abc import Sequence
from typing import NamedTuple

MARGIN = 8
HEAD = 8
"""The length of an arrow's head."""
ENTRY = 26
"""Room beside the root, for the arrow that marks it."""

Point = tuple[float, float]
Ends = Sequence[tuple[int, int]]
Stroke = list[Point]
"""Cubic Bézier curves: a start, and then two control points and an end for each."""


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


class Box(NamedTuple):
    x: float
    y: float
    """The centre."""
    width: float
    height: float

    def turned(self) -> "Box":
        return Box(self.y, self.x, self.height, self.width)

    def covers(self, points: Sequence[Point], gap: float = 0) -> bool:
        """Whether any of the points is inside, or less than ``gap`` away."""
        x, y, across, down = self.x, self.y, self.width / 2 + gap, self.height / 2 + gap
        return any(-across < a - x < across and -down < b - y < down for a, b in points)

    def meets(self, other: "Box", gap: float = 0) -> bool:
        across, down = (self.width + other.width) / 2 + gap, (self.height + other.height) / 2 + gap
        return abs(self.x - other.x) < across and abs(self.y - other.y) < down


class Link(NamedTuple):
    source: int
    target: int
    label: Size


class Route(NamedTuple):
    strokes: list[Stroke]
    """A loop has one. Any other arrow has one to its label, and one from there on."""
    label: Box


class Layout(NamedTuple):
    size: Size
    nodes: list[Box]
    routes: list[Route]
    entry: Stroke
    crossings: int
    """How many places make an arrow hard to follow."""

    def turned(self) -> "Layout":
        """Mirrored in the diagonal, so that what ran downward runs to the right."""
        routes = [Route([*map(_turned, r.strokes)], r.label.turned()) for r in self.routes]
        nodes = [node.turned() for node in self.nodes]
        return Layout(self.size.turned(), nodes, routes, _turned(self.entry), self.crossings)


def straight(start: Point, end: Point) -> Stroke:
    return [start, start, end, end]


def _turned(stroke: Stroke) -> Stroke:
    return [(y, x) for x, y in stroke]

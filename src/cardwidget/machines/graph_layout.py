"""Places for a diagram's boxes, labels and arrows, found by Graphviz.

The inside of a box is laid out first, and is then one node of the graph around it. A label is a
node too, so nothing covers it. Graphviz is asked in several ways, and the clearest answer wins.
Points and sizes are complex numbers, whose real part runs across and whose other part runs down.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise, product
from math import isqrt
from typing import NamedTuple

from cardwidget.machines.walks import walk
from cardwidget.wasm.graphviz import GraphvizError, render

MARGIN = 8
# A larger graph is asked for once, since no answer would fit the screen anyway.
_MOST_TO_FUSS_OVER = 70
_INCH = 72
_KEEP_PLACES = 'notranslate=true; esep="+4"'

Stroke = list[complex]
"""Cubic Bézier curves: a start, and then two control points and an end for each."""
Plan = dict[int, tuple[int, int]]
"""The rank of each state, and its place in that rank."""


class Part(NamedTuple):
    """A state, or the label of an arrow. A start's dot is a label with no source."""

    size: complex
    """Of its text."""
    parent: int | None
    """For a label, the innermost box around both of its ends."""
    source: int | None = None
    target: int | None = None


class Box(NamedTuple):
    centre: complex
    size: complex


class Layout(NamedTuple):
    size: complex
    boxes: dict[int, Box]
    strokes: dict[tuple[int, int], Stroke]
    """From each label to its source, which is its end 0, and to its target."""

    def moved(self, by: complex) -> "Layout":
        boxes = {part: Box(box.centre + by, box.size) for part, box in self.boxes.items()}
        return Layout(self.size, boxes, {k: [p + by for p in s] for k, s in self.strokes.items()})


@lru_cache(maxsize=32)
def lay_out(parts: tuple[Part, ...], room: complex, ranks: tuple[int, ...] = ()) -> Layout:
    """The innermost boxes get a share of the room, which may be large, narrow or low."""
    shares = [(0.8, 0.7), (0.42, 0.75), (0.75, 0.3)]
    if len(parts) > _MOST_TO_FUSS_OVER or all(part.parent is None for part in parts):
        shares = shares[:1]
    levels = (_Level(parts, None, room, complex(room.real * x, room.imag * y)) for x, y in shares)
    layout = _clearest([level.best(ranks) for level in levels], parts, room)
    for label, end in layout.strokes:
        *doors, state = _way_down(parts, parts[label].parent, parts[label][2 + end])
        if doors:  # The arrow goes round all that lies on its way into the boxes.
            near = {parts[label].parent, *doors}
            nodes = {n: box for n, box in layout.boxes.items() if parts[n].parent in near}
            nodes |= {n: _title_of(layout.boxes[n], parts[n].size) for n in near if n is not None}
            _, found = _graphviz("nop2", _KEEP_PLACES, nodes, [f"{label} -> {state}"])
            layout.strokes[label, end] = found[label, state][0]
    return layout


def _way_down(parts: Sequence[Part], owner: int | None, state: object) -> list[int]:
    """The boxes between ``owner`` and a state, and last the state itself."""
    if not isinstance(state, int) or state == owner:
        return []
    return [*_way_down(parts, owner, parts[state].parent), state]


class _Level:
    """The states that lie directly in one box, and the arrows between them."""

    def __init__(
        self, parts: Sequence[Part], owner: int | None, room: complex, share: complex
    ) -> None:
        own = [n for n, part in enumerate(parts) if part.parent == owner]
        owners = {part.parent for part in parts}
        self._parts, self._owner = parts, owner
        self._states = [n for n in own if parts[n].target is None]
        self._ends = {
            label: [way[0] for end in parts[label][2:] if (way := _way_down(parts, owner, end))]
            for label in own
            if parts[label].target is not None
        }
        """The states of this level in which each arrow begins, unless it is a start, and ends."""
        self._insides = {n: _Level(parts, n, room, share).best() for n in own if n in owners}
        self._sizes = {n: self._insides.get(n, parts[n]).size for n in own}
        self._room = room if owner is None else room * 0.9 if self._insides else share

    def best(self, ranks: Sequence[int] = ()) -> Layout:
        plans = [{s: (rank, s) for s, rank in enumerate(ranks)}] if ranks else self._plans()
        ways = [*product(plans, ("LR", "TB"), [True]), *product(plans[:1], ("LR", "TB"), [False])]
        if len(self._parts) > _MOST_TO_FUSS_OVER:
            ways = [(min(plans, key=self._length), "TB", False)]
        layouts = []
        for plan, direction, across in ways:
            with suppress(GraphvizError):
                layouts.append(self._framed(self._in_ranks(plan, direction, across=across)))
        if not layouts:
            raise GraphvizError("it found no layout")
        return _clearest(layouts, self._parts, self._room)

    def _plans(self) -> list[Plan]:
        """By distance from the start, and in rows that run to and fro, as suits a ring."""
        roots = [ends[0] for ends in self._ends.values() if len(ends) == 1] + self._states
        arrows = [(ends[0], ends[-1]) for ends in self._ends.values()]
        depths = walk(roots, arrows), walk(roots, arrows, deep=True)
        order = [*enumerate(depths[1])]
        plans = [{s: (rank[s], n) for n, s in order} for rank in depths]
        for width in {*range(2, min(len(order), 7)), isqrt(len(order))}:
            plans.append({s: (n // width, n * (-1) ** (n // width)) for n, s in order})
        distinct = [plan for n, plan in enumerate(plans) if plan not in plans[:n]]
        return distinct if arrows else plans[:1]

    def _length(self, plan: Plan) -> int:
        spans = (abs(plan[ends[0]][0] - plan[ends[-1]][0]) for ends in self._ends.values())
        return sum(spans) + 2 * max(plan.values())[0]

    def _edges(self, plan: Plan, *, across: bool) -> list[str]:
        """Within a rank, a label lies ``across`` between its ends, or else in the next rank."""
        edges, pairs = [], Counter(map(frozenset, self._ends.values()))
        for label, ends in self._ends.items():
            first, last = min(ends, key=plan.__getitem__), max(ends, key=plan.__getitem__)
            span = plan[last][0] - plan[first][0]
            if len(ends) == 1:
                edges.append((label, last, 0))
            elif span or (across and first != last and pairs[frozenset(ends)] == 1):
                edges += [(first, label, span), (label, last, span)]
            else:
                edges += [(state, label, int(across or first != last)) for state in (first, last)]
        return [f"{tail} -> {head} [minlen={span}]" for tail, head, span in edges]

    def _in_ranks(self, plan: Plan, direction: str, *, across: bool) -> Layout:
        order, is_downward = sorted(plan, key=plan.__getitem__), direction == "TB"
        nodes = {n: Box(0, self._sizes[n]) for n in (*order, *self._ends)}
        if not self._ends:  # Regions are made equally tall, or equally wide and read downward.
            most = _bounds([0, *self._sizes.values()]).size
            for n in order if is_downward else reversed(order):
                size = nodes.pop(n).size
                width, height = (size, most) if is_downward else (most, size)
                nodes[n] = Box(0, complex(width.real, height.imag) if n in self._insides else size)
        between, along = 0.28 if self._ends else 0.15, 0.27 if is_downward else 0.38
        settings = f"rankdir={direction}; nodesep={between}; ranksep={along}"
        settings += "; nslimit=2; nslimit1=2; mclimit=0.3" * (len(self._parts) > _MOST_TO_FUSS_OVER)
        boxes, found = _graphviz("dot", settings, nodes, self._edges(plan, across=across))
        strokes: dict[tuple[int, int], Stroke] = {}
        for box, inside in self._insides.items():
            placed = inside.moved(boxes[box].centre - inside.size / 2)
            boxes |= placed.boxes
            strokes |= placed.strokes
        for label, end in product(self._ends, (0, 1)):
            if isinstance(state := self._parts[label][2 + end], int):
                own = found.get((label, state))
                strokes[label, end] = own.pop() if own else _straight(boxes[label], boxes[state])
        return Layout(0, boxes, strokes)

    def _framed(self, layout: Layout) -> Layout:
        """With a margin all round, and room at the top for the owner's name."""
        points = [point for stroke in layout.strokes.values() for point in _along(stroke)]
        points += [at + size * side for at, size in layout.boxes.values() for side in (-0.5, 0.5)]
        centre, size = _bounds(points)
        title, margin = (0j, MARGIN) if self._owner is None else (self._parts[self._owner].size, 11)
        size += margin * (2 + 2j)
        whole = complex(max(size.real, title.real), size.imag + title.imag)
        return layout.moved((whole + 1j * title.imag) / 2 - centre)._replace(size=whole)


def _graphviz(
    engine: str, settings: str, nodes: Mapping[int, Box], edges: Sequence[str]
) -> tuple[dict[int, Box], dict[tuple[int, int], list[Stroke]]]:
    """The boxes, and the strokes between each two, as seen from either."""
    lines = [settings, 'splines=true; node [shape=box, fixedsize=true, label=""]; edge [dir=none]']
    for number, (centre, size) in nodes.items():
        place = f', pos="{centre.real},{-centre.imag}"' if engine == "nop2" else ""
        lines.append(f"{number} [width={size.real / _INCH}, height={size.imag / _INCH}{place}]")
    boxes, strokes = dict[int, Box](), dict[tuple[int, int], list[Stroke]]()
    answer = render("digraph {" + "; ".join([*lines, *edges]) + "}", engine, "plain")
    for kind, *words in map(str.split, answer.splitlines()):
        if kind == "node":
            boxes[int(words[0])] = Box(_points(words[1:3])[0], nodes[int(words[0])].size)
        elif kind == "edge":
            tail, head, count = map(int, words[:3])
            stroke = _points(words[3 : 3 + 2 * count])
            strokes.setdefault((tail, head), []).append(stroke)
            strokes.setdefault((head, tail), []).append(stroke[::-1])
    if sum(map(len, strokes.values())) < 2 * len(edges):
        raise GraphvizError("it has lost an arrow")
    return boxes, strokes


def _points(words: Sequence[str]) -> list[complex]:
    pairs = zip(words[::2], words[1::2], strict=True)
    return [complex(float(x), -float(y)) * _INCH for x, y in pairs]


def _bounds(points: Sequence[complex]) -> Box:
    across, down = [point.real for point in points], [point.imag for point in points]
    first, last = complex(min(across), min(down)), complex(max(across), max(down))
    return Box((first + last) / 2, last - first)


def _title_of(box: Box, text: complex) -> Box:
    """Where a box with states in it has its name: at the top left."""
    return Box(box.centre - box.size / 2 + text / 2, text)


def _straight(one: Box, other: Box) -> Stroke:
    """It stands in for an arrow into a box, until all else has its place."""
    way = other.centre - one.centre
    a, b = (0.5 / _fill(way, box.size) for box in (one, other))
    return [one.centre + way * a] * 2 + [other.centre - way * b] * 2


def _fill(size: complex, room: complex) -> float:
    """How much of the room it takes, across or down, whichever is more."""
    return max(abs(size.real) / room.real, abs(size.imag) / room.imag)


def _along(stroke: Stroke) -> list[complex]:
    """The ends and the middle of each curve."""
    points = stroke[:1]
    for a, b, c, d in zip(stroke[::3], stroke[1::3], stroke[2::3], stroke[3::3], strict=False):
        points += [(a + 3 * b + 3 * c + d) / 8, d]
    return points


def _clearest(layouts: Sequence[Layout], parts: Sequence[Part], room: complex) -> Layout:
    """It should fit, start at the top left, and have short, straight arrows that seldom cross."""

    def clutter(layout: Layout) -> float:
        size, boxes, strokes = layout
        tips = {key: stroke[-1] for key, stroke in strokes.items()}
        lines = [_along(stroke) for stroke in strokes.values()]
        pieces = [piece for line in lines for piece in pairwise(line)]
        ink = sum(abs(a - b) for a, b in pieces)
        bends, starts = ink - sum(abs(line[0] - line[-1]) for line in lines), 0.0
        for label in {label for label, _ in tips}:
            at, (_, _, source, target), tip = boxes[label].centre, parts[label], tips[label, 1]
            if source is None:
                starts += abs(tip)
            elif source != target:
                bends += abs(tips[label, 0] - at) + abs(tip - at) - abs(tips[label, 0] - tip)
        for n, box in boxes.items():  # An arrow through a text crosses its diagonal.
            if n not in owners:
                pieces.append((box.centre - box.size * 0.45, box.centre + box.size * 0.45))
        fill = _fill(size, room)
        return ((ink + starts) / 8 + bends + 100 * (_crossings(pieces) + fill)) * max(1, fill) ** 16

    owners = {part.parent for part in parts}
    return min(layouts, key=clutter) if layouts[1:] else layouts[0]


def _crossings(pieces: Sequence[tuple[complex, complex]]) -> int:
    found, passing = 0, list[tuple[complex, complex]]()
    rightward = ((a, b) if a.real < b.real else (b, a) for a, b in pieces)
    for a, b in sorted(rightward, key=lambda piece: piece[0].real):
        passing = [piece for piece in passing if piece[1].real > a.real]
        found += sum(_separates(a, b, c, d) and _separates(c, d, a, b) for c, d in passing)
        passing.append((a, b))
    return found


def _separates(a: complex, b: complex, one: complex, other: complex) -> bool:
    """Whether the line through ``a`` and ``b`` runs between two points."""
    turn = (b - a).conjugate()
    return ((one - a) * turn).imag * ((other - a) * turn).imag < 0

"""A search tree as a picture: steps run to the right, and each turning back starts a new row."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from cardwidget.core.svg import Markup, element, felt_picture
from cardwidget.klondike.solver.tree import Node, SearchTree

_WIDTH, _MARGIN, _HEADER = 860, 18, 66
_WIDEST_STEP, _HIGHEST_ROW, _MOST_HEIGHT = 44, 24, 480
_INK, _BRANCH, _WIN, _FORCED = "#fffdf8", "#6fae8d", "#ffd54a", "#b9ecd0"
_COLOURS = {
    "win": _WIN,
    "seen before": "#8ecbff",
    "no moves": _INK,
    "dead in the relaxed game": "#ff8f7d",
    "cut off": "#d9a8ff",
}

Point = tuple[float, float]


def draw_search_tree(tree: SearchTree) -> str:
    nodes = tree.nodes
    rows = _rows(nodes)
    deepest = max((node.depth for node in nodes), default=0)
    step = min(_WIDEST_STEP, (_WIDTH - 2 * _MARGIN) / max(deepest, 1))
    row_height = min(_HIGHEST_ROW, _MOST_HEIGHT / (max(rows, default=0) + 1))
    points = [
        (round(_MARGIN + node.depth * step, 1), round(_HEADER + row * row_height, 1))
        for node, row in zip(nodes, rows, strict=True)
    ]
    height = round(max((y for _, y in points), default=0) + _MARGIN) if nodes else _HEADER
    title = _title(tree)
    return felt_picture(
        title,
        _WIDTH,
        height,
        element("text", title, x=_MARGIN - 4, y=22, font_size=14, font_weight=600, fill=_INK),
        *_legend(nodes),
        *_branches(nodes, points, width=min(1.5, max(0.7, row_height / 2))),
        *_leaves(nodes, points, size=min(8, max(2.5, row_height))),
        *(_labels(nodes, points) if row_height >= 18 else ()),
    )


def _rows(nodes: Sequence[Node]) -> list[int]:
    """A first child stays on its parent's row."""
    rows, row = [], -1
    for index, node in enumerate(nodes):
        row += node.parent != index - 1
        rows.append(row)
    return rows


def _title(tree: SearchTree) -> str:
    count = tree.solution.nodes
    shown = f", of which the first {len(tree.nodes):,} are shown" if tree.capped else ""
    return f"{tree.solution.verdict.capitalize()} after {count:,} node{'s' * (count != 1)}{shown}"


def _ending(node: Node) -> str | None:
    return node.ending if node.ending is None or node.ending in _COLOURS else "cut off"


def _legend(nodes: Sequence[Node]) -> Iterator[Markup]:
    counts, x = Counter(map(_ending, nodes)), _MARGIN
    for ending, colour in _COLOURS.items():
        if counts[ending]:
            text = f"{ending}: {counts[ending]:,}"
            yield element("circle", cx=x, cy=38, r=4, fill=colour)
            yield element("text", text, x=x + 9, y=42, font_size=12, fill=_INK)
            x += 7 * len(text) + 22
    if forced := sum(node.forced_by is not None for node in nodes):
        yield _lines(f"M{x - 4} 38h14", _FORCED, 3)
        yield element("text", f"forced: {forced:,}", x=x + 16, y=42, font_size=12, fill=_INK)


def _branches(nodes: Sequence[Node], points: Sequence[Point], width: float) -> Iterator[Markup]:
    # One path for each style keeps a picture of 10,000 nodes light.
    paths: dict[tuple[float, str], str] = defaultdict(str)
    for node, (x, y) in zip(nodes, points, strict=True):
        if node.parent is not None:
            from_x, from_y = points[node.parent]
            colour = _WIN if node.outcome == "won" else _BRANCH
            paths[max(width, 1.5) if colour == _WIN else width, colour] += (
                f"M{from_x} {from_y}V{y}H{x}"
            )
            if node.forced_by:
                paths[2 * width, _FORCED] += f"M{from_x} {y}H{x}"
    for (stroke_width, colour), path in sorted(paths.items()):
        yield _lines(path, colour, stroke_width)


def _leaves(nodes: Sequence[Node], points: Sequence[Point], size: float) -> Iterator[Markup]:
    dots: dict[str | None, str] = defaultdict(str)
    for node, (x, y) in zip(nodes, points, strict=True):
        dots[_ending(node)] += f"M{x} {y}h0"
    for ending, colour in reversed(_COLOURS.items()):
        if dots[ending]:
            yield _lines(dots[ending], colour, 10 if ending == "win" else size)


def _labels(nodes: Sequence[Node], points: Sequence[Point]) -> Iterator[Markup]:
    for node, (x, y) in zip(nodes, points, strict=True):
        if node.card is not None:
            place = {"x": round(x - 2, 1), "y": round(y - 6, 1), "text_anchor": "end"}
            yield element("text", str(node.card), **place, font_size=9, fill=_INK)


def _lines(path: str, colour: str, width: float) -> Markup:
    style = {"stroke_width": round(width, 2), "stroke_linecap": "round"}
    return element("path", d=path, fill="none", stroke=colour, **style)

"""Boxes and labelled arrows as SVG that a page can light up and recolour.

A page adds the class ``current`` to a ``[data-state]``, and ``fired`` or ``refused`` to a
``[data-row]``. The colours are the variables ``--cw-diagram-*`` of the style sheet below.
"""

import re
import textwrap
import unicodedata
from collections.abc import Mapping, Sequence
from math import dist
from typing import NamedTuple

from cardwidget.core.svg import Markup, element, picture
from cardwidget.machines.geometry import HEAD, MARGIN, Box, Link, Route, Size, Stroke
from cardwidget.machines.graph_layout import lay_out

# The room that a diagram has in a notebook on a projector of 1280 × 720.
WHOLE_WIDTH, BESIDE_A_GAME = Size(860, 440), Size(570, 490)

MOST_STATES, MOST_ARROWS = 60, 150

_STATE_FONT, _LABEL_FONT, _LEADING = 14, 13, 1.2
_BETWEEN_ROWS = 3

_STYLE = """
.cw-diagram { font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
.cw-diagram text { fill: var(--cw-diagram-ink, #1c2430); text-anchor: middle; }
.cw-diagram .cw-paper { fill: var(--cw-diagram-paper, #fff); }
.cw-diagram .cw-label { fill: var(--cw-diagram-label, #f1f3f6); }
.cw-diagram .cw-arrow { color: var(--cw-diagram-line, #6b7686); }
.cw-diagram .cw-line { fill: none; stroke: currentColor; stroke-width: 1.3; }
.cw-diagram .cw-divider { stroke: var(--cw-diagram-line, #6b7686); stroke-width: 0.8; }
.cw-diagram .cw-head { fill: currentColor; }
.cw-diagram .cw-state rect {
  fill: var(--cw-diagram-state, #e3edfb); stroke: var(--cw-diagram-border, #27508f);
  stroke-width: 1.3;
}
.cw-diagram .cw-state.cw-any rect { fill: var(--cw-diagram-paper, #fff); stroke-dasharray: 4 3; }
.cw-diagram .cw-state text { font-weight: 700; }
.cw-diagram .cw-state.current rect { fill: var(--cw-diagram-current, #ffd75e); stroke-width: 2.5; }
.cw-diagram .cw-state.current text { fill: var(--cw-diagram-current-ink, #1c2430); }
.cw-diagram .cw-row .cw-arrow { visibility: hidden; color: inherit; }
.cw-diagram .cw-row.fired { color: var(--cw-diagram-fired, #0a6b34); }
.cw-diagram .cw-row.refused { color: var(--cw-diagram-refused, #b81226); }
.cw-diagram .cw-row:is(.fired, .refused) .cw-arrow { visibility: visible; }
.cw-diagram .cw-row:is(.fired, .refused) .cw-line { stroke-width: 3; }
.cw-diagram .cw-row:is(.fired, .refused) text { fill: currentColor; font-weight: 700; }
.cw-diagram .cw-row.refused .cw-line { stroke-dasharray: 5 4; }
"""


class State(NamedTuple):
    key: object
    """``None`` for the box that stands for any state."""
    lines: Sequence[str]
    final: bool = False


class Arrow(NamedTuple):
    source: int
    target: int
    lines: Sequence[str]
    attributes: Mapping[str, object]
    tooltip: str = ""


def draw_diagram(
    title: str,
    states: Sequence[State],
    arrows: Sequence[Arrow],
    *,
    root: int = 0,
    ranks: Sequence[int] | None = None,
    keep_order: bool = False,
    room: Size = WHOLE_WIDTH,
    note: str = "",
) -> str:
    """Arrows with the same two ends share one line, with their labels stacked on it."""
    if not is_drawable(len(states), len(arrows)):
        raise ValueError(
            f"a diagram has room for {MOST_STATES} states and {MOST_ARROWS} rows, not for "
            f"{len(states)} and {len(arrows)}; give to_dot(machine) to Graphviz instead"
        )
    bundles: dict[tuple[int, int], list[Arrow]] = {}
    for arrow in arrows:
        bundles.setdefault((arrow.source, arrow.target), []).append(arrow)
    links = tuple(Link(*ends, _label_size(bundle)) for ends, bundle in bundles.items())
    nodes = tuple(_size(state.lines, _STATE_FONT, 10, 8) for state in states)
    layout = lay_out(nodes, links, root, room, ranks and tuple(ranks), keep_order=keep_order)
    footer = _size([note], _LABEL_FONT, MARGIN, 4) if note else Size(0, 0)
    width, height = round(max(layout.size.width, footer.width)), layout.size.height + footer.height
    routed = list(zip(bundles.values(), layout.routes, strict=True))
    return _on_paper(
        title,
        width,
        round(height),
        *(
            part
            for _, route in routed
            for part in (_arrow(route), _rectangle(route.label, 4, "cw-label"))
        ),
        *(row for bundle, route in routed for row in _rows(bundle, route)),
        _entry(layout.entry),
        *map(_state, states, layout.nodes),
        *_text([note] if note else [], width / 2, layout.size.height - 2, _LABEL_FONT),
    )


def draw_notice(text: str) -> str:
    """Words in a diagram's place."""
    lines = wrapped(text, 48)
    width, height = map(round, _size(lines, _LABEL_FONT, MARGIN, MARGIN))
    return _on_paper(text, width, height, *_text(lines, width / 2, MARGIN, _LABEL_FONT))


def _on_paper(title: str, width: int, height: int, *parts: Markup) -> str:
    style = element("style", Markup(" ".join(_STYLE.split())))
    paper = _shape("rect", "cw-paper", width=width, height=height, rx=8)
    return str(picture(title, width, height, style, paper, *parts, **{"class": "cw-diagram"}))


def is_drawable(states: int, arrows: int) -> bool:
    return states <= MOST_STATES and arrows <= MOST_ARROWS


class _Wrapper(textwrap.TextWrapper):
    wordsep_simple_re = re.compile(r"(\s+|[^\s_]*_+)")


def wrapped(text: str, width: int = 24) -> list[str]:
    """At most four lines, broken at spaces and after underscores."""
    wrapper = _Wrapper(width, max_lines=4, placeholder="…", break_on_hyphens=False)
    return wrapper.wrap(text[: 5 * width]) or [""]


def _size(lines: Sequence[str], font: int, pad_x: int, pad_y: int) -> Size:
    """In a monospaced font, the size of a text is known without a browser."""
    cells = max(sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line) for line in lines)
    return Size(cells * font * 0.605 + 2 * pad_x, len(lines) * font * _LEADING + 2 * pad_y)


def _label_size(bundle: Sequence[Arrow]) -> Size:
    width, height = _size([line for arrow in bundle for line in arrow.lines], _LABEL_FONT, 3, 2)
    return Size(width, height + _BETWEEN_ROWS * len(_divided(bundle)))


def _divided(bundle: Sequence[Arrow]) -> list[int]:
    """The rows with a line above them. One that ends in a comma shares the next one's guard."""
    return [n for n, row in enumerate(bundle[:-1], 1) if not "".join(row.lines).endswith(",")]


def _shape(tag: str, css_class: str, *children: str, **attributes: object) -> Markup:
    short = {k: round(v, 1) if isinstance(v, float) else v for k, v in attributes.items()}
    return element(tag, *children, **({"class": css_class} if css_class else {}), **short)


def _rectangle(box: Box, radius: int, css_class: str = "", inset: int = 0) -> Markup:
    width, height = box.width - 2 * inset, box.height - 2 * inset
    corner = {"x": box.x - width / 2, "y": box.y - height / 2}
    return _shape("rect", css_class, **corner, width=width, height=height, rx=radius - inset)


def _text(lines: Sequence[str], x: float, top: float, font: int) -> list[Markup]:
    return [
        _shape("text", "", line, x=x, y=top + font * (_LEADING * index + 0.93), font_size=font)
        for index, line in enumerate(lines)
    ]


def _state(state: State, box: Box) -> Markup:
    borders = [_rectangle(box, 10, inset=inset) for inset in ((0, 3) if state.final else (0,))]
    text = _text(
        state.lines, box.x, box.y - len(state.lines) * _STATE_FONT * _LEADING / 2, _STATE_FONT
    )
    if state.key is None:
        return _shape("g", "cw-state cw-any", *borders, *text)
    return _shape("g", "cw-state", *borders, *text, data_state=state.key)


def _rows(bundle: Sequence[Arrow], route: Route) -> list[Markup]:
    """Each row has a hidden copy of the shared arrow, which shows when the row is lit."""
    rows, top = list[Markup](), route.label.y - route.label.height / 2 + 2
    left, right = (route.label.x + side * (route.label.width / 2 - 3) for side in (-1, 1))
    divided = _divided(bundle)
    for index, arrow in enumerate(bundle):
        if index in divided:
            y, top = top + _BETWEEN_ROWS / 2, top + _BETWEEN_ROWS
            rows.append(_shape("line", "cw-divider", x1=left, y1=y, x2=right, y2=y))
        tooltip = [element("title", arrow.tooltip)] if arrow.tooltip else []
        copy = [_arrow(route)] if arrow.attributes else []
        text = _text(arrow.lines, route.label.x, top, _LABEL_FONT)
        rows.append(_shape("g", "cw-row", *tooltip, *copy, *text, **arrow.attributes))
        top += len(arrow.lines) * _LABEL_FONT * _LEADING
    return rows


def _entry(stroke: Stroke) -> Markup:
    dot = _shape("circle", "cw-head", cx=stroke[0][0], cy=stroke[0][1], r=4)
    return _shape("g", "cw-arrow", dot, *_line_and_head([stroke]))


def _arrow(route: Route) -> Markup:
    return _shape("g", "cw-arrow", *_line_and_head(route.strokes))


def _line_and_head(strokes: Sequence[Stroke]) -> list[Markup]:
    """The line stops short of the tip, which a thick one would blunt."""
    *body, (x, y) = strokes[-1]
    behind = next((point for point in reversed(body) if dist(point, (x, y)) > 1), (x, y - 1))
    dx, dy = (x - behind[0]) / dist(behind, (x, y)), (y - behind[1]) / dist(behind, (x, y))
    path = ""
    for start, *rest in (*strokes[:-1], [*body, (x - dx * HEAD / 2, y - dy * HEAD / 2)]):
        path += f"M{start[0]:.1f} {start[1]:.1f}C" + " ".join(f"{a:.1f} {b:.1f}" for a, b in rest)
    wings = [(x - HEAD * dx + side * dy, y - HEAD * dy - side * dx) for side in (4, -4)]
    head = f"M{x:.1f} {y:.1f}" + "".join(f"L{a:.1f} {b:.1f}" for a, b in wings) + "z"
    return [_shape("path", "cw-line", d=path), _shape("path", "cw-head", d=head)]

"""Boxes and labelled arrows as SVG that a page can light up and recolour.

A page adds the class ``current`` to a ``[data-state]``, and ``fired`` or ``refused`` to a
``[data-row]``. The colours are the variables ``--cw-diagram-*`` of the style sheet below.
"""

import textwrap
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardwidget.core.svg import Markup, element, picture
from cardwidget.machines.graph_layout import ENTRY, MARGIN, Box, Link, Point, Route, Size, lay_out

_STATE_FONT, _LABEL_FONT, _LEADING = 13, 11, 1.25
_HEAD = 7

_STYLE = """
.cw-diagram { font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
.cw-diagram text { fill: var(--cw-diagram-ink, #1c2430); text-anchor: middle; }
.cw-diagram .cw-paper { fill: var(--cw-diagram-paper, #fff); }
.cw-diagram .cw-label { fill: var(--cw-diagram-label, #f1f3f6); }
.cw-diagram .cw-arrow { color: var(--cw-diagram-line, #6b7686); }
.cw-diagram .cw-line { fill: none; stroke: currentColor; stroke-width: 1.3; }
.cw-diagram .cw-head { fill: currentColor; }
.cw-diagram .cw-state rect {
  fill: var(--cw-diagram-state, #e3edfb); stroke: var(--cw-diagram-border, #27508f);
  stroke-width: 1.3;
}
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
    note: str = "",
) -> str:
    """Arrows with the same two ends share one line, with their labels stacked on it."""
    bundles: dict[tuple[int, int], list[Arrow]] = {}
    for arrow in arrows:
        bundles.setdefault((arrow.source, arrow.target), []).append(arrow)
    links = [
        Link(*ends, _size([line for arrow in bundle for line in arrow.lines], _LABEL_FONT, 5, 2))
        for ends, bundle in bundles.items()
    ]
    layout = lay_out(
        [_size(s.lines, _STATE_FONT, 12, 9) for s in states],
        links,
        root,
        ranks,
        keep_order=keep_order,
    )
    footer = _size([note], _LABEL_FONT, MARGIN, 4) if note else Size(0, 0)
    width, height = round(max(layout.size.width, footer.width)), layout.size.height + footer.height
    routed = list(zip(bundles.values(), layout.routes, strict=True))
    diagram = picture(
        title,
        width,
        round(height),
        element("style", Markup(" ".join(_STYLE.split()))),
        _shape("rect", "cw-paper", width=width, height=height, rx=8),
        *(
            part
            for _, route in routed
            for part in (_arrow(route), _rectangle(route.label, 4, "cw-label"))
        ),
        *(row for bundle, route in routed for row in _rows(bundle, route)),
        _entry(layout.nodes[root]),
        *map(_state, states, layout.nodes),
        *_text([note] if note else [], width / 2, layout.size.height - 2, _LABEL_FONT),
        **{"class": "cw-diagram"},
    )
    return str(diagram)


def wrapped(text: str, width: int = 24) -> list[str]:
    return textwrap.wrap(text, width, max_lines=4, placeholder="…") or [""]


def _size(lines: Sequence[str], font: int, pad_x: int, pad_y: int) -> Size:
    """In a monospaced font, the size of a text is known without a browser."""
    cells = max(sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line) for line in lines)
    return Size(cells * font * 0.62 + 2 * pad_x, len(lines) * font * _LEADING + 2 * pad_y)


def _shape(tag: str, css_class: str, *children: str, **attributes: object) -> Markup:
    short = {k: round(v, 1) if isinstance(v, float) else v for k, v in attributes.items()}
    return element(tag, *children, **({"class": css_class} if css_class else {}), **short)


def _rectangle(box: Box, radius: int, css_class: str = "", inset: int = 0) -> Markup:
    width, height = box.width - 2 * inset, box.height - 2 * inset
    corner = {"x": box.x - width / 2, "y": box.y - height / 2}
    return _shape("rect", css_class, **corner, width=width, height=height, rx=radius - inset)


def _text(lines: Sequence[str], x: float, top: float, font: int) -> list[Markup]:
    return [
        _shape("text", "", line, x=x, y=top + font * (_LEADING * index + 0.97), font_size=font)
        for index, line in enumerate(lines)
    ]


def _state(state: State, box: Box) -> Markup:
    borders = [_rectangle(box, 10, inset=inset) for inset in ((0, 3) if state.final else (0,))]
    text = _text(
        state.lines, box.x, box.y - len(state.lines) * _STATE_FONT * _LEADING / 2, _STATE_FONT
    )
    return _shape("g", "cw-state", *borders, *text, data_state=state.key)


def _rows(bundle: Sequence[Arrow], route: Route) -> list[Markup]:
    """Each row has a hidden copy of the shared arrow, which shows when the row is lit."""
    rows, top = [], route.label.y - route.label.height / 2 + 2
    for arrow in bundle:
        tooltip = [element("title", arrow.tooltip)] if arrow.tooltip else []
        copy = [_arrow(route)] if arrow.attributes else []
        text = _text(arrow.lines, route.label.x, top, _LABEL_FONT)
        rows.append(_shape("g", "cw-row", *tooltip, *copy, *text, **arrow.attributes))
        top += len(arrow.lines) * _LABEL_FONT * _LEADING
    return rows


def _entry(box: Box) -> Markup:
    tip = box.x - box.width / 2
    dot = _shape("circle", "cw-head", cx=tip - ENTRY + 4, cy=box.y, r=4)
    line = _shape("path", "cw-line", d=f"M{tip - ENTRY + 4:.1f} {box.y:.1f}H{tip - _HEAD:.1f}")
    return _shape("g", "cw-arrow", dot, line, _head((tip, box.y), 1, 0))


def _arrow(route: Route) -> Markup:
    if len(route.strokes) == 1:
        (x, leaves), (_, returns) = route.strokes[0]
        path = f"M{x:.1f} {leaves:.1f}h14a7 7 0 0 1 0 14h{_HEAD - 14}"
        head = _head((x, returns), -1, 0)
    else:
        to_label, (*onward, last_bend, (x, y)) = route.strokes
        direction = 1 if y > onward[-1][1] else -1
        # The line straightens out before the head, so that the two meet squarely.
        neck = y - direction * _HEAD
        straight_from = min(last_bend[1], neck) if direction > 0 else max(last_bend[1], neck)
        path = _curve(to_label) + _curve([*onward, (x, straight_from), (x, neck)])
        head = _head((x, y), 0, direction)
    return _shape("g", "cw-arrow", _shape("path", "cw-line", d=path), head)


def _curve(points: Sequence[Point]) -> str:
    """A smooth line that is vertical at each of the points."""
    path = f"M{points[0][0]:.1f} {points[0][1]:.1f}"
    for (x0, y0), (x1, y1) in pairwise(dict.fromkeys(points)):
        bend = f"C{x0:.1f} {(y0 + y1) / 2:.1f} {x1:.1f} {(y0 + y1) / 2:.1f} {x1:.1f} "
        path += f"{'V' if x0 == x1 else bend}{y1:.1f}"
    return path


def _head(tip: Point, dx: int, dy: int) -> Markup:
    back = f"{-_HEAD * dx + 4 * dy} {-_HEAD * dy + 4 * dx}"
    return _shape("path", "cw-head", d=f"M{tip[0]:.1f} {tip[1]:.1f}l{back}l{-8 * dy} {-8 * dx}z")

"""Boxes and labelled arrows as SVG that a page can light up and recolour.

A page adds the class ``current`` to a ``[data-state]``, and ``fired`` or ``refused`` to a
``[data-row]``. The colours are the variables ``--cw-diagram-*`` of the style sheet below.
"""

import re
import textwrap
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardwidget.core.svg import Markup, element, picture
from cardwidget.locales import Phrase
from cardwidget.machines.graph_layout import MARGIN, Box, Part, Stroke, lay_out
from cardwidget.wasm.graphviz import GraphvizError
from cardwidget.wasm.runner import SolverUnavailableError

# The room that a diagram has in a notebook on a projector of 1280 × 720.
WHOLE_WIDTH, BESIDE_A_GAME = complex(860, 440), complex(570, 490)

MOST_PARTS = 2000
"""Boxes and arrows together. Graphviz would need minutes for many more."""

_STATE_FONT, _LABEL_FONT, _LEADING = 14, 13, 1.2
_BETWEEN_ROWS, _HEAD, _FOLD, _DOT = 3, 8, 20, 8 + 8j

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
.cw-diagram .cw-state:is(.cw-any, .cw-memory) rect { fill: var(--cw-diagram-paper, #fff); }
.cw-diagram .cw-state:is(.cw-any, .cw-region) rect { stroke-dasharray: 4 3; }
.cw-diagram .cw-state.cw-open rect { fill-opacity: 0.3; }
.cw-diagram .cw-state .cw-name { font-weight: 700; }
.cw-diagram .cw-state.cw-open text { text-anchor: start; }
.cw-diagram .cw-fold-sign { fill: transparent; stroke: var(--cw-diagram-border, #27508f); }
.cw-diagram .cw-pad { stroke: none; }
.cw-diagram .cw-open .cw-fold-sign { visibility: hidden; }
.cw-diagram .cw-state.current rect { fill: var(--cw-diagram-current, #ffd75e); stroke-width: 2.5; }
.cw-diagram .cw-state.current:not(.cw-open) text { fill: var(--cw-diagram-current-ink, #1c2430); }
.cw-diagram .cw-state.current:not(.cw-open) .cw-fold-sign { stroke: #1c2430; }
.cw-diagram .cw-state.current.cw-open rect { fill-opacity: 0.14; }
.cw-diagram .cw-row .cw-arrow { visibility: hidden; color: inherit; }
.cw-diagram .cw-row.fired { color: var(--cw-diagram-fired, #0a6b34); }
.cw-diagram .cw-row.refused { color: var(--cw-diagram-refused, #b81226); }
.cw-diagram .cw-row:is(.fired, .refused) .cw-arrow { visibility: visible; }
.cw-diagram .cw-row:is(.fired, .refused) .cw-line { stroke-width: 3; }
.cw-diagram .cw-row:is(.fired, .refused) text { fill: currentColor; font-weight: 700; }
.cw-diagram .cw-row.refused .cw-line { stroke-dasharray: 5 4; }
"""


class Node(NamedTuple):
    key: object
    """``None`` for the box that stands for any state."""
    text: str
    kind: str = ""
    """Unless it is a plain state: "final", "any", "region", or "memory" for a history."""
    fold: str = ""
    """For a state with states in it: "open" or "folded"."""
    notes: Sequence[str] = ()
    around: Sequence[int | None] = (None,)
    """The boxes that hold it, from its parent outward, and last the whole picture."""


class Arrow(NamedTuple):
    source: int | None
    """``None`` for the dot that marks the start of the machine, or the start ``within`` a state."""
    target: int
    text: str = ""
    lines: Sequence[str] = ()
    """What there is room for of the text."""
    attributes: Mapping[str, object] = {}
    within: int | None = None


class Diagram(NamedTuple):
    """What is drawn of a machine or a graph, here or by another tool."""

    title: Phrase
    nodes: Sequence[Node]
    arrows: Sequence[Arrow]
    language: str = "en"
    room: complex = WHOLE_WIDTH
    ranks: tuple[int, ...] = ()
    """How far along each node lies, where that is not left to the layout."""
    note: str = ""

    def contents(self) -> dict[int | None, list[int]]:
        """The nodes that lie directly in each box."""
        found = defaultdict(list)
        for number, node in enumerate(self.nodes):
            found[node.around[0]].append(number)
        return found

    def level(self, arrow: Arrow) -> int | None:
        """The innermost box around both of its ends."""
        outer = [arrow.within] if arrow.source is None else self.nodes[arrow.source].around
        return next(box for box in self.nodes[arrow.target].around if box in outer)

    def svg(self) -> str:
        """Arrows with the same two ends share one line, with their labels stacked on it."""
        by_ends = defaultdict(list)
        for arrow in self.arrows:
            by_ends[arrow.source, arrow.target, arrow.within].append(arrow)
        bundles = dict(enumerate(by_ends.values(), len(self.nodes)))
        parts = [Part(_node_size(node), node.around[0]) for node in self.nodes]
        parts += [Part(_label_size(b), self.level(b[0]), *b[0][:2]) for b in bundles.values()]
        if len(parts) > MOST_PARTS:
            return self._notice("too_large", most=MOST_PARTS)
        try:
            size, boxes, strokes = lay_out(tuple(parts), self.room, self.ranks)
        except (GraphvizError, SolverUnavailableError) as error:
            return self._notice("failed", cause=error.__cause__ or error)
        shapes = [_state(node, boxes[n]) for n, node in enumerate(self.nodes)]
        lines = {n: _arrow(strokes.get((n, 0), [])[::-1], boxes[n], strokes[n, 1]) for n in bundles}
        labels = [row for n in bundles for row in _rows(bundles[n], boxes[n], lines[n])]
        shapes += [*lines.values(), *labels]
        return _on_paper(self.title.text(self.language), size, shapes, self.note)

    def _notice(self, key: str, **values: object) -> str:
        """Words in the diagram's place."""
        text = Phrase(f"machines.diagram.{key}", **values).text(self.language)
        return _on_paper(text, 1j * MARGIN, [], text)


def _on_paper(title: str, size: complex, shapes: Sequence[Markup], note: str) -> str:
    lines = wrapped(note, 56) if note else []
    footer = _size(lines, _LABEL_FONT, MARGIN, 4) if note else 0j
    width, height = round(max(size.real, footer.real)), round(size.imag + footer.imag)
    style = element("style", Markup(" ".join(_STYLE.split())))
    paper = _shape("rect", "cw-paper", width=width, height=height, rx=8)
    whole = style, paper, *shapes, *_text(lines, complex(width / 2, size.imag), _LABEL_FONT)
    return str(picture(title, width, height, *whole, **{"class": "cw-diagram"}))


class _Wrapper(textwrap.TextWrapper):
    wordsep_simple_re = re.compile(r"(\s+|[^\s_]*_+)")


def wrapped(text: str, width: int = 24) -> list[str]:
    """At most four lines, broken at spaces and after underscores."""
    wrapper = _Wrapper(width, max_lines=4, placeholder="…", break_on_hyphens=False)
    return wrapper.wrap(text[: 5 * width]) or [""]


def _size(lines: Sequence[str], font: int, pad_x: int, pad_y: int) -> complex:
    """In a monospaced font, the size of a text is known without a browser."""
    cells = max(sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line) for line in lines)
    return complex(cells * font * 0.605 + 2 * pad_x, len(lines) * font * _LEADING + 2 * pad_y)


def _lines_of(node: Node) -> tuple[list[str], list[str]]:
    names = [line for part in node.text.split("\n")[:8] for line in wrapped(part, 18)]
    return names, [line for note in node.notes for line in wrapped(note, 26)]


def _node_size(node: Node) -> complex:
    names, notes = _lines_of(node)
    size = _size([*names, *notes], _STATE_FONT, 10, 3 if node.fold == "open" else 8)
    return size + _FOLD if node.fold else size


def _label_size(bundle: Sequence[Arrow]) -> complex:
    if not (lines := [line for arrow in bundle for line in arrow.lines]):
        return _DOT
    return _size(lines, _LABEL_FONT, 3, 2) + 1j * _BETWEEN_ROWS * len(_divided(bundle))


def _divided(bundle: Sequence[Arrow]) -> list[int]:
    """The rows with a line above them. One that ends in a comma shares the next one's guard."""
    return [n for n, row in enumerate(bundle[:-1], 1) if not "".join(row.lines).endswith(",")]


def _shape(tag: str, css_class: str, *children: str, **attributes: object) -> Markup:
    short = {k: round(v, 1) if isinstance(v, float) else v for k, v in attributes.items()}
    return element(tag, *children, **({"class": css_class} if css_class else {}), **short)


def _rectangle(box: Box, radius: int, css_class: str = "", inset: int = 0) -> Markup:
    size = box.size - inset * (2 + 2j)
    corner = box.centre - size / 2
    sides = {"width": size.real, "height": size.imag, "rx": radius - inset}
    return _shape("rect", css_class, x=corner.real, y=corner.imag, **sides)


def _text(lines: Sequence[str], top: complex, font: int, css_class: str = "") -> list[Markup]:
    heights = (top.imag + font * (_LEADING * index + 0.93) for index in range(len(lines)))
    return [
        _shape("text", css_class, line, x=top.real, y=y, font_size=font)
        for line, y in zip(lines, heights, strict=True)
    ]


def _state(node: Node, box: Box) -> Markup:
    (names, notes), corner = _lines_of(node), box.centre - box.size / 2
    radius, insets = 16 if node.kind == "memory" else 10, [0, 3] if node.kind == "final" else [0]
    shapes = [_rectangle(box, radius, inset=inset) for inset in insets]
    top = complex(box.centre.real, corner.imag + 8)
    if node.fold:
        top = corner + complex(_FOLD + 8, 6) if node.fold == "open" else top + _FOLD / 2
        sign = f"M{_xy(corner + 8 + 8j)}h14v14h-14zm3 7h8" + "m-4 -4v8" * (node.fold == "folded")
        # A page makes it a button, and a finger needs room.
        pad = _shape("path", "cw-pad", d=f"M{_xy(corner)}h30v30h-30z")
        shapes.append(_shape("g", "cw-fold-sign", pad, _shape("path", "", d=sign)))
    shapes += _text(names, top, _STATE_FONT, "cw-name")
    shapes += _text(notes, top + 1j * len(names) * _STATE_FONT * _LEADING, _LABEL_FONT)
    classes = " ".join(f"cw-{word}" for word in ("state", node.kind, node.fold) if word)
    return _shape("g", classes, *shapes, **({} if node.key is None else {"data_state": node.key}))


def _rows(bundle: Sequence[Arrow], box: Box, line: Markup) -> list[Markup]:
    """Each row has a hidden copy of the shared arrow, which shows when the row is lit."""
    rows = [_rectangle(box, 4, "cw-label")] if any(arrow.lines for arrow in bundle) else []
    top, reach = box.centre - 1j * (box.size.imag / 2 - 2), box.size.real / 2 - 3
    divided = _divided(bundle)
    for index, arrow in enumerate(bundle):
        if index in divided:
            across = f"M{_xy(top - reach + 0.5j * _BETWEEN_ROWS)}h{2 * reach:.1f}"
            rows.append(_shape("path", "cw-divider", d=across))
            top += 1j * _BETWEEN_ROWS
        marks = arrow.attributes
        lit = [element("title", f"{marks['data_row']}: {arrow.text}"), line] if marks else []
        rows.append(_shape("g", "cw-row", *lit, *_text(arrow.lines, top, _LABEL_FONT), **marks))
        top += 1j * len(arrow.lines) * _LABEL_FONT * _LEADING
    return rows


def _arrow(first: Stroke, label: Box, second: Stroke) -> Markup:
    """The line stops short of the tip, which a thick one would blunt."""
    *body, tip = second
    behind = next((point for point in reversed(body) if abs(point - tip) > 3), label.centre)
    ahead = (tip - behind) / (abs(tip - behind) or 1)
    start, *curves = map(_xy, [*body, tip - ahead * _HEAD / 2])
    lead = f"M{_xy(label.centre)}L"
    if first:
        gap = "L" if label.size == _DOT else "M"
        lead = f"M{_xy(first[0])}C{' '.join(map(_xy, first[1:]))}{gap}"
    line = _shape("path", "cw-line", d=f"{lead}{start}C{' '.join(curves)}")
    wings = "".join(f"L{_xy(tip - ahead * complex(_HEAD, side))}" for side in (4, -4))
    dot = "" if first else f"M{_xy(label.centre - 4)}a4 4 0 1 0 0 -.1z"
    return _shape("g", "cw-arrow", line, _shape("path", "cw-head", d=f"M{_xy(tip)}{wings}z{dot}"))


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"

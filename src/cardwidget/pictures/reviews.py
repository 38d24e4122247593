"""A reviewed game as a timeline."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import wrap

from cardwidget.core.svg import Markup, element, felt_picture

_WIDTH, _MARGIN, _BAR_TOP, _BAR_HEIGHT, _LINE_HEIGHT = 620, 16, 30, 22, 20
VERDICT_COLOURS = {"winnable": "#7be3a4", "unknown": "#c9ced4", "unwinnable": "#ff8f85"}
VERDICT_SIGNS = {"winnable": "✓", "unknown": "?", "unwinnable": "✗"}


def draw_review(verdicts: Sequence[str], losing_move: int | None, summary: str) -> str:
    step = (_WIDTH - 2 * _MARGIN) / len(verdicts)
    text_top = _BAR_TOP + _BAR_HEIGHT + 26
    lines = wrap(summary, 78)
    parts = [*_stretches(verdicts, step)]
    if losing_move is not None:
        x = round(_MARGIN + (losing_move + 1) * step, 1)
        parts.append(_text(f"{losing_move + 1}", x, _BAR_TOP - 8, "#fff", "middle"))
    for number, line in enumerate(lines):
        parts.append(_text(line, _MARGIN, text_top + number * _LINE_HEIGHT, "#fff", "start"))
    return felt_picture(summary, _WIDTH, text_top + len(lines) * _LINE_HEIGHT, *parts)


def _stretches(verdicts: Sequence[str], step: float) -> Iterator[Markup]:
    left = float(_MARGIN)
    for verdict, run in groupby(verdicts):
        width = len(list(run)) * step
        size = {"width": round(width, 1), "height": _BAR_HEIGHT}
        yield element("rect", x=round(left, 1), y=_BAR_TOP, **size, fill=VERDICT_COLOURS[verdict])
        if width > _BAR_HEIGHT:
            yield _text(
                VERDICT_SIGNS[verdict], round(left + width / 2), _BAR_TOP + 16, "#111", "middle"
            )
        left += width


def _text(text: str, x: float, y: float, fill: str, anchor: str) -> Markup:
    return element("text", text, x=x, y=y, fill=fill, font_size=14, text_anchor=anchor)

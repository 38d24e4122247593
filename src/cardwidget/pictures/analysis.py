"""An analysed position: the table, with the verdict and each move's beside it."""

from collections.abc import Iterator
from textwrap import wrap

from cardwidget.klondike.analysis import Analysis
from cardwidget.pictures.klondike import proof_parts, table_parts
from cardwidget.pictures.reviews import VERDICT_COLOURS, VERDICT_SIGNS
from cardwidget.pictures.svg import element, felt_picture

_TEXT_WIDTH, _LINE_HEIGHT = 290, 19


def draw_analysis(analysis: Analysis) -> str:
    left, height, parts = table_parts(analysis.position)
    parts += proof_parts(analysis.position, analysis.cards)
    y = 8
    for text, colour in _lines(analysis):
        y += _LINE_HEIGHT
        parts.append(element("text", text, x=left + 6, y=y, fill=colour, font_size=13))
    return felt_picture(analysis.summary, left + _TEXT_WIDTH, max(height, y + 14), *parts)


def _lines(analysis: Analysis) -> Iterator[tuple[str, str]]:
    for line in [*wrap(analysis.summary, 38), ""]:
        yield line, "#fff"
    for move, verdict, estimate, error in analysis.options:
        chance = (
            f" · {100 * estimate:.0f} ± {100 * (error or 0):.0f} %" if estimate is not None else ""
        )
        yield f"{VERDICT_SIGNS[verdict]} {move}{chance}", VERDICT_COLOURS[verdict]

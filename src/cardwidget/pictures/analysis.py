"""An analysed position: the table, with the verdict and each move's beside it."""

from collections.abc import Iterator
from textwrap import wrap

from cardwidget.cards.card import WIDTH
from cardwidget.cards.layout import corner, picture_parts
from cardwidget.core.svg import Markup, element, felt_picture
from cardwidget.klondike.analysis import Analysis
from cardwidget.pictures.reviews import VERDICT_COLOURS, VERDICT_SIGNS

_TEXT_WIDTH, _LINE_HEIGHT = 290, 19


def draw_analysis(analysis: Analysis) -> str:
    left, height, parts = picture_parts(analysis.position.layout())
    parts += _proof_labels(analysis)
    y = 8
    for text, colour in _lines(analysis):
        y += _LINE_HEIGHT
        parts.append(element("text", text, x=left + 6, y=y, fill=colour, font_size=13))
    return felt_picture(analysis.summary, left + _TEXT_WIDTH, max(height, y + 14), *parts)


def _proof_labels(analysis: Analysis) -> Iterator[Markup]:
    """Labels on the columns' cards that a proof speaks of, face down or not."""
    for column in (pile for pile in analysis.position.layout() if pile.fan == "down"):
        left, top = corner(column)
        for line, text in enumerate(str(card) for card in column.cards if card in analysis.cards):
            x, y = left + 8, top - 12 + 15 * line
            yield element("rect", x=x, y=y, width=WIDTH - 16, height=14, rx=7, fill="#ffd34d")
            middle = {"x": x + WIDTH // 2 - 8, "y": y + 11, "text_anchor": "middle"}
            yield element("text", text, **middle, font_size=11, font_weight=700)


def _lines(analysis: Analysis) -> Iterator[tuple[str, str]]:
    for line in [*wrap(analysis.summary, 38), ""]:
        yield line, "#fff"
    for move, verdict, estimate, error in analysis.options:
        chance = (
            f" · {100 * estimate:.0f} ± {100 * (error or 0):.0f} %" if estimate is not None else ""
        )
        yield f"{VERDICT_SIGNS[verdict]} {move}{chance}", VERDICT_COLOURS[verdict]

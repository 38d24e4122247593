"""A Pexeso table as a picture. It shows only what a player sees, with numbers for pictures."""

from collections.abc import Iterator
from math import ceil, sqrt

from cardwidget.pexeso.position import Position
from cardwidget.pictures.svg import Markup, element, felt_picture

_SIZE, _GAP, _PANEL_HEIGHT = 44, 8, 24
_STEP = _SIZE + _GAP
_MOST_IN_ONE_ROW = 8


def draw_table(position: Position) -> str:
    cards = len(position.tags)
    columns = cards if cards <= _MOST_IN_ONE_ROW else ceil(sqrt(cards))
    width = _GAP + columns * _STEP
    panels_top = _GAP + ceil(cards / columns) * _STEP
    drawn = [
        _card(card, tag, _GAP + card % columns * _STEP, _GAP + card // columns * _STEP)
        for card, tag in enumerate(position.tags)
    ]
    height = panels_top + _PANEL_HEIGHT + _GAP
    title = f"Pexeso, state {position.state}"
    return felt_picture(title, width, height, *drawn, *_panels(position, width, panels_top))


def _card(index: int, tag: int, x: int, y: int) -> Markup:
    fill, stroke, ink = (
        ("#fffdf8", "#8a8a8a", "#555")
        if tag > 0
        else ("#27508f", "#fff", "#dbe6f7")
        if tag < 0
        else ("#125434", "#3f8a64", "#9ccbb2")
    )
    parts = [
        element("rect", x=x, y=y, width=_SIZE, height=_SIZE, rx=5, fill=fill, stroke=stroke),
        element("text", str(index), x=x + 3, y=y + 11, font_size=9, fill=ink),
    ]
    if tag > 0:
        middle = {"x": x + _SIZE // 2, "y": y + _SIZE - 11, "text_anchor": "middle"}
        parts.append(element("text", str(tag), **middle, font_size=23, font_weight=700))
    return element("g", *parts, data_index=index)


def _panels(position: Position, width: int, y: int) -> Iterator[Markup]:
    """Each player's score. Gold is for the player to move, or for the winners."""
    step = (width - _GAP) // position.players
    lit = position.winners if position.state < 0 else (position.player,)
    for player, score in enumerate(position.scores):
        x = _GAP + player * step
        fill, ink = ("#ffd75e", "#1b1b1f") if player in lit else ("#125434", "#fff")
        yield element("rect", x=x, y=y, width=step - _GAP, height=_PANEL_HEIGHT, rx=5, fill=fill)
        middle = {"x": x + (step - _GAP) // 2, "y": y + 17, "text_anchor": "middle"}
        yield element("text", str(score), **middle, font_size=14, font_weight=700, fill=ink)

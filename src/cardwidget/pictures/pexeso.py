"""A Pexeso table as a picture. It shows only what a player sees."""

from collections.abc import Iterator
from math import ceil, sqrt

from cardwidget.core.errors import excerpt
from cardwidget.core.svg import Markup, element, felt_picture
from cardwidget.pexeso.decks import Deck, Face
from cardwidget.pexeso.position import Position

_SIZE, _GAP, _PANEL_HEIGHT = 44, 8, 24
_STEP = _SIZE + _GAP


def columns_for(cards: int) -> int:
    """Full rows, where a nearly square table allows them."""
    square = ceil(sqrt(cards))
    return next((n for n in range(square, square + 3) if cards % n == 0), square)


def draw_table(position: Position, deck: Deck | None = None) -> str:
    """Without a deck, the face-up cards show their pictures' numbers."""
    cards = len(position.tags)
    columns = columns_for(cards)
    width = _GAP + columns * _STEP
    panels_top = _GAP + ceil(cards / columns) * _STEP
    drawn = [
        _card(
            card,
            tag,
            _face(position, card, deck),
            _GAP + card % columns * _STEP,
            _GAP + card // columns * _STEP,
        )
        for card, tag in enumerate(position.tags)
    ]
    height = panels_top + _PANEL_HEIGHT + _GAP
    title = f"Pexeso, state {position.state}"
    return felt_picture(title, width, height, *drawn, *_panels(position, width, panels_top))


def _face(position: Position, card: int, deck: Deck | None) -> Face:
    picture = position.pictures[card]
    return Face(str(picture)) if deck is None else deck.face(picture, position.sides[card])


def _card(index: int, tag: int, face: Face, x: int, y: int) -> Markup:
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
    if tag > 0 and face.image:
        size = {"width": _SIZE - 12, "height": _SIZE - 12}
        parts.append(element("image", href=face.image, x=x + 8, y=y + 9, **size))
    elif tag > 0:
        text = excerpt(face.text, 12)
        middle = {"x": x + _SIZE // 2, "y": y + _SIZE - 11, "text_anchor": "middle"}
        font_size = min(23, 62 // len(text))
        parts.append(element("text", text, **middle, font_size=font_size, font_weight=700))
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

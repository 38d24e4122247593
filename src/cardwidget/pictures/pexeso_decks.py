"""A deck as a picture: every pair, face up."""

import textwrap
from math import ceil

from cardwidget.core.svg import Markup, element, felt_picture
from cardwidget.pexeso.decks import Deck, Face

_SIZE, _GAP, _WITHIN_PAIR, _PADDING = 76, 14, 3, 6


def draw_deck(deck: Deck) -> str:
    """Unlike pairs are drawn side by side, and like ones once."""
    sides = 2 if any(one != other for one, other in deck.pairs) else 1
    columns = min(len(deck), 8 // sides)
    step = sides * _SIZE + (sides - 1) * _WITHIN_PAIR + _GAP
    cards = [
        _card(
            pair[side],
            _GAP + index % columns * step + side * (_SIZE + _WITHIN_PAIR),
            _GAP + index // columns * (_SIZE + _GAP),
        )
        for index, pair in enumerate(deck.pairs)
        for side in range(sides)
    ]
    height = _GAP + ceil(len(deck) / columns) * (_SIZE + _GAP)
    return felt_picture(f"Pexeso, {len(deck)} pairs", _GAP + columns * step, height, *cards)


def _card(face: Face, x: int, y: int) -> Markup:
    inside = _SIZE - 2 * _PADDING
    if face.image:
        box = {"x": x + _PADDING, "y": y + _PADDING, "width": inside, "height": inside}
        content = [element("image", href=face.image, **box)]
    else:
        lines = textwrap.wrap(face.text, 10 if len(face.text) < 10 else 16)
        size = min(20, inside / (0.62 * max(map(len, lines))), inside / (1.2 * len(lines)))
        top = y + _SIZE / 2 + size * (0.95 - 0.6 * len(lines))
        style = {"x": x + _SIZE // 2, "font_size": round(size, 1), "text_anchor": "middle"}
        content = [
            element("text", line, y=round(top + 1.2 * size * index, 1), **style)
            for index, line in enumerate(lines)
        ]
    outline = element("rect", x=x, y=y, width=_SIZE, height=_SIZE, rx=6, fill="#fffdf8")
    return element("g", element("title", face.text), outline, *content)

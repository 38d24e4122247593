"""A Klondike table as a picture. It shows only what a player sees."""

from collections.abc import Collection, Iterator

from cardwidget.klondike.cards import SUITS, Card
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import Table
from cardwidget.pictures.svg import Markup, element, felt_picture

_WIDTH, _HEIGHT, _GAP = 56, 78, 10
_FACE_DOWN_STEP, _FACE_UP_STEP, _FAN_STEP = 7, 21, 26
_COLUMNS_TOP = _HEIGHT + 3 * _GAP

# The variation selector asks for a plain glyph instead of an emoji.
_SIGNS = {suit: sign + "\ufe0e" for suit, sign in zip(SUITS, "♣♦♥♠", strict=True)}


def draw_table(table: Table) -> str:
    width, height, cards = table_parts(table)
    return felt_picture(f"Klondike, draw {table.draw}", width, height, *cards)


def table_parts(table: Table) -> tuple[int, int, list[Markup]]:
    """The width, the height and the cards, for a picture that has more beside them."""
    longest = max(
        column.hidden * _FACE_DOWN_STEP + max(len(column.face_up) - 1, 0) * _FACE_UP_STEP
        for column in table.columns
    )
    height = _COLUMNS_TOP + longest + _HEIGHT + _GAP
    return _left(7), height, [*_top_row(table), *_columns(table)]


def proof_parts(position: Position, cards: Collection[Card]) -> Iterator[Markup]:
    """Labels on the columns' cards that a proof speaks of, face down or not."""
    for slot, column in enumerate(position.columns):
        for line, text in enumerate(str(card) for card in column if card in cards):
            x, y = _left(slot) + 8, _COLUMNS_TOP - 12 + 15 * line
            yield element("rect", x=x, y=y, width=_WIDTH - 16, height=14, rx=7, fill="#ffd34d")
            middle = {"x": x + _WIDTH // 2 - 8, "y": y + 11, "text_anchor": "middle"}
            yield element("text", text, **middle, font_size=11, font_weight=700)


def _top_row(table: Table) -> Iterator[Markup]:
    if table.stock:
        yield _back(_left(0), _GAP)
        yield _centred(str(len(table.stock)), _left(0), _GAP, "#fff")
    else:
        yield _place(_left(0), _GAP)
    yield _place(_left(1), _GAP)
    for index, card in enumerate(table.waste[-table.draw :]):
        yield _face(card, _left(1) + index * _FAN_STEP, _GAP)
    for slot, (suit, foundation) in enumerate(zip(SUITS, table.foundations, strict=True), 3):
        if foundation:
            yield _face(foundation[-1], _left(slot), _GAP)
        else:
            yield _place(_left(slot), _GAP)
            yield _centred(_SIGNS[suit], _left(slot), _GAP, "#6fae8d")


def _columns(table: Table) -> Iterator[Markup]:
    for slot, column in enumerate(table.columns):
        yield _place(_left(slot), _COLUMNS_TOP)
        for index in range(column.hidden):
            yield _back(_left(slot), _COLUMNS_TOP + index * _FACE_DOWN_STEP)
        top = _COLUMNS_TOP + column.hidden * _FACE_DOWN_STEP
        for index, card in enumerate(column.face_up):
            yield _face(card, _left(slot), top + index * _FACE_UP_STEP)


def _left(slot: int) -> int:
    return _GAP + slot * (_WIDTH + _GAP)


def _outline(x: int, y: int, fill: str, stroke: str) -> Markup:
    return element("rect", x=x, y=y, width=_WIDTH, height=_HEIGHT, rx=5, fill=fill, stroke=stroke)


def _place(x: int, y: int) -> Markup:
    return _outline(x, y, "#125434", "#3f8a64")


def _back(x: int, y: int) -> Markup:
    return _outline(x, y, "#27508f", "#fff")


def _centred(text: str, x: int, y: int, fill: str) -> Markup:
    middle = {"x": x + _WIDTH // 2, "y": y + _HEIGHT // 2 + 9}
    return element("text", text, **middle, font_size=26, text_anchor="middle", fill=fill)


def _face(card: Card, x: int, y: int) -> Markup:
    rank, sign = str(card)[0].replace("T", "10"), _SIGNS[card.suit]
    return element(
        "g",
        _outline(x, y, "#fffdf8", "#8a8a8a"),
        element("text", rank, x=x + 3, y=y + 17, font_size=17, font_weight=700, letter_spacing=-1),
        element("text", sign, x=x + _WIDTH - 3, y=y + 17, font_size=18, text_anchor="end"),
        element("text", sign, x=x + _WIDTH // 2, y=y + 66, font_size=46, text_anchor="middle"),
        fill="#c4162a" if card.red else "#1b1b1f",
        data_card=card,
    )

"""The gate for positions from outside: what passes could lie on a real table."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

from cardwidget.core.errors import FormatError
from cardwidget.klondike.cards import DECK, SUITS, Card, Pile, foundation_up_to
from cardwidget.klondike.columns import Column
from cardwidget.klondike.moves import COLUMN_NUMBERS
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import builds_on
from cardwidget.locales import Phrase

STOCK_SIZE = 24
MOST_FACE_DOWN = 6


def check_draw(draw: object) -> int:
    if isinstance(draw, bool) or draw not in (1, 3):
        raise ValueError(f"draw must be 1 or 3, not {draw!r}")
    return 1 if draw == 1 else 3


def checked_position(
    draw: int, stock: Pile, waste: Pile, founded: Pile, columns: Sequence[Column]
) -> Position:
    """A position from its parts. ``founded`` is every card on the foundations, in any order."""
    if len(columns) != len(COLUMN_NUMBERS):
        raise _impossible("column_count", count=len(columns))
    laid_out = chain.from_iterable(column.face_down + column.face_up for column in columns)
    _check_each_card_once(Counter(chain(stock, waste, founded, laid_out)))
    if len(stock + waste) > STOCK_SIZE:
        raise _impossible("stock_size", count=len(stock + waste))
    for number, column in enumerate(columns, 1):
        _check_column(number, column)
    foundations = tuple(_foundation(suit, founded) for suit in SUITS)
    return Position(check_draw(draw), stock, waste, foundations, tuple(columns))


def _check_each_card_once(counts: Counter[Card]) -> None:
    repeated = [card for card in DECK if counts[card] > 1]
    missing = [card for card in DECK if counts[card] == 0]
    if repeated and missing:
        raise _impossible("repeated_and_missing", repeated=repeated, missing=missing)
    if repeated:
        raise _impossible("repeated", repeated=repeated)
    if missing:
        raise _impossible("missing", missing=missing)


def _check_column(number: int, column: Column) -> None:
    if column.hidden > MOST_FACE_DOWN:
        raise _impossible("too_deep", column=number, count=column.hidden)
    if column.face_down and not column.face_up:
        raise _impossible("top_face_down", column=number, card=column.face_down[-1])
    for parent, card in pairwise(column.face_up):
        if not builds_on(card, parent):
            raise _impossible("not_a_run", column=number, card=card, parent=parent)


def _foundation(suit: str, founded: Pile) -> Pile:
    top = max((card.rank for card in founded if card.suit == suit), default=0)
    foundation = foundation_up_to(top, suit)
    if skipped := [card for card in foundation if card not in founded]:
        raise _impossible("foundation_gap", card=foundation[-1], missing=skipped)
    return foundation


def _impossible(key: str, **values: object) -> FormatError:
    return FormatError(Phrase(f"formats.impossible.{key}", **values))

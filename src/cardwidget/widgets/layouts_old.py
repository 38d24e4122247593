"""A Klondike table as the page needs it: what can be seen, and where each card may go."""

from collections.abc import Sequence

from cardwidget.cards.card import DECK, SUITS, Cards, card_name
from cardwidget.klondike.moves import Move
from cardwidget.klondike.rules import Table, movable_cards
from cardwidget.widgets.base import words
from cardwidget.widgets.connection import Json


def table_words(*topics: str) -> Json:
    """The labels of a widget that shows the table, the names of the cards among them."""
    labels = words("ui", "ui_table", *topics)
    for language, own in labels.items():
        own.update({str(card): card_name(card).text(language) for card in DECK})
    return labels


def describe_table(table: Table) -> Json:
    piles = {"stock": _pile((), len(table.stock)), "waste": _pile(table.waste)}
    for suit, foundation in zip(SUITS, table.foundations, strict=True):
        piles[f"foundation-{suit}"] = _pile(foundation)
    for number, column in enumerate(table.columns, 1):
        piles[f"column-{number}"] = _pile(column.face_up, column.hidden)

    destinations: dict[str, list[str]] = {str(card): [] for card in movable_cards(table)}
    for move in table.legal_moves():
        if move.card:
            destinations[str(move.card)].append(_destination(move))
    return {"fanned": table.draw, "piles": piles, "destinations": {} if table.won else destinations}


def pointer(move: Move) -> Json:
    """The card to lift and the pile to frame, to show a move."""
    return {"card": move.card and str(move.card), "pile": _destination(move)}


def order_of_flight(moves: Sequence[Move]) -> list[str]:
    """The cards of a many-move step, each where it moves for the last time."""
    cards = [str(move.card) for move in reversed(moves) if move.card]
    return list(dict.fromkeys(cards))[::-1]


def _pile(cards: Cards, hidden: int = 0) -> Json:
    return {"hidden": hidden, "cards": [str(card) for card in cards]}


def _destination(move: Move) -> str:
    if move.card is None:
        return "stock"
    return f"column-{move.to}" if isinstance(move.to, int) else f"foundation-{move.card.suit}"

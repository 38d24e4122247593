"""Why a move is not allowed, and what belongs there instead."""

from cardwidget.klondike.cards import ACE, Card, card_name, colour_name, kind_name
from cardwidget.klondike.moves import Move
from cardwidget.klondike.rules import (
    Table,
    column_index,
    foundation_of,
    is_next_up,
    movable_cards,
)
from cardwidget.locales import Phrase


def refusal(table: Table, move: Move) -> Phrase:
    """Explain a move that the rules do not allow."""
    card, to = move
    if table.won:
        return _say("won")
    if card is None:
        return _say("nothing_to_draw")
    if card not in movable_cards(table):
        return _out_of_reach(table, card)
    if isinstance(to, int):
        return _refused_by_column(table, card, to)
    return _refused_by_foundation(table, card)


def _out_of_reach(table: Table, card: Card) -> Phrase:
    if card in table.waste:
        return _say("under_waste", card=card_name(card), top=card_name(table.waste[-1]))
    foundation = foundation_of(table, card)
    if card in foundation:
        return _say("under_foundation", card=card_name(card), top=card_name(foundation[-1]))
    return _say("face_down", card=card_name(card))


def _refused_by_column(table: Table, card: Card, number: int) -> Phrase:
    face_up = table.columns[number - 1].face_up
    if card in face_up:
        return _say("same_column", card=card_name(card), column=number)
    if not face_up:
        return _say("needs_king", card=card_name(card))
    parent = face_up[-1]
    if parent.rank == ACE:
        return _say("on_ace", parent=card_name(parent))
    wanted = kind_name(parent.rank - 1, not parent.red)
    if card.rank == parent.rank - 1:
        # The colour stands alone, so the phrase for the rank makes it agree in gender.
        offered = Phrase(f"cards.one.{str(card)[0]}", colour=colour_name(card.red))
        return _say("wrong_colour", parent=card_name(parent), wanted=wanted, offered=offered)
    return _say("wrong_rank", parent=card_name(parent), wanted=wanted, card=card_name(card))


def _refused_by_foundation(table: Table, card: Card) -> Phrase:
    foundation = foundation_of(table, card)
    if card in foundation:
        return _say("on_foundation", card=card_name(card))
    index = column_index(table, card)
    if index is not None and is_next_up(table, card):
        top = table.columns[index].face_up[-1]
        return _say("covered", card=card_name(card), top=card_name(top))
    wanted = card_name(Card(len(foundation) + 1, card.suit))
    return _say("not_next" if foundation else "needs_ace", wanted=wanted, card=card_name(card))


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"klondike.refusal.{key}", **values)

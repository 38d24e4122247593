"""Losses in which the stock has nothing more to give."""

from collections.abc import Iterator

from cardwidget.cards.card import card_name
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.causes.cause import LossCause, definite
from cardwidget.klondike.solver.encoding import (
    CARDS,
    NUMBERS,
    Sets,
    card_set,
    cards_beneath,
    members,
    sets_of,
)
from cardwidget.klondike.solver.kernel.board import COLUMNS, placeable, uncovered
from cardwidget.klondike.solver.kernel.cardsets import KINGS, lowest, next_up, size, twins
from cardwidget.locales import Phrase

_MOST_CARDS_NAMED = 3


def standstill(position: Position) -> LossCause | None:
    """No base and no stock card can move, however the other cards are shifted about."""
    start = sets_of(position)
    if not start.hidden and not start.stock:
        return None
    reach = _reachable(position, removable=0)
    would_fit = 0
    for sets in _arrangements(start):
        wanted, fitting = next_up(sets.founded), placeable(sets.bases, sets.loose)
        if sets.bases & (fitting | wanted & uncovered(sets.bases, sets.loose)):
            return None
        would_fit |= sets.stock & (fitting | wanted)
        if would_fit & reach:
            return None
    stuck = tuple(CARDS[number] for number in members(start.bases))
    needed = tuple(CARDS[number] for number in members(would_fit))
    if not needed:
        return LossCause("standstill", stuck, (), Phrase("solver.cause.standstill"))
    key = "skipped_cards" if len(needed) <= _MOST_CARDS_NAMED else "many_skipped_cards"
    phrase = Phrase(f"solver.cause.{key}", cards=[definite(card) for card in needed])
    return LossCause("standstill", stuck, needed, phrase)


def out_of_reach(position: Position) -> LossCause | None:
    """A stock card that never comes to the top, even if no card ever took another's place."""
    sets = sets_of(position)
    beneath = cards_beneath(position)
    floors = card_set(column[0] for column in position.columns if column)
    # What may ever lie face up in a column, be on a foundation, or leave its pile or the stock.
    shown, founded, moved = sets.bases | sets.loose | sets.founded, sets.founded, sets.loose
    while True:
        known = shown, founded, moved
        reach = _reachable(position, removable=moved)
        founded |= next_up(founded) & (shown | reach)
        in_use = size(floors & ~moved)
        fitting = (shown | twins(shown)) >> 4 | (KINGS if in_use < COLUMNS else 0)
        moved |= (shown | reach) & (founded | fitting)
        for number in members(moved):
            shown |= 1 << number | beneath[number]
        if (shown, founded, moved) == known:
            break
    if not sets.stock & ~reach:
        return None
    card = CARDS[lowest(sets.stock & ~reach)]
    phrase = Phrase("solver.cause.out_of_reach", card=card_name(card))
    return LossCause("out of reach", (card,), (), phrase)


def _arrangements(start: Sets) -> Iterator[Sets]:
    seen, stack = {start}, [start]
    while stack:
        yield (sets := stack.pop())
        others = {sets._replace(founded=sets.founded ^ 1 << n) for n in members(sets.shifting)}
        stack += others - seen
        seen |= others


def _reachable(position: Position, removable: int) -> int:
    """The stock cards that can ever top the waste, if only the removable ones can be taken out.

    A card gets there as the last one, as the third of three in this pass or in a later one, or
    when the card after it is taken.
    """
    row = [1 << NUMBERS[card] for card in position.waste + position.stock[::-1]]
    if position.draw == 1:
        return sum(row)
    waste, reach, removed = len(position.waste), 0, 0
    for place, card in enumerate(row, 1):
        in_this_pass = place >= waste and (place - waste) % 3 == 0
        in_a_later_pass = place >= 3 and place % 3 <= removed
        if in_this_pass or in_a_later_pass or place == len(row) or row[place] & removable:
            reach |= card
        removed += bool(card & removable)
    return reach

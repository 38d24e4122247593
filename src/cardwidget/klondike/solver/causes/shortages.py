"""Losses that the relaxed game proves, and what runs out in it.

The compiled search only asks whether that game can be won. To say why not, this goes through all
of its positions, with the same test of whether a base can be lifted.
"""

from collections import defaultdict

from cardwidget.cards.card import card_name, kind_name
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.causes.cause import LossCause
from cardwidget.klondike.solver.encoding import (
    CARDS,
    cards_beneath,
    floor_kings_of,
    members,
    sets_of,
)
from cardwidget.klondike.solver.kernel.cardsets import ALL, FIRST_TWINS, size
from cardwidget.klondike.solver.kernel.relaxed import NO_COLUMN, foundable, obstacle
from cardwidget.locales import Phrase

# This runs uncompiled, and the answer should not take more than a moment.
_MOST_POSITIONS = 10_000
_MOST_SHORTAGES_NAMED = 3


def shortage(position: Position) -> LossCause | None:
    start = sets_of(position)
    beneath, floor_kings = cards_beneath(position), floor_kings_of(position)
    lacking: dict[int, int] = defaultdict(int)
    # A relaxed position is known by the cards that have been lifted to reach it.
    reached, ever_lifted = {0}, 0
    stack = [(0, start.hidden, start.bases, start.founded)]
    while stack:
        lifted, hidden, bases, could_found = stack.pop()
        if not hidden or len(reached) > _MOST_POSITIONS:
            return None
        could_found = foundable(could_found, ALL & ~(hidden | bases))
        for number in members(bases):
            card, turned = 1 << number, beneath[number]
            if lifted | card in reached:
                continue
            if lack := obstacle(card, bases, hidden, start.stock, could_found):
                lacking[number] |= lack
                continue
            reached.add(lifted | card)
            ever_lifted |= card
            new_bases = bases ^ card | turned & ~floor_kings
            stack.append((lifted | card, hidden ^ turned, new_bases, could_found))

    if stuck := [number for number in lacking if not ever_lifted >> number & 1]:
        number = min(stuck, key=lambda n: (not beneath[n], size(lacking[n]), n))
        return _stuck_card(number, lacking[number])
    return None


def _stuck_card(number: int, lack: int) -> LossCause:
    card, needed = CARDS[number], tuple(CARDS[n] for n in members(lack & ALL))
    kinds = [CARDS[n] for n in members(lack & FIRST_TWINS)]
    names = [Phrase("solver.a_kind", kind=kind_name(kind.rank, kind.red)) for kind in kinds]
    if lack & NO_COLUMN:
        names.append(Phrase("solver.an_empty_column"))
    if len(names) > _MOST_SHORTAGES_NAMED:
        phrase = Phrase("solver.cause.many_shortages", card=card_name(card))
        return LossCause("shortage", (card,), (), phrase)
    either = names.pop()
    for name in reversed(names):
        either = Phrase("solver.either", first=name, second=either)
    phrase = Phrase("solver.cause.shortage", card=card_name(card), lacking=either)
    return LossCause("shortage", (card,), needed, phrase)

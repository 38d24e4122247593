"""Cards that lie on everything they need.

A card leaves its pile for a parent, or for its foundation after the lower cards of its suit. Take
some cards such that both parents of each, and a lower card of its suit, lie beneath one of them.
Then none of them can be the first to move.
"""

from collections.abc import Collection, Iterator
from itertools import combinations

from cardwidget.cards.card import DECK, KING, Card, card_name, colour_name
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import builds_on
from cardwidget.klondike.solver.causes.cause import LossCause, definite
from cardwidget.locales import Phrase

_PARENTS = {card: tuple(parent for parent in DECK if builds_on(card, parent)) for card in DECK}

Beneath = dict[Card, frozenset[Card]]


def block(position: Position) -> LossCause | None:
    beneath = {
        card: frozenset(column.face_down[:height])
        for column in position.columns
        for height, card in enumerate(column.face_down + column.face_up[:1])
        if card.rank != KING
    }
    for cards in _candidates(beneath):
        buried = _buried(cards, beneath)
        if all(_needs(card, buried) for card in cards):
            return _cause(cards, buried)
    return None


def _candidates(beneath: Beneath) -> Iterator[tuple[Card, ...]]:
    """Groups of cards that may block each other, the smallest first."""
    stuck, freed = list(beneath), True
    while freed:
        buried = _buried(stuck, beneath)
        still_stuck = [card for card in stuck if _needs(card, buried)]
        stuck, freed = still_stuck, still_stuck != stuck
    yield from ((card,) for card in stuck)
    # Within a column, the highest stuck card buries all that the others do.
    highest = [card for card in stuck if card not in buried]
    for count in range(2, len(highest) + 1):
        yield from combinations(highest, count)


def _buried(cards: Collection[Card], beneath: Beneath) -> frozenset[Card]:
    return frozenset().union(*(beneath[card] for card in cards))


def _needs(card: Card, buried: frozenset[Card]) -> tuple[Card, ...]:
    """Both parents and a lower card of the suit, if they are all buried."""
    lower = [other for other in buried if other.suit == card.suit and other.rank < card.rank]
    return (*_PARENTS[card], max(lower)) if lower and buried.issuperset(_PARENTS[card]) else ()


def _cause(cards: tuple[Card, ...], buried: frozenset[Card]) -> LossCause:
    needed = tuple(dict.fromkeys(need for card in cards for need in _needs(card, buried)))
    if len(cards) > 1:
        phrase = Phrase("solver.cause.mutual_block", cards=[definite(card) for card in cards])
        return LossCause("mutual block", cards, needed, phrase)
    parent, _, lower = needed
    phrase = Phrase(
        "solver.cause.self_block",
        card=card_name(cards[0]),
        parents=Phrase(f"solver.both.{str(parent)[0]}", colour=colour_name(parent.red)),
        lower=card_name(lower),
    )
    return LossCause("self block", cards, needed, phrase)

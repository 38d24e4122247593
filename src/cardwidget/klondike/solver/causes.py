"""Why a position is lost, where a short argument shows it. All of this runs as plain Python."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import combinations

from cardwidget.cards.card import DECK, KING, Card, card_name, colour_name, kind_name
from cardwidget.core.slices import Work, complete
from cardwidget.klondike.position import Position, check_position
from cardwidget.klondike.rules import builds_on
from cardwidget.klondike.solver.encoding import CARDS, NUMBERS, card_set, laid_out, members
from cardwidget.klondike.solver.kernel.board import (
    COLUMNS,
    Board,
    arranged,
    placeable,
    raisable,
    shifting,
    stock,
)
from cardwidget.klondike.solver.kernel.cardsets import (
    ALL,
    FIRST_TWINS,
    KINGS,
    children,
    lowest,
    next_up,
    size,
)
from cardwidget.klondike.solver.kernel.relaxed import NO_COLUMN, foundable, obstacle
from cardwidget.locales import Phrase

__all__ = ["LossCause", "loss_cause"]

_PARENTS = {card: tuple(parent for parent in DECK if builds_on(card, parent)) for card in DECK}

# The answer should not take more than a moment.
_MOST_POSITIONS = 10_000
_MOST_SHORTAGES_NAMED = _MOST_CARDS_NAMED = 3

Beneath = dict[Card, frozenset[Card]]


@dataclass(frozen=True, slots=True, repr=False)
class LossCause:
    """``str(cause)`` says it in English, and ``cause.phrase.text("cs")`` in Czech."""

    kind: str
    """One of "self block", "mutual block", "standstill", "shortage" and "out of reach"."""
    stuck: tuple[Card, ...]
    """The cards that cannot move."""
    needed: tuple[Card, ...]
    """The cards that they wait for in vain."""
    phrase: Phrase = field(compare=False)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to mark on the table."""
        return tuple(dict.fromkeys(self.stuck + self.needed))

    def __str__(self) -> str:
        return self.phrase.text()

    def __repr__(self) -> str:
        return f"<LossCause {str(self)!r}>"


def loss_cause(position: Position) -> LossCause | None:
    """The plainest proof that a position is lost. None does not mean that it can be won."""
    return complete(cause_in_slices(position))


def cause_in_slices(position: Position) -> Work[LossCause | None]:
    cause = block(check_position(position)) or standstill(position)
    return cause or (yield from shortage(position)) or out_of_reach(position)


def block(position: Position) -> LossCause | None:
    """Cards that lie on everything they need.

    A card leaves its pile for a parent, or for its foundation after the lower cards of its suit.
    Take some cards such that both parents of each, and a lower card of its suit, lie beneath one
    of them. Then none of them can be the first to move.
    """
    beneath = {
        card: frozenset(column.face_down[:height])
        for column in position.columns
        for height, card in enumerate(column.face_down + column.face_up[:1])
        if card.rank != KING
    }
    for cards in _candidates(beneath):
        buried = _buried(cards, beneath)
        if all(_needs(card, buried) for card in cards):
            return _blocked(cards, buried)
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


def _blocked(cards: tuple[Card, ...], buried: frozenset[Card]) -> LossCause:
    needed = tuple(dict.fromkeys(need for card in cards for need in _needs(card, buried)))
    if len(cards) > 1:
        phrase = Phrase("solver.cause.mutual_block", cards=[_definite(card) for card in cards])
        return LossCause("mutual block", cards, needed, phrase)
    parent, _, lower = needed
    phrase = Phrase(
        "solver.cause.self_block",
        card=card_name(cards[0]),
        parents=Phrase(f"solver.both.{str(parent)[0]}", colour=colour_name(parent.red)),
        lower=card_name(lower),
    )
    return LossCause("self block", cards, needed, phrase)


def shortage(position: Position) -> Work[LossCause | None]:
    """What runs out in the relaxed game.

    The search only asks whether that game can be won. To say why not, this goes through all of
    its positions, with the same test of whether a base can be lifted.
    """
    start, layout = laid_out(position)
    beneath = layout.beneath
    lacking: dict[int, int] = defaultdict(int)
    # A relaxed position is known by the cards that have been lifted to reach it.
    reached, ever_lifted = {0}, 0
    stack = [(0, start.hidden, start.bases, start.founded)]
    while stack:
        yield 0
        lifted, hidden, bases, could_found = stack.pop()
        if not hidden or len(reached) > _MOST_POSITIONS:
            return None
        could_found = foundable(could_found, ALL & ~(hidden | bases))
        for number in members(bases):
            card, turned = 1 << number, beneath[number]
            if lifted | card in reached:
                continue
            if lack := obstacle(card, bases, hidden, stock(start), could_found):
                lacking[number] |= lack
                continue
            reached.add(lifted | card)
            ever_lifted |= card
            new_bases = bases ^ card | turned & ~layout.floor_kings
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


def standstill(position: Position) -> LossCause | None:
    """No base and no stock card can move, however the other cards are shifted about."""
    start, _ = laid_out(position)
    if not start.hidden and not stock(start):
        return None
    would_fit = 0
    for board in _arrangements(start):
        wanted, fitting = next_up(board.founded), placeable(board.bases, board.loose)
        if board.bases & (fitting | raisable(board)):
            return None
        would_fit |= stock(board) & (fitting | wanted)
        if would_fit & start.reach:
            return None
    stuck = tuple(CARDS[number] for number in members(start.bases))
    needed = tuple(CARDS[number] for number in members(would_fit))
    if not needed:
        return LossCause("standstill", stuck, (), Phrase("solver.cause.standstill"))
    key = "skipped_cards" if len(needed) <= _MOST_CARDS_NAMED else "many_skipped_cards"
    phrase = Phrase(f"solver.cause.{key}", cards=[_definite(card) for card in needed])
    return LossCause("standstill", stuck, needed, phrase)


def out_of_reach(position: Position) -> LossCause | None:
    """A stock card that never comes to the top, even if no card ever took another's place."""
    board, layout = laid_out(position)
    floors = card_set(column[0] for column in position.columns if column)
    # What may ever lie face up in a column, be on a foundation, or leave its pile or the stock.
    shown, founded, moved = board.bases | board.loose | board.founded, board.founded, board.loose
    while True:
        known = shown, founded, moved
        reach = _reachable(position, removable=moved)
        founded |= next_up(founded) & (shown | reach)
        in_use = size(floors & ~moved)
        fitting = children(shown) | (KINGS if in_use < COLUMNS else 0)
        moved |= (shown | reach) & (founded | fitting)
        for number in members(moved):
            shown |= 1 << number | layout.beneath[number]
        if (shown, founded, moved) == known:
            break
    if not stock(board) & ~reach:
        return None
    card = CARDS[lowest(stock(board) & ~reach)]
    phrase = Phrase("solver.cause.out_of_reach", card=card_name(card))
    return LossCause("out of reach", (card,), (), phrase)


def _arrangements(start: Board) -> Iterator[Board]:
    seen, stack = {start}, [start]
    while stack:
        yield (board := stack.pop())
        others = {arranged(board, board.founded ^ 1 << n) for n in members(shifting(board))}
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


def _definite(card: Card) -> Phrase:
    """As in "the 7 of hearts", for lists."""
    return Phrase("solver.definite", card=card_name(card))

"""Why a position is lost, in sentences that can each be checked against the cards."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain

from cardwidget.cards.card import Card, Cards, card_name, colour_name
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work, complete
from cardwidget.klondike.position import Position, check_position
from cardwidget.klondike.rules import builds_on, foundation_of
from cardwidget.klondike.solver.chains import Chain, Link, stuck_cards
from cardwidget.klondike.solver.encoding import CARDS, NUMBERS, card_set, laid_out, members
from cardwidget.klondike.solver.kernel.board import (
    COLUMNS,
    Board,
    arranged,
    card_of,
    floor_kings,
    placeable,
    raisable,
    shifting,
    stock,
)
from cardwidget.klondike.solver.kernel.cardsets import ALL, KINGS, children, next_up
from cardwidget.klondike.solver.kernel.relaxed import foundable, obstacle
from cardwidget.klondike.solver.kernel.search import SearchJob
from cardwidget.klondike.solver.solutions import search_in_slices
from cardwidget.locales import Phrase
from cardwidget.wasm.bits import lowest, size

__all__ = ["LossCause", "loss_cause"]

# The answer should not take more than a moment.
_MEMORY_MB = 64
_MOST_NODES = 4_000_000
_MOST_RELAXED_POSITIONS = 10_000
_MOST_CARDS_NAMED = 3
_LONGEST_CHAIN = 30

# These rules give up on a line that could still free cards.
_GIVING_UP = ("relaxed_game", "played_stock", "draw_one_first", "restarts")
_PLAIN_LINKS = {"first", "lower beneath", "needs", "beneath", "none"}


@dataclass(frozen=True, slots=True, repr=False)
class LossCause:
    """``str(cause)`` says it in English, and ``cause.phrase.text("cs")`` in Czech."""

    kind: str
    """One of "self block", "mutual block", "shortage", "standstill", "out of reach",
    "never freed" and "never all"."""
    stuck: tuple[Card, ...]
    """The cards that cannot move."""
    needed: tuple[Card, ...]
    """The other cards that it speaks of."""
    phrase: Phrase = field(compare=False)
    links: Chain = field(default=(), kw_only=True)
    """The argument, a sentence at a time."""
    headline: Phrase | None = field(default=None, kw_only=True, compare=False)
    """What the links lead to, where there are links."""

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


def cause_in_slices(position: Position, within: Limits | None = None) -> Work[LossCause | None]:
    check_position(position)
    yield 0
    block = blocked(position)
    if block and block.kind != "shortage":
        return block
    short = block if block and len(block.links) <= _LONGEST_CHAIN else None
    if cause := standstill(position) or short or out_of_reach(position):
        return cause
    limits = (within or Limits()).within(nodes=_MOST_NODES, memory_mb=_MEMORY_MB)
    solution = yield from search_in_slices(position, limits)
    if solution.verdict != "unwinnable":
        return block
    return (
        (yield from never_freed(position, limits)) or block or (yield from never_lifted(position))
    )


def _argued(kind: str, stuck: Cards, headline: Phrase, links: Chain) -> LossCause:
    phrase = headline
    for link in links:
        phrase = Phrase("solver.then", first=phrase, second=link.phrase)
    # The cards that keep the columns occupied are too many to mark.
    named = chain(*(link.cards + link.others for link in links if link.cards))
    needed = tuple(dict.fromkeys(card for card in named if card not in stuck))
    return LossCause(kind, stuck, needed, phrase, links=links, headline=headline)


def blocked(position: Position) -> LossCause | None:
    """Cards of which none can be the first to move."""
    if not (proofs := stuck_cards(position)):
        return None
    stuck, several = tuple(proofs), len(proofs) > 1
    links = tuple(chain(*((Link("first", (card,)),) * several + proofs[card] for card in stuck)))
    names = [_definite(card) for card in stuck]
    headline = Phrase("solver.cause.stuck", cards=names, count=len(stuck))
    if not _PLAIN_LINKS.issuperset(link.kind for link in links):
        return _argued("shortage", stuck, headline, links)
    if several:
        return _argued("mutual block", stuck, headline, links)
    lower, parents = links[0].others[0], links[1].others
    both = Phrase(f"solver.both.{str(parents[0])[0]}", colour=colour_name(parents[0].red))
    named = {"card": card_name(stuck[0]), "parents": both, "lower": card_name(lower)}
    phrase = Phrase("solver.cause.self_block", **named)
    return LossCause("self block", stuck, (*parents, lower), phrase, links=links, headline=headline)


def never_freed(position: Position, limits: Limits) -> Work[LossCause | None]:
    """Follow every line to its end, however hopeless, and see which cards ever move."""
    _, layout = laid_out(position)
    uncovers = [int(layout.depth[number] > 0) for number in range(len(CARDS))]
    moved: set[int] = set()
    uncovered_at, most_uncovered = [0] * (len(CARDS) + 1), 0

    def note(job: SearchJob) -> None:
        nonlocal most_uncovered
        for visit in job.visits[: job.visit_count]:
            if depth := visit.depth:
                moved.add(card := card_of(visit.step))
                uncovered_at[depth] = uncovered_at[depth - 1] + uncovers[card]
                most_uncovered = max(most_uncovered, uncovered_at[depth])

    solution = yield from search_in_slices(
        position, limits, _GIVING_UP, recorded=_MOST_NODES, after_slice=note
    )
    if solution.verdict != "unwinnable":
        return None
    if cause := _unmoved(position, {CARDS[number] for number in moved}, "never_freed"):
        return cause
    left = sum(column.hidden for column in position.columns) - most_uncovered
    phrase = Phrase(f"solver.cause.{'never_all' if left else 'never_all_stock'}", count=left)
    return LossCause("never all", (), (), phrase)


def never_lifted(position: Position) -> Work[LossCause | None]:
    """Where the lines are too many: the cards that never move even in the relaxed game."""
    start, layout = laid_out(position)
    # A relaxed position is known by the cards that have been lifted to reach it.
    reached, ever_lifted = {0}, 0
    stack = [(0, start.hidden, start.bases, start.founded)]
    while stack:
        yield 0
        lifted, hidden, bases, could_found = stack.pop()
        if not hidden or len(reached) > _MOST_RELAXED_POSITIONS:
            return None
        could_found = foundable(could_found, ALL & ~(hidden | bases))
        for number in members(bases):
            card, turned = 1 << number, layout.beneath[number]
            if lifted | card in reached or obstacle(card, bases, hidden, stock(start), could_found):
                continue
            reached.add(lifted | card)
            ever_lifted |= card
            new_bases = bases ^ card | turned & ~floor_kings(layout)
            stack.append((lifted | card, hidden ^ turned, new_bases, could_found))
    return _unmoved(position, {CARDS[number] for number in members(ever_lifted)}, "never_lifted")


def _unmoved(position: Position, moved: set[Card], headline: str) -> LossCause | None:
    """The highest card of each column that stays on face-down ones."""
    links = []
    for column in position.columns:
        if staying := [at for at in range(1, column.hidden + 1) if column[at] not in moved]:
            links.append(Link("never moves", (column[staying[-1]],), column[: staying[-1]]))
    stuck = tuple(link.cards[0] for link in links)
    if not stuck:
        return None
    # The cards beneath are the victims. In the way are those that the stuck ones wait for.
    waits = [Link("waits for", (card,), _ways_out(position, card)) for card in stuck]
    links = [link for pair in zip(links, waits, strict=True) for link in pair if link.others]
    cause = _argued("never freed", stuck, Phrase(f"solver.cause.{headline}"), tuple(links))
    awaited = (card for link in waits for card in link.others if card not in stuck)
    return replace(cause, needed=tuple(dict.fromkeys(awaited)))


def _ways_out(position: Position, card: Card) -> Cards:
    """Its parents, and the card before it in its suit, unless that is up."""
    lower = range(len(foundation_of(position, card)) + 1, card.rank)
    parents = (other for other in CARDS if builds_on(card, other))
    return *parents, *(Card(rank, card.suit) for rank in lower[-1:])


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
    # It would come up if enough of the cards before it left, or the one that covers it.
    row = position.waste + position.stock[::-1]
    in_the_way = [
        c for c in row[: row.index(card) + 2] if c != card and not moved >> NUMBERS[c] & 1
    ]
    phrase = Phrase("solver.cause.out_of_reach", card=card_name(card))
    return LossCause("out of reach", (card,), tuple(in_the_way), phrase)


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

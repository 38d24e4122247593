"""Deciding Yukon and its kin by outlines, which ``kernel/outline.py`` explains.

At first no card is strict. If the outline wins, its events are tried on the real table. The cards
that find no room there become strict, and the search goes on, until the outline loses or the real
game is won. Most losses need only a few strict cards, so their proofs skip the choices of the rest.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from random import Random
from typing import NamedTuple, Self

from cardwidget.cards.card import KING, Card
from cardwidget.cards.gestures import Drag
from cardwidget.core.game import Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work
from cardwidget.patience.position import Game, Position
from cardwidget.patience.rules import builds_on
from cardwidget.patience.solver.encoding import CARDS, FACE, setup_of, steps_of
from cardwidget.patience.solver.engine import (
    KERNEL,
    NO_LIMIT,
    SMALL_ARENA,
    Found,
    new_job,
    read_line,
    workspace_size,
)
from cardwidget.patience.solver.kernel import memory
from cardwidget.patience.solver.kernel.outline import AFRESH, GOES_UP, outline_on
from cardwidget.patience.solver.kernel.vocabulary import LOST, PAUSED
from cardwidget.wasm.runner import Instance

_FIRST_ATTEMPT = 300  # Nodes.
_MOST_ROUNDS = 64  # Enough to make every card strict. Even then, a few wins are not real.
_TRIES = 4  # On the real table, if only strict cards are to blame.


def has_outlines(position: Position) -> bool:
    game = position.game
    table = game.goal, game.packs, game.suits, game.cells, game.lift, game.take_back
    moves = game.build in ("alternate", "suit") and game.spaces != "any"
    is_dealt = not position.stock and not position.waste
    return moves and is_dealt and table == ("foundations", 1, 4, 0, "any", False)


def search_outlines(position: Position, limits: Limits) -> Work[Found]:
    job, rng, game = new_job(0), Random(0), position.game
    most_nodes = limits.most_nodes(NO_LIMIT)
    with KERNEL.borrowed(memory.Game, workspace_size(SMALL_ARENA)) as instance:
        instance.write(setup_of(position))
        for _ in range(_MOST_ROUNDS):
            if limit := (yield from _decide(instance, job, limits, most_nodes)):
                return Found(Verdict.UNKNOWN, job.nodes, limit)
            if job.outcome == LOST:
                return Found(Verdict.UNWINNABLE, job.nodes)
            for _ in range(_TRIES):
                end, hindered = _tried(_Play(position), read_line(instance, job), rng)
                job.nodes = min(job.nodes + len(end.moves), most_nodes)
                if end.position.won:
                    return Found(Verdict.WINNABLE, job.nodes, steps=steps_of(position, end.moves))
                yield job.nodes
                # A card may also be hindered by one on it, that has brought its parent along.
                riders = (card for one in hindered for card in end.pile_from(one)[1])
                if more := _strictness_for(game, chain(hindered, riders), job.strict):
                    break
            job.strict |= more or _strictness_for(game, chain(*position.columns), job.strict)
    return Found(Verdict.UNKNOWN, job.nodes)


def _decide(instance: Instance, job: memory.Job, limits: Limits, most: int) -> Work[str | None]:
    """Win or lose the outline, in longer and longer attempts. Or return the limit that came."""
    attempt, job.node_limit = _FIRST_ATTEMPT, 0
    while not (limit := limits.reached(job.nodes)):
        if job.nodes >= job.node_limit:
            job.depth, job.node_limit = AFRESH, min(job.nodes + attempt, most)
            attempt += attempt // 4
        instance.run(outline_on, job)
        if job.outcome != PAUSED:
            break
        yield job.nodes
    return limit


def _strictness_for(game: Game, cards: Iterable[Card], strict: int) -> int:
    """The first of the cards that is not strict, and those that want the same places."""

    def kind(card: Card) -> object:
        colour = card.red if game.build == "alternate" else card.suit
        return KING if card.rank == KING else (card.rank, colour)

    first = next((kind(card) for card in cards if not strict >> FACE[card] & 1), None)
    return sum(1 << FACE[card] for card in CARDS if kind(card) == first)


class _Play(NamedTuple):
    """Real moves, and where they lead."""

    position: Position
    moves: tuple[Drag, ...] = ()

    def pile_from(self, card: Card) -> tuple[str, Sequence[Card]]:
        """The column of a face-up card, and the card with all that is on it."""
        position = self.position
        columns = zip(position.game.column_names, position.columns, position.hidden, strict=True)
        for name, cards, down in columns:
            if card in cards[down:]:
                return name, cards[cards.index(card) :]
        return "", ()

    def carried(self, card: Card, target: str | None = None) -> Self | None:
        """With a card on the target, or else on any other column that takes it."""
        source, pile = self.pile_from(card)
        for name in [target] if target else self.position.game.column_names:
            if self.position.allows(move := Drag(source, len(pile), name)):
                return type(self)(self.position.after(move), (*self.moves, move))
        return None

    def moved(self, card: Card) -> Self | None:
        """If its free parent lies on it, a card between them first takes that away."""
        for play in chain([self], map(self.carried, self.built_on(card))):
            if play and (done := play.carried(card)):
                return done
        return None

    def built_on(self, card: Card) -> Iterator[Card]:
        """The cards of its pile that lie on a parent, and so lose nothing by going to its twin."""
        build, pile = self.position.game.build, self.pile_from(card)[1]
        return (upper for lower, upper in pairwise(pile) if builds_on(upper, lower, build))


def _tried(play: _Play, events: Sequence[int], rng: Random) -> tuple[_Play, list[Card]]:
    """Play each event as soon as the rules allow. Also returns the cards that found no room."""
    waiting, hindered, index = list(events), list[Card](), 0
    while index < len(waiting):
        goes_up, face = divmod(waiting[index], GOES_UP)
        result = _sent_up(play, CARDS[face]) if goes_up else _placed(play, CARDS[face], rng)
        if isinstance(result, _Play):
            del waiting[index]
            play, hindered, index = result, [], 0
        else:
            hindered += [result] if result else []
            index += 1
    return play, hindered


def _placed(play: _Play, card: Card, rng: Random) -> _Play | Card | None:
    """The play goes on, or this card has no room, or its time has not come."""
    if not play.pile_from(card)[1]:
        return play if any(card in pile for pile in play.position.foundations) else None
    # Twins on both parents cannot change places, so chance decides which way round they lie.
    build, ways = play.position.game.build, [play]
    for cards, down in zip(play.position.columns, play.position.hidden, strict=True):
        for parent, twin in pairwise(cards[down:]):
            if builds_on(card, parent, build) and builds_on(twin, parent, build):
                ways += filter(None, [play.moved(twin)])
    rng.shuffle(ways)
    return next(filter(None, (way.moved(card) for way in ways)), card)


def _sent_up(play: _Play, card: Card) -> _Play | Card | None:
    pile, foundation = play.pile_from(card)[1], play.position.foundation_for(card)
    if not pile or not foundation:
        return None
    if len(pile) == 1:
        return play.carried(card, foundation)
    if not builds_on(pile[1], card, play.position.game.build):
        return None
    cleared = play.moved(pile[1])
    return cleared.carried(card, foundation) if cleared else pile[1]

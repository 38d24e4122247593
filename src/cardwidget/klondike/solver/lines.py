"""Real moves from the solver's steps, with the stock taps and the shifts between twins."""

import heapq
from collections.abc import Iterable, Iterator, Sequence

from cardwidget.cards.card import Card
from cardwidget.klondike.moves import DRAW, FOUNDATION, Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import cards_taken_by, column_index, is_next_up, top_cards
from cardwidget.klondike.solver.encoding import (
    CARDS,
    Sets,
    Step,
    cards_beneath,
    floor_kings_of,
    members,
    sets_of,
)

Errand = tuple[Card, bool]
"""A card, and whether it is to go up to its foundation rather than to a column."""


def real_moves(position: Position, steps: Sequence[Step], *, finish: bool = False) -> list[Move]:
    """The moves that make the steps, and with ``finish`` go on to the win."""
    errands = list(_errands(position, steps))
    moves: list[Move] = []
    for index, (card, up) in enumerate(errands):
        if finish and not (position.stock or position.waste or _hides_cards(position)):
            break
        while needs_a_tap(position, card):
            moves.append(DRAW)
            position = position.play(DRAW)
        # Without a look ahead, the moves to a node of the tree begin with those to its parent.
        for move in _moves_for(position, card, up, errands[index + 1 :] if finish else ()):
            moves.append(move)
            position = position.play(move)
    return [*moves, *(plain_finish(position) or ())] if finish else moves


def plain_finish(position: Position) -> tuple[Move, ...] | None:
    """A win by draws and foundation moves alone, lowest card first, if there is one.

    In draw one there always is, since the lowest card left is never covered. In draw three the
    stock may hide it, and only the solver can tell whether column moves would help.
    """
    moves: list[Move] = []
    drawn_through: set[Position] = set()
    while not position.won:
        ready = [card for card in top_cards(position) if is_next_up(position, card)]
        if not ready and position in drawn_through:
            return None
        drawn_through.add(position)
        moves.append(Move(min(ready), FOUNDATION) if ready else DRAW)
        position = position.play(moves[-1])
    return tuple(moves)


def needs_a_tap(position: Position, card: Card | None) -> bool:
    return card in position.stock or card in position.waste[:-1]


def _hides_cards(position: Position) -> bool:
    return any(column.face_down for column in position.columns)


def _errands(position: Position, steps: Iterable[Step]) -> Iterator[Errand]:
    """The steps, each after the moves of loose cards that arrange the foundations for it."""
    sets = sets_of(position)
    beneath, floor_kings = cards_beneath(position), floor_kings_of(position)
    for before, number, up in steps:
        yield from _rearrangement(sets, before)
        yield CARDS[number], bool(up)
        card, turned = 1 << number, beneath[number]
        bases = sets.bases & ~card | turned & ~floor_kings
        sets = Sets(sets.hidden & ~turned, bases, sets.stock & ~card, before | up << number)


def _rearrangement(sets: Sets, goal: int) -> tuple[Errand, ...]:
    """The fewest moves of loose cards that leave these cards on the foundations, by A*."""
    queue: list[tuple[int, int, int, tuple[Errand, ...]]] = [(0, 0, sets.founded, ())]
    done = set()
    while True:
        _, _, founded, route = heapq.heappop(queue)
        if founded == goal:
            return route
        if founded in done:
            continue
        done.add(founded)
        for number in members(sets._replace(founded=founded).shifting):
            other = founded ^ 1 << number
            longer = (*route, (CARDS[number], other > founded))
            distance = (other ^ goal).bit_count()
            heapq.heappush(queue, (len(longer) + distance, distance, other, longer))


def _moves_for(position: Position, card: Card, up: bool, later: Sequence[Errand]) -> list[Move]:
    if not up:
        return [Move(card, _best_column(position, card, later))]
    source = column_index(position, card)
    run = () if source is None else position.columns[source].face_up
    if not run or run[-1] == card:
        return [Move(card, FOUNDATION)]
    burden = run[run.index(card) + 1]
    return [Move(burden, _best_column(position, burden, later)), Move(card, FOUNDATION)]


def _best_column(position: Position, card: Card, later: Sequence[Errand]) -> int:
    """Of two parents, the one that stays longer, which may save shifting the card to the other."""
    parents = {
        number: column.face_up[-1] if column.face_up else None
        for number, column in enumerate(position.columns, 1)
        if card in cards_taken_by(column.face_up)
    }
    if len(parents) > 1:
        for other, up in later:
            if up and other in parents.values():
                return next(number for number, parent in parents.items() if parent != other)
    return min(parents)

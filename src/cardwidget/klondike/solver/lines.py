"""Real moves from the solver's steps."""

import heapq
from collections.abc import Sequence

from cardwidget.klondike.cards import Card
from cardwidget.klondike.finishing import plain_finish
from cardwidget.klondike.moves import DRAW, FOUNDATION, Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import cards_taken_by, column_index
from cardwidget.klondike.solver.encoding import CARDS, members, sets_of
from cardwidget.klondike.solver.kernel.board import placeable, uncovered
from cardwidget.klondike.solver.kernel.cardsets import foundation_tops, next_up

Step = tuple[int, int, int]


def winning_line(position: Position, steps: Sequence[Step]) -> tuple[Move, ...]:
    moves: list[Move] = []

    def play(move: Move) -> None:
        nonlocal position
        position = position.play(move)
        moves.append(move)

    def place(card: Card) -> None:
        for number, column in enumerate(position.columns, 1):
            if card in cards_taken_by(column.face_up):
                return play(Move(card, number))

    def take(card: Card, up: bool) -> None:
        while card in position.stock + position.waste[:-1]:
            play(DRAW)
        if not up:
            return place(card)
        if (index := column_index(position, card)) is not None:
            run = position.columns[index].face_up
            if run[-1] != card:
                place(run[run.index(card) + 1])
        play(Move(card, FOUNDATION))

    for founded, card, up in steps:
        for shifted, rises in _route(position, founded):
            take(CARDS[shifted], rises)
        take(CARDS[card], bool(up))
    return (*moves, *(plain_finish(position) or ()))


def _route(position: Position, goal: int) -> tuple[tuple[int, bool], ...]:
    sets = sets_of(position)
    gone = sets.loose | sets.founded
    queue: list[tuple[int, int, tuple[tuple[int, bool], ...]]] = [(0, sets.founded, ())]
    seen = {sets.founded}
    while True:
        _, founded, route = heapq.heappop(queue)
        if founded == goal:
            return route
        loose = gone & ~founded
        rising = next_up(founded) & loose & uncovered(sets.bases, loose)
        for card in members(rising | foundation_tops(founded) & placeable(sets.bases, loose)):
            if (other := founded ^ 1 << card) not in seen:
                seen.add(other)
                longer = (*route, (card, other > founded))
                heapq.heappush(queue, ((other ^ goal).bit_count(), other, longer))

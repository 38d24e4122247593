"""Between an observation and the quick player's sets: there, and back to real moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import chain

import numpy as np

from cardwidget.cards.card import DECK, KING, Card
from cardwidget.klondike.fair.kernel.board import UP, Board, lowered_for
from cardwidget.klondike.fair.kernel.records import LAYOUT
from cardwidget.klondike.moves import DRAW, FOUNDATION, Move
from cardwidget.klondike.position import Observation, Position
from cardwidget.klondike.rules import Column, cards_taken_by, column_index
from cardwidget.klondike.solver.encoding import CARDS, NUMBERS, card_set, members
from cardwidget.klondike.solver.kernel import Array
from cardwidget.klondike.solver.kernel.cardsets import ALL


@dataclass(frozen=True, slots=True)
class Situation:
    """What matters in an observation.

    It stays the same when a run shifts to its twin, and when the stock is tapped, unless that puts
    a card out of reach. So does the advice, which therefore sees its own plans through.
    """

    board: Board
    draw: int
    drawing_order: tuple[int, ...]
    depths: tuple[tuple[int, int], ...]
    """Each base, with the number of cards beneath it."""

    def layouts(self) -> Array:
        """A fresh record for the kernel, which writes its guesses into it."""
        layouts = np.zeros(1, LAYOUT)
        layouts["draw"] = self.draw
        depth, later, turn, by_turn = (layouts[name][0] for name in _FILLED_IN)
        for card, cards_beneath in self.depths:
            depth[card] = cards_beneath
        drawn_later = 0
        for place, card in enumerate(reversed(self.drawing_order)):
            later[card], turn[card], by_turn[place] = drawn_later, 1 << place, 1 << card
            drawn_later |= 1 << card
        return layouts


_FILLED_IN = ("depth", "later", "turn", "by_turn")


def situation_of(seen: Observation) -> Situation:
    order = seen.waste + seen.stock[::-1]
    depths = {
        column.face_up[0]: column.hidden
        for column in seen.columns
        if column.face_up and (column.hidden or column.face_up[0].rank != KING)
    }
    face_up = card_set(chain.from_iterable(column.face_up for column in seen.columns))
    founded = card_set(chain.from_iterable(seen.foundations))
    this_pass = order[len(seen.waste) - 1 :: seen.draw] if seen.waste else ()
    next_pass = order[seen.draw - 1 :: seen.draw] + order[-1:]
    board = Board(
        hidden=ALL & ~(face_up | founded | card_set(order)),
        bases=card_set(depths),
        loose=face_up & ~card_set(depths),
        founded=founded,
        firsts=card_set(order[0::3]),
        seconds=card_set(order[1::3]),
        thirds=card_set(order[2::3]),
        reach=card_set({*this_pass, *next_pass}),
        turns=(1 << len(order)) - 1,
    )
    numbered_depths = sorted((NUMBERS[card], depth) for card, depth in depths.items())
    numbered_order = tuple(NUMBERS[card] for card in order)
    return Situation(board, seen.draw, numbered_order, tuple(numbered_depths))


def plan_for(seen: Observation, steps: Sequence[int]) -> tuple[Move, ...]:
    """The real moves of some steps. Only the last of them may turn a card over."""
    plan: list[Move] = []
    moves: tuple[Move, ...] = ()
    for step in steps:
        seen = seen_after(seen, moves)
        moves = moves_of_step(seen, situation_of(seen).board, step)
        plan += moves
    return tuple(plan)


def moves_of_step(seen: Observation, board: Board, step: int) -> tuple[Move, ...]:
    card = CARDS[step % UP]
    taps = (DRAW,) * _taps_to(seen, card)
    if step >= UP:
        return (*_baring(seen, card), *taps, Move(card, FOUNDATION))
    for parent in members(lowered_for(board, step)):
        lowering = _to_a_column(seen, CARDS[parent])
        return (lowering, *taps, Move(card, lowering.to))
    return (*taps, _to_a_column(seen, card))


def seen_after(seen: Observation, moves: Sequence[Move]) -> Observation:
    """For moves that turn no card over, and so do not depend on which cards are face down."""
    columns = tuple(Column(DECK[: column.hidden], column.face_up) for column in seen.columns)
    stand_in = Position(seen.draw, seen.stock, seen.waste, seen.foundations, columns)
    return reduce(Position.play, moves, stand_in).observation()


def _taps_to(seen: Observation, card: Card) -> int:
    order = seen.waste + seen.stock[::-1]
    if card not in order:
        return 0
    taps, in_waste = 0, len(seen.waste)
    while in_waste != order.index(card) + 1:
        taps += 1
        in_waste = 0 if in_waste == len(order) else min(in_waste + seen.draw, len(order))
    return taps


def _baring(seen: Observation, card: Card) -> tuple[Move, ...]:
    """Shifts whatever lies on the card to its twin."""
    index = column_index(seen, card)
    if index is None or (run := seen.columns[index].face_up)[-1] == card:
        return ()
    return (_to_a_column(seen, run[run.index(card) + 1]),)


def _to_a_column(seen: Observation, card: Card) -> Move:
    columns = enumerate(seen.columns, 1)
    return Move(card, next(n for n, column in columns if card in cards_taken_by(column.face_up)))

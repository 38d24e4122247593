"""Deleting the moves that a winning line can do without."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardwidget.cards.card import Card
from cardwidget.klondike.moves import DRAW, FOUNDATION, Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import allows, column_index
from cardwidget.klondike.solver.lines import needs_a_tap


def without_pointless_moves(start: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """A win that ends if any move, or any move and the one that takes it back, is deleted.

    The stock is tapped only until the next card to play shows, so no tap is to spare either.
    """
    while True:
        moves, positions = _with_fewest_taps(start, line)
        for first, last in _suspects(moves, positions):
            rest = moves[first + 1 : last] + moves[last + 1 :]
            if _wins(positions[first], rest):
                line = moves[:first] + rest
                break
        else:
            return tuple(moves)


def _with_fewest_taps(start: Position, line: Sequence[Move]) -> tuple[list[Move], list[Position]]:
    """The moves, and the position before each."""
    moves, positions = [], [start]
    for move in line:
        if move != DRAW:
            while needs_a_tap(positions[-1], move.card):
                moves.append(DRAW)
                positions.append(positions[-1].play(DRAW))
            moves.append(move)
            positions.append(positions[-1].play(move))
    return moves, positions


def _suspects(moves: Sequence[Move], positions: Sequence[Position]) -> Iterator[tuple[int, int]]:
    """The indices of each there-and-back pair, and twice the index of each single move."""
    moves_of: dict[Card, list[int]] = defaultdict(list)
    for index, move in enumerate(moves):
        if move.card is not None:
            moves_of[move.card].append(index)
    for card, indices in moves_of.items():
        # A card's last move puts it on its foundation for good. It can go only as a way back.
        for count, there in enumerate(indices[:-1], 1):
            column = column_index(positions[there], card)
            origin = FOUNDATION if column is None else column + 1
            yield from ((there, back) for back in indices[count:] if moves[back].to == origin)
            yield there, there


def _wins(position: Position, moves: Sequence[Move]) -> bool:
    for move in moves:
        if not allows(position, move):
            return False
        position = position.play(move)
    return position.won

from statistics import median

import pytest

from cardwidget import IllegalMoveError, klondike
from cardwidget.core.slices import complete
from cardwidget.klondike.moves import DRAW, as_move
from cardwidget.klondike.solver import solve
from cardwidget.klondike.solver.lines import without_pointless_moves
from tests.klondike.solver.cases import endgame, replay


def wins(position, moves):
    try:
        return replay(position, moves).won
    except IllegalMoveError:
        return False


def deletions(moves):
    """Any one move, any two moves of one card, and any run of taps."""
    for first, move in enumerate(moves):
        yield first, moves[first + 1 :]
        for last in range(first + 1, len(moves)):
            if move != DRAW and moves[last].card == move.card:
                yield first, moves[first + 1 : last] + moves[last + 1 :]
            elif set(moves[first : last + 1]) == {DRAW}:
                yield first, moves[last + 1 :]


@pytest.mark.parametrize(
    "position",
    [klondike.deal(number, draw=draw) for number in range(2, 9) for draw in (1, 3)]
    + [endgame(seed) for seed in range(20)],
)
def test_no_move_pair_or_pass_can_be_deleted(position):
    moves, positions = solve(position).moves, [position]
    for move in moves:
        positions.append(positions[-1].play(move))
    assert not any(wins(positions[first], rest) for first, rest in deletions(moves))


def test_tidying_removes_a_detour_a_pair_and_a_pass():
    position = klondike.parse("1 KDKH - JCQDQHJS :KC/KS:QC/:QS/:/:/:/:")
    padded = "draw draw draw draw KH>4 QS>4 QH>1 QH>F QC>F QS>F KH>F draw KD>F KC>F KS>F"
    line = [as_move(move) for move in padded.split()]
    assert wins(position, line)
    tidy = complete(without_pointless_moves(position, line))
    assert wins(position, tidy)
    assert " ".join(map(str, tidy)) == "QC>F QS>F draw KH>F draw KD>F KC>F KS>F"


@pytest.mark.parametrize(("draw", "longest_median"), [(1, 130), (3, 115)])
def test_lines_are_short(draw, longest_median):
    lines = [solve(klondike.deal(number, draw=draw)).moves for number in range(100, 125)]
    assert median(len(line) for line in lines if line) <= longest_median

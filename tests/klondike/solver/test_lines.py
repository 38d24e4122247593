import pytest

from cardwidget import IllegalMoveError, klondike
from cardwidget.core.slices import complete
from cardwidget.klondike.moves import DRAW, as_move
from cardwidget.klondike.solver import solve
from cardwidget.klondike.solver.kernel import beam
from cardwidget.klondike.solver.lines import without_pointless_moves
from tests.klondike.solver.cases import endgame, replay
from tests.reference import rows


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


@pytest.mark.slow
@pytest.mark.parametrize("draw", [1, 3])
def test_lines_are_nearly_as_short_as_the_shortest_known(draw):
    lengths = []
    for row in rows("klondike-short-lines.tsv"):
        if int(row["draw"]) == draw:
            position = klondike.deal(int(row["deal"]), draw=draw)
            moves = solve(position, seconds=None).moves
            assert wins(position, moves)
            assert len(moves) <= 1.25 * int(row["length"]), row["deal"]
            lengths.append((len(moves), int(row["length"])))
    ours, shortest = map(sum, zip(*lengths, strict=True))
    assert len(lengths) >= 100
    assert ours <= 1.03 * shortest


def test_the_shortest_line_wins_and_beats_the_quick_one(monkeypatch):
    monkeypatch.setattr(beam, "WIDEST", 2048)
    solution = solve(klondike.deal(101))
    shortest = solution.shortest(seconds=None)
    assert wins(solution.position, shortest)
    assert len(shortest) < len(solution.moves)
    assert solution.shortest(seconds=0) == solution.moves


def test_the_shortest_line_of_a_small_game_comes_at_once_and_a_lost_game_has_none():
    small = klondike.parse("1 KDKH - JCQDQHJS :KC/KS:QC/:QS/:/:/:/:")
    assert len(solve(small).shortest(seconds=None)) == 8
    assert solve(klondike.deal(1)).shortest() == ()
    with pytest.raises(ValueError, match="seconds must be at least 0"):
        solve(small).shortest(seconds=-1)

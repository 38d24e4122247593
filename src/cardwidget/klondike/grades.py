"""How hard a deal is: how often a careless player who does not peek wins that very deal."""

from cardwidget.core.errors import excerpt
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.klondike.dailies import winnable_number_in_slices
from cardwidget.klondike.fair.player import quick_player
from cardwidget.klondike.position import Position, check_position, deal
from cardwidget.klondike.solver import solve_in_slices
from cardwidget.klondike.solver.limits import Limits

GRADES = ("easy", "medium", "hard")

GAMES = 200

# Without mistakes, the quick player would win a deal always or never.
_CARELESSNESS = 600

# For each draw, the fewest wins of an easy and of a medium deal. They cut the winnable deals into
# thirds, and come from `benchmarks/grades.py thresholds`.
_FEWEST_WINS = {1: (185, 109), 3: (95, 22)}


def difficulty(position: Position, *, progress: Progress | None = None) -> str:
    """One of "easy", "medium", "hard" and "unwinnable", and the same on every machine.

    A position that the player never wins is searched to the end, which for a rare one takes
    minutes; ``progress`` gets the positions searched so far.
    """
    return complete(_difficulty_in_slices(check_position(position)), progress)


def graded_number_in_slices(draw: int, grade: str) -> Work[int]:
    """The number of a random winnable deal of this grade."""
    if grade not in GRADES:
        raise ValueError(f"a grade is 'easy', 'medium' or 'hard', not {excerpt(repr(grade))}")
    while True:
        number = yield from winnable_number_in_slices(draw)
        if _grade(draw, (yield from wins_in_slices(deal(number, draw=draw)))) == grade:
            return number


def wins_in_slices(position: Position) -> Work[int]:
    """How many of ``GAMES`` games the careless player wins."""
    with quick_player(position.draw, Limits(None, None)) as player:
        return (yield from player.careless_wins(position, _CARELESSNESS, GAMES))


def _difficulty_in_slices(position: Position) -> Work[str]:
    wins = yield from wins_in_slices(position)
    # A single win is proof enough. No limit, or one machine could answer otherwise than the next.
    if not wins and (yield from solve_in_slices(position, seconds=None)).verdict == "unwinnable":
        return "unwinnable"
    return _grade(position.draw, wins)


def _grade(draw: int, wins: int) -> str:
    easy, medium = _FEWEST_WINS[draw]
    return "easy" if wins >= easy else "medium" if wins >= medium else "hard"

"""Advice that can be asked for afresh at every move, and still never goes in circles.

The race always uses the same samples, so a situation always gets the same answer. A plan's taps
and shifts leave the situation as it is, or put stock cards out of reach for good. That leaves
one way to go round: down from a foundation, and up again.
"""

from collections.abc import Callable
from dataclasses import replace

from cardwidget.klondike.fair.kernel.board import UP, lowered_for
from cardwidget.klondike.fair.race import race
from cardwidget.klondike.fair.situations import Situation

_MOST_REMEMBERED = 2000

_raced: dict[Situation, tuple[int, ...]] = {}


def best_first(situation: Situation, must_stop: Callable[[], bool]) -> tuple[int, ...]:
    steps = _race_once(situation, must_stop)
    if len(steps) > 1 and (way_out := _way_out_of_circle(situation, must_stop)) is not None:
        return (way_out, *(step for step in steps if step != way_out))
    return steps


def forget() -> None:
    """Remembering a race saves time, and changes no answer."""
    _raced.clear()


def _race_once(situation: Situation, must_stop: Callable[[], bool]) -> tuple[int, ...]:
    steps = _raced.get(situation)
    if steps is None:
        steps = race(situation, must_stop)
        if len(_raced) > _MOST_REMEMBERED:
            forget()
        if not must_stop():
            _raced[situation] = steps
    return steps


def _way_out_of_circle(start: Situation, must_stop: Callable[[], bool]) -> int | None:
    """If the races lead back here by bringing a card down, the step that it came down for."""
    situation, visited = start, set()
    while situation not in visited and (steps := _race_once(situation, must_stop)):
        visited.add(situation)
        board, best = situation.board, steps[0]
        if lowered := lowered_for(board, best):
            board = board._replace(loose=board.loose | lowered, founded=board.founded & ~lowered)
            if board == start.board:
                return best
        elif board.loose >> best % UP & 1:
            raised = 1 << best % UP
            board = board._replace(loose=board.loose & ~raised, founded=board.founded | raised)
        else:
            break
        situation = replace(situation, board=board)
    return None

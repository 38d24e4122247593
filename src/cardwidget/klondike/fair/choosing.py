"""Advice that can be asked for afresh at every move, and still never goes in circles.

The race always uses the same samples, so a situation always gets the same answer. A step's taps
and shifts leave the situation as it is, or put stock cards out of reach for good. That leaves
one way to go round: down from a foundation, and up again.
"""

from collections.abc import Callable
from dataclasses import replace

from cardwidget.klondike.fair import race
from cardwidget.klondike.fair.engine import Engine
from cardwidget.klondike.fair.kernel.board import UP, lowered_for
from cardwidget.klondike.fair.lines import Line, first_steps, promising_lines
from cardwidget.klondike.fair.situations import Situation

_MOST_REMEMBERED = 500

_ranked: dict[Situation, tuple[Line, ...]] = {}


def best_first(situation: Situation, must_stop: Callable[[], bool]) -> tuple[Line, ...]:
    """For each step that can be taken now, the best line that begins with it."""
    lines = _rank_once(situation, must_stop)
    way_out = _way_out_of_circle(situation, must_stop) if len(lines) > 1 else None
    return tuple(sorted(lines, key=lambda line: line.steps[0] != way_out))


def forget() -> None:
    """What is remembered saves time, and changes no answer."""
    _ranked.clear()
    race.forget()


def _rank_once(situation: Situation, must_stop: Callable[[], bool]) -> tuple[Line, ...]:
    lines = _ranked.get(situation)
    if lines is None:
        lines = _rank(Engine(situation), must_stop)
        if len(_ranked) > _MOST_REMEMBERED:
            _ranked.clear()
        if not must_stop():
            _ranked[situation] = lines
    return lines


def _rank(engine: Engine, must_stop: Callable[[], bool]) -> tuple[Line, ...]:
    lines = first_steps(engine)
    if len(lines) > 1:
        lines = race.race(engine, promising_lines(engine, must_stop), must_stop) + lines
    best_by_first_step: dict[int, Line] = {}
    for line in lines:
        best_by_first_step.setdefault(line.steps[0], line)
    return tuple(best_by_first_step.values())


def _way_out_of_circle(start: Situation, must_stop: Callable[[], bool]) -> int | None:
    """If the races lead back here by bringing a card down, the step that it came down for."""
    situation, visited = start, set()
    while situation not in visited and (lines := _rank_once(situation, must_stop)):
        visited.add(situation)
        board, step = situation.board, lines[0].steps[0]
        lowered = lowered_for(board, step)
        moved = lowered or board.loose & 1 << step % UP
        if not moved:
            break
        board = board._replace(loose=board.loose ^ moved, founded=board.founded ^ moved)
        if lowered and board == start.board:
            return step
        situation = replace(situation, board=board)
    return None

"""The ways to the next face-down card. Up to there, nothing is hidden and planning is exact."""

import heapq
from collections.abc import Callable
from typing import NamedTuple

from cardwidget.klondike.fair.engine import End, Engine
from cardwidget.klondike.solver.kernel.cardsets import NO_CARD

_MOST_LINES = 40
_MOST_BOARDS = 400

# Lines with more regret than this are looked at only until there is one that gets somewhere.
_MOST_REGRET = 300


class Line(NamedTuple):
    regret: int
    """By how much the quick player prefers other steps to these, in all."""
    steps: tuple[int, ...]
    end: End


def first_steps(engine: Engine) -> list[Line]:
    """Every step that can be taken now, as a line of its own, the best liked first."""
    return sorted(_longer(engine, Line(0, (), End(NO_CARD, engine.situation.board))))


def promising_lines(engine: Engine, must_stop: Callable[[], bool]) -> list[Line]:
    """Lines that uncover a card, least regret first, or one that wins. Dijkstra's search.

    Different orders of the same steps mostly come to the same end, which is listed once.
    """
    queue = first_steps(engine)
    reached = {End(NO_CARD, engine.situation.board)}
    lines: list[Line] = []
    while queue and len(lines) < _MOST_LINES and len(reached) < _MOST_BOARDS and not must_stop():
        line = heapq.heappop(queue)
        if lines and line.regret > _MOST_REGRET:
            break
        if line.end in reached:
            continue
        reached.add(line.end)
        if engine.is_won(line.end.board):
            return [line]
        if line.end.lifted == NO_CARD:
            for longer in _longer(engine, line):
                heapq.heappush(queue, longer)
        else:
            lines.append(line)
    return lines


def _longer(engine: Engine, line: Line) -> list[Line]:
    options = engine.steps_from(line.end.board)
    best = max((worth for _, worth, _ in options), default=0)
    return [
        Line(line.regret + best - worth, (*line.steps, step), end) for step, worth, end in options
    ]

"""Choosing a line, by playing on from the end of each with guesses of the face-down cards."""

from collections.abc import Callable, Hashable, Sequence

import numpy as np

from cardwidget.klondike.fair.engine import End, Engine
from cardwidget.klondike.fair.kernel.board import stock
from cardwidget.klondike.fair.lines import Line
from cardwidget.klondike.solver.kernel import Array

MOST_SAMPLES = 1920
_SAMPLES_A_ROUND = 48

# Over all lines together, so that a position with many does not take long.
_MOST_GAMES = 8000

# A line stays in the race while it may, within this many standard errors, be this much better.
_DOUBT, _WORTH_FINDING = 2.0, 0.003

# The quick player's own liking, in games won. It decides close races.
_GAMES_A_REGRET = 1 / 60

_MOST_REMEMBERED = 500

_rounds_played: dict[Hashable, dict[int, Array]] = {}
"""Each step along a line asks for another race, mostly between the same ends."""


def race(engine: Engine, lines: Sequence[Line], must_stop: Callable[[], bool]) -> list[Line]:
    """The lines, best first. Those that fall behind drop out, so close ones get most samples."""
    if len(_rounds_played) > _MOST_REMEMBERED:
        forget()
    rounds = {line: _rounds_played.setdefault(_identity(engine, line.end), {}) for line in lines}
    running, dropped = list(lines), list[Line]()
    scores, games = np.empty((len(lines), 0)), 0
    for sample in range(0, MOST_SAMPLES, _SAMPLES_A_ROUND):
        # Only the first step is played before the next race.
        if len({line.steps[0] for line in running}) <= 1 or games >= _MOST_GAMES or must_stop():
            break
        if new := [line for line in running if sample not in rounds[line]]:
            played = engine.score([line.end for line in new], sample, _SAMPLES_A_ROUND)
            for line, row in zip(new, played, strict=True):
                rounds[line][sample] = row
        games += len(running) * _SAMPLES_A_ROUND
        scores = np.hstack([scores, [rounds[line][sample] for line in running]])
        totals = scores.sum(axis=1) - [line.regret * _GAMES_A_REGRET for line in running]
        order = np.argsort(-totals, kind="stable")
        stays = _may_overtake(scores[order], totals[order])
        dropped = [running[index] for index in order[~stays]] + dropped
        running, scores = [running[index] for index in order[stays]], scores[order[stays]]
    return running + dropped


def forget() -> None:
    _rounds_played.clear()


def _may_overtake(scores: Array, totals: Array) -> Array:
    """Which lines are worth more samples. The leader is the first, and always is."""
    # The quarter keeps two lines from seeming surely equal after a few equal games.
    error = np.sqrt(((scores - scores[0]) ** 2).sum(axis=1) + 0.25)
    stays = totals - totals[0] + _DOUBT * error > _WORTH_FINDING * scores.shape[1]
    stays[0] = True
    return stays


def _identity(engine: Engine, end: End) -> Hashable:
    """All that an end's scores depend on, whichever situation it was reached from."""
    situation, left = engine.situation, stock(end.board)
    order = tuple(card for card in situation.drawing_order if left >> card & 1)
    depths = tuple((base, depth) for base, depth in situation.depths if depth)
    return end.lifted, end.board._replace(turns=0), situation.draw, order, depths

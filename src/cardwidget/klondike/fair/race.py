"""Choosing a step by playing guesses of the face-down cards to the end."""

import functools
from collections.abc import Callable, Sequence
from importlib.resources import files

import numpy as np

from cardwidget.klondike.fair.kernel.board import choices, take_step
from cardwidget.klondike.fair.kernel.cues import covering_bases, describe, worth
from cardwidget.klondike.fair.kernel.rollouts import WIN
from cardwidget.klondike.fair.situations import Situation
from cardwidget.klondike.solver.kernel import Array

MOST_SAMPLES = 1536
_SAMPLES_A_ROUND = 64

# Over all steps together, so that a position with many does not take long.
_MOST_GAMES = 6000

# A step stays in the race while it may, within this many standard errors, be this much better.
_DOUBT, _WORTH_FINDING = 2.0, 0.003

# What the quick player's own liking for a step adds, in games won. It decides close races.
_GAMES_A_WEIGHT = 1 / 24


@functools.cache
def weights_for(draw: int) -> Array:
    with (files(__package__) / f"weights-draw-{draw}.npz").open("rb") as file:
        return np.load(file)["weights"]


def likings(situation: Situation) -> dict[int, int]:
    """Every step, with its worth to the quick player. This needs nothing compiled."""
    board, layout = situation.board, situation.layouts()[0]
    weights, covering = weights_for(situation.draw), covering_bases(board, layout)
    found = {}
    across, up = choices(board, layout)
    while across | up:
        step, across, up = take_step(across, up)
        found[step] = int(worth(weights, *describe(board, layout, covering, step)))
    return found


def score(situation: Situation, steps: Sequence[int], first_sample: int, samples: int) -> Array:
    """How each step's game ends for each guess: 1 for a win, and little for a loss."""
    from cardwidget.klondike.fair.kernel.native import score_steps

    scores = np.empty((len(steps), samples), np.int64)
    weights = weights_for(situation.draw)
    board = np.array(situation.board, np.int64)
    score_steps(
        board, situation.layouts(), weights, np.array(steps, np.int64), first_sample, scores
    )
    return scores / WIN


def race(situation: Situation, must_stop: Callable[[], bool]) -> tuple[int, ...]:
    """The steps, best first. Those that fall behind drop out, so close ones get most samples."""
    liking = likings(situation)
    steps = np.array(sorted(liking, key=liking.__getitem__, reverse=True), np.int64)
    totals = np.array([liking[step] * _GAMES_A_WEIGHT for step in steps])
    scores = np.empty((len(steps), 0))
    dropped: list[int] = []
    games = 0
    for sampled in range(0, MOST_SAMPLES, _SAMPLES_A_ROUND):
        if len(steps) <= 1 or games >= _MOST_GAMES or must_stop():
            break
        latest = score(situation, steps.tolist(), sampled, _SAMPLES_A_ROUND)
        games += latest.size
        scores, totals = np.hstack([scores, latest]), totals + latest.sum(axis=1)
        order = np.argsort(-totals, kind="stable")
        stays = _may_overtake(scores[order], totals[order])
        dropped = steps[order[~stays]].tolist() + dropped
        steps, scores, totals = steps[order[stays]], scores[order[stays]], totals[order[stays]]
    return (*steps.tolist(), *dropped)


def _may_overtake(scores: Array, totals: Array) -> Array:
    """Which steps are worth more samples. The leader is the first, and always is."""
    # The quarter keeps two steps from seeming surely equal after a few equal games.
    error = np.sqrt(((scores - scores[0]) ** 2).sum(axis=1) + 0.25)
    stays = totals - totals[0] + _DOUBT * error > _WORTH_FINDING * scores.shape[1]
    stays[0] = True
    return stays

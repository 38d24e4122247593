"""Each move's chance to win, measured on samples that took no part in choosing the best."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random

from cardwidget.klondike.fair.choosing import best_first
from cardwidget.klondike.fair.kernel.rollouts import DIFFERENT_SAMPLES, NO_STEP
from cardwidget.klondike.fair.race import MOST_SAMPLES, score
from cardwidget.klondike.fair.rating import Rating
from cardwidget.klondike.fair.situations import (
    Situation,
    plan_for,
    seen_after,
    situation_of,
    step_of,
)
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Observation

_SAMPLES, _SAMPLES_A_ROUND = 400, 100


def ranked(seen: Observation, seed: int, must_stop: Callable[[], bool]) -> tuple[Rating, ...]:
    situation = situation_of(seen)
    steps = best_first(situation, must_stop)
    plans = [plan_for(seen, situation.board, step) for step in steps]
    wins, samples = _count_wins(situation, steps, seed, must_stop)
    ratings = [_rating(plan, won, samples) for plan, won in zip(plans, wins, strict=True)]
    return (*ratings[:1], *sorted(ratings[1:], key=lambda rating: -rating.estimate))


def rated(seen: Observation, move: Move, seed: int, must_stop: Callable[[], bool]) -> Rating:
    situation = situation_of(seen)
    plan: tuple[Move, ...] = (move,)
    step = step_of(situation.board, move)
    if step is None:
        # A move that only prepares is as good as the best step that can follow it.
        after = seen_after(seen, move)
        situation = situation_of(after)
        step = next(iter(best_first(situation, must_stop)), NO_STEP)
        plan += () if step == NO_STEP else plan_for(after, situation.board, step)
    (wins,), samples = _count_wins(situation, [step], seed, must_stop)
    return _rating(plan, wins, samples)


def _count_wins(
    situation: Situation, steps: Sequence[int], seed: int, must_stop: Callable[[], bool]
) -> tuple[list[int], int]:
    first = Random(seed).randrange(MOST_SAMPLES, DIFFERENT_SAMPLES - _SAMPLES)
    wins, samples = [0] * len(steps), 0
    while steps and samples < _SAMPLES and not must_stop():
        scores = score(situation, steps, first + samples, _SAMPLES_A_ROUND)
        wins = ((scores == 1).sum(axis=1) + wins).tolist()
        samples += _SAMPLES_A_ROUND
    return wins, samples


def _rating(plan: tuple[Move, ...], wins: int, samples: int) -> Rating:
    if not samples:
        return Rating(plan, 0.5, 0.5, 0)
    # With one more win and one more loss, no wins at all still leave some doubt.
    hedged = (wins + 1) / (samples + 2)
    return Rating(plan, wins / samples, sqrt(hedged * (1 - hedged) / samples), samples)

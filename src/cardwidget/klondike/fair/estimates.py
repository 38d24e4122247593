"""Each move's chance to win, measured on samples that took no part in choosing the best."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random

from cardwidget.klondike.fair.choosing import best_first
from cardwidget.klondike.fair.engine import End, Engine
from cardwidget.klondike.fair.kernel.board import UP
from cardwidget.klondike.fair.kernel.rollouts import DIFFERENT_SAMPLES
from cardwidget.klondike.fair.race import MOST_SAMPLES
from cardwidget.klondike.fair.rating import Rating
from cardwidget.klondike.fair.situations import plan_for, seen_after, situation_of
from cardwidget.klondike.moves import FOUNDATION, Move
from cardwidget.klondike.position import Observation
from cardwidget.klondike.solver.encoding import NUMBERS
from cardwidget.klondike.solver.kernel.cardsets import NO_CARD

_SAMPLES, _SAMPLES_A_ROUND = 400, 100


def ranked(seen: Observation, seed: int, must_stop: Callable[[], bool]) -> tuple[Rating, ...]:
    engine = Engine(situation_of(seen))
    lines = best_first(engine.situation, must_stop)
    plans = [plan_for(seen, line.steps) for line in lines]
    ratings = _rate(engine, plans, [line.end for line in lines], seed, must_stop)
    return (*ratings[:1], *sorted(ratings[1:], key=lambda rating: -rating.estimate))


def rated(seen: Observation, move: Move, seed: int, must_stop: Callable[[], bool]) -> Rating:
    """A move that uncovers nothing is as good as the best line that can follow it."""
    engine = Engine(situation_of(seen))
    plan: tuple[Move, ...] = (move,)
    end = _uncovering_end(engine, move)
    if end is None:
        after = seen_after(seen, plan)
        engine = Engine(situation_of(after))
        end = End(NO_CARD, engine.situation.board)
        for line in best_first(engine.situation, must_stop)[:1]:
            plan, end = plan + plan_for(after, line.steps), line.end
    return _rate(engine, [plan], [end], seed, must_stop)[0]


def _uncovering_end(engine: Engine, move: Move) -> End | None:
    if move.card is None or not dict(engine.situation.depths).get(card := NUMBERS[move.card]):
        return None
    return End(card, engine.foresee(card + UP * (move.to == FOUNDATION)))


def _rate(
    engine: Engine,
    plans: Sequence[tuple[Move, ...]],
    ends: Sequence[End],
    seed: int,
    must_stop: Callable[[], bool],
) -> list[Rating]:
    first = Random(seed).randrange(MOST_SAMPLES, DIFFERENT_SAMPLES - _SAMPLES)
    wins, samples = [0] * len(ends), 0
    while ends and samples < _SAMPLES and not must_stop():
        scores = engine.score(ends, first + samples, _SAMPLES_A_ROUND)
        wins = ((scores == 1).sum(axis=1) + wins).tolist()
        samples += _SAMPLES_A_ROUND
    return [_rating(plan, won, samples) for plan, won in zip(plans, wins, strict=True)]


def _rating(plan: tuple[Move, ...], wins: int, samples: int) -> Rating:
    if not samples:
        return Rating(plan, 0.5, 0.5, 0)
    # With one more win and one more loss, no wins at all still leave some doubt.
    hedged = (wins + 1) / (samples + 2)
    return Rating(plan, wins / samples, sqrt(hedged * (1 - hedged) / samples), samples)

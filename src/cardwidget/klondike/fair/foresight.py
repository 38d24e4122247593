"""Chances to win by a ``Sight``: the quick player's wins over shuffles of all that is unknown."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, pvariance
from typing import NamedTuple

from cardwidget.core.arguments import check_integer
from cardwidget.core.slices import Work
from cardwidget.klondike.fair.guesses import GuessesJob, play_guesses
from cardwidget.klondike.fair.player import QuickPlayer, quick_player, situation_of
from cardwidget.klondike.fair.race import first_steps
from cardwidget.klondike.fair.rollouts import DIFFERENT_SAMPLES, SAMPLES_IN_A_SLICE
from cardwidget.klondike.moves import Move
from cardwidget.klondike.sight import Sight
from cardwidget.klondike.solver.encoding import card_set, encode
from cardwidget.klondike.solver.limits import Limits
from cardwidget.klondike.solver.lines import real_moves

Plan = tuple[Move, ...]
Wins = list[int]
"""1 or 0 for each shuffle."""


class Effort(NamedTuple):
    """A plan is measured on other shuffles than it was chosen on, or luck would flatter it."""

    choosing: range
    measuring: range


ROUGH = Effort(range(100), range(100, 500))
CAREFUL = Effort(range(500, 800), range(800, 1800))

# A smaller lead than this is too fine to hold against a player.
_NOTICEABLE_LEAD = 0.05
# A game has a hundred moves to compare, so two standard errors would blame some by chance.
_ERRORS_OF_A_CLEAR_LEAD = 3

# The plan that the quick player likes best stands, unless another wins this much more often.
_LIKING = 0.02


class Comparison(NamedTuple):
    own: float
    other: float
    error: float
    """The standard error of the difference."""

    @property
    def lead(self) -> float:
        return self.other - self.own

    @property
    def is_clear(self) -> bool:
        return self.lead >= max(_NOTICEABLE_LEAD, _ERRORS_OF_A_CLEAR_LEAD * self.error)


def compared(own: Wins, other: Wins) -> Comparison:
    """Both met the same shuffles, so much of the luck cancels."""
    variance = pvariance(list(map(sub, other, own)))
    return Comparison(fmean(own), fmean(other), sqrt(variance / len(own)))


class Foresight:
    def __init__(self, player: QuickPlayer, seed: int) -> None:
        self._player = player
        last = DIFFERENT_SAMPLES - CAREFUL.measuring.stop
        self._first_sample = Random(check_integer("seed", seed)).randrange(last)

    @property
    def cut_short(self) -> bool:
        """Whether a limit was reached, which makes the answers worthless."""
        return self._player.must_stop()

    def best(self, sight: Sight, effort: Effort) -> Work[tuple[Plan, Wins]]:
        """The best next step, and how the games go after it."""
        plan = yield from self.choose(sight, self._plans(sight), effort)
        return plan, (yield from self.wins(sight.after(plan), effort.measuring))

    def after(self, sight: Sight, move: Move, effort: Effort) -> Work[Wins]:
        """A move that shows no new card is as good as the best step that can follow it."""
        sequel = sight.after([move])
        if sequel.has_news:
            return (yield from self.wins(sequel, effort.measuring))
        return (yield from self.best(sequel, effort))[1]

    def choose(self, sight: Sight, plans: Sequence[Plan], effort: Effort) -> Work[Plan]:
        """The first of the plans, unless another does better."""
        if len(plans) < 2:
            return plans[0] if plans else ()
        chances = {}
        for plan in plans:
            chances[plan] = fmean((yield from self.wins(sight.after(plan), effort.choosing)))
        chances[plans[0]] += _LIKING
        return max(plans, key=chances.__getitem__)

    def wins(self, sight: Sight, samples: range) -> Work[Wins]:
        job, wins = GuessesJob(), Wins()
        job.code, job.unknown = encode(sight.table, sight.unknown), card_set(sight.unknown)
        for start in samples[::SAMPLES_IN_A_SLICE]:
            job.first_sample = self._first_sample + start
            job.samples = min(SAMPLES_IN_A_SLICE, samples.stop - start)
            if not self.cut_short:
                self._player.run(play_guesses, job)
            wins += job.won[: job.samples]
            yield 0
        return wins

    def _plans(self, sight: Sight) -> list[Plan]:
        table = sight.table
        if sight.unseen_in_stock:
            # No plan can reach past a tap, so single moves are all there is. The tap comes first.
            return [(move,) for move in sorted(table.legal_moves(), key=lambda m: bool(m.card))]
        lines = first_steps(self._player, situation_of(table.observation()))
        return [tuple(real_moves(table, line.steps)) for line in lines]


@contextmanager
def foresight(draw: int, limits: Limits, seed: int) -> Iterator[Foresight]:
    with quick_player(draw, limits) as player:
        yield Foresight(player, seed)

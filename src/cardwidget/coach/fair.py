"""The player who does not peek. It shuffles what it has not seen, and plays trial games."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import accumulate
from random import Random
from statistics import fmean
from typing import Generic, NamedTuple, Self, TypeVar

from cardwidget.cards.card import Cards
from cardwidget.cards.layout import layout_of
from cardwidget.cards.memory import Memory
from cardwidget.cards.referee import Referee, blaming_the_rules
from cardwidget.cards.sight import Sight, look_of, memory_of, sight_of
from cardwidget.cards.wording import Wording
from cardwidget.coach.comparisons import Effort, Wins, standard_error
from cardwidget.coach.trial_games import TrialGame, reluctance, trial_game
from cardwidget.core.arguments import check_integer
from cardwidget.core.game import M, P, Part, Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work, in_one_slice
from cardwidget.locales import Phrase

_Known = TypeVar("_Known")

Plan = tuple[M, ...]
"""A move, and those that it prepares."""

# The effort is so many listed moves for each plan. Fewer games than the least tell nothing.
_ROUGH_COST, _FEWEST_GAMES, _MOST_GAMES = 1500, 8, 40
# A win counts as much as this much less clutter.
_WORTH_OF_A_WIN = 500


class Advice(NamedTuple, Generic[M]):
    plan: Plan[M]
    phrase: Phrase
    verdict: Verdict = Verdict.UNKNOWN


class Chance(NamedTuple):
    estimate: float
    error: float


@dataclass
class Watcher(Generic[P, _Known]):
    """It is no closure, so that a copy of an environment can bring its opponents' memories."""

    learn: Callable[[_Known | None, P], _Known]
    sight: Callable[[P, _Known], Sight[P]]
    known: _Known | None = None

    def __call__(self, position: P) -> Callable[[], Sight[P]]:
        self.known = self.learn(self.known, position)
        return partial(self.sight, position, self.known)


class FairPlayer(Part, Generic[P, M]):
    """All that it says goes by a ``Sight``, and is the same for the same seed.

    ``pack`` is the cards that the deal was taken from, if it left some out.
    """

    def __init__(self, limits: Limits | None = None, seed: int = 0, pack: Cards = ()) -> None:
        self.limits, self.seed = limits or Limits(), check_integer("seed", seed)
        self.pack, self._stopped = pack, False
        self._referee: Referee[P, M] | None = None

    @property
    def cut_short(self) -> bool:
        """Whether a limit was ever reached, which makes the figures worthless."""
        self._stopped = self._stopped or self.limits.reached() is not None
        return self._stopped

    def unhurried(self) -> Self:
        """Another like this one, without limits."""
        return type(self)(None, self.seed, self.pack)

    # What it has seen.

    def sight_without_a_past(self, position: P) -> Sight[P]:
        return self.sight([position])

    def sight(self, line: Sequence[P], earlier: Iterable[Sequence[P]] = ()) -> Sight[P]:
        """Of a line's last position. ``earlier`` lines from its opening are remembered too."""
        memory = memory_of(line[0])
        for tried in earlier:
            memory = memory.recalling([*map(layout_of, tried)])
        memory = reduce(Memory.then, map(layout_of, line[1:]), memory)
        visited = frozenset(map(look_of, line[:-1]))
        return replace(sight_of(line[-1], memory, self.pack), visited=visited)

    def sights(self, line: Sequence[P]) -> Iterator[Sight[P]]:
        """Of each position in turn."""
        later, looks = map(layout_of, line[1:]), [*map(look_of, line)]
        for index, memory in enumerate(accumulate(later, Memory.then, initial=memory_of(line[0]))):
            sight = sight_of(line[index], memory, self.pack)
            yield replace(sight, visited=frozenset(looks[:index]))

    def watcher(self, seat: int | None = None) -> Callable[[P], Callable[[], Sight[P]]]:
        """Watches one game from a seat, position by position, and offers its sight of each."""
        return Watcher(partial(_having_seen, seat or 0), partial(sight_of, pack=self.pack))

    def onlooker(self, rng: Random, seat: int | None = None) -> Callable[[P], Callable[[], object]]:
        """The same, but it offers what a policy may see."""
        return partial(_look_on, self.watcher(seat), rng)

    # What it would play.

    def plan(self, sight: Sight[P]) -> Work[Plan[M]]:
        """The hint. The review holds no move against a player who followed it."""
        return self.choose(sight, self.plans(sight), self.effort(sight, careful=True))

    def advise(self, sight: Sight[P]) -> Work[Advice[M] | None]:
        if not (plan := (yield from self.plan(sight))):
            return None
        wins = yield from self.wins(sight, plan, self.effort(sight, careful=True).measuring)
        advice = Wording[P, M].of(sight.table).advice(sight.table, plan)
        known = len(wins) >= _FEWEST_GAMES and self.can_estimate(sight)
        return Advice(plan, with_chance(advice, fmean(wins) if known else None))

    def plans(self, sight: Sight[P]) -> list[Plan[M]]:
        """Those worth comparing, the likeliest first. To go back would be to go in circles."""
        table, referee = sight.table, self._referee_for(sight)
        onward = [
            m for m in referee.moves(table) if look_of(referee.play(table, m)) not in sight.visited
        ]
        return [(move,) for move in sorted(onward, key=lambda m: reluctance(layout_of(table), m))]

    def choose(self, sight: Sight[P], plans: Sequence[Plan[M]], effort: Effort) -> Work[Plan[M]]:
        """The first of the plans, unless another does better on the same shuffles."""
        totals = dict.fromkeys(plans, 0)
        for sample in effort.choosing if len(plans) > 1 else ():
            games = []
            for plan in plans:
                if self.cut_short:
                    return max(plans, key=totals.__getitem__)
                games.append(self._trial(sight, plan, sample))
                yield 0
            for plan, game in zip(plans, games, strict=True):
                totals[plan] += _WORTH_OF_A_WIN if game.won else -game.clutter
        return max(plans, key=totals.__getitem__, default=())

    def name(self, sight: Sight[P], plan: Plan[M]) -> Phrase | str:
        """How a plan begins. It names no card that the player has not seen."""
        return Wording[P, M].of(sight.table).name(sight.table, plan[0])

    # How good the chances are.

    def effort(self, sight: Sight[P], *, careful: bool) -> Effort:
        games = max(1, min(self._affordable_games(sight), _MOST_GAMES))
        if careful:
            return Effort(range(3 * games, 7 * games), range(7 * games, 15 * games))
        return Effort(range(games), range(games, 3 * games))

    def can_estimate(self, sight: Sight[P]) -> bool:
        """A game may be too long or too wide for enough trials."""
        return self._affordable_games(sight) >= _FEWEST_GAMES

    def wins(self, sight: Sight[P], plan: Plan[M], samples: range) -> Work[Wins]:
        """After a plan, how the quick player's games go, as far as the limits allow."""
        wins = Wins()
        for sample in samples:
            if self.cut_short:
                break
            wins.append(int(self._trial(sight, plan, sample).won))
            yield 0
        return wins

    def best(self, sight: Sight[P], effort: Effort) -> Work[tuple[Plan[M], Wins]]:
        """The best next plan, and how the games go after it."""
        plan = yield from self.choose(sight, self.plans(sight), effort)
        return plan, (yield from self.wins(sight, plan, effort.measuring))

    def after(self, sight: Sight[P], move: M, effort: Effort) -> Work[Wins]:
        return self.wins(sight, (move,), effort.measuring)

    def may_keep(self, sight: Sight[P], move: M, chance: float) -> Work[bool]:
        """Whether better play than the quick player's may still have that chance after a move."""
        return in_one_slice(lambda: False)

    def situation(self, sight: Sight[P]) -> Hashable:
        """Equal for sights that have the same chance."""
        return sight.table

    def chances(self, position: P, moves: Sequence[M]) -> Work[dict[M, Chance]]:
        """For each move that there is time for."""
        sight, found = self.sight_without_a_past(position), dict[M, Chance]()
        for move in moves if not sight.certain and self.can_estimate(sight) else ():
            wins = yield from self.after(sight, move, self.effort(sight, careful=True))
            if len(wins) >= _FEWEST_GAMES:
                found[move] = Chance(fmean(wins), standard_error(sum(wins), len(wins)))
        return found

    def grade(self, position: P) -> Work[tuple[str, bool] | None]:
        """A game's own grade of a position, and whether that shows it to be winnable."""
        return in_one_slice(lambda: None)

    def _affordable_games(self, sight: Sight[P]) -> int:
        return _ROUGH_COST // max(self._trial(sight, (), -1).cost, 1)

    def _trial(self, sight: Sight[P], plan: Plan[M], sample: int) -> TrialGame:
        rng, referee = Random(self.seed << 32 | sample + 1), self._referee_for(sight)
        with blaming_the_rules():
            return trial_game(reduce(referee.after, plan, sight.sample(rng)), referee, rng)

    def _referee_for(self, sight: Sight[P]) -> Referee[P, M]:
        self._referee = self._referee or Referee.of(sight.table)
        return self._referee


def _having_seen(seat: int, memory: Memory | None, position: object) -> Memory:
    return memory.then(layout_of(position)) if memory else memory_of(position, seat)


def _look_on(
    watch: Callable[[P], Callable[[], Sight[P]]], rng: Random, position: P
) -> Callable[[], P]:
    sight = watch(position)
    return lambda: sight().sample(rng)


def with_chance(advice: Phrase, estimate: float | None) -> Phrase:
    chance = None if estimate is None else round(100 * estimate)
    key = "unmeasured" if chance is None else "chance" if chance else "hopeless"
    return Phrase(f"coach.fair.{key}", advice=advice, chance=chance)

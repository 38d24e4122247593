"""The family's player who does not peek. No card changes its place face down, and piles are only
ever taken from the top, so what a player knows is just how far down each pile has been seen."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import accumulate, chain, islice
from math import factorial, sqrt
from random import Random
from statistics import fmean, pstdev
from typing import Any

from cardwidget.cards.card import Card, Cards
from cardwidget.cards.sight import Sight
from cardwidget.coach.comparisons import Effort, Wins
from cardwidget.coach.fair import FairPlayer, Plan, Watcher
from cardwidget.core.game import Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work, complete
from cardwidget.patience.klondike_player import is_plain_klondike
from cardwidget.patience.position import Position
from cardwidget.patience.rules import DRAW, Move
from cardwidget.patience.solver import grades
from cardwidget.patience.solver.part import PatienceSolver
from cardwidget.patience.solver.quick_player import Unknown, play_games, rated_plans
from cardwidget.patience.solver.solutions import has_the_usual_rules, solve_in_slices

Seen = Sight[Position]

_NODES_FOR_PLANS, _NODES_WHEN_STUCK, _MOST_PLANS = 2000, 20_000, 4
# The trial games of a rough look take about so many nodes for each plan.
_ROUGH_NODES, _FEWEST_GAMES, _MOST_GAMES = 16_000, 2, 40
_CARDS_FOR_A_WIN = 30
# The orders in which so few cards may come share these nodes, and more cards get as many for each.
_FEW_UNSEEN, _NODES_AFTER_WAITING = 5, 480_000
_TRIALS_BEFORE_BLAME, _NODES_BEFORE_BLAME = 16, 200_000
# The plan that the quick player likes best stands, unless another leads by so many standard errors.
_ERRORS_OF_A_LEAD = 1


class PatienceFairPlayer(FairPlayer[Position, Move]):
    serves = (Position,)

    @classmethod
    def serving(cls, position: Any) -> Any:
        is_own = has_the_usual_rules(position) and not is_plain_klondike(position)
        return super().serving(position) if is_own else FairPlayer

    # What it has seen.

    def sight(self, line: Sequence[Position], earlier: Iterable[Sequence[Position]] = ()) -> Seen:
        *_, unknown = _unknowns(chain(line, *earlier))
        return _sight(line[-1], unknown, frozenset(map(_look, line[:-1])))

    def sights(self, line: Sequence[Position]) -> Iterator[Seen]:
        looks = [*map(_look, line)]
        for index, unknown in enumerate(_unknowns(line)):
            yield _sight(line[index], unknown, frozenset(looks[:index]))

    def watcher(self, seat: int | None = None) -> Callable[[Position], Callable[[], Seen]]:
        return Watcher(_having_seen, partial(_sight, visited=frozenset()))

    # What it would play.

    def plans(self, sight: Seen) -> list[Plan[Move]]:
        table, unknown = sight.table, _unknown_in(sight)
        # A tap on a stock that is known belongs to the plan that it serves.
        is_news = unknown.stock or not table.game.has_waste or table.game.goal == "chain"
        taps: list[Plan[Move]] = [(DRAW,)] if table.can_draw and is_news else []
        for nodes in (_NODES_FOR_PLANS, _NODES_WHEN_STUCK):
            worth = rated_plans(table, unknown, nodes)
            better = [plan for plan in worth if worth[plan] < worth.get((), worth[plan] + 1)]
            onward = (p for p in sorted(better, key=worth.__getitem__) if _goes_on(sight, p))
            if (plans := [*islice(onward, _MOST_PLANS)]) and () not in worth:
                return plans
            if plans or taps:
                return plans + taps
        return []

    def choose(self, sight: Seen, plans: Sequence[Plan[Move]], effort: Effort) -> Work[Plan[Move]]:
        if len(plans) < 2:
            return plans[0] if plans else ()
        trials = []
        for plan in plans:
            trials.append((yield from self._played(sight, plan, effort.choosing)))
        # The quick player errs alike on shuffles that differ little, or where it never wins.
        if _unknown_in(sight).stock <= _FEW_UNSEEN or all(chain(*trials)):
            for index, plan in enumerate(plans):
                trials[index] = yield from self._or_waited(
                    sight, plan, effort.choosing, trials[index]
                )
        costs = [[left and left + _CARDS_FOR_A_WIN for left in games] for games in trials]
        if self.cut_short:
            return plans[0]

        def lead(index: int) -> float:
            gains = [first - own for first, own in zip(costs[0], costs[index], strict=True)]
            return fmean(gains) - _ERRORS_OF_A_LEAD * pstdev(gains) / sqrt(len(gains))

        return plans[max(range(len(plans)), key=lead)]

    # How good the chances are.

    def effort(self, sight: Seen, *, careful: bool) -> Effort:
        games = max(_FEWEST_GAMES, _affordable_games(sight.table, _unknown_in(sight)))
        if careful:
            return Effort(range(3 * games, 7 * games), range(7 * games, 15 * games))
        return Effort(range(games), range(games, 3 * games))

    def can_estimate(self, sight: Seen) -> bool:
        return _affordable_games(sight.table, _unknown_in(sight)) >= _FEWEST_GAMES

    def wins(self, sight: Seen, plan: Plan[Move], samples: range) -> Work[Wins]:
        played = yield from self._played(sight, plan, samples)
        cards_left = yield from self._or_waited(sight, plan, samples, played)
        return [int(left == 0) for left in cards_left]

    def may_keep(self, sight: Seen, move: Move, chance: float) -> Work[bool]:
        if not _can_wait(sight):
            return False
        limits, losses = self.limits.within(nodes=_NODES_BEFORE_BLAME), 0
        for sample in range(_TRIALS_BEFORE_BLAME):
            verdict = yield from self._after_waiting(sight, (move,), sample, limits)
            losses += verdict == Verdict.UNWINNABLE
            if losses > (1 - chance) * _TRIALS_BEFORE_BLAME:
                return False
        return True

    def grade(self, position: Position) -> Work[tuple[str, bool]]:
        return grades.grade(position)

    def _played(self, sight: Seen, plan: Plan[Move], samples: range) -> Work[list[int]]:
        """The cards that the quick player leaves on each shuffle."""
        table, unknown = sight.table, _unknown_in(sight)
        games = yield from play_games(table, unknown, plan, samples, self.limits, seed=self.seed)
        return games.cards_left

    def _or_waited(
        self, sight: Seen, plan: Plan[Move], samples: range, played: list[int]
    ) -> Work[list[int]]:
        """The games as played, unless waiting to see every card wins more often."""
        # Only in a game of pairs is the solver quick enough to be asked so often.
        if not (sight.table.game.goal == "pairs" and _can_wait(sight) and any(played)):
            return played
        orders, waited = factorial(min(_unknown_in(sight).stock, _FEW_UNSEEN)), []
        limits = self.limits.within(
            nodes=_NODES_AFTER_WAITING // orders, memory_mb=PatienceSolver.brief_hint_mb
        )
        for sample, left in zip(samples, played, strict=False):
            verdict = yield from self._after_waiting(sight, plan, sample, limits)
            if self.cut_short:
                return played
            waited.append(0 if verdict == Verdict.WINNABLE else left or 1)
        return waited if waited.count(0) > played.count(0) else played

    def _after_waiting(
        self, sight: Seen, plan: Plan[Move], sample: int, limits: Limits
    ) -> Work[Verdict]:
        """The solver is asked only once the whole stock has been seen, so it does not peek."""
        start = sight.sample(Random(self.seed << 32 | sample))
        line = [*accumulate(plan, Position.after, initial=start)]
        while all(position.stock for position in line):
            line.append(line[-1].after(DRAW))
        if (question := (line[-1], limits.nodes)) not in self._verdicts:
            self._verdicts[question] = (yield from solve_in_slices(line[-1], limits)).verdict
        yield 0
        return self._verdicts[question]

    @cached_property
    def _verdicts(self) -> dict[Hashable, Verdict]:
        return {}


def _can_wait(sight: Seen) -> bool:
    """Whether mere taps show every unseen card, and the stock then comes round again."""
    table, unknown = sight.table, _unknown_in(sight)
    comes_again = table.game.has_waste and table.passes_left != 0
    return comes_again and not any(unknown.columns) and unknown.stock > 0


@lru_cache(maxsize=16)
def _affordable_games(table: Position, unknown: Unknown) -> int:
    games = complete(play_games(table, unknown, (), range(_FEWEST_GAMES), Limits(), seed=-1))
    return min(_ROUGH_NODES * _FEWEST_GAMES // max(games.nodes, 1), _MOST_GAMES)


def _unknowns(positions: Iterable[Position]) -> Iterator[Unknown]:
    unknown = None
    for position in positions:
        yield (unknown := _having_seen(unknown, position))


def _having_seen(before: Unknown | None, position: Position) -> Unknown:
    columns, stock = before or (position.hidden, len(position.stock))
    return Unknown(tuple(map(min, columns, position.hidden)), min(stock, len(position.stock)))


def _unknown_in(sight: Seen) -> Unknown:
    assert isinstance(sight.unknown, Unknown)
    return sight.unknown


def _sight(position: Position, unknown: Unknown, visited: frozenset[Hashable]) -> Seen:
    piles = zip((*position.columns, position.stock), (*unknown.columns, unknown.stock), strict=True)
    cards = sorted(card for pile, count in piles for card in pile[:count])
    table = _filled(position, unknown, cards)
    return Sight(
        table, unknown, len(set(cards)) <= 1, partial(_sample, table, unknown, cards), visited
    )


def _sample(table: Position, unknown: Unknown, cards: list[Card], rng: Random) -> Position:
    return _filled(table, unknown, rng.sample(cards, len(cards)))


def _filled(position: Position, unknown: Unknown, cards: Iterable[Card]) -> Position:
    stand_ins = iter(cards)

    def masked(pile: Cards, count: int) -> Cards:
        return (*islice(stand_ins, count), *pile[count:])

    columns = tuple(map(masked, position.columns, unknown.columns))
    return replace(position, columns=columns, stock=masked(position.stock, unknown.stock))


def _look(position: Position) -> Hashable:
    shown = (cards[down:] for cards, down in zip(position.columns, position.hidden, strict=True))
    return *shown, position.hidden, frozenset(position.cells), position.waste, len(position.stock)


def _goes_on(sight: Seen, plan: Plan[Move]) -> bool:
    """Its first move of a card does not lead back to an earlier table."""
    position = sight.table
    for move in plan:
        position = position.after(move)
        if move != DRAW:
            break
    return _look(position) not in sight.visited

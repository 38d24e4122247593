"""How often a policy wins a game for one, and how often anyone could."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Sized
from concurrent.futures import Executor
from itertools import islice
from random import Random
from typing import ClassVar, TypeVar, cast

from cardwidget.cards.card import LAST_DEAL
from cardwidget.cards.deals import Deals
from cardwidget.coach.playouts import Policy
from cardwidget.core.arguments import check_integer
from cardwidget.core.errors import excerpt
from cardwidget.core.files import FilePath
from cardwidget.core.game import P, Position, Verdict, is_for_several
from cardwidget.core.intervals import Interval, wilson
from cardwidget.experiments import usercode
from cardwidget.experiments.experiment import MOST_TRIALS, Experiment, Outcome, Playing, Scoresheet
from cardwidget.experiments.fingerprints import Fingerprint
from cardwidget.experiments.reports import Report, Results, percent, percent_range, share
from cardwidget.experiments.rows import Row, Trial
from cardwidget.experiments.runs import Running, run
from cardwidget.search.solver import Solution, solve

# What has no length must be read to its end, which an endless one would never reach.
_MOST_UNCOUNTED = 1_000_000
_MOST_POSITIONS = 100_000

_AnyPosition = Position[object]
_Experiment = TypeVar("_Experiment", "_Games[_AnyPosition]", "_Searches[_AnyPosition]")


class WinRate(Results):
    """The share of some deals that were won."""

    _column: ClassVar[str]
    _outcomes: ClassVar[tuple[str, ...]]
    """The values of that column, of which the first is a win."""

    def __init__(
        self, name: str, experiment: Experiment[P], trials: Sequence[Trial], how: Running
    ) -> None:
        rules = Fingerprint({"the deal": experiment.sample})
        super().__init__(run(experiment, trials, name, how), len(trials))
        self.name, self.variant, self.rules = name, experiment.variant, rules.steady()
        self._game = _in_words(self.variant) or experiment.title
        self.title = f"{experiment.title}, {self._game}" if self.variant else experiment.title
        vars(self).update(self.variant)  # such as Klondike's draw
        self._counts = Counter(row[self._column] for row in self.rows)

    @property
    def rate(self) -> float:
        return share(self._counts[self._outcomes[0]], len(self.rows))

    @property
    def interval(self) -> Interval:
        """Wilson's interval for the rate, at 95 % confidence."""
        wins = self._counts[self._outcomes[0]]
        return wilson(wins, len(self.rows), unknown=self._counts[Verdict.UNKNOWN])

    def wins_by_deal(self) -> dict[Trial, bool | None]:
        meaning = {self._outcomes[0]: True, Verdict.UNKNOWN: None}
        return {row["deal"]: meaning.get(row[self._column], False) for row in self.rows}

    def _report(self) -> Report:
        deals = len(self.rows)
        table = [("Outcome", "Deals", "Share", "95 % interval")]
        for index, outcome in enumerate(self._outcomes):
            count = self._counts[outcome]
            interval = "" if index else percent_range(self.interval, deals)
            if count or index < 2:
                table.append((outcome, f"{count:,}", percent(share(count, deals), deals), interval))
        title = f"{self.name}: {deals:,} deal{'s' * (deals != 1)} of {self._game}"
        return self._reporting(title, [table], [(self.name, self)])


def _count_of(outcome: str) -> property:
    return property(lambda results: results._counts[outcome])


class Simulation(WinRate):
    """How a policy fared. Every game counts in ``games``, however it ended."""

    _column, _outcomes = "outcome", tuple(one for one in Outcome if one != Outcome.FINISHED)
    wins, losses, too_long, illegal_moves, errors = map(_count_of, _outcomes)

    @property
    def games(self) -> int:
        return len(self.rows)


class Winnability(WinRate):
    """What the solver found. Deals left unknown widen the interval upward."""

    _column, _outcomes = "verdict", tuple(Verdict)
    winnable, unwinnable, unknown = map(_count_of, _outcomes)


def simulate(
    game: object,
    policy: Policy,
    deals: Iterable[object],
    *,
    seed: int = 0,
    max_moves: int = 1000,
    peek: bool = False,
    name: str | None = None,
    executor: Executor | None = None,
    checkpoint: FilePath | None = None,
    resume_anyway: bool = False,
    progress: bool = True,
    **options: object,
) -> Simulation:
    """Play each deal by ``policy(seen, rng)``, which gives a move, or ``None`` to resign.

    Unless it may ``peek``, the policy sees only what a player would. The games run on all local
    cores, or on an ``executor``. An interrupt returns those that are done, and with a
    ``checkpoint`` file the same call goes on. Further keywords go to the function that deals.
    """
    usercode.check_callable(policy, "a policy")
    how = Running(executor, checkpoint, resume_anyway, progress)
    games, trials = _set_up(_Games[_AnyPosition], game, deals, options)
    games.engage({"policy": policy}, seed, max_moves, peek)
    name = usercode.name_of(policy) if name is None else str(name)
    return Simulation(name, games, trials, how)


class _Games(Playing[P]):
    kind = "simulate"

    def __init__(self, game: object, options: Mapping[str, object]) -> None:
        super().__init__(game, options)
        if is_for_several(self.sample):
            raise ValueError(f"{self.title} is a game for several, so it takes a tournament")
        self.name_columns(deal=Trial, outcome=tuple(Outcome))

    def run(self, trial: Trial) -> Row:
        seat = self.players["policy"], Random(f"{self.seed} {trial}")
        return self._row(trial, *self.play(trial, self.opening(trial), [seat]))

    def failed(self, trial: Trial, reason: str) -> Row:
        return self._row(trial, self.sample, Outcome.ERROR, [], reason)

    def _row(self, trial: Trial, end: P, outcome: Outcome, moves: list[str], error: str) -> Row:
        head = {"deal": trial, **self.variant, "outcome": outcome, **self.sheet.reached(end)}
        return head | {"length": len(moves), "moves": " ".join(moves), "error": error}


def winnability(
    game: object,
    deals: Iterable[object],
    *,
    nodes: int | None = 200_000,
    executor: Executor | None = None,
    checkpoint: FilePath | None = None,
    resume_anyway: bool = False,
    progress: bool = True,
    **options: object,
) -> Winnability:
    """Solve each deal within ``nodes`` positions, or ``None``. The options are ``simulate``'s."""
    how = Running(executor, checkpoint, resume_anyway, progress)
    searches, trials = _set_up(_Searches[_AnyPosition], game, deals, options)
    if not searches.deals.numbered:
        raise ValueError("this game has only one deal, which search.solve decides")
    searches.nodes = None if nodes is None else check_integer("nodes", nodes, least=1)
    searches.settings["nodes"] = searches.nodes
    return Winnability("full sight", searches, trials, how)


class _Searches(Experiment[P]):
    kind = "winnability"
    nodes: int | None

    def __init__(self, game: object, options: Mapping[str, object]) -> None:
        super().__init__(game, options)
        self.players = {"solver": solve}
        self.name_columns(deal=Trial, verdict=tuple(Verdict))

    def run(self, trial: Trial) -> Row:
        found: Solution[P, object] = solve(self.opening(trial), seconds=None, nodes=self.nodes)
        return self.failed(trial, "") | {"verdict": found.verdict, "nodes": found.nodes}

    def failed(self, trial: Trial, reason: str) -> Row:
        unknown = {"verdict": Verdict.UNKNOWN, "nodes": 0, "error": reason}
        return {"deal": trial, **self.variant, **unknown}


def _set_up(
    kind: type[_Experiment], game: object, deals: Iterable[object], options: dict[str, object]
) -> tuple[_Experiment, Sequence[Trial]]:
    """The experiment, and each deal's number, its name or its position's text."""
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise TypeError(f"deals are numbers, such as range(1, 1001), not {excerpt(repr(deals))}")
    most: int = MOST_TRIALS if isinstance(deals, Sized) else _MOST_UNCOUNTED
    given = deals[: most + 1] if isinstance(deals, range) else [*islice(deals, most + 1)]
    if not 0 < len(given) <= most:
        raise ValueError(
            f"an experiment takes from 1 to {MOST_TRIALS:,} deals, at most {_MOST_UNCOUNTED:,} "
            f"deals from an iterator, and got {'more' if given else 'none'}"
        )
    dealing = Deals[_AnyPosition](game, **options)
    trials, variants = (given, []) if isinstance(given, range) else _listed(given, dealing)
    ends = (trials[0], trials[-1]) if isinstance(trials, range) else trials
    if not all(0 <= number <= LAST_DEAL for number in ends if isinstance(number, int)):
        raise ValueError("deal numbers are from 0 to 10²⁰")
    # Where all are positions, they say which variant is meant.
    experiment = kind(game, {**variants[0], **options} if len(variants) == len(trials) else options)
    if other := next((one for one in variants if one != experiment.variant), None):
        raise ValueError(
            f"some of these deals are of {_in_words(experiment.variant) or experiment.title} and "
            f"some of {_in_words(other)}: run them apart, and give positions no other "
            f"{' or '.join(other)} than their own"
        )
    return experiment, trials


def _listed(
    deals: list[object], game: Deals[_AnyPosition]
) -> tuple[Sequence[Trial], list[dict[str, int]]]:
    trials, variants = list[Trial](), list[dict[str, int]]()
    last_name = ""
    for given in deals:
        if hasattr(given, "legal_moves"):
            if len(variants) == _MOST_POSITIONS:
                raise ValueError(f"an experiment takes at most {_MOST_POSITIONS:,} positions")
            sheet, position = Scoresheet[_AnyPosition].of(given), cast(_AnyPosition, given)
            trials.append(sheet.text(position))
            variants.append(sheet.variant(position))
        elif isinstance(given, str) and (name := Scoresheet.of(game.sample).deal_name(given)):
            trials.append(last_name := name)
        else:
            trials.append(given if type(given) is int else check_integer("a deal number", given))
    if last_name:
        game.named(last_name)  # A game without such deals is refused here, and not in every row.
    if len(set(trials)) < len(trials):
        twice = Counter(trials).most_common(1)[0][0]
        raise ValueError(f"deal {twice} is given more than once, and would count twice")
    return trials, variants


def _in_words(variant: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {value}" for name, value in variant.items())

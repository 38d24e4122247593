"""Whether a position can be won, by the best solver that its game has."""

import math
import threading
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import ClassVar, Generic, Protocol, Self

from cardwidget.cards.card import Cards
from cardwidget.cards.machine import position_of
from cardwidget.cards.referee import Referee, blaming_the_rules
from cardwidget.core.game import Game, M, P, Part, Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Progress, Work, complete, in_one_slice
from cardwidget.locales import Phrase
from cardwidget.search.algorithms import Heuristic, check_heuristic
from cardwidget.search.general import GeneralSearch
from cardwidget.search.keys import check_key
from cardwidget.search.tree import Tree


@dataclass(frozen=True, repr=False)
class Solution(Generic[P, M]):
    """A verdict on a position: "winnable", "unwinnable" or "unknown"."""

    position: P
    verdict: Verdict
    nodes: int
    """How many positions were searched."""
    stopped_by: str | None = None
    """Why the verdict is unknown: "seconds", "nodes" or "cancel"."""
    best_line: tuple[M, ...] = field(default=(), kw_only=True, compare=False)
    """To the win or, if the verdict is unknown, to the most promising position that was found."""

    @property
    def moves(self) -> tuple[M, ...]:
        """A winning line. It is empty unless the position is winnable."""
        return complete(self.moves_in_slices(Limits()))

    def moves_in_slices(self, limits: Limits) -> Work[tuple[M, ...]]:
        """A solver may use the time to make its line shorter."""
        return in_one_slice(lambda: self.best_line if self.verdict == Verdict.WINNABLE else ())

    def __repr__(self) -> str:
        why = f", stopped by {self.stopped_by}" if self.stopped_by else ""
        return f"<Solution {self.verdict} after {self.nodes:,} node{'s' * (self.nodes != 1)}{why}>"


class Cause(Protocol):
    """Why a position is lost, and the cards that the argument speaks of."""

    @property
    def phrase(self) -> Phrase: ...
    @property
    def cards(self) -> Cards: ...


class Solver(Part, Generic[P, M]):
    """The general search, unless a game brings its own.

    One solver serves the positions of one deal, since it remembers those that it proved lost.
    """

    hint_seconds: ClassVar[float] = 10
    """How long a player at the table is kept waiting for a hint."""
    brief_hint_mb: ClassVar[float] = math.inf
    """The memory for a hint that has a second at most."""
    daily_seconds: ClassVar[float] = 60
    """For one candidate. If that does not decide it, the day has no deal."""
    nodes_for_a_deal: ClassVar[int] = 100_000
    """A random deal that is harder to win is passed over: another will do as well."""
    candidates_a_day: ClassVar[int] = 100
    all_rules: ClassVar[tuple[str, ...]] = ()
    """The names of its pruning rules that can be switched off."""

    def __init__(self, heuristic: Heuristic[P] | None = None) -> None:
        if heuristic is not None:
            check_heuristic(heuristic)
        self.heuristic = heuristic
        self.switched_off: tuple[str, ...] = ()
        self._referee: Referee[P, M] | None = None
        self._lost: set[Hashable] = set()

    def prepare(self, position: P) -> None:
        """Load whatever should not count against a time limit."""

    def check(self, position: P) -> None:
        """Refuse a position that cannot be judged."""
        referee = self._referee_for(position)
        referee.admit(position)
        referee.moves(position)

    def solve(self, position: P, limits: Limits) -> Work[Solution[P, M]]:
        search, verdict = yield from self._search(position, limits)
        count = len(search.parents)
        stopped_by = (limits.reached(count) or "nodes") if verdict == Verdict.UNKNOWN else None
        line = () if verdict == Verdict.UNWINNABLE else search.line()
        return Solution(position, verdict, count, stopped_by, best_line=line)

    def way_on(self, solution: Solution[P, M]) -> Work[tuple[M, ...]]:
        """Moves that seem to make progress where no win is known, or none."""
        return in_one_slice(lambda: solution.best_line)

    def cause(self, position: P, limits: Limits) -> Work[Cause | None]:
        """Of a loss, if there is more to say than that everything was tried."""
        return in_one_slice(lambda: None)

    def lasts(self, position: P, move: M) -> bool:
        """Whether a move cannot be taken straight back."""
        referee = self._referee_for(position)
        return all(back != position for _, back in referee.successors(referee.play(position, move)))

    def record(self, position: P, limits: Limits) -> Work[Tree[P, M]]:
        """The search as a tree, for the explorer."""
        self._lost.clear()
        search, verdict = yield from self._search(position, limits)
        tree = Tree[P, M](position)
        tree.annotate(0, value=search.values[0])
        for parent, move, value in zip(search.parents, search.moves, search.values, strict=True):
            if move is not None:
                yield tree.add(parent, [move], value=value)
        tree.exhausted = verdict == Verdict.UNWINNABLE
        return tree

    def rules(self, position: P) -> tuple[str, ...]:
        """Those that have a say in the search of this position."""
        return self.all_rules

    def without(self, rules: Collection[str]) -> Self:
        other = type(self)(self.heuristic)
        other.switched_off = check_rules(rules, self.all_rules)
        return other

    def known_deals(self, game: Game[P]) -> Sequence[int]:
        """Numbers that can be won, if it may fail to decide others. Daily deals come from them."""
        return ()

    def undecided(self, fault: Phrase) -> Phrase:
        """Adds why it could not decide a game's deals, or what would help."""
        return Phrase("coach.deals.key_may_help", fault=fault)

    def _search(self, position: P, limits: Limits) -> Work[tuple[GeneralSearch[P, M], Verdict]]:
        self.check(position)
        referee = self._referee_for(position)
        with blaming_the_rules():
            search = GeneralSearch(position, referee, self._lost)
            verdict = yield from search.run(limits, self.heuristic)
            referee.look_for_dice()
            if verdict == Verdict.UNWINNABLE:
                check_key(position, referee)
        if verdict == Verdict.WINNABLE:
            reduce(referee.play, search.line(), position)  # The table would not take a bad line.
        elif verdict == Verdict.UNWINNABLE:
            self._lost.update(search.keys)
        return search, verdict

    def _referee_for(self, position: P) -> Referee[P, M]:
        self._referee = self._referee or Referee.of(position)
        return self._referee


def check_rules(names: Collection[str], rules: Sequence[str]) -> tuple[str, ...]:
    """Some of a solver's rules, in their order."""
    if isinstance(names, tuple) and not names:
        return ()
    if isinstance(names, str) or not isinstance(names, Collection):
        raise TypeError(f"without must be a list of rule names, not {names!r}")
    for name in names:
        if name not in rules:
            known = f"the rules are {', '.join(rules)}" if rules else "this game's search has none"
            raise ValueError(f"there is no rule {name!r}; {known}")
    return tuple(rule for rule in rules if rule in names)


def solve(
    position: P,
    *,
    seconds: float | None = 10,
    nodes: int | None = None,
    heuristic: Heuristic[P] | None = None,
    cancel: threading.Event | None = None,
    progress: Progress | None = None,
) -> Solution[P, M]:
    """Whether a player who sees every card can win, and how.

    The verdict is "unknown" once ``seconds`` have passed, ``nodes`` positions have been searched,
    or ``cancel`` is set. A ``heuristic`` replaces the general search's guess at what is promising.
    """
    position = position_of(position)
    solver: Solver[P, M] = Solver.of(position, heuristic)
    solver.prepare(position)
    return complete(solver.solve(position, Limits(seconds, cancel, nodes)), progress)

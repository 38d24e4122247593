"""How the chance to win went during a game, and which moves threw the most of it away."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import groupby, takewhile
from operator import attrgetter
from statistics import fmean
from typing import Generic, NamedTuple

from cardwidget.cards.sight import Sight
from cardwidget.cards.wording import Wording
from cardwidget.coach.comparisons import compared
from cardwidget.coach.fair import FairPlayer, Plan
from cardwidget.core.game import M, P, Verdict
from cardwidget.core.slices import Work
from cardwidget.locales import Phrase

# A rough estimate picks the suspects, and a careful one on fresh shuffles judges them.
_SUSPICIOUS_LOSS, _MOST_SUSPECTS = 0.04, 8
_MOST_MARKED = 3


@dataclass(frozen=True, slots=True)
class CostlyMove(Generic[M]):
    """A move that left clearly less chance than the hint's, by what the player had seen."""

    index: int
    move: M
    chance: float
    better: Plan[M]
    """The moves to play instead, taps included."""
    better_chance: float
    error: float
    """The standard error of the difference between the two chances."""
    phrase: Phrase = field(repr=False, compare=False)


class _Way(NamedTuple, Generic[P, M]):
    """Where a position can be taken without any news, and the chance to win from there."""

    chance: float
    start: Sight[P]
    plan: Plan[M]


class _Suspect(NamedTuple, Generic[P, M]):
    loss: float
    number: int
    sight: Sight[P]
    played: _Way[P, M]


class Chart(Generic[P, M]):
    """It fills in from the left, and may be shown meanwhile. It stays empty where the chances
    cannot be estimated."""

    def __init__(
        self,
        positions: Sequence[P],
        moves: Sequence[M],
        verdicts: Sequence[Verdict],
        fair: FairPlayer[P, M],
    ) -> None:
        self.chances: list[float] = []
        self.costly_moves: list[CostlyMove[M]] = []
        self._positions, self._moves, self._verdicts, self._fair = positions, moves, verdicts, fair
        self._is_full = False

    def blank(self) -> "Chart[P, M]":
        return Chart(self._positions, self._moves, self._verdicts, self._fair.unhurried())

    def fill(self) -> Work[None]:
        if not self._is_full:
            chances = self.chances = list[float]()
            costly = yield from self._estimate(chances)
            self.chances, self.costly_moves, self._is_full = chances, costly, True

    def _estimate(self, chances: list[float]) -> Work[list[CostlyMove[M]]]:
        opening = self._fair.sight(self._positions[:1])
        if opening.certain:
            known = takewhile(lambda verdict: verdict != Verdict.UNKNOWN, self._verdicts)
            chances += map(_chance_of, known)
        if opening.certain or not self._fair.can_estimate(opening):
            return []
        suspects: list[_Suspect[P, M]] = []
        sights = enumerate(self._fair.sights(self._positions))
        for _, alike in groupby(sights, lambda at: at[1].unknown):
            stretch = [*alike]
            verdicts = [self._verdicts[index] for index, _ in stretch]
            if stretch[0][1].certain and Verdict.UNKNOWN not in verdicts:
                chances += map(_chance_of, verdicts)
            else:
                chances += yield from self._chances_in(stretch, suspects)
        costly = []
        for suspect in nlargest(_MOST_SUSPECTS, suspects, key=attrgetter("loss")):
            if found := (yield from self._costly(suspect)):
                costly.append(found)
        costliest = nlargest(_MOST_MARKED, costly, key=lambda one: one.better_chance - one.chance)
        return sorted(costliest, key=attrgetter("index"))

    def _chances_in(
        self, stretch: Sequence[tuple[int, Sight[P]]], suspects: list[_Suspect[P, M]]
    ) -> Work[list[float]]:
        """The chances between two new cards, and the moves that seem to lower them.

        It goes backwards: where the player found a better way than the quick player's, the earlier
        positions had that way too.
        """
        fair, chances, played = self._fair, [], None
        last, sight = stretch[-1]
        effort = fair.effort(stretch[0][1], careful=False)
        if plan := tuple(self._moves[last : last + 1]):
            # Luck is nobody's fault, so a move is judged before its card is seen.
            played = _Way(fmean((yield from fair.wins(sight, plan, effort.measuring))), sight, plan)
        known: dict[Hashable, _Way[P, M]] = {}
        for index, sight in reversed(stretch):
            if (situation := fair.situation(sight)) not in known:
                plan, wins = yield from fair.best(sight, effort)
                known[situation] = _Way(fmean(wins), sight, plan)
            best = known[situation]
            loss = best.chance - played.chance if played else 0
            if played and loss > _SUSPICIOUS_LOSS and not sight.certain:
                suspects.append(_Suspect(loss, index, sight, played))
            if not played or best.chance > played.chance:
                played = best
            chances.append(played.chance)
            yield 0
        return chances[::-1]

    def _costly(self, suspect: _Suspect[P, M]) -> Work[CostlyMove[M] | None]:
        fair, (_, index, sight, played) = self._fair, suspect
        move, better = self._moves[index], (yield from fair.plan(sight))
        if not better or better[0] == move:
            return None
        effort = fair.effort(sight, careful=True)
        as_advised = yield from fair.after(sight, move, effort)
        as_played = yield from fair.wins(played.start, played.plan, effort.measuring)
        as_hinted = yield from fair.wins(sight, better, effort.measuring)
        found = compared(max(as_advised, as_played, key=sum), as_hinted)
        if not found.is_clear or (yield from fair.may_keep(sight, move, found.other)):
            return None
        phrase = Phrase(
            "coach.review.costly",
            number=index + 1,
            played=Wording[P, M].of(sight.table).name(sight.table, move),
            better=fair.name(sight, better),
            own=round(100 * found.own),
            best=round(100 * found.other),
        )
        return CostlyMove(index, move, found.own, better, found.other, found.error, phrase)


def _chance_of(verdict: Verdict) -> float:
    """With every card known, a game can be won or it cannot."""
    return float(verdict == Verdict.WINNABLE)

"""How the chance to win went during a game, and which moves threw the most of it away."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import groupby
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from cardwidget.core.slices import Work
from cardwidget.klondike.fair.foresight import (
    CAREFUL,
    ROUGH,
    Foresight,
    Plan,
    compared,
    foresight,
)
from cardwidget.klondike.fair.player import Situation, situation_of
from cardwidget.klondike.moves import Move
from cardwidget.klondike.narration import move_name, plan_name
from cardwidget.klondike.position import Position
from cardwidget.klondike.sight import Sight, sights_along
from cardwidget.klondike.solver.limits import Limits
from cardwidget.locales import Phrase

# A rough estimate picks the suspects, and a careful one on fresh shuffles judges them.
_SUSPICIOUS_LOSS, _MOST_SUSPECTS = 0.04, 8
_MOST_MARKED = 3


@dataclass(frozen=True, slots=True)
class CostlyMove:
    """A move that clearly lowered the chance to win, by what the player had seen until then."""

    index: int
    move: Move
    chance: float
    better: Plan
    """The moves to play instead, taps included."""
    better_chance: float
    error: float
    """The standard error of the difference between the two chances."""
    _phrase: Phrase = field(repr=False, compare=False)


class Chart(NamedTuple):
    """It fills in from the left, and may be shown meanwhile."""

    chances: list[float]
    costly_moves: list[CostlyMove]


class _Way(NamedTuple):
    """Where a position can be taken without any news, and the chance to win from there."""

    chance: float
    end: Sight


class _Suspect(NamedTuple):
    loss: float
    number: int
    sight: Sight
    sequel: Sight


def fill_chart(
    positions: Sequence[Position], moves: Sequence[Move], seed: int, chart: Chart
) -> Work[Chart]:
    with foresight(positions[0].draw, Limits(None, None), seed) as seer:
        suspects: list[_Suspect] = []
        for _, stretch in groupby(enumerate(sights_along(positions)), lambda at: at[1].unknown):
            chart.chances.extend((yield from _chances(seer, [*stretch], moves, suspects)))
        costly = []
        for suspect in nlargest(_MOST_SUSPECTS, suspects, key=attrgetter("loss")):
            if found := (yield from _costly(seer, suspect, moves[suspect.number])):
                costly.append(found)
    costliest = nlargest(_MOST_MARKED, costly, key=lambda found: found.better_chance - found.chance)
    chart.costly_moves.extend(sorted(costliest, key=attrgetter("index")))
    return chart


def _chances(
    seer: Foresight,
    stretch: Sequence[tuple[int, Sight]],
    moves: Sequence[Move],
    suspects: list[_Suspect],
) -> Work[list[float]]:
    """The chances between two new cards, and the moves that seem to lower them.

    It goes backwards: where the player found a better way than the quick player's, the earlier
    positions had that way too.
    """
    chances, played = [], None
    if (last := stretch[-1][0]) < len(moves):
        # Luck is nobody's fault, so a move is judged before its card is seen.
        end = stretch[-1][1].after([moves[last]])
        played = _Way(fmean((yield from seer.wins(end, ROUGH.measuring))), end)
    known: dict[Situation, _Way] = {}
    for index, sight in reversed(stretch):
        # Most taps and shifts change nothing that matters.
        if (situation := situation_of(sight.table.observation())) not in known:
            plan, wins = yield from seer.best(sight, ROUGH)
            known[situation] = _Way(fmean(wins), sight.after(plan))
        best = known[situation]
        if played and (loss := best.chance - played.chance) > _SUSPICIOUS_LOSS:
            suspects.append(_Suspect(loss, index, sight, played.end))
        if not played or best.chance > played.chance:
            played = best
        chances.append(played.chance)
        yield 0
    return chances[::-1]


def _costly(seer: Foresight, suspect: _Suspect, move: Move) -> Work[CostlyMove | None]:
    _, index, sight, sequel = suspect
    better, wins = yield from seer.best(sight, CAREFUL)
    as_advised = yield from seer.after(sight, move, CAREFUL)
    as_played = yield from seer.wins(sequel, CAREFUL.measuring)
    found = compared(max(as_advised, as_played, key=sum), wins)
    if not found.is_clear or not better or better[0] == move:
        return None
    phrase = Phrase(
        "klondike.review.costly",
        number=index + 1,
        played=move_name(move),
        better=plan_name(sight, better),
        own=round(100 * found.own),
        best=round(100 * found.other),
    )
    return CostlyMove(index, move, found.own, better, found.other, found.error, phrase)

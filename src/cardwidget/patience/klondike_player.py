"""Klondike's own fair player at the family's table, where its moves are gestures."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardwidget import klondike
from cardwidget.cards.card import DECK, Cards
from cardwidget.cards.sight import Sight
from cardwidget.coach.comparisons import Effort, Wins
from cardwidget.coach.fair import Advice, Chance, FairPlayer, Plan
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work
from cardwidget.klondike.fair_player import KlondikeFairPlayer
from cardwidget.klondike.layout import move_of
from cardwidget.klondike.sight import sight_with
from cardwidget.locales import Phrase
from cardwidget.patience.position import Position
from cardwidget.patience.rules import Move
from cardwidget.patience.solver.solutions import has_the_usual_rules
from cardwidget.patience.solver.specialist import (
    as_gestures,
    as_klondike,
    as_klondike_moves,
    is_klondike,
    sound_klondike,
)

Seen = Sight[Position]


def is_plain_klondike(position: Any) -> bool:
    has_its_rules = has_the_usual_rules(position) and is_klondike(position.game)
    return has_its_rules and bool(sound_klondike(position))


class KlondikePlayer(FairPlayer[Position, Move]):
    serves = (Position,)

    @classmethod
    def serving(cls, position: object) -> Any:
        return super().serving(position) if is_plain_klondike(position) else FairPlayer

    def __init__(self, limits: Limits | None = None, seed: int = 0, pack: Cards = ()) -> None:
        super().__init__(limits, seed, pack)
        self._own = KlondikeFairPlayer(self.limits, seed)

    def sight_without_a_past(self, position: Position) -> Seen:
        return _at_this_table(position, self._own.sight_without_a_past(as_klondike(position)))

    def sight(self, line: Sequence[Position], earlier: Iterable[Sequence[Position]] = ()) -> Seen:
        own, *others = ([*map(as_klondike, positions)] for positions in (line, *earlier))
        return _at_this_table(line[-1], self._own.sight(own, others))

    def sights(self, line: Sequence[Position]) -> Iterator[Seen]:
        return map(_at_this_table, line, self._own.sights([*map(as_klondike, line)]))

    def plan(self, sight: Seen) -> Work[Plan[Move]]:
        own = _own(sight)
        return as_gestures(own.table, (yield from self._own.plan(own)))

    def advise(self, sight: Seen) -> Work[Advice[Move] | None]:
        advice = yield from self._own.advise(own := _own(sight))
        return advice and Advice(as_gestures(own.table, advice.plan), advice.phrase)

    def plans(self, sight: Seen) -> list[Plan[Move]]:
        own = _own(sight)
        return [as_gestures(own.table, plan) for plan in self._own.plans(own)]

    def choose(self, sight: Seen, plans: Sequence[Plan[Move]], effort: Effort) -> Work[Plan[Move]]:
        own = _own(sight)
        theirs = [as_klondike_moves(own.table, plan) for plan in plans]
        return as_gestures(own.table, (yield from self._own.choose(own, theirs, effort)))

    def name(self, sight: Seen, plan: Plan[Move]) -> Phrase:
        return self._own.name(own := _own(sight), as_klondike_moves(own.table, plan))

    def effort(self, sight: Seen, *, careful: bool) -> Effort:
        return self._own.effort(_own(sight), careful=careful)

    def can_estimate(self, sight: Seen) -> bool:
        return True

    def wins(self, sight: Seen, plan: Plan[Move], samples: range) -> Work[Wins]:
        return self._own.wins(own := _own(sight), as_klondike_moves(own.table, plan), samples)

    def after(self, sight: Seen, move: Move, effort: Effort) -> Work[Wins]:
        return self._own.after(own := _own(sight), move_of(own.table, move), effort)

    def situation(self, sight: Seen) -> Hashable:
        return self._own.situation(_own(sight))

    def chances(self, position: Position, moves: Sequence[Move]) -> Work[dict[Move, Chance]]:
        own = as_klondike(position)
        gestures = {move_of(own, move): move for move in moves}
        found = yield from self._own.chances(own, [*gestures])
        return {gestures[move]: chance for move, chance in found.items()}

    def grade(self, position: Position) -> Work[tuple[str, bool]]:
        return self._own.grade(as_klondike(position))


def _at_this_table(position: Position, sight: Sight[klondike.Position]) -> Seen:
    table = _with_the_cards_of(sight.table, position)
    return Sight(
        table,
        sight.unknown,
        sight.certain,
        lambda rng: _with_the_cards_of(sight.sample(rng), table),
    )


def _with_the_cards_of(own: klondike.Position, position: Position) -> Position:
    columns = tuple(column.face_down + column.face_up for column in own.columns)
    return replace(position, columns=columns, stock=own.stock, waste=own.waste)


def _own(sight: Seen) -> Sight[klondike.Position]:
    assert isinstance(sight.unknown, frozenset)
    return sight_with(as_klondike(sight.table), set(DECK) - sight.unknown)

"""The family's solver, as the coach, the explorer and ``search.solve`` know it."""

import math
from collections.abc import Sequence
from typing import Any

from cardwidget.core.game import Game as AnyGame
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work
from cardwidget.klondike.solver.causes import cause_in_slices
from cardwidget.klondike.useful_plans import useful_plan
from cardwidget.locales import Phrase
from cardwidget.patience.position import Position
from cardwidget.patience.rules import DRAW, Move
from cardwidget.patience.solver import solutions
from cardwidget.patience.solver.encoding import encode, encoder_of
from cardwidget.patience.solver.engine import RULES, rules_without
from cardwidget.patience.solver.known_deals import known_deals
from cardwidget.patience.solver.searches import search
from cardwidget.patience.solver.specialist import as_gestures, is_klondike, sound_klondike
from cardwidget.patience.solver.trees import record, rules_for
from cardwidget.search.solver import Cause, Solution, Solver
from cardwidget.search.tree import Tree

_NODES_FOR_A_GUESS, _ONE_START = 5000, rules_without(["fresh_starts"])


class PatienceSolver(Solver[Position, Move]):
    """Given a heuristic, it leaves the work to the general search."""

    serves = (Position,)
    # Playing a hint's line through and putting it in words take the rest of a second.
    hint_seconds, daily_seconds = 0.85, math.inf
    nodes_for_a_deal, candidates_a_day = 300_000, 5000
    brief_hint_mb, all_rules = 12, RULES

    @classmethod
    def serving(cls, position: object) -> Any:
        return super().serving(position) if solutions.has_the_usual_rules(position) else Solver

    def prepare(self, position: Position) -> None:
        solutions.prepare(position)

    def check(self, position: Position) -> None:
        encode(position, encoder_of(position.game))

    def solve(self, position: Position, limits: Limits) -> Work[Solution[Position, Move]]:
        if self.heuristic:
            return super().solve(position, limits)
        return solutions.solve_in_slices(position, limits, rules_without(self.switched_off))

    def way_on(self, solution: Solution[Position, Move]) -> Work[tuple[Move, ...]]:
        if solution.best_line or not solution.stopped_by:
            return solution.best_line
        if is_klondike(solution.position.game) and (own := sound_klondike(solution.position)):
            return as_gestures(own, (yield from useful_plan(own)))
        # Klondike's solver keeps no line, and the family's has none just after a fresh start.
        found = yield from search(solution.position, Limits(nodes=_NODES_FOR_A_GUESS), _ONE_START)
        return solutions.Solution(solution.position, found).best_line

    def cause(self, position: Position, limits: Limits) -> Work[Cause | None]:
        if is_klondike(position.game) and (own := sound_klondike(position)):
            return (yield from cause_in_slices(own, limits))
        return None

    def lasts(self, position: Position, move: Move) -> bool:
        is_free = move == DRAW and position.passes_left is None
        return not is_free and super().lasts(position, move)

    def record(self, position: Position, limits: Limits) -> Work[Tree[Position, Move]]:
        if self.heuristic:
            return super().record(position, limits)
        return record(position, limits, rules_without(self.switched_off))

    def rules(self, position: Position) -> tuple[str, ...]:
        return () if self.heuristic else rules_for(position)

    def known_deals(self, game: AnyGame[Position]) -> Sequence[int]:
        # Someone else's function may deal other cards for a number than the game does.
        first = game.deal(0)
        return known_deals(first.game).numbers if first == first.game.deal(0) else ()

    def undecided(self, fault: Phrase) -> Phrase:
        return Phrase("coach.deals.too_many_ways", fault=fault)

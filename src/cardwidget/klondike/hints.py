"""Advice: the next move, with a reason that a player understands, and *Finish game*."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field

from cardwidget.core.errors import IllegalMoveError
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.klondike import fair, solver
from cardwidget.klondike.budget import Budget
from cardwidget.klondike.fair.advice import rank_in_slices
from cardwidget.klondike.fair.foresight import CAREFUL, Plan, foresight
from cardwidget.klondike.known_lines import known_lines
from cardwidget.klondike.moves import DRAW, FOUNDATION, Move
from cardwidget.klondike.position import Observation, Position, check_position, stand_in_for
from cardwidget.klondike.reasons import advice, advice_to_look
from cardwidget.klondike.rules import (
    ready_to_finish,
    uncovers,
)
from cardwidget.klondike.shares import FittingDeals, Share, verdicts_of
from cardwidget.klondike.sight import Sight
from cardwidget.klondike.solver.limits import Limits
from cardwidget.klondike.useful_plans import NEVER_NEEDED, useful_plan
from cardwidget.locales import Phrase, check_language


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and why to play it.

    The verdict is the position's. If "winnable", the move keeps it so; if "unknown", the move is
    a guess, as every hint that does not peek is; if "unwinnable", it still makes progress.
    """

    move: Move
    reason: str
    verdict: str
    _phrase: Phrase = field(repr=False, compare=False)
    share: Share | None = field(default=None, kw_only=True, repr=False)
    """For an observation: how many of the deals that fit it can be won."""


def hint(
    position: Position | Observation,
    *,
    peek: bool = True,
    seconds: float | None = 1,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
    progress: Progress | None = None,
) -> Hint | None:
    """The best next move, or ``None`` if no useful one is left.

    With ``peek`` it follows a winning line, found with the face-down cards in view. Without, it
    goes by the observation alone. Given only an observation it cannot peek, and adds the ``share``
    of the deals that fit which can be won.
    """
    work = hint_in_slices(
        position, peek=peek, seconds=seconds, seed=seed, language=language, cancel=cancel
    )
    return complete(work, progress)


def hint_in_slices(
    position: Position | Observation,
    *,
    peek: bool = True,
    seconds: float | None = 1,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
) -> Work[Hint | None]:
    check_language(language)
    if isinstance(position, Observation):
        return (yield from _half_known_hint(position, Budget(seconds, cancel), seed, language))
    if not isinstance(position, Position):
        raise TypeError(f"hint takes a Position or an Observation, not {type(position).__name__}")
    check_position(position)
    if not isinstance(peek, bool):
        raise TypeError(f"peek is True or False, not {peek!r}")
    if peek:
        verdict, plan = yield from _plan_in_full_sight(position, seconds, cancel)
        key, chance = verdict, None
    else:
        ratings = yield from rank_in_slices(
            position.observation(), seed=seed, seconds=seconds, cancel=cancel
        )
        verdict, plan = "unknown", ratings[0].plan if ratings else ()
        key, chance = _outlook(ratings)
    if not plan:
        return None
    phrase = Phrase(f"klondike.hint.{key}", advice=advice(position, plan), chance=chance)
    return Hint(plan[0], phrase.text(language), verdict, phrase)


def hint_by_sight(sight: Sight, language: str = "en") -> Work[Hint | None]:
    """A hint that does not peek, not even at the stock cards that the game has not shown yet."""
    if not sight.unseen_in_stock:
        return (yield from hint_in_slices(sight.table, peek=False, language=language))
    move = yield from _move_before_looking(sight)
    if move.card:
        phrase = advice(sight.table, [move])
    else:
        phrase = advice_to_look(sight, free=_looking_is_free(sight.table))
    return Hint(move, phrase.text(language), "unknown", phrase)


def _move_before_looking(sight: Sight) -> Work[Move]:
    """A tap, unless a card is safe to go up, or the tap would bury one that is better played."""
    table = sight.table
    legal = table.legal_moves()
    for move in legal:
        is_low = move.card and move.to == FOUNDATION and move.card.rank <= NEVER_NEEDED
        # In draw three, any card taken from the waste shifts the threes.
        if is_low and (table.draw == 1 or move.card not in table.waste):
            return move
    if _looking_is_free(table):
        return DRAW
    lasting = [(move,) for move in legal if move.card in table.waste or uncovers(table, move)]
    with foresight(table.draw, Limits(None, None), 0) as seer:
        return (yield from seer.choose(sight, [(DRAW,), *lasting], CAREFUL))[0]


def _looking_is_free(table: Position) -> bool:
    """Whether taps alone lead round to this very position."""
    return len(table.waste) % table.draw == 0 or not table.stock


def _half_known_hint(
    seen: Observation, budget: Budget, seed: int, language: str
) -> Work[Hint | None]:
    if not (plan := (yield from fair_plan(seen, budget, seed))):
        return None
    fitting = FittingDeals(seen, seed)
    share = fitting.share((yield from verdicts_of(fitting.deals, budget)))
    phrase = Phrase("solver.then", first=advice(stand_in_for(seen), plan), second=share.phrase)
    # That every deal can be won does not show that this move wins them.
    verdict = "unwinnable" if share.verdict == "unwinnable" else "unknown"
    return Hint(plan[0], phrase.text(language), verdict, phrase, share=share)


def fair_plan(seen: Observation, budget: Budget, seed: int) -> Work[Plan]:
    """The best plan without peeking, found in at most half of the time that is left."""
    work = rank_in_slices(seen, seed=seed, seconds=budget.seconds_left / 2, cancel=budget.cancel)
    ratings = yield from budget.uncounted(work)
    return ratings[0].plan if ratings else ()


def _plan_in_full_sight(
    position: Position,
    seconds: float | None,
    cancel: threading.Event | None,
) -> Work[tuple[str, tuple[Move, ...]]]:
    if line := known_lines.line_from(position):
        return "winnable", line
    budget = Budget(seconds, cancel)
    solution = yield from budget.solve(position)
    if solution.verdict == "winnable":
        return "winnable", known_lines.learn(position, (yield from budget.line(solution)))
    return solution.verdict, (yield from useful_plan(position))


def finish_in_slices(position: Position) -> Work[tuple[Move, ...]]:
    """The rest of a game whose columns are all face up. A lost one raises ``IllegalMoveError``."""
    if not ready_to_finish(position):
        raise IllegalMoveError(Phrase(f"klondike.refusal.{'won' if position.won else 'too_soon'}"))
    solution = yield from solver.solve_in_slices(position, seconds=None)
    if solution.verdict != "winnable":
        raise IllegalMoveError(Phrase("klondike.refusal.cannot_finish"))
    return (yield from solver.moves_in_slices(solution))


def _outlook(ratings: Sequence[fair.Rating]) -> tuple[str, int | None]:
    if not ratings or not ratings[0].samples:
        return "unknown", None
    chance = round(100 * ratings[0].estimate)
    return ("fair" if chance else "fair_hopeless"), chance

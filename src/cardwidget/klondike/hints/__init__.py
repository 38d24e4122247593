"""Advice on the next move, with a reason that a player understands."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from cardwidget.core.slices import Work, complete
from cardwidget.klondike import fair, solver
from cardwidget.klondike.fair.advice import rank_in_slices
from cardwidget.klondike.hints.lines import known_lines
from cardwidget.klondike.hints.progress import useful_plan
from cardwidget.klondike.hints.reasons import advice
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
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


def hint(
    position: Position,
    *,
    peek: bool = True,
    seconds: float | None = 1,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
    progress: Callable[[int], None] | None = None,
) -> Hint | None:
    """The best next move, or ``None`` if no useful one is left.

    With ``peek`` it follows a winning line, found with the face-down cards in view. Without, it
    goes by the observation alone. ``seconds`` does not count the compilation of a first call.
    """
    work = hint_in_slices(
        position, peek=peek, seconds=seconds, seed=seed, language=language, cancel=cancel
    )
    return complete(work, progress)


def hint_in_slices(
    position: Position,
    *,
    peek: bool = True,
    seconds: float | None = 1,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
) -> Work[Hint | None]:
    check_language(language)
    if not isinstance(position, Position):
        raise TypeError(f"hint takes a Position, not {type(position).__name__}")
    if not isinstance(peek, bool):
        raise TypeError(f"peek is True or False, not {peek!r}")
    if peek:
        verdict, plan = yield from _plan_in_full_sight(position, seconds, cancel)
        key, chance = verdict, None
    else:
        fair.wait_until_ready()
        ratings = yield from rank_in_slices(
            position.observation(), seed=seed, seconds=seconds, cancel=cancel
        )
        verdict, plan = "unknown", ratings[0].plan if ratings else ()
        key, chance = _outlook(ratings)
    if not plan:
        return None
    phrase = Phrase(f"klondike.hint.{key}", advice=advice(position, plan), chance=chance)
    return Hint(plan[0], phrase.text(language), verdict, phrase)


def _plan_in_full_sight(
    position: Position,
    seconds: float | None,
    cancel: threading.Event | None,
) -> Work[tuple[str, tuple[Move, ...]]]:
    if line := known_lines.line_from(position):
        return "winnable", line
    solver.wait_until_ready()
    solution = yield from solver.solve_in_slices(position, seconds=seconds, cancel=cancel)
    if solution.verdict == "winnable":
        return "winnable", known_lines.learn(
            position, (yield from solver.moves_in_slices(solution))
        )
    return solution.verdict, useful_plan(position)


def _outlook(ratings: Sequence[fair.Rating]) -> tuple[str, int | None]:
    if not ratings or not ratings[0].samples:
        return "unknown", None
    chance = round(100 * ratings[0].estimate)
    return ("fair" if chance else "fair_hopeless"), chance

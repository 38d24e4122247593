"""All that the solver and the fair player have to say about one position."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import NamedTuple

from cardwidget.cards.card import Card
from cardwidget.core.slices import Work, complete
from cardwidget.klondike import fair, solver
from cardwidget.klondike.budget import FIRST_EFFORT, Budget, OpenMoves
from cardwidget.klondike.court import Court
from cardwidget.klondike.hints import Hint
from cardwidget.klondike.hints.reasons import advice
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.locales import Phrase, check_language


class Option(NamedTuple):
    """A legal move, with its verdict in full sight and its chance without peeking."""

    move: Move
    verdict: str = "unknown"
    estimate: float | None = None
    error: float | None = None


@dataclass(frozen=True, slots=True)
class Analysis:
    position: Position = field(repr=False)
    verdict: str
    nodes: int
    summary: str
    """The verdict in words, with the cause of a loss where one can be proved."""
    cards: tuple[Card, ...] = field(repr=False)
    """The cards that the cause speaks of."""
    line: tuple[Hint, ...] = field(repr=False)
    """A winning line, each move with its reason."""
    options: tuple[Option, ...] = field(repr=False)
    _phrase: Phrase = field(repr=False, compare=False)

    def _repr_svg_(self) -> str:
        from cardwidget.pictures.analysis import draw_analysis

        return draw_analysis(self)


def analyse(
    position: Position,
    *,
    seconds: float | None = 10,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
    progress: Callable[[int], None] | None = None,
) -> Analysis:
    """Judge a position and each of its moves. What is undecided after ``seconds`` is unknown."""
    work = analyse_in_slices(position, seconds=seconds, seed=seed, language=language, cancel=cancel)
    return complete(work, progress)


def analyse_in_slices(
    position: Position,
    *,
    seconds: float | None = 10,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
    on_stage: Callable[[Analysis], None] | None = None,
) -> Work[Analysis]:
    """``on_stage`` gets the analysis as it grows: the verdict, each move's, the fair chances."""
    check_language(language)
    budget, tell = Budget(seconds, cancel), on_stage or (lambda _: None)
    # The chances come before any long search, which might leave no time for them.
    chances = None
    solution = yield from budget.solve(position, FIRST_EFFORT)
    moves = position.legal_moves()
    if solution.verdict == "unknown" and not budget.reached():
        chances = yield from budget.chances(position, moves, seed)
        solution = yield from budget.solve(position)
    yield from budget.line(solution)
    found = _rated(_first_stage(solution, language), chances or ())
    tell(found)

    undecided = (option.move for option in found.options if option.verdict == "unknown")
    waiting = OpenMoves(position, undecided, budget)
    while waiting or chances is None:
        if chances is None and (not waiting or waiting.all_hard):
            chances = yield from budget.chances(position, moves, seed)
            found = _rated(found, chances)
        else:
            move, verdict = yield from waiting.try_next()
            options = (o._replace(verdict=verdict) if o.move == move else o for o in found.options)
            found = replace(found, options=tuple(options))
        tell(found)
    return found


def _rated(found: Analysis, ratings: Sequence[fair.Rating]) -> Analysis:
    chances = {r.move: {"estimate": r.estimate, "error": r.error} for r in ratings if r.samples}
    options = (Option(o.move, o.verdict, **chances.get(o.move, {})) for o in found.options)
    return replace(found, options=tuple(options))


def stages(position: Position, court: Court, seed: int, language: str) -> Iterator[Analysis]:
    """The analysis as it grows: the verdict, then each move's, then the fair chances."""
    found = _first_stage(court.solve(position), language)
    yield found

    undecided = [option.move for option in found.options if option.verdict == "unknown"]
    estimated = False
    for move, verdict, retried in court.moves(position, undecided):
        if retried and not estimated:
            found, estimated = _with_chances(found, seed), True
        options = [o._replace(verdict=verdict) if o.move == move else o for o in found.options]
        found = replace(found, options=tuple(options))
        yield found
    if not estimated and not court.cancelled:
        yield _with_chances(found, seed)


def _first_stage(solution: solver.Solution, language: str) -> Analysis:
    position, verdict, moves = solution.position, solution.verdict, solution.moves
    # No move saves a lost position, and the first of a winning line needs no search.
    options = tuple(
        Option(move, verdict if verdict == "unwinnable" or (move,) == moves[:1] else "unknown")
        for move in position.legal_moves()
    )
    cause = solver.loss_cause(position) if verdict == "unwinnable" else None
    key = "won" if position.won else "caused" if cause else verdict
    phrase = Phrase(
        f"klondike.analysis.{key}",
        positions=Phrase("klondike.analysis.positions", count=solution.nodes),
        count=len(moves),
        cause=cause and cause.phrase,
    )
    cards = tuple(cause.cards) if cause else ()
    line = tuple(_reasoned(position, moves, language))
    return Analysis(
        position, verdict, solution.nodes, phrase.text(language), cards, line, options, phrase
    )


def _reasoned(start: Position, moves: tuple[Move, ...], language: str) -> Iterator[Hint]:
    positions = accumulate(moves, Position.play, initial=start)
    for index, (move, position) in enumerate(zip(moves, positions, strict=False)):
        phrase = advice(position, moves[index:])
        yield Hint(move, phrase.text(language), "winnable", phrase)


def _with_chances(found: Analysis, seed: int) -> Analysis:
    fair.wait_until_ready()
    moves = [option.move for option in found.options]
    ratings = fair.estimate_moves(found.position.observation(), moves, seed=seed)
    options = tuple(
        option._replace(estimate=rating.estimate, error=rating.error)
        for option, rating in zip(found.options, ratings, strict=True)
    )
    return replace(found, options=options)

"""All that the solver and the fair player have to say about one position."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from textwrap import wrap
from typing import NamedTuple

from cardwidget.cards.card import WIDTH, Card
from cardwidget.cards.layout import corner, picture_parts
from cardwidget.core.slices import Work, complete
from cardwidget.core.svg import Markup, element, felt_picture
from cardwidget.klondike import fair, solver
from cardwidget.klondike.budget import FIRST_EFFORT, Budget, OpenMoves
from cardwidget.klondike.hints import Hint, advice
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.reviews import VERDICT_COLOURS, VERDICT_SIGNS
from cardwidget.klondike.solver.causes import cause_in_slices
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
        return _picture(self)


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
    first_stage = yield from budget.uncounted(_first_stage(solution, language))
    found = _rated(first_stage, chances or ())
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


def _first_stage(solution: solver.Solution, language: str) -> Work[Analysis]:
    position, verdict = solution.position, solution.verdict
    moves = yield from solver.moves_in_slices(solution)
    # No move saves a lost position, and the first of a winning line needs no search.
    options = tuple(
        Option(move, verdict if verdict == "unwinnable" or (move,) == moves[:1] else "unknown")
        for move in position.legal_moves()
    )
    cause = (yield from cause_in_slices(position)) if verdict == "unwinnable" else None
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


# The picture: the table, with the verdict and each move's beside it.

_TEXT_WIDTH, _LINE_HEIGHT = 290, 19


def _picture(analysis: Analysis) -> str:
    left, height, parts = picture_parts(analysis.position.layout())
    parts += _proof_labels(analysis)
    y = 8
    for text, colour in _lines(analysis):
        y += _LINE_HEIGHT
        parts.append(element("text", text, x=left + 6, y=y, fill=colour, font_size=13))
    return felt_picture(analysis.summary, left + _TEXT_WIDTH, max(height, y + 14), *parts)


def _proof_labels(analysis: Analysis) -> Iterator[Markup]:
    """Labels on the columns' cards that a proof speaks of, face down or not."""
    for column in (pile for pile in analysis.position.layout() if pile.fan == "down"):
        left, top = corner(column)
        for line, text in enumerate(str(card) for card in column.cards if card in analysis.cards):
            x, y = left + 8, top - 12 + 15 * line
            yield element("rect", x=x, y=y, width=WIDTH - 16, height=14, rx=7, fill="#ffd34d")
            middle = {"x": x + WIDTH // 2 - 8, "y": y + 11, "text_anchor": "middle"}
            yield element("text", text, **middle, font_size=11, font_weight=700)


def _lines(analysis: Analysis) -> Iterator[tuple[str, str]]:
    for line in [*wrap(analysis.summary, 38), ""]:
        yield line, "#fff"
    for move, verdict, estimate, error in analysis.options:
        chance = (
            f" · {100 * estimate:.0f} ± {100 * (error or 0):.0f} %" if estimate is not None else ""
        )
        yield f"{VERDICT_SIGNS[verdict]} {move}{chance}", VERDICT_COLOURS[verdict]

"""All that the solver and the fair player have to say about one position."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from textwrap import wrap
from typing import Any, Generic, NamedTuple

from cardwidget.cards.card import WIDTH, Card
from cardwidget.cards.gestures import Drag, Pick, Tap
from cardwidget.cards.layout import corner, layout_of, picture_parts
from cardwidget.cards.machine import position_of
from cardwidget.cards.sight import likely_pack
from cardwidget.cards.wording import Wording
from cardwidget.coach.fair import Chance
from cardwidget.coach.hints import Hint
from cardwidget.coach.judge import FIRST_EFFORT, Judge, OpenMoves, check_alone
from cardwidget.coach.review_picture import VERDICT_COLOURS, VERDICT_SIGNS
from cardwidget.coach.shares import Share
from cardwidget.core.game import M, P, Verdict
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.core.svg import Markup, element, felt_picture
from cardwidget.locales import Phrase, check_language
from cardwidget.search.solver import Cause, Solution


class Option(NamedTuple, Generic[M]):
    """A legal move, with its verdict in full sight and its chance without peeking."""

    move: M
    verdict: Verdict = Verdict.UNKNOWN
    estimate: float | None = None
    error: float | None = None


@dataclass(frozen=True, slots=True)
class Analysis(Generic[M]):
    position: object = field(repr=False)
    verdict: Verdict
    nodes: int
    summary: str
    """The verdict in words, with the cause of a loss where one can be proved."""
    line: tuple[Hint[M], ...] = field(repr=False)
    """A winning line, each move with its reason. For an observation, the best plan instead."""
    options: tuple[Option[M], ...] = field(repr=False)
    phrase: Phrase = field(repr=False, compare=False)
    _: KW_ONLY
    cause: Cause | None = field(default=None, repr=False)
    share: Share | None = field(default=None, repr=False)
    """For an observation: how many of the deals that fit it can be won."""
    shares: Mapping[M, Share] = field(default_factory=dict, repr=False, hash=False)
    """The same after each move, on the same deals."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the cause speaks of."""
        return self.cause.cards if self.cause else ()

    def with_chances(self, chances: Mapping[M, Chance]) -> "Analysis[M]":
        options = (Option(o.move, o.verdict, *chances.get(o.move, ())) for o in self.options)
        return replace(self, options=tuple(options))

    def with_verdict(self, move: M, verdict: Verdict) -> "Analysis[M]":
        options = (o._replace(verdict=verdict) if o.move == move else o for o in self.options)
        return replace(self, options=tuple(options))

    def _repr_svg_(self) -> str:
        return _picture(self)


Tell = Callable[[Analysis[M]], object]
"""Gets an analysis as it grows: the verdict, each move's, and the fair chances."""


def analyse(
    position: P,
    *,
    seconds: float | None = 10,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
    progress: Progress | None = None,
) -> Analysis[M]:
    """Judge a position and each of its moves. What is undecided after ``seconds`` is unknown."""
    check_language(language)
    pack = likely_pack(position := position_of(position))
    judge: Judge[P, M] = Judge(position, seconds, cancel, seed=seed, pack=pack)
    return complete(analyse_in_slices(position, judge, language), progress)


def analyse_in_slices(
    position: P, judge: Judge[P, M], language: str = "en", tell: Tell[M] = lambda _: None
) -> Work[Analysis[M]]:
    check_alone(position)
    moves = judge.referee.moves(position)
    # The chances come before any long search, which might leave no time for them.
    estimating, chances = judge.uncounted(judge.fair.chances(position, moves)), None
    solution = yield from judge.solve(position, FIRST_EFFORT)
    if solution.verdict == Verdict.UNKNOWN and not judge.limits.reached():
        chances = yield from estimating
        solution = yield from judge.solve(position)
    found = _first_stage(solution, (yield from judge.line(solution)), judge, language)
    tell(found := found.with_chances(chances or {}))
    if found.verdict == Verdict.UNWINNABLE:
        if chances is None:
            tell(found := found.with_chances((yield from estimating)))
        if cause := (yield from judge.uncounted(judge.solver.cause(position, judge.limits))):
            phrase = Phrase("coach.analysis.caused", cause=cause.phrase)
            return replace(found, summary=phrase.text(language), cause=cause, phrase=phrase)
        return found

    undecided = (option.move for option in found.options if option.verdict == Verdict.UNKNOWN)
    waiting = OpenMoves(position, undecided, judge)
    while waiting or chances is None:
        if chances is None and (not waiting or waiting.all_hard):
            found = found.with_chances(chances := (yield from estimating))
        else:
            found = found.with_verdict(*(yield from waiting.try_next()))
        tell(found)
    return found


def _first_stage(
    solution: Solution[P, M], line: tuple[M, ...], judge: Judge[P, M], language: str
) -> Analysis[M]:
    position, verdict = solution.position, solution.verdict
    # No move saves a lost position, and the first of a winning line needs no search.
    options = tuple(
        Option(move, verdict) if verdict == Verdict.UNWINNABLE or move in line[:1] else Option(move)
        for move in judge.referee.moves(position)
    )
    key = "coach.won" if position.won else f"coach.analysis.{verdict}"
    phrase = Phrase(key, positions=Phrase("coach.positions", count=solution.nodes), count=len(line))
    hints = reasoned(judge.along(position, line), line, verdict, language)
    return Analysis(
        position, verdict, solution.nodes, phrase.text(language), hints, options, phrase
    )


def reasoned(
    positions: Sequence[P], moves: Sequence[M], verdict: Verdict, language: str
) -> tuple[Hint[M], ...]:
    wording: Wording[P, M] = Wording.of(positions[0])
    phrases = (wording.advice(positions[index], moves[index:]) for index in range(len(moves)))
    return tuple(
        Hint(move, phrase.text(language), verdict, phrase)
        for move, phrase in zip(moves, phrases, strict=True)
    )


# The picture: the table, with the verdict and each move's beside it.

_TEXT_WIDTH, _LINE_HEIGHT = 290, 19


def _picture(analysis: Analysis[M]) -> str:
    left, height, parts = picture_parts(layout_of(analysis.position))
    parts += _proof_labels(analysis)
    y = 8
    for text, colour in _lines(analysis):
        y += _LINE_HEIGHT
        parts.append(element("text", text, x=left + 6, y=y, fill=colour, font_size=13))
    return felt_picture(analysis.summary, left + _TEXT_WIDTH, max(height, y + 14), *parts)


def _proof_labels(analysis: Analysis[M]) -> Iterator[Markup]:
    """Labels on the columns' cards that a proof speaks of, face down or not."""
    for column in (pile for pile in layout_of(analysis.position) if pile.fan == "down"):
        left, top = corner(column)
        for line, text in enumerate(str(card) for card in column.cards if card in analysis.cards):
            x, y = left + 8, top - 12 + 15 * line
            yield element("rect", x=x, y=y, width=WIDTH - 16, height=14, rx=7, fill="#ffd34d")
            middle = {"x": x + WIDTH // 2 - 8, "y": y + 11, "text_anchor": "middle"}
            yield element("text", text, **middle, font_size=11, font_weight=700)


def _lines(analysis: Analysis[M]) -> Iterator[tuple[str, str]]:
    for line in [*wrap(analysis.summary, 38), ""]:
        yield line, "#fff"
    for move, verdict, estimate, error in analysis.options:
        chance = (
            f" · {100 * estimate:.0f} ± {100 * (error or 0):.0f} %" if estimate is not None else ""
        )
        yield f"{VERDICT_SIGNS[verdict]} {_short(analysis, move)}{chance}", VERDICT_COLOURS[verdict]


def _short(analysis: Analysis[M], move: M) -> str:
    if not isinstance(move, Drag | Pick | Tap):
        return str(move)
    return Phrase("ui_explorer.option", move=Wording[Any, M]().name(analysis.position, move)).text()

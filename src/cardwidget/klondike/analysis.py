"""All that the solver and the fair player have to say about one position."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import accumulate, combinations
from textwrap import wrap
from typing import NamedTuple

from cardwidget.cards.card import WIDTH, Card
from cardwidget.cards.layout import corner, picture_parts
from cardwidget.core.slices import Work, complete
from cardwidget.core.svg import Markup, element, felt_picture
from cardwidget.klondike import fair, solver
from cardwidget.klondike.budget import FIRST_EFFORT, Budget, OpenMoves
from cardwidget.klondike.hints import Hint, fair_plan
from cardwidget.klondike.moves import DRAW, Move
from cardwidget.klondike.position import Observation, Position, stand_in_for
from cardwidget.klondike.reasons import advice
from cardwidget.klondike.review_picture import VERDICT_COLOURS, VERDICT_SIGNS
from cardwidget.klondike.rules import allows
from cardwidget.klondike.shares import FittingDeals, Share, verdicts_of
from cardwidget.klondike.solver.causes import LossCause, cause_in_slices
from cardwidget.locales import Phrase, check_language


class Option(NamedTuple):
    """A legal move, with its verdict in full sight and its chance without peeking."""

    move: Move
    verdict: str = "unknown"
    estimate: float | None = None
    error: float | None = None


@dataclass(frozen=True, slots=True)
class Analysis:
    position: Position | Observation = field(repr=False)
    verdict: str
    nodes: int
    summary: str
    """The verdict in words, with the cause of a loss where one can be proved."""
    cards: tuple[Card, ...] = field(repr=False)
    """The cards that the cause speaks of."""
    line: tuple[Hint, ...] = field(repr=False)
    """A winning line, each move with its reason. For an observation, the best plan instead."""
    options: tuple[Option, ...] = field(repr=False)
    _phrase: Phrase = field(repr=False, compare=False)
    _: KW_ONLY
    cause: LossCause | None = field(default=None, repr=False)
    share: Share | None = field(default=None, repr=False)
    """For an observation: how many of the deals that fit it can be won."""
    shares: Mapping[Move, Share] = field(default_factory=dict, repr=False, hash=False)
    """The same after each move, on the same deals."""

    def _repr_svg_(self) -> str:
        return _picture(self)


def analyse(
    position: Position | Observation,
    *,
    seconds: float | None = 10,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
    progress: Callable[[int], None] | None = None,
) -> Analysis:
    """Judge a position and each of its moves. What is undecided after ``seconds`` is unknown.

    An observation is judged on deals that fit it, which ``seed`` picks.
    """
    work = analyse_in_slices(position, seconds=seconds, seed=seed, language=language, cancel=cancel)
    return complete(work, progress)


def analyse_in_slices(
    position: Position | Observation,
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
    if isinstance(position, Observation):
        return (yield from _half_known(position, budget, seed, language, tell))
    # The chances come before any long search, which might leave no time for them.
    chances = None
    solution = yield from budget.solve(position, FIRST_EFFORT)
    moves = position.legal_moves()
    if solution.verdict == "unknown" and not budget.reached():
        chances = yield from budget.chances(position, moves, seed)
        solution = yield from budget.solve(position)
    first_stage = _first_stage(solution, (yield from budget.line(solution)), language)
    found = _rated(first_stage, chances or ())
    tell(found)
    if found.verdict == "unwinnable":
        if chances is None:
            chances = yield from budget.chances(position, moves, seed)
            tell(found := _rated(found, chances))
        cause = yield from budget.uncounted(cause_in_slices(position, budget))
        return _explained(found, cause, language) if cause else found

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


def _first_stage(solution: solver.Solution, moves: tuple[Move, ...], language: str) -> Analysis:
    position, verdict = solution.position, solution.verdict
    # No move saves a lost position, and the first of a winning line needs no search.
    options = tuple(
        Option(move, verdict if verdict == "unwinnable" or (move,) == moves[:1] else "unknown")
        for move in position.legal_moves()
    )
    key = "won" if position.won else verdict
    phrase = Phrase(
        f"klondike.analysis.{key}",
        positions=Phrase("klondike.analysis.positions", count=solution.nodes),
        count=len(moves),
    )
    line = tuple(_reasoned(position, moves, language))
    return Analysis(
        position, verdict, solution.nodes, phrase.text(language), (), line, options, phrase
    )


def _explained(found: Analysis, cause: LossCause, language: str) -> Analysis:
    phrase = Phrase("klondike.analysis.caused", cause=cause.phrase)
    summary = phrase.text(language)
    return replace(found, summary=summary, cards=cause.cards, cause=cause, _phrase=phrase)


def _half_known(
    seen: Observation, budget: Budget, seed: int, language: str, tell: Callable[[Analysis], None]
) -> Work[Analysis]:
    stand_in, fitting, moves = stand_in_for(seen), FittingDeals(seen, seed), seen.legal_moves()
    plan = yield from fair_plan(seen, budget, seed)
    verdicts = yield from verdicts_of(fitting.deals, budget)
    share = fitting.share(verdicts)
    if seen.won:
        phrase = Phrase("klondike.analysis.won")
    elif plan:
        phrase = Phrase("solver.share.best", advice=advice(stand_in, plan), share=share.phrase)
    else:
        phrase = Phrase("solver.share.stuck", share=share.phrase)
    line, options = tuple(_reasoned(stand_in, plan, language, "unknown")), tuple(map(Option, moves))
    summary = phrase.text(language)
    found = Analysis(
        seen, share.verdict, budget.searched, summary, (), line, options, phrase, share=share
    )
    tell(found)
    tell(found := _rated(found, (yield from budget.chances(stand_in, moves, seed))))

    # No move saves a deal that is lost.
    open_deals = [d for d, v in zip(fitting.deals, verdicts, strict=False) if v != "unwinnable"]
    for index, move in enumerate(moves):
        after = yield from verdicts_of([deal.play(move) for deal in open_deals], budget)
        if len(after) < len(open_deals):
            break
        own = fitting.share(after + ["unwinnable"] * share.unwinnable)
        judged = [*found.options]
        judged[index] = judged[index]._replace(verdict=own.verdict)
        tell(found := replace(found, options=tuple(judged), shares={**found.shares, move: own}))
    return found


def transposing(found: Analysis) -> set[Move]:
    """The moves whose chance equals another's because the two lead to the same play."""
    seen = found.position
    position = stand_in_for(seen) if isinstance(seen, Observation) else seen
    rated = {o.move: round(100 * o.estimate) for o in found.options if o.estimate is not None}
    # If one of two moves loses and the other does not, their order is not all that differs.
    alike = {o.move: (rated.get(o.move), o.verdict == "unwinnable") for o in found.options}
    pairs = (pair for pair in combinations(rated, 2) if alike[pair[0]] == alike[pair[1]])
    return {move for pair in pairs if _transpose(position, *pair) for move in pair}


def _transpose(position: Position, one: Move, other: Move) -> bool:
    # In draw one a tap can be made good by more taps. A card can shift between its two parents.
    if (position.draw == 1 and DRAW in (one, other)) or one.card == other.card:
        return "F" not in (one.to, other.to) or one.card != other.card
    after_one, after_other = position.play(one), position.play(other)
    if not (allows(after_one, other) and allows(after_other, one)):
        return False
    return after_one.play(other) == after_other.play(one)


def _reasoned(
    start: Position, moves: tuple[Move, ...], language: str, verdict: str = "winnable"
) -> Iterator[Hint]:
    positions = accumulate(moves, Position.play, initial=start)
    for index, (move, position) in enumerate(zip(moves, positions, strict=False)):
        phrase = advice(position, moves[index:])
        yield Hint(move, phrase.text(language), verdict, phrase)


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

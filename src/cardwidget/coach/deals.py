"""Deals that can be won: the daily deal, a random one, and one of a given grade."""

import datetime
import re
import secrets
from collections.abc import Sequence
from typing import Any

from cardwidget.cards.card import random_deal_number
from cardwidget.cards.deals import Deals
from cardwidget.cards.machine import position_of
from cardwidget.cards.notation import Notation
from cardwidget.coach.judge import Judge
from cardwidget.coach.known_lines import known_lines
from cardwidget.core.errors import ExplainedError, FormatError, excerpt
from cardwidget.core.game import Game, P, Position, Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.locales import Phrase
from cardwidget.search.algorithms import Heuristic
from cardwidget.search.solver import Solver

GRADES = ("easy", "medium", "hard")

# The most nodes in which the general search wins an easy and a medium deal.
_MOST_NODES = (1500, 15_000)
# The search for a random deal ends after so many deals or seconds, or if the first few all defy it.
# Once a few have, a solver's list of winnable deals takes the place of chance, if it has one.
_MOST_DEALS, _MOST_SECONDS, _MOST_UNDECIDED = 1000, 120, 4


class UndecidedError(ExplainedError):
    """The search cannot tell which of a game's deals can be won."""


def daily(
    game: object, date: datetime.date | str, *, progress: Progress | None = None, **options: object
) -> Position[Any]:
    """The opening that everyone gets on a date, given as a ``date`` or as text like "2026-12-25".

    It can be won. A hard candidate is searched to the end; ``progress`` gets the positions so far.
    """
    deals = Deals[Position[Any]](game, **options)
    if not deals.numbered:
        deals.deal(0)  # What is no game at all gets a better reason.
        raise FormatError(Phrase("ui_cards.no_deals"))
    return deals.deal(complete(daily_number(deals, as_date(date)), progress))


def daily_number(
    game: Game[P], date: datetime.date, heuristic: Heuristic[P] | None = None
) -> Work[int]:
    # No candidate is skipped for being hard, or one machine could get another deal than the rest.
    variant = Notation[P, object].of(first := game.deal(0)).variant(first)
    solver: Solver[P, object] = Solver.of(first, heuristic)
    if known := solver.known_deals(game):
        return known[date.toordinal() % len(known)]
    for attempt in range(solver.candidates_a_day):
        number = int(f"{variant}{date.year:04}{date.month:02}{date.day:02}{attempt:02}")
        judge: Judge[P, object] = Judge(opening := game.deal(number), heuristic=heuristic)
        solution = yield from judge.solve(opening, judge.solver.daily_seconds)
        if solution.verdict == Verdict.UNKNOWN:
            raise UndecidedError(solver.undecided(Phrase("coach.deals.undecided_day")))
        if solution.verdict == Verdict.WINNABLE:
            # A hint's short search might not find this line again.
            known_lines.learn(opening, (yield from judge.line(solution)), judge)
            return number
    raise ExplainedError(Phrase("coach.deals.none_winnable", count=solver.candidates_a_day))


def winnable_number(
    game: Game[P], grade: str | None = None, heuristic: Heuristic[P] | None = None
) -> Work[int]:
    """That of a random deal, of this grade if one is given."""
    if grade not in (None, *GRADES):
        raise ValueError(f"a grade is 'easy', 'medium' or 'hard', not {excerpt(repr(grade))}")
    verdicts: list[Verdict] = []
    limits = Limits(_MOST_SECONDS, nodes=_MOST_DEALS)
    known: Sequence[int] = ()
    while not limits.reached(len(verdicts)):
        if known and not grade:
            return secrets.choice(known)
        opening = game.deal(number := secrets.choice(known) if known else random_deal_number())
        # A grade is the same for everyone, so no heuristic has a say in it.
        judge: Judge[P, object] = Judge(opening, heuristic=None if grade else heuristic)
        seconds, nodes = judge.solver.hint_seconds / 2, judge.solver.nodes_for_a_deal
        work = judge.solve(opening) if known else judge.solve(opening, seconds, nodes=nodes)
        verdicts.append((solution := (yield from work)).verdict)
        if verdicts.count(Verdict.UNKNOWN) == _MOST_UNDECIDED:
            known = judge.solver.known_deals(game)
            if not known and len(verdicts) == _MOST_UNDECIDED:
                raise UndecidedError(judge.solver.undecided(Phrase("coach.deals.undecided")))
        if solution.verdict == Verdict.WINNABLE:
            own = (yield from judge.fair.grade(opening)) if grade else None
            if grade in (None, own[0] if own else _by_effort(solution.nodes)):
                known_lines.learn(opening, (yield from judge.line(solution)), judge)
                return number
    key = "none_of_the_grade" if Verdict.WINNABLE in verdicts else "none_winnable"
    raise ExplainedError(Phrase(f"coach.deals.{key}", count=len(verdicts)))


def difficulty(position: P, *, progress: Progress | None = None) -> str:
    """One of "easy", "medium", "hard", "unwinnable" and "unknown", the same on every machine.

    A position may have to be searched to the end; ``progress`` gets the positions so far.
    """
    return complete(_difficulty(position_of(position)), progress)


def _difficulty(position: P) -> Work[str]:
    judge: Judge[P, object] = Judge(position)
    grade, is_winnable = (yield from judge.fair.grade(position)) or (None, False)
    if grade and is_winnable:
        return grade
    # No time limit, or one machine could answer otherwise than the next.
    solution = yield from judge.solve(position)
    if solution.verdict != Verdict.WINNABLE:
        return solution.verdict
    return grade or _by_effort(solution.nodes)


def _by_effort(nodes: int) -> str:
    return GRADES[sum(nodes > most for most in _MOST_NODES)]


def as_date(date: datetime.date | str) -> datetime.date:
    if isinstance(date, datetime.datetime):
        return date.date()
    if isinstance(date, datetime.date):
        return date
    try:
        return datetime.date.fromisoformat(date)
    except ValueError:
        raise FormatError(Phrase("formats.date", text=excerpt(date))) from None


def typed_date(text: str) -> datetime.date | None:
    """The day that a text asks for the daily deal of, written as either language shows it."""
    text = re.sub(r"(?i)^(daily deal|denní rozdání)", "", text.strip()).strip()
    if czech := re.fullmatch(r"(\d\d?)\. ?(\d\d?)\. ?(\d{4})", text):
        text = f"{czech[3]}-{czech[2]:0>2}-{czech[1]:0>2}"
    return as_date(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None

"""The next move, with a reason that a player understands."""

import math
import threading
from dataclasses import dataclass, field
from typing import Generic

from cardwidget.cards.layout import layout_of
from cardwidget.cards.machine import position_of
from cardwidget.cards.sight import Sight, likely_pack, open_sight
from cardwidget.coach.judge import Judge
from cardwidget.coach.known_lines import known_lines
from cardwidget.coach.opponents import Rival
from cardwidget.coach.shares import Share
from cardwidget.core.game import M, P, Verdict, is_for_several, seat_to_move
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.locales import Phrase, check_language
from cardwidget.search.algorithms import Heuristic

_BRIEF = 1
"""A hint of so few seconds is asked for often, and perhaps on a phone, so it spares memory."""


@dataclass(frozen=True, slots=True)
class Hint(Generic[M]):
    """A move and why to play it.

    The verdict is the position's. If "winnable", the move keeps it so; if "unknown", the move is a
    guess, as it is wherever a card is unknown; if "unwinnable", it still makes progress.
    """

    move: M
    reason: str
    verdict: Verdict
    phrase: Phrase = field(repr=False, compare=False)
    """The reason, before its language is chosen."""
    share: Share | None = field(default=None, kw_only=True, repr=False)
    """For a half-known position: how many of the deals that fit it can be won."""
    guessed_line: tuple[M, ...] = field(default=(), kw_only=True, repr=False, compare=False)
    """If a search gave up, its way to the most promising position that it found."""


def hint(
    position: P,
    *,
    peek: bool = True,
    seconds: float | None = 1,
    seed: int = 0,
    language: str = "en",
    heuristic: Heuristic[P] | None = None,
    cancel: threading.Event | None = None,
    progress: Progress | None = None,
) -> Hint[M] | None:
    """The best next move, or ``None`` if no useful one is known.

    With ``peek`` it follows a winning line, found with the face-down cards in view. Without, two
    positions that look alike get the same hint. In a game for several it is for the player to
    move, and "winnable" means that no opponent can prevent the win.
    """
    check_language(language)
    if not isinstance(peek, bool):
        raise TypeError(f"peek is True or False, not {peek!r}")
    position = position_of(position)
    pack = () if peek else likely_pack(position)
    judge: Judge[P, M] = Judge(position, seconds, cancel, seed=seed, heuristic=heuristic, pack=pack)
    if peek:
        work = hint_in_full_sight(position, judge, language)
    else:
        work = hint_by_sight(judge.fair.sight_without_a_past(position), judge, language)
    return found if isinstance(found := complete(work, progress), Hint) else None


def hint_in_full_sight(
    position: P, judge: Judge[P, M], language: str = "en", *, peeking: bool = True
) -> Work[Hint[M] | Phrase]:
    """A hint, or why there is none."""
    if judge.referee.is_over(position):
        return _game_over(position)
    if isinstance(judge.fair, Rival):
        layout = layout_of(position).seen_by(seat_to_move(position))
        peeks = peeking and any(pile.hidden for pile in layout)
        return (yield from _advised(open_sight(position), judge, language, peeks=peeks))
    verdict, guessed = Verdict.WINNABLE, tuple[M, ...]()
    if not (plan := known_lines.win_from(position, judge)):
        memory_mb = judge.solver.brief_hint_mb if judge.seconds <= _BRIEF else math.inf
        solution = yield from judge.solve(position, memory_mb=memory_mb)
        if (verdict := solution.verdict) == Verdict.WINNABLE:
            plan = known_lines.learn(position, (yield from judge.line(solution)), judge)
        else:
            plan, guessed = (yield from judge.solver.way_on(solution)), solution.best_line
    phrase = judge.wording.hint(position, plan, verdict, judge.searched)
    has_news = plan or verdict != Verdict.UNKNOWN
    if peeking and has_news and any(pile.hidden for pile in layout_of(position)):
        phrase = judge.wording.having_peeked(phrase)
    if not plan:
        return phrase
    return Hint(plan[0], phrase.text(language), verdict, phrase, guessed_line=guessed)


def hint_by_sight(
    sight: Sight[P], judge: Judge[P, M], language: str = "en"
) -> Work[Hint[M] | Phrase]:
    if sight.certain:  # To search is then not to peek.
        return (yield from hint_in_full_sight(sight.table, judge, language, peeking=False))
    if judge.referee.is_over(sight.table):
        return _game_over(sight.table)
    return (yield from _advised(sight, judge, language))


def _advised(
    sight: Sight[P], judge: Judge[P, M], language: str, *, peeks: bool = False
) -> Work[Hint[M] | Phrase]:
    if (advice := (yield from judge.fair.advise(sight))) is None:
        return Phrase("coach.no_useful_move")
    phrase = Phrase("coach.against.peeked", hint=advice.phrase) if peeks else advice.phrase
    return Hint(advice.plan[0], phrase.text(language), advice.verdict, phrase)


def _game_over(position: P) -> Phrase:
    return Phrase(
        "coach.won" if not is_for_several(position) and position.won else "table.refusal.over"
    )

"""Where a game was lost, and whether the player could have known."""

import threading
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic

from cardwidget.cards.machine import position_of
from cardwidget.cards.referee import blaming_the_rules
from cardwidget.cards.sight import Sight, likely_pack
from cardwidget.coach.chart import Chart, CostlyMove
from cardwidget.coach.comparisons import compared
from cardwidget.coach.judge import Judge, OpenMoves, check_alone
from cardwidget.coach.known_lines import known_lines
from cardwidget.coach.review_picture import review_picture
from cardwidget.core.game import M, P, Verdict, key_of
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.locales import Phrase, check_language
from cardwidget.search.algorithms import Heuristic

_ALTERNATIVES_NAMED = 3

# Seconds for finding a short line to set beside a won game.
_EFFORT_FOR_A_SHORT_LINE = 1


@dataclass(frozen=True)
class Review(Generic[P, M]):
    """A game's verdicts, one for the opening and one after each move."""

    verdicts: tuple[Verdict, ...] = field(repr=False)
    losing_move: int | None
    """The index of the move that turned a winnable position into a lost one, if it is known."""
    alternatives: tuple[M, ...]
    """Moves that would have kept the game and led somewhere, the likeliest choice first."""
    blame: str | None
    """"mistake" if what the player could see pointed to an alternative, else "bad luck"."""
    summary: str
    phrase: Phrase = field(repr=False, compare=False)
    chart: Chart[P, M] = field(repr=False, compare=False)
    """It takes seconds where the verdicts take none, so it is filled only when it is wanted."""

    @property
    def chances(self) -> tuple[float, ...]:
        """For each position, the chance to win by what the game had shown until then."""
        complete(self.chart.fill())
        return tuple(self.chart.chances)

    @property
    def costly_moves(self) -> tuple[CostlyMove[M], ...]:
        """The few moves that lowered that chance the most, and beyond the estimates' error."""
        complete(self.chart.fill())
        return tuple(self.chart.costly_moves)

    def _repr_svg_(self) -> str:
        costly = [move.index for move in self.costly_moves]
        return review_picture(self.summary, self.verdicts, self.chances, costly, self.losing_move)


def review(
    position: P,
    moves: Iterable[M | str] | str,
    *,
    seconds: float | None = 10,
    seed: int = 0,
    language: str = "en",
    heuristic: Heuristic[P] | None = None,
    cancel: threading.Event | None = None,
    progress: Progress | None = None,
) -> Review[P, M]:
    """Review the moves played from a position. What is undecided after ``seconds`` is unknown."""
    check_language(language)
    pack = likely_pack(position := position_of(position))
    judge: Judge[P, M] = Judge(position, seconds, cancel, seed=seed, heuristic=heuristic, pack=pack)
    work = review_in_slices(position, judge.notation.moves(moves), judge, language)
    return complete(work, progress)


def review_in_slices(
    opening: P, moves: Sequence[M], judge: Judge[P, M], language: str = "en"
) -> Work[Review[P, M]]:
    check_alone(opening)
    positions = judge.along(opening, moves)
    # A hint or the search for this deal may have found a win that there is no time to find again.
    latest_first = reversed(range(len(positions)))
    known = next((i for i in latest_first if known_lines.win_from(positions[i], judge)), -1)
    verdicts = yield from judge.verdicts(positions, known)
    chart = Chart(positions, moves, verdicts, judge.fair.unhurried())
    if (losing := losing_move(verdicts)) is None:
        if positions[-1].won:
            phrase = yield from _beside_a_short_line(opening, len(moves), judge)
        else:
            phrase = _without_a_losing_move(verdicts)
        return Review(verdicts, None, (), None, phrase.text(language), phrase, chart)

    before, played = positions[losing], moves[losing]
    sight = judge.fair.sight(positions[: losing + 1])
    names = yield from _keeping_moves(before, sight, judge)
    keeping, blame = tuple(names), None
    phrase = _say("lost_by", number=losing + 1, move=judge.wording.name(before, played))
    if keeping:
        keeping, blame, judgement = yield from judge.uncounted(
            _blame(sight, played, keeping, judge)
        )
        named = [_say("quoted", move=names[move]) for move in keeping[:_ALTERNATIVES_NAMED]]
        kept = _say("kept_by", moves=named, count=len(named))
        phrase = _say("explained", loss=phrase, kept=kept, judgement=judgement)
    return Review(verdicts, losing, keeping, blame, phrase.text(language), phrase, chart)


def losing_move(verdicts: Sequence[Verdict]) -> int | None:
    last_open = verdicts.count(Verdict.WINNABLE) - 1
    return last_open if last_open >= 0 and Verdict.UNWINNABLE in verdicts[last_open:][:2] else None


def _keeping_moves(position: P, sight: Sight[P], judge: Judge[P, M]) -> Work[dict[M, Phrase | str]]:
    """The moves known to keep a winnable position so, with their names.

    A move that can be taken straight back keeps any game, and only puts off the choice. Such a
    move counts only if a winning line begins with it.
    """
    line = yield from judge.line((yield from judge.solve(position)))
    line = line or known_lines.win_from(position, judge)
    keeping = {line[0]: judge.fair.name(sight, line)} if line else {}
    moves = _one_for_each_result(position, (*keeping, *judge.referee.moves(position)), judge)
    others = [m for m in moves if m not in keeping]
    waiting = OpenMoves(position, [m for m in others if judge.solver.lasts(position, m)], judge)
    while waiting and not (keeping and waiting.all_hard):
        move, verdict = yield from waiting.try_next()
        if verdict == Verdict.WINNABLE:
            keeping[move] = judge.wording.name(position, move)
    return keeping


def _one_for_each_result(position: P, moves: Sequence[M], judge: Judge[P, M]) -> list[M]:
    """A pair may be dragged together from either side."""
    first: dict[Hashable, M] = {}
    for move in moves:
        after = judge.referee.play(position, move)
        with blaming_the_rules():
            first.setdefault(after if after.won else key_of(after), move)
    return [*first.values()]


def _blame(
    sight: Sight[P], played: M, keeping: tuple[M, ...], judge: Judge[P, M]
) -> Work[tuple[tuple[M, ...], str | None, Phrase]]:
    """Rank the alternatives, and share out the blame, by what the player had seen."""
    fair = judge.fair
    if sight.certain:
        return keeping, "mistake", _say("in_plain_sight")
    effort, wins = fair.effort(sight, careful=True), {}
    for move in (played, *keeping) if fair.can_estimate(sight) else ():
        wins[move] = yield from fair.after(sight, move, effort)
    if not wins or fair.cut_short:
        return keeping, None, _say("not_judged")
    if not any(map(any, wins.values())):
        return keeping, None, _say("no_trial_won")
    ranked = tuple(sorted(keeping, key=lambda move: -sum(wins[move])))
    best = compared(wins[played], wins[ranked[0]])
    if best.is_clear and (yield from fair.plan(sight))[:1] == (played,):
        return ranked, "bad luck", _say("as_hinted")
    blame = "mistake" if best.is_clear else "bad luck"
    chances = {"own": round(100 * best.own), "best": round(100 * best.other)}
    return ranked, blame, _say(blame.replace(" ", "_"), **chances)


def _beside_a_short_line(opening: P, length: int, judge: Judge[P, M]) -> Work[Phrase]:
    solution = yield from judge.solve(opening, _EFFORT_FOR_A_SHORT_LINE)
    if not (short := len((yield from judge.line(solution)))):
        return _say("won")
    moves = _say("moves", count=length)
    if short < length:
        return _say("won_longer", moves=moves, short=short, count=length - short)
    return _say("won_shortest", moves=moves, short=short)


def _without_a_losing_move(verdicts: tuple[Verdict, ...]) -> Phrase:
    if verdicts[0] == Verdict.UNWINNABLE:
        return _say("lost_from_the_deal")
    if verdicts[-1] == Verdict.WINNABLE:
        return _say("still_winnable")
    if verdicts[-1] == Verdict.UNKNOWN:
        return _say("undecided")
    return _say("lost_somewhere", number=verdicts.index(Verdict.UNWINNABLE))


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"coach.review.{key}", **values)

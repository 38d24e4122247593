"""Where a game was lost, and whether the player could have known."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import accumulate

from cardwidget.core.arguments import check_integer
from cardwidget.core.slices import Work, complete, in_one_slice
from cardwidget.klondike.budget import FIRST_EFFORT, Budget, OpenMoves
from cardwidget.klondike.chances import Chart, CostlyMove, fill_chart
from cardwidget.klondike.fair.foresight import CAREFUL, compared, foresight
from cardwidget.klondike.moves import DRAW, Move, as_moves
from cardwidget.klondike.narration import move_name, plan_name
from cardwidget.klondike.position import Position, check_position
from cardwidget.klondike.review_picture import review_picture
from cardwidget.klondike.sight import Sight, sight_after
from cardwidget.locales import Phrase, check_language

_ALTERNATIVES_NAMED = 3

# Seconds for finding a short line to set beside a won game.
_EFFORT_FOR_A_SHORT_LINE = 1


def _no_chart(chart: Chart) -> Work[Chart]:
    return in_one_slice(lambda: chart)


@dataclass(frozen=True)
class Review:
    """A game's verdicts, one for the opening and one after each move."""

    verdicts: tuple[str, ...] = field(repr=False)
    losing_move: int | None
    """The index of the move that turned a winnable position into a lost one, if it is known."""
    alternatives: tuple[Move, ...]
    """Moves that would have kept the game and led somewhere, the likeliest choice first."""
    blame: str | None
    """"mistake" if what the player could see pointed to an alternative, else "bad luck"."""
    summary: str
    _phrase: Phrase = field(repr=False, compare=False)
    _fill: Callable[[Chart], Work[Chart]] = field(
        default=_no_chart, kw_only=True, repr=False, compare=False
    )

    @cached_property
    def _chart(self) -> Chart:
        """It takes a second or two where the verdicts take none, so it waits until it is wanted."""
        return complete(self._fill(Chart([], [])))

    @property
    def chances(self) -> tuple[float, ...]:
        """For each position, the chance to win by what the game had shown until then."""
        return tuple(self._chart.chances)

    @property
    def costly_moves(self) -> tuple[CostlyMove, ...]:
        """The few moves that lowered that chance the most, and beyond the estimates' error."""
        return tuple(self._chart.costly_moves)

    def _repr_svg_(self) -> str:
        return review_picture(self.summary, self.verdicts, self._chart, self.losing_move)


def review(
    position: Position,
    moves: Iterable[Move | str],
    *,
    seconds: float | None = 10,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
    progress: Callable[[int], None] | None = None,
) -> Review:
    """Review the moves played from a position. What is undecided after ``seconds`` is unknown."""
    work = review_in_slices(
        position, moves, seconds=seconds, seed=seed, language=language, cancel=cancel
    )
    return complete(work, progress)


def review_in_slices(
    position: Position,
    moves: Iterable[Move | str],
    *,
    seconds: float | None = 10,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
) -> Work[Review]:
    check_language(language)
    check_position(position)
    line = as_moves(moves)
    positions = list(accumulate(line, Position.play, initial=position))
    budget = Budget(seconds, cancel)
    fill = partial(fill_chart, positions, line, check_integer("seed", seed))

    verdicts = yield from _verdicts(positions, budget)
    losing = verdicts.count("winnable") - 1
    if losing < 0 or verdicts[losing + 1 : losing + 2] != ("unwinnable",):
        if positions[-1].won:
            phrase = yield from _beside_a_short_line(position, len(line), budget)
        else:
            phrase = _without_a_losing_move(verdicts)
        return Review(verdicts, None, (), None, phrase.text(language), phrase, _fill=fill)

    before, played = positions[losing], line[losing]
    sight = sight_after(positions[: losing + 1])
    names = yield from _keeping_moves(before, sight, budget)
    keeping = tuple(names)
    phrase = _say("lost_by", number=losing + 1, move=move_name(played))
    blame = None
    if keeping:
        keeping, blame, judgement = yield from budget.uncounted(
            _judge(sight, played, keeping, seed, budget)
        )
        named = [_say("quoted", move=names[move]) for move in keeping[:_ALTERNATIVES_NAMED]]
        kept = _say("kept_by", moves=named, count=len(named))
        phrase = _say("explained", loss=phrase, kept=kept, judgement=judgement)
    return Review(verdicts, losing, keeping, blame, phrase.text(language), phrase, _fill=fill)


def _verdicts(positions: Sequence[Position], budget: Budget) -> Work[tuple[str, ...]]:
    """By bisection: all before a winnable position are winnable, and all after a lost one lost."""
    last = len(positions) - 1
    winnable, lost = (last if positions[last].won else -1), last + 1
    tries: Counter[int] = Counter()
    effort = FIRST_EFFORT
    while lost - winnable > 1 and not budget.reached():
        # The end is the easiest to decide, and in a game that is going well it decides all.
        middle = (winnable + lost) // 2 if tries else last
        index = min(range(winnable + 1, lost), key=lambda i: (tries[i], abs(i - middle)))
        tries[index] += 1
        match (yield from budget.solve(positions[index], effort)).verdict:
            case "winnable":
                winnable = index
            case "unwinnable":
                lost = index
            case _:
                effort *= 2
    return tuple(
        "winnable" if index <= winnable else "unwinnable" if index >= lost else "unknown"
        for index in range(last + 1)
    )


def _keeping_moves(position: Position, sight: Sight, budget: Budget) -> Work[dict[Move, Phrase]]:
    """The moves known to keep a winnable position so, with their names.

    A move that can be taken straight back keeps any game, and only puts off the choice. Such a
    move counts only if a winning line begins with it.
    """
    solution = yield from budget.solve(position)
    line = yield from budget.line(solution)
    keeping = {line[0]: plan_name(sight, line)} if line else {}
    others = [m for m in position.legal_moves() if m not in keeping and _lasts(position, m)]
    waiting = OpenMoves(position, others, budget)
    while waiting and not (keeping and waiting.all_hard):
        move, verdict = yield from waiting.try_next()
        if verdict == "winnable":
            keeping[move] = move_name(move)
    return keeping


def _lasts(position: Position, move: Move) -> bool:
    after = position.play(move)
    return move != DRAW and all(after.play(back) != position for back in after.legal_moves())


def _judge(
    sight: Sight, played: Move, keeping: tuple[Move, ...], seed: int, budget: Budget
) -> Work[tuple[tuple[Move, ...], str | None, Phrase]]:
    """Rank the alternatives, and share out the blame, by what the player had seen."""
    if len(sight.unknown) <= 1:
        # A lone unknown card is no secret: it is the one that is nowhere else.
        return keeping, "mistake", _say("in_plain_sight")
    with foresight(sight.table.draw, budget, seed) as seer:
        own, others = (yield from seer.after(sight, played, CAREFUL)), {}
        for move in keeping:
            others[move] = compared(own, (yield from seer.after(sight, move, CAREFUL)))
        if seer.cut_short:
            return keeping, None, _say("not_judged")
    ranked = tuple(sorted(keeping, key=lambda move: -others[move].lead))
    best = others[ranked[0]]
    blame = "mistake" if best.is_clear else "bad luck"
    chances = {"own": round(100 * best.own), "best": round(100 * best.other)}
    return ranked, blame, _say(blame.replace(" ", "_"), **chances)


def _beside_a_short_line(opening: Position, length: int, budget: Budget) -> Work[Phrase]:
    solution = yield from budget.solve(opening, _EFFORT_FOR_A_SHORT_LINE)
    if not (short := len((yield from budget.line(solution)))):
        return _say("won")
    moves = _say("moves", count=length)
    if short < length:
        return _say("won_longer", moves=moves, short=short, count=length - short)
    return _say("won_shortest", moves=moves, short=short)


def _without_a_losing_move(verdicts: tuple[str, ...]) -> Phrase:
    if verdicts[0] == "unwinnable":
        return _say("lost_from_the_deal")
    if verdicts[-1] == "winnable":
        return _say("still_winnable")
    if verdicts[-1] == "unknown":
        return _say("undecided")
    return _say("lost_somewhere", number=verdicts.index("unwinnable"))


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"klondike.review.{key}", **values)

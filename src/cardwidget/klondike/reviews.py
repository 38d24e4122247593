"""Where a game was lost, and whether the player could have known."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from math import hypot
from textwrap import wrap

from cardwidget.cards.card import card_name
from cardwidget.core.slices import Work, complete
from cardwidget.core.svg import Markup, element, felt_picture
from cardwidget.klondike.budget import FIRST_EFFORT, Budget, OpenMoves
from cardwidget.klondike.moves import DRAW, Move, as_moves
from cardwidget.klondike.narration import move_name
from cardwidget.klondike.position import Position, check_position
from cardwidget.locales import Phrase, check_language

_ALTERNATIVES_NAMED = 3

# A smaller lead in the estimates than this is too fine to hold against a player.
_NOTICEABLE_LEAD = 0.05


@dataclass(frozen=True, slots=True)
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

    def _repr_svg_(self) -> str:
        return _timeline(self.verdicts, self.losing_move, self.summary)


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

    verdicts = yield from _verdicts(positions, budget)
    losing = verdicts.count("winnable") - 1
    if losing < 0 or verdicts[losing + 1 : losing + 2] != ("unwinnable",):
        phrase = _without_a_losing_move(verdicts, positions[-1].won)
        return Review(verdicts, None, (), None, phrase.text(language), phrase)

    before, played = positions[losing], line[losing]
    names = yield from _keeping_moves(before, budget)
    keeping = tuple(names)
    phrase = _say("lost_by", number=losing + 1, move=move_name(played))
    blame = None
    if keeping:
        keeping, blame, judgement = yield from _judge(before, played, keeping, seed, budget)
        named = [_say("quoted", move=names[move]) for move in keeping[:_ALTERNATIVES_NAMED]]
        kept = _say("kept_by", moves=named, count=len(named))
        phrase = _say("explained", loss=phrase, kept=kept, judgement=judgement)
    return Review(verdicts, losing, keeping, blame, phrase.text(language), phrase)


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


def _keeping_moves(position: Position, budget: Budget) -> Work[dict[Move, Phrase]]:
    """The moves known to keep a winnable position so, with their names.

    A move that can be taken straight back keeps any game, and only puts off the choice. Such a
    move counts only if a winning line begins with it.
    """
    solution = yield from budget.solve(position)
    line = yield from budget.line(solution)
    keeping = {line[0]: _name_of_start(position, line)} if line else {}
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


def _name_of_start(position: Position, line: tuple[Move, ...]) -> Phrase:
    wanted = next(move.card for move in line if move.card)
    if line[0] == DRAW and wanted in position.stock + position.waste:
        return _say("drawing_for", card=card_name(wanted))
    return move_name(line[0])


def _judge(
    position: Position, played: Move, keeping: tuple[Move, ...], seed: int, budget: Budget
) -> Work[tuple[tuple[Move, ...], str | None, Phrase]]:
    """Rank the alternatives, and share out the blame, by what the player could see."""
    if sum(column.hidden for column in position.columns) <= 1:
        # A lone face-down card is no secret: it is the one that is nowhere else.
        return keeping, "mistake", _say("in_plain_sight")
    own, *others = yield from budget.chances(position, (played, *keeping), seed)
    if not all(rating.samples for rating in (own, *others)):
        return keeping, None, _say("not_judged")
    others.sort(key=lambda other: -other.estimate)
    best = others[0]
    clear_lead = max(_NOTICEABLE_LEAD, 2 * hypot(own.error, best.error))
    blame = "mistake" if best.estimate - own.estimate > clear_lead else "bad luck"
    chances = {"own": round(100 * own.estimate), "best": round(100 * best.estimate)}
    return tuple(other.move for other in others), blame, _say(blame.replace(" ", "_"), **chances)


def _without_a_losing_move(verdicts: tuple[str, ...], won: bool) -> Phrase:
    if verdicts[0] == "unwinnable":
        return _say("lost_from_the_deal")
    if verdicts[-1] == "winnable":
        return _say("won" if won else "still_winnable")
    if verdicts[-1] == "unknown":
        return _say("undecided")
    return _say("lost_somewhere", number=verdicts.index("unwinnable"))


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"klondike.review.{key}", **values)


# The picture: the game as a timeline.

_WIDTH, _MARGIN, _BAR_TOP, _BAR_HEIGHT, _LINE_HEIGHT = 620, 16, 30, 22, 20
VERDICT_COLOURS = {"winnable": "#7be3a4", "unknown": "#c9ced4", "unwinnable": "#ff8f85"}
VERDICT_SIGNS = {"winnable": "✓", "unknown": "?", "unwinnable": "✗"}


def _timeline(verdicts: Sequence[str], losing_move: int | None, summary: str) -> str:
    step = (_WIDTH - 2 * _MARGIN) / len(verdicts)
    text_top = _BAR_TOP + _BAR_HEIGHT + 26
    lines = wrap(summary, 78)
    parts = [*_stretches(verdicts, step)]
    if losing_move is not None:
        x = round(_MARGIN + (losing_move + 1) * step, 1)
        parts.append(_text(f"{losing_move + 1}", x, _BAR_TOP - 8, "#fff", "middle"))
    for number, line in enumerate(lines):
        parts.append(_text(line, _MARGIN, text_top + number * _LINE_HEIGHT, "#fff", "start"))
    return felt_picture(summary, _WIDTH, text_top + len(lines) * _LINE_HEIGHT, *parts)


def _stretches(verdicts: Sequence[str], step: float) -> Iterator[Markup]:
    left = float(_MARGIN)
    for verdict, run in groupby(verdicts):
        width = len(list(run)) * step
        size = {"width": round(width, 1), "height": _BAR_HEIGHT}
        yield element("rect", x=round(left, 1), y=_BAR_TOP, **size, fill=VERDICT_COLOURS[verdict])
        if width > _BAR_HEIGHT:
            yield _text(
                VERDICT_SIGNS[verdict], round(left + width / 2), _BAR_TOP + 16, "#111", "middle"
            )
        left += width


def _text(text: str, x: float, y: float, fill: str, anchor: str) -> Markup:
    return element("text", text, x=x, y=y, fill=fill, font_size=14, text_anchor=anchor)

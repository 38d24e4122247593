"""Advice: the next move, with a reason that a player understands, and *Finish game*."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import accumulate, takewhile

from cardwidget.cards.card import KING, Card, card_name
from cardwidget.core.errors import IllegalMoveError
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.klondike import fair, solver
from cardwidget.klondike.budget import Budget
from cardwidget.klondike.fair.advice import rank_in_slices
from cardwidget.klondike.fair.foresight import CAREFUL, Plan, foresight
from cardwidget.klondike.moves import DRAW, FOUNDATION, Move
from cardwidget.klondike.position import Observation, Position, check_position, stand_in_for
from cardwidget.klondike.rules import (
    Table,
    builds_on,
    cards_taken_by,
    column_index,
    foundation_of,
    is_next_up,
    ready_to_finish,
    uncovers,
)
from cardwidget.klondike.shares import FittingDeals, Share, verdicts_of
from cardwidget.klondike.sight import Sight
from cardwidget.klondike.solver.encoding import cards_at_hand
from cardwidget.klondike.solver.limits import Limits
from cardwidget.locales import Phrase, check_language

_MOST_KNOWN_POSITIONS = 20_000
_MOST_PREPARATIONS = 4

# Aces and twos go up at once and never come down: nothing needs them in a column.
_NEVER_NEEDED = 2

AtHand = list[tuple[int, Card]]
"""The cards that the stock can bring up, each after so many taps."""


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
    share: Share | None = field(default=None, kw_only=True, repr=False)
    """For an observation: how many of the deals that fit it can be won."""


def hint(
    position: Position | Observation,
    *,
    peek: bool = True,
    seconds: float | None = 1,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
    progress: Progress | None = None,
) -> Hint | None:
    """The best next move, or ``None`` if no useful one is left.

    With ``peek`` it follows a winning line, found with the face-down cards in view. Without, it
    goes by the observation alone. Given only an observation it cannot peek, and adds the ``share``
    of the deals that fit which can be won.
    """
    work = hint_in_slices(
        position, peek=peek, seconds=seconds, seed=seed, language=language, cancel=cancel
    )
    return complete(work, progress)


def hint_in_slices(
    position: Position | Observation,
    *,
    peek: bool = True,
    seconds: float | None = 1,
    seed: int = 0,
    language: str = "en",
    cancel: threading.Event | None = None,
) -> Work[Hint | None]:
    check_language(language)
    if isinstance(position, Observation):
        return (yield from _half_known_hint(position, Budget(seconds, cancel), seed, language))
    if not isinstance(position, Position):
        raise TypeError(f"hint takes a Position or an Observation, not {type(position).__name__}")
    check_position(position)
    if not isinstance(peek, bool):
        raise TypeError(f"peek is True or False, not {peek!r}")
    if peek:
        verdict, plan = yield from _plan_in_full_sight(position, seconds, cancel)
        key, chance = verdict, None
    else:
        ratings = yield from rank_in_slices(
            position.observation(), seed=seed, seconds=seconds, cancel=cancel
        )
        verdict, plan = "unknown", ratings[0].plan if ratings else ()
        key, chance = _outlook(ratings)
    if not plan:
        return None
    phrase = Phrase(f"klondike.hint.{key}", advice=advice(position, plan), chance=chance)
    return Hint(plan[0], phrase.text(language), verdict, phrase)


def hint_by_sight(sight: Sight, language: str = "en") -> Work[Hint | None]:
    """A hint that does not peek, not even at the stock cards that the game has not shown yet."""
    if not sight.unseen_in_stock:
        return (yield from hint_in_slices(sight.table, peek=False, language=language))
    move = yield from _move_before_looking(sight)
    if move.card:
        phrase = advice(sight.table, [move])
    else:
        action = _say("draw" if sight.table.stock else "turn_over")
        key = "look_freely" if _looking_is_free(sight.table) else "look"
        phrase = _say(key, action=action, count=sight.unseen_in_stock)
    return Hint(move, phrase.text(language), "unknown", phrase)


def _move_before_looking(sight: Sight) -> Work[Move]:
    """A tap, unless a card is safe to go up, or the tap would bury one that is better played."""
    table = sight.table
    legal = table.legal_moves()
    for move in legal:
        is_low = move.card and move.to == FOUNDATION and move.card.rank <= _NEVER_NEEDED
        # In draw three, any card taken from the waste shifts the threes.
        if is_low and (table.draw == 1 or move.card not in table.waste):
            return move
    if _looking_is_free(table):
        return DRAW
    lasting = [(move,) for move in legal if move.card in table.waste or uncovers(table, move)]
    with foresight(table.draw, Limits(None, None), 0) as seer:
        return (yield from seer.choose(sight, [(DRAW,), *lasting], CAREFUL))[0]


def _looking_is_free(table: Position) -> bool:
    """Whether taps alone lead round to this very position."""
    return len(table.waste) % table.draw == 0 or not table.stock


def _half_known_hint(
    seen: Observation, budget: Budget, seed: int, language: str
) -> Work[Hint | None]:
    if not (plan := (yield from fair_plan(seen, budget, seed))):
        return None
    fitting = FittingDeals(seen, seed)
    share = fitting.share((yield from verdicts_of(fitting.deals, budget)))
    phrase = Phrase("solver.then", first=advice(stand_in_for(seen), plan), second=share.phrase)
    # That every deal can be won does not show that this move wins them.
    verdict = "unwinnable" if share.verdict == "unwinnable" else "unknown"
    return Hint(plan[0], phrase.text(language), verdict, phrase, share=share)


def fair_plan(seen: Observation, budget: Budget, seed: int) -> Work[Plan]:
    """The best plan without peeking, found in at most half of the time that is left."""
    work = rank_in_slices(seen, seed=seed, seconds=budget.seconds_left / 2, cancel=budget.cancel)
    ratings = yield from budget.uncounted(work)
    return ratings[0].plan if ratings else ()


def _plan_in_full_sight(
    position: Position,
    seconds: float | None,
    cancel: threading.Event | None,
) -> Work[tuple[str, tuple[Move, ...]]]:
    if line := known_lines.line_from(position):
        return "winnable", line
    budget = Budget(seconds, cancel)
    solution = yield from budget.solve(position)
    if solution.verdict == "winnable":
        return "winnable", known_lines.learn(position, (yield from budget.line(solution)))
    return solution.verdict, (yield from useful_plan(position))


def finish_in_slices(position: Position) -> Work[tuple[Move, ...]]:
    """The rest of a game whose columns are all face up. A lost one raises ``IllegalMoveError``."""
    if not ready_to_finish(position):
        raise IllegalMoveError(Phrase(f"klondike.refusal.{'won' if position.won else 'too_soon'}"))
    solution = yield from solver.solve_in_slices(position, seconds=None)
    if solution.verdict != "winnable":
        raise IllegalMoveError(Phrase("klondike.refusal.cannot_finish"))
    return (yield from solver.moves_in_slices(solution))


def _outlook(ratings: Sequence[fair.Rating]) -> tuple[str, int | None]:
    if not ratings or not ratings[0].samples:
        return "unknown", None
    chance = round(100 * ratings[0].estimate)
    return ("fair" if chance else "fair_hopeless"), chance


class KnownLines:
    """A fresh search may undo the last search's move. Staying on one line cannot go in circles.

    The line kept for a position is always its first move, then the line kept for the next.
    """

    def __init__(self) -> None:
        self._lines: dict[Position, tuple[Move, ...]] = {}
        self._lock = threading.Lock()

    def line_from(self, position: Position) -> tuple[Move, ...]:
        with self._lock:
            return self._lines.get(position, ())

    def forget(self) -> None:
        with self._lock:
            self._lines.clear()

    def learn(self, start: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
        """Keep a winning line, joined to a known one where they meet. Returns it as kept."""
        positions = list(accumulate(moves, Position.play, initial=start))
        with self._lock:
            if len(self._lines) > _MOST_KNOWN_POSITIONS:
                self._lines.clear()
            line: tuple[Move, ...] = ()
            for position, move in zip(positions[-2::-1], moves[::-1], strict=True):
                line = self._lines.setdefault(position, (move, *line))
            return line


known_lines = KnownLines()


def useful_plan(position: Position) -> Work[Plan]:
    """Moves that end in progress, or none, for when no winning line is known. It does not peek.

    Following these moves always ends. Each begins a shortest way to something that cannot be taken
    back (a card uncovered, or one out of the stock), and only when there is no such way does a
    card go to its foundation for its own sake.
    """
    for move in position.legal_moves():
        if move.card and move.to == FOUNDATION and move.card.rank <= _NEVER_NEEDED:
            return (move,)
    lasting = yield from _shortest(position, _lasting_gain, _any_preparation)
    return lasting or (yield from _shortest(position, _foundation_gain, _column_shift))


def _shortest(
    start: Position,
    gain: Callable[[Position, AtHand], Plan],
    prepares: Callable[[Position, Move, AtHand], bool],
) -> Work[Plan]:
    """Breadth first, through moves that leave the stock and the face-down cards alone."""
    at_hand = cards_at_hand(start)
    plans: dict[Position, Plan] = {start: ()}
    queue = [start]
    for position in queue:
        yield 0
        if ending := gain(position, at_hand):
            return plans[position] + ending
        if len(plans[position]) < _MOST_PREPARATIONS:
            for move in position.legal_moves():
                useful = prepares(position, move, at_hand)
                if useful and (after := position.play(move)) not in plans:
                    plans[after] = (*plans[position], move)
                    queue.append(after)
    return ()


def _lasting_gain(position: Position, at_hand: AtHand) -> Plan:
    uncovering = [move for move in position.legal_moves() if uncovers(position, move)]
    if uncovering:
        return (max(uncovering, key=lambda move: _cards_beneath(position, move)),)
    for taps, card in at_hand:
        if is_next_up(position, card):
            return (DRAW,) * taps + (Move(card, FOUNDATION),)
        for number, column in enumerate(position.columns, 1):
            if card in cards_taken_by(column.face_up):
                return (DRAW,) * taps + (Move(card, number),)
    return ()


def _foundation_gain(position: Position, _at_hand: AtHand) -> Plan:
    return tuple(move for move in position.legal_moves() if move.to == FOUNDATION)[:1]


def _cards_beneath(table: Table, move: Move) -> int:
    return max(column.hidden for column in table.columns if move.card in column.face_up)


def _any_preparation(position: Position, move: Move, at_hand: AtHand) -> bool:
    if move.card and move.card in foundation_of(position, move.card):
        bases = [column.face_up[0] for column in position.columns if column.hidden]
        waiting = [*bases, *(card for _, card in at_hand)]
        return move.card.rank > _NEVER_NEEDED and any(_could_bear(move.card, c) for c in waiting)
    return move.to == FOUNDATION or _column_shift(position, move, at_hand)


def _could_bear(card: Card, other: Card) -> bool:
    """Whether a short run could lead down from one card to the other."""
    distance = card.rank - other.rank
    return 0 < distance <= _MOST_PREPARATIONS and (card.red != other.red) == (distance % 2 == 1)


def _column_shift(position: Position, move: Move, _at_hand: AtHand) -> bool:
    if move.card is None or not isinstance(move.to, int):
        return False
    if (index := column_index(position, move.card)) is None:
        return False
    face_up = position.columns[index].face_up
    if move.card == face_up[0]:
        # A whole column moved to an empty one changes nothing.
        return bool(position.columns[move.to - 1].face_up)
    # The card that this frees takes the same cards as the one it covers, so it has to go up.
    return is_next_up(position, face_up[face_up.index(move.card) - 1])


def advice(position: Position, plan: Sequence[Move]) -> Phrase:
    """The plan's first move as an instruction, with its purpose."""
    card, to = plan[0]
    if card is None:
        return _advise_draw(position, plan)
    if not isinstance(to, int):
        action = _say("to_foundation", card=card_name(card))
    elif face_up := position.columns[to - 1].face_up:
        action = _say("onto", card=card_name(card), parent=card_name(face_up[-1]), column=to)
    else:
        action = _say("to_empty", card=card_name(card), column=to)
    return _say("because", action=action, purpose=_purpose(position, card, plan))


def _advise_draw(position: Position, plan: Sequence[Move]) -> Phrase:
    taps = len(list(takewhile(lambda move: move == DRAW, plan)))
    after = reduce(Position.play, plan[:taps], position)
    action = _say("draw" if position.stock else "turn_over")
    if not after.waste:
        return _say("plain", action=action)
    purpose = _say("brings", card=card_name(after.waste[-1]), count=taps)
    return _say("because", action=action, purpose=purpose)


def _purpose(position: Position, card: Card, plan: Sequence[Move]) -> Phrase:
    move = plan[0]
    later = [(card, to) for card, to in plan[1:] if card is not None]
    index = column_index(position, card)
    if index is not None:
        column = position.columns[index]
        if uncovers(position, move):
            return _say("uncovers", column=index + 1)
        if column.face_up[0] == card:
            return _say("empties", column=index + 1)
        beneath = column.face_up[column.face_up.index(card) - 1]
        if move.to != FOUNDATION or _is_used_soon(beneath, later):
            return _say("frees", card=card_name(beneath))
    if move.to == FOUNDATION:
        return _say("completes" if card.rank == KING else "builds")
    if child := _first_child(position, card, move, later):
        return _say("makes_place", card=card_name(child))
    return _say("returns" if card in foundation_of(position, card) else "out_of_stock")


def _is_used_soon(card: Card, later: Sequence[tuple[Card, object]]) -> bool:
    return bool(later) and (later[0][0] == card or builds_on(later[0][0], card))


def _first_child(
    position: Position, card: Card, move: Move, later: Sequence[tuple[Card, object]]
) -> Card | None:
    """The card that the plan puts on this one, if the player can know of it already."""
    for other, to in later:
        if other == card:
            break
        if to == move.to:
            hidden = any(other in column.face_down for column in position.columns)
            return other if builds_on(other, card) and not hidden else None
    return None


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"klondike.advice.{key}", **values)

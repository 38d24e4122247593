"""Plays a user's game, and names the mistake where its rules have one. No message names a card."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from inspect import isfunction, isroutine
from numbers import Real
from typing import Generic, TypeVar, cast

from cardwidget.cards.gestures import (
    Drag,
    Gesture,
    Pick,
    Tap,
    can_pick,
    has_cards_for,
    is_gesture,
    not_a_gesture,
    piles_of,
)
from cardwidget.cards.layout import Layout, holds_cards, layout_of
from cardwidget.cards.machine import MachinePosition
from cardwidget.cards.machine_moves import MachineMoves
from cardwidget.cards.translations import in_own_words
from cardwidget.cards.values import copied, frozen
from cardwidget.core.dice import dice, first_unsteady
from cardwidget.core.errors import ExplainedError, IllegalMoveError, blamed_frame, excerpt
from cardwidget.core.game import (
    SEATED,
    M,
    P,
    Part,
    Position,
    Seated,
    is_for_several,
    is_won,
    lacking,
    seat_to_move,
    seats_of,
)
from cardwidget.locales import Phrase

T = TypeVar("T")

MOST_PILES, MOST_CARDS = 200, 1000

_CARD_TEXT = re.compile(r"\b[A2-9TJQK][CDHS]\b")
_NEEDS = "legal_moves", "play", "won"

# A look at the dice costs as much as a few positions, so it is taken after so many.
_ASKED_BETWEEN_LOOKS = 1000
_ASKED_AGAIN_AT_FIRST, _REPEATS = 4, 24


class RuleError(ExplainedError):
    """A mistake in a game's own rules."""


class NotAPositionError(RuleError, TypeError):
    pass


class Referee(Part, Generic[P, M]):
    """Whatever the rules do, the positions that it is given stay as they are.

    A referee serves one deal. For a table it checks every move. For a search it trusts that listed
    moves are legal, and watches for dice instead.
    """

    def __init__(self) -> None:
        self._last_checked: tuple[P, tuple[M, ...]] | None = None
        self._machine_moves = MachineMoves()
        self._asked: list[tuple[P, tuple[M, ...]]] = []
        """Since the last look at the dice: each position, with the move if only one was played."""
        self._dice: object = None
        self._has_looked = False

    # At a table.

    def moves(self, position: P) -> tuple[M, ...]:
        """The legal moves, once the position, its layout and they are known to be sound."""
        if (last := self._last_checked) and last[0] is position:
            return last[1]
        _check_members(position)
        with blaming_the_rules():
            layout = _checked_layout(layout_of(position), seats_of(position))
            moves = () if is_won(position) else _harmlessly(position, _listed)
            if holds_cards(position):
                _check_gestures(moves, layout, seat_to_move(position))
        self._last_checked = position, (moves := tuple(dict.fromkeys(moves)))
        return moves

    def play(self, position: P, move: M) -> P:
        """The next position. An illegal move raises ``IllegalMoveError``, with the reason."""
        if holds_cards(position) and not is_gesture(move):
            raise not_a_gesture(move)
        if move not in (moves := self.moves(position)):
            raise IllegalMoveError(_refusal(position, move, over=not moves))
        with blaming_the_rules():
            after = _harmlessly(position, lambda own: _played(own, move))
        if _missing(after):
            raise _mistake("play_result", found=_kind_of(after))
        self.moves(after)
        return after

    def is_over(self, position: P) -> bool:
        return not self.moves(position)

    # In a search.

    def admit(self, position: P) -> None:
        """A search takes any moves, not only gestures, and lets the rules' exceptions through."""
        _check_members(position)

    def options(self, position: P) -> Sequence[M]:
        self._note(position, ())
        if isinstance(position, MachinePosition):
            return cast(list[M], _harmlessly(position, self._machine_moves.legal))
        return _harmlessly(position, _listed)

    def after(self, position: P, move: M) -> P:
        self._note(position, (move,))
        return _harmlessly(position, lambda own: _played(own, move))

    def successors(self, position: P) -> list[tuple[M, P]]:
        """Each legal move, and the position after it."""
        self._note(position, ())
        return self._successors(position)

    def unwatched(self, position: P) -> tuple[Callable[[P], Sequence[M]], Callable[[P, M], P]]:
        """``options`` and ``after`` for trial games, where dice do no harm and speed is all."""
        options: Callable[[P], Sequence[M]] = self.options
        after: Callable[[P, M], P] = self.after
        if not isinstance(position, MachinePosition) and copied(position) is position:
            options, after = lambda now: [*now.legal_moves()], lambda now, move: now.play(move)
        if lacking(position, ["won"]):
            return options, after
        return lambda now: () if now.won else options(now), after

    def _successors(self, position: P) -> list[tuple[M, P]]:
        if copied(position) is not position:
            return [
                (move, _harmlessly(position, partial(_played, move=move)))
                for move in _harmlessly(position, _listed)
            ]
        if isinstance(position, MachinePosition):
            return cast("list[tuple[M, P]]", self._machine_moves.successors(position))
        return [(move, _played(position, move)) for move in _listed(position)]

    def _note(self, position: P, move: tuple[M, ...]) -> None:
        if len(self._asked) >= _ASKED_BETWEEN_LOOKS:
            self.look_for_dice()
        if not self._asked:
            self._dice = dice()
        self._asked.append((position, move))

    def look_for_dice(self) -> None:
        """A search calls this before its verdict, which rules of chance would make worthless."""
        asked, self._asked = self._asked, []
        if not asked:
            return
        if dice() == self._dice:
            # Only asking again shows up a generator that the rules keep to themselves.
            asked = asked[:: len(asked) // _ASKED_AGAIN_AT_FIRST + 1]
        repeats, self._has_looked = (0 if self._has_looked else _REPEATS), True

        def answer(question: tuple[P, tuple[M, ...]]) -> Hashable:
            position, move = question
            if move:
                return _look(_harmlessly(position, partial(_played, move=move[0])))
            return frozenset(_look(after) for _, after in self._successors(position))

        if first_unsteady(asked, lambda one: answer(one) == answer(one), self._dice, repeats):
            self._asked = asked  # or a second look would find nothing
            raise _mistake("dice")


class TrustingReferee(Referee[P, M]):
    """For the games that come with cardwidget, whose positions refuse illegal moves themselves."""

    def moves(self, position: P) -> tuple[M, ...]:
        return tuple(position.legal_moves())

    def play(self, position: P, move: M) -> P:
        return position.play(move)

    def options(self, position: P) -> Sequence[M]:
        return self.moves(position)

    def after(self, position: P, move: M) -> P:
        return self.play(position, move)

    def successors(self, position: P) -> list[tuple[M, P]]:
        return [(move, position.play(move)) for move in position.legal_moves()]


def _harmlessly(position: P, ask: Callable[[P], T]) -> T:
    """Rules that could change a position get a copy, and are told off if they do."""
    if (own := copied(position)) is position:
        return ask(position)
    before = hash(frozen(own)), layout_of(own)
    answer = ask(own)
    if (hash(frozen(own)), layout_of(own)) != before:
        raise _mistake("changed_itself")
    return answer


def _listed(position: Position[M]) -> tuple[M, ...]:
    listed = position.legal_moves()
    if isinstance(listed, str | Tap | Drag | Pick) or not hasattr(listed, "__iter__"):
        raise _mistake("moves_result", found=_kind_of(listed))
    return tuple(listed)


def _played(position: P, move: object) -> P:
    if (after := position.play(move)) is None:
        raise _mistake("play_result", found=_kind_of(after))
    return after


def _look(position: Position[M]) -> Hashable:
    """Copies of a changeable position may differ by mere identity, so they go by their table."""
    if copied(position) is position or not holds_cards(position):
        return cast(Hashable, frozen(position))
    return is_won(position), layout_of(position)


def _refusal(position: Position[M], move: M, *, over: bool) -> Phrase:
    layout = layout_of(position)
    if unknown := [name for name in piles_of(move) if name not in layout]:
        return Phrase("table.refusal.no_pile", pile=excerpt(unknown[0]), piles=_names(layout))
    if over:
        return Phrase("table.refusal.won" if is_won(position) else "table.refusal.over")
    if isinstance(move, Drag) and not has_cards_for(layout, move):
        return Phrase("table.refusal.no_such_cards")
    if isinstance(move, Pick) and not can_pick(layout, move, seat_to_move(position)):
        return Phrase("table.refusal.no_such_cards")
    with blaming_the_rules():
        if isinstance(position, MachinePosition):
            return position.why_not(cast(Gesture, move))
        reason = position.refusal(move) if hasattr(position, "refusal") else None
    return in_own_words(position, reason) if reason else Phrase("table.refusal.not_allowed")


@contextmanager
def blaming_the_rules(*blameless: type[Exception]) -> Iterator[None]:
    """An exception in a user's code becomes a message with its function and line."""
    try:
        yield
    except Exception as error:
        if isinstance(error, (IllegalMoveError, RuleError, *blameless)):
            raise
        # A KeyError's own text is the repr of its message.
        text = error.args[0] if isinstance(error, KeyError) and error.args else error
        cause = f"{type(error).__name__}: {excerpt(text, 400)}".removesuffix(": ").rstrip(".")
        cause = without_cards(cause)
        notes = "".join(f" {excerpt(note, 200)}" for note in getattr(error, "__notes__", ()))
        if (frame := blamed_frame(error)) is None:
            raise _mistake("failed", error=cause, notes=notes) from error
        code = f" ({excerpt(frame.line, 100)})" if frame.line else ""
        place = {"function": frame.name, "line": f"{frame.lineno}{code}"}
        raise _mistake("raised", error=cause, notes=notes, **place) from error


def without_cards(text: str) -> str:
    """Any of them may be face down, or in another seat's hand."""
    return _CARD_TEXT.sub("??", text)


def _missing(position: object) -> list[str]:
    with blaming_the_rules():
        return lacking(position, _NEEDS[:-1] if is_for_several(position) else _NEEDS)


def _check_members(position: object) -> None:
    if missing := _missing(position):
        if missing == ["won"]:
            refuse_half_seated(position)
        if isfunction(position):
            raise NotAPositionError(Phrase("table.mistake.a_function", name=position.__name__))
        if isinstance(position, str):
            raise NotAPositionError(Phrase("table.mistake.a_name", name=excerpt(position)))
        if "legal_moves" in missing and isroutine(getattr(position, "deal", None)):
            raise NotAPositionError(Phrase("table.mistake.a_game"))
        if {"position", "model_id"} <= {*dir(position)}:
            raise NotAPositionError(Phrase("table.mistake.a_widget"))
        key = "an_observation" if "sample" in dir(position) else "no_position"
        phrase = Phrase(f"table.mistake.{key}", found=_kind_of(position), missing=missing)
        raise NotAPositionError(phrase)
    with blaming_the_rules():
        try:
            hash(position)
        except TypeError as error:
            raise _mistake("unhashable", error=excerpt(error, 80)) from None
        if callable(is_won(position)):
            raise _mistake("won_is_a_method")
        if is_for_several(position):
            _check_seats(cast(Seated, position))


def refuse_half_seated(position: object) -> None:
    """Its author means a game for several, in which a search would take everyone for one player."""
    author = position.data if isinstance(position, MachinePosition) else position
    if not (missing := lacking(author, SEATED)) or "player" in missing:
        return
    # In a game for one, that name may stand for a hand, or for a place in a maze.
    if isinstance(player := cast(Seated, author).player, str) or player in range(-1, 3):
        phrase = Phrase("table.mistake.half_seated", found=_kind_of(author), missing=missing)
        raise NotAPositionError(phrase)


def _check_seats(position: Seated) -> None:
    players, player, scores = position.players, position.player, position.scores
    if not hasattr(players, "__index__") or players < 1:
        raise _mistake("players", found=excerpt(repr(players)))
    if not hasattr(player, "__index__") or player not in range(players):
        raise _mistake("player", last=players - 1, found=excerpt(repr(player)))
    has_one_each = hasattr(scores, "__len__") and len(scores) == players
    if not has_one_each or not all(isinstance(score, Real) for score in scores):
        raise _mistake("scores", count=players, found=excerpt(repr(scores)))


def _checked_layout(layout: object, seats: int) -> Layout:
    if not isinstance(layout, Layout):
        raise _mistake("layout_result", found=_kind_of(layout))
    if len(layout.piles) > MOST_PILES or sum(len(pile.cards) for pile in layout) > MOST_CARDS:
        raise _mistake("too_large", piles=MOST_PILES, cards=MOST_CARDS)
    for pile in layout:
        if pile.owner is not None and pile.owner >= seats:
            raise _mistake("owner", pile=excerpt(pile.name), owner=pile.owner, last=seats - 1)
    return layout


def _check_gestures(moves: Sequence[object], layout: Layout, seat: int) -> None:
    for move in moves:
        if not is_gesture(move):
            raise _mistake("no_gesture", found=_kind_of(move))
        if unknown := [name for name in piles_of(move) if name not in layout]:
            raise _mistake("unknown_pile", pile=excerpt(unknown[0]), piles=_names(layout))
        if isinstance(move, Drag) and not has_cards_for(layout, move):
            raise _mistake("too_few_cards", move=excerpt(move, 120))
        if isinstance(move, Pick) and not can_pick(layout, move, seat):
            raise _mistake("unseen_pick", pile=excerpt(move.pile))


def _names(layout: Layout) -> str:
    return excerpt(", ".join(pile.name for pile in layout), 300)


def _kind_of(value: object) -> str:
    return repr(value) if value is None or value == "" else type(value).__name__


def _mistake(key: str, **values: object) -> RuleError:
    return RuleError(Phrase(f"table.mistake.{key}", **values))

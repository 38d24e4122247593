"""Plays a user's game, and names the mistake where its rules have one. No message names a card."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from typing import Any, Self

from cardwidget.cards.gestures import Drag, Gesture, Tap, has_cards_for, is_gesture, piles_of
from cardwidget.cards.layout import Layout
from cardwidget.cards.machine import DRAG, MachinePosition, position_of
from cardwidget.core.errors import ExplainedError, IllegalMoveError, blamed_frame, excerpt
from cardwidget.locales import Phrase

MOST_PILES, MOST_CARDS = 200, 1000

_CARD_TEXT = re.compile(r"\b[A2-9TJQK][CDHS]\b")
_NEEDS = ("layout", "legal_moves", "play", "won")


class RuleError(ExplainedError):
    """A mistake in a game's own rules."""


class Checked:
    """A position, or a card machine's first, with its layout and its moves known to be sound."""

    __slots__ = ("_hash", "deal", "dragging", "layout", "moves", "position", "won")

    def __init__(self, game: object, deal: int | None = None, *, dragging: bool = False) -> None:
        self.position = position = position_of(game)
        self.deal = deal
        """The number of the deal that it comes from, if the game has numbered deals."""
        if missing := _lacking(position):
            raise _mistake("no_position", found=_kind_of(position), missing=missing)
        with blaming_the_rules():
            self._hash = _hash_of(position)
            self.layout = _checked_layout(position.layout())
            if callable(won := position.won):
                raise _mistake("won_is_a_method")
            self.won = bool(won)
            self.moves = () if self.won else _checked_moves(position.legal_moves(), self.layout)
        drags = isinstance(position, MachinePosition) and DRAG in position.machine.events
        self.dragging: bool = dragging or drags or any(isinstance(m, Drag) for m in self.moves)
        """Whether the game has shown, so far, that its cards are dragged."""

    @property
    def over(self) -> bool:
        return not self.moves

    def play(self, move: Gesture) -> Self:
        """The next position. Whatever goes wrong, this one stays as it is."""
        if not is_gesture(move):
            found = excerpt(repr(move))
            raise TypeError(f"a move is a cards.Tap, a cards.Drag or a button's label, not {found}")
        if move not in self.moves:
            raise IllegalMoveError(self._refusal(move))
        with blaming_the_rules(), self._kept_unchanged():
            after = self.position.play(move)
        if _lacking(after):
            raise _mistake("play_result", found=_kind_of(after))
        return type(self)(after, self.deal, dragging=self.dragging)

    def firing(self, move: Gesture) -> Any:
        """What a card machine does with a move, for a diagram to show."""
        if isinstance(self.position, MachinePosition) and is_gesture(move):
            with blaming_the_rules(), self._kept_unchanged():
                return self.position.fire(move)
        return None

    def for_a_search(self) -> Any:
        """A copy of the position, since a search plays unwatched. Each move is tried here first."""
        for move in self.moves:
            self.play(move)
        return _copy_of(self.position)

    @property
    def finished(self) -> bool:
        """Won, or in a final state. A game that is merely stuck can still be taken back."""
        position = self.position
        return self.won or (isinstance(position, MachinePosition) and position.ended)

    def fingerprint(self) -> str:
        """Tells whether two tables have the same cards in the same piles, and shows none."""
        piles = sorted((pile.name, pile.hidden, *map(str, pile.cards)) for pile in self.layout)
        return hashlib.sha256(ascii(piles).encode()).hexdigest()[:12]

    def _refusal(self, move: Gesture) -> Phrase:
        if unknown := [name for name in piles_of(move) if name not in self.layout]:
            return Phrase(
                "table.refusal.no_pile", pile=excerpt(unknown[0]), piles=_names(self.layout)
            )
        if self.over:
            return Phrase("table.refusal.won" if self.won else "table.refusal.over")
        if isinstance(move, Drag) and not has_cards_for(self.layout, move):
            return Phrase("table.refusal.no_such_cards")
        with blaming_the_rules():
            if isinstance(self.position, MachinePosition):
                return self.position.why_not(move)
            reason = self.position.refusal(move) if hasattr(self.position, "refusal") else None
        return (
            Phrase("common.verbatim", text=reason)
            if reason
            else Phrase("table.refusal.not_allowed")
        )

    @contextmanager
    def _kept_unchanged(self) -> Iterator[None]:
        spare = _copy_of(self.position)
        try:
            yield
        finally:
            if hash(self.position) != self._hash or self.position.layout() != self.layout:
                self.position, self._hash = spare, hash(spare)
                raise _mistake("changed_itself")


@contextmanager
def blaming_the_rules() -> Iterator[None]:
    """An exception in a user's code becomes a message with its function and line."""
    try:
        yield
    except (IllegalMoveError, RuleError):
        raise
    except Exception as error:
        # A KeyError's own text is the repr of its message.
        text = error.args[0] if isinstance(error, KeyError) and error.args else error
        cause = f"{type(error).__name__}: {excerpt(text, 400)}".removesuffix(": ").rstrip(".")
        cause = _CARD_TEXT.sub("??", cause)  # It may be a face-down one.
        notes = "".join(f" {excerpt(note, 200)}" for note in getattr(error, "__notes__", ()))
        if (frame := blamed_frame(error)) is None:
            raise _mistake("failed", error=cause, notes=notes) from error
        code = f" ({excerpt(frame.line, 100)})" if frame.line else ""
        place = {"function": frame.name, "line": f"{frame.lineno}{code}"}
        raise _mistake("raised", error=cause, notes=notes, **place) from error


def _copy_of(position: Any) -> Any:
    with suppress(TypeError):  # What cannot be copied is still checked.
        return deepcopy(position)
    return position


def _lacking(position: object) -> list[str]:
    # By dir, since hasattr would run a property, and take a mistake in it for its absence.
    return [name for name in _NEEDS if name not in dir(position)]


def _hash_of(position: object) -> int:
    try:
        return hash(position)
    except TypeError as error:
        raise _mistake("unhashable", error=excerpt(error, 80)) from None


def _checked_layout(layout: object) -> Layout:
    if not isinstance(layout, Layout):
        raise _mistake("layout_result", found=_kind_of(layout))
    if len(layout.piles) > MOST_PILES or sum(len(pile.cards) for pile in layout) > MOST_CARDS:
        raise _mistake("too_large", piles=MOST_PILES, cards=MOST_CARDS)
    return layout


def _checked_moves(listed: Any, layout: Layout) -> tuple[Gesture, ...]:
    if isinstance(listed, str | Tap | Drag) or not isinstance(listed, Iterable):
        raise _mistake("moves_result", found=_kind_of(listed))
    moves, names = tuple(listed), {pile.name for pile in layout}
    for move in moves:
        if not is_gesture(move):
            raise _mistake("no_gesture", found=_kind_of(move))
        if unknown := [name for name in piles_of(move) if name not in names]:
            raise _mistake("unknown_pile", pile=excerpt(unknown[0]), piles=_names(layout))
        if isinstance(move, Drag) and not has_cards_for(layout, move):
            raise _mistake("too_few_cards", move=excerpt(move, 120))
    return tuple(dict.fromkeys(moves))


def _names(layout: Layout) -> str:
    return excerpt(", ".join(pile.name for pile in layout), 300)


def _kind_of(value: object) -> str:
    return repr(value) if value is None or value == "" else type(value).__name__


def _mistake(key: str, **values: object) -> RuleError:
    return RuleError(Phrase(f"table.mistake.{key}", **values))

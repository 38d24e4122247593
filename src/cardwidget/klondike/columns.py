"""A column as it is, and as the player sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from cardwidget.klondike.cards import Card, Pile


class _CardSequence(Sequence[Card]):
    __slots__ = ()

    def _cards(self) -> Pile:
        raise NotImplementedError

    def __len__(self) -> int:
        return len(self._cards())

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> Pile: ...
    def __getitem__(self, index: int | slice) -> Card | Pile:
        return self._cards()[index]


@dataclass(frozen=True, slots=True)
class Column(_CardSequence):
    """A sequence of cards from bottom to top, of which the first ``hidden`` lie face down."""

    face_down: Pile = ()
    face_up: Pile = ()

    @property
    def hidden(self) -> int:
        return len(self.face_down)

    def _cards(self) -> Pile:
        return self.face_down + self.face_up


@dataclass(frozen=True, slots=True)
class SeenColumn(_CardSequence):
    """A sequence of the face-up cards, which lie on ``hidden`` unknown ones."""

    hidden: int
    face_up: Pile

    def _cards(self) -> Pile:
        return self.face_up

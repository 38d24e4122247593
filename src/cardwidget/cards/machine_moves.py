"""A card machine's legal moves, for a search that asks about many positions.

A hand can try hundreds of gestures on a table, and a game allows only a few. A guard mostly refuses
the others by their piles and count, without a look at the cards. It would refuse them on any table,
so it is asked about them only once.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from cardwidget.cards.gestures import Drag, Gesture, Pick, Tap, picks_on
from cardwidget.cards.layout import Layout, Pile, layout_of
from cardwidget.cards.machine import DRAG, PICK, TAP, MachinePosition, event_of
from cardwidget.core.arguments import is_yes
from cardwidget.core.names import name_of


@dataclass(frozen=True, slots=True)
class _Try:
    """A gesture, and a row that may take it."""

    move: Gesture
    arguments: tuple[object, ...]
    guard: Callable[..., object]
    action: Callable[..., object] | None
    row: int
    target: str


class MachineMoves:
    """It serves the positions of one machine."""

    def __init__(self) -> None:
        self._sieves: dict[tuple[str, tuple[str, ...]], _Sieve] = {}

    def legal(self, position: MachinePosition) -> list[Gesture]:
        return [agreed.move for agreed in self._agreed(position)]

    def successors(self, position: MachinePosition) -> list[tuple[Gesture, MachinePosition]]:
        if position.machine.is_chart:  # A gesture may set off more than its own row.
            return [(move, position.play(move)) for move in self.legal(position)]
        data, found = position.data, []
        for one in self._agreed(position):
            after = one.action(data, *one.arguments) if one.action else data
            found.append((one.move, position.moved(one.row, one.target, after)))
        return found

    def _agreed(self, position: MachinePosition) -> list[_Try]:
        data, layout = position.data, layout_of(position.data)
        if (sieve := self._sieves.get(key := (position.state, layout.names))) is None:
            sieve = self._sieves[key] = _Sieve(position)
        agreed, taken = [], None
        for one in sieve.tries(position, layout):
            if one.move is taken:
                continue
            if len(one.arguments) == 3:  # Most are drags, and a call with a star is much slower.
                source, count, target = one.arguments
                answer = one.guard(data, source, count, target)
            else:
                answer = one.guard(data, *one.arguments)
            if answer and (answer is True or is_yes(one.guard, answer)):
                agreed.append(one)
                taken = one.move
        return agreed


class _Sieve:
    """The gestures that may ever be legal in one state, on a table with piles of these names."""

    def __init__(self, position: MachinePosition) -> None:
        labels = position.buttons
        self._buttons = [one for label in labels for one in _sifted(position, label, label)]
        self._first = position
        self._piles = {n: [_sifted(position, TAP, Tap(n))] for n in position.layout().names}
        """For each pile, and each number of its cards that lie face up."""
        self._takes_picks = bool(position.numbered_rows(PICK))
        self._picks: dict[Pick, list[_Try]] = {}

    def tries(self, position: MachinePosition, layout: Layout) -> list[_Try]:
        tries = self._buttons.copy()
        for pile in layout:
            try:
                tries += self._piles[pile.name][len(pile.cards) - pile.hidden]
            except IndexError:
                tries += self._sift_drags(pile)
        for pick in picks_on(layout, position.player) if self._takes_picks else ():
            if pick not in self._picks:
                self._picks[pick] = _sifted(position, PICK, pick)
            tries += self._picks[pick]
        return tries

    def _sift_drags(self, pile: Pile) -> list[_Try]:
        known = self._piles[pile.name]
        for count in range(len(known), len(pile.face_up) + 1):
            drags = [Drag(pile.name, count, name) for name in self._piles if name != pile.name]
            known.append(known[-1] + [t for d in drags for t in _sifted(self._first, DRAG, d)])
        return known[-1]


def _sifted(position: MachinePosition, event: str, move: Gesture) -> list[_Try]:
    arguments = () if isinstance(move, str) else tuple(move)
    target_of = position.machine.target_of
    return [
        _Try(
            move,
            arguments,
            row.guard or _always,
            row.action,
            number,
            target_of(row, position.state),
        )
        for number, row in ([] if position.ended else position.numbered_rows(event))
        if row.guard is None or not _refuses_unseen(row.guard, arguments)
    ]


def may_ever_take(position: MachinePosition, move: Gesture) -> bool:
    """Whether some row, in whichever state, would look at the cards before it refused."""
    event, arguments = event_of(move)
    guards = (row.guard for row in position.machine.rows if name_of(row.event) == event)
    return any(guard is None or not _refuses_unseen(guard, arguments) for guard in guards)


def _always(*_: object) -> bool:
    return True


class _Looked(BaseException):
    pass


class _Curtain(Sequence[object]):
    """Stands in for the data, and notes any look at it."""

    def __init__(self, looks: list[bool]) -> None:
        object.__setattr__(self, "looks", looks)

    def _look(self, *_: object) -> NoReturn:
        object.__getattribute__(self, "looks").append(True)
        raise _Looked

    __getattribute__ = __getitem__ = __len__ = __iter__ = __contains__ = __bool__ = _look
    __eq__ = __ne__ = __hash__ = __repr__ = __format__ = _look


def _refuses_unseen(guard: Callable[..., object], arguments: Sequence[object]) -> bool:
    looks: list[bool] = []
    with suppress(Exception, _Looked):
        return not guard(_Curtain(looks), *arguments) and not looks
    return False

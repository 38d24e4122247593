"""Card machines: transition tables whose data is cards, played as positions."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from inspect import getdoc, isfunction
from typing import Any, Protocol, Self, TypeGuard, runtime_checkable

from cardwidget.cards.gestures import (
    Drag,
    Gesture,
    Pick,
    Tap,
    can_pick,
    drags_on,
    has_cards_for,
    is_gesture,
    not_a_gesture,
    picks_on,
    taps_on,
)
from cardwidget.cards.layout import Layout, holds_cards, layout_of
from cardwidget.core.arguments import is_yes
from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.core.game import checked_key, key_of, seat_to_move, seats_of
from cardwidget.core.names import name_of
from cardwidget.locales import Phrase

GESTURES = TAP, DRAG, PICK = "tap", "drag", "pick"
WON = "won"
_WINNING = WON, WON.upper()  # as a member of an enum is spelt
_ENDINGS = {"lost": "lost", "tie": "tie", "draw": "tie"}


@runtime_checkable
class Machine(Protocol):
    """What is needed here of ``machines.Machine``, whose package imports this one."""

    @property
    def rows(self) -> Sequence[Any]: ...
    @property
    def events(self) -> Sequence[str]: ...
    @property
    def is_chart(self) -> bool: ...
    @property
    def final(self) -> Sequence[str]: ...

    initial: str
    data: Any
    key: Callable[[Any], Hashable] | None

    def begin(self, data: Any) -> tuple[str, Any]: ...
    def is_final(self, state: str) -> bool: ...
    def fire(self, state: str, event: object, data: Any = None, *arguments: object) -> Any: ...
    def target_of(self, row: Any, state: str) -> str: ...
    def rows_for(self, state: str, event: object) -> Sequence[tuple[int, Any]]: ...


@dataclass(frozen=True, slots=True, repr=False)
class MachinePosition:
    """A card machine in one of its states. Its guards say which gestures are legal."""

    machine: Machine = field(compare=False)
    state: str
    data: Any

    @property
    def won(self) -> bool:
        return (self.state if type(self.state) is str else name_of(self.state)) in _WINNING

    # It is a game for several if its data has these three.

    @property
    def players(self) -> int:
        return seats_of(self.data)

    @property
    def player(self) -> int:
        return seat_to_move(self.data)

    @property
    def scores(self) -> Sequence[float]:
        return tuple(self.data.scores) if self.players > 1 else (int(self.won),)

    @property
    def buttons(self) -> tuple[str, ...]:
        return tuple(event for event in self._events if event not in GESTURES)

    def layout(self) -> Layout:
        return layout_of(self.data)

    def legal_moves(self) -> tuple[Gesture, ...]:
        layout = self.layout()
        tried: dict[str, Iterable[Gesture]] = {
            TAP: taps_on(layout),
            DRAG: drags_on(layout),
            PICK: picks_on(layout, self.player),
        }
        return tuple(
            move
            for event in self._events
            for move in self._allowed(event, tried.get(event, (event,)))
        )

    def key(self) -> Hashable:
        """By the machine's ``key=``, or else by its data's ``key()``, if there is either."""
        key = checked_key(self.machine.key(self.data)) if self.machine.key else key_of(self.data)
        return self if key is self.data else (self.state, key)

    def play(self, move: Gesture) -> Self:
        firing = self.fire(move)
        if firing is None or not firing.accepted:
            raise IllegalMoveError(self.why_not(move))
        return self.moved(firing.row, firing.state, firing.data)

    def moved(self, row: int, state: str, data: object) -> Self:
        """The position that a row has led to."""
        if type(data) is not Layout and not holds_cards(data):
            found = "None" if data is None else f"a {type(data).__name__}"
            raise TypeError(
                f"the action of row {row} must return the new data, but returned {found}"
            )
        return type(self)(self.machine, state, data)

    def refusal(self, move: Gesture) -> str | None:
        """Why a gesture is not allowed, or ``None`` if it is."""
        firing = self.fire(move)
        return None if firing and firing.accepted else self.why_not(move).text()

    def fire(self, move: Gesture) -> Any:
        """What the table does with a gesture, or ``None`` if it never gets that far."""
        event, arguments = event_of(move)
        if self.ended or event not in self._events or not self._is_possible(move):
            return None
        return self.machine.fire(self.state, self._events[event], self.data, *arguments)

    def why_not(self, move: Gesture) -> Phrase:
        """Names the guards that refused. The first line of a guard's docstring explains it."""
        event, _ = event_of(move)
        if self.ended:
            return Phrase("table.refusal.won" if self.won else "table.refusal.over")
        if not self._is_possible(move):
            return Phrase("table.refusal.no_such_cards")
        if not (rows := self.numbered_rows(event)):
            return Phrase("table.refusal.no_row", state=name_of(self.state), event=excerpt(event))
        guards = {row.guard_name: _first_line(row.guard) for _, row in rows}
        # Of several guards, the last is the most general: the earlier ones pick out special cases.
        about = [*guards.values()][-1]
        return Phrase("table.refusal.guards", count=len(guards), guards=[*guards], about=about)

    @property
    def ended(self) -> bool:
        return self.won or self.machine.is_final(self.state)

    @property
    def ending(self) -> str | None:
        """How the game has ended: "won", "lost", "tie", or the name of another final state."""
        if not self.ended:
            return None
        name = name_of(self.state)
        return WON if self.won else _ENDINGS.get(name.lower(), name)

    def numbered_rows(self, event: str) -> Sequence[tuple[int, Any]]:
        return self.machine.rows_for(self.state, self._events.get(event))

    @property
    def _events(self) -> dict[str, str]:
        return {name_of(event): event for event in self.machine.events}

    def _is_possible(self, move: Gesture) -> bool:
        if isinstance(move, str):
            return move not in GESTURES
        layout = self.layout()
        if isinstance(move, Tap):
            return move.pile in layout
        if isinstance(move, Pick):
            return can_pick(layout, move, self.player)
        return move.source != move.target and move.target in layout and has_cards_for(layout, move)

    def _allowed(self, event: str, moves: Iterable[Gesture]) -> Iterator[Gesture]:
        guards = [] if self.ended else [row.guard for _, row in self.numbered_rows(event)]
        data: tuple[object, ...] = (self.data,)
        for move in moves if guards else ():
            arguments = data if isinstance(move, str) else data + move
            for guard in guards:
                try:
                    answer = guard is None or guard(*arguments)
                    legal = answer is not False and is_yes(guard, answer)
                except Exception as error:
                    error.add_note(f"The guards were asked about {move!r}.")
                    raise
                if legal:
                    yield move
                    break

    def __deepcopy__(self, _memo: object) -> Self:
        return replace(self, data=deepcopy(self.data))

    def __repr__(self) -> str:
        return f"<Position in the state {self.state!r}: {self.layout()!r}>"

    def _repr_svg_(self) -> str:
        return self.layout()._repr_svg_()


def start(machine: Machine) -> MachinePosition:
    """A card machine's first position, which also has ``.state`` and ``.data``."""
    check_card_machine(machine)
    if not machine.is_chart:
        return MachinePosition(machine, machine.initial, machine.data)
    state, data = machine.begin(deepcopy(machine.data))
    if not holds_cards(data):
        raise TypeError(f"an entry action must return the new data, not {excerpt(repr(data))}")
    return MachinePosition(machine, state, data)


def check_card_machine(machine: Machine) -> None:
    if not isinstance(machine, Machine):
        raise TypeError(f"start takes a machines.Machine, not {excerpt(repr(machine))}")
    if not holds_cards(machine.data):
        raise TypeError(
            "a card machine's data is a cards.Layout, or has a method layout(), as in "
            f"Machine(rows, data=layout); this one's is {excerpt(repr(machine.data))}"
        )


def is_card_machine(game: object) -> bool:
    return _is_machine(game) and holds_cards(game.data)


def position_of(game: Any) -> Any:
    """Whatever takes a position takes a card machine too, by way of this."""
    return start(game) if _is_machine(game) else game


def _is_machine(game: object) -> TypeGuard[Machine]:
    # Python 3.11 takes longer to check a protocol than most games do to play a move.
    return hasattr(game, "rows_for") and isinstance(game, Machine)


def event_of(move: Gesture) -> tuple[str, tuple[object, ...]]:
    if not is_gesture(move):
        raise not_a_gesture(move)
    return _event_name(move), () if isinstance(move, str) else tuple(move)


def _event_name(move: Gesture) -> str:
    if isinstance(move, str):
        return move
    return DRAG if isinstance(move, Drag) else PICK if isinstance(move, Pick) else TAP


def _first_line(guard: object) -> str:
    line = (getdoc(guard) or "").partition("\n")[0] if isfunction(guard) else ""
    return line and f"{line} "

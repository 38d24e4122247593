"""A transition table that runs. It keeps no current state: you give it one and get the next."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple, Self, TypeVar

from cardwidget.locales import entry
from cardwidget.machines.rows import Row, as_row

Data = TypeVar("Data")


class Firing(NamedTuple, Generic[Data]):
    """What an event did. After a refused one, the state and the data are as they were."""

    source: str
    event: str
    arguments: tuple[Any, ...]
    row: int | None
    """The number of the row that ran, or ``None`` if the event was refused."""
    refused_by: tuple[str, ...]
    """The guards that refused the event. There are none if the state has no row for it."""
    state: str
    data: Data

    @property
    def accepted(self) -> bool:
        return self.row is not None


class Machine:
    """Rows of ``(source, event, guard, action, target)``, or just ``(source, event, target)``.

    It starts in ``initial``, by default the first row's source. ``final`` names the states in
    which it is meant to stop, and ``data`` is what the guards and actions begin with.
    """

    def __init__(
        self,
        rows: Iterable[Sequence[Any]],
        *,
        initial: str | None = None,
        final: Iterable[str] = (),
        data: Any = None,
    ) -> None:
        self.rows: tuple[Row, ...] = tuple(as_row(row, number) for number, row in enumerate(rows))
        if not self.rows:
            raise ValueError("a machine needs at least one row")
        names = [row.source for row in self.rows] + [row.target for row in self.rows]
        self.states = tuple(dict.fromkeys(names))
        self.events = tuple(dict.fromkeys(row.event for row in self.rows))
        self.initial = self.states[0] if initial is None else initial
        self.final = (final,) if isinstance(final, str) else tuple(final)
        self.data = data
        self._captions = ""
        for state in (self.initial, *self.final):
            _check_known("state", state, self.states)

    def fire(self, state: str, event: str, data: Any = None, *arguments: Any) -> Firing[Any]:
        """Run the first row for this state and event whose guard agrees."""
        _check_known("state", state, self.states)
        _check_known("event", event, self.events)
        refused_by = []
        for number, row in enumerate(self.rows):
            if row.source != state or row.event != event:
                continue
            if row.guard is None or row.guard(data, *arguments):
                after = data if row.action is None else row.action(data, *arguments)
                return Firing(state, event, arguments, number, (), row.target, after)
            refused_by.append(row.guard_name)
        return Firing(state, event, arguments, None, tuple(refused_by), state, data)

    def run(self, *events: str) -> str:
        """The state after these events, from the start. A refused event changes nothing."""
        state, data = self.initial, self.data
        for event in events:
            firing = self.fire(state, event, data)
            state, data = firing.state, firing.data
        return state

    def replace(self, number: int, /, **cells: Any) -> Self:
        """A machine with one row changed: ``machine.replace(2, target="idle")``."""
        _check_known("row", number, range(len(self.rows)))
        for column in cells:
            _check_known("column", column, Row._fields)
        rows = list(self.rows)
        rows[number] = rows[number]._replace(**cells)
        return self._with_rows(rows)

    def add(self, *rows: Sequence[Any]) -> Self:
        """A machine with more rows at the bottom."""
        return self._with_rows([*self.rows, *rows])

    def remove(self, number: int, /) -> Self:
        """A machine without one row. The rows below it move up."""
        _check_known("row", number, range(len(self.rows)))
        return self._with_rows(self.rows[:number] + self.rows[number + 1 :])

    def _with_rows(self, rows: Iterable[Sequence[Any]]) -> Self:
        changed = type(self)(rows, initial=self.initial, final=self.final, data=self.data)
        return changed._captioned(self._captions)

    def _captioned(self, key: str) -> Self:
        """Name the entry under which the locales translate a built-in machine."""
        self._captions = key
        return self

    def _caption(self, name: str, language: str = "en") -> str:
        """What a diagram calls a state or an event."""
        captions = entry(language, self._captions) if self._captions else {}
        return str(captions.get(name, name))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Machine) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return f"<Machine of {len(self.states)} states and {len(self.rows)} rows>"

    def _repr_svg_(self) -> str:
        from cardwidget.pictures.machines import draw_machine

        return draw_machine(self)


def _check_known(kind: str, name: object, known: Sequence[object]) -> None:
    if name not in known:
        raise ValueError(f"the table has no {kind} {name!r}, only {', '.join(map(repr, known))}")

"""A transition table that runs. It keeps no current state: you give it one and get the next."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeVar

from cardwidget.core.errors import excerpt
from cardwidget.locales import Phrase, entry
from cardwidget.machines.diagrams import Arrow, State, draw_diagram, wrapped

Data = TypeVar("Data")

Event = str | tuple[Any, ...]
"""An event's name, or its name and arguments: ``"push"``, ``("coin", 5)``."""

# A larger table is easier to read with its actions left to the tooltips.
_MOST_ROWS_WITH_ACTIONS = 20


class Row(NamedTuple):
    """In ``source``, on ``event``, if ``guard`` agrees: do ``action`` and go to ``target``.

    Both functions are given the machine's data and the event's arguments. The guard answers yes
    or no, and the action returns the new data. Either may be ``None``.
    """

    source: str
    event: str
    guard: Callable[..., bool] | None
    action: Callable[..., Any] | None
    target: str

    @property
    def guard_name(self) -> str:
        return _name_of(self.guard)

    @property
    def action_name(self) -> str:
        return _name_of(self.action)

    @property
    def label(self) -> str:
        """What a diagram writes on the arrow: ``event [guard] / action``."""
        guard = f" [{self.guard_name}]" if self.guard else ""
        action = f" / {self.action_name}" if self.action else ""
        return self.event + guard + action

    def __repr__(self) -> str:
        return f"<Row {self.source} → {self.target} on {self.label}>"


def _name_of(function: Callable[..., Any] | None) -> str:
    return "" if function is None else getattr(function, "__name__", type(function).__name__)


def _as_row(cells: Sequence[Any], number: int) -> Row:
    """A row from its five cells, or from the three that a simple machine needs."""
    if not isinstance(cells, tuple | list) or len(cells) not in (3, 5):
        raise ValueError(
            f"row {number} must be (source, event, target) or "
            f"(source, event, guard, action, target), not {excerpt(repr(cells))}"
        )
    row = Row(*cells) if len(cells) == 5 else Row(cells[0], cells[1], None, None, cells[2])
    for column, cell in row._asdict().items():
        if column in ("guard", "action"):
            wanted, sound = "a function or None", cell is None or callable(cell)
        else:
            wanted, sound = "a name in quotes", isinstance(cell, str) and bool(cell.strip())
        if not sound:
            found = excerpt(repr(cell))
            raise TypeError(f"the {column} of row {number} must be {wanted}, not {found}")
    return row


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
        self.rows: tuple[Row, ...] = tuple(_as_row(row, number) for number, row in enumerate(rows))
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
        return draw_machine(self)


def _check_known(kind: str, name: object, known: Sequence[object]) -> None:
    if name not in known:
        raise ValueError(f"the table has no {kind} {name!r}, only {', '.join(map(repr, known))}")


@dataclass(frozen=True, slots=True)
class Configuration:
    machine: Machine = field(compare=False, repr=False)
    state: str
    data: Hashable

    @staticmethod
    def opening(machine: Machine) -> "Configuration":
        return Configuration(machine, machine.initial, machine.data)

    def attempt(self, event: Event) -> Firing[Any]:
        name, *arguments = (event,) if isinstance(event, str) else event
        return self.machine.fire(self.state, name, self.data, *arguments)

    def play(self, event: Event) -> "Configuration":
        """A refused event changes nothing."""
        firing = self.attempt(event)
        return Configuration(self.machine, firing.state, firing.data)

    def __str__(self) -> str:
        return self.state if self.data is None else f"{self.state}: {self.data}"


def draw_machine(machine: Machine, *, language: str = "en") -> str:
    """Each state has its name in ``data-state``, and each row its number in ``data-row``."""
    states = [
        State(name, wrapped(machine._caption(name, language)), name in machine.final)
        for name in machine.states
    ]
    number = machine.states.index
    arrows = [
        Arrow(
            number(row.source),
            number(row.target),
            _label(machine, row, language),
            {"data_row": index},
            tooltip=f"{index}: {row.label}",
        )
        for index, row in enumerate(machine.rows)
    ]
    title = Phrase("machines.diagram.machine", states=len(states), rows=len(arrows))
    return draw_diagram(title.text(language), states, arrows, root=number(machine.initial))


def _label(machine: Machine, row: Row, language: str) -> list[str]:
    event = machine._caption(row.event, language)
    action = (
        f"/ {row.action_name}"
        if row.action and len(machine.rows) <= _MOST_ROWS_WITH_ACTIONS
        else ""
    )
    parts = [f"{event} [{row.guard_name}]", action] if row.guard else [f"{event} {action}"]
    return [line for part in parts if part for line in wrapped(part, 28)]

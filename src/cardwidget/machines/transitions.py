"""A transition table that runs. It keeps no current state: you give it one and get the next."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial, reduce
from operator import attrgetter
from typing import Any, Generic, NamedTuple, Self, TypeVar

from cardwidget.cards.values import copied, frozen
from cardwidget.core.arguments import answer_of, says_yes
from cardwidget.core.errors import excerpt
from cardwidget.core.names import is_name, name_of
from cardwidget.locales import Phrase, entry
from cardwidget.machines.charts import Chart, Reaction, Step
from cardwidget.machines.diagrams import BESIDE_A_GAME, WHOLE_WIDTH, Diagram
from cardwidget.machines.nesting import Active, State, as_states
from cardwidget.machines.outlines import outline
from cardwidget.machines.rows import ANY, SAME, Name, Row, Wildcard, as_row, check_name, listed

Data = TypeVar("Data")

Event = Any
"""An event's name, or its name and arguments: ``"push"``, ``("coin", 5)``."""


class _Names(tuple[Name, ...]):
    """A tuple in which a name is found at once, however large the table is."""

    @cached_property
    def _members(self) -> frozenset[Name]:
        return frozenset(self)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, Hashable) and name in self._members


class Firing(NamedTuple, Generic[Data]):
    """What an event did. After a refused one, the state and the data are as they were."""

    source: Name
    event: Name
    arguments: tuple[Any, ...]
    row: int | None
    """The number of the (first) row that ran, or ``None`` if the event was refused."""
    refused_by: tuple[str, ...]
    """The guards that refused the event. There are none if the state has no row for it."""
    state: Name
    data: Data
    steps: tuple[Step, ...] = ()
    """In a chart: the exits, rows, entries and raised events, in their order."""

    @property
    def accepted(self) -> bool:
        return self.row is not None

    @property
    def rows(self) -> list[int]:
        """The numbers of all that ran."""
        return [name for kind, name in self.steps if kind == "row"] or [*listed(self.row)]


class Machine:
    """Rows of ``(source, event, guard, action, target)``, or just ``(source, event, target)``.

    It starts in ``initial``, by default the first row's source. ``final`` names the states in
    which it is meant to stop, and ``data`` is what the guards and actions begin with.
    For a search, ``key(data)`` may be equal for data that play alike.
    A source may be ``ANY`` or ``"*"``, and a target ``SAME`` or ``"="``.
    ``states`` makes it a statechart: a list of ``State`` and ``Parallel``, with the states in them.
    """

    declared: tuple[State, ...] | None = None
    """What was given as ``states``."""

    def __init__(
        self,
        rows: Iterable[Sequence[Any]],
        *,
        states: Iterable[State | Name] | State | None = None,
        initial: Name = None,
        final: Iterable[Name] | Name = (),
        data: Any = None,
        key: Callable[[Any], Hashable] | None = None,
    ) -> None:
        self.rows: tuple[Row, ...] = tuple(as_row(row, number) for number, row in enumerate(rows))
        if isinstance(states, Mapping):
            raise TypeError('states is a list, as in [State("outer", "first", "second"), "other"]')
        if states is not None:
            self.declared = as_states(_each_of(states))
        starts = [row.source for row in self.rows] or [state.name for state in self.declared or ()]
        if not starts:
            raise ValueError("a machine needs at least one row")
        if initial is None and (initial := starts[0]) is ANY:
            raise ValueError("the first row's source is ANY, so say where to start with initial=")
        if key is not None and not callable(key):
            raise TypeError(f"key is a function of the data, not {excerpt(repr(key))}")
        self.initial, self.data, self.key, self.captions = initial, data, key, ""
        self.final: tuple[Name, ...] = _Names(_each_of(final))
        chart = self.chart
        names = _distinct("state", chart.states)
        self.states: tuple[Name, ...] = _Names(chart.rows_in)
        events = _distinct("event", (event for event in chart.events if event is not None))
        self.events: tuple[Name, ...] = _Names(e for e in events if e not in chart.own_events)
        for state in chart.initial or [initial]:
            _check_known("state", state, names)
        for state in self.final:
            _check_known("state", state, self.states)
        chart.check_targets(chart.initial, "the initial state")

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.rows, self.declared, self.initial, self.final)

    @cached_property
    def is_chart(self) -> bool:
        return not self.chart.is_flat

    def begin(self, data: Any, initial: Name = None) -> tuple[Name, Any]:
        """The first state and the data in it, once a chart's entry actions have run."""
        initial = self.initial if initial is None else initial
        if not self.is_chart:
            return initial, data
        (reaction := Reaction(self.chart, None, data)).start(listed(initial))
        return reaction.state, reaction.data

    def fire(self, state: Name, event: Name, data: Any = None, *arguments: Any) -> Firing[Any]:
        """Run the first row for this state and event whose guard agrees, and all that follows."""
        for name in state.states if isinstance(state, Active) else [state]:
            _check_known("state", name, self.states)
        if self.is_chart:
            check_name(event, "an event")
            reaction = Reaction(self.chart, state, data)
            if (number := reaction.take(event, arguments)) is not None:
                outcome = reaction.state, reaction.data, tuple(reaction.steps)
                return Firing(state, event, arguments, number, (), *outcome)
        else:  # Nothing follows from a flat table's row, which makes it far quicker to run.
            _check_known("event", event, self.events)
            for number, row in self.chart.rows_on(state, event):
                if row.guard is None or says_yes(row.guard, data, *arguments):
                    after = data if row.action is None else answer_of(row.action, data, *arguments)
                    target = self.target_of(row, state)
                    return Firing(state, event, arguments, number, (), target, after)
        guards = tuple([row.guard_name for _, row in self.rows_for(state, event)])
        return Firing(state, event, arguments, None, guards, state, data)

    @staticmethod
    def target_of(row: Row, state: Name) -> Name:
        return state if row.target is SAME else row.target

    def run(self, *events: Event) -> Name:
        """The state after these events, from the start. A refused event changes nothing."""
        self._refuse_a_bundle(events)
        return reduce(Configuration.play, events, Configuration.opening(self)).state

    def active(self, *events: Event) -> set[Name]:
        """The innermost states that are active after these events."""
        state = self.run(*events)
        return {*state.innermost} if isinstance(state, Active) else {state}

    def accepts(self, *events: Event) -> bool:
        """Whether none of these events is refused, and they end in a final state."""
        self._refuse_a_bundle(events)
        here = Configuration.opening(self)
        for event in events:
            if not (firing := here.offer(event)).accepted:
                return False
            here = Configuration(self, firing.state, firing.data)
        return self.is_final(here.state)

    def _refuse_a_bundle(self, events: tuple[Event, ...]) -> None:
        """A word or a list of events would pass for one event, and get a wrong answer."""
        match events:
            case [str() | list() as bundle] if bundle[1:] and bundle not in self.events:
                if all(part in self.events for part in bundle):
                    raise TypeError(f"give the events one by one, as in *{excerpt(repr(bundle))}")

    def is_final(self, state: Name) -> bool:
        """The outermost state decides. A final state inside another ends only that one."""
        name = state.states[0] if isinstance(state, Active) else state
        return (self.chart.line(name)[-1] if self.is_chart else name) in self.chart.final

    def rows_for(self, state: Name, event: Name) -> list[tuple[int, Row]]:
        """The rows that could run, with their numbers, in the order in which they are tried."""
        if (chart := self.chart).is_flat:
            return chart.rows_on(state, event)
        active, _ = chart.unpacked(state)
        starts = chart.innermost(active) if event is not None else ()
        return [*dict(one for s in starts for one in chart.open_rows(active, s, event)).items()]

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
        kept = {name: getattr(self, name) for name in ("initial", "final", "data", "key")}
        return type(self)(rows, states=self.declared, **kept).captioned(self.captions)

    def captioned(self, key: str) -> Self:
        """Name the entry under which the locales translate a built-in machine."""
        self.captions = key
        return self

    def caption(self, name: Name, language: str = "en") -> str:
        """What a diagram calls a state or an event."""
        if name is None or isinstance(name, Wildcard):
            return Phrase(f"machines.wildcard.{name.name if name else 'no_event'}").text(language)
        if isinstance(name, Active):
            return ", ".join(self.caption(one, language) for one in name.innermost)
        captions = entry(language, self.captions) if self.captions else {}
        return str(captions.get(name, name_of(name)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Machine) and _essence(self) == _essence(other)

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return f"<Machine of {len(self.states)} states and {len(self.rows)} rows>"

    def _repr_svg_(self) -> str:
        return diagram_of(self).svg()


_essence = attrgetter("rows", "declared", "initial", "final", "data", "captions")


def check_machine(subject: object) -> Machine:
    if not isinstance(subject, Machine):
        raise TypeError(f"this takes a Machine, not {excerpt(repr(subject))}")
    return subject


def _each_of(states: Any) -> Iterable[Any]:
    return [states] if isinstance(states, State) or is_name(states) else list(states)


def _check_known(kind: str, name: object, known: Sequence[object]) -> None:
    if name not in known:
        raise ValueError(f"the table has no {kind} {name!r}, only {', '.join(map(repr, known))}")


def _distinct(kind: str, names: Iterable[Name]) -> tuple[Name, ...]:
    by_text: dict[str, Name] = {}
    for name in names:
        if (first := by_text.setdefault(name_of(name), name)) != name:
            raise ValueError(f"the {kind}s {first!r} and {name!r} differ, but have the same name")
    return _Names(by_text.values())


def parts_of(event: Event) -> tuple[Name, tuple[Any, ...]]:
    """An event's name and its arguments."""
    return (event[0], tuple(event[1:])) if isinstance(event, tuple | list) else (event, ())


@dataclass(frozen=True, slots=True, eq=False)
class Configuration:
    """A machine in one state. Guards and actions get copies, so its data stays as it is."""

    machine: Machine = field(repr=False)
    state: Name
    data: Any

    @staticmethod
    def opening(machine: Machine) -> "Configuration":
        return Configuration(machine, *machine.begin(copied(machine.data)))

    def attempt(self, event: Event) -> Firing[Any]:
        name, arguments = parts_of(event)
        firing = self.machine.fire(self.state, name, copied(self.data), *copied(arguments))
        return firing if firing.accepted else firing._replace(data=self.data)

    def offer(self, event: Event) -> Firing[Any]:
        """As ``attempt``, but an event that the table does not know is refused, and no mistake."""
        name, arguments = parts_of(event)
        if self.machine.is_chart or name in self.machine.events:
            return self.attempt(event)
        return Firing(self.state, name, arguments, None, (), self.state, self.data)

    def play(self, event: Event) -> "Configuration":
        """A refused event changes nothing."""
        firing = self.attempt(event)
        return Configuration(self.machine, firing.state, firing.data)

    def _key(self) -> Hashable:
        return self.state, frozen(self.data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Configuration) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return name_of(self.state) + ("" if self.data is None else f": {self.data}")


def diagram_of(machine: Machine, language: str = "en", folded: Iterable[Name] = ()) -> Diagram:
    """Each state has its name in ``data-state``, and each row its number in ``data-row``."""
    nodes, arrows = outline(machine.chart, partial(machine.caption, language=language), {*folded})
    title = Phrase("machines.diagram.machine", states=len(machine.states), rows=len(machine.rows))
    has_game = machine.captions or hasattr(machine.data, "layout") or hasattr(machine.data, "piles")
    return Diagram(title, nodes, arrows, language, BESIDE_A_GAME if has_game else WHOLE_WIDTH)

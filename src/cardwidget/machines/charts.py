"""What an event does to a statechart, by the algorithm in appendix D of W3C's SCXML."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from cardwidget.core.arguments import answer_of, says_yes
from cardwidget.core.errors import ExplainedError
from cardwidget.core.names import name_of
from cardwidget.locales import Phrase
from cardwidget.machines.nesting import Active, ChartError, Memory, Nesting, State
from cardwidget.machines.rows import ANY, In, Inner, Name, Raise, Row, listed

DONE = "done.state."
"""With a state's name, the event that is raised when a final state inside it is reached."""

_MOST_STEPS = 20_000

Numbered = tuple[int, Row]


class EndlessChainError(ExplainedError):
    """Rows without an event, or raised events, set each other off for ever."""


class Step(NamedTuple):
    kind: Literal["exit", "row", "enter", "raise"]
    name: Name
    """The state, the row's number or the event."""


class Chart(Nesting):
    """The states with their rows. A flat table is one too, in which no state holds another."""

    def __init__(
        self,
        rows: Sequence[Row],
        states: Sequence[State] | None,
        start: Name,
        final: Sequence[Name],
    ) -> None:
        named = [row.source for row in rows if row.source is not ANY]
        named += [target for row in rows for target in row.targets]
        super().__init__(states or (), named if named or states else [start])
        self.rows, self.initial = rows, listed(start)
        self.is_flat = states is None and not any(map(_needs_a_chart, rows))
        self.is_simple = not any(self.is_parallel(s) or self.histories[s] for s in self.states)
        """Whether the name of the innermost state tells all."""
        self.rows_in = {name: list[Numbered]() for name in self.states if not self.is_history(name)}
        """Each state's own rows. Those for any state belong to each of the outermost."""
        self.final = {name for name in self.rows_in if name in final}
        self.events = [*dict.fromkeys(row.event for row in rows)]
        self._by_cause: dict[tuple[Name, Name], list[Numbered]] = {}
        self._heeded_inside: set[Name] = set()
        """The states that may ask for a history without having been left."""
        for number, row in enumerate(rows):
            self._check(number, row)
            for source in self.children[None] if row.source is ANY else [row.source]:
                self.rows_in[source].append((number, row))
            if row.source is not ANY and any(map(self.is_history, row.targets)):
                self._heeded_inside.update(self.line(row.source))
        for name in self.in_order(self.final - {*self.children[None]}):
            if self.kind(name) != "final" or self.is_parallel(self.parent(name)):
                rule = "can be no region, and can have neither states nor rows of its own"
                raise ChartError(f"the final state {name!r} is nested, so it {rule}", name)

    @cached_property
    def actions(self) -> list[Any]:
        cells = [row.action for row in self.rows]
        cells += [cell for state in self.states.values() for cell in state.actions.values()]
        return [action for cell in cells for action in listed(cell)]

    @cached_property
    def raised(self) -> list[Name]:
        return [action.event for action in self.actions if isinstance(action, Raise)]

    @cached_property
    def own_events(self) -> set[Name]:
        """Those that the chart sends to itself, so that no button or search sends them."""
        return {*self.raised, *(DONE + name_of(s) for s in self.states if self.children[s])}

    def _check(self, number: int, row: Row) -> None:
        culprit, within = ("row", number), row.source if isinstance(row.target, Inner) else None
        self.check_targets(row.targets, f"the target of row {number}", culprit, within)
        for state in (row.source, row.guard.state if isinstance(row.guard, In) else ANY):
            if state is not ANY and state not in self.rows_in:
                raise ChartError(f"row {number} asks for {state!r}, which is never active", culprit)
        awaits_an_end = not self.is_flat and name_of(row.event).startswith(DONE)
        if awaits_an_end and not self._sends(row.event):
            why = f"after {DONE!r} must come the name of a state with states in it"
            raise ChartError(f"row {number} waits in vain for {row.event!r}: {why}", culprit)

    def _sends(self, wanted: Name) -> bool:
        return wanted in self.own_events or any(self.takes(wanted, e) for e in self.own_events)

    def kind(self, name: Name) -> str:
        """Its tag in SCXML. A final state with rows or states only marks what is accepted."""
        if self.is_history(name):
            return "history"
        if name in self.final and not self.children[name] and not self.rows_in[name]:
            return "final"
        return "parallel" if self.is_parallel(name) else "state"

    def halts_in(self, state: Name) -> bool:
        return state in self.final and self.parent(state) is None and self.kind(state) == "final"

    def takes(self, wanted: Name, event: Name) -> bool:
        """In a chart, a row for "error" also takes "error.send", and one for "*" any event."""
        if self.is_flat or None in (event, wanted):
            return bool(wanted == event)
        return wanted == "*" or f"{name_of(event)}.".startswith(f"{name_of(wanted)}.")

    def heeds(self, event: Name) -> bool:
        """Whether any row takes it, which spares asking every active state."""
        return any(self.takes(wanted, event) for wanted in self.events)

    def rows_on(self, state: Name, event: Name) -> list[Numbered]:
        if (found := self._by_cause.get((state, event))) is None:
            found = [one for one in self.rows_in.get(state, ()) if self.takes(one[1].event, event)]
            self._by_cause[state, event] = found
        return found

    def open_rows(self, active: set[Name], start: Name, event: Name) -> Iterator[Numbered]:
        """The rows that an innermost state tries: its own, and then those around it."""
        for name in self.line(start):
            for number, row in self.rows_on(name, event):
                if isinstance(row.guard, In):
                    row = row._replace(guard=replace(row.guard, answer=row.guard.state in active))
                yield number, row

    def unpacked(self, state: Name) -> tuple[set[Name], dict[Name, tuple[Name, ...]]]:
        """The active states and the memory. A name stands for the usual way to be in it."""
        if isinstance(state, Active):
            return {*state.states}, dict(state.remembered)
        return self.entered(listed(state), None, {}), {}

    def packed(self, active: set[Name], memory: Memory) -> Name:
        """A memory that nothing can ask for is dropped, so that equal states look equal."""
        innermost = self.innermost(active)
        if self.is_simple:
            return innermost[0]
        stale = active - self._heeded_inside
        kept = [] if self.halts_in(innermost[0]) else self.in_order(memory)
        remembered = tuple((h, memory[h]) for h in kept if self.parent(h) not in stale)
        return Active(self.in_order(active), innermost, remembered)


def _needs_a_chart(row: Row) -> bool:
    return row.event is None or any(isinstance(cell, (In, Raise, Inner, tuple)) for cell in row)


class Reaction:
    """All that follows from one event, until the chart is at rest again."""

    def __init__(self, chart: Chart, state: Name, data: Any) -> None:
        """With no ``state``, the chart has yet to be started."""
        self._chart, self.data = chart, data
        self._active, self._memory = chart.unpacked(state)
        self._raised: deque[Name] = deque()
        self.steps: list[Step] = []

    @property
    def state(self) -> Name:
        return self._chart.packed(self._active, self._memory)

    def start(self, initial: Sequence[Name]) -> None:
        self._chart.check_targets(initial, "the initial state")
        self._enter(self._chart.entered(initial, None, {}))
        self._come_to_rest()

    def take(self, event: Name, arguments: tuple[Any, ...]) -> int | None:
        """The number of the first row that the event sets off, if there is any."""
        if chosen := self._chosen(event, arguments):
            self._run(chosen, arguments)
            self._come_to_rest()
        return next(iter(chosen), None)

    def ask(self, guard: Any, arguments: tuple[Any, ...]) -> bool:
        return says_yes(guard, self.data, *arguments)

    def do(self, action: Any, arguments: tuple[Any, ...]) -> None:
        self.data = answer_of(action, self.data, *arguments)

    def _come_to_rest(self) -> None:
        """Rows without an event come first, and then the raised events in their order."""
        while (chosen := self._chosen(None)) or self._raised:
            self._run(chosen or self._chosen(self._raised.popleft()))
            if len(self.steps) > _MOST_STEPS:
                latest = {name for kind, name in self.steps[_MOST_STEPS // 2 :] if kind == "row"}
                rows = [f"{n} ({name_of(self._chart.rows[n].source)})" for n in sorted(latest)[:12]]
                phrase = Phrase("machines.endless_chain", count=len(rows), rows=rows or ["?"])
                raise EndlessChainError(phrase)
        for name in filter(self._chart.halts_in, self._active):
            self._act(self._chart.states[name].exit)

    def _chosen(self, event: Name, arguments: tuple[Any, ...] = ()) -> dict[int, list[Name]]:
        """The rows that run together, each with its scope if it has a target.

        Of two that would leave the same state, the inner one wins, and otherwise the earlier.
        """
        chart, answers, sources = self._chart, dict[int, bool](), dict[int, Name]()
        for start in chart.innermost(self._active if chart.heeds(event) else ()):
            for number, row in chart.open_rows(self._active, start, event):
                if number not in answers:
                    answers[number] = row.guard is None or self.ask(row.guard, arguments)
                if answers[number]:
                    sources[number] = chart.line(start)[-1] if row.source is ANY else row.source
                    break
        chosen, leavers = dict[int, list[Name]](), dict[Name, int]()
        for number, source in sources.items():
            row = chart.rows[number]
            scope = [chart.scope(source, row, self._memory)] if row.targets else []
            left = self._within(scope)
            rivals = {leavers[name] for name in left if leavers.get(name) in chosen}
            if all(sources[rival] in chart.around[source] for rival in rivals):
                for rival in rivals:
                    del chosen[rival]
                chosen[number] = scope
                leavers |= dict.fromkeys(left, number)
        return chosen

    def _within(self, scopes: Iterable[Name]) -> set[Name]:
        """The active states inside these."""
        own = {name for s in scopes for name in self._active.intersection(self._chart.children[s])}
        return own and own | self._within(own)

    def _run(self, chosen: dict[int, list[Name]], arguments: tuple[Any, ...] = ()) -> None:
        chart, entered = self._chart, set[Name]()
        self._leave(self._within(scope for scopes in chosen.values() for scope in scopes))
        for number, scopes in chosen.items():
            self.steps.append(Step("row", number))
            self._act(chart.rows[number].action, arguments)
            for scope in scopes:
                entered |= chart.entered(chart.rows[number].targets, scope, self._memory)
        self._enter(entered)

    def _leave(self, names: set[Name]) -> None:
        chart = self._chart
        for name in names:
            for history in chart.histories[name]:
                inside = self._within([name])
                own = chart.in_order(inside.intersection(chart.children[name]))
                self._memory[history.name] = chart.innermost(inside) if history.deep else own
        for name in reversed(chart.in_order(names)):
            self.steps.append(Step("exit", name))
            self._act(chart.states[name].exit)
            self._active.remove(name)

    def _enter(self, names: set[Name]) -> None:
        chart = self._chart
        for name in chart.in_order(names):
            self._active.add(name)
            self.steps.append(Step("enter", name))
            self._act(chart.states[name].entry)
            if name in chart.final and (parent := chart.parent(name)) is not None:
                self._act(Raise(DONE + name_of(parent)))
                if chart.is_parallel(whole := chart.parent(parent)) and self._is_done(whole):
                    self._act(Raise(DONE + name_of(whole)))

    def _is_done(self, name: Name) -> bool:
        children = self._chart.children[name]
        if self._chart.is_parallel(name):
            return all(map(self._is_done, children))
        return any(child in self._active and child in self._chart.final for child in children)

    def _act(self, actions: Any, arguments: tuple[Any, ...] = ()) -> None:
        for action in listed(actions):
            if isinstance(action, Raise):
                self.steps.append(Step("raise", action.event))
                self._raised.append(action.event)
            else:
                self.do(action, arguments)

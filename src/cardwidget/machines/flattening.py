"""A chart written out as a flat table, which shows how its states multiply."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardwidget.cards.values import copied
from cardwidget.core.arguments import answer_of, check_integer, says_yes
from cardwidget.core.names import named
from cardwidget.machines.charts import Chart, Reaction
from cardwidget.machines.nesting import Active
from cardwidget.machines.rows import In, Name, text_of
from cardwidget.machines.transitions import Configuration, Machine, check_machine

_MOST_QUESTIONS = 40


class _Call(NamedTuple):
    function: Any
    is_guard: bool
    gets_arguments: bool


class _Rehearsal(Reaction):
    """It calls nothing. Guards give the answers of the ``script``, and after those they agree."""

    def __init__(self, chart: Chart, state: Name, script: Sequence[bool]) -> None:
        super().__init__(chart, state, None)
        self._script, self.answers, self.calls = iter(script), list[bool](), list[_Call]()
        self._known: list[tuple[_Call, bool]] = []
        """The answers that hold until an action changes the data."""

    def ask(self, guard: Any, arguments: tuple[Any, ...]) -> bool:
        if isinstance(guard, In):
            return guard.answer
        call = _Call(guard, True, bool(arguments))
        if (answer := next((said for one, said in self._known if one == call), None)) is None:
            if len(self.answers) == _MOST_QUESTIONS:
                why = "only the data can tell how often it runs without an event"
                raise ValueError(f"no flat table can hold the row with {text_of(guard)}: {why}")
            self.answers.append(answer := next(self._script, True))
            self._known.append((call, answer))
            self.calls += [call] if answer else []
        return answer

    def do(self, action: Any, arguments: tuple[Any, ...]) -> None:
        self.calls.append(_Call(action, False, bool(arguments)))
        self._known.clear()


def flatten(machine: Machine, *, limit: int = 2000) -> Machine:
    """The same behaviour, with a state for each combination of active states and memories."""
    if not check_machine(machine).is_chart:
        return machine
    limit, opening = check_integer("limit", limit, least=1), Configuration.opening(machine)
    names, states, rows = {opening.state: _flat_name(opening.state)}, [opening.state], []
    for state in states:  # the list is its own queue
        for event in machine.events:
            for course in _courses(machine.chart, state, event, []):
                if (target := course.state) not in names:
                    names[target] = _flat_name(target)
                    states.append(target)
                functions = _guard(course.calls), _action(course.calls)
                rows.append((names[state], event, *functions, names[target]))
                if len(states) > limit or len(rows) > 50 * limit:
                    raise ValueError(f"the flat table would pass its limit of {limit:,} states")
    if not rows:
        raise ValueError("the chart takes no event in its first state, so its table has no row")
    final = [names[state] for state in states if machine.is_final(state)]
    return Machine(rows, final=final, data=opening.data, key=machine.key)


def _flat_name(state: Name) -> Name:
    return state.full_name if isinstance(state, Active) else state


def _courses(chart: Chart, state: Name, event: Name, script: list[bool]) -> Iterator[_Rehearsal]:
    """Each way that an event can go. Yes comes before no, so the rows need ask only for yeses."""
    if (course := _Rehearsal(chart, state, script)).take(event, ("...",)) is not None:
        yield course
    for kept in reversed(range(len(script), len(course.answers))):
        yield from _courses(chart, state, event, [*course.answers[:kept], False])


def _guard(calls: list[_Call]) -> Any:
    """It tries out the actions that come before a question, on a copy of the data."""
    asking = calls[: max((n + 1 for n, call in enumerate(calls) if call.is_guard), default=0)]
    name = " and ".join(text_of(call.function) for call in asking if call.is_guard)
    return _as_one(asking, name, lambda data, *given: _played(asking, copied(data), given)[0])


def _action(calls: list[_Call]) -> Any:
    actions = [call for call in calls if not call.is_guard]
    name = ", ".join(text_of(call.function) for call in actions)
    return _as_one(actions, name, lambda data, *given: _played(actions, data, given)[1])


def _as_one(calls: list[_Call], name: str, function: Any) -> Any:
    if len(calls) == 1 and calls[0].gets_arguments:
        return calls[0].function
    return named(name, function) if calls else None


def _played(calls: list[_Call], data: Any, arguments: tuple[Any, ...]) -> tuple[bool, Any]:
    for function, is_guard, gets_arguments in calls:
        given = (data, *arguments) if gets_arguments else (data,)
        if not is_guard:
            data = answer_of(function, *given)
        elif not says_yes(function, *given):
            return False, data
    return True, data

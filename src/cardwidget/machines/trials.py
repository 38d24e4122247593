"""How a student's version is played beside the real thing, and what counts as a difference."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Any, NamedTuple

from cardwidget.core.errors import excerpt
from cardwidget.locales import Phrase
from cardwidget.machines.configurations import Configuration, Event
from cardwidget.machines.table import Machine

Student = Machine | Callable[..., Any]


class Trial(NamedTuple):
    """A game with rules of its own for this, as Pexeso has, makes one in ``_trial_``."""

    opening: Any
    start: Any
    """The student's counterpart of the opening."""
    events: Callable[[Any], Iterable[Any]]
    play_real: Callable[[Any, Any], Any]
    play_student: Callable[[Any, Any], Any]
    difference: Callable[[Any, Any, Any, Any], Phrase | None]
    """Given the real position before an event, the event, and the two positions after it."""


class Answer(NamedTuple):
    """Where a student's machine stands, and whether it accepted the last event."""

    state: Any
    data: Any
    accepted: bool = True


def machine_trial(
    student: Student, real: Machine, initial: Any, events: Iterable[Event] | None
) -> Trial:
    """Two machines behave alike if they accept the same events and keep the same data."""
    own_events = student.events if isinstance(student, Machine) else ()
    tried = tuple(dict.fromkeys(real.events + own_events) if events is None else events)

    def attempt(machine: Machine, state: str, data: Any, event: Event) -> Answer:
        if (event if isinstance(event, str) else event[0]) not in machine.events:
            return Answer(state, data, accepted=False)
        firing = Configuration(machine, state, deepcopy(data)).attempt(event)
        return Answer(firing.state, firing.data, firing.accepted)

    def play_real(here: Configuration, event: Event) -> Configuration:
        return Configuration(real, *attempt(real, here.state, here.data, event)[:2])

    def play_student(here: Answer, event: Event) -> Answer:
        if isinstance(student, Machine):
            return attempt(student, here.state, here.data, event)
        state = student(deepcopy(here.state), event)
        return Answer(here.state, None, accepted=False) if state is None else Answer(state, None)

    def difference(before: Any, event: Event, after: Any, yours: Answer) -> Phrase | None:
        if attempt(real, before.state, before.data, event).accepted != yours.accepted:
            return Phrase(f"machines.check.{'accepts' if yours.accepted else 'refuses'}")
        return _unequal(after.data, yours.data) if isinstance(student, Machine) else None

    if isinstance(student, Machine):
        start = Answer(student.initial if initial is None else initial, student.data)
    else:
        start = Answer(real.initial if initial is None else initial, None)
    opening = Configuration.opening(real)
    return Trial(opening, start, lambda _: tried, play_real, play_student, difference)


def game_trial(student: Student, opening: Any) -> Trial:
    """``student(position, move)`` must give the real position after every legal move."""
    if isinstance(student, Machine) or not hasattr(opening, "legal_moves"):
        raise TypeError(
            "check compares a function or a Machine with a Pexeso position or a Machine, "
            f"and a function with any game's position, not with {excerpt(repr(opening))}"
        )
    return Trial(
        opening,
        opening,
        lambda position: position.legal_moves(),
        lambda position, move: position.play(move),
        student,
        lambda before, move, after, yours: _unequal(after, yours),
    )


def _unequal(real: Any, yours: Any) -> Phrase | None:
    if real == yours:
        return None
    return Phrase("machines.check.value", real=excerpt(real, 200), yours=excerpt(yours, 200))

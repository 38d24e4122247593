"""Checking a student's machine against the real one, by what it does and not by its names."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import singledispatch
from typing import Any, NamedTuple

from cardwidget.cards.machine import holds_cards, is_card_machine, position_of
from cardwidget.core.arguments import check_integer
from cardwidget.core.errors import excerpt
from cardwidget.locales import Phrase, check_language
from cardwidget.machines.table import Configuration, Event, Machine
from cardwidget.machines.verdicts import Verdict, after, raised

Student = Machine | Callable[..., Any]


class Trial(NamedTuple):
    """A student's version and the real game, to be played side by side."""

    opening: Any
    start: Any
    """The student's counterpart of the opening."""
    events: Callable[[Any], Iterable[Any]]
    play_real: Callable[[Any, Any], Any]
    play_student: Callable[[Any, Any], Any]
    difference: Callable[[Any, Any, Any, Any], Phrase | None]
    """Given the real position before an event, the event, and the two positions after it."""
    compares_openings: bool = False


def check(
    student: Student | Any,
    game: Any,
    *,
    initial: Any = None,
    events: Iterable[Event] | None = None,
    limit: int = 20_000,
    language: str = "en",
) -> Verdict:
    """Play every sequence of events on both, and give the shortest on which they differ.

    ``student`` is a ``Machine`` or a transition function, whose form depends on ``game``:

    - for a Pexeso position, ``f(state, table, card)`` returns the new state and ``pexeso.Table``;
    - for a ``Machine``, ``f(state, event)`` returns the new state, or ``None`` to refuse;
    - for another game's position, ``f(position, move)`` returns the new position.

    For a card game, be it a position or a card machine, ``student`` may also be one of those two.
    ``initial`` is the student's own first state. ``events`` are those to try on a ``Machine``.
    """
    limit = check_integer("limit", limit, least=1)
    check_language(language)
    if is_card_machine(game) and events is None:
        game = position_of(game)
    if holds_cards(game) and (is_card_machine(student) or holds_cards(student)):
        trial = _card_trial(game, position_of(student))
    elif isinstance(student, Machine) or callable(student):
        trial = trial_for(game, student, initial, events)
    else:
        raise TypeError(f"check takes a function or a Machine, not {excerpt(repr(student))}")
    return replace(_search(trial, limit), language=language)


def _search(trial: Trial, limit: int) -> Verdict:
    """Breadth first over pairs of positions. Once no pair is new, no longer game can differ."""
    waiting: deque[tuple[Any, Any, tuple[Any, ...]]] = deque([(trial.opening, trial.start, ())])
    try:
        opening = trial.opening
        if trial.compares_openings and (odd := trial.difference(None, None, opening, trial.start)):
            return _failed(trial, (), odd)
    except Exception as error:
        return _failed(trial, (), raised(error), error)
    met = {(trial.opening, _frozen(trial.start))}
    while waiting:
        real, yours, path = waiting.popleft()
        if len(met) > limit:
            phrase = Phrase("machines.check.unfinished", limit=limit, length=len(path))
            return Verdict(False, phrase, trial.opening)
        for event in trial.events(real):
            events, real_next = (*path, event), trial.play_real(real, event)
            try:
                yours_next = trial.play_student(yours, event)
                difference = trial.difference(real, event, real_next, yours_next)
                pair = (real_next, _frozen(yours_next))
            except NotImplementedError as error:
                return _failed(trial, events, Phrase("machines.check.unwritten"), error)
            except Exception as error:
                return _failed(trial, events, raised(error), error)
            if difference:
                return _failed(trial, events, difference)
            if pair not in met:
                met.add(pair)
                waiting.append((real_next, yours_next, events))
    return Verdict(True, Phrase("machines.check.passed", n=len(met)), trial.opening)


def _failed(
    trial: Trial, events: tuple[Any, ...], what: Phrase, error: Exception | None = None
) -> Verdict:
    phrase = Phrase("machines.counterexample", after=after(events), what=what)
    yours = [trial.start]
    with suppress(Exception):  # The verdict already has it.
        for event in events:
            yours.append(trial.play_student(yours[-1], event))
    return Verdict(False, phrase, trial.opening, events, error, _yours=tuple(yours))


def _frozen(value: Any) -> Hashable:
    """A stand-in that a set can hold, since students keep their state in lists and objects too."""
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return frozenset((key, _frozen(item)) for key, item in value.items())
    if isinstance(value, set):
        return frozenset(value)
    by_value = isinstance(value, Hashable) and hash(value) != object.__hash__(value)
    if not by_value and hasattr(value, "__dict__") and not callable(value):
        return type(value).__qualname__, _frozen(vars(value))
    return value if isinstance(value, Hashable) else repr(value)


# How a student's version is played beside the real thing, and what counts as a difference.


@singledispatch
def trial_for(
    opening: Any, student: Student, initial: Any, events: Iterable[Event] | None
) -> Trial:
    """``student(position, move)`` must give the real position after every legal move.

    A game that is checked in another way, as Pexeso is, registers a trial of its own.
    """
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


class Answer(NamedTuple):
    """Where a student's machine stands, and whether it accepted the last event."""

    state: Any
    data: Any
    accepted: bool = True


@trial_for.register
def _machine_trial(
    real: Machine, student: Student, initial: Any, events: Iterable[Event] | None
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


def _card_trial(opening: Any, yours: Any) -> Trial:
    """Two card games are alike if they allow the same gestures, to the same cards and result."""

    def difference(_before: Any, _move: Any, real: Any, yours: Any) -> Phrase | None:
        for pile in real.layout():
            own = yours.layout()[pile.name]
            if (own.cards, own.hidden) != (pile.cards, pile.hidden):
                return _unequal(pile, own)
        if bool(real.won) != bool(yours.won):
            return Phrase(f"machines.check.{'not_won' if real.won else 'won'}")
        legal, allowed = moves_of(real), moves_of(yours)
        for key, one, other in (("allows", allowed, legal), ("forbids", legal, allowed)):
            if odd := [move for move in one if move not in other]:
                return Phrase(f"machines.check.{key}", move=excerpt(odd[0], 200))
        return None

    def moves_of(position: Any) -> list[Any]:
        return [] if position.won else list(position.legal_moves())

    def play(position: Any, move: Any) -> Any:
        return position.play(move)

    return Trial(opening, yours, moves_of, play, play, difference, compares_openings=True)


def _unequal(real: Any, yours: Any) -> Phrase | None:
    if real == yours:
        return None
    return Phrase("machines.check.value", real=excerpt(real, 200), yours=excerpt(yours, 200))

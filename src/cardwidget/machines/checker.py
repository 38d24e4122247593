"""Checking a student's machine against the real one, by what it does and not by its names."""

from collections import deque
from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardwidget.core.errors import excerpt
from cardwidget.locales import Phrase, check_language
from cardwidget.machines.configurations import Event
from cardwidget.machines.exploration import check_limit
from cardwidget.machines.table import Machine
from cardwidget.machines.trials import Student, Trial, game_trial, machine_trial
from cardwidget.machines.verdicts import Verdict, after, raised


def check(
    student: Student,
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

    ``initial`` is the student's own first state. ``events`` are those to try on a ``Machine``.
    """
    check_limit(limit)
    check_language(language)
    if not isinstance(student, Machine) and not callable(student):
        raise TypeError(f"check takes a function or a Machine, not {excerpt(repr(student))}")
    if isinstance(game, Machine):
        trial = machine_trial(student, game, initial, events)
    elif hasattr(game, "_trial_"):
        trial = game._trial_(student, initial)
    else:
        trial = game_trial(student, game)
    return replace(_search(trial, limit), language=language)


def _search(trial: Trial, limit: int) -> Verdict:
    """Breadth first over pairs of positions. Once no pair is new, no longer game can differ."""
    waiting: deque[tuple[Any, Any, tuple[Any, ...]]] = deque([(trial.opening, trial.start, ())])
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

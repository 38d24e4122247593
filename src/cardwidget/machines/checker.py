"""Checking a student's machine against the real one, by what it does and not by its names."""

import sys
from collections.abc import Callable, Hashable, Iterable
from contextlib import redirect_stderr
from dataclasses import replace
from math import inf
from operator import call
from time import monotonic
from typing import Any, NamedTuple

from cardwidget.cards.layout import holds_cards
from cardwidget.cards.values import copied, frozen
from cardwidget.core.arguments import check_immediate, check_integer, check_number, says_yes
from cardwidget.core.dice import dice, first_unsteady
from cardwidget.core.errors import excerpt
from cardwidget.core.names import is_name, name_of
from cardwidget.locales import Phrase, check_language
from cardwidget.machines.charts import EndlessChainError
from cardwidget.machines.transitions import Event, Machine
from cardwidget.machines.trials import MaybeRefusal, Terms, Trial, say, trial_for
from cardwidget.machines.verdicts import Answer, Verdict, raised, refutation
from cardwidget.machines.watchdog import Watchdog

_MOST_SECONDS_FOR_ONE_EVENT = 3


def check(
    student: Any,
    game: Any,
    *,
    initial: Any = None,
    final: Any = None,
    events: Iterable[Event] | None = None,
    view: Callable[[Any], object] | None = None,
    limit: int = 20_000,
    seconds: float | None = 60,
    language: str = "en",
) -> Verdict:
    """Play every sequence of events on both, and give the shortest on which they differ.

    ``student`` is a ``Machine`` or a transition function, whose form depends on ``game``:

    - for a Pexeso position, ``f(state, table, card)`` returns the new state and ``pexeso.Table``;
    - for a ``Machine``, ``f(state, event)`` returns the new state, or ``None`` to refuse;
    - for another game's position, ``f(position, move)`` returns the new one, or ``None`` to refuse.

    For a card game, be it a position or a card machine, ``student`` may also be one of those two.
    ``initial`` is the student's own first state. ``final`` names its final states, or is a
    function that tells whether a state is one. ``events`` are those to try, and ``view(data)`` is
    what is compared of each side's data. The check may take ``seconds``, and one event three.
    """
    limit = check_integer("limit", limit, least=1)
    seconds = None if seconds is None else check_number("seconds", seconds, least=0.01)
    check_language(language)
    if not (isinstance(student, Machine) or callable(student) or holds_cards(student)):
        raise TypeError(f"check takes a function or a Machine, not {excerpt(repr(student))}")
    if events is not None and not (events := (events,) if isinstance(events, str) else (*events,)):
        raise ValueError("events is empty, so there is nothing to check")
    check_immediate("the student's function", student)
    terms = Terms(initial, _finality_test(student, final), events, view, limit)
    # nbgrader gives no points for a cell that writes to stderr, even a warning of a right answer.
    with redirect_stderr(sys.stdout):
        verdict = _Search(trial_for(game, student, terms), student, limit, seconds).verdict()
    table = student if isinstance(student, Machine) else None
    return replace(verdict, language=language, student=table)


def _finality_test(student: Any, final: Any) -> Callable[[Any], object] | None:
    if final is None:
        return student.is_final if isinstance(student, Machine) and student.final else None
    if callable(final) and not isinstance(final, type):
        return lambda state: says_yes(final, copied(state))
    if not (is_name(final) or isinstance(final, Iterable)):
        raise TypeError(f"final is a list of states or a function, not {excerpt(repr(final))}")
    states = {frozen(state) for state in ([final] if is_name(final) else final)}
    return lambda state: frozen(state) in states


class _Pair(NamedTuple):
    """Where both sides stand, and the step that led there."""

    real: Answer
    yours: Answer
    before: "_Pair | None" = None
    event: Any = None

    def line(self) -> "list[_Pair]":
        pairs = [self]
        while pairs[-1].before:
            pairs.append(pairs[-1].before)
        return pairs[::-1]


class _Search:
    """Breadth first over pairs of positions. Once no pair is new, no longer game can differ."""

    def __init__(self, trial: Trial, student: Any, limit: int, seconds: float | None) -> None:
        self._trial, self._student, self._limit, self._seconds = trial, student, limit, seconds
        self._watchdog = Watchdog(seconds and min(seconds, _MOST_SECONDS_FOR_ONE_EVENT))
        self._end = monotonic() + (seconds or inf)
        self._pair = _Pair(trial.real, trial.yours)
        self._trying: tuple[Any, ...] = ()
        """The event, if any, that is being played on that pair."""
        self._is_reals_turn = False

    def verdict(self) -> Verdict:
        try:
            with self._watchdog.on_duty():
                first_dice = dice()
                verdict, grounds = self._search()
                last = self._pair
                if step := first_unsteady(grounds, self._answers_as_before, first_dice):
                    return self._failed(step, Phrase("machines.unsteady"))
                return self._undecided(last) if verdict and monotonic() > self._end else verdict
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if self._is_reals_turn:
                raise
            return self._mishap(error)

    def _search(self) -> tuple[Verdict, list[_Pair]]:
        """A verdict, and the steps on which it rests, none of which may be left to chance."""
        trial, watched, steps = self._trial, self._watchdog.run, []
        if isinstance(self._student, Machine):
            begun = watched(self._student.begin, copied(trial.yours.data), trial.yours.state)
            self._pair = _Pair(trial.real, Answer(*begun))
        if difference := watched(trial.difference, trial.real, self._pair.yours):
            return self._failed(self._pair, difference), []
        # Comparing is much of the work, and only some trials ask the student's code for it.
        compared = watched if trial.compares_by_calling else call
        pairs, met = [self._pair], {(_key(trial.real), _key(self._pair.yours))}
        for pair in pairs:  # the list is its own queue
            self._pair, self._trying = pair, ()
            for event in compared(trial.events, pair.real, pair.yours):
                steps.append(step := self._play(pair, event))
                if difference := compared(trial.difference, step.real, step.yours):
                    return self._failed(step, difference), step.line()[1:]
                is_unmoved = _is_at(step.real, pair.real) and _is_at(step.yours, pair.yours)
                if not is_unmoved and (key := (_key(step.real), _key(step.yours))) not in met:
                    met.add(key)
                    pairs.append(step)
                if len(met) > self._limit or monotonic() > self._end:
                    why = "unfinished" if len(met) > self._limit else "out_of_time"
                    return self._undecided(pair, why), pair.line()[1:]
        untried = [*map(name_of, trial.untried)]
        phrase = say("passed_in_part" if untried else "passed", n=len(met), events=untried)
        return Verdict(True, phrase, trial.opening), steps

    def _play(self, pair: _Pair, event: Any, real: Answer | None = None) -> _Pair:
        self._pair, self._trying, self._is_reals_turn = pair, (event,), True
        real = real or self._trial.play_real(pair.real, event)
        self._is_reals_turn = False
        try:
            yours = self._watchdog.run(self._trial.play_yours, pair.yours, event)
        except MaybeRefusal as doubt:
            if real.accepted:
                raise doubt.__cause__ or doubt from None
            yours = pair.yours.refusing()
        return _Pair(real, yours, pair, event)

    def _answers_as_before(self, step: _Pair) -> bool:
        if step.before is None or monotonic() > self._end:
            return True
        again = self._play(step.before, step.event, step.real if self._trial.trusts_real else None)
        return _same(again.real, step.real) and _same(again.yours, step.yours)

    def _undecided(self, pair: _Pair, why: str = "out_of_time") -> Verdict:
        limits = {"limit": self._limit, "seconds": f"{self._seconds or 0:g}"}
        return Verdict(False, say(why, length=len(pair.line()) - 1, **limits), self._trial.opening)

    def _mishap(self, error: BaseException) -> Verdict:
        if place := self._watchdog.stopped_at:
            what = say("endless", function=place[0], line=place[1])
            error = TimeoutError(what.text())
        elif isinstance(error, EndlessChainError):
            what = say("chain", chain=error.phrase)
        else:
            what = say("unwritten") if isinstance(error, NotImplementedError) else raised(error)
        return self._failed(self._pair, what, *self._trying, error=error)

    def _failed(self, pair: _Pair, what: Phrase, *unfinished: Any, error: Any = None) -> Verdict:
        line = pair.line()
        events = (*(step.event for step in line[1:]), *unfinished)
        yours = tuple(step.yours for step in line)
        return refutation(self._trial.opening, events, what, error=error, yours=yours)


def _key(answer: Answer) -> Hashable:
    return frozen(answer.state), frozen(answer.data)


def _same(one: Answer, other: Answer) -> bool:
    return one.accepted == other.accepted and (_is_at(one, other) or _key(one) == _key(other))


def _is_at(one: Answer, other: Answer) -> bool:
    """A quick way to tell that most refusals have changed nothing."""
    return one.data is other.data and one.state is other.state

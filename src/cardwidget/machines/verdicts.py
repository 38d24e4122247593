"""The answer to a question about a game, with the events that show it."""

import traceback
from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from cardwidget.cards.gestures import Drag, Tap
from cardwidget.core.errors import blamed_frame, excerpt
from cardwidget.core.names import is_name, name_of
from cardwidget.locales import Phrase
from cardwidget.machines.transitions import Firing, Machine


class Answer(NamedTuple):
    """Where one side of a check stands after an event."""

    state: Any
    data: Any
    accepted: bool | None = True
    """``None`` if there is no telling, as when a function returns what it was given."""
    firing: Firing[Any] | None = None

    @staticmethod
    def of(firing: Firing[Any]) -> "Answer":
        return Answer(firing.state, firing.data, firing.accepted, firing)

    def refusing(self, firing: Firing[Any] | None = None) -> "Answer":
        return Answer(self.state, self.data, False, firing)


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Verdict:
    """True only if the claim was proved, so it can stand in an ``assert``."""

    passed: bool
    phrase: Phrase
    opening: Any
    events: tuple[Any, ...] | None = None
    """The shortest counterexample, from the opening. Some of its events may be refused ones."""
    error: BaseException | None = None
    """What the student's code raised on the last event."""
    language: str = "en"
    yours: tuple[Answer, ...] = ()
    """Where the student's version stood at the opening, and after each event that it survived."""
    student: Machine | None = None
    """The student's version, if it is a machine."""

    @property
    def reason(self) -> str:
        return self.phrase.text(self.language)

    def how(self, answer: Answer) -> Phrase | None:
        """Which of the student's own rows ran, or why none did."""
        if self.student is None or (firing := answer.firing) is None:
            return None
        state = name_of(firing.source)
        if firing.row is not None:
            label, rows = self.student.rows[firing.row].label, [*map(str, firing.rows[:12])]
            values = {"source": state, "target": name_of(firing.state), "label": label}
            return Phrase("machines.yours.ran", count=len(rows), rows=rows, **values)
        if rows := [str(n) for n, _ in self.student.rows_for(firing.source, firing.event)]:
            guards = [*firing.refused_by]
            return Phrase("machines.yours.refused", count=len(rows), rows=rows, guards=guards)
        return Phrase("machines.yours.no_row", state=state, event=name_of(firing.event))

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        survived = len(self.yours) > len(self.events or ())
        how = self.how(self.yours[-1]) if survived else None
        row = f"\n{how.text(self.language)}" if how else ""
        return f"{'✓' if self.passed else '✗'} {self.reason}{row}"

    def _repr_html_(self) -> str:
        colour = "#2e9e5b" if self.passed else "#e08a00"
        style = f"border-left: 4px solid {colour}; padding: 4px 10px; white-space: pre-wrap"
        # The class keeps a notebook from reading dollar signs as mathematics.
        return f'<div class="mathjax_ignore" style="{style}">{escape(repr(self))}</div>'


def event_text(event: Any) -> str:
    """As in ``push``, ``coin(5)`` or ``drag(column 1, 2, waste)``."""
    if isinstance(event, Tap | Drag):
        event = (type(event).__name__.lower(), *event)
    if type(event) is tuple and event and is_name(event[0]) and type(event[0]) is not int:
        return f"{name_of(event[0])}({', '.join(map(name_of, event[1:]))})"
    return name_of(event)


def refutation(opening: Any, events: tuple[Any, ...], what: Phrase, **details: Any) -> Verdict:
    """As in "After the events 0, 1, 2, the invariant does not hold"."""
    key, listed = "after" if events else "at_start", ", ".join(map(event_text, events))
    after = Phrase(f"machines.{key}", count=len(events), events=listed)
    phrase = Phrase("machines.counterexample", after=after, what=what)
    return Verdict(False, phrase, opening, events, **details)


def raised(error: BaseException) -> Phrase:
    """An exception, with the innermost line of the student's own code."""
    frame = blamed_frame(error) or traceback.extract_tb(error.__traceback__)[-1]
    return Phrase(
        "machines.exited" if isinstance(error, SystemExit) else "machines.raised",
        error=f"{type(error).__name__}: {excerpt(error, 200)}".removesuffix(": "),
        function=frame.name,
        line=frame.lineno,
    )

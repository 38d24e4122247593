"""The answer to a question about a game, with the events that show it."""

import traceback
from dataclasses import dataclass
from html import escape
from typing import Any

from cardwidget.core.errors import blamed_frame, excerpt
from cardwidget.locales import Phrase


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Verdict:
    """True only if the claim was proved, so it can stand in an ``assert``."""

    passed: bool
    _phrase: Phrase
    opening: Any
    events: tuple[Any, ...] | None = None
    """The shortest counterexample, from the opening. Some of its events may be refused ones."""
    error: Exception | None = None
    """What the student's code raised on the last event."""
    language: str = "en"
    _yours: tuple[Any, ...] = ()
    """Where the student's version stood at the opening, and after each event that it survived."""

    @property
    def reason(self) -> str:
        return self._phrase.text(self.language)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{'✓' if self.passed else '✗'} {self.reason}"

    def _repr_html_(self) -> str:
        colour = "#2e9e5b" if self.passed else "#e08a00"
        style = f"border-left: 4px solid {colour}; padding: 4px 10px; white-space: pre-wrap"
        # The class keeps a notebook from reading dollar signs as mathematics.
        return f'<div class="mathjax_ignore" style="{style}">{escape(repr(self))}</div>'


def after(events: tuple[Any, ...]) -> Phrase:
    """The opening words of a counterexample: "After the events 0, 1, 2"."""
    if not events:
        return Phrase("machines.at_start")
    return Phrase("machines.after", count=len(events), events=", ".join(map(str, events)))


def raised(error: Exception) -> Phrase:
    """An exception, with the innermost line of the student's own code."""
    frame = blamed_frame(error) or traceback.extract_tb(error.__traceback__)[-1]
    return Phrase(
        "machines.raised",
        error=f"{type(error).__name__}: {excerpt(error, 200)}".removesuffix(": "),
        function=frame.name,
        line=frame.lineno,
    )

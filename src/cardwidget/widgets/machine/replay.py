"""A counterexample as the page needs it, with the student's version beside the real one."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardwidget import pexeso
from cardwidget.core.errors import excerpt
from cardwidget.machines import Verdict
from cardwidget.pexeso.rules import draw_table
from cardwidget.widgets.live import Json


def describe_replay(verdict: Verdict, done: int) -> Json:
    return {
        "reason": verdict._phrase.translations(),
        "events": [excerpt(event) for event in verdict.events or ()],
        "done": done,
        "yours": next((_yours(verdict.opening, one) for one in verdict._yours[done:]), None),
    }


def _yours(opening: Any, stood: Any) -> Json:
    """A student's code may have returned anything, so what is no table gets no picture."""
    state = stood[0] if isinstance(stood, tuple) and stood else stood
    picture = None
    if isinstance(opening, pexeso.Position):
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            table = stood[1]
            shown = replace(opening, tags=table.tags, scores=table.scores, player=table.player)
            picture = draw_table(shown, pexeso.as_deck())
    return {"state": excerpt(state), "picture": picture}

"""The buttons that drive a student's own machine, and the arguments typed beside them."""

from ast import literal_eval
from collections.abc import Iterable
from contextlib import suppress
from inspect import Parameter, signature
from typing import NamedTuple

from cardwidget.core.errors import FormatError
from cardwidget.locales import Phrase
from cardwidget.machines.rows import Name, listed
from cardwidget.machines.transitions import Event, Machine, parts_of
from cardwidget.machines.verdicts import event_text
from cardwidget.widgets.connection import Json

_LONGEST_ARGUMENTS = 200


class Button(NamedTuple):
    """An event, and the names of the arguments that are left for the player to type."""

    event: Event
    parameters: tuple[str, ...] = ()

    @property
    def description(self) -> Json:
        return {"label": event_text(self.event), "field": ", ".join(self.parameters)}

    def read(self, text: str) -> tuple[object, ...]:
        """Values as Python writes them, between commas. A bare word is text."""
        words = [word.strip() for word in text[:_LONGEST_ARGUMENTS].split(",") if word.strip()]
        try:
            values = tuple(literal_eval(f"[{text[:_LONGEST_ARGUMENTS]}]"))
        except (SyntaxError, TypeError, ValueError):
            values = tuple(map(_value_of, words))
        if len(self.parameters) == 1 < len(values):
            raise FormatError(Phrase("ui_machine.one_value"))
        if len(values) != len(self.parameters):
            names = [*self.parameters]
            raise FormatError(Phrase("ui_machine.needs", event=event_text(self.event), names=names))
        return values


def _value_of(word: str) -> object:
    try:
        return literal_eval(word)
    except (SyntaxError, TypeError, ValueError):
        return word


def buttons_for(machine: Machine, events: Iterable[Event] | None) -> list[Button]:
    if events is None:
        return [_button_with_field(machine, event) for event in machine.events]
    buttons = [Button(event) for event in events]
    for name, _ in (parts_of(button.event) for button in buttons):
        if not machine.chart.heeds(name):
            raise ValueError(f"the table has no event {name!r}")
    return buttons


def _button_with_field(machine: Machine, event: Name) -> Button:
    """An event needs the arguments that its guards and actions have no default for."""
    needs: list[str] = []
    rows = [row for row in machine.rows if machine.chart.takes(row.event, event)]
    for function in filter(callable, (f for row in rows for f in (row.guard, *listed(row.action)))):
        with suppress(ValueError):  # Some built-in functions have no signature.
            names = [
                name
                for name, one in signature(function).parameters.items()
                if one.kind <= Parameter.POSITIONAL_OR_KEYWORD and one.default is one.empty
            ]
            needs = max(needs, names[1:], key=len)
    return Button(event, tuple(needs))

"""A machine in one of its states, which can be played and explored like a game's position."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from cardwidget.machines.table import Firing, Machine

Event = str | tuple[Any, ...]
"""An event's name, or its name and arguments: ``"push"``, ``("coin", 5)``."""


@dataclass(frozen=True, slots=True)
class Configuration:
    machine: Machine = field(compare=False, repr=False)
    state: str
    data: Hashable

    @staticmethod
    def opening(machine: Machine) -> "Configuration":
        return Configuration(machine, machine.initial, machine.data)

    def attempt(self, event: Event) -> Firing[Any]:
        name, *arguments = (event,) if isinstance(event, str) else event
        return self.machine.fire(self.state, name, self.data, *arguments)

    def play(self, event: Event) -> "Configuration":
        """A refused event changes nothing."""
        firing = self.attempt(event)
        return Configuration(self.machine, firing.state, firing.data)

    def __str__(self) -> str:
        return self.state if self.data is None else f"{self.state}: {self.data}"

"""Klondike solitaire, Pexeso and your own card games as Jupyter widgets."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cardwidget.core.errors import FormatError, IllegalMoveError

if TYPE_CHECKING:
    from cardwidget import (
        cards,
        coach,
        conformance,
        experiments,
        games,
        klondike,
        machines,
        patience,
        pexeso,
        search,
    )
    from cardwidget.widgets import (
        KlondikeWidget,
        MachineWidget,
        PatienceWidget,
        PexesoWidget,
        SolverWidget,
        TableWidget,
    )

__all__ = [
    "FormatError",
    "IllegalMoveError",
    "KlondikeWidget",
    "MachineWidget",
    "PatienceWidget",
    "PexesoWidget",
    "SolverWidget",
    "TableWidget",
    "cards",
    "coach",
    "conformance",
    "experiments",
    "games",
    "klondike",
    "machines",
    "patience",
    "pexeso",
    "search",
]


def __getattr__(name: str) -> Any:
    # Each part loads on first use, so that the engines need no Jupyter, and little memory.
    if name in __all__ and name.islower():
        return import_module(f"cardwidget.{name}")
    if name in __all__:
        return getattr(import_module("cardwidget.widgets"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)

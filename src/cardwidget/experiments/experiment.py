"""What the runner needs to know about an experiment."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from cardwidget.core.errors import excerpt
from cardwidget.experiments.rows import Row

Columns = Mapping[str, type | tuple[str, ...]]
"""Each column's type, or the texts that it may hold. The first column is the trial's number."""


class Experiment(ABC):
    """Numbered trials, each of which gives one row that depends on nothing but its number.

    That is why a trial may run anywhere, in any order, and again after its worker has died.
    """

    columns: Columns
    unit: ClassVar[str]

    @abstractmethod
    def settings(self) -> dict[str, Any]:
        """All that the rows depend on, as JSON values. A checkpoint must have the same."""

    @abstractmethod
    def run(self, trial: int) -> Row: ...

    @abstractmethod
    def failed(self, trial: int, reason: str) -> Row:
        """The row of a trial that cannot be run."""


def check_integer(name: str, value: int, *, least: int | None = None) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {excerpt(repr(value))}")
    if least is not None and value < least:
        raise ValueError(f"{name} must be at least {least}, not {value}")
    return operator.index(value)

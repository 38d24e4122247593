"""What a result says about itself: as text in a terminal, and with a plot in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from cardwidget.core.files import FilePath
from cardwidget.experiments.intervals import Interval
from cardwidget.experiments.rows import Row, Rows

Table = Sequence[Sequence[str]]
"""The headings, then the lines."""


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    rate: float
    interval: Interval


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    tables: Sequence[Table]
    bars: Sequence[Bar]
    notes: Sequence[str] = ()
    failure: str = ""
    """The first traceback, or the like."""

    def __str__(self) -> str:
        blocks = [self.title, *map(_aligned, self.tables), *self.notes, self.failure]
        return "\n\n".join(filter(None, blocks))


class Reported(ABC):
    @abstractmethod
    def _report(self) -> Report: ...

    def __repr__(self) -> str:
        return str(self._report())

    def _repr_html_(self) -> str:
        from cardwidget.pictures.results import draw_report

        return draw_report(self._report())


class Results(Reported):
    """The outcome of a run. ``complete`` is false if it was interrupted."""

    def __init__(self, rows: Rows, planned: int) -> None:
        self.rows = rows
        self.complete = len(rows) == planned
        self._planned = planned

    @property
    def failures(self) -> list[Row]:
        """The rows in which something went wrong, which their ``"error"`` tells."""
        return [row for row in self.rows if row["error"]]

    def to_csv(self, path: FilePath) -> None:
        self.rows.to_csv(path)

    def _notes(self) -> list[str]:
        return (
            [] if self.complete else [f"Interrupted after {len(self.rows):,} of {self._planned:,}."]
        )

    def _first_failure(self) -> str:
        row = next((row for row in self.rows if row["error"]), None)
        if row is None:
            return ""
        name, number = next(iter(row.items()))
        return f"The first failure, in {name} {number}:\n{row['error']}"


def share(part: float, whole: int) -> float:
    return part / whole if whole else 0.0


def percent(rate: float, trials: int) -> str:
    return f"{100 * rate:.{_decimals(trials)}f} %"


def percent_range(interval: Interval, trials: int) -> str:
    return f"{100 * interval.low:.{_decimals(trials)}f}–{percent(interval.high, trials)}"


def _decimals(trials: int) -> int:
    return 1 if trials < 10_000 else 2


def _aligned(table: Table) -> str:
    first, *others = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, others)]) for label, *cells in table
    )

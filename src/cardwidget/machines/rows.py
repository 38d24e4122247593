"""One row of a transition table."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardwidget.core.errors import excerpt


class Row(NamedTuple):
    """In ``source``, on ``event``, if ``guard`` agrees: do ``action`` and go to ``target``.

    Both functions are given the machine's data and the event's arguments. The guard answers yes
    or no, and the action returns the new data. Either may be ``None``.
    """

    source: str
    event: str
    guard: Callable[..., bool] | None
    action: Callable[..., Any] | None
    target: str

    @property
    def guard_name(self) -> str:
        return name_of(self.guard)

    @property
    def action_name(self) -> str:
        return name_of(self.action)

    @property
    def label(self) -> str:
        """What a diagram writes on the arrow: ``event [guard] / action``."""
        guard = f" [{self.guard_name}]" if self.guard else ""
        action = f" / {self.action_name}" if self.action else ""
        return self.event + guard + action

    def __repr__(self) -> str:
        return f"<Row {self.source} → {self.target} on {self.label}>"


def name_of(function: Callable[..., Any] | None) -> str:
    return "" if function is None else getattr(function, "__name__", type(function).__name__)


def as_row(cells: Sequence[Any], number: int) -> Row:
    """A row from its five cells, or from the three that a simple machine needs."""
    if not isinstance(cells, tuple | list) or len(cells) not in (3, 5):
        raise ValueError(
            f"row {number} must be (source, event, target) or "
            f"(source, event, guard, action, target), not {excerpt(repr(cells))}"
        )
    row = Row(*cells) if len(cells) == 5 else Row(cells[0], cells[1], None, None, cells[2])
    for column, cell in row._asdict().items():
        if column in ("guard", "action"):
            wanted, sound = "a function or None", cell is None or callable(cell)
        else:
            wanted, sound = "a name in quotes", isinstance(cell, str) and bool(cell.strip())
        if not sound:
            found = excerpt(repr(cell))
            raise TypeError(f"the {column} of row {number} must be {wanted}, not {found}")
    return row

"""What a search found."""

from dataclasses import dataclass, field
from functools import cached_property

from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.lines import Step, winning_line


@dataclass(frozen=True, repr=False)
class Solution:
    """A verdict on a position: "winnable", "unwinnable" or "unknown"."""

    position: Position
    verdict: str
    nodes: int
    """How many positions were searched."""
    stopped_by: str | None = None
    """Why the verdict is unknown: "seconds", "nodes", "cancel" or "compilation"."""
    _steps: tuple[Step, ...] = field(default=(), compare=False)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """A winning line, stock taps included. Empty unless the position is winnable."""
        return winning_line(self.position, self._steps) if self.verdict == "winnable" else ()

    def __repr__(self) -> str:
        why = f", stopped by {self.stopped_by}" if self.stopped_by else ""
        return f"<Solution {self.verdict} after {self.nodes:,} node{'s' * (self.nodes != 1)}{why}>"

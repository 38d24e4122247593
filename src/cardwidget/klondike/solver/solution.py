"""What a search found."""

from dataclasses import dataclass, field
from functools import cached_property

from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.encoding import Step
from cardwidget.klondike.solver.lines import real_moves
from cardwidget.klondike.solver.loading import wait_until_ready
from cardwidget.klondike.solver.tidying import without_pointless_moves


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
        if self.verdict != "winnable":
            return ()
        wait_until_ready()  # The solution may have come from another process.
        from cardwidget.klondike.solver.shortening import shortened

        steps = shortened(self.position, self._steps)
        return without_pointless_moves(self.position, real_moves(self.position, steps, finish=True))

    def __repr__(self) -> str:
        why = f", stopped by {self.stopped_by}" if self.stopped_by else ""
        return f"<Solution {self.verdict} after {self.nodes:,} node{'s' * (self.nodes != 1)}{why}>"

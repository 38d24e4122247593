"""Why a position is lost, where a short argument shows it. None of this needs Numba."""

from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.causes.blocks import block
from cardwidget.klondike.solver.causes.cause import LossCause
from cardwidget.klondike.solver.causes.shortages import shortage
from cardwidget.klondike.solver.causes.stock import out_of_reach, standstill
from cardwidget.klondike.solver.solving import check_position

__all__ = ["LossCause", "loss_cause"]


def loss_cause(position: Position) -> LossCause | None:
    """The plainest proof that a position is lost. None does not mean that it can be won."""
    check_position(position)
    return block(position) or standstill(position) or shortage(position) or out_of_reach(position)

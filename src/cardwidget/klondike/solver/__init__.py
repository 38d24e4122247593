"""The Klondike solver. It sees every card; Numba and NumPy load when it is first used."""

from cardwidget.klondike.solver.causes import LossCause, loss_cause
from cardwidget.klondike.solver.loading import prepare, wait_until_ready
from cardwidget.klondike.solver.solution import Solution
from cardwidget.klondike.solver.solving import RULES, solve
from cardwidget.klondike.solver.tracing import trace
from cardwidget.klondike.solver.tree import Node, SearchTree

__all__ = [
    "RULES",
    "LossCause",
    "Node",
    "SearchTree",
    "Solution",
    "loss_cause",
    "prepare",
    "solve",
    "trace",
    "wait_until_ready",
]

"""The Klondike solver. It sees every card; Numba and NumPy load when it is first used."""

from cardwidget.klondike.solver.causes import LossCause, loss_cause
from cardwidget.klondike.solver.loading import prepare, wait_until_ready
from cardwidget.klondike.solver.solution import Solution
from cardwidget.klondike.solver.solving import RULES, solve
from cardwidget.klondike.solver.solving import moves_in_slices as moves_in_slices
from cardwidget.klondike.solver.solving import rules_without as rules_without
from cardwidget.klondike.solver.solving import solve_in_slices as solve_in_slices
from cardwidget.klondike.solver.tracing import trace
from cardwidget.klondike.solver.tracing import trace_in_slices as trace_in_slices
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

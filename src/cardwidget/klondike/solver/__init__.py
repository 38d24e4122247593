"""The Klondike solver. It sees every card; Numba and NumPy load when it is first used."""

from cardwidget.klondike.solver.loading import prepare, wait_until_ready
from cardwidget.klondike.solver.solution import Solution
from cardwidget.klondike.solver.solving import RULES, solve

__all__ = ["RULES", "Solution", "prepare", "solve", "wait_until_ready"]

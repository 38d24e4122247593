"""How often a policy wins, and how often anyone could."""

from cardwidget.klondike.experiments.comparing import Comparison, compare
from cardwidget.klondike.experiments.simulating import Simulation, simulate
from cardwidget.klondike.experiments.solving import Winnability, winnability

__all__ = ["Comparison", "Simulation", "Winnability", "compare", "simulate", "winnability"]

"""How the solver and the fair player get compiled by Numba, once and without blocking."""

from cardwidget.klondike.compiling.kernels import Kernel

__all__ = ["Kernel"]

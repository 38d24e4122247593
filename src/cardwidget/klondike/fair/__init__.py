"""Advice from what the player can see. Numba and NumPy load when it is first asked for."""

from cardwidget.klondike.fair.advice import estimate_moves, rank_moves
from cardwidget.klondike.fair.loading import prepare, wait_until_ready
from cardwidget.klondike.fair.rating import Rating

__all__ = ["Rating", "estimate_moves", "prepare", "rank_moves", "wait_until_ready"]

"""A search tree for any game, and two plain searches to fill it."""

from cardwidget.search.algorithms import best_first, depth_first
from cardwidget.search.tree import Tree

__all__ = ["Tree", "best_first", "depth_first"]

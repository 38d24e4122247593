"""The record of a search."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardwidget.cards.card import Card
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.encoding import Step
from cardwidget.klondike.solver.lines import real_moves
from cardwidget.klondike.solver.solution import Solution


class Node(NamedTuple):
    """A position that the search visited."""

    parent: int | None
    """An index into the tree's nodes. None for a root, of which each attempt has one."""
    depth: int
    attempt: int
    """How many times the search had started afresh."""
    card: Card | None
    """The card whose step led here. None for a root."""
    kind: str | None
    """One of "column to column", "column to foundation", "stock to column" and
    "stock to foundation"."""
    forced_by: str | None
    """The rule that left the parent this step alone."""
    ending: str | None
    """Why a leaf has no children: "win", "seen before", "no moves", "dead in the relaxed game",
    "cut off by a restart", "cut off by a limit" or "not recorded". None for any other node."""
    outcome: str
    """Whether it is "won", "lost" or, where its attempt or the record ends, still "open"."""
    draw: int
    """The position's own, but 1 in the attempts of the rule "draw_one_first"."""


@dataclass(frozen=True, repr=False)
class SearchTree:
    """The nodes of a search in the order visited, so that a subtree is a slice of them."""

    solution: Solution
    nodes: tuple[Node, ...]
    _steps: tuple[Step, ...] = field(compare=False)

    @property
    def capped(self) -> bool:
        """Whether the search went on beyond the record."""
        return len(self.nodes) < self.solution.nodes

    def moves_to(self, index: int) -> tuple[Move, ...]:
        """The real moves from the root to a node, stock taps included."""
        root, steps = self._root(index), []
        while (parent := self.nodes[index].parent) is not None:
            steps.append(self._steps[index])
            index = parent
        return tuple(real_moves(root, steps[::-1]))

    def position(self, index: int) -> Position:
        position = self._root(index)
        for move in self.moves_to(index):
            position = position.play(move)
        return position

    def _root(self, index: int) -> Position:
        return replace(self.solution.position, draw=self.nodes[index].draw)

    def __repr__(self) -> str:
        shown = f"{len(self.nodes):,} of " if self.capped else ""
        count = f"{self.solution.nodes:,} node{'s' * (self.solution.nodes != 1)}"
        return f"<SearchTree {self.solution.verdict}, {shown}{count}>"

    def _repr_svg_(self) -> str:
        from cardwidget.pictures.search_tree import draw_search_tree

        return draw_search_tree(self)

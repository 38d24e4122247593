"""The record of a search, whatever the game and whatever the algorithm."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from cardwidget.cards.machine import position_of
from cardwidget.core.arguments import check_integer
from cardwidget.core.errors import excerpt

Step = tuple[Any, ...]
"""The moves that lead from a node to its child."""


class Node(NamedTuple):
    parent: int | None
    moves: Step
    position: Any
    depth: int
    value: Any = None
    note: str = ""


class Tree:
    """Positions, each reached from its parent by some moves. The root is node 0.

    ``SolverWidget(tree)`` shows it. ``position in tree`` tells whether a position has been added.
    """

    def __init__(self, position: Any) -> None:
        root = _checked(position_of(position))
        self.nodes = [Node(None, (), root, 0)]
        self.exhausted = False
        """A search sets this once it has tried everything."""
        self.winner: int | None = 0 if root.won else None
        """The first node whose position is won."""
        self._positions = {root}
        self._last_played: tuple[tuple[int, Step], Any] = (0, ()), root

    def add(self, parent: int, moves: Any, *, value: Any = None, note: str = "") -> int:
        """Play one move, or several, from a node. Returns the number of the new node."""
        parent, step = self._number(parent), as_step(moves)
        position = self.after(parent, step)
        self._positions.add(position)
        depth = self.nodes[parent].depth + 1
        self.nodes.append(Node(parent, step, position, depth, value, str(note)))
        if self.winner is None and position.won:
            self.winner = len(self) - 1
        return len(self) - 1

    def after(self, node: int, moves: Any) -> Any:
        """The position that ``add`` would add. Adding it next costs no second playing."""
        step = as_step(moves)
        if self._last_played[0] != (node, step):
            self._last_played = (node, step), _played(self.position(node), step)
        return self._last_played[1]

    def annotate(self, node: int, *, value: Any = None, note: str | None = None) -> None:
        """Give a node another value or note, as a search that learns on its way back does."""
        old = self.nodes[self._number(node)]
        self.nodes[node] = old._replace(
            value=old.value if value is None else value,
            note=old.note if note is None else str(note),
        )

    def position(self, node: int) -> Any:
        return self.nodes[self._number(node)].position

    def path(self, node: int) -> list[int]:
        """The nodes from the root to this one."""
        path = [self._number(node)]
        while (parent := self.nodes[path[-1]].parent) is not None:
            path.append(parent)
        return path[::-1]

    def moves_to(self, node: int) -> Step:
        return tuple(move for number in self.path(node) for move in self.nodes[number].moves)

    @property
    def verdict(self) -> str:
        """One of "winnable", "unwinnable" once everything has been tried, and "unknown"."""
        if self.winner is not None:
            return "winnable"
        return "unwinnable" if self.exhausted else "unknown"

    @property
    def moves(self) -> Step:
        """A winning line, or none."""
        return () if self.winner is None else self.moves_to(self.winner)

    def _number(self, node: int) -> int:
        return check_integer("a node", node, least=0, most=len(self) - 1)

    def __len__(self) -> int:
        return len(self.nodes)

    def __contains__(self, position: object) -> bool:
        return position in self._positions

    def __repr__(self) -> str:
        line = f", in {len(self.moves):,} moves" if self.winner else ""
        return f"<Tree of {len(self):,} node{'s' * (len(self) != 1)}: {self.verdict}{line}>"


def as_step(moves: Any) -> Step:
    # A single move may be a text or a named tuple.
    several = isinstance(moves, Iterable) and not isinstance(moves, str)
    return tuple(moves) if several and not hasattr(moves, "_fields") else (moves,)


def _played(position: Any, step: Step) -> Any:
    for move in step:
        before, position = position, position.play(move)
        if position is None:
            raise TypeError(f"{type(before).__name__}.play must return the new position, not None")
    return position


def _checked(position: Any) -> Any:
    if missing := [name for name in ("legal_moves", "play", "won") if name not in dir(position)]:
        advice = ". An observation gives one by observation.sample(rng)"
        raise TypeError(
            f"a search needs a position, and {excerpt(type(position).__name__)} has no "
            f"{' or '.join(missing)}{advice if 'sample' in dir(position) else ''}"
        )
    if callable(position.won):
        raise TypeError("a position's won must be a value or a property, not a method")
    try:
        hash(position)
    except TypeError as error:
        raise TypeError(f"a position must be immutable and hashable: {error}") from None
    return position

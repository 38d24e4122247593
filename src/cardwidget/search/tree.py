"""The record of a search, whatever the game and whatever the algorithm."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from fractions import Fraction
from functools import reduce
from typing import Any, Generic, NamedTuple, cast

from cardwidget.cards.machine import position_of
from cardwidget.cards.notation import Notation
from cardwidget.cards.referee import Referee, refuse_half_seated
from cardwidget.cards.wording import Wording
from cardwidget.core.arguments import check_integer
from cardwidget.core.game import (
    M,
    P,
    Verdict,
    is_for_several,
    is_won,
    key_of,
    lacking,
    seat_to_move,
)
from cardwidget.search.dot import to_dot
from cardwidget.search.keys import check_key, hashable_key
from cardwidget.search.recordings import Entry, Traits, value_text

_NODES_CHECKED = 50
"""A mistake in passing the turn shows early, and to check every node would slow a search."""


class Method(StrEnum):
    """The searches that look for the best move, and not for a winning line."""

    MINIMAX = "minimax"
    EXPECTIMAX = "expectimax"
    MCTS = "mcts"


class Cut(StrEnum):
    """Why a search went no further from a node."""

    ALPHA = "alpha"
    """Seat 0 can do as well higher up, whatever this move would bring."""
    BETA = "beta"
    """The same for its opponent."""
    DEPTH = "depth"
    REPEATS = "repeats"
    KNOWN = "known"
    """Its value was worked out elsewhere in the tree."""
    DEARER = "dearer"
    """A cheaper way to its position has been found."""

    def __repr__(self) -> str:
        return repr(self.value)


_PRUNED = Cut.ALPHA, Cut.BETA


class Event(NamedTuple):
    """What chance has brought, in the way of ``Wording.label``."""

    kind: str
    label: str = ""


class Iteration(NamedTuple):
    node: int
    """Where its trial game began."""
    result: tuple[float, ...]
    """For each seat."""


class Node(NamedTuple, Generic[P, M]):
    parent: int | None
    moves: tuple[M, ...]
    """Those that lead here from the parent."""
    position: P
    depth: int
    value: object = None
    note: str = ""
    bound: str = ""
    """It is "≤" or "≥" where pruning has left the true value unknown."""
    cut: Cut | None = None
    visits: int = 0
    by_chance: bool = False
    """Whether its move is still to turn something up. Its children are what that may be."""
    chance: Fraction | None = None
    event: Event | None = None
    mover: int | None = None
    """Whose move leads here, where the parent's position is only one guess among many."""


class Tree(Generic[P, M]):
    """Positions, each reached from its parent by some moves. The root is node 0.

    ``SolverWidget(tree)`` shows it. ``position in tree`` tells whether a position, or one with the
    same ``key()``, has been added.
    """

    def __init__(self, position: P, method: Method | None = None) -> None:
        root: P = position_of(position)
        self.referee: Referee[P, M] = Referee.of(root)
        self.referee.admit(root)
        if method:
            refuse_half_seated(root)
        self.method = method
        self.haste = 0.0
        """How much the gains of the next round count in a value, beside the lead at the end."""
        self.nodes = [Node[P, M](None, (), root, 0)]
        self.exhausted = False
        """A search sets this once it has tried everything."""
        self._seeks_a_win = method is None and not lacking(root, ["won"])
        self.winner: int | None = 0 if self._wins(root) else None
        """Of the nodes whose position is won, the one that the fewest moves lead to."""
        self.iterations: list[Iteration] = []
        """Those of MCTS, in order."""
        self._preferred: dict[int | None, int] = {}
        self._keys, self._trusts_the_key = {hashable_key(root)}, False
        self._last_played: tuple[tuple[int, tuple[M, ...]], P] = (0, ()), root

    def add(
        self, parent: int, moves: M | Iterable[M], *, value: object = None, note: str = ""
    ) -> int:
        """Play one move, or several, from a node. Returns the number of the new node."""
        parent, step = self._number(parent), as_step(moves)
        position = self.after(parent, step)
        self._keys.add(key_of(position))
        number = self.attach(parent, step, position, value=value, note=str(note))
        if self._wins(position) and (
            self.winner is None or len(self.moves_to(number)) < len(self.moves)
        ):
            self.winner = number
        return number

    def attach(self, parent: int, moves: Iterable[M], position: P, **facts: Any) -> int:
        """Add a node whose position is a guess, which the parent's need not lead to."""
        if self.method and len(self.nodes) < _NODES_CHECKED:
            self.referee.admit(position)
        depth = self.nodes[parent].depth + 1
        self.nodes.append(Node(parent, tuple(moves), position, depth, **facts))
        return len(self.nodes) - 1

    def after(self, node: int, moves: M | Iterable[M]) -> P:
        """The position that ``add`` would add. Adding it next costs no second playing."""
        step = as_step(moves)
        if self._last_played[0] != (node, step):
            self._last_played = (node, step), reduce(self.referee.after, step, self.position(node))
        return self._last_played[1]

    def annotate(
        self, node: int, *, value: object = None, note: str | None = None, **facts: Any
    ) -> None:
        """Give a node another value or note, as a search that learns on its way back does."""
        old = self.nodes[self._number(node)]
        self.nodes[node] = old._replace(
            value=old.value if value is None else value,
            note=old.note if note is None else str(note),
            **facts,
        )

    def prefer(self, node: int) -> None:
        """Mark a node as the best of its parent's children."""
        self._preferred[self.nodes[self._number(node)].parent] = node

    def preferred(self, node: int) -> int | None:
        return self._preferred.get(node)

    def children(self, node: int) -> list[int]:
        node = self._number(node)
        return [number for number, child in enumerate(self.nodes) if child.parent == node]

    def position(self, node: int) -> P:
        return self.nodes[self._number(node)].position

    def path(self, node: int) -> list[int]:
        """The nodes from the root to this one."""
        path = [self._number(node)]
        while (parent := self.nodes[path[-1]].parent) is not None:
            path.append(parent)
        return path[::-1]

    def moves_to(self, node: int) -> tuple[M, ...]:
        return tuple(move for number in self.path(node) for move in self.nodes[number].moves)

    @property
    def verdict(self) -> Verdict:
        """It is "unwinnable" only once everything has been tried."""
        if self.winner is None and not self.exhausted:
            return Verdict.UNKNOWN
        self.referee.look_for_dice()
        if self.winner is None and not self._trusts_the_key:
            check_key(self.position(0), self.referee)
            self._trusts_the_key = True
        return Verdict.UNWINNABLE if self.winner is None else Verdict.WINNABLE

    @property
    def moves(self) -> tuple[M, ...]:
        """The shortest winning line in the tree, or none."""
        return () if self.winner is None else self.moves_to(self.winner)

    @property
    def expected_line(self) -> list[int]:
        """The nodes of the win, or else those that the preferred moves lead through."""
        if self.winner is not None:
            return self.path(self.winner)
        line = [0]
        while line[-1] in self._preferred:
            line.append(self._preferred[line[-1]])
        return line

    @property
    def best(self) -> M | None:
        """The move to play, if the search has found one."""
        return next(iter(self.moves_to(self.expected_line[-1])), None)

    @property
    def value(self) -> Any:
        return self.nodes[0].value

    def to_dot(self, *, limit: int = 500) -> str:
        return to_dot(self, limit=limit)

    # As a ``Recording``.

    @property
    def searched(self) -> int:
        """It leaves out the nodes that only stand for a move that was pruned."""
        return sum(node.cut not in _PRUNED for node in self.nodes)

    def entries(self) -> Iterator[Entry]:
        wording, several = Wording[P, M].of(root := self.position(0)), is_for_several(root)
        parents = {node.parent for node in self.nodes}
        expected = set(line if len(line := self.expected_line) > 1 or self.winner == 0 else ())
        on_the_line = "expected" if self.winner is None else "won"
        others = "lost" if self.verdict == Verdict.UNWINNABLE else "tried"
        for number, node in enumerate(self.nodes):
            before, is_leaf = self.position(node.parent or 0), number not in parents
            kind, label = node.event or (
                wording.label(before, node.moves) if node.moves else (None, "")
            )
            ending = self._ending(node, is_leaf)
            outcome = (
                on_the_line if number in expected else "cut" if node.cut in _PRUNED else others
            )
            seat = mover = None
            if several:
                seat = None if ending in ("end", "chance") else seat_to_move(node.position)
                mover = seat_to_move(before) if node.moves and node.mover is None else node.mover
            traits = Traits(kind, None, ending, outcome, 0, len(node.moves), seat, mover)
            facts = node.value, node.note, node.bound, node.visits, node.chance
            yield Entry(node.parent, traits, label, *facts)

    def _ending(self, node: Node[P, M], is_leaf: bool) -> str | None:
        if node.by_chance or node.cut:
            return node.cut or "chance"
        if self._wins(node.position):
            return "win"
        if not is_leaf:
            return None
        is_end = self.method and (is_won(node.position) or not self.referee.options(node.position))
        return "end" if is_end else "leaf"

    def _wins(self, position: P) -> bool:
        return self._seeks_a_win and position.won

    def line_to(self, node: int, most: int) -> tuple[P, tuple[M, ...], int]:
        path, moves = self.path(node), list[M]()
        while len(path) > 1 and len(moves) < most:
            moves[:0] = self.nodes[path.pop()].moves
        start, left_out = self.position(path[-1]), sum(len(self.nodes[n].moves) for n in path)
        return start, tuple(Notation[P, M].of(start).moves(moves)), left_out

    def _number(self, node: int) -> int:
        if type(node) is int and 0 <= node < len(self.nodes):
            return node
        return check_integer("a node", node, least=0, most=len(self) - 1)

    def __len__(self) -> int:
        return len(self.nodes)

    def __contains__(self, position: P) -> bool:
        # A key need not tell a won position from the others.
        return key_of(position) in self._keys and not (self.winner is None and self._wins(position))

    def __repr__(self) -> str:
        size = f"Tree of {len(self):,} node{'s' * (len(self) != 1)}"
        if self.method:
            return f"<{size} by {self.method}: value {value_text(self.value)}, best {self.best!r}>"
        line = f", in {len(self.moves):,} moves" if self.winner else ""
        return f"<{size}: {self.verdict}{line}>"


def as_step(moves: M | Iterable[M]) -> tuple[M, ...]:
    # A single move may be a text or a named tuple.
    if hasattr(moves, "__iter__") and not isinstance(moves, str) and not hasattr(moves, "_fields"):
        return tuple(moves)
    return (cast(M, moves),)

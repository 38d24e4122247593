"""The record of a search, and its picture."""

import threading
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardwidget.cards.card import Card
from cardwidget.core.arguments import check_integer
from cardwidget.core.game import Verdict
from cardwidget.core.limits import USUAL_MEMORY_MB
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.core.svg import Markup, element, felt_picture
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position, check_position
from cardwidget.klondike.solver.encoding import CARDS
from cardwidget.klondike.solver.engine import limits_once_loaded
from cardwidget.klondike.solver.kernel import search
from cardwidget.klondike.solver.kernel.board import UP, card_of
from cardwidget.klondike.solver.kernel.steps import RULE_BITS
from cardwidget.klondike.solver.lines import real_moves
from cardwidget.klondike.solver.solutions import Solution, search_in_slices
from cardwidget.search.recordings import Entry, Traits

_LONGEST_RECORD = 1_000_000
_RULE_NAMES = {bit: name for name, bit in RULE_BITS.items()}
_ENDINGS = {
    search.WON: "win",
    search.SEEN: "seen before",
    search.NO_STEPS: "no moves",
    search.RELAXED_DEAD: "dead in the relaxed game",
}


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
    """Whether it is "won", "lost", or "open" where the search did not get to know."""
    draw: int
    """The position's own, but 1 in the attempts of the rule "draw_one_first"."""


@dataclass(frozen=True, repr=False)
class SearchTree:
    """The nodes of a search in the order visited, so that a subtree is a slice of them."""

    solution: Solution
    nodes: tuple[Node, ...]
    _steps: tuple[int, ...] = field(compare=False)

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

    # As a ``Recording``.

    @property
    def verdict(self) -> Verdict:
        return self.solution.verdict

    @property
    def searched(self) -> int:
        return self.solution.nodes

    def entries(self) -> Iterator[Entry]:
        for node in self.nodes:
            traits = Traits(node.kind, node.forced_by, node.ending, node.outcome, node.draw, 1)
            yield Entry(node.parent, traits, str(node.card or ""))

    def line_to(self, node: int, most: int) -> tuple[Position, tuple[Move, ...], int]:
        return self._root(node), self.moves_to(node), 0

    def _root(self, index: int) -> Position:
        return replace(self.solution.position, draw=self.nodes[index].draw)

    def __repr__(self) -> str:
        shown = f"{len(self.nodes):,} of " if self.capped else ""
        count = f"{self.solution.nodes:,} node{'s' * (self.solution.nodes != 1)}"
        return f"<SearchTree {self.solution.verdict}, {shown}{count}>"

    def _repr_svg_(self) -> str:
        return _picture(self)


def trace(
    position: Position,
    *,
    limit: int = 10_000,
    seconds: float | None = 10,
    nodes: int | None = None,
    memory_mb: float = USUAL_MEMORY_MB,
    cancel: threading.Event | None = None,
    progress: Progress | None = None,
    without: Collection[str] = (),
) -> SearchTree:
    """The very search that ``solve`` makes, with a record of its first ``limit`` nodes."""
    work = trace_in_slices(
        position,
        limit=limit,
        seconds=seconds,
        nodes=nodes,
        memory_mb=memory_mb,
        cancel=cancel,
        without=without,
    )
    return complete(work, progress)


def trace_in_slices(
    position: Position,
    *,
    limit: int = 10_000,
    seconds: float | None = 10,
    nodes: int | None = None,
    memory_mb: float = USUAL_MEMORY_MB,
    cancel: threading.Event | None = None,
    without: Collection[str] = (),
) -> Work[SearchTree]:
    limits = limits_once_loaded(seconds, cancel, nodes, memory_mb)
    limit = check_integer("limit", limit, least=1, most=_LONGEST_RECORD)
    record = _Record(check_position(position), limit)
    # The node after the last one shown tells which of them were finished.
    solution = yield from search_in_slices(
        position, limits, without, recorded=limit + 1, after_slice=record.add_visits
    )
    record.end_attempt(record.depth, "cut off by a limit")
    return SearchTree(solution, tuple(record.nodes), tuple(record.steps))


class _Record:
    """Makes nodes of the kernel's visits. A node counts as lost until its attempt ends."""

    def __init__(self, position: Position, limit: int) -> None:
        self.nodes: list[Node] = []
        self.steps: list[int] = []
        self.depth = 0
        self._partial: list[int] = []
        self._limit, self._stock = limit, frozenset(position.stock + position.waste)
        self._path: list[tuple[int, str | None]] = []  # Each node, and the rule that forces a step.

    def add_visits(self, job: search.SearchJob) -> None:
        self.depth = job.depth
        for visit in job.visits[: job.visit_count]:
            if visit.depth == 0:
                self.end_attempt(visit.left_at, "cut off by a restart")
            if len(self.nodes) == self._limit:
                self.end_attempt(visit.depth, "not recorded")
            else:
                self._add(visit)

    def _add(self, visit: search.Visit) -> None:
        del self._path[visit.depth :]
        parent = forced_by = card = kind = None
        if self._path:
            (parent, forced_by), card = self._path[-1], CARDS[card_of(visit.step)]
            source = "stock" if card in self._stock else "column"
            kind = f"{source} to {'foundation' if visit.step & UP else 'column'}"
        self._path.append((len(self.nodes), _RULE_NAMES.get(visit.forced_by)))
        self._partial += [len(self.nodes)] * visit.partial
        ending = _ENDINGS.get(visit.ending)
        self.nodes.append(
            Node(
                parent,
                visit.depth,
                visit.attempt,
                card,
                kind,
                forced_by,
                ending,
                "lost",
                visit.draw,
            )
        )
        self.steps.append(visit.step)

    def end_attempt(self, open_depth: int, cut: str) -> None:
        """All that the search left behind is lost. Only the path to its last node may not be."""
        if not self._path:
            return
        last = self.nodes[-1] = self.nodes[-1]._replace(ending=self.nodes[-1].ending or cut)
        won = last.ending == "win"
        for index, _ in self._path if won else self._path[:open_depth]:
            self.nodes[index] = self.nodes[index]._replace(outcome="won" if won else "open")
        # A node that tried only some of its steps is known to be lost only if its parent is.
        for index in self._partial:
            node = self.nodes[index]
            if node.outcome == "lost" and self.nodes[node.parent or 0].outcome != "lost":
                self.nodes[index] = node._replace(outcome="open")
        self._path.clear()
        self._partial.clear()


# The picture. Steps run to the right, and each turning back starts a new row.

_WIDTH, _MARGIN, _HEADER = 860, 18, 66
_WIDEST_STEP, _HIGHEST_ROW, _MOST_HEIGHT = 44, 24, 480
_INK, _BRANCH, _WIN, _FORCED = "#fffdf8", "#6fae8d", "#ffd54a", "#b9ecd0"
_COLOURS = {
    "win": _WIN,
    "seen before": "#8ecbff",
    "no moves": _INK,
    "dead in the relaxed game": "#ff8f7d",
    "cut off": "#d9a8ff",
}

Point = tuple[float, float]


def _picture(tree: SearchTree) -> str:
    nodes = tree.nodes
    rows = _rows(nodes)
    deepest = max((node.depth for node in nodes), default=0)
    step = min(_WIDEST_STEP, (_WIDTH - 2 * _MARGIN) / max(deepest, 1))
    row_height = min(_HIGHEST_ROW, _MOST_HEIGHT / (max(rows, default=0) + 1))
    points = [
        (round(_MARGIN + node.depth * step, 1), round(_HEADER + row * row_height, 1))
        for node, row in zip(nodes, rows, strict=True)
    ]
    height = round(max((y for _, y in points), default=0) + _MARGIN) if nodes else _HEADER
    title = _title(tree)
    return felt_picture(
        title,
        _WIDTH,
        height,
        element("text", title, x=_MARGIN - 4, y=22, font_size=14, font_weight=600, fill=_INK),
        *_legend(nodes),
        *_branches(nodes, points, width=min(1.5, max(0.7, row_height / 2))),
        *_leaves(nodes, points, size=min(8, max(2.5, row_height))),
        *(_labels(nodes, points) if row_height >= 18 else ()),
    )


def _rows(nodes: Sequence[Node]) -> list[int]:
    """A first child stays on its parent's row."""
    rows, row = [], -1
    for index, node in enumerate(nodes):
        row += node.parent != index - 1
        rows.append(row)
    return rows


def _title(tree: SearchTree) -> str:
    count = tree.solution.nodes
    shown = f", of which the first {len(tree.nodes):,} are shown" if tree.capped else ""
    return f"{tree.solution.verdict.capitalize()} after {count:,} node{'s' * (count != 1)}{shown}"


def _ending(node: Node) -> str | None:
    return node.ending if node.ending is None or node.ending in _COLOURS else "cut off"


def _legend(nodes: Sequence[Node]) -> Iterator[Markup]:
    counts, x = Counter(map(_ending, nodes)), _MARGIN
    for ending, colour in _COLOURS.items():
        if counts[ending]:
            text = f"{ending}: {counts[ending]:,}"
            yield element("circle", cx=x, cy=38, r=4, fill=colour)
            yield element("text", text, x=x + 9, y=42, font_size=12, fill=_INK)
            x += 7 * len(text) + 22
    if forced := sum(node.forced_by is not None for node in nodes):
        yield _lines(f"M{x - 4} 38h14", _FORCED, 3)
        yield element("text", f"forced: {forced:,}", x=x + 16, y=42, font_size=12, fill=_INK)


def _branches(nodes: Sequence[Node], points: Sequence[Point], width: float) -> Iterator[Markup]:
    # One path for each style keeps a picture of 10,000 nodes light.
    paths: dict[tuple[float, str], str] = defaultdict(str)
    for node, (x, y) in zip(nodes, points, strict=True):
        if node.parent is not None:
            from_x, from_y = points[node.parent]
            colour = _WIN if node.outcome == "won" else _BRANCH
            paths[max(width, 1.5) if colour == _WIN else width, colour] += (
                f"M{from_x} {from_y}V{y}H{x}"
            )
            if node.forced_by:
                paths[2 * width, _FORCED] += f"M{from_x} {y}H{x}"
    for (stroke_width, colour), path in sorted(paths.items()):
        yield _lines(path, colour, stroke_width)


def _leaves(nodes: Sequence[Node], points: Sequence[Point], size: float) -> Iterator[Markup]:
    dots: dict[str | None, str] = defaultdict(str)
    for node, (x, y) in zip(nodes, points, strict=True):
        dots[_ending(node)] += f"M{x} {y}h0"
    for ending, colour in reversed(_COLOURS.items()):
        if dots[ending]:
            yield _lines(dots[ending], colour, 10 if ending == "win" else size)


def _labels(nodes: Sequence[Node], points: Sequence[Point]) -> Iterator[Markup]:
    for node, (x, y) in zip(nodes, points, strict=True):
        if node.card is not None:
            place = {"x": round(x - 2, 1), "y": round(y - 6, 1), "text_anchor": "end"}
            yield element("text", str(node.card), **place, font_size=9, fill=_INK)


def _lines(path: str, colour: str, width: float) -> Markup:
    style = {"stroke_width": round(width, 2), "stroke_linecap": "round"}
    return element("path", d=path, fill="none", stroke=colour, **style)

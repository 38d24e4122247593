"""One search, run in slices of a few milliseconds so that Python can stop it at any time."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np

from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.encoding import Step
from cardwidget.klondike.solver.kernel import native, search
from cardwidget.klondike.solver.kernel.records import CARDS, GAME, NODE, STEP, VISIT
from cardwidget.klondike.solver.kernel.switches import DRAW_ONE_FIRST, RESTARTS
from cardwidget.klondike.solver.kernel.table import MOST_ENTRIES, PROBES
from cardwidget.klondike.solver.limits import ENDLESS, Limits
from cardwidget.klondike.solver.setting_up import set_up

_WORK_IN_A_SLICE = 40_000
_ENTRIES_COPIED_IN_A_SLICE = 1 << 17
_FIRST_TABLE = 1 << 12
_FIRST_STACK = 1 << 10
_BYTES_BESIDE_THE_TABLE = GAME.itemsize + (1 << 20)

_FIRST_ATTEMPT = 150  # Nodes.
_NOISE = 6
_HARD = 10_000  # Nodes. Over nine deals in ten take fewer.


@dataclass(slots=True)
class Attempt:
    """A search from the root."""

    first_node: int
    draw: int
    depth: int = 0
    """Where it stands: this many nodes, from the root down, still have steps under way."""


class Search:
    """Iterate over ``slices()``. Once they end, ``won`` is the verdict."""

    def __init__(self, position: Position, rules: int, limits: Limits, recorded: int = 0) -> None:
        self.nodes = 0
        self.won = False
        self.attempts: list[Attempt] = []
        self.visits = np.empty(recorded, VISIT)
        self._draw, self._rules, self._node_limit = position.draw, rules, limits.nodes
        self._path = np.zeros(CARDS + 1, NODE)
        self._games = set_up(position, rules, self._path[0])
        self._game = self._games[0]
        self._steps = np.empty(_FIRST_STACK, STEP)
        self._table = np.zeros(_FIRST_TABLE + PROBES, np.int64)
        self._game["stored_limit"] = _FIRST_TABLE // 2
        # The system rounds large allocations up, so leave a margin.
        spare_bytes = 0.98 * limits.memory_mb * 2**20 - _BYTES_BESIDE_THE_TABLE
        self._most_entries = int(min(spare_bytes / self._table.itemsize, MOST_ENTRIES))

    def slices(self) -> Iterator[None]:
        # Rule "restarts". An early wrong turn can hide an easy win behind millions of nodes, so
        # start afresh now and then, in another order. What has been proved lost stays in the
        # table, and the attempts grow without bound, so one of them is complete.
        restarts = self._rules & RESTARTS
        length = _FIRST_ATTEMPT if restarts else ENDLESS
        # Rule "draw_one_first". Any line of draw three can be played in draw one, where proofs
        # are far shorter. So a hard position is tried there too, and if lost there is lost.
        try_draw_one = self._draw == 3 and self._rules & DRAW_ONE_FIRST
        while True:
            if try_draw_one and (self.nodes >= _HARD or not restarts):
                outcome = yield from self._attempt(1, length if restarts else _HARD)
                if outcome == search.LOST:
                    return
                try_draw_one = outcome != search.WON
            outcome = yield from self._attempt(self._draw, length)
            if outcome != search.PAUSED:
                self.won = outcome == search.WON
                return
            length += length // 5
            self._game["noise"] = _NOISE

    def winning_steps(self) -> tuple[Step, ...]:
        nodes = self._path[1 : self._game["depth"] + 1]
        return tuple(
            zip(*(nodes[field].tolist() for field in ("before", "card", "up")), strict=True)
        )

    def _attempt(self, draw: int, length: int) -> Generator[None, None, int]:
        game, end = self._game, self.nodes + length
        self.attempts.append(Attempt(self.nodes, draw))
        game["draw"], game["depth"], self._path[0]["end"] = draw, 0, search.UNVISITED
        game["node_limit"] = min(end, self._node_limit)
        while True:
            yield
            game["work_limit"] = game["work"] + _WORK_IN_A_SLICE
            outcome = native.search(self._games, self._path, self._steps, self._table, self.visits)
            self.nodes, self.attempts[-1].depth = int(game["nodes"]), int(game["depth"])
            if outcome == search.TABLE_FULL:
                yield from self._grow_table()
            elif outcome == search.STACK_FULL:
                self._steps = np.concatenate([self._steps, self._steps])
            elif outcome != search.PAUSED or self.nodes == end:
                return outcome

    def _grow_table(self) -> Iterator[None]:
        """The old table and the new one must fit in memory together."""
        old = self._table
        length = min(4 * len(old), self._most_entries - len(old))
        if length <= len(old):
            self._game["stored_limit"] = ENDLESS
            return
        self._table = np.zeros(length, np.int64)
        self._game["stored_limit"] = length // 2
        for start in range(0, len(old), _ENTRIES_COPIED_IN_A_SLICE):
            native.copy_entries(old[start : start + _ENTRIES_COPIED_IN_A_SLICE], self._table)
            yield

"""Solving many deals: the ceiling that no policy can pass."""

from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from cardwidget.core.files import FilePath
from cardwidget.experiments.experiment import Columns, Experiment, check_integer
from cardwidget.experiments.rows import Row
from cardwidget.experiments.running import run
from cardwidget.klondike.experiments.rates import WinRate, check_deals
from cardwidget.klondike.position import check_draw, deal
from cardwidget.klondike.solver import solve

NODES = 20_000_000

_NAME = "full sight"
_VERDICTS = ("winnable", "unwinnable", "unknown")
_COLUMNS: Columns = {
    "deal": int,
    "draw": int,
    "verdict": _VERDICTS,
    "nodes": int,
    "error": str,
}


class Winnability(WinRate):
    """What the solver found. Deals left unknown widen the interval upward."""

    _column, _outcomes = "verdict", _VERDICTS

    @property
    def winnable(self) -> int:
        return self._counts["winnable"]

    @property
    def unwinnable(self) -> int:
        return self._counts["unwinnable"]

    @property
    def unknown(self) -> int:
        return self._counts["unknown"]


def winnability(
    deals: Iterable[int],
    *,
    draw: int = 1,
    nodes: int | None = NODES,
    executor: Executor | None = None,
    checkpoint: FilePath | None = None,
    progress: bool = True,
) -> Winnability:
    """Solve each deal, searching at most ``nodes`` positions of it; ``None`` sets no limit.

    The other options are those of ``simulate``.
    """
    numbers, searches = check_deals(deals), _Searches(draw, nodes)
    rows = run(
        searches, numbers, executor=executor, checkpoint=checkpoint, progress=progress, label=_NAME
    )
    return Winnability(_NAME, searches.draw, rows, len(numbers))


class _Searches(Experiment):
    unit = "deal"
    columns = _COLUMNS

    def __init__(self, draw: int, nodes: int | None) -> None:
        self.draw = check_draw(draw)
        self.nodes = None if nodes is None else check_integer("nodes", nodes, least=1)

    def settings(self) -> dict[str, Any]:
        return {"experiment": "klondike.winnability", "draw": self.draw, "nodes": self.nodes}

    def run(self, trial: int) -> Row:
        solution = solve(deal(trial, draw=self.draw), seconds=None, nodes=self.nodes)
        return self._row(trial, solution.verdict, solution.nodes, "")

    def failed(self, trial: int, reason: str) -> Row:
        return self._row(trial, "unknown", 0, reason)

    def _row(self, trial: int, verdict: str, nodes: int, error: str) -> Row:
        return dict(zip(self.columns, (trial, self.draw, verdict, nodes, error), strict=True))

"""The quick player's kernel, set up for one situation."""

import functools
from collections.abc import Sequence
from importlib.resources import files
from types import ModuleType
from typing import NamedTuple

import numpy as np

from cardwidget.klondike.fair.kernel import rollouts
from cardwidget.klondike.fair.kernel.board import Board, foresee
from cardwidget.klondike.fair.loading import compiled_kernel
from cardwidget.klondike.fair.situations import Situation
from cardwidget.klondike.solver.kernel import Array
from cardwidget.klondike.solver.kernel.board import as_good_as_won

_MOST_STEPS = 64


class End(NamedTuple):
    """Where some steps lead, as far as a player can foresee."""

    lifted: int
    """The base that has just left a face-down card, or ``NO_CARD``."""
    board: Board


@functools.cache
def weights_for(draw: int) -> Array:
    with (files(__package__) / f"weights-draw-{draw}.npz").open("rb") as file:
        return np.load(file)["weights"]


class Engine:
    """Until the kernel is compiled it runs as plain Python, which is quick enough for one line."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self._weights = weights_for(situation.draw)
        self._found = np.empty((_MOST_STEPS, 3 + len(Board._fields)), np.int64)
        # Plain Python needs the fields as attributes; Numba is called faster without.
        self._kernel: ModuleType = compiled_kernel() or rollouts
        layouts = situation.layouts()
        self._layouts = layouts.view(np.recarray) if self._kernel is rollouts else layouts

    def is_won(self, board: Board) -> bool:
        return as_good_as_won(self.situation.draw, board.hidden, board.turns)

    def foresee(self, step: int) -> Board:
        layout = self._layouts.view(np.recarray)[0]
        return Board._make(map(int, foresee(self.situation.board, layout, step)))

    def steps_from(self, board: Board) -> list[tuple[int, int, End]]:
        """Each step, with its worth to the quick player and where it leads."""
        count = self._kernel.list_steps(_array(board), self._layouts, self._weights, self._found)
        rows = self._found[:count].tolist()
        return [
            (step, worth, End(lifted, Board._make(sets))) for step, worth, lifted, *sets in rows
        ]

    def score(self, ends: Sequence[End], first_sample: int, samples: int) -> Array:
        """How the game goes from each end for each guess: 1 for a win, and little for a loss."""
        scores = np.empty((len(ends), samples), np.int64)
        start, rows = _array(self.situation.board), _array([(e.lifted, *e.board) for e in ends])
        self._kernel.score_ends(start, self._layouts, self._weights, rows, first_sample, scores)
        return scores / rollouts.WIN


def _array(numbers: Sequence[object]) -> Array:
    return np.array(numbers, np.int64)

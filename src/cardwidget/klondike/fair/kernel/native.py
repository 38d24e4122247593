"""Hands the quick player to Numba. Importing this compiles it, or loads it from the cache."""

import numba
from numba.extending import register_jitable

import cardwidget.klondike.solver.kernel.native  # noqa: F401 - teaches Numba the sets of cards
from cardwidget.klondike.compiling.entry_points import OPTIONS, entry_point
from cardwidget.klondike.fair.kernel import FUNCTIONS, rollouts
from cardwidget.klondike.fair.kernel.records import LAYOUT
from cardwidget.klondike.fair.loading import KERNEL

_ROW, _TABLE = numba.int64[::1], numba.int64[:, ::1]
_SHARED = _ROW, numba.from_dtype(LAYOUT)[::1], numba.int8[:, :, ::1]

for _function in FUNCTIONS:
    register_jitable(forceinline=True, **OPTIONS)(_function)

list_steps = entry_point(KERNEL, rollouts.list_steps, *_SHARED, _TABLE)
score_ends = entry_point(KERNEL, rollouts.score_ends, *_SHARED, _TABLE, numba.int64, _TABLE)

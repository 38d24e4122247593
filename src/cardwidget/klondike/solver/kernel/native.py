"""Hands the kernel to Numba. Importing this module compiles it, or loads it from the cache."""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload, register_jitable

from cardwidget.klondike.compiling.entry_points import OPTIONS, entry_point
from cardwidget.klondike.solver.kernel import FUNCTIONS, beam, cardsets, table
from cardwidget.klondike.solver.kernel import search as depth_first
from cardwidget.klondike.solver.kernel.records import GAME, NODE, STEP, VISIT
from cardwidget.klondike.solver.loading import KERNEL


def _ctpop(context: Any, value: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, values: builder.ctpop(values[0])


_count_ones: Any = intrinsic(_ctpop)
overload(cardsets.size)(lambda cards: lambda cards: _count_ones(cards))
overload(cardsets.lowest)(lambda cards: lambda cards: _count_ones(~cards & (cards - 1)))

for _function in FUNCTIONS:
    register_jitable(**OPTIONS)(_function)


def _entry_point(function: Callable[..., int], *dtypes: Any) -> Callable[..., int]:
    """Compile a function of one-dimensional arrays, for Python to call."""
    entry = entry_point(KERNEL, function, *(numba.from_dtype(dtype)[::1] for dtype in dtypes))
    return cast("Callable[..., int]", entry)


search = _entry_point(depth_first.search, GAME, NODE, STEP, np.int64, VISIT)
widen = _entry_point(beam.widen, GAME, NODE, STEP, np.int64, NODE)
copy_entries = _entry_point(table.copy_entries, np.int64, np.int64)

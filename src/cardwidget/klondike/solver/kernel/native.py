"""Hands the kernel to Numba. Importing this module compiles it, or loads it from the cache."""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload, register_jitable

from cardwidget.klondike.solver.cache import cache_folder
from cardwidget.klondike.solver.kernel import FUNCTIONS, beam, cardsets, table
from cardwidget.klondike.solver.kernel import search as depth_first
from cardwidget.klondike.solver.kernel.records import GAME, NODE, STEP, VISIT

# The kernel allocates nothing, so it can do without Numba's reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def _ctpop(context: Any, value: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, values: builder.ctpop(values[0])


_count_ones: Any = intrinsic(_ctpop)
overload(cardsets.size)(lambda cards: lambda cards: _count_ones(cards))
overload(cardsets.lowest)(lambda cards: lambda cards: _count_ones(~cards & (cards - 1)))

for _function in FUNCTIONS:
    register_jitable(**_OPTIONS)(_function)


def _entry_point(function: Callable[..., int], *dtypes: Any) -> Callable[..., int]:
    """Compile a function of one-dimensional arrays, for Python to call."""
    folder = cache_folder()
    # Numba has one cache folder for all, but reads the setting only while it decorates.
    config: Any = numba.config
    usual_folder, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        entry = numba.njit(cache=folder is not None, nogil=True, **_OPTIONS)(function)
    finally:
        config.CACHE_DIR = usual_folder
    entry.compile(tuple(numba.from_dtype(dtype)[::1] for dtype in dtypes))
    entry.disable_compile()
    return cast("Callable[..., int]", entry)


search = _entry_point(depth_first.search, GAME, NODE, STEP, np.int64, VISIT)
widen = _entry_point(beam.widen, GAME, NODE, STEP, np.int64, NODE)
copy_entries = _entry_point(table.copy_entries, np.int64, np.int64)

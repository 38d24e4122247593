"""Hands the kernel to Numba. Importing this module compiles it, or loads it from the cache."""

from collections.abc import Callable
from typing import Any

import numba
from numba.extending import intrinsic, overload, register_jitable

from cardwidget.klondike.solver.cache import cache_folder
from cardwidget.klondike.solver.kernel import FUNCTIONS, cardsets, records
from cardwidget.klondike.solver.kernel import search as searching


@intrinsic
def _count_ones(context: Any, value: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, values: builder.ctpop(values[0])


overload(cardsets.size)(lambda cards: lambda cards: _count_ones(cards))
overload(cardsets.lowest)(lambda cards: lambda cards: _count_ones(~cards & (cards - 1)))

for _function in FUNCTIONS:
    register_jitable(_nrt=False, error_model="numpy")(_function)


def _compile(function: Callable[..., int], *dtypes: Any) -> Callable[..., int]:
    arrays = tuple(numba.from_dtype(dtype)[::1] for dtype in dtypes)
    folder = cache_folder()
    usual_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        entry = numba.njit(cache=folder is not None, nogil=True, _nrt=False, error_model="numpy")(
            function
        )
    finally:
        numba.config.CACHE_DIR = usual_folder
    entry.compile(arrays)
    entry.disable_compile()
    return entry


import numpy as np

_I = np.dtype("i8")
search = _compile(
    searching.search, records.SEARCH, records.NODE, records.STEP, _I, records.RING, _I
)

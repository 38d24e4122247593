"""Hands the quick player to Numba. Importing this compiles it, or loads it from the cache."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numba
from numba.extending import register_jitable

import cardwidget.klondike.solver.kernel.native  # noqa: F401 - teaches Numba the sets of cards
from cardwidget.klondike.fair.kernel import FUNCTIONS, rollouts
from cardwidget.klondike.fair.kernel.records import LAYOUT
from cardwidget.klondike.fair.loading import cache_folder

_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

_ROW, _TABLE = numba.int64[::1], numba.int64[:, ::1]
_SHARED = _ROW, numba.from_dtype(LAYOUT)[::1], numba.int8[:, :, ::1]

for _function in FUNCTIONS:
    register_jitable(forceinline=True, **_OPTIONS)(_function)


def _entry_point(function: Callable[..., Any], *types: Any) -> Any:
    folder = cache_folder()
    # Numba has one cache folder for all, but reads the setting only while it decorates.
    config: Any = numba.config
    usual_folder, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        entry = numba.njit(cache=folder is not None, nogil=True, **_OPTIONS)(function)
    finally:
        config.CACHE_DIR = usual_folder
    entry.compile(types)
    entry.disable_compile()
    return entry


list_steps = _entry_point(rollouts.list_steps, *_SHARED, _TABLE)
score_ends = _entry_point(rollouts.score_ends, *_SHARED, _TABLE, numba.int64, _TABLE)

if _folder := cache_folder():
    with suppress(OSError):
        (_folder / "ready").touch()

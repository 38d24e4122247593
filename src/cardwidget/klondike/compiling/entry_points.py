"""The functions of a kernel that Python calls."""

from collections.abc import Callable
from typing import Any

import numba

from cardwidget.klondike.compiling.kernels import Kernel

# The kernels allocate nothing, so they can do without Numba's reference counting.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def entry_point(kernel: Kernel, function: Callable[..., Any], *types: Any) -> Any:
    folder = kernel.cache_folder
    # Numba has one cache folder for all, but reads the setting only while it decorates.
    config: Any = numba.config
    usual_folder, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        entry = numba.njit(cache=folder is not None, nogil=True, **OPTIONS)(function)
    finally:
        config.CACHE_DIR = usual_folder
    entry.compile(types)
    entry.disable_compile()
    return entry

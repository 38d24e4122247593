"""The compiled module that the solver and the fair player share."""

import threading

from cardwidget.core.limits import USUAL_MEMORY_MB, Limits
from cardwidget.wasm.runner import Kernel

KERNEL = Kernel("cardwidget.klondike.solver.kernel")


def prepare() -> None:
    """Load the solver now, which takes a moment, rather than on its first use."""
    KERNEL.load()


def limits_once_loaded(
    seconds: float | None,
    cancel: threading.Event | None,
    nodes: int | None = None,
    memory_mb: float = USUAL_MEMORY_MB,
) -> Limits:
    """Loading does not count against a time limit."""
    prepare()
    return Limits(seconds, cancel, nodes, memory_mb)

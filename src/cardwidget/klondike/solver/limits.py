"""When a search must stop."""

import math
import threading
import time

from cardwidget.core.arguments import check_integer, check_number
from cardwidget.klondike.solver.engine import prepare
from cardwidget.klondike.solver.kernel.search import ENDLESS

LEAST_MEMORY_MB = 4


class Limits:
    """The clock starts when the limits are made, and the kernel has been loaded."""

    def __init__(
        self,
        seconds: float | None,
        cancel: threading.Event | None,
        nodes: int | None = None,
        memory_mb: float = LEAST_MEMORY_MB,
    ) -> None:
        seconds = math.inf if seconds is None else check_number("seconds", seconds, least=0)
        nodes = ENDLESS if nodes is None else check_integer("nodes", nodes, least=0)
        if cancel is not None and not hasattr(cancel, "is_set"):
            raise TypeError(f"cancel must be a threading.Event or None, not {cancel!r}")
        self.memory_mb = check_number("memory_mb", memory_mb, least=LEAST_MEMORY_MB)
        self.nodes = min(nodes, ENDLESS)
        self.cancel = cancel
        prepare()
        self._deadline = time.monotonic() + seconds

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def reached(self, nodes: int = 0) -> str | None:
        """The name of a limit that has been reached, if any."""
        if self.cancel is not None and self.cancel.is_set():
            return "cancel"
        if nodes >= self.nodes:
            return "nodes"
        return "seconds" if time.monotonic() >= self._deadline else None

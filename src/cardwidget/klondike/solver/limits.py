"""When a search must stop."""

import math
import threading
import time
from numbers import Integral, Real

LEAST_MEMORY_MB = 4
ENDLESS = 2**61


class Limits:
    """The clock starts when the limits are made."""

    def __init__(
        self,
        seconds: float | None,
        nodes: int | None,
        memory_mb: float,
        cancel: threading.Event | None,
    ) -> None:
        if seconds is not None:
            check_number("seconds", seconds, Real, "a number or None", least=0)
        if nodes is not None:
            check_number("nodes", nodes, Integral, "an integer or None", least=0)
        check_number("memory_mb", memory_mb, Real, "a number", least=LEAST_MEMORY_MB)
        if cancel is not None and not hasattr(cancel, "is_set"):
            raise TypeError(f"cancel must be a threading.Event or None, not {cancel!r}")
        self.deadline = time.monotonic() + (math.inf if seconds is None else seconds)
        self.nodes = ENDLESS if nodes is None else min(int(nodes), ENDLESS)
        self.memory_mb = memory_mb
        self.cancel = cancel

    def reached(self, nodes: int) -> str | None:
        """The name of a limit that has been reached, if any."""
        if self.cancel is not None and self.cancel.is_set():
            return "cancel"
        if nodes >= self.nodes:
            return "nodes"
        return "seconds" if time.monotonic() >= self.deadline else None


def check_number(name: str, value: float, kind: type, wanted: str, *, least: int) -> None:
    if isinstance(value, bool) or not isinstance(value, kind):
        raise TypeError(f"{name} must be {wanted}, not {value!r}")
    if not value >= least:  # NaN fails this too.
        raise ValueError(f"{name} must be at least {least}, not {value!r}")

"""When a search must stop."""

import math
import threading
import time
from contextlib import closing
from copy import copy
from typing import Self

from cardwidget.core.arguments import check_integer, check_number
from cardwidget.core.slices import Run, T, Work

USUAL_MEMORY_MB = 512


class Limits:
    """The clock starts when the limits are made. Only a compiled solver can measure its memory."""

    def __init__(
        self,
        seconds: float | None = None,
        cancel: threading.Event | None = None,
        nodes: int | None = None,
        memory_mb: float = USUAL_MEMORY_MB,
    ) -> None:
        seconds = math.inf if seconds is None else check_number("seconds", seconds, least=0)
        if cancel is not None and not hasattr(cancel, "is_set"):
            raise TypeError(f"cancel must be a threading.Event or None, not {cancel!r}")
        self.nodes = None if nodes is None else check_integer("nodes", nodes, least=0)
        self.cancel, self.memory_mb = cancel, memory_mb
        self._deadline = time.monotonic() + seconds

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def most_nodes(self, ceiling: int) -> int:
        """For a search that has a limit of its own."""
        return ceiling if self.nodes is None else min(self.nodes, ceiling)

    def within(
        self, seconds: float = math.inf, nodes: int | None = None, *, memory_mb: float = math.inf
    ) -> Self:
        """The limits for one part of the work."""
        part: Self = copy(self)
        part._deadline, part.nodes = min(self._deadline, time.monotonic() + seconds), nodes
        part.memory_mb = min(self.memory_mb, memory_mb)
        return part

    def bounding(self, work: Work[T]) -> Work[T | None]:
        """The work's result, or ``None`` if time ran out or it was cancelled."""
        with closing(work):
            if self.reached(-1):
                return None
            for count in (run := Run(work)):
                yield count
                if self.reached(-1):
                    return None
        return run.result

    def reached(self, nodes: int = 0) -> str | None:
        """The name of a limit that has been reached, if any."""
        if self.cancel is not None and self.cancel.is_set():
            return "cancel"
        if self.nodes is not None and nodes >= self.nodes:
            return "nodes"
        return "seconds" if time.monotonic() >= self._deadline else None

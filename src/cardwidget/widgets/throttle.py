"""Jupyter silently drops output that comes too fast, so quick updates are merged into one."""

import threading
import time
from collections.abc import Callable

_INTERVAL = 0.04


class Throttle:
    """Runs an action at most 25 times a second, and always once after the last request."""

    def __init__(self, action: Callable[[], None], lock: "threading.RLock") -> None:
        self._action = action
        self._lock = lock
        self._next_turn = 0.0
        self._timer: threading.Timer | None = None

    def request(self) -> None:
        with self._lock:
            wait = self._next_turn - time.monotonic()
            if wait <= 0:
                self.run_now()
            elif self._timer is None:
                self._timer = threading.Timer(wait, self.run_now)
                self._timer.daemon = True
                self._timer.start()

    def run_now(self) -> None:
        with self._lock:
            self._cancel()
            self._action()
            self._next_turn = time.monotonic() + _INTERVAL

    def flush(self) -> None:
        """Run now, if a run is still owed."""
        with self._lock:
            if self._timer is not None:
                self.run_now()

    def _cancel(self) -> None:
        with self._lock:
            if self._timer is not None:
                self._timer.cancel()
                self._timer = None

"""Stops an endless loop without a thread or a signal, of which a browser's Python has neither."""

import sys
from collections.abc import Callable
from dis import get_instructions
from time import monotonic
from types import CodeType, FrameType
from typing import Any, Self

_TRUSTED = sys.stdlib_module_names | {"cardwidget"}


class Overtime(BaseException):
    """Raised inside the code that is too slow. ``except Exception`` does not catch it."""

    def __init__(self, if_swallowed: Callable[[], None]) -> None:
        self._if_swallowed = if_swallowed

    def __del__(self) -> None:
        self._if_swallowed()


class Watchdog:
    """While it is entered, users' Python code may run for ``seconds`` after each ``feed``.

    It looks at the clock on each call of their functions, and on each line of those with a loop.
    """

    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self._deadline = 0.0
        self._watches: dict[int, tuple[CodeType, str | None]] = {}
        self._earlier: Any = None
        self._watching = False
        self._host: FrameType | None = None
        self.stopped_at: tuple[str, int] | None = None
        """The function and the line at which time first ran out."""

    def __enter__(self) -> Self:
        self.feed()
        if self._seconds is not None:
            self._earlier, self._watching = sys.gettrace(), True
            self._host = sys._getframe(1)
            sys.settrace(self._on_call)
        return self

    def __exit__(self, *_: object) -> None:
        if self._watching:
            self._watching = False
            sys.settrace(self._earlier)

    def feed(self) -> None:
        """Start the clock afresh, unless it has run out."""
        if self.stopped_at:
            raise Overtime(self._resume)
        self._deadline = monotonic() + (self._seconds or 0)

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        try:
            watch = self._watches[id(frame.f_code)][1]
        except KeyError:
            watch = _watch_for(frame)
            self._watches[id(frame.f_code)] = frame.f_code, watch  # The code keeps its id taken.
        if watch is None:
            return None
        self._on_step(frame, event, None)
        if watch == "opcode":
            frame.f_trace, frame.f_trace_opcodes = self._on_step, True
        return None if watch == "call" else self._on_step

    def _on_step(self, frame: FrameType, event: str, _: object) -> Any:
        if monotonic() > self._deadline and self._watching and event in ("call", "line", "opcode"):
            self.stopped_at = self.stopped_at or (frame.f_code.co_name, frame.f_lineno)
            raise Overtime(self._resume)
        return self._on_step

    def _resume(self) -> None:
        """Python drops a trace function that raises, so a bare ``except`` would loop on."""
        if self._watching:
            frame: FrameType | None = sys._getframe()
            while frame and frame is not self._host:
                if _watch_for(frame):
                    frame.f_trace = self._on_step
                frame = frame.f_back
            sys.settrace(self._on_call)


def _watch_for(frame: FrameType) -> str | None:
    """The rarest kind of trace event that is sure to keep coming while this code runs on."""
    if str(frame.f_globals.get("__name__")).partition(".")[0] in _TRUSTED:
        return None
    jumps = [one for one in get_instructions(frame.f_code) if "BACKWARD" in one.opname]
    if any(jump.argval == jump.offset for jump in jumps):  # as in ``while True: pass``
        return "opcode"
    return "line" if jumps else "call"

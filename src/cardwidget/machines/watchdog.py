"""Stops an endless loop without a thread or a signal, of which a browser's Python has neither.

The clock is read whenever users' code calls a function or goes round a loop. Python 3.12 can
report just that. In 3.11 a trace function does it, which in later versions is far slower.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dis import get_instructions
from math import inf
from threading import get_ident
from time import monotonic
from types import CodeType, FrameType
from typing import Any, TypeVar

T = TypeVar("T")

_TRUSTED = sys.stdlib_module_names | {"cardwidget"}
# The others are set aside for debuggers, coverage, profilers and optimisers.
_FREE_TOOL_NUMBERS = 3, 4


class Overtime(BaseException):
    """Raised inside the code that is too slow. ``except Exception`` does not catch it."""

    def __init__(self, if_swallowed: Callable[[], None]) -> None:
        self._if_swallowed = if_swallowed

    def __del__(self) -> None:
        self._if_swallowed()


class Watchdog:
    """Gives each call that it runs ``seconds``. Calls are quicker while it is ``on_duty``."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self._deadline = inf
        self._thread = get_ident()
        self._traces = seconds is not None
        self._watches: dict[int, tuple[CodeType, str | None]] = {}
        self.stopped_at: tuple[str, int] | None = None
        """The function and the line at which time first ran out."""

    def run(self, function: Callable[..., T], *arguments: object) -> T:
        earlier, self._deadline = sys.gettrace(), monotonic() + (self._seconds or inf)
        if self._traces:
            sys.settrace(self._on_call)
        try:
            result = function(*arguments)
        finally:
            self._deadline = inf
            if self._traces:
                sys.settrace(earlier)
        if self.stopped_at:  # The code has swallowed the interruption.
            raise Overtime(self._trace_again)
        return result

    def _look_at_clock(self, frame: FrameType) -> None:
        if monotonic() > self._deadline and get_ident() == self._thread:
            self.stopped_at = self.stopped_at or (frame.f_code.co_name, frame.f_lineno)
            raise Overtime(self._trace_again)

    @contextmanager
    def on_duty(self) -> Iterator[None]:
        monitoring: Any = getattr(sys, "monitoring", None)
        free = [n for n in _FREE_TOOL_NUMBERS if monitoring and not monitoring.get_tool(n)]
        if not (free and self._traces):
            yield
            return

        def on_event(*_: object) -> object:
            if not _is_users(frame := sys._getframe(1)):
                return monitoring.DISABLE
            self._look_at_clock(frame)
            return None

        tool, events = free[0], (monitoring.events.PY_START, monitoring.events.JUMP)
        monitoring.use_tool_id(tool, "cardwidget")
        for event in events:
            monitoring.register_callback(tool, event, on_event)
        monitoring.set_events(tool, sum(events))
        self._traces = False
        try:
            yield
        finally:
            self._traces = True
            monitoring.set_events(tool, 0)
            monitoring.free_tool_id(tool)

    # The trace function.

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        try:
            watch = self._watches[id(frame.f_code)][1]
        except KeyError:
            watch = _watch_for(frame)
            self._watches[id(frame.f_code)] = frame.f_code, watch  # The code keeps its id taken.
        if watch is None:
            return None
        self._look_at_clock(frame)
        frame.f_trace_opcodes = watch == "opcode"
        return None if watch == "call" else self._on_step

    def _on_step(self, frame: FrameType, event: str, _: object) -> Any:
        if event in ("line", "opcode"):
            self._look_at_clock(frame)
        return self._on_step

    def _trace_again(self) -> None:
        """Python drops a trace function that raises, so a bare ``except`` would loop on."""
        if self._traces and self._deadline < inf:
            frame: FrameType | None = sys._getframe()
            while frame and frame.f_code is not self.run.__code__:
                if _is_users(frame):
                    frame.f_trace = self._on_step
                frame = frame.f_back
            sys.settrace(self._on_call)


def _is_users(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] not in _TRUSTED


def _watch_for(frame: FrameType) -> str | None:
    """The rarest kind of trace event that is sure to keep coming while this code runs on."""
    if not _is_users(frame):
        return None
    jumps = [one for one in get_instructions(frame.f_code) if "BACKWARD" in one.opname]
    if any(jump.argval == jump.offset for jump in jumps):  # as in ``while True: pass``
        return "opcode"
    return "line" if jumps else "call"

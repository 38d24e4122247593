"""Runs a widget's searches and pauses. No other part of a widget starts a thread or a timer."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from cardwidget.locales import Phrase

T = TypeVar("T")

Task = Generator[int | Callable[[], object], None, T]
"""Work in slices. Besides counts, it may yield changes for the widget: its early results."""

HAS_THREADS = sys.platform != "emscripten"

# How long a job runs before it shows its count and, without threads, lets the player's moves in.
_TURN_SECONDS = 0.03


@dataclass(slots=True, eq=False)
class Job:
    task: Task[Any]
    done: Callable[[Any], object]
    label: Phrase | None
    """What the widget shows meanwhile. A job without a label is silent."""
    count: int = 0
    cancelled: threading.Event = field(default_factory=threading.Event)


class Scheduler:
    """Jobs by name. A job's changes are made inside ``guard``, and not once it is cancelled."""

    def __init__(self, guard: Callable[[], AbstractContextManager[None]]) -> None:
        self._guard = guard
        self._closed = False
        self.jobs: dict[str, Job] = {}

    def start(
        self,
        name: str,
        task: Task[T],
        done: Callable[[T], object] = lambda _: None,
        *,
        label: Phrase | None = None,
        after: float = 0,
    ) -> None:
        """Run a task after so many seconds, in place of any other of this name."""
        self.cancel(name)
        if not self._closed:
            self.jobs[name] = job = Job(task, done, label)
            repeat(partial(self._take_turn, name, job), after, job.cancelled)

    def cancel(self, *names: str) -> None:
        for name in names:
            if job := self.jobs.pop(name, None):
                job.cancelled.set()

    def close(self) -> None:
        self._closed = True
        self.cancel(*self.jobs)

    def _take_turn(self, name: str, job: Job) -> bool:
        """Run a job for a moment. Says whether it has more to do."""
        until = time.monotonic() + _TURN_SECONDS
        try:
            while not job.cancelled.is_set():
                if callable(news := next(job.task)):
                    self._deliver(job, news)
                elif time.monotonic() >= until:
                    job.count = news
                    if job.label:
                        self._deliver(job, lambda: None)
                    return True
        except StopIteration as end:
            self._deliver(job, partial(job.done, end.value), last_of=name)
        except (Exception, SystemExit) as error:
            self._deliver(job, partial(_raise, error), last_of=name)
        return False

    def _deliver(self, job: Job, change: Callable[[], object], last_of: str = "") -> None:
        with self._guard():
            if not job.cancelled.is_set():
                self.cancel(last_of)
                change()


def repeat(turn: Callable[[], bool | None], after: float, cancelled: threading.Event) -> None:
    """In the background, after so many seconds, call ``turn`` for as long as it returns true."""

    def on_a_thread() -> None:
        cancelled.wait(after)
        while not cancelled.is_set() and turn():
            pass

    if HAS_THREADS:
        threading.Thread(target=on_a_thread, name="cardwidget", daemon=True).start()
    else:
        asyncio.get_event_loop().call_later(after, _from_the_event_loop, turn, cancelled)


def _from_the_event_loop(turn: Callable[[], bool | None], cancelled: threading.Event) -> None:
    if not cancelled.is_set() and turn():
        repeat(turn, 0.001, cancelled)


def _raise(error: BaseException) -> None:
    raise error

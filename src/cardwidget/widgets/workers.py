"""Work that must not hold up the kernel: searches, and the pauses of computer players."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import TypeVar

from cardwidget.locales import Phrase

T = TypeVar("T")

Guard = Callable[[], AbstractContextManager[None]]


@dataclass(slots=True)
class Job:
    """What running work may know of its widget."""

    _guard: Guard
    label: Phrase | None
    """What the widget shows meanwhile. Work without a label is silent."""
    cancel: threading.Event = field(default_factory=threading.Event)
    count: int = 0

    def progress(self, count: int) -> None:
        self.deliver(lambda: setattr(self, "count", count))

    def relabel(self, label: Phrase | None) -> None:
        self.deliver(lambda: setattr(self, "label", label))

    def deliver(self, change: Callable[[], object]) -> None:
        """Change the widget, unless the job was cancelled: its result would then be stale."""
        with self._guard():
            if not self.cancel.is_set():
                change()


class Worker:
    """Runs one job at a time on a thread. Starting another cancels the last."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self.job: Job | None = None

    def start(
        self, work: Callable[[Job], T], done: Callable[[T], object], label: Phrase | None = None
    ) -> None:
        self.cancel()
        self.job = Job(self._guard, label)
        arguments = (self.job, work, done)
        threading.Thread(target=self._run, args=arguments, name="cardwidget", daemon=True).start()

    def cancel(self) -> None:
        if self.job is not None:
            self.job.cancel.set()
            self.job = None

    def _run(self, job: Job, work: Callable[[Job], T], done: Callable[[T], object]) -> None:
        try:
            result = work(job)
        except Exception as error:
            with self._guard():
                if self._finish(job):
                    raise error
        else:
            with self._guard():
                if self._finish(job):
                    done(result)

    def _finish(self, job: Job) -> bool:
        """Whether the job's outcome is still wanted."""
        if self.job is not job:
            return False
        self.job = None
        return True

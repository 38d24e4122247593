"""Long work, written once as a generator that yields after every few milliseconds.

Whoever drives it decides where it runs: ``complete`` runs it in the caller, and a widget's
scheduler runs it in the background. Closing the generator abandons the work.
"""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from typing import Generic, TypeVar

T = TypeVar("T")

Work = Generator[int, None, T]
"""Yields how many positions it has searched so far, and returns its result."""

Progress = Callable[[int], None]

_SECONDS_BETWEEN_REPORTS = 0.02


class Run(Generic[T]):
    """A loop over it gets the work's counts. After a loop to the end, it has the result."""

    result: T

    def __init__(self, work: Work[T]) -> None:
        self._work = work

    def __iter__(self) -> Iterator[int]:
        self.result = yield from self._work


def complete(work: Work[T], progress: Progress | None = None) -> T:
    """Run the work to its end, telling ``progress`` the count now and then."""
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function or None, not {progress!r}")
    report_at = 0.0
    try:
        for count in (run := Run(work)):
            if progress is not None and count and time.monotonic() >= report_at:
                progress(count)
                report_at = time.monotonic() + _SECONDS_BETWEEN_REPORTS
    finally:
        work.close()
    return run.result


def in_one_slice(compute: Callable[[], T]) -> Work[T]:
    """Work that is too short to need cutting up."""
    yield 0
    return compute()


def counted_from(start: int, work: Work[T], *, counts: bool = True) -> Work[T]:
    """A part of some larger work, which has searched so many positions already."""
    with closing(work):
        for count in (run := Run(work)):
            yield start + count * counts
    return run.result

"""Telling the player why the first search of an installation takes longer."""

from collections.abc import Callable
from typing import TypeVar

from cardwidget.klondike import solver
from cardwidget.locales import Phrase
from cardwidget.widgets.workers import Job

T = TypeVar("T")


def once_compiled(work: Callable[[Job], T]) -> Callable[[Job], T]:
    """The same work, begun when the solver is ready, so that its time goes to searching."""

    def wait_then_work(job: Job) -> T:
        if not solver.wait_until_ready(0):
            label = job.label
            job.relabel(label and Phrase("ui_table.compiling"))
            while not solver.wait_until_ready(0.05):
                if job.cancel.is_set():
                    raise InterruptedError
            job.relabel(label)
        return work(job)

    return wait_then_work

"""Where trials run: the default pool of processes, and what a worker is sent."""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from typing import Any

from cardwidget.experiments.experiment import Experiment, Row, Trial


class Parcel:
    """An experiment on its way to a worker.

    Plain pickle cannot send a function defined in a notebook, so the parcel packs itself with
    loky's pickler. Threads share it as it is, and so can run what cannot be pickled at all.
    """

    def __init__(self, contents: Experiment | bytes) -> None:
        self._contents = contents
        self._packed = contents if isinstance(contents, bytes) else None

    def __reduce__(self) -> tuple[Any, ...]:
        return Parcel, (self.packed(),)

    def packed(self) -> bytes:
        from loky import wrap_non_picklable_objects

        if self._packed is None:
            try:
                wrapped = wrap_non_picklable_objects(self._contents, keep_wrapper=False)
                self._packed = pickle.dumps(wrapped)
            except Exception as error:
                raise TypeError(
                    f"the function cannot be sent to another process: {error}. To run it in this "
                    "one, pass executor=concurrent.futures.ThreadPoolExecutor(1)"
                ) from error
        return self._packed

    def open(self) -> Experiment:
        if isinstance(self._contents, Experiment):
            return self._contents
        experiment: Experiment = pickle.loads(self._contents)
        return experiment


def run_batch(parcel: Parcel, trials: Sequence[Trial], _attempt: str) -> tuple[list[Row], float]:
    """The rows, and the seconds that they took.

    Dask answers a call that it has seen with the old outcome, so each attempt has its own name.
    """
    experiment = parcel.open()
    start = time.perf_counter()
    rows = [experiment.run(trial) for trial in trials]
    return rows, time.perf_counter() - start


class InThisProcess(Executor):
    """Runs each call as it is submitted: in a browser there are neither processes nor threads."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        answer: Future[Any] = Future()
        answer.set_result(fn(*args, **kwargs))
        return answer


def local_cores() -> int:
    from loky import cpu_count

    return int(cpu_count())


def start_pool(workers: int) -> Executor:
    """Fresh processes for each run, so that none holds an old copy of a module since edited."""
    from loky import ProcessPoolExecutor

    pool: Executor = ProcessPoolExecutor(workers, initializer=_prepare, initargs=(os.getpid(),))
    return pool


def stop_pool(pool: Any) -> None:
    pool.shutdown(kill_workers=True)


def _prepare(parent: int) -> None:
    # An interrupt reaches the workers too, but what happens then is for the parent to decide.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":  # There, a process keeps the id of a parent that has gone.
        threading.Thread(target=_outlive_no_parent, args=(parent,), daemon=True).start()


def _outlive_no_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)

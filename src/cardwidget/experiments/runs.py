"""Running an experiment's trials in batches, on any executor, through interrupts and crashes."""

import queue
import sys
import warnings
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any
from uuid import uuid4

from cardwidget.core.errors import excerpt
from cardwidget.core.files import FilePath
from cardwidget.experiments import replays, workers
from cardwidget.experiments.checkpoints import Checkpoint
from cardwidget.experiments.experiment import Experiment, Row, Rows, Trial, pack

# Long enough to be worth sending, short enough that an interrupt loses little.
_SECONDS_A_BATCH = 0.5
_LARGEST_BATCH = 200

# An executor does not tell how many workers it has. This keeps a fair-sized cluster busy.
_BATCHES_AHEAD = 512

_DEATHS_TO_BLAME_A_TRIAL = 3
_DEATHS_TO_GIVE_UP = 20

_Answer = Future[tuple[list[Row], float]]


def run(
    experiment: Experiment,
    trials: Sequence[Trial],
    *,
    executor: Executor | None,
    checkpoint: FilePath | None,
    progress: bool,
    label: str,
) -> Rows:
    """One row for each trial, in order. After an interrupt, the rows that are done."""
    from tqdm.auto import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # or it starts a thread

    _check_executor(executor)
    if executor is None and sys.platform == "emscripten":
        executor = workers.InThisProcess()
    saved = None if checkpoint is None else Checkpoint(checkpoint, experiment, trials)
    key = next(iter(experiment.columns))
    done = {row[key]: pack(row) for row in saved.resume()} if saved else {}

    def keep(rows: list[Row]) -> None:
        if saved:
            saved.append(rows)
        done.update((row[key], pack(row)) for row in rows)
        bar.update(len(rows))

    counts: dict[str, Any] = {"total": len(trials), "initial": len(done), "miniters": 1}
    with Bar(desc=label, unit=experiment.unit, disable=not progress, **counts) as bar:
        try:
            if saved and done:
                recorded = Rows(list(experiment.columns), list(done.values()))
                _check_saved_games(saved, recorded, experiment, executor)
            left = deque(trial for trial in trials if trial not in done)
            _Dispatcher(experiment, left, executor, keep).run()
        except KeyboardInterrupt:
            bar.set_postfix_str("interrupted")
        except _ClosedError as error:
            _warn(f"the executor was closed ({error}); these are the games that were done")
    return Rows(list(experiment.columns), [done[trial] for trial in trials if trial in done])


def _check_saved_games(
    saved: Checkpoint, rows: Rows, experiment: Experiment, executor: Executor | None
) -> None:
    verdicts: list[Row] = []
    replay = replays.Replay(
        experiment, replays.games_to_replay(rows), saved.version, saved.reseeded
    )
    _Dispatcher(replay, deque([0]), executor, verdicts.extend).run()
    if refusal := verdicts[0]["refusal"]:
        raise saved.refusal(f"belongs to another experiment: {refusal}")
    if warning := verdicts[0]["warning"]:
        _warn(f"{saved.path} is resumed, but {warning}.")
    if changed := next(filter(None, map(experiment.outdated, rows)), ""):
        _warn(f"{saved.path} is resumed, but {changed} has changed since, so {replays.MIXED}.")


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=1)


class _ClosedError(Exception):
    """The user's executor has been shut down in the middle of a run."""


def _check_executor(executor: object) -> None:
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            "executor must be a concurrent.futures.Executor, such as Dask's "
            f"client.get_executor(), not {excerpt(repr(executor))}"
        )


@dataclass(frozen=True, slots=True)
class _Batch:
    trials: list[Trial]
    deaths: int = 0


class _Dispatcher:
    """Each trial is in one place at a time: left, running, suspected or kept.

    When a worker dies, every running batch is suspected. Suspects run one at a time, and are
    halved while they kill their worker, until the trial at fault stands alone.
    """

    def __init__(
        self,
        experiment: Experiment,
        left: deque[Trial],
        executor: Executor | None,
        keep: Callable[[list[Row]], None],
    ) -> None:
        self._experiment = experiment
        self._parcel = workers.Parcel(experiment)
        self._left = left
        self._keep = keep
        self._given = executor
        self._pool: Executor | None = None
        self._accepted_any = False
        self._running: dict[_Answer, _Batch] = {}
        self._finished: queue.SimpleQueue[_Answer] = queue.SimpleQueue()
        self._suspects: deque[_Batch] = deque()
        self._batch_size = 1
        self._deaths_in_a_row = 0

    @cached_property
    def _cores(self) -> int:
        return workers.local_cores()

    def run(self) -> None:
        try:
            while self._left or self._suspects or self._running:
                self._send_more()
                self._receive()
        except _ClosedError:
            for answer in self._running:
                if answer.done() and not answer.cancelled() and not answer.exception():
                    self._keep(answer.result()[0])
            raise
        finally:
            if self._pool:
                workers.stop_pool(self._pool)
            else:
                for answer in self._running:
                    answer.cancel()

    def _send_more(self) -> None:
        if self._suspects:
            if not self._running:
                self._send(self._suspects.popleft())
            return
        if any(batch.deaths for batch in self._running.values()):
            return
        ahead = _BATCHES_AHEAD if self._given else 2 * self._cores
        if isinstance(self._given, workers.InThisProcess):
            ahead = 1
        while self._left and len(self._running) < ahead:
            # Smaller batches towards the end let the workers finish together.
            size = min(self._batch_size, ceil(len(self._left) / ahead))
            self._send(_Batch([self._left.popleft() for _ in range(size)]))

    def _send(self, batch: _Batch) -> None:
        executor = self._given or self._own_pool()
        try:
            answer = executor.submit(workers.run_batch, self._parcel, batch.trials, uuid4().hex)
        except BrokenExecutor as error:
            answer = Future()
            answer.set_exception(error)
        except Exception as error:
            # Each kind of executor has its own error for work that comes after its end.
            if self._given and self._accepted_any:
                raise _ClosedError(excerpt(error, 100)) from error
            raise
        self._accepted_any = True
        self._running[answer] = batch
        answer.add_done_callback(self._finished.put)

    def _own_pool(self) -> Executor:
        if self._pool is None:
            self._parcel.packed()
            self._pool = workers.start_pool(min(self._cores, len(self._left) + 1))
        return self._pool

    def _receive(self) -> None:
        try:
            # On Windows a wait without a time limit cannot be interrupted.
            answer = self._finished.get(timeout=0.2)
        except queue.Empty:
            return
        if answer not in self._running:
            return
        error = CancelledError() if answer.cancelled() else answer.exception()
        if self._given and isinstance(error, CancelledError | OSError):  # a lost connection, too
            raise _ClosedError(excerpt(error, 100) or "its work was cancelled")
        if isinstance(error, BrokenExecutor):
            self._replace_pool(error)
        elif error and type(error).__name__ == "KilledWorker":  # Dask mends its own cluster
            self._suspect(self._running.pop(answer), error)
        else:
            rows, seconds = answer.result()
            del self._running[answer]
            self._keep(rows)
            self._deaths_in_a_row = 0
            fitting = int(_SECONDS_A_BATCH * len(rows) / max(seconds, 1e-6))
            self._batch_size = max(1, min(fitting, 2 * self._batch_size, _LARGEST_BATCH))

    def _replace_pool(self, error: BaseException) -> None:
        lost = list(self._running.values())
        self._running.clear()
        if self._given:
            self._given = None
            _warn(f"the executor broke ({error}); the run goes on in local processes")
            self._left.extendleft(trial for batch in lost[::-1] for trial in batch.trials[::-1])
            return
        workers.stop_pool(self._pool)
        self._pool = None
        if len(lost) == 1:
            self._suspect(lost[0], error)
        else:
            self._suspects.extend(_Batch(batch.trials, deaths=1) for batch in lost)

    def _suspect(self, batch: _Batch, error: BaseException) -> None:
        self._deaths_in_a_row += 1
        if self._deaths_in_a_row >= _DEATHS_TO_GIVE_UP:
            raise RuntimeError("every worker dies before it finishes anything") from error
        if middle := len(batch.trials) // 2:
            self._suspects += [_Batch(batch.trials[:middle], 1), _Batch(batch.trials[middle:], 1)]
        elif batch.deaths + 1 < _DEATHS_TO_BLAME_A_TRIAL:
            self._suspects.append(_Batch(batch.trials, batch.deaths + 1))
        else:
            self._keep([self._experiment.failed(batch.trials[0], replays.DIED)])

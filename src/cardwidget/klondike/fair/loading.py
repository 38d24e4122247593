"""Getting the compiled quick player ready without making anyone wait."""

import hashlib
import importlib
import os
import subprocess
import sys
import threading
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType

from cardwidget.klondike import solver

_NATIVE = "cardwidget.klondike.fair.kernel.native"

_lock = threading.Lock()
_loading: dict[int, Future[ModuleType]] = {}
"""By process, since a forked child has no loading thread to wait for."""


def prepare() -> None:
    """Start compiling or loading in the background, unless that has begun already."""
    _started()


def wait_until_ready(timeout: float | None = None) -> bool:
    """Prepare the player and wait for it. False if the timeout, in seconds, ran out first."""
    # On Windows, Ctrl+C does not interrupt an endless wait.
    while compiled_kernel() is None:
        if (
            not wait([_started()], 0.05 if timeout is None else timeout).done
            and timeout is not None
        ):
            return False
    return True


def compiled_kernel() -> ModuleType | None:
    loading = _started()
    return loading.result() if loading.done() else None


@cache
def cache_folder() -> Path | None:
    """Inside the solver's, whose name already stands for the code that the two share."""
    from cardwidget.klondike.solver import cache

    sources = sorted((Path(__file__).parent / "kernel").glob("*.py"))
    digest = hashlib.sha256(b"".join(b"%f" % s.stat().st_mtime + s.read_bytes() for s in sources))
    folder = cache.cache_folder()
    return folder and folder / f"fair-{digest.hexdigest()[:16]}"


def _started() -> Future[ModuleType]:
    with _lock:
        if os.getpid() not in _loading:
            loading = _loading[os.getpid()] = Future()
            threading.Thread(target=_load, args=[loading], name=__name__, daemon=True).start()
        return _loading[os.getpid()]


def _load(loading: Future[ModuleType]) -> None:
    try:
        solver.wait_until_ready()
        _fill_cache()
        loading.set_result(importlib.import_module(_NATIVE))
    except Exception as error:
        loading.set_exception(error)


def _fill_cache() -> None:
    """In another process, as for the solver. Should that fail, the import compiles in this one."""
    folder = cache_folder()
    if folder and not (folder / "ready").exists() and sys.executable:
        with suppress(OSError):
            subprocess.run(
                [sys.executable, "-P", "-c", f"import {_NATIVE}"],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                check=False,
            )

"""Getting the compiled solver ready without making anyone wait."""

import importlib
import os
import subprocess
import sys
import threading
from contextlib import suppress

_NATIVE = "cardwidget.klondike.solver.kernel.native"
_COMPILER = "cardwidget.klondike.solver.compiler"


class _Loader:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.started = False
        self.finished = threading.Event()
        self.error: Exception | None = None

    def start(self) -> None:
        with self.lock:
            if not self.started:
                threading.Thread(target=self._load, name="cardwidget solver", daemon=True).start()
                self.started = True

    def _load(self) -> None:
        try:
            _fill_cache()
            importlib.import_module(_NATIVE)
        except Exception as error:
            self.error = error
        finally:
            self.finished.set()


_loader = _Loader()


def prepare() -> None:
    """Start compiling or loading the solver in the background, unless that has begun already."""
    _loader.start()


def wait_until_ready(timeout: float | None = None) -> bool:
    """Prepare the solver and wait for it. False if the timeout, in seconds, ran out first."""
    prepare()
    if timeout is None:
        # On Windows, Ctrl+C does not interrupt an endless wait.
        while not _loader.finished.wait(0.05):
            pass
    elif not _loader.finished.wait(min(timeout, threading.TIMEOUT_MAX)):
        return False
    if _loader.error is not None:
        raise RuntimeError(f"the solver could not be loaded: {_loader.error}") from _loader.error
    return True


def _fill_cache() -> None:
    """Compile in another process, since Numba's compiler would hold the GIL for seconds.

    Should that fail, the import that follows compiles in this process instead.
    """
    from cardwidget.klondike.solver.cache import cache_folder

    folder = cache_folder()
    if folder is None or (folder / "ready").exists() or not sys.executable:
        return
    with suppress(OSError):
        compiler = subprocess.Popen(
            [sys.executable, "-P", "-m", _COMPILER, str(folder)],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # Ctrl+C is meant for the search: the compilation is still wanted afterwards.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        importlib.import_module("numba")  # Meanwhile.
        compiler.wait()


def _restart_after_fork() -> None:
    """A forked child has no loading thread to wait for."""
    global _loader
    _loader = _Loader()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_restart_after_fork)

"""Getting the compiled quick player ready without making anyone wait."""

import importlib
import threading
from concurrent.futures import Future, wait

from cardwidget.klondike import solver

_lock = threading.Lock()
_loaded: Future[None] = Future()


def prepare() -> None:
    """Start compiling or loading in the background, unless that has begun already."""
    with _lock:
        if not _loaded.running() and not _loaded.done():
            _loaded.set_running_or_notify_cancel()
            threading.Thread(target=_load, name="cardwidget fair player", daemon=True).start()


def wait_until_ready(timeout: float | None = None) -> bool:
    prepare()
    return bool(wait([_loaded], timeout).done) and _loaded.result() is None


def _load() -> None:
    try:
        solver.wait_until_ready()
        importlib.import_module("cardwidget.klondike.fair.kernel.native")
    except Exception as error:
        _loaded.set_exception(error)
    else:
        _loaded.set_result(None)

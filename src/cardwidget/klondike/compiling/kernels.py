"""Getting compiled code ready without making anyone wait."""

import importlib
import os
import subprocess
import sys
import threading
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from types import ModuleType

_COMPILER = "cardwidget.klondike.compiling.compiler"


class Kernel:
    """A package of plain functions, which importing its module ``native`` compiles."""

    def __init__(self, name: str, package: str, builds_on: "Kernel | None" = None) -> None:
        self._name, self._native, self._builds_on = name, f"{package}.native", builds_on
        own = Path(__file__).parents[3].joinpath(*package.split("."))
        self._sources: tuple[Path, ...] = (own, *(builds_on._sources if builds_on else ()))
        # By process, since a forked child has no loading thread to wait for.
        self._loadings: dict[int, Future[ModuleType]] = {}

    @cached_property
    def cache_folder(self) -> Path | None:
        from cardwidget.klondike.compiling.cache import cache_folder

        return cache_folder(self._name, self._sources)

    def prepare(self) -> None:
        """Start compiling or loading in the background, unless that has begun already."""
        self._loading()

    def wait_until_ready(self, timeout: float | None = None) -> bool:
        """Prepare, and wait. False if the timeout, in seconds, ran out first."""
        loading = self._loading()
        if timeout is None:
            # On Windows, Ctrl+C does not interrupt an endless wait.
            while not loading.done():
                wait([loading], 0.05)
        elif not loading.done():
            wait([loading], min(timeout, threading.TIMEOUT_MAX))
        return self.if_ready() is not None

    def if_ready(self) -> ModuleType | None:
        loading = self._loading()
        if not loading.done():
            return None
        if error := loading.exception():
            raise RuntimeError(f"the {self._name} could not be loaded: {error}") from error
        return loading.result()

    def _loading(self) -> Future[ModuleType]:
        if (process := os.getpid()) not in self._loadings:
            loading: Future[ModuleType] = Future()
            if self._loadings.setdefault(process, loading) is loading:
                threading.Thread(target=self._load, args=[loading], daemon=True).start()
        return self._loadings[process]

    def _load(self, loading: Future[ModuleType]) -> None:
        try:
            if self._builds_on:
                self._builds_on.wait_until_ready()
            self._fill_cache()
            loading.set_result(importlib.import_module(self._native))
        except Exception as error:
            loading.set_exception(error)

    def _fill_cache(self) -> None:
        """Compile in another process, since Numba's compiler would hold the GIL for seconds.

        Should that fail, the import that follows compiles in this process instead.
        """
        folder = self.cache_folder
        if folder is None or (folder / "ready").exists() or not sys.executable:
            return
        with suppress(OSError):
            compiler = subprocess.Popen(
                [sys.executable, "-P", "-m", _COMPILER, self._native, str(folder)],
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

"""Fills the cache of compiled code. A ``Kernel`` runs this as a process of its own."""

import gc
import importlib
import sys
from contextlib import suppress
from pathlib import Path


def main(module: str, folder: Path) -> None:
    with (folder / "lock").open("w") as lock:
        # Numba writes its cache atomically, so the lock only saves compiling twice at once.
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "ready").exists():
            importlib.import_module(module)
            # This process may outlive the one that started it, so it leaves the mark itself.
            (folder / "ready").touch()


if __name__ == "__main__":
    # The compiler makes millions of objects, and this process ends before they matter.
    gc.disable()
    main(sys.argv[1], Path(sys.argv[2]))

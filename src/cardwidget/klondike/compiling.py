"""Kept for programs that import ``Kernel``. The solver is shipped compiled."""

from types import ModuleType

from cardwidget.core.deprecations import deprecated_names
from cardwidget.klondike.solver import engine, kernel

__all__ = ["Kernel"]  # noqa: F822


class _Kernel:
    cache_folder = None

    def __init__(self, name: str, package: str, builds_on: object = None) -> None:
        pass

    def prepare(self) -> None:
        engine.prepare()

    def wait_until_ready(self, timeout: float | None = None) -> bool:
        return engine.wait_until_ready(timeout)

    def if_ready(self) -> ModuleType:
        return kernel


__getattr__ = deprecated_names(__name__, Kernel=(_Kernel, "klondike.solver.prepare"))

"""Names that are kept only so that released programs and notebooks go on working."""

import warnings
from collections.abc import Callable
from typing import Any


def deprecated_names(module: str, /, **names: tuple[object, str]) -> Callable[[str], Any]:
    """A module's ``__getattr__``. Each name comes with its value, and what to use instead."""

    def look_up(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        value, instead = names[name]
        message = f"{module}.{name} is deprecated; use {instead}"
        warnings.warn(message, DeprecationWarning, stacklevel=2)
        return value

    return look_up

"""The quick player, which Numba compiles. Like the solver's kernel, it is plain Python."""

from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])

FUNCTIONS: list[Callable[..., Any]] = []


def inlined(function: _Function) -> _Function:
    """Marks a function for ``native``, which compiles it into its callers."""
    FUNCTIONS.append(function)
    return function

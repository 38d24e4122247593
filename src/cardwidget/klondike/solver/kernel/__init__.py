"""The part of the solver that Numba compiles.

It is plain Python over integers and NumPy records. ``@compiled`` only puts a function on a list,
which ``native`` hands to Numba, so each one can also be called and debugged as it stands.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

Record: TypeAlias = Any
"""One element of a structured array, with its fields as attributes. ``records`` lists them."""

Array: TypeAlias = Any

_Function = TypeVar("_Function", bound=Callable[..., Any])

FUNCTIONS: list[Callable[..., Any]] = []


def compiled(function: _Function) -> _Function:
    FUNCTIONS.append(function)
    return function

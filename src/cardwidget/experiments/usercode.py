"""A user's function: its name, what it uses, and what went wrong in it."""

import functools
import inspect
import linecache
import re
import sys
import traceback
from collections.abc import Callable, Mapping
from copy import copy
from random import Random
from types import CodeType, FunctionType

from cardwidget.core.errors import excerpt

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")

_SMALL_SEEDS = range(10_000)

Sources = Mapping[tuple[str, int, bytes], tuple[str, list[str]]]
"""For each piece of code, the name and the lines of its file."""


def name_of(function: object) -> str:
    if isinstance(function, functools.partial):
        return name_of(function.func)
    return str(getattr(function, "__name__", type(function).__name__))


def check_callable(function: Callable[..., object], role: str) -> None:
    """Refuse at once what would fail in every game."""
    wanted = f"{role} is a function of (observation, rng)"
    if not callable(function):
        raise TypeError(f"{wanted}, not {excerpt(repr(function))}")
    try:
        signature = inspect.signature(function, follow_wrapped=False)
    except ValueError:
        return
    try:
        signature.bind("observation", "rng")
    except TypeError:
        raise TypeError(f"{wanted}, but {name_of(function)} takes {signature}") from None


def sources_of(function: object) -> Sources:
    """A function is sent to a worker without its file or cell, which a traceback needs."""
    inner = function.func if isinstance(function, functools.partial) else function
    neighbours = [inner, *getattr(inner, "__globals__", {}).values()]
    module = getattr(inner, "__module__", None)
    codes = [f.__code__ for f in neighbours if type(f) is FunctionType and f.__module__ == module]
    sources = {}
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
        sources[_identity(code)] = code.co_filename, linecache.getlines(code.co_filename)
    return sources


def seeds_of(function: object) -> dict[str, int]:
    """The function's global generators that are still as ``Random(seed)`` made them, by name."""
    inner = function.func if isinstance(function, functools.partial) else function
    if not isinstance(inner, FunctionType):
        return {}
    used = {name: inner.__globals__.get(name) for name in inner.__code__.co_names}
    return {
        name: seed
        for name, value in used.items()
        if type(value) is Random
        and (seed := _seeds_by_first_draw().get(copy(value).random())) is not None
    }


@functools.cache
def _seeds_by_first_draw() -> dict[float, int]:
    return {Random(seed).random(): seed for seed in _SMALL_SEEDS}


def traceback_text(error: BaseException, sources: Sources) -> str:
    """The traceback from the user's function down, without the frame that called it."""
    frames = []
    for frame, number in list(traceback.walk_tb(error.__traceback__))[1:]:
        code = frame.f_code
        file, lines = sources.get(_identity(code), (code.co_filename, []))
        line = lines[number - 1] if 0 < number <= len(lines) else None
        frames.append(traceback.FrameSummary(file, number, code.co_name, line=line))
    described = traceback.TracebackException.from_exception(error)
    described.stack = traceback.StackSummary.from_list(frames)
    return "".join(described.format()).encode(errors="backslashreplace").decode().rstrip()


def _identity(code: CodeType) -> tuple[str, int, bytes]:
    return code.co_name, code.co_firstlineno, code.co_code


def refusal_text(answer: object, number: int, error: Exception) -> str:
    return _ADDRESS.sub("", f"Move {number} was {excerpt(answer, 80)}: {error}")


def calls_into(package: str, work: Callable[[], object]) -> bool:
    """Whether the work runs any code of a package."""
    modules = set()
    before = sys.getprofile()
    sys.setprofile(lambda frame, event, argument: modules.add(frame.f_globals.get("__name__")))
    try:
        work()
    finally:
        sys.setprofile(before)
    return any(str(module).startswith(package) for module in modules)

"""A user's function: its name, whether it has been edited, and what went wrong in it."""

import dis
import functools
import hashlib
import inspect
import linecache
import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from cardwidget.core.errors import excerpt

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_DEEPEST = 30
# Our own functions and classes count by their name and this mark, not by their module or the
# package's version, so that a checkpoint outlives an upgrade. Changing it refuses all older ones.
_OWN_CODE = "0.1.0"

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


def fingerprint(function: object) -> str:
    """The name, and a digest that survives a restart of the kernel but not an edit.

    It covers the code, and the helpers and values that the code uses from its own module.
    """
    inner = function.func if isinstance(function, functools.partial) else function
    parts = _Reader(getattr(inner, "__module__", "")).parts(function, 0)
    digest = hashlib.sha256("\0".join(parts).encode(errors="backslashreplace"))
    return f"{name_of(function)} ({digest.hexdigest()[:12]})"


class _Reader:
    def __init__(self, module: str) -> None:
        self._modules = {module, "__main__"}
        # Holding each object keeps its id from being given to another.
        self._seen: dict[int, object] = {}

    def parts(self, value: Any, depth: int) -> Iterator[str]:
        yield type(value).__name__
        if isinstance(value, str | bytes | int | float | None):
            yield repr(value)
        elif depth < _DEEPEST:
            for inner in self._contents(value, depth):
                yield from self.parts(inner, depth + 1)

    def _contents(self, value: Any, depth: int) -> list[object]:
        if isinstance(value, tuple):
            return list(value)
        if isinstance(value, set | frozenset):
            return [*sorted("\0".join(self.parts(item, depth + 1)) for item in value)]
        if isinstance(value, CodeType):
            return [value.co_code, value.co_names, value.co_consts]
        if id(value) in self._seen:
            return []
        self._seen[id(value)] = value
        if isinstance(value, FunctionType | type):
            return self._definition(value)
        return _state(value)

    def _definition(self, value: FunctionType | type) -> list[object]:
        if str(value.__module__).startswith("cardwidget."):
            return [value.__qualname__, _OWN_CODE]
        if value.__module__ not in self._modules:
            return [value.__module__, value.__qualname__]
        if isinstance(value, type):
            members = vars(value).items()
            own = [m for name, m in members if not name.startswith("__") or inspect.isfunction(m)]
            return [value.__bases__, *own]
        used = [value.__globals__.get(name) for name in _globals_in(value.__code__)]
        captured = list(inspect.getclosurevars(value).nonlocals.values())
        return [value.__code__, value.__defaults__, value.__kwdefaults__, *used, *captured]


def _globals_in(code: CodeType) -> Iterator[str]:
    yield from (use.argval for use in dis.get_instructions(code) if use.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _globals_in(constant)


def _state(value: Any) -> list[object]:
    if isinstance(value, list):
        return value
    if isinstance(value, Mapping):
        return list(value.items())
    if isinstance(value, ModuleType):
        return [value.__name__]
    if isinstance(value, functools.partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    if isinstance(value, property):
        return [value.fget]
    if hasattr(value, "__wrapped__"):
        return [value.__wrapped__]
    if hasattr(value, "tolist"):  # an array, whose repr leaves out the middle
        return [value.tolist()]
    slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
    if attributes := slots + list(getattr(value, "__dict__", {}).items()):
        return [type(value), *attributes]
    return [type(value), _ADDRESS.sub("", repr(value))]

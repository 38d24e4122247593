"""A user's function: its name, and what went wrong in it."""

import inspect
import linecache
import re
import traceback
from collections.abc import Callable, Iterable, Mapping
from types import CodeType

from cardwidget.core.errors import excerpt
from cardwidget.core.names import function_name

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")

Sources = Mapping[tuple[str, int, bytes], tuple[str, list[str]]]
"""For each piece of code, the name and the lines of its file."""


def name_of(function: object) -> str:
    """Checkpoints hold it, so it must not depend on whether a lambda's source can be read."""
    return str(function_name(function, as_defined=True))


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


def sources_of(codes: Iterable[CodeType]) -> Sources:
    """A function is sent to a worker without its file or cell, which a traceback needs."""
    return {_identity(c): (c.co_filename, linecache.getlines(c.co_filename)) for c in codes}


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


def refusal_text(answer: object, number: int, why: object) -> str:
    return _ADDRESS.sub("", f"Move {number} was {excerpt(answer, 80)}: {why}")

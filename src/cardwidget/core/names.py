"""What players, states, events and functions are called wherever people read them."""

import ast
import linecache
import unicodedata
from collections.abc import Callable
from enum import Enum
from functools import lru_cache, partial
from types import CodeType
from typing import Any

# Zero-width spaces, soft hyphens and marks of direction come along when text is pasted.
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\u00ad\ufeff"))


def tidy(text: str) -> str:
    """One spelling for texts that look the same."""
    words = " ".join(text.translate(_INVISIBLE).split())
    if not words.isprintable():
        kept = "".join(c for c in words if unicodedata.category(c) not in ("Cc", "Cs"))
        words = " ".join(kept.split())
    return unicodedata.normalize("NFC", words)


def is_name(value: object) -> bool:
    """Whether it can be a state or an event: text, an integer or a member of an enum."""
    if isinstance(value, str):
        return bool(value.strip())
    return isinstance(value, Enum | int) and not isinstance(value, bool)


def name_of(name: object) -> str:
    """An enum that is text goes by that text, and any other by its member's name."""
    if isinstance(name, Enum):
        return str(name.value if isinstance(name, str) else name.name)
    return str(name)


def function_name(function: object, *, as_defined: bool = False) -> str:
    """Unless ``as_defined``, a lambda goes by its expression, and a partial by a name given it."""
    if isinstance(function, partial) and (as_defined or not hasattr(function, "__name__")):
        return function_name(function.func, as_defined=as_defined)
    name: str = getattr(function, "__name__", type(function).__name__)
    if name == "<lambda>" and not as_defined and hasattr(function, "__code__"):
        return _expression(function.__code__.co_filename, function.__code__) or "lambda"
    return name


def named(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, or one that does the same and goes by this name."""
    if function_name(function) == name:
        return function
    renamed = partial(function)
    vars(renamed)["__name__"] = name
    return renamed


@lru_cache(maxsize=1024)
def _expression(file: str, code: CodeType) -> str:
    """A line may hold several lambdas. This one's is the least that spans all its instructions."""
    source = "".join(linecache.getlines(file))
    spans = [
        ((line, column), (last_line, last_column))
        for line, last_line, column, last_column in code.co_positions()
        if line and last_line and column is not None and last_column
    ]
    bodies = [
        node.body
        for node in _lambdas(source)
        if node.lineno == code.co_firstlineno and all(_covers(node, *span) for span in spans)
    ]
    if not bodies or (len(bodies) > 1 and not spans):
        return ""
    written = ast.get_source_segment(source, bodies[-1]) or "\n"
    return ast.unparse(bodies[-1]) if "\n" in written else written


@lru_cache(maxsize=8)
def _lambdas(source: str) -> list[ast.Lambda]:
    """The outer ones come first."""
    try:
        return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Lambda)]
    except SyntaxError:
        return []


def _covers(node: ast.Lambda, start: tuple[int, int], end: tuple[int, int]) -> bool:
    body = node.body
    last = (node.end_lineno or 0, node.end_col_offset or 0)
    return (body.lineno, body.col_offset) <= start and end <= last

"""Checks of the numbers and functions that callers pass. Each error names the argument."""

import operator
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from inspect import (
    isasyncgenfunction,
    iscoroutinefunction,
    isgeneratorfunction,
    isroutine,
    signature,
)
from numbers import Real
from random import Random
from types import AsyncGeneratorType, CoroutineType, GeneratorType
from typing import Any, TypeVar

from cardwidget.core.errors import excerpt
from cardwidget.core.names import function_name

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


def passes_options_to(general: Callable[..., Any]) -> Callable[[F], F]:
    """In place of a function's ``**more``, ``help`` and a notebook show ``general``'s keywords."""

    def decorate(special: F) -> F:
        own = signature(special)
        *shown, _ = own.parameters.values()
        for option in signature(general).parameters.values():
            if option.kind is option.KEYWORD_ONLY and option.name not in own.parameters:
                shown.append(option)
        vars(special)["__signature__"] = own.replace(parameters=shown)
        return special

    return decorate


def check_immediate(name: str, function: object) -> None:
    """Calling an ``async def`` or a generator runs none of its code, and the result is true."""
    if any(is_(function) for is_ in (iscoroutinefunction, isasyncgenfunction, isgeneratorfunction)):
        raise TypeError(f"{name} must return its answer, so write it without async or yield")


def answer_of(function: Callable[..., Any], *arguments: Any) -> Any:
    """What a user's function returns, unless that is only the promise of an answer."""
    return _present(function, function(*arguments))


def says_yes(test: Callable[..., Any], *arguments: Any) -> bool:
    return is_yes(test, test(*arguments))


def is_yes(test: Callable[..., Any], answer: object) -> bool:
    """A function is true, and so is a list of noes, so such a test would agree to everything."""
    if type(answer) is bool:
        return answer
    if isinstance(answer, list | tuple) and {*map(type, answer)} == {bool} and not all(answer):
        raise TypeError(
            f"{function_name(test)} returns several answers, which would count as one yes, "
            "so join them with and, or with or"
        )
    if isroutine(_present(test, answer)):
        raise TypeError(
            f"{function_name(test)} returns the function {function_name(answer)} "
            "instead of its answer, so call it with ()"
        )
    return bool(answer)


def _present(function: Callable[..., Any], answer: Any) -> Any:
    if type(answer) in (CoroutineType, GeneratorType, AsyncGeneratorType):
        if isinstance(answer, CoroutineType):
            answer.close()  # or Python warns that it was never awaited
        raise TypeError(
            f"{function_name(function)} must return its answer, not a {type(answer).__name__}, "
            "so write it without async or yield"
        )
    return answer


def check_integer(
    name: str, value: Any, *, least: int | None = None, most: int | None = None
) -> int:
    """The value as a plain ``int``. NumPy's integers count, and ``True`` does not."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {excerpt(repr(value))}")
    number = operator.index(value)
    _check_range(name, number, least, most)
    return number


def check_number(
    name: str, value: Any, *, least: float | None = None, most: float | None = None
) -> float:
    if type(value) not in (int, float) and (isinstance(value, bool) or not isinstance(value, Real)):
        raise TypeError(f"{name} must be a number, not {excerpt(repr(value))}")
    number: Any = value
    _check_range(name, number, least, most)
    return float(value)


def no_such(kind: str, word: str, known: Collection[str]) -> str:
    """What to say of an unknown name: the one that was likely meant, or else all of them."""
    close = get_close_matches(excerpt(word).lower(), known, n=1)
    offer = f"did you mean {close[0]!r}?" if close else f"the {kind}s are {', '.join(known)}"
    return f"there is no {kind} {excerpt(word)!r}; {offer}"


def of_level(level: object, computers: Mapping[str, T]) -> T:
    if not isinstance(level, str) or level not in computers:
        known = ", ".join(map(repr, computers))
        raise ValueError(f"a computer's level is one of {known}, not {excerpt(repr(level))}")
    return computers[level]


def check_rng(rng: Any) -> Random:
    if not hasattr(rng, "shuffle"):
        raise TypeError(f"rng must be a generator like random.Random(1), not {excerpt(repr(rng))}")
    generator: Random = rng
    return generator


def _check_range(name: str, value: float, least: float | None, most: float | None) -> None:
    # Written so that NaN fails.
    if (least is None or value >= least) and (most is None or value <= most):
        return
    if least is None or most is None:
        allowed = f"at least {least:,}" if most is None else f"at most {most:,}"
    else:
        allowed = f"from {least:,} to {most:,}"
    raise ValueError(f"{name} must be {allowed}, not {excerpt(value)}")

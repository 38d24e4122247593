"""The two errors a player can cause. Each can be told in either language."""

import traceback
from pathlib import Path
from typing import Self

from cardwidget.locales import Phrase

_LIBRARIES = (
    str(Path(__file__).parents[1]),
    str(Path(traceback.__file__).parent),
    "<frozen",
)
_COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


class ExplainedError(ValueError):
    def __init__(self, phrase: Phrase | str, language: str = "en") -> None:
        if not isinstance(phrase, Phrase):
            phrase = Phrase("common.verbatim", text=phrase)
        super().__init__(phrase.text(language))
        self.phrase = phrase
        self._language = language

    @property
    def reason(self) -> str:
        return str(self)

    def in_language(self, language: str) -> Self:
        return type(self)(self.phrase, language)

    def __reduce__(self) -> tuple[type[Self], tuple[Phrase, str]]:
        return type(self), (self.phrase, self._language)


class IllegalMoveError(ExplainedError):
    """A well-formed move that the rules refuse. ``reason`` is what the widget shows."""


class FormatError(ExplainedError):
    """Text or a file that cannot be read. The message names the place and the cause."""


def blamed_frame(error: BaseException) -> traceback.FrameSummary | None:
    """The innermost line of a user's own code that an exception passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not _is_a_library(frame.filename)]
    # Named tuples and dataclasses have methods that Python wrote, in no file.
    own = [frame for frame in own if frame.filename != "<string>"] or own
    if own and own[-1].name in _COMPREHENSIONS:
        named = (frame.name for frame in reversed(own) if frame.name not in _COMPREHENSIONS)
        own[-1].name = next(named, "<module>")
    return own[-1] if own else None


def _is_a_library(file: str) -> bool:
    return file.startswith(_LIBRARIES) or "site-packages" in Path(file).parts


def excerpt(value: object, limit: int = 40) -> str:
    """Enough of a user's input to recognise it in a message."""
    text = one_line(str(value)[: limit + 1])
    return text if len(text) <= limit else text[:limit] + "…"


def one_line(text: str) -> str:
    """Line breaks, and whatever else cannot be printed, become spaces."""
    return "".join(c if c.isprintable() else " " for c in text)

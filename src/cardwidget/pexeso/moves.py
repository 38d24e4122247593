"""A move and its text: the index of the tapped card, or ``end``."""

import operator
import re
from typing import Final, Literal

from cardwidget.core.errors import FormatError, excerpt
from cardwidget.locales import Phrase

END: Final = "end"

Move = int | Literal["end"]


def as_move(move: int | str) -> Move:
    """The move itself, or the one that the text spells."""
    if isinstance(move, str):
        return parse_move(move)
    if isinstance(move, bool) or not hasattr(move, "__index__"):
        raise TypeError(f"a move is a card's index or 'end', not {excerpt(repr(move))}")
    return operator.index(move)


def parse_move(text: str) -> Move:
    word = text.strip().lower()
    if word == END:
        return END
    if not re.fullmatch(r"[0-9]{1,9}", word):
        raise FormatError(Phrase("pexeso.format.not_a_move", text=excerpt(text)))
    return int(word)

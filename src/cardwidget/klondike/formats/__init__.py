"""Reading a deal in whichever format it comes."""

import re

from cardwidget.core import files
from cardwidget.core.errors import FormatError, excerpt
from cardwidget.klondike.formats.digits import parse_digits
from cardwidget.klondike.formats.notation import parse_line
from cardwidget.klondike.formats.pysol import parse_board, parse_game_number
from cardwidget.klondike.formats.solvitaire import parse_solvitaire
from cardwidget.klondike.position import Position, check_draw, deal
from cardwidget.locales import Phrase

_LIMIT_MB = 1

# Marks and spaces that copying from a page or an editor leaves in text.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))

# Lines around a deal that is pasted from a chat or a script: code fences and comments.
_WRAPPING = re.compile(r"^[ \t]*(```\w*[ \t\r]*$|(//|#)[ \t]*[^\W\d].*)", re.MULTILINE)

# A deal in digits often begins with a zero, and cut short it must not pass for a deal number.
_DEAL_NUMBER = re.compile(r"(?:deal|rozdání|#)?\s*(0|[1-9][0-9]{0,24})", re.IGNORECASE)
_WITH_DRAW = re.compile(r"(.{1,40}?),?\s+draw\s*([13])", re.IGNORECASE)
_PYSOL_NUMBER = re.compile(r"pysol\s*:\s*(.*)", re.IGNORECASE | re.DOTALL)


def parse(text: str, *, draw: int | None = None) -> Position:
    """A position from its text, a deal number, ``pysol:100003``, or another program's format.

    ``draw`` overrides the draw count of the text. Where neither gives one, it is 1.
    """
    return parse_named(text, draw=draw)[0]


def read(path: files.FilePath, *, draw: int | None = None) -> Position:
    """Like ``parse``, from a file."""
    return parse(files.read_text(path, megabytes=_LIMIT_MB), draw=draw)


def parse_named(
    text: str, *, draw: int | None = None, usual_draw: int = 1
) -> tuple[Position, str | None]:
    """The position, and the short name by which players can share it, if it has one."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}; klondike.read takes a path")
    files.check_size(text, megabytes=_LIMIT_MB)
    count = usual_draw if draw is None else check_draw(draw)
    text = _WRAPPING.sub("", text.translate(_INVISIBLE)).strip()
    if named := _WITH_DRAW.fullmatch(text):
        text, count = named[1], int(named[2]) if draw is None else count

    if number := _DEAL_NUMBER.fullmatch(text):
        return deal(int(number[1]), draw=count), number[1]
    if number := _PYSOL_NUMBER.fullmatch(text):
        return parse_game_number(number[1], count), f"pysol:{int(number[1])}"
    return _parse_layout(text, count, overrides=draw is not None), None


def _parse_layout(text: str, draw: int, *, overrides: bool) -> Position:
    if not text:
        raise FormatError(Phrase("formats.empty"))
    if "##" in text:
        raise FormatError(Phrase("formats.hidden_cards"))
    if text.startswith(("{", "[")):
        return parse_solvitaire(text, draw)
    if re.search(r"talon\s*:", text, re.IGNORECASE):
        return parse_board(text, draw)
    if re.fullmatch(r"[0-9\s]+", text):
        return parse_digits(text, draw)
    if re.fullmatch(r"-[0-9]+", text):
        raise FormatError(Phrase("formats.deal_number"))
    if "/" in text or re.match(r"[0-9]\s", text):
        return parse_line(text, draw if overrides else None)
    raise FormatError(Phrase("formats.unrecognised", text=excerpt(text)))

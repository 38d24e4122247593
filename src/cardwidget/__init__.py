"""Klondike solitaire and Pexeso as Jupyter widgets."""

from cardwidget import klondike
from cardwidget.core.errors import FormatError, IllegalMoveError

__all__ = ["FormatError", "IllegalMoveError", "klondike"]

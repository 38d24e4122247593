"""The guards and actions of ``pexeso.MACHINE``, from which to build a table of your own."""

from cardwidget.pexeso.rules import (
    differs,
    face_down,
    face_up,
    last_pair,
    matches,
    next_player,
    show_all,
    shuffle,
    take_pair,
    turn_down,
    turn_up,
)

__all__ = [
    "differs",
    "face_down",
    "face_up",
    "last_pair",
    "matches",
    "next_player",
    "show_all",
    "shuffle",
    "take_pair",
    "turn_down",
    "turn_up",
]

"""What a player can do on a table: tap a pile, drag cards, or press a button."""

from typing import NamedTuple


class Tap(NamedTuple):
    """A tap on the pile with this name."""

    pile: str


class Drag(NamedTuple):
    """The top ``count`` cards of one pile, dropped on another."""

    source: str
    count: int  # type: ignore[assignment]
    target: str


Gesture = Tap | Drag | str
"""A string is the button with that label."""

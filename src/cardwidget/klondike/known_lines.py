"""The winning lines that hints have begun to follow."""

import threading
from collections.abc import Sequence
from itertools import accumulate

from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position

_MOST_KNOWN_POSITIONS = 20_000


class KnownLines:
    """A fresh search may undo the last search's move. Staying on one line cannot go in circles.

    The line kept for a position is always its first move, then the line kept for the next.
    """

    def __init__(self) -> None:
        self._lines: dict[Position, tuple[Move, ...]] = {}
        self._lock = threading.Lock()

    def line_from(self, position: Position) -> tuple[Move, ...]:
        with self._lock:
            return self._lines.get(position, ())

    def forget(self) -> None:
        with self._lock:
            self._lines.clear()

    def learn(self, start: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
        """Keep a winning line, joined to a known one where they meet. Returns it as kept."""
        positions = list(accumulate(moves, Position.play, initial=start))
        with self._lock:
            if len(self._lines) > _MOST_KNOWN_POSITIONS:
                self._lines.clear()
            line: tuple[Move, ...] = ()
            for position, move in zip(positions[-2::-1], moves[::-1], strict=True):
                line = self._lines.setdefault(position, (move, *line))
            return line


known_lines = KnownLines()

"""The moves behind *Finish game*."""

import threading

from cardwidget.core.errors import IllegalMoveError
from cardwidget.klondike.finishing import plain_finish, ready_to_finish
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.solver import solve
from cardwidget.locales import Phrase


def finishing_moves(
    position: Position, *, cancel: threading.Event | None = None
) -> tuple[Move, ...]:
    """The rest of a game whose columns are all face up. A lost one raises ``IllegalMoveError``."""
    if not ready_to_finish(position):
        raise IllegalMoveError(Phrase(f"klondike.refusal.{'won' if position.won else 'too_soon'}"))
    moves = plain_finish(position) or solve(position, seconds=None, cancel=cancel).moves
    if not moves:
        raise IllegalMoveError(Phrase("klondike.refusal.cannot_finish"))
    return moves

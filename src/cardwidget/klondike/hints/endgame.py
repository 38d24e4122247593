"""The moves behind *Finish game*."""

import threading

from cardwidget.core.errors import IllegalMoveError
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import ready_to_finish
from cardwidget.klondike.solver import solve, wait_until_ready
from cardwidget.klondike.solver.lines import plain_finish
from cardwidget.locales import Phrase


def finishing_moves(
    position: Position, *, cancel: threading.Event | None = None
) -> tuple[Move, ...]:
    """The rest of a game whose columns are all face up. A lost one raises ``IllegalMoveError``."""
    if not ready_to_finish(position):
        raise IllegalMoveError(Phrase(f"klondike.refusal.{'won' if position.won else 'too_soon'}"))
    plain = plain_finish(position)
    # The solver wastes fewer taps on the stock, but that is not worth waiting for it to compile.
    if plain and not wait_until_ready(0):
        return plain
    solved = solve(position, seconds=None, cancel=cancel).moves
    if not plain and not solved:
        raise IllegalMoveError(Phrase("klondike.refusal.cannot_finish"))
    return min(filter(None, (plain, solved)), key=len)

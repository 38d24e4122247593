"""The moves behind *Finish game*."""

from cardwidget.core.errors import IllegalMoveError
from cardwidget.core.slices import Work
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import ready_to_finish
from cardwidget.klondike.solver import moves_in_slices, solve_in_slices
from cardwidget.locales import Phrase


def finish_in_slices(position: Position) -> Work[tuple[Move, ...]]:
    """The rest of a game whose columns are all face up. A lost one raises ``IllegalMoveError``."""
    if not ready_to_finish(position):
        raise IllegalMoveError(Phrase(f"klondike.refusal.{'won' if position.won else 'too_soon'}"))
    solution = yield from solve_in_slices(position, seconds=None)
    if solution.verdict != "winnable":
        raise IllegalMoveError(Phrase("klondike.refusal.cannot_finish"))
    return (yield from moves_in_slices(solution))

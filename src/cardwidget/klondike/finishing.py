"""Playing out a game in which every column card is face up."""

from cardwidget.klondike.moves import DRAW, FOUNDATION, Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import Table, is_next_up, top_cards


def ready_to_finish(table: Table) -> bool:
    return not table.won and not any(column.hidden for column in table.columns)


def plain_finish(position: Position) -> tuple[Move, ...] | None:
    """A win by draws and foundation moves alone, lowest card first, if there is one.

    In draw one there always is, since the lowest card left is never covered. In draw three the
    stock may hide it, and only the solver can tell whether column moves would help.
    """
    moves: list[Move] = []
    drawn_through: set[Position] = set()
    while not position.won:
        ready = [card for card in top_cards(position) if is_next_up(position, card)]
        if not ready and position in drawn_through:
            return None
        drawn_through.add(position)
        moves.append(Move(min(ready), FOUNDATION) if ready else DRAW)
        position = position.play(moves[-1])
    return tuple(moves)

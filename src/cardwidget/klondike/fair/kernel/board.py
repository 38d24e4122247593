"""The game as the quick player sees it: the solver's sets of cards, and steps between them.

A *step* takes a base or a stock card to a column, or any card to its foundation. It includes the
taps on the stock, and the shift of a run or the card brought down from a foundation, that it needs.
It is written as the card's number, plus ``UP`` if the card goes to its foundation.
"""

from typing import NamedTuple

from cardwidget.klondike.fair.kernel import inlined
from cardwidget.klondike.solver.kernel import Array, Record
from cardwidget.klondike.solver.kernel.board import COLUMNS, placeable, safe_cards, uncovered
from cardwidget.klondike.solver.kernel.cardsets import (
    ALL,
    KINGS,
    NO_CARD,
    foundation_tops,
    lowest,
    next_up,
    size,
    twins,
)

UP = 64


class Board(NamedTuple):
    hidden: int
    bases: int
    loose: int
    founded: int
    # The stock and the waste, by each card's place within its three.
    firsts: int
    seconds: int
    thirds: int
    reach: int
    """The cards that taps on the stock can bring to the top of the waste."""
    turns: int
    """The stock again, as a set of places in the order of drawing."""


@inlined
def stock(board: Board) -> int:
    return board.firsts | board.seconds | board.thirds


@inlined
def parents(cards: int) -> int:
    return (cards | twins(cards)) << 4 & ALL


@inlined
def children(cards: int) -> int:
    return (cards | twins(cards)) >> 4


@inlined
def empty_columns(board: Board) -> int:
    return COLUMNS - size(board.bases | board.loose & KINGS)


@inlined
def raisable(board: Board) -> int:
    """The column cards that can go to their foundations."""
    face_up = board.bases | board.loose
    return next_up(board.founded) & face_up & uncovered(board.bases, board.loose)


@inlined
def lowerable(board: Board) -> int:
    """The foundation cards that can come down, and might be of use there."""
    useful = foundation_tops(board.founded) & ~safe_cards(board.founded)
    return useful & placeable(board.bases, board.loose)


@inlined
def choices(board: Board, layout: Record) -> tuple[int, int]:
    """The cards that can step to a column, and those that can step up.

    A safe card that can go up is the only choice: nothing else is better.
    """
    from_columns, from_stock = raisable(board), next_up(board.founded) & board.reach
    # In draw three even a safe card may be worth keeping in the stock, as it shifts the threes.
    shifts_threes = layout.draw == 3 and size(board.turns) > 1
    harmless = from_columns | (0 if shifts_threes else from_stock)
    safe = harmless & safe_cards(board.founded)
    if safe:
        return 0, safe & -safe
    has_place = placeable(board.bases, board.loose) | children(lowerable(board))
    return (board.bases | board.reach) & has_place, from_columns | from_stock


@inlined
def take_step(across: int, up: int) -> tuple[int, int, int]:
    """One of the choices as a step, and the rest of them."""
    if across:
        return lowest(across), across & (across - 1), up
    return lowest(up) + UP, across, up & (up - 1)


@inlined
def lowered_for(board: Board, step: int) -> int:
    """The foundation card that must come down before this step, as a set. It is mostly empty."""
    if step >= UP or 1 << step & placeable(board.bases, board.loose):
        return 0
    helpers = parents(1 << step) & lowerable(board)
    return helpers & -helpers


@inlined
def foresee(board: Board, layout: Record, step: int) -> Board:
    """The board after a step, but before any card is turned over: all that a player foresees."""
    hidden, bases, loose, founded, firsts, seconds, thirds, reach, turns = board
    card = 1 << step % UP
    bases &= ~card
    if step >= UP:
        loose, founded = loose & ~card, founded | card
    else:
        lowered = lowered_for(board, step)
        loose, founded = loose | lowered | card, founded & ~lowered
    if card & reach:
        later, turn = layout.later[step % UP], layout.turn[step % UP]
        in_step = firsts if card & firsts else seconds if card & seconds else thirds
        # Every later card moves one place forward.
        earlier = ~(later | card)
        firsts, seconds, thirds = (
            firsts & earlier | seconds & later,
            seconds & earlier | thirds & later,
            thirds & earlier | firsts & later,
        )
        turns &= ~turn
        if layout.draw == 1:
            reach &= ~card
        else:
            waste_top = _last_of(layout, turns & ~(2 * turn - 1))
            reach = waste_top | in_step & later | _last_of(layout, turns) | thirds
    return Board(hidden, bases, loose, founded, firsts, seconds, thirds, reach, turns)


@inlined
def _last_of(layout: Record, turns: int) -> int:
    """The stock's last card has the lowest bit of ``turns``."""
    return int(layout.by_turn[lowest(turns)]) if turns else 0


@inlined
def uncovering(board: Board, layout: Record, step: int) -> int:
    """The step's card if it lies on a face-down one, or else ``NO_CARD``."""
    card = step % UP
    return card if board.bases >> card & 1 and layout.depth[card] else NO_CARD


@inlined
def turn_over(board: Board, layout: Record, lifted: int) -> Board:
    """Shows what lay beneath a lifted card. Nothing else in a game looks at a face-down one."""
    if lifted == NO_CARD:
        return board
    hidden, bases, loose, founded, firsts, seconds, thirds, reach, turns = board
    turned = 1 << layout.beneath[lifted]
    if turned & KINGS and layout.depth[lifted] == 1:
        loose |= turned
    else:
        bases |= turned
    return Board(hidden & ~turned, bases, loose, founded, firsts, seconds, thirds, reach, turns)


@inlined
def play(board: Board, layout: Record, step: int) -> Board:
    return turn_over(foresee(board, layout, step), layout, uncovering(board, layout, step))


@inlined
def as_board(sets: Array) -> Board:
    return Board(sets[0], sets[1], sets[2], sets[3], sets[4], sets[5], sets[6], sets[7], sets[8])

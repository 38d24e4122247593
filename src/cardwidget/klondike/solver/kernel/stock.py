"""The stock and the waste as one row of cards, any of which some taps may bring to the top."""

from cardwidget.klondike.solver.kernel import Record, compiled
from cardwidget.klondike.solver.kernel.cardsets import recoloured, size, twins

EVERY_THIRD = 0b1001001001001001001001001


@compiled
def within_reach(game: Record, node: Record) -> tuple[int, int]:
    """The stock cards that tapping can bring up, and the last card of the stock.

    In draw three those are every third card, the last, the top of the waste and every third
    after that.
    """
    if game.draw == 1:
        return node.stock, 0
    places = EVERY_THIRD | EVERY_THIRD << node.waste
    reach = last = place = 0
    for index in range(game.stock_size):
        card = node.stock & 1 << game.stock_order[index]
        place += card != 0
        reach |= card * (places >> place & 1)
        last = card if card else last
    return reach | last, last


@compiled
def stock_place(node: Record) -> int:
    """The size of the waste, or 0 on the regular cycle of threes, where it makes no difference."""
    waste: int = node.waste
    return 0 if waste % 3 == 0 or waste == size(node.stock) else waste


@compiled
def taps_to(draw: int, node: Record, place: int) -> int:
    """How many taps bring up the card at a place in the row, counted from 1."""
    waste: int = node.waste
    count = size(node.stock)
    if place >= waste and ((place - waste) % draw == 0 or place == count):
        return (place - waste + draw - 1) // draw
    return (count - waste + draw - 1) // draw + 1 + (place + draw - 1) // draw


# Rule "lazy_stock". In draw one a stock card can be had at any time, so playing it can be put off
# until the next move needs it, and any win can be rearranged that way. The two functions below
# find the cards that such a move may need.


@compiled
def needed_up(stock: int, face_up: int) -> int:
    """The stock cards that are all that stands between a face-up card and its foundation."""
    needed, above = 0, face_up
    while above:
        above = recoloured(above) >> 4 & stock
        needed |= above
    return needed


@compiled
def needed_across(stock: int, movers: int, rising: int, free: int) -> int:
    """The stock cards that would give a class its only free place, when something has use for it.

    That is one of the movers, a rising twin that must shed its run, or another such stock card.
    """
    needed = 0
    wanted = (movers | twins(movers)) << 4 | twins(rising)
    while wanted:
        cards = wanted & stock & ~free
        needed |= cards
        wanted = (cards | twins(cards)) << 4
    return needed

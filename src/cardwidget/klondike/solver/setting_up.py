"""A position as the records that the kernel starts from."""

import numpy as np

from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.encoding import NUMBERS, sets_of
from cardwidget.klondike.solver.kernel import Array, Record
from cardwidget.klondike.solver.kernel.cardsets import KINGS, NO_CARD
from cardwidget.klondike.solver.kernel.records import CARDS, GAME


def set_up(position: Position, rules: int, root: Record) -> Array:
    """Fill in the root node, and return the game as an array of one record."""
    drawn_before, beneath, level, weight = ([0] * CARDS for _ in range(4))
    # `progress` is a mixed-radix number: a bit for each stock card, then a digit for each column.
    unit, stock, floor_kings = 1, 0, 0
    order = [NUMBERS[card] for card in position.waste + position.stock[::-1]]
    for card in order:
        drawn_before[card], weight[card] = stock, unit
        stock |= 1 << card
        unit *= 2
    for column in position.columns:
        pile = [NUMBERS[card] for card in column.face_down + column.face_up[:1]]
        under = 0
        for height, card in enumerate(pile):
            beneath[card], level[card], weight[card] = under, height, unit
            under = 1 << card
        if pile:
            floor_kings |= 1 << pile[0] & KINGS
        unit *= len(pile) + 1

    games = np.zeros(1, GAME)
    game = games[0]
    game["rules"], game["draw"], game["floor_kings"] = rules, position.draw, floor_kings
    game["stock"], game["stock_size"] = stock, len(order)
    game["stock_order"][: len(order)] = order
    game["drawn_before"], game["beneath"] = drawn_before, beneath
    game["level"], game["weight"] = level, weight
    root["hidden"], root["bases"], root["stock"], root["founded"] = sets_of(position)
    root["waste"], root["card"] = len(position.waste), NO_CARD
    return games

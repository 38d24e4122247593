"""A position as the records that the kernel starts from."""

import numpy as np

from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.encoding import NUMBERS, cards_beneath, floor_kings_of, sets_of
from cardwidget.klondike.solver.kernel import Array, Record
from cardwidget.klondike.solver.kernel.cardsets import NO_CARD
from cardwidget.klondike.solver.kernel.records import CARDS, GAME


def set_up(position: Position, rules: int, root: Record) -> Array:
    """Fill in the root node, and return the game as an array of one record."""
    drawn_before, level, weight = [0] * CARDS, [0] * CARDS, [0] * CARDS
    # `progress` is a mixed-radix number: a bit for each stock card, then a digit for each column.
    unit, stock = 1, 0
    order = [NUMBERS[card] for card in position.waste + position.stock[::-1]]
    for card in order:
        drawn_before[card], weight[card] = stock, unit
        stock |= 1 << card
        unit *= 2
    for column in position.columns:
        pile = [NUMBERS[card] for card in column.face_down + column.face_up[:1]]
        for height, card in enumerate(pile):
            level[card], weight[card] = height, unit
        unit *= len(pile) + 1

    games = np.zeros(1, GAME)
    game = games[0]
    game["rules"], game["draw"] = rules, position.draw
    game["stock"], game["stock_size"] = stock, len(order)
    game["stock_order"][: len(order)] = order
    game["drawn_before"], game["level"], game["weight"] = drawn_before, level, weight
    game["beneath"], game["floor_kings"] = cards_beneath(position), floor_kings_of(position)
    root["hidden"], root["bases"], root["stock"], root["founded"] = sets_of(position)
    root["waste"], root["card"] = len(position.waste), NO_CARD
    return games

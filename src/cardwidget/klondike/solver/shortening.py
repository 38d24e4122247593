"""A short win from any win.

The first win that the search meets wanders through the stock. A beam search plays the game again,
a step at a time, keeping only the most promising positions. It could lose them all to dead ends,
so it always keeps one more that is sure to win: the next one along the line that it was given.
"""

from collections.abc import Sequence

import numpy as np

from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.encoding import Step
from cardwidget.klondike.solver.kernel import Array, native
from cardwidget.klondike.solver.kernel.cardsets import NO_CARD
from cardwidget.klondike.solver.kernel.records import NODE, STEP
from cardwidget.klondike.solver.kernel.switches import (
    PLAYED_STOCK,
    RELAXED_GAME,
    SAFE_MOVES,
    SAME_STEP,
)
from cardwidget.klondike.solver.setting_up import set_up

_WIDTH = 150

# Forcing or putting off a stock card would ignore the taps that it costs.
_RULES = SAME_STEP | SAFE_MOVES | RELAXED_GAME | PLAYED_STOCK


def shortened(position: Position, win: Sequence[Step]) -> list[Step]:
    """Steps that take every card from the stock and the face-down piles."""
    beam: Array = np.zeros(1, NODE)
    games = set_up(position, _RULES, beam[0])
    steps: Array = np.zeros(1 << 14, STEP)
    table = np.zeros(1 << 17, np.int64)
    # Once the table is half full the relaxed game is no longer consulted, which bounds the time.
    games["stored_limit"] = len(table) // 2
    children = np.empty(40 * _WIDTH, NODE)
    layers: list[Array] = []
    # Each step takes one card from a column's pile or the stock, so all lines are equally long.
    while beam[0]["bases"] or beam[0]["stock"]:
        on_known_line = len(layers) < len(win)
        steps[0] = (*(win[len(layers)] if on_known_line else (0, NO_CARD, 0)), 0, 0)
        count = native.widen(games, beam, steps, table, children)
        beam = children.take(_survivors(children[:count], on_known_line))
        layers.append(beam)

    line: list[Step] = []
    index = int(beam["cost"].argmin())
    for layer in reversed(layers):
        node = layer[index]
        line.append((int(node["before"]), int(node["card"]), int(node["up"])))
        index = node["parent"]
    return line[::-1]


def _survivors(nodes: Array, on_known_line: bool) -> Array:
    """The indices of the nodes to keep, the sure one first."""
    order = nodes["outlook"].argsort(kind="stable")
    keys = nodes["key"][order]
    sure = keys == nodes["key"][0] if on_known_line else nodes["settled"][order] != 0
    best_of_each_key = np.sort(np.unique(keys, return_index=True)[1])
    return order[np.append(sure.argmax(), best_of_each_key[:_WIDTH])]

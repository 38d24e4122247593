"""One layer of the beam search that shortens a win."""

from cardwidget.klondike.solver.kernel import Array, Record, compiled
from cardwidget.klondike.solver.kernel.board import as_good_as_won, play, raise_loose
from cardwidget.klondike.solver.kernel.cardsets import NO_CARD, heights, size
from cardwidget.klondike.solver.kernel.relaxed import relaxed_game_is_lost
from cardwidget.klondike.solver.kernel.steps import list_steps
from cardwidget.klondike.solver.kernel.stock import taps_to


def widen(games: Array, parents: Array, steps: Array, table: Array, children: Array) -> int:
    """Write the children of the parents, as far as there is room, and return how many.

    The first child is that of the first parent by ``steps[0]``, if that names a card.
    """
    count = 0
    for parent in range(len(parents)):
        count += add_children(games[0], parents[parent], parent, steps, table, children[count:])
    return count


@compiled
def add_children(
    game: Record, node: Record, parent: int, steps: Array, table: Array, children: Array
) -> int:
    raise_loose(node, True)
    first = 0 if parent == 0 and steps[0].card != NO_CARD else 1
    end = max(1, list_steps(game, node, steps, 1))
    count = 0
    for index in range(first, min(end, first + len(children))):
        child = children[count]
        play(game, node, steps[index], child)
        child.parent, child.cost = parent, node.cost + cost_of(game, node, steps[index])
        child.outlook = 2 * child.cost - size(child.founded)
        child.key = (child.progress << 5 | child.waste) << 16 | heights(child.founded)
        child.settled = as_good_as_won(game.draw, child.hidden, child.stock)
        count += not relaxed_game_is_lost(game, child, table)
    return count


@compiled
def cost_of(game: Record, node: Record, step: Record) -> int:
    """The moves that a step adds to those that every win has: each card's move up."""
    cost: int = 2 * size(node.founded & ~step.before) + 1 - step.up
    if node.stock >> step.card & 1:
        cost += taps_to(game.draw, node, size(node.stock & game.drawn_before[step.card]) + 1)
    return cost

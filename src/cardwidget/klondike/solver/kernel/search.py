"""Depth-first search over steps, which can pause at any node and go on later.

``path`` holds the nodes from the root down, and ``steps`` is a stack of what each has yet to try.
"""

from cardwidget.klondike.solver.kernel import Array, Record, compiled
from cardwidget.klondike.solver.kernel.board import as_good_as_won, play, raise_loose
from cardwidget.klondike.solver.kernel.cardsets import heights
from cardwidget.klondike.solver.kernel.ordering import appeal_of
from cardwidget.klondike.solver.kernel.relaxed import relaxed_game_is_lost
from cardwidget.klondike.solver.kernel.steps import NO_ROOM, list_steps
from cardwidget.klondike.solver.kernel.stock import EVERY_THIRD, stock_place
from cardwidget.klondike.solver.kernel.switches import RELAXED_GAME, SEEN_BEFORE, STOCK_PLACE
from cardwidget.klondike.solver.kernel.table import LOST_IN_DRAW_ONE, key_of, recall, remember

# What a visit to a node finds,
OPEN, WON, SEEN, NO_STEPS, RELAXED_DEAD = range(5)
# and why else the search may return.
LOST, PAUSED, TABLE_FULL, STACK_FULL = range(5, 9)

UNVISITED = -1


def search(games: Array, path: Array, steps: Array, table: Array, visits: Array) -> int:
    """Search until there is a verdict or a limit is reached. The first nodes go to ``visits``."""
    game = games[0]
    while True:
        node = path[game.depth]
        if node.end == UNVISITED:
            if game.nodes >= game.node_limit or game.work >= game.work_limit:
                return PAUSED
            ending = visit(game, node, steps, table)
            if ending >= TABLE_FULL:
                return ending
            if game.nodes < len(visits):
                record(visits[game.nodes], node, game.depth, ending)
            game.nodes += 1
            game.work += 1
            if ending == WON:
                return WON
        elif node.end == node.first:
            note_loss(game, node, table)

        if node.end > node.first:
            game.depth += 1
            take_best_step(game, node, steps, path[game.depth])
        elif game.depth > 0:
            game.depth -= 1
        else:
            return LOST


@compiled
def visit(game: Record, node: Record, steps: Array, table: Array) -> int:
    """Look at a node for the first time, and list its steps unless it ends here."""
    if as_good_as_won(game.draw, node.hidden, node.stock):
        return WON
    # This gives most arrangements of one position the same key.
    raise_loose(node, False)
    marks = recall(table, key_of(node.progress, heights(node.founded)))
    if marks & marks_that_prove_a_loss(game, node):
        node.end = node.first
        return SEEN
    if game.rules & RELAXED_GAME and relaxed_game_is_lost(game, node, table):
        node.end = node.first
        return RELAXED_DEAD
    if game.stored >= game.stored_limit:
        return TABLE_FULL
    end = list_steps(game, node, steps, node.first)
    if end == NO_ROOM:
        return STACK_FULL
    for index in range(node.first, end):
        steps[index].appeal = appeal_of(game, node, steps[index])
    node.end = end
    return OPEN if end > node.first else NO_STEPS


@compiled
def note_loss(game: Record, node: Record, table: Array) -> None:
    # Rule "seen_before". Steps never lead in a circle, so a node whose steps have all failed is
    # lost for good, whatever the path to it, and in later attempts too.
    if game.rules & SEEN_BEFORE:
        remember(table, key_of(node.progress, heights(node.founded)), mark_of(game, node))
        game.stored += 1


@compiled
def mark_of(game: Record, node: Record) -> int:
    return LOST_IN_DRAW_ONE if game.draw == 1 else stock_place(node)


@compiled
def marks_that_prove_a_loss(game: Record, node: Record) -> int:
    mark = mark_of(game, node)
    if game.draw == 1 or not game.rules & STOCK_PLACE:
        return 1 << mark
    # Rule "stock_place". If taps lead from a lost position to this one, it is lost too. They lead
    # from any place to the regular cycle, and from three, six, ... cards earlier to here.
    return (1 << 24) - 1 if mark == 0 else EVERY_THIRD << mark % 3 & (2 << mark) - 1


@compiled
def take_best_step(game: Record, node: Record, steps: Array, child: Record) -> None:
    best = node.first
    for index in range(node.first + 1, node.end):
        if steps[index].appeal > steps[best].appeal:
            best = index
    play(game, node, steps[best], child)
    node.end -= 1
    steps[best] = steps[node.end]
    child.first, child.end = node.end, UNVISITED


@compiled
def record(entry: Record, node: Record, depth: int, ending: int) -> None:
    entry.before, entry.card, entry.up = node.before, node.card, node.up
    entry.depth, entry.forced_by, entry.ending = depth, node.forced_by, ending

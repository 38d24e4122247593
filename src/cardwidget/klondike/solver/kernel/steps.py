"""The steps that lead on from a position.

A *step* is a move that cannot be taken back: a base or a stock card goes *up* to its foundation or
*across* to a column. All other moves only carry loose cards to and from the foundations, and can
be undone. So the *arrangements* of the foundations that they reach are all one position, and its
steps are those of any arrangement. No line has more than 52 steps, and none runs in a circle.
"""

from cardwidget.klondike.solver.kernel import Array, Record, compiled
from cardwidget.klondike.solver.kernel.board import loose_cards, placeable, safe_cards, uncovered
from cardwidget.klondike.solver.kernel.cardsets import foundation_tops, heights, lowest, next_up
from cardwidget.klondike.solver.kernel.stock import (
    needed_across,
    needed_up,
    stock_place,
    within_reach,
)
from cardwidget.klondike.solver.kernel.switches import LAZY_STOCK, SAFE_MOVES, SAFE_STOCK, SAME_STEP

NO_ROOM = -1


@compiled
def list_steps(game: Record, node: Record, steps: Array, first: int) -> int:
    """Write the steps from ``steps[first]`` on. Returns where they end, or ``NO_ROOM``."""
    bases, gone = node.bases, loose_cards(node) | node.founded
    reach, last = within_reach(game, node)
    forcible = forcible_cards(game, node, last)
    # A breadth-first walk over the arrangements. The index needs no clearing, as an entry is
    # believed only if the queue agrees with it.
    queue, index_of = game.arrangements, game.arrangement_index
    offered_up, offered_across = game.offered_up, game.offered_across
    queue[0], index_of[heights(node.founded)] = node.founded, 0
    index, count, end = 0, 1, first
    while index < count:
        if end + 52 > len(steps):
            return NO_ROOM
        game.work += 1
        founded = queue[index]
        loose = gone & ~founded
        free, fitting = uncovered(bases, loose), placeable(bases, loose)
        wanted, safe = next_up(founded), safe_cards(founded)
        returning = foundation_tops(founded) & ~(safe if game.rules & SAFE_MOVES else 0)
        up = wanted & (bases & free | reach)
        across = fitting & (bases | reach)

        forced = up & safe & forcible
        if forced:
            rule = SAFE_MOVES if forced & -forced & bases else SAFE_STOCK
            write_step(steps[first], founded, lowest(forced), 1, rule)
            return first + 1

        if game.draw == 1 and game.rules & LAZY_STOCK:
            face_up = bases | loose
            up &= bases | needed_up(reach, face_up)
            across &= bases | needed_across(reach, bases | returning, wanted & face_up, free)

        # Rule "same_step". If two arrangements are a move apart and both offer a step, the two
        # results are that same move apart: one position. So are a card's step up and its step
        # across, from where it can go up.
        offered_up[index], offered_across[index] = up, across
        merge = game.rules & SAME_STEP
        if merge:
            across &= ~up

        shifting = wanted & loose & free | returning & fitting
        while shifting:
            neighbour = founded ^ (shifting & -shifting)
            shifting &= shifting - 1
            key = heights(neighbour)
            known = index_of[key]
            if known >= count or queue[known] != neighbour:
                queue[count], index_of[key] = neighbour, count
                count += 1
            elif known < index and merge:
                up &= ~offered_up[known]
                across &= ~offered_across[known]

        while up | across:
            card = lowest(up | across)
            rises = up >> card & 1
            write_step(steps[end], founded, card, rises, 0)
            end += 1
            up &= ~(1 << card)
            across &= ~((1 - rises) << card)
        index += 1
    return end


@compiled
def forcible_cards(game: Record, node: Record, last: int) -> int:
    """The cards that go up without alternative as soon as they are safe."""
    # Rule "safe_moves". No line has use for a safe card in a column (see `safe_cards`), so a safe
    # base goes up at once, and a safe card never comes back.
    cards: int = node.bases if game.rules & SAFE_MOVES else 0
    # Rule "safe_stock". The same holds for a stock card, if taking it puts no other out of reach.
    # In draw one it never does. In draw three it shifts the threes behind it and moves the waste,
    # so it must be the last card, with the waste on the regular cycle.
    if game.rules & SAFE_STOCK:
        if game.draw == 1:
            cards |= node.stock
        elif stock_place(node) == 0:
            cards |= last
    return cards


@compiled
def write_step(step: Record, before: int, card: int, up: int, forced_by: int) -> None:
    step.before, step.card, step.up, step.forced_by = before, card, up, forced_by

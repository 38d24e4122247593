"""Plain searches over the real rules: every legal move, one tap at a time, nothing pruned.

``explore`` uses the engine's own moves. ``plain_search`` is the same search compiled, to get far
enough; it shares no code with the solver, and a test holds it to ``explore``.
"""

import numba
import numpy as np

from cardwidget.cards.card import DECK

# A state says what each card of DECK lies on: another card, or one of these.
FLOOR, FOUNDATION, ROW, FACE_DOWN = 52, 53, 54, 64
WASTE = 52  # Its last entry is the size of the waste.


def explore(start):
    """Every position that legal moves lead to, but for the order of the columns."""

    def key(position):
        return position.stock, position.waste, frozenset(position.columns)

    seen, stack = {key(start)}, [start]
    while stack:
        yield (position := stack.pop())
        for move in position.legal_moves():
            child = position.play(move)
            if key(child) not in seen:
                seen.add(key(child))
                stack.append(child)


def plain_search(position, limit):
    """The verdict, and how many positions it took."""
    state = np.full(53, FOUNDATION, np.int8)
    row = np.array([DECK.index(c) for c in position.waste + position.stock[::-1]], np.int64)
    state[row], state[WASTE] = ROW, len(position.waste)
    for column in position.columns:
        under = FLOOR
        for height, card in enumerate(map(DECK.index, column)):
            state[card], under = under + FACE_DOWN * (height < column.hidden), card
    stack = np.empty((limit + 200, 53), np.int8)
    stack[0] = state
    verdict, count = _search(stack, state, row, position.draw, limit)
    return ("unknown", "winnable", "unwinnable")[verdict], count


@numba.njit
def _search(stack, state, row, draw, limit):
    seen, size = {_digest(state)}, 1
    covered = np.zeros(128, np.int64)
    while size and len(seen) < limit:
        size -= 1
        for index in range(128):
            covered[index] = 0
        for index in range(53):
            state[index] = stack[size, index]
        for card in range(52):
            covered[state[card] % FACE_DOWN] += 1
        if covered[FOUNDATION] == 52:
            return 1, len(seen)

        waste_top, place = -1, 0
        for card in row:
            if state[card] == ROW:
                place += 1
                waste_top = card if place == state[WASTE] else waste_top
        tapped = 0 if state[WASTE] == place else min(state[WASTE] + draw, place)
        size = _push(stack, size, seen, state, WASTE, tapped)

        for up in range(2):
            for card in range(52):
                rank, suit = card % 13, card // 13
                in_column = state[card] <= FLOOR
                if up:
                    bare = card == waste_top or (in_column and not covered[card])
                    if bare and (rank == 0 or state[card - 1] == FOUNDATION):
                        size = _push(stack, size, seen, state, card, FOUNDATION)
                    continue
                on_top = state[card] == FOUNDATION and (rank == 12 or state[card + 1] != FOUNDATION)
                if not (in_column or on_top or card == waste_top):
                    continue
                if rank == 12 and covered[FLOOR] < 7:
                    size = _push(stack, size, seen, state, card, FLOOR)
                for other in (0, 3) if suit in (1, 2) else (1, 2):
                    parent = 13 * other + rank + 1
                    if rank < 12 and state[parent] <= FLOOR and not covered[parent]:
                        size = _push(stack, size, seen, state, card, parent)
    return (0 if size else 2), len(seen)


@numba.njit
def _push(stack, size, seen, state, index, value):
    child = stack[size]
    for entry in range(53):
        child[entry] = state[entry]
    child[index] = value
    if index != WASTE:
        left = state[index]
        if left == ROW:
            child[WASTE] -= 1
        elif left < FLOOR:
            child[left] %= FACE_DOWN
    known = len(seen)
    seen.add(_digest(child))
    return size + len(seen) - known


@numba.njit
def _digest(state):
    digest = 0
    for entry in state:
        digest = (digest ^ digest >> 31) * 0x5851F42D4C957F2D + entry
    return digest

"""Plain searches over the real rules: every legal move, one tap at a time, nothing pruned.

``explore`` uses the engine's own moves. ``plain_search`` is the same search compiled, to get far
enough; it shares no code with the solver, and a test holds it to ``explore``.
"""

from functools import cache

import numba
import numpy as np

from cardwidget.cards.card import DECK

# A state says what each card of DECK lies on: another card, or one of these.
FLOOR, FOUNDATION, ROW, FACE_DOWN = 52, 53, 54, 64
WASTE = 52  # The entry after the cards is the size of the waste.
NOW = 0  # The stack's row for the state whose moves are being tried.
WORDS = 7  # A state is copied and digested eight entries at a time.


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
    state = np.full(8 * WORDS, FOUNDATION, np.int8)
    row = np.array([DECK.index(c) for c in position.waste + position.stock[::-1]], np.int64)
    state[row], state[WASTE] = ROW, len(position.waste)
    for column in position.columns:
        under = FLOOR
        for height, card in enumerate(map(DECK.index, column)):
            state[card], under = under + FACE_DOWN * (height < column.hidden), card
    stack = np.empty((limit + 200, 8 * WORDS), np.int8)
    stack[NOW] = state
    seen, covered = np.zeros(2 << len(stack).bit_length(), np.int64), np.empty(64, np.int8)
    _compile_push()
    verdict, count = _search(stack, stack.view(np.int64), seen, covered, row, position.draw, limit)
    return ("unknown", "winnable", "unwinnable")[verdict], count


# Without counting references, since nothing is allocated.
@numba.njit(_nrt=False)
def _search(stack, words, seen, covered, row, draw, limit):
    state = stack[NOW]
    size = count = _push(stack, words, seen, 1, WASTE, state[WASTE])
    while size and count < limit:
        for index in range(WORDS):
            words[NOW, index] = words[size, index]
        size = before = size - 1
        for index in range(64):
            covered[index] = 0
        for card in range(52):
            covered[state[card] & ~FACE_DOWN] += 1
        if covered[FOUNDATION] == 52:
            return 1, count

        waste_top, place = -1, 0
        for card in row:
            if state[card] == ROW:
                place += 1
                waste_top = card if place == state[WASTE] else waste_top
        tapped = 0 if state[WASTE] == place else min(state[WASTE] + draw, place)
        size += _push(stack, words, seen, size + 1, WASTE, tapped)

        for up in range(2):
            for card in range(52):
                rank, suit = card % 13, card // 13
                in_column = state[card] <= FLOOR
                if up:
                    bare = card == waste_top or (in_column and not covered[card])
                    if bare and (rank == 0 or state[card - 1] == FOUNDATION):
                        size += _push(stack, words, seen, size + 1, card, FOUNDATION)
                    continue
                on_top = state[card] == FOUNDATION and (rank == 12 or state[card + 1] != FOUNDATION)
                if not (in_column or on_top or card == waste_top):
                    continue
                if rank == 12 and covered[FLOOR] < 7:
                    size += _push(stack, words, seen, size + 1, card, FLOOR)
                for other in (0, 3) if 1 <= suit <= 2 else (1, 2):
                    parent = 13 * other + rank + 1
                    if rank < 12 and state[parent] <= FLOOR and not covered[parent]:
                        size += _push(stack, words, seen, size + 1, card, parent)
        count += size - before
    return (0 if size else 2), count


@numba.njit(_nrt=False)
def _push(stack, words, seen, top, index, value):
    """Write a child on top of the stack. It returns 1 if the child is new, and so is to stay."""
    for word in range(WORDS):
        words[top, word] = words[NOW, word]
    stack[top, index] = value
    if index != WASTE:
        left = stack[NOW, index]
        if left == ROW:
            stack[top, WASTE] -= 1
        elif left < FLOOR:
            stack[top, left] &= ~FACE_DOWN
    digest = 0
    for word in range(WORDS):
        digest = (digest ^ words[top, word]) * 0x5851F42D4C957F2D
        digest ^= digest >> 32 & 0xFFFFFFFF
    slot = digest & len(seen) - 1
    while seen[slot] and seen[slot] != digest:
        slot = slot + 1 & len(seen) - 1
    is_new, seen[slot] = not seen[slot], digest
    return is_new


@cache
def _compile_push():
    """Left to itself, Numba compiles it anew for each constant that it is called with."""
    _push.compile("i8(i1[:, ::1], i8[:, ::1], i8[::1], i8, i8, i8)")
    _push.disable_compile()

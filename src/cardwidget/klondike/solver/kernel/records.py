"""The records that the compiled code works on. Every field is an integer, or an array of them."""

import numpy as np

from cardwidget.klondike.solver.kernel.cardsets import ALL

CARDS = ALL.bit_length()
ARRANGEMENTS = 14**4


def _record(**lengths: int) -> np.dtype[np.void]:
    fields = [(name, np.int64, () if n == 1 else (n,)) for name, n in lengths.items()]
    return np.dtype(fields, align=True)


GAME = _record(
    # What does not change during a search.
    rules=1,  # The switches that are on.
    stock=1,  # The stock and waste at the start, as a set,
    stock_size=1,
    stock_order=24,  # and in the order of drawing.
    drawn_before=CARDS,  # By card: the set of stock cards ahead of it.
    beneath=CARDS,  # By card: the face-down card right under it, as a set.
    level=CARDS,  # By card: how many cards lie under it.
    floor_kings=1,  # Kings with nothing beneath them.
    weight=CARDS,  # By card: what its leaving adds to a node's `progress`.
    # The current attempt.
    draw=1,
    noise=1,  # How much chance has to say in the order of steps.
    random=1,
    depth=1,
    # Counts, and the values at which the search hands control back to Python.
    nodes=1,
    node_limit=1,
    work=1,
    work_limit=1,
    stored=1,
    stored_limit=1,
    # Scratch space of `list_steps`.
    arrangements=ARRANGEMENTS,
    offered_up=ARRANGEMENTS,
    offered_across=ARRANGEMENTS,
    arrangement_index=1 << 16,
    # Scratch space of `relaxed_game_is_lost`.
    lifted=CARDS,
    could_found=CARDS,
)

NODE = _record(
    # A position. All cards that are in none of the four sets are loose.
    hidden=1,
    bases=1,
    stock=1,
    founded=1,
    waste=1,  # How many of the stock cards lie on the waste.
    progress=1,  # One number for how deep each column is and which stock cards are left.
    # The step that led here.
    before=1,
    card=1,
    up=1,
    forced_by=1,
    # In the search: the steps still to try, as a range of the stack of steps.
    first=1,
    end=1,
    # In the beam.
    parent=1,
    cost=1,  # Moves so far, but for those that every win has.
    outlook=1,  # The lower, the more promising.
    key=1,
    settled=1,  # Whether it is as good as won.
)

STEP = _record(
    before=1,  # The cards on the foundations just before the step.
    card=1,
    up=1,  # 1 to the foundation, 0 across to a column.
    forced_by=1,
    appeal=1,
)

VISIT = _record(depth=1, before=1, card=1, up=1, forced_by=1, ending=1)

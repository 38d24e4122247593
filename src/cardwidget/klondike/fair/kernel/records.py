"""What stays the same during a game."""

import numpy as np

from cardwidget.cards.card import DECK

_BY_CARD = (np.int64, len(DECK))

LAYOUT = np.dtype(
    [
        ("draw", np.int64),
        ("depth", *_BY_CARD),  # how many face-down cards lie beneath it
        ("beneath", *_BY_CARD),  # the first of them, as guessed
        ("later", *_BY_CARD),  # the set of cards drawn after it
        ("turn", *_BY_CARD),  # its bit in a board's ``turns``
        ("by_turn", *_BY_CARD),  # the other way round
        ("unseen", *_BY_CARD),  # room for shuffling
    ],
    align=True,
)

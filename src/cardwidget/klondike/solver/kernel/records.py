"""The records that the compiled code works on."""

import numpy as np


def _record(names: str, **arrays: int) -> np.dtype[np.void]:
    fields = [(name, "i8") for name in names.split()]
    return np.dtype(fields + [(name, "i8", (n,)) for name, n in arrays.items()], align=True)


SEARCH = _record(
    "draw stock_size floor_kings stamp random noise nodes pause_at depth stored",
    order=24,
    level=52,
    weight=52,
    beneath=52,
    earlier=52,
)
NODE = _record("hidden bases stock waste founded progress key first end card up before")
STEP = _record("founded card up score")
RING = _record("founded up across")

"""Hands the quick player to Numba. Importing this compiles it, or loads it from the cache."""

import hashlib
from pathlib import Path

import numba
from numba.extending import register_jitable

import cardwidget.klondike.solver.kernel.native  # noqa: F401 - teaches Numba the sets of cards
from cardwidget.klondike.fair.kernel import FUNCTIONS, rollouts
from cardwidget.klondike.fair.kernel.records import LAYOUT
from cardwidget.klondike.solver.cache import cache_folder

for _function in FUNCTIONS:
    register_jitable(_nrt=False, error_model="numpy", forceinline=True)(_function)

_digest = hashlib.sha256(
    b"".join(p.read_bytes() for p in sorted(Path(__file__).parent.glob("*.py")))
)
_folder = cache_folder()
_usual, numba.config.CACHE_DIR = (
    numba.config.CACHE_DIR,
    f"{_folder}/fair-{_digest.hexdigest()[:16]}",
)
try:
    score_steps = numba.njit(
        cache=_folder is not None, nogil=True, _nrt=False, error_model="numpy"
    )(rollouts.score_steps)
finally:
    numba.config.CACHE_DIR = _usual
_numbers = numba.int64[::1]
score_steps.compile(
    (
        _numbers,
        numba.from_dtype(LAYOUT)[::1],
        numba.int8[:, :, ::1],
        _numbers,
        numba.int64,
        numba.int64[:, ::1],
    )
)
score_steps.disable_compile()

"""What Hint finds at the start of deals of Golf and FreeCell, as the notebook has them.

Run it from the project's root: python -m benchmarks.own_hints [game ...]
"""

import sys
import time
from collections import Counter

from cardwidget.core.slices import complete
from cardwidget.search.advice import search_for_a_win
from tests.cards.games import GAMES

DEALS, SECONDS = range(1, 11), 10


def measure(name: str) -> None:
    verdicts, positions, began = Counter[str](), 0, time.monotonic()
    for deal in DEALS:
        start = time.monotonic()
        tree = complete(search_for_a_win(GAMES[name](deal), None, SECONDS))
        verdicts[tree.verdict] += 1
        positions += len(tree)
        print(f"{name} {deal}: {tree}, {time.monotonic() - start:.1f} s", flush=True)
    rate = positions / (time.monotonic() - began)
    print(f"{name}: {dict(verdicts)}, {rate:,.0f} positions a second")


if __name__ == "__main__":
    for game in sys.argv[1:] or ("golf", "freecell"):
        measure(game)

"""What Hint finds at the start of deals of Golf and FreeCell, as the notebook has them.

Run it from the project's root: python -m benchmarks.own_hints [game ...]
"""

import sys
import time
from collections import Counter
from functools import cache

from cardwidget.core.slices import complete
from cardwidget.search.advice import search_for_a_win
from tests.cards.games import GAMES

DEALS, SECONDS = range(1, 11), 10


def golf_can_be_won(deal: int) -> bool:
    """An exact answer to judge Hint by, from a search that knows the rules."""
    stock, waste, *columns = ([card.rank for card in p.cards] for p in GAMES["golf"](deal).data)

    @cache
    def wins(heights: tuple[int, ...], left: int, top: int) -> bool:
        for x, height in enumerate(heights):
            rank, after = columns[x][height - 1], (*heights[:x], height - 1, *heights[x + 1 :])
            if height and abs(rank - top) == 1 and wins(after, left, rank):
                return True
        return not any(heights) or (left > 0 and wins(heights, left - 1, stock[left - 1]))

    return wins(tuple(map(len, columns)), len(stock), waste[-1])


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
    if name == "golf":
        print("golf: the deals that can be won are", [*filter(golf_can_be_won, DEALS)])


if __name__ == "__main__":
    for game in sys.argv[1:] or ("golf", "freecell"):
        measure(game)

"""How close winning lines come to the shortest known, and in what time.

    python benchmarks/solver_lines.py              # .moves
    python benchmarks/solver_lines.py --seconds 2  # .shortest(seconds=2)

Times are processor time, and so is the limit, so that a busy machine does not change the result.
"""

import argparse
import csv
import time
from functools import reduce
from pathlib import Path
from statistics import median

from cardwidget import klondike

KNOWN = Path(__file__).parents[1] / "tests" / "data" / "klondike-short-lines.tsv"


def measure(row: dict[str, str], seconds: float | None) -> tuple[int, int, float]:
    """The length of our line and of the known one, and the milliseconds."""
    solution = klondike.solve(klondike.deal(int(row["deal"]), draw=int(row["draw"])), seconds=None)
    started = time.thread_time()
    moves = solution.moves if seconds is None else solution.shortest(seconds=seconds)
    ms = 1000 * (time.thread_time() - started)
    if not reduce(klondike.Position.play, moves, solution.position).won:
        raise SystemExit(f"the line for {solution.position} does not win")
    return len(moves), int(row["length"]), ms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float)
    seconds = parser.parse_args().seconds
    time.monotonic = time.thread_time
    with KNOWN.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for draw in "13":
        results = [measure(row, seconds) for row in rows if row["draw"] == draw]
        ours, known, ms = zip(*results, strict=True)
        worst = max(length / shortest for length, shortest, _ in results)
        print(
            f"Draw {draw}, {len(results)} deals: {sum(ours) / sum(known) - 1:+.2%} in all, "
            f"{worst - 1:+.0%} at worst; median {median(ms):.0f} ms, longest {max(ms):.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()

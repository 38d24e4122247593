"""How fast experiments run, and how they grow. It needs Linux or macOS.

python benchmarks/experiments.py speed      greedy games a second, on one worker and on two
python benchmarks/experiments.py growth     time and memory of 10,000 and 100,000 games
python benchmarks/experiments.py winnability DRAW [CHECKPOINT]      deals 1 to 100,000
"""

import multiprocessing
import os
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from cardwidget import klondike

PUBLISHED_DRAW_THREE = 0.81945  # Blake and Gent, arXiv 1906.12314


class Cost(NamedTuple):
    wall_seconds: float
    processor_seconds: float
    peak_mb: float
    worker_peak_mb: float
    rows_mb: float
    win_rate: float


def processor_seconds() -> float:
    """Of this process, and of the workers that have ended."""
    return sum(os.times()[:4])


def peak_mb(who: int) -> float:
    return resource.getrusage(who).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def play(games: int, draw: int, workers: int) -> Cost:
    os.environ["LOKY_MAX_CPU_COUNT"] = str(workers)
    wall, processor = time.perf_counter(), processor_seconds()
    results = klondike.simulate(
        klondike.policies.greedy, range(1, games + 1), draw=draw, progress=False
    )
    return Cost(
        time.perf_counter() - wall,
        processor_seconds() - processor,
        peak_mb(resource.RUSAGE_SELF),
        peak_mb(resource.RUSAGE_CHILDREN),
        sum(map(sys.getsizeof, results.rows._packed)) / 1e6,
        results.rate,
    )


def play_in_a_new_process(games: int, draw: int, workers: int) -> Cost:
    """So that each run has its own peak of memory."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(play, games, draw, workers).result()


def speed(games: int = 5000) -> None:
    for draw in (1, 3):
        one, two = (play_in_a_new_process(games, draw, workers) for workers in (1, 2))
        print(
            f"draw {draw}, {games:,} games, {one.win_rate:.1%} won: "
            f"{games / one.processor_seconds:.0f} a processor second; by the clock, "
            f"{games / one.wall_seconds:.0f} a second on one worker and "
            f"{games / two.wall_seconds:.0f} on two ({one.wall_seconds / two.wall_seconds:.2f} ×)"
        )


def growth() -> None:
    for games in (10_000, 100_000):
        cost = play_in_a_new_process(games, draw=3, workers=1)
        print(
            f"{games:,} games, {cost.win_rate:.2%} won: {cost.processor_seconds:.1f} processor "
            f"seconds, peak {cost.peak_mb:.0f} MB, of which rows {cost.rows_mb:.0f} MB; "
            f"worker {cost.worker_peak_mb:.0f} MB"
        )


def winnability(draw: str, checkpoint: str | None = None) -> None:
    results = klondike.winnability(range(1, 100_001), draw=int(draw), checkpoint=checkpoint)
    print(results)
    print(f"{processor_seconds():.0f} processor seconds, if none was resumed")
    if results.draw == 3:
        print(f"{100 * (results.rate - PUBLISHED_DRAW_THREE):+.2f} points from the published rate")


if __name__ == "__main__":
    commands = {"speed": speed, "growth": growth, "winnability": winnability}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])

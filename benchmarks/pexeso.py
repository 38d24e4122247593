"""Real games of Pexeso between computer players.

python benchmarks/pexeso.py           # perfect against expert, who always turns new cards
python benchmarks/pexeso.py --levels  # every level, alone and against expert
"""

import argparse
import time
from math import sqrt
from random import Random
from statistics import fmean, stdev

from cardwidget import pexeso

PAIRS = 32


def duel(level: str, games: int) -> list[float]:
    """The level's result in each game against expert, who starts every other one."""
    results = []
    for seed in range(games):
        opening = pexeso.deal(2, PAIRS, seed, first=seed % 2)
        winners = pexeso.play_out(opening, [level, "expert"], seed=seed).winners
        results.append((0 in winners) / len(winners))
    return results


def solo(level: str, games: int) -> list[float]:
    return [
        pexeso.play_out(pexeso.deal(1, PAIRS, seed), [level], seed=seed).turns
        for seed in range(games)
    ]


def slowest_choice(seats: int) -> float:
    """Processor seconds for one tap at 50 pairs, the first use of the recursions included."""
    position, rng, slowest = pexeso.deal(seats, 50, 0), Random(1), 0.0
    while not position.over:
        started = time.process_time()
        card = pexeso.computer("perfect")(position.observation(), rng)
        slowest = max(slowest, time.process_time() - started)
        position = position.play(card)
    return slowest


def summary(values: list[float], digits: int) -> str:
    """The mean, with its 95% interval."""
    return f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / sqrt(len(values)):.{digits}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Games of Pexeso between computer players.")
    parser.add_argument("--levels", action="store_true", help="compare all the levels")
    parser.add_argument("--games", type=int, help="20,000 by default, or 400 with --levels")
    options = parser.parse_args()
    if options.levels:
        games = options.games or 400
        for level in pexeso.LEVELS:
            turns, score = summary(solo(level, games), 1), summary(duel(level, games), 2)
            print(f"{level:9} alone: {turns} turns; against expert: {score}")
        return
    for seats in (2, 3, 4):
        print(f"slowest choice with {seats} seats: {1000 * slowest_choice(seats):.0f} ms")
    games, started = options.games or 20_000, time.process_time()
    score = summary(duel("perfect", games), 4)
    print(
        f"perfect against expert: {score} in {games} games, {time.process_time() - started:.0f} s"
    )


if __name__ == "__main__":
    main()

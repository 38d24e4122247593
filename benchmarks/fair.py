"""How often the player that does not peek wins, and how long its advice takes.

    python benchmarks/fair.py games DRAW [--deals N] [--checkpoint FILE]
    python benchmarks/fair.py hints

Times are processor time on one core, with the compiled code already loaded.
"""

import argparse
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from cardwidget import klondike
from cardwidget.klondike import fair
from cardwidget.klondike.fair import race

HINTED_DEALS, ONE_IN = range(1, 21), 4


def games(draw: int, deals: int, checkpoint: str | None) -> None:
    start = time.process_time()
    with ThreadPoolExecutor(1) as one_core:
        results = klondike.simulate(
            klondike.policies.fair,
            range(1, deals + 1),
            draw=draw,
            executor=one_core,
            checkpoint=checkpoint,
            progress=False,
        )
    print(results)
    print(f"{(time.process_time() - start) / results.games:.2f} s a game, if none was resumed")


def hints(draw: int) -> None:
    """In positions of the player's own games, with nothing remembered from the hint before."""
    rng, positions = Random(0), []
    for number in HINTED_DEALS:
        position = klondike.deal(number, draw=draw)
        # Once every card is face up, a hint is too easy to count.
        while any(column.hidden for column in position.columns):
            positions.append(position)
            if (move := klondike.policies.fair(position.observation(), rng)) is None:
                break
            position = position.play(move)
    times = []
    for position in rng.sample(positions, len(positions) // ONE_IN):
        race.forget()
        start = time.process_time()
        klondike.hint(position, peek=False, seconds=None)
        times.append(1000 * (time.process_time() - start))
    cuts = statistics.quantiles(times, n=100)
    print(
        f"draw {draw}, {len(times)} hints: median {cuts[49]:.0f} ms, "
        f"95th percentile {cuts[94]:.0f} ms, slowest {max(times):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the player that does not peek.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("hints")
    playing = commands.add_parser("games")
    playing.add_argument("draw", type=int, choices=(1, 3))
    playing.add_argument("--deals", type=int, default=1000)
    playing.add_argument("--checkpoint")
    options = parser.parse_args()

    fair.prepare()
    if options.command == "games":
        games(options.draw, options.deals, options.checkpoint)
    else:
        hints(3)
        hints(1)


if __name__ == "__main__":
    main()

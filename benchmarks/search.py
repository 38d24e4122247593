"""What a plain search over the solver's steps decides, how fast samples are, and losses' causes.

python benchmarks/search.py steps --limit 20000 --every 1
python benchmarks/search.py samples
python benchmarks/search.py causes --deals 100
"""

import argparse
import csv
import time
from collections import Counter
from pathlib import Path
from random import Random

from cardwidget import klondike, pexeso, search

DATA = Path(__file__).parents[1] / "tests" / "data"


def rows(name: str) -> list[dict[str, str]]:
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def steps(options: argparse.Namespace) -> None:
    cases, started = rows("klondike-positions.tsv")[:: options.every], time.process_time()
    sizes, nodes, wrong = [], 0, 0
    for case in cases:
        position = klondike.parse(case["position"])
        tree = search.depth_first(position, steps=klondike.steps, limit=options.limit)
        nodes += len(tree)
        wrong += tree.verdict not in (case["verdict"], "unknown")
        sizes += [len(tree)] * (tree.verdict != "unknown")
    for limit in sorted({min(limit, options.limit) for limit in (100, 1000, options.limit)}):
        print(f"Within {limit:,} nodes: {sum(size <= limit for size in sizes)} of {len(cases)}")
    print(f"Wrong: {wrong}. Nodes a second: {nodes / (time.process_time() - started):,.0f}")


def samples(_options: argparse.Namespace) -> None:
    for name, position in {"Klondike": klondike.deal(1), "Pexeso": pexeso.deal(seed=1)}.items():
        seen, rng, started = position.observation(), Random(1), time.process_time()
        for _ in range(10_000):
            seen.sample(rng)
        print(f"{name}: {10_000 / (time.process_time() - started):,.0f} samples a second")


def causes(options: argparse.Namespace) -> None:
    lost = [row for row in rows("klondike-deals.tsv") if row["verdict"] == "unwinnable"]
    for draw in (1, 3):
        numbers = [int(row["deal"]) for row in lost if int(row["draw"]) == draw][: options.deals]
        found = [klondike.solver.loss_cause(klondike.deal(n, draw=draw)) for n in numbers]
        print(f"Draw {draw}:", Counter(cause and cause.kind for cause in found).most_common())


if __name__ == "__main__":
    measurements = {measure.__name__: measure for measure in (steps, samples, causes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measurements)
    parser.add_argument("--limit", type=int, default=20_000, help="nodes for each position")
    parser.add_argument("--every", type=int, default=1, help="take only every nth position")
    parser.add_argument("--deals", type=int, default=100, help="lost deals of each draw")
    arguments = parser.parse_args()
    measurements[arguments.what](arguments)

"""This solver against another version of it, on the reference deals, in one run.

    git worktree add ../released COMMIT
    python benchmarks/solver_versions.py ../released/src

The two take turns, so that a busy machine slows both alike. With ``--turn 1`` each call finds the
processor's caches cold, as a hint does, and with more it is one of a loop, as in an experiment.
Times are the processor time of whole ``solve`` calls, once loaded.
"""

import argparse
import csv
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

PROJECT = Path(__file__).parents[1]

WORKER = """
import sys, time
from cardwidget import klondike
klondike.solve(klondike.deal(1), seconds=None)
for line in sys.stdin:
    draw, *numbers = map(int, line.split())
    answers = []
    for number in numbers:
        position, started = klondike.deal(number, draw=draw), time.thread_time()
        solution = klondike.solve(position, seconds=None)
        seconds = time.thread_time() - started
        answers.append(f"{solution.verdict} {seconds} {solution.nodes}")
    print(*answers, sep="\\n", flush=True)
"""


class Version:
    def __init__(self, source: Path) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", WORKER],
            env=os.environ | {"PYTHONPATH": str(source)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def solve(self, rows: list[dict[str, str]]) -> Iterator[tuple[float, int]]:
        print(rows[0]["draw"], *(row["deal"] for row in rows), file=self._process.stdin, flush=True)
        for row in rows:
            verdict, seconds, nodes = self._process.stdout.readline().split()
            if verdict != row["verdict"]:
                raise SystemExit(f"{verdict} is wrong for {row}")
            yield float(seconds), int(nodes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="the src folder of the other version")
    parser.add_argument("--turn", type=int, default=1, help="how many deals a turn has")
    options = parser.parse_args()
    versions = {"other": Version(options.source), "this": Version(PROJECT / "src")}
    with (PROJECT / "tests" / "data" / "klondike-deals.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    print("| Draw | Version | Total | Median | Nodes |\n" + "|---" * 5 + "|")
    for draw in "13":
        deals, by_version = [row for row in rows if row["draw"] == draw], defaultdict(list)
        for first in range(0, len(deals), options.turn):
            for name, version in versions.items():
                by_version[name] += version.solve(deals[first : first + options.turn])
        for name, results in by_version.items():
            seconds, nodes = zip(*results, strict=True)
            times = f"{sum(seconds):.2f} s | {1000 * median(seconds):.3f} ms"
            print(f"| {draw} | {name} | {times} | {sum(nodes) / 1e6:.1f} M |", flush=True)


if __name__ == "__main__":
    main()

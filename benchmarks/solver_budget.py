"""How many deals a node budget leaves unknown, and what rating them all costs.

python benchmarks/solver_budget.py --draw 3 --deals 100000
"""

import argparse
import time
from collections import Counter

from cardwidget import klondike
from cardwidget.klondike import solver

BUDGETS = (100_000, 1_000_000, 5_000_000, 20_000_000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, choices=(1, 3), default=3)
    parser.add_argument("--deals", type=int, default=100_000, help="from deal 1 to this one")
    options = parser.parse_args()
    solver.prepare()

    verdicts: Counter[str] = Counter()
    unknown, efforts = [], []
    for number in range(1, options.deals + 1):
        position = klondike.deal(number, draw=options.draw)
        started = time.thread_time()
        solution = solver.solve(position, seconds=None, nodes=BUDGETS[-1])
        efforts.append((solution.nodes, time.thread_time() - started))
        verdicts[solution.verdict] += 1
        if solution.verdict == "unknown":
            unknown.append(number)

    # A smaller budget stops the same search earlier, so one run tells of them all.
    print("| Node budget | Unknown |\n|---|---|")
    for budget in BUDGETS:
        count = (
            sum(nodes > budget for nodes, _ in efforts) if budget < BUDGETS[-1] else len(unknown)
        )
        print(f"| {budget:,} | {count:,} ({count / options.deals:.3%}) |")
    seconds = sum(seconds for _, seconds in efforts)
    print(f"\n{dict(verdicts)} in {seconds:.0f} s\n")

    for number in unknown:
        started = time.thread_time()
        solution = solver.solve(klondike.deal(number, draw=options.draw), seconds=60)
        print(f"deal {number}, given 60 s: {solution} in {time.thread_time() - started:.1f} s")


if __name__ == "__main__":
    main()

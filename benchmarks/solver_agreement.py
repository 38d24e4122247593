"""Do the pruning rules ever change a verdict? Exits with an error if they do.

    python benchmarks/solver_agreement.py --cases 20000

Half the cases are deals and half are positions from the middle of a game, in both draws, with the
columns in random order. Each is solved with every rule, and with only the table and the restarts.
In every fifth case a win is also replayed, and must not be given a cause of loss.
"""

import argparse
from collections import Counter
from dataclasses import replace
from random import Random

from cardwidget import klondike
from cardwidget.klondike import Position, solver

OPTIONAL_RULES = [rule for rule in solver.RULES if rule not in ("seen_before", "restarts")]


def case(number: int) -> Position:
    rng = Random(number)
    position = klondike.deal(number, draw=(1, 3)[number % 2])
    if number % 4 >= 2:
        # Some of the solver's moves and then some random ones end near the border of won and lost.
        tree = solver.trace(position, seconds=None, nodes=rng.randint(1, 25))
        position = tree.position(-1)
        for _ in range(rng.randrange(5, 40)):
            if moves := position.legal_moves():
                position = position.play(rng.choice(moves))
    return replace(position, columns=tuple(rng.sample(position.columns, 7)))


def fault(full: solver.Solution, plain: solver.Solution, *, thorough: bool) -> str | None:
    verdicts = {full.verdict, plain.verdict}
    if verdicts == {"winnable", "unwinnable"}:
        return f"{full.verdict} with the rules, {plain.verdict} without"
    if thorough and "winnable" in verdicts:
        position = full.position
        if cause := solver.loss_cause(position):
            return f"winnable, yet: {cause}"
        for move in full.moves or plain.moves:
            position = position.play(move)
        if not position.won:
            return "the line does not win"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=20_000)
    parser.add_argument("--first", type=int, default=1_000_001, help="the first deal number")
    parser.add_argument("--nodes", type=int, default=200_000, help="the budget of each search")
    options = parser.parse_args()

    counts: Counter[str] = Counter()
    for number in range(options.first, options.first + options.cases):
        position = case(number)
        full, plain = (
            solver.solve(position, seconds=None, nodes=options.nodes, without=without)
            for without in ((), OPTIONAL_RULES)
        )
        decided = "unknown" not in (full.verdict, plain.verdict)
        counts[full.verdict if decided else "not decided both ways"] += 1
        if found := fault(full, plain, thorough=number % 5 == 0):
            counts["faults"] += 1
            print(f"{position}: {found}")

    share = 1 - counts["not decided both ways"] / options.cases
    print(f"{options.cases:,} cases, {share:.1%} decided both ways: ", end="")
    print(f"{counts['winnable']:,} winnable, {counts['unwinnable']:,} unwinnable.")
    print(f"Disagreements and other faults: {counts['faults']}.")
    raise SystemExit(1 if counts["faults"] else 0)


if __name__ == "__main__":
    main()

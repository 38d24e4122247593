"""The solver against its peers on the 4,000 reference deals, and the effect of each rule.

    python benchmarks/solver.py

Times are the processor time of whole ``solve`` calls, once loaded. pyksolve runs here, if it is
installed (dependency group ``benchmark``). lonelybot does not: its figures are recorded ones.
"""

import argparse
import csv
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

from cardwidget import klondike
from cardwidget.klondike import Position, solver

DATA = Path(__file__).parent.parent / "tests" / "data"
PYKSOLVE_STATES = 200_000
RULE_DEALS, RULE_BUDGET = 250, 200_000

Answer = TypeVar("Answer")


class Result(NamedTuple):
    verdict: str
    ms: float
    moves: int | None = None


class Deal(NamedTuple):
    position: Position
    lonelybot: Result


def read(name: str) -> list[dict[str, str]]:
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def reference_deals(draw: int) -> list[Deal]:
    return [
        Deal(
            klondike.deal(int(row["deal"]), draw=draw),
            Result(row["verdict"], float(row["peer_ms"]), int(row["peer_moves"])),
        )
        for row in read("klondike-deals.tsv")
        if int(row["draw"]) == draw
    ]


def timed(work: Callable[[], Answer]) -> tuple[Answer, float]:
    started = time.thread_time()
    return work(), 1000 * (time.thread_time() - started)


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]


def ours(position: Position) -> tuple[Result, float]:
    """The result, and the milliseconds that reading its moves then took."""
    solution, ms = timed(lambda: solver.solve(position, seconds=60))
    moves, line_ms = timed(lambda: solution.moves)
    for move in moves:
        position = position.play(move)
    if position.won != (solution.verdict == "winnable"):
        raise SystemExit(f"the line for {solution.position} does not win")
    return Result(solution.verdict, ms, len(moves)), line_ms


def pyksolve(position: Position) -> Result:
    from pyksolve.solver import Solitaire

    rows = [column[row] for row in range(7) for column in position.columns[row:]]
    cards = [*rows, *reversed(position.stock)]
    game = Solitaire()
    game.load_solitaire("".join(f"{c.rank:02}{'CDHS'.index(c.suit) + 1}" for c in cards))
    game.reset_game(position.draw)
    outcome, ms = timed(lambda: game.solve_fast(max_closed_count=PYKSOLVE_STATES))
    # Its fast search skips moves, so a failure proves nothing.
    return Result("winnable" if outcome.name.startswith("Solved") else "unknown", ms)


def row(name: str, results: Sequence[Result], deals: Sequence[Deal]) -> str:
    times = [result.ms for result in results]
    decided = [result for result in results if result.verdict != "unknown"]
    wrong = sum(
        result.verdict not in ("unknown", deal.lonelybot.verdict)
        for result, deal in zip(results, deals, strict=False)
    )
    lengths = [result.moves for result in results if result.moves]
    cells = [
        name,
        f"{len(results):,}",
        f"{sum(times) / 1000:.2f} s",
        " / ".join(f"{percentile(times, share):,.2f}" for share in (0.5, 0.95, 0.99, 1)),
        f"{sum(result.ms <= 100 for result in decided) / len(results):.2%}",
        len(results) - len(decided),
        wrong,
        f"{median(lengths):g}" if lengths else "",
    ]
    return "| " + " | ".join(map(str, cells)) + " |"


def compare_with_peers(deals: Sequence[Deal], pyksolve_deals: int) -> None:
    results, line_times = zip(*(ours(deal.position) for deal in deals), strict=True)
    recorded = [deal.lonelybot for deal in deals]
    print("| Solver | Deals | Total | p50 / p95 / p99 / max, ms | Within 100 ms ", end="")
    print("| Unknown | Wrong | Median line |\n" + "|---" * 8 + "|")
    print(row("cardwidget", results, deals))
    print(row("lonelybot 0.2.3 (recorded)", recorded, deals))
    if few := deals[:pyksolve_deals]:
        print(row("cardwidget", results[: len(few)], few))
        try:
            print(row("pyksolve", [pyksolve(deal.position) for deal in few], few))
        except ModuleNotFoundError:
            print("| pyksolve is not installed |")
    speedup = sum(result.ms for result in recorded) / sum(result.ms for result in results)
    lines = [ms for result, ms in zip(results, line_times, strict=True) if result.moves]
    hints = [result.ms + ms for result, ms in zip(results, line_times, strict=True)]
    lag = median(result.ms for result in results) / median(result.ms for result in recorded)
    print(f"\nAgainst lonelybot: {speedup:.1f} times as fast in total,", end=" ")
    print(f"and {lag:.1f} times as slow on the median deal.")
    print(f"Reading .moves: median {median(lines):.0f} ms, at most {max(lines):.0f} ms.")
    print(f"Solving and reading .moves: p95 {percentile(hints, 0.95):.0f} ms.\n")


def effort(positions: Sequence[Position], without: Collection[str]) -> str:
    solve = partial(solver.solve, seconds=None, nodes=RULE_BUDGET, without=without)
    solutions, ms = timed(lambda: [solve(position) for position in positions])
    nodes = sum(solution.nodes for solution in solutions)
    unknown = sum(solution.verdict == "unknown" for solution in solutions)
    return f"{nodes / 1e6:.1f} M | {ms / 1000:.1f} s | {unknown}"


def compare_rules(deals: dict[int, list[Deal]]) -> None:
    print(f"## Each rule switched off: {RULE_DEALS} deals, {RULE_BUDGET:,} nodes a deal\n")
    print("| Without | Draw one: nodes | time | unknown | Draw three: nodes | time | unknown |")
    print("|---" * 7 + "|")
    for without in [(), *((rule,) for rule in solver.RULES)]:
        cells = [effort([d.position for d in deals[draw][:RULE_DEALS]], without) for draw in deals]
        print(f"| {f'`{without[0]}`' if without else 'nothing'} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="of each draw")
    parser.add_argument("--pyksolve-deals", type=int, default=50, help="it is slow")
    options = parser.parse_args()
    solver.prepare()
    deals = {draw: reference_deals(draw)[: options.deals] for draw in (1, 3)}
    for draw, name in ((1, "one"), (3, "three")):
        print(f"## Draw {name}\n")
        compare_with_peers(deals[draw], options.pyksolve_deals)

    positions = [klondike.parse(row["position"]) for row in read("klondike-positions.tsv")]
    hints = [result.ms + ms for result, ms in map(ours, positions[: options.deals])]
    print(f"## {len(hints):,} positions from the middle of a game\n")
    print(f"Solving and reading .moves: p95 {percentile(hints, 0.95):.0f} ms.\n")
    compare_rules(deals)


if __name__ == "__main__":
    main()

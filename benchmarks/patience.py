"""The patience solver: against its peers, against published figures, and behind a hint.

    python -m benchmarks.patience solvitaire path/to/solvitaire
    python -m benchmarks.patience fc-solve        # needs Debian's freecell-solver-bin
    python -m benchmarks.patience microsoft       # deals 1 to 1,000,000
    python -m benchmarks.patience black-hole      # PySolFC's deals 1 to 1,000,000
    python -m benchmarks.patience decided
    python -m benchmarks.patience published
    python -m benchmarks.patience hints

All times are processor time, of whole ``search.solve`` calls once loaded. The weights were learned
on deals from 7 × 10¹⁵ on, and the settings chosen on those from 8 × 10¹⁵ on.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import reduce
from pathlib import Path
from statistics import geometric_mean, mean, median, quantiles

from cardwidget import coach, patience, search
from cardwidget.cards.card import Card
from cardwidget.core.intervals import wilson
from cardwidget.patience import Game, Position
from cardwidget.patience.definition import parse_game
from cardwidget.patience.published import PUBLISHED

FIRST_DEAL = 900_001
FREECELL = patience.game("freecell")

_KLONDIKE = {
    "tableau piles": {
        "count": 7,
        "build policy": "red-black",
        "spaces policy": "kings",
        "move built group": "partial-if-card-above-buildable",
        "diagonal deal": True,
        "face up cards": "top",
    },
    "foundations": {"removable": True},
}
_NO_FOUNDATIONS = {"foundations": {"present": False}}

# As in its own presets. It plays FreeCell card by card, which changes no verdict.
SOLVITAIRE_RULES = {
    "freecell": {"tableau piles": {"build policy": "red-black"}, "cells": {"count": 4}},
    "freecell,cells=2": {"tableau piles": {"build policy": "red-black"}, "cells": {"count": 2}},
    "bakers-game": {"tableau piles": {"build policy": "same-suit"}, "cells": {"count": 4}},
    "easthaven": {
        "tableau piles": {
            "count": 7,
            "build policy": "red-black",
            "move built group": "yes",
            "face up cards": "top",
        },
        "foundations": {"removable": True},
        "stock": {"size": 31, "deal type": "tableau piles"},
    },
    "golf": _NO_FOUNDATIONS
    | {
        "tableau piles": {"count": 7, "build policy": "no-build"},
        "stock": {"size": 16, "deal type": "hole"},
        "hole": {"present": True, "base card": "random", "build loops": False},
    },
    "black-hole": _NO_FOUNDATIONS
    | {"tableau piles": {"count": 17, "build policy": "no-build"}, "hole": {"present": True}},
    "klondike,draw=2": _KLONDIKE | {"stock": {"size": 24, "deal count": 2, "redeal": True}},
    "klondike,passes=1": _KLONDIKE | {"stock": {"size": 24}},
    "klondike,draw=3,passes=1": _KLONDIKE | {"stock": {"size": 24, "deal count": 3}},
}


class ProcessorLimit:
    """In place of a ``threading.Event``, so that a busy machine takes no time away."""

    def __init__(self, seconds: float) -> None:
        self._end = time.process_time() + seconds

    def is_set(self) -> bool:
        return time.process_time() >= self._end


def timed(position: Position, seconds: float) -> tuple[search.Solution, float]:
    limit, started = ProcessorLimit(seconds), time.process_time()
    solution = search.solve(position, seconds=None, cancel=limit)
    return solution, time.process_time() - started


def deals(game: Game, count: int) -> list[Position]:
    search.solve(game.deal(0), nodes=2000)
    return [game.deal(FIRST_DEAL + index) for index in range(count)]


def table(*heads: str) -> None:
    print("| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def run_peer(command: list[object], seconds: int | None = None) -> tuple[str, float]:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    with subprocess.Popen(
        [*map(str, command)],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        preexec_fn=seconds and limit,
    ) as peer:
        output, (_, _, usage) = peer.stdout.read(), os.wait4(peer.pid, 0)
    return output, usage.ru_utime + usage.ru_stime


def solvitaire(options: argparse.Namespace) -> None:
    """The two take turns at each deal. Solvitaire's time to start is taken off."""
    table("Game", "Solvitaire", "Gave up", "Ours", "Gave up", "Times as fast")
    ratios, limit = [], options.seconds or 1
    with tempfile.TemporaryDirectory() as folder:
        rules, board = Path(folder, "rules.json"), Path(folder, "board.json")
        command = [options.path, "--custom-rules", rules, "--classify", board]
        # Its own limit goes by the clock, and gives a tenth to the streamliners.
        command += ["--streamliners", "smart-solvability", "--timeout", 3000 * limit]
        for name in options.games or SOLVITAIRE_RULES:
            rules.write_text(json.dumps(SOLVITAIRE_RULES[name]))
            start = min(run_peer([*command[:3], "--random", 1, "--deal-only"])[1] for _ in range(9))
            seconds, unknown = Counter(), Counter()
            for position in deals(parse_game(name), options.deals or 100):
                board.write_text(patience.to_solvitaire(position))
                output, theirs = run_peer(command, limit)
                word = output.split(",")[-1].strip()
                verdict = {"solved": "winnable", "unsolvable": "unwinnable"}.get(word, "unknown")
                solution, ours = timed(position, limit)
                if len({verdict, solution.verdict} - {"unknown"}) > 1:
                    raise SystemExit(f"Solvitaire finds this {verdict}: {position}")
                seconds.update(theirs=min(theirs - start, limit), ours=min(ours, limit))
                unknown.update(theirs=verdict == "unknown", ours=solution.verdict == "unknown")
            ratios.append(seconds["theirs"] / seconds["ours"])
            both = [(f"{seconds[who]:.3g} s", unknown[who]) for who in ("theirs", "ours")]
            row(name, *both[0], *both[1], f"{ratios[-1]:.3g}")
    print(f"\nThe geometric mean is {geometric_mean(ratios):.3g}.")


_MICROSOFTS_PACK = [Card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]


def microsofts_deal(number: int) -> Position:
    """The same as ``deal("ms:…")`` for a number below 2³¹, and ten times as fast."""
    pack, dealt = _MICROSOFTS_PACK.copy(), []
    for left in range(52, 0, -1):
        number = (number * 214013 + 2531011) & 0x7FFFFFFF
        dealt.append(pack[index := (number >> 16) % left])
        pack[index] = pack[left - 1]
    columns = tuple([tuple(dealt[column::8]) for column in range(8)])
    return Position(FREECELL, columns, (0,) * 8, ((),) * 4, ((),) * 4, (), (), 0)


def check_the_dealer(numbers: range) -> None:
    for number in numbers[:: max(len(numbers) // 200, 1)]:
        if microsofts_deal(number) != FREECELL.deal(f"ms:{number}"):
            raise SystemExit(f"deal {number} is not Microsoft's")


def fc_solve(options: argparse.Namespace) -> None:
    """The two take turns at each thousand deals. Only fc-solve's time includes the dealing."""
    numbers, theirs, ours = range(1_000_001, 1_000_001 + (options.deals or 20_000)), 0.0, []
    check_the_dealer(numbers)
    search.solve(FREECELL.deal(0))
    for first in numbers[::1000]:
        command = ["freecell-solver-range-parallel-solve", first, first + 999, 1000, "-l", "lg"]
        theirs += run_peer(command)[1]
        for position in [*map(microsofts_deal, range(first, first + 1000))]:
            started = time.process_time()
            if search.solve(position, seconds=None).verdict == "unknown":
                raise SystemExit(f"{position} is unknown")
            ours.append(time.process_time() - started)
    print(f"fc-solve {theirs:.2f} s, ours {sum(ours):.2f} s: {sum(ours) / theirs:.2f} of its time")
    print(f"Our median is {1000 * median(ours):.2f} ms, and our slowest {max(ours):.2f} s.")


def microsoft(options: argparse.Namespace) -> None:
    numbers, started = range(1, 1 + (options.deals or 10**6)), time.process_time()
    check_the_dealer(numbers)
    for number in numbers:
        solution = search.solve(position := microsofts_deal(number), seconds=None)
        if solution.verdict != "winnable":
            print(number, solution, flush=True)
        elif not number % 1000 and not reduce(Position.play, solution.best_line, position).won:
            raise SystemExit(f"the line of {number} does not win")
    print(f"The other deals up to {number:,} are won, in {time.process_time() - started:.0f} s.")


def black_hole(options: argparse.Namespace) -> None:
    """Shlomi Fish has 869,413 of PySolFC's first million. Each takes us about 5 ms."""
    game, count = patience.game("black-hole"), options.deals or 10**6
    openings = (game.deal(f"pysol:{number}") for number in range(1, count + 1))
    verdicts = Counter(search.solve(opening, seconds=None).verdict for opening in openings)
    low, high = wilson(verdicts["winnable"], count, unknown=verdicts["unknown"])
    print(f"{verdicts['winnable']:,} of {count:,} are winnable: {100 * low:.2f}–{100 * high:.2f} %")


def decided(options: argparse.Namespace) -> None:
    table("Game", "Deals", "Winnable", "Unwinnable", "Unknown", "Median", "Mean")
    for name in options.games or [*patience.GAMES, "spider,suits=2", "spider,suits=1"]:
        positions = deals(parse_game(name), options.deals or 100)
        solutions, seconds = zip(*(timed(p, options.seconds or 10) for p in positions), strict=True)
        counts = Counter(solution.verdict for solution in solutions)
        verdicts = (counts[verdict] for verdict in ("winnable", "unwinnable", "unknown"))
        times = (f"{1000 * average(seconds):.3g} ms" for average in (median, mean))
        row(name, len(positions), *verdicts, *times)


def published(options: argparse.Namespace) -> None:
    """Each game gets so many seconds. Deals left unknown widen our interval upward."""
    table("Game", "Deals", "Unknown", "Ours", "Published", "Agrees")
    for name in options.games or PUBLISHED:
        game, counts, limit = parse_game(name), Counter(), ProcessorLimit(options.seconds or 10)
        while not limit.is_set():
            position = game.deal(FIRST_DEAL + counts.total())
            counts[search.solve(position, seconds=None, nodes=200_000).verdict] += 1
        low, high = wilson(counts["winnable"], counts.total(), unknown=counts["unknown"])
        share, margin = PUBLISHED[name]
        agrees = 100 * low <= share + margin and share - margin <= 100 * high
        ours, theirs = f"{100 * low:.2f}–{100 * high:.2f} %", f"{share} ± {margin} %"
        row(name, counts.total(), counts["unknown"], ours, theirs, "yes" if agrees else "no")


_FIRST_HINT = """
from cardwidget import coach, patience
coach.hint(patience.parse({!r}))
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


def hints(options: argparse.Namespace) -> None:
    """Of openings, which are the hardest. Memory is a fresh process's with the slowest."""
    table("Game", "Median", "95th percentile", "Without peeking", "95th percentile", "Memory")
    for name in options.games or patience.GAMES:
        cells, positions = [], deals(parse_game(name), options.deals or 40)
        for peek in (True, False):
            seconds = []
            for position in positions:
                started = time.process_time()
                coach.hint(position, peek=peek, seconds=0.85)  # As at the table.
                seconds.append(1000 * (time.process_time() - started))
            if peek:
                slowest = _FIRST_HINT.format(str(positions[seconds.index(max(seconds))]))
            slow = quantiles(seconds, n=20, method="inclusive")[-1]
            cells += f"{median(seconds):.0f} ms", f"{slow:.0f} ms"
        peak = subprocess.check_output([sys.executable, "-c", slowest])
        row(name, *cells, f"{int(peak) / 1024:.0f} MB")


def main() -> None:
    measures = solvitaire, fc_solve, microsoft, black_hole, decided, published, hints
    by_name = {measure.__name__.replace("_", "-"): measure for measure in measures}
    parser = argparse.ArgumentParser(description="Measure the patience solver.")
    parser.add_argument("measure", choices=by_name)
    parser.add_argument("path", nargs="?", help="of the solvitaire program")
    parser.add_argument("--games", nargs="+", help="such as freecell,cells=2")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seconds", type=int)
    options = parser.parse_args()
    by_name[options.measure](options)


if __name__ == "__main__":
    main()

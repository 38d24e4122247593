"""The general search on users' games, as notebook 7 and the tests have them.

    python -m benchmarks.general_search golf freecell pyramid
    python -m benchmarks.general_search golf --no-key --against ../other/src

With ``--against``, the sources of another version take turns with ours, deal by deal. One that has
no ``search.solve`` is asked through the search behind its Hint. All times are processor time.

A position is *made* whenever the search plays a move, and *kept* if neither it nor its key was met
before. A version that knows no keys keeps positions that ours leaves out, so only ``--no-key``
compares the same work.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

SECONDS = 10
DEALS = {"golf": 20, "freecell": 10, "pyramid": 10}


def opening(name: str, number: int, *, keyed: bool) -> object:
    from cardwidget import machines

    # Not by importing the tests' games, whose imports another version may lack.
    root, names = Path(__file__).parents[1], {"__name__": "games"}
    notebook = json.loads((root / "notebooks" / "7 Make your own game.ipynb").read_bytes())
    cells = [cell for cell in notebook["cells"] if "rules" in cell["metadata"].get("tags", ())]
    lines = [line for cell in cells for line in (*cell["source"], "\n")]
    source = "".join(line for line in lines if not line.startswith("from cardwidget import"))
    own = (root / "tests" / "cards" / "own_games.py").read_text(encoding="utf-8")
    # Under a name by which a profiler tells the games' time from ours.
    exec(
        compile(f"from cardwidget import cards, machines\n{source}\n{own}", "<rules>", "exec"),
        names,
    )
    if name == "golf" and not keyed:
        rows = [names[row] for row in ("TURN", "WIN", "PLAY")]
        return machines.Machine(rows, final="won", data=names["golf_layout"](number))
    if name == "pyramid" and keyed:
        names["Pyramid"].key = lambda self: tuple([p.cards for p in self.table if p.name != "out"])
    return names[name](number)


def counting(owner: object, name: str, count: Callable[[Any], int]) -> list[int]:
    """The list's one number adds up the ``count`` of each result of a function."""
    function, total = getattr(owner, name), [0]

    def counted(first: object, second: object) -> object:
        total[0] += count(result := function(first, second))
        return result

    setattr(owner, name, counted)
    return total


def search_once(name: str, number: int, *, keyed: bool) -> None:
    from cardwidget import search

    time.monotonic = time.process_time  # or a busy machine would cut the search short
    position = opening(name, number, keyed=keyed and hasattr(search, "solve"))
    if hasattr(search, "solve"):
        from cardwidget.cards.referee import Referee

        made, start = counting(Referee, "successors", len), time.process_time()
        found = search.solve(position, seconds=SECONDS)
        kept = found.nodes
    else:
        from cardwidget.search.advice import search_for_a_win

        from cardwidget.core.slices import complete

        made, start = counting(search.tree, "_played", lambda _: 1), time.process_time()
        kept = len(found := complete(search_for_a_win(position, None, SECONDS)))
    verdict = found.verdict
    del found  # Freeing the positions is part of the work, whichever version still holds them.
    print(json.dumps([verdict, made[0], kept, time.process_time() - start]))


def measure(name: str, options: argparse.Namespace) -> None:
    versions = {"this": {}} | (
        {"other": {"PYTHONPATH": options.against}} if options.against else {}
    )
    results: dict[str, list[tuple[str, int, int, float]]] = {version: [] for version in versions}
    for number in range(1, (options.deals or DEALS[name]) + 1):
        for version, variables in versions.items():
            call = f"search_once({name!r}, {number}, keyed={not options.no_key})"
            command = [sys.executable, "-c", f"from benchmarks.general_search import *; {call}"]
            printed = subprocess.check_output(command, env=os.environ | variables)
            results[version].append(json.loads(printed))
    for version, rows in results.items():
        verdicts, made, kept, seconds = zip(*rows, strict=True)
        print(
            f"{name}, {version}: {dict(Counter(verdicts))}; {sum(seconds):.1f} s in all, "
            f"{max(seconds):.1f} s at most; positions a second: "
            f"{sum(made) / sum(seconds):,.0f} made, {sum(kept) / sum(seconds):,.0f} kept",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=DEALS)
    parser.add_argument("--deals", type=int, help="how many, from deal 1")
    parser.add_argument("--no-key", action="store_true")
    parser.add_argument("--against", metavar="SOURCES")
    arguments = parser.parse_args()
    for game in arguments.games:
        measure(game, arguments)

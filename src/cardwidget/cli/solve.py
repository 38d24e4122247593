"""``cardwidget solve``: whether one position can be won, and how."""

import argparse
import json
import sys
from pathlib import Path

from cardwidget import klondike
from cardwidget.core import files
from cardwidget.core.errors import FormatError

SUMMARY = "decide whether a Klondike position can be won"

_EXIT_CODES = {"winnable": 0, "unwinnable": 1, "unknown": 3}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "position",
        nargs="+",
        help="a deal number, pysol:NUMBER, a position's text, a file, or - for standard input",
    )
    parser.add_argument("--draw", type=int, choices=(1, 3), help="default: the position's, or 1")
    parser.add_argument("--seconds", type=float, help="time limit (default: 10, unless --nodes)")
    parser.add_argument("--nodes", type=int, help="the most positions to search")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.epilog = (
        "Exit status: 0 winnable, 1 unwinnable, 2 bad input, 3 unknown, "
        "70 crashed, 130 interrupted."
    )


def run(options: argparse.Namespace) -> int:
    position = _read(" ".join(options.position), options.draw)
    no_limit_given = options.seconds is None and options.nodes is None
    seconds = 10 if no_limit_given else options.seconds
    solution = klondike.solve(position, seconds=seconds, nodes=options.nodes)
    moves = [str(move) for move in solution.moves]
    if options.json:
        found = {"verdict": solution.verdict, "nodes": solution.nodes, "moves": moves}
        print(json.dumps({"position": str(position), "draw": position.draw, **found}))
    else:
        print(solution.verdict)
        if moves:
            print(*moves)
    if solution.verdict == "unknown":
        searched = f"{solution.nodes:,} positions"
        print(f"No answer after {searched}. Raise --seconds or --nodes.", file=sys.stderr)
    return _EXIT_CODES[solution.verdict]


def _read(source: str, draw: int | None) -> klondike.Position:
    if source == "-":
        return klondike.parse(files.decode(sys.stdin.buffer.read(files.MEGABYTE + 1)), draw=draw)
    try:
        return klondike.parse(source, draw=draw)
    except FormatError:
        # One word that is no deal number is meant as a file, and so is anything that names one.
        one_word = len(source.split()) == 1 and not source.lower().startswith("pysol:")
        if _exists(source) or (one_word and not source.lstrip("-").isdigit()):
            return klondike.read(source, draw=draw)
        raise


def _exists(path: str) -> bool:
    try:
        return Path(path).exists()
    except (OSError, ValueError):  # A position can be longer than any file name.
        return False

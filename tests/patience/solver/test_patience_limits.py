"""Limits, memory, bad input, and the compiled module against its source."""

import subprocess
import sys
import threading
from dataclasses import fields, replace

import pytest

from cardwidget import FormatError, coach, patience, search
from cardwidget.cards.card import DECK
from cardwidget.core.limits import Limits
from cardwidget.core.slices import complete
from cardwidget.patience.solver import lines, solutions
from cardwidget.patience.solver.outlines import search_outlines
from cardwidget.patience.solver.quick_player import Unknown, play_games, rated_plans
from tests.klondike.solver.uncompiled import uncompiled
from tests.patience.solver.endgames import endgame, endgame_like_yukon

FREECELL = patience.game("freecell")
IMPOSSIBLE = FREECELL.deal("ms:11982")
LONG = {"without": patience.RULES, "seconds": None}


@pytest.mark.parametrize("name", ["freecell", "black-hole", "klondike,draw=2"])
@pytest.mark.parametrize("nodes", [0, 1, 20])
def test_it_stops_at_exactly_so_many_nodes(name, nodes):
    solution = search.solve(patience.parse(f"{name} 2"), nodes=nodes)
    assert (solution.verdict, solution.nodes, solution.stopped_by) == ("unknown", nodes, "nodes")
    assert solution.moves == ()


def test_so_does_the_search_of_outlines():
    assert search.solve(patience.game("yukon").deal(8 * 10**15 + 304), nodes=20_200).nodes == 20_200


def test_a_brief_hint_spares_memory_and_a_long_one_does_not(monkeypatch):
    asked, usual = [], solutions.search
    monkeypatch.setattr(solutions, "search", lambda *args: asked.append(args[1]) or usual(*args))
    for number, seconds in enumerate((1, 2, None), 777):
        coach.hint(FREECELL.deal(number), seconds=seconds)
    assert [limits.memory_mb for limits in asked] == [12, 512, 512]


def test_it_reports_progress_and_can_be_cancelled_or_run_out_of_time():
    cancel, counts = threading.Event(), []
    solution = patience.solve(
        IMPOSSIBLE, cancel=cancel, progress=lambda n: (counts.append(n), cancel.set()), **LONG
    )
    assert (solution.stopped_by, [solution.nodes]) == ("cancel", counts)
    assert search.solve(IMPOSSIBLE, seconds=0).stopped_by == "seconds"


def test_a_search_that_fills_its_memory_proves_nothing():
    solution = patience.solve(IMPOSSIBLE, memory_mb=8, **LONG)
    assert (solution.verdict, solution.stopped_by) == ("unknown", "nodes")
    assert solution.best_line


def test_a_won_position_needs_no_move():
    won = search.solve(opening := FREECELL.deal(1))
    for move in won.moves:
        opening = opening.play(move)
    assert (search.solve(opening).verdict, search.solve(opening).moves) == ("winnable", ())


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="there is no rule 'safe'; the rules are same_piles"):
        patience.solve(IMPOSSIBLE, without=["safe"])
    with pytest.raises(TypeError, match="without must be a list"):
        patience.solve(IMPOSSIBLE, without="twins")
    with pytest.raises(ValueError, match="memory_mb"):
        patience.solve(IMPOSSIBLE, memory_mb=1)
    with pytest.raises(TypeError, match="takes a position such as"):
        patience.solve(FREECELL)


@pytest.mark.parametrize(
    "changes",
    [
        {"columns": IMPOSSIBLE.columns[1:]},
        {"columns": (*IMPOSSIBLE.columns[1:], DECK[:7])},
        {"columns": ((), *IMPOSSIBLE.columns[1:]), "cells": (IMPOSSIBLE.columns[0], (), (), ())},
        {"columns": ((), *IMPOSSIBLE.columns[1:]), "waste": IMPOSSIBLE.columns[0]},
        {
            "columns": ((), *IMPOSSIBLE.columns[1:]),
            "foundations": (IMPOSSIBLE.columns[0], (), (), ()),
        },
        {"hidden": (7,) * 8},
        {"hidden": ()},
        {"passes_left": 500},
        {"stock": ("AS",)},
    ],
)
def test_a_position_that_no_deal_leads_to_is_refused(changes):
    with pytest.raises((FormatError, TypeError, ValueError)):
        search.solve(replace(IMPOSSIBLE, **changes))


def test_other_rules_or_a_heuristic_go_to_the_general_search():
    class Stuck(patience.Position):
        def legal_moves(self):
            return ()

    opening = FREECELL.deal(1)
    stuck = Stuck(*(getattr(opening, field.name) for field in fields(opening)))
    assert search.solve(stuck).verdict == "unwinnable"
    asked = []
    search.solve(opening, nodes=5, heuristic=lambda position: asked.append(position) or 0)
    assert opening in asked


def test_the_compiled_kernel_does_what_its_source_says(monkeypatch):
    def answers():
        for seed in range(24):
            position = endgame(seed, 14)
            solution = patience.solve(position, seconds=None, nodes=150)
            yield solution.verdict, solution.nodes, solution.best_line, solution.moves
            unknown = Unknown(position.hidden, len(position.stock))
            yield rated_plans(position, unknown, 30)
            yield complete(play_games(position, unknown, (), range(seed % 2), Limits()))
        for seed in (1, 2):
            yield complete(search_outlines(endgame_like_yukon(seed, 24), Limits(nodes=100_000)))

    monkeypatch.setattr(lines, "_NODES_FOR_ANOTHER", 20)
    compiled = [*answers()]
    with uncompiled():
        assert [*answers()] == compiled


MEMORY = """
from cardwidget import patience

def megabytes(field):
    lines = open("/proc/self/status").read().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024

position = patience.game("freecell").deal("ms:11982")
patience.solve(position, nodes=10)
before = megabytes("VmRSS")
patience.solve(position, seconds=None, without=patience.RULES, memory_mb=30)
print(megabytes("VmHWM") - before, megabytes("VmRSS") - before)
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_a_large_search_keeps_to_its_cap_and_gives_the_memory_back():
    peak, left = map(float, subprocess.check_output([sys.executable, "-c", MEMORY]).split())
    assert 20 < peak <= 30
    assert left < 3

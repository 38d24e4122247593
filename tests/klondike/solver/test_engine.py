"""The compiled module: it does what its source says, wherever it runs."""

import subprocess
import sys
from pathlib import Path

import pytest

import cardwidget
from cardwidget import klondike
from cardwidget.klondike import solver
from cardwidget.klondike.solver import solutions
from tests.klondike.solver.cases import endgame
from tests.klondike.solver.uncompiled import uncompiled

pytestmark = pytest.mark.slow
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, rlimits and /proc")

PRELUDE = """
from cardwidget import klondike

def long_search(**limits):
    without = ["relaxed_game", "draw_one_first"]
    return klondike.solve(klondike.deal(901348, draw=3), seconds=None, without=without, **limits)

def megabytes(field):
    lines = open("/proc/self/status").read().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024
"""

ANSWERS = """
for draw in (1, 3):
    for number in range(900001, 900021):
        solution = klondike.solve(klondike.deal(number, draw=draw), seconds=None)
        print(solution, *(solution.moves if number < 900004 else ()))
    print(klondike.fair.rank_moves(klondike.deal(3, draw=draw).observation()))
print(long_search(nodes=1_000_000))

from cardwidget import coach, patience
for name in "freecell", "golf", "easthaven", "pyramid", "yukon":
    solution = patience.solve(patience.game(name).deal(2), seconds=None)
    print(solution, *solution.moves)
print(coach.hint(patience.game("tripeaks").deal(2), peek=False, seconds=None))
print(patience.solve(patience.game("freecell").deal(1), seconds=None, without=patience.RULES))
print(patience.solve(patience.game("forty-thieves").deal(1), seconds=None, nodes=60_000))
"""


def output_of(code, command=(sys.executable, "-")):
    finished = subprocess.run(
        command, input=PRELUDE + code, capture_output=True, encoding="utf-8", timeout=300
    )
    assert finished.returncode == 0, finished.stderr[-3000:]
    return finished.stdout.splitlines()


@pytest.mark.parametrize("draw", [1, 3])
def test_the_compiled_search_visits_the_nodes_that_its_source_does(draw):
    def trees():
        positions = [klondike.deal(number, draw=draw) for number in (*range(1, 10), 102, 4)]
        positions += map(endgame, range(10))
        found = [klondike.trace(p, seconds=None, nodes=700) for p in positions]
        off = [klondike.trace(positions[3], nodes=200, without=[rule]) for rule in solver.RULES]
        return found + off

    compiled = trees()
    with uncompiled():
        assert trees() == compiled
    assert {tree.solution.verdict for tree in compiled} == {"winnable", "unwinnable", "unknown"}


def test_the_compiled_beam_finds_the_lines_that_its_source_does(monkeypatch):
    def lines():
        positions = [klondike.deal(2), klondike.deal(2, draw=3), *map(endgame, range(10))]
        return [klondike.solve(position, seconds=None).moves for position in positions]

    monkeypatch.setattr(solutions, "_WIDTH", 4)
    monkeypatch.setattr(solutions, "_WARINESS", (0, 10))
    compiled = lines()
    with uncompiled():
        assert lines() == compiled
    assert sum(map(bool, compiled)) >= 5


@pytest.mark.release
def test_pyodide_gives_the_same_answers_and_node_counts():
    node = ["node", Path(__file__).with_name("pyodide.mjs"), Path(cardwidget.__file__).parents[1]]
    expected = output_of(ANSWERS)
    assert output_of(ANSWERS, node) == expected
    assert len(expected) == 51


def test_neither_numba_nor_numpy_is_needed():
    code = """
import sys
print("wasmtime" in sys.modules)
sys.modules.update(numba=None, numpy=None)
print(klondike.hint(klondike.deal(2), seconds=None).verdict)
print(klondike.hint(klondike.deal(2), peek=False).verdict)
"""
    assert output_of(code) == ["False", "winnable", "unknown"]


@pytest.mark.parametrize("fault", ["ImportError", "OSError", "RuntimeError"])
def test_where_wasmtime_cannot_load_the_error_says_so_in_words(fault, tmp_path):
    (tmp_path / "wasmtime.py").write_text(f"raise {fault}('unsupported architecture')")
    code = f"""
import sys
sys.path.insert(0, {str(tmp_path)!r})
try:
    klondike.solve(klondike.deal(2).play("draw"))
except ValueError as error:
    print(error)
"""
    (said,) = output_of(code)
    assert said.startswith("The solver cannot run on this computer")
    assert "wasmtime does not load here (unsupported architecture)" in said


def test_loading_does_not_count_against_the_time_limit():
    code = """
import time
from cardwidget.wasm import runner
read = runner._module_bytes
runner._module_bytes = lambda name: setattr(time, "monotonic", lambda: 1e12) or read(name)
print(klondike.solve(klondike.deal(2)).verdict)
"""
    assert output_of(code) == ["winnable"]


@on_linux
@pytest.mark.parametrize("moment", ["before", "while", "after"])
def test_a_forked_child_solves_whenever_the_parent_loads(moment):
    code = f"""
import os, signal, sys, threading
loading = threading.Thread(target=klondike.solve, args=[klondike.deal(1)])
if {moment!r} != "before":
    loading.start()
    while "wasmtime" not in sys.modules:
        loading.join(0.001)
if {moment!r} == "after":
    loading.join()
if not os.fork():
    signal.alarm(60)
    print(klondike.solve(klondike.deal(2), seconds=None).verdict, flush=True)
    os._exit(0)
print(os.wait()[1], klondike.solve(klondike.deal(1), seconds=None).verdict)
"""
    assert output_of(code) == ["winnable", "0 unwinnable"]


@on_linux
def test_two_large_searches_fit_in_two_gigabytes_of_address_space():
    code = """
import resource
from concurrent.futures import ThreadPoolExecutor
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
with ThreadPoolExecutor(2) as pool:
    for found in pool.map(lambda mb: long_search(nodes=1_000_000, memory_mb=mb), [512, 10_000]):
        print(found.stopped_by)
print(klondike.hint(klondike.deal(2), seconds=None).verdict)
"""
    assert output_of(code) == ["nodes", "nodes", "winnable"]


@on_linux
def test_a_large_search_keeps_to_its_cap_and_gives_the_memory_back():
    code = """
klondike.solve(klondike.deal(2))
before = megabytes("VmRSS")
long_search(nodes=4_000_000, memory_mb=20)
print(megabytes("VmHWM") - before)
print(megabytes("VmRSS") - before)
"""
    peak, left = map(float, output_of(code))
    assert 15 < peak <= 20
    assert left < 2


ABANDONING = """
import gc
from cardwidget import klondike
from cardwidget.core.limits import Limits
from cardwidget.klondike.fair.advice import rating_of_the_best

seen = klondike.deal(3, draw=3).observation()
for _ in range(3):
    garbage = [rating_of_the_best(seen, 0, Limits())]
    next(garbage[0])
    garbage.append(garbage)
    del garbage
    gc.collect()
print(len(klondike.fair.rank_moves(seen)) > 0)
"""


def test_work_that_the_garbage_collector_ends_leaves_the_solver_usable():
    ran = subprocess.run([sys.executable, "-c", ABANDONING], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "True\n", "")

"""What the solver costs besides searching: starting up, memory, stopping, threads and tracing.

    python benchmarks/solver_resources.py [PYTHON]

These are mostly wall-clock times, so run it on an idle machine. It needs Linux. The first answers
are timed in PYTHON, which can be that of a fresh, read-only installation.
"""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent

from cardwidget import klondike
from cardwidget.klondike import solver

# Without these rules, the search of this deal outgrows any cap.
POSITION, WITHOUT = klondike.deal(901348, draw=3), ["relaxed_game", "draw_one_first"]
LONG_SEARCH = f"{POSITION!r}, without={WITHOUT}"

FIRST_ANSWERS = """
    import sys, time
    sys.modules.update(numba=None, numpy=None)  # So that importing either fails.
    started = time.monotonic()
    from cardwidget import klondike
    klondike.solve(klondike.deal(2))
    klondike.hint(klondike.deal(3, draw=3))
    klondike.hint(klondike.deal(3, draw=3), peek=False)
    print(f"{time.monotonic() - started:.2f} s, and {time.process_time():.2f} s of processor time")
    print(*(line for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""

PEAK_MEMORY = """
    import pathlib, re
    from cardwidget import klondike
    def megabytes(field):
        status = pathlib.Path("/proc/self/status").read_text()
        return int(re.search(field + r":\\s*(\\d+)", status)[1]) / 1024
    klondike.solve(klondike.deal(2), seconds=None)
    before = megabytes("VmRSS")
    solution = klondike.solve({search}, seconds=None, nodes={nodes}, memory_mb={cap})
    print(f"{{megabytes('VmHWM') - before:.0f}} MB more at the peak", end=", ")
    print(f"{{megabytes('VmRSS') - before:.0f}} MB afterwards; {{solution}}")
"""


def in_new_process(code: str, python: str = sys.executable) -> str:
    return subprocess.check_output([python, "-B", "-c", dedent(code)], text=True).strip()


def worst_lateness() -> float:
    lateness = []
    for seconds in (0, 0.01, 0.03, 0.1, 0.3, 0.5, 1, 2, 3):
        started = time.monotonic()
        solver.solve(POSITION, seconds=seconds, without=WITHOUT)
        lateness.append(time.monotonic() - started - seconds)
    return max(lateness)


def seconds_on_threads(count: int) -> float:
    started = time.monotonic()
    with ThreadPoolExecutor(count) as pool:
        list(
            pool.map(
                lambda p: solver.solve(p, seconds=None, nodes=10**7, without=WITHOUT),
                [POSITION] * count,
            )
        )
    return time.monotonic() - started


def main() -> None:
    python = sys.argv[1] if sys.argv[1:] else sys.executable
    print("Import, solve, hint and fair hint:", in_new_process(FIRST_ANSWERS, python))
    for cap, nodes in ((16, 10**7), (128, 3 * 10**7)):
        code = PEAK_MEMORY.format(search=LONG_SEARCH, nodes=nodes, cap=cap)
        print(f"memory_mb={cap}:", in_new_process(code))
    solver.prepare()
    print(f"Latest return after a time limit: {1000 * worst_lateness():.0f} ms")
    print(f"One search: {seconds_on_threads(1):.2f} s; two at once: {seconds_on_threads(2):.2f} s")
    for function in (solver.solve, solver.trace):
        started = time.thread_time()
        function(POSITION, seconds=None, nodes=10**7, without=WITHOUT)
        print(f"{function.__name__} of 10 million nodes: {time.thread_time() - started:.2f} s")


if __name__ == "__main__":
    main()

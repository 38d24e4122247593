"""What the solver costs besides searching: starting up, memory, stopping, threads and tracing.

    python benchmarks/solver_resources.py

These are mostly wall-clock times, so run it on an idle machine. Peak memory needs Linux.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent

from cardwidget import klondike
from cardwidget.klondike import solver

# Without these rules, the search of this deal grows its table to the default cap.
LONG_SEARCH = 'klondike.deal(901348, draw=3), without=["relaxed_game", "draw_one_first"]'

FIRST_ANSWER = """
    import threading, time
    started, longest_pause = time.monotonic(), 0
    from cardwidget import klondike
    solve = threading.Thread(target=lambda: klondike.solve(klondike.deal(2), seconds=None))
    solve.start()
    while solve.is_alive():
        before = time.monotonic()
        time.sleep(0.001)
        longest_pause = max(longest_pause, time.monotonic() - before)
    print(f"{time.monotonic() - started:.2f} s; ", end="")
    print(f"another thread waited at most {1000 * longest_pause:.0f} ms")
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
    print(f"{{megabytes('VmHWM') - before:.0f}} MB more; {{solution}}")
"""


def in_new_process(code: str, cache: str) -> str:
    environment = os.environ | {"NUMBA_CACHE_DIR": cache}
    command = [sys.executable, "-c", dedent(code)]
    return subprocess.check_output(command, env=environment, text=True).strip()


def worst_lateness() -> float:
    position, without = klondike.deal(901348, draw=3), ["relaxed_game", "draw_one_first"]
    lateness = []
    for seconds in (0, 0.01, 0.03, 0.1, 0.3, 0.5, 1, 2, 3):
        started = time.monotonic()
        solver.solve(position, seconds=seconds, without=without)
        lateness.append(time.monotonic() - started - seconds)
    return max(lateness)


def seconds_on_threads(count: int) -> float:
    position = klondike.deal(206843)
    started = time.monotonic()
    with ThreadPoolExecutor(count) as pool:
        list(pool.map(lambda p: solver.solve(p, seconds=None, nodes=10**7), [position] * count))
    return time.monotonic() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        print("First answer ever:", in_new_process(FIRST_ANSWER, cache))
        print("First answer of a later process:", in_new_process(FIRST_ANSWER, cache))
        if sys.platform == "linux":
            for cap, nodes in ((16, 10**7), (512, 10**8)):
                code = PEAK_MEMORY.format(search=LONG_SEARCH, nodes=nodes, cap=cap)
                print(f"Peak memory with memory_mb={cap}:", in_new_process(code, cache))

    solver.wait_until_ready()
    print(f"Time limits of 0 to 3 s: at most {1000 * worst_lateness():.0f} ms late")
    print(f"One search: {seconds_on_threads(1):.2f} s; two at once: {seconds_on_threads(2):.2f} s")
    for function in (solver.solve, solver.trace):
        started = time.thread_time()
        function(klondike.deal(206843), seconds=None, nodes=10**7)
        print(f"{function.__name__} of 10 million nodes: {time.thread_time() - started:.2f} s")


if __name__ == "__main__":
    main()

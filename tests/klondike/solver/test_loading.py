import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import Future
from pathlib import Path

import pytest

import cardwidget
from cardwidget import klondike
from cardwidget.klondike.solver import loading, solve

KERNEL = Path("cardwidget", "klondike", "solver", "kernel")

FIRST_USE = """
from cardwidget import klondike
print(klondike.solve(klondike.deal(2), seconds=0).stopped_by)
print(klondike.solve(klondike.deal(2), seconds=None).verdict)
from cardwidget.klondike.solver.kernel import native
print("compiled here:", bool(native.search.stats.cache_misses))
"""

CACHE_FOLDER = "from cardwidget.klondike.solver.loading import KERNEL; print(KERNEL.cache_folder)"


@pytest.fixture
def start(tmp_path):
    """Runs code on a copy of the package, to whose cache folder not even root can write."""
    site, home = tmp_path / "site", tmp_path / "home"
    ignored = shutil.ignore_patterns("__pycache__", "static")
    shutil.copytree(Path(cardwidget.__file__).parent, site / "cardwidget", ignore=ignored)
    (site / KERNEL / "__pycache__").touch()
    environment = os.environ | {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}
    environment |= dict.fromkeys(["HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"], str(home))
    environment |= {"TMPDIR": str(tmp_path), "NUMBA_CACHE_DIR": ""}

    def start(code):
        command = [sys.executable, "-c", code]
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)

    return start


def output(process):
    text = process.communicate()[0]
    assert process.returncode == 0
    return text.splitlines()


def test_importing_the_solver_loads_neither_numba_nor_numpy(start):
    code = """
import sys
from cardwidget.klondike import deal, solver
solver.loss_cause(deal(1))
print("numba" in sys.modules, "numpy" in sys.modules)
"""
    assert output(start(code)) == ["False False"]


def test_two_processes_start_at_once_from_a_read_only_installation(start, tmp_path):
    installed = set((tmp_path / "site").rglob("*"))
    for process in [start(FIRST_USE), start(FIRST_USE)]:
        assert output(process) == ["compilation", "winnable", "compiled here: False"]
    assert set((tmp_path / "site").rglob("*")) == installed
    assert len(list((tmp_path / "home").rglob("ready"))) == 1


def test_a_change_to_any_kernel_file_gets_a_new_cache(start, tmp_path):
    before = output(start(CACHE_FOLDER))
    assert output(start(CACHE_FOLDER)) == before
    source = tmp_path / "site" / KERNEL / "board.py"
    times = source.stat()
    source.write_bytes(source.read_bytes().replace(b"COLUMNS = 7", b"COLUMNS = 8"))
    os.utime(source, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert output(start(CACHE_FOLDER)) != before


def test_without_a_writable_home_the_cache_goes_to_the_temporary_folder(start, tmp_path):
    (tmp_path / "home").touch()
    assert Path(output(start(CACHE_FOLDER))[0]).parent.parent == tmp_path


def test_limits_hold_while_the_solver_is_compiling(monkeypatch):
    monkeypatch.setattr(loading.KERNEL, "_loadings", {os.getpid(): Future()})
    cancel = threading.Event()
    cancel.set()
    assert not loading.wait_until_ready(0)
    assert solve(klondike.deal(2), seconds=0.02).stopped_by == "compilation"
    assert solve(klondike.deal(2), seconds=None, cancel=cancel).stopped_by == "cancel"


def test_a_failure_to_load_is_an_error_rather_than_a_verdict(monkeypatch):
    monkeypatch.setattr(loading.KERNEL, "_loadings", {})
    monkeypatch.setattr(loading.KERNEL, "_native", "cardwidget.no_such_module")
    with pytest.raises(RuntimeError, match="could not be loaded: No module named"):
        solve(klondike.deal(2), seconds=None)

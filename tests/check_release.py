"""Every way to install, WebKit, and every notebook on a site. scripts/check-release runs this."""

import os
import tomllib
from urllib.parse import urlsplit

import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from playwright.sync_api import sync_playwright

from tests import installing
from tests.browser import hosts
from tests.browser.notebook import Notebook, launch_chromium, new_context
from tests.browser.other_browsers import launch_webkit, play_everything
from tests.browser.servers import Server, jupyter, lab_options
from tests.browser.sites import SiteNotebook, class_site
from tests.installing import NOTEBOOKS, PROJECT, Installation, run, uv

DECLARED = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
OLDEST_PYTHON = DECLARED["requires-python"].removeprefix(">=")

# What the main job leaves out, so that every dependency has been put to work.
OTHER_JOBS = """
import pathlib
import matplotlib.pyplot
from dask.distributed import Client
from PIL import Image
from cardwidget import *

pathlib.Path("deck").mkdir()
for number in range(5):
    Image.new("RGB", (60, 40), (50 * number, 90, 90)).save(f"deck/{number}.png")
PexesoWidget(deck="deck")
klondike.parse("pysol:100003", draw=1)
matplotlib.pyplot.figure().savefig("plot.png")

here = klondike.simulate(klondike.policies.greedy, range(1, 9))
with Client(processes=False, dashboard_address=None) as client:
    there = klondike.simulate(klondike.policies.greedy, range(1, 9), executor=client.get_executor())
assert here.games == 8 and not here.failures and list(here.rows) == list(there.rows)
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Left to itself, uv builds the sdist, and then the wheel from that."""
    uv("build", "--out-dir", folder := tmp_path_factory.mktemp("dist"))
    return next(folder.glob("*.whl"))


def lower_bounds():
    extras = DECLARED["optional-dependencies"].values()
    lines = [line for group in (DECLARED["dependencies"], *extras) for line in group]
    requirements = map(Requirement, lines)
    return {r.name: Version(next(iter(r.specifier)).version) for r in requirements}


def check_main_job(installation, notebooks=NOTEBOOKS):
    versions = installation.versions()
    print("\n" + installation.run("python", "--version").strip())
    print(", ".join(f"{name} {versions[name]}" for name in lower_bounds() if name in versions))
    installing.check_notebooks_are_copied(installation, notebooks)
    installing.check_a_deal_is_solved_and_played(installation)
    installing.check_jupyterlab_starts(installation)


def test_a_wheel_from_the_sdist_works_on_the_oldest_python(tmp_path, wheel):
    installation = Installation(tmp_path, OLDEST_PYTHON)
    installation.install(f"{wheel}[lab]")
    check_main_job(installation)


def test_a_wheel_from_the_sdist_works_on_the_newest_python(tmp_path, wheel):
    installation = Installation(tmp_path, os.environ["NEWEST_PYTHON"])
    installation.install(f"{wheel}[lab]")
    check_main_job(installation)


def test_pip_installs_the_last_commit_from_a_git_url_without_node(tmp_path):
    installation = Installation(tmp_path, OLDEST_PYTHON)
    installation.install("pip")
    installation.lend("git")
    requirement = f"cardwidget[lab] @ git+{PROJECT.as_uri()}"
    installation.run("python", "-m", "pip", "install", "--no-compile", requirement)
    committed = run("git", "ls-tree", "--name-only", "HEAD:notebooks", cwd=PROJECT)
    check_main_job(installation, set(committed.splitlines()))


def test_the_lowest_declared_versions_work_even_in_the_browser(tmp_path, wheel):
    installation = Installation(tmp_path, OLDEST_PYTHON)
    installation.install("--resolution=lowest-direct", "-r", "pyproject.toml", "--all-extras")
    installation.install("--no-deps", wheel)
    versions = installation.versions()
    assert {name: Version(versions[name]) for name in lower_bounds()} == lower_bounds()
    check_main_job(installation)
    installation.run("python", "-c", OTHER_JOBS)

    options = [option for option in lab_options() if "{port}" not in option]
    with installation.jupyterlab(*options) as (address, _), sync_playwright() as playwright:
        server = Server(f"http://{urlsplit(address).netloc}", installation.folder)
        hosts.write_jupyter_notebook(server, "games.ipynb")
        notebook = Notebook(server, new_context(launch_chromium(playwright)), name="games.ipynb")
        hosts.play_everything_in_jupyter(notebook)
        assert notebook.errors == []


def test_all_widgets_work_and_games_resume_in_webkit(tmp_path):
    with jupyter(tmp_path) as server, launch_webkit() as webkit:
        play_everything(webkit, server)


def test_every_notebook_passes_run_all_on_a_site_with_no_internet(tmp_path):
    failures = {}
    with class_site(tmp_path) as site, sync_playwright() as playwright:
        context = new_context(launch_chromium(playwright))
        for name in sorted(NOTEBOOKS):
            notebook = SiteNotebook(site, context, name)
            failures[name] = notebook.run_all()[0] + notebook.errors
            print(name, failures[name])
            notebook.page.close()
    assert failures == {name: [] for name in NOTEBOOKS}

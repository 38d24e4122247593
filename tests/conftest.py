import gc
import signal

import pytest
from hypothesis import settings

from cardwidget.coach.known_lines import known_lines

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A worker keeps a million objects, which the collector would go through far too often.
gc.set_threshold(50_000, 20, 20)

# A shell starts background jobs with Ctrl+C ignored, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def no_win_is_known():
    """A line that one test has found would decide the next one's hints and reviews."""
    known_lines.forget()


def pytest_sessionfinish():
    """Or pytest, and then Python, would go through all objects several times more."""
    gc.collect()
    gc.freeze()


# One worker runs all tests that share a browser and its JupyterLab, or the solver's costly results.
# The browser's often wait, and the other worker's then have both cores.
SHARING = "browser/", "klondike/solver/"


def group_of(item):
    file = item.nodeid.partition("::")[0].removeprefix("tests/")
    return next(filter(file.startswith, SHARING), file)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Two workers take a group at a time. The large ones go first, so that both end together."""
    groups = {item: group_of(item) for item in items}
    # An open JupyterLab is never quite idle, so it is opened late.
    items.sort(key=lambda item: "server" in item.fixturenames)
    items.sort(key=lambda item: groups[item] not in (*SHARING, "test_docs.py"))
    for item in items:
        if item.path.parent.name == "browser" or item.get_closest_marker("release"):
            item.add_marker(pytest.mark.slow)
        item.add_marker(pytest.mark.xdist_group(groups[item]))

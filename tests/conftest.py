import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A shell starts background jobs with Ctrl+C ignored, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Browser tests are slow. For two workers, those that share a notebook stay together."""
    # They also go last: once Playwright has started its event loop, asyncio.run is refused.
    items.sort(key=lambda item: item.path.parent.name == "browser")
    for item in items:
        if item.path.parent.name == "browser":
            item.add_marker(pytest.mark.slow)
        in_lab = item.path.parent.name == "browser" and item.path.stem != "test_hosts"
        item.add_marker(pytest.mark.xdist_group("lab" if in_lab else "rest"))

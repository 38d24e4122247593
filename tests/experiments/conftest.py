from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def here():
    """Options that run an experiment quietly in this process."""
    with ThreadPoolExecutor(1) as executor:
        yield {"executor": executor, "progress": False}

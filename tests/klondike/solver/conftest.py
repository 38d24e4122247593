import pytest

from cardwidget.klondike import solver


@pytest.fixture(autouse=True, scope="session")
def _compiled_solver():
    solver.wait_until_ready()

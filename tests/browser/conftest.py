import pytest
from playwright.sync_api import sync_playwright

from tests.browser.bare import bare_page
from tests.browser.notebook import THRIFTY, Notebook, launch_chromium, new_context
from tests.browser.servers import jupyter
from tests.lengths import length


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with jupyter(tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, length(THRIFTY, ()))


@pytest.fixture(scope="package")
def shared_tab(browser):
    return new_context(browser).new_page()


@pytest.fixture
def bare(shared_tab):
    """For all that depends on no host."""
    with bare_page(shared_tab) as page:
        yield page


@pytest.fixture(scope="package")
def shared_lab(server, browser):
    return Notebook(server, new_context(browser))


@pytest.fixture
def lab(shared_lab):
    """One page for most tests, because opening JupyterLab takes longer than they do."""
    shared_lab.reset()
    yield shared_lab
    assert shared_lab.errors == []


@pytest.fixture
def open_notebook(server, browser):
    """Opens a page of its own, for a test that needs another browser or spoils the one it has."""
    notebooks, contexts = [], []

    def open_one(*, host="lab", name=None, context=None, script=None, **options):
        if context is None:
            contexts.append(context := new_context(browser, **options))
        if script:
            context.add_init_script(script)
        notebooks.append(Notebook(server, context, host=host, name=name))
        return notebooks[-1]

    yield open_one
    errors = [error for notebook in notebooks for error in notebook.errors]
    for notebook in notebooks:
        notebook.close()
    for context in contexts:
        context.close()
    assert errors == []

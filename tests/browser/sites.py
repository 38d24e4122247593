"""A class's site, built with no internet and served by a plain web server under a path."""

import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import quote

from cardwidget.cli import main
from tests.browser.notebook import PATIENCE_MS, Notebook
from tests.browser.servers import serving


@contextmanager
def class_site(home, *options, amend=lambda pyodide: None):
    pyodide = home / "pyodide"
    subprocess.run([sys.executable, "-m", "scripts.offline_pyodide", pyodide], check=True)
    amend(pyodide)
    folder = home / "notebooks" / "our class"
    assert main(["site", str(folder), "--pyodide", str(pyodide), *options]) == 0
    with serving(home, ["http.server", "--bind=127.0.0.1", "{port}"]) as server:
        server.url, server.folder = f"{server.url}/our%20class/", folder
        yield server


class SiteNotebook(Notebook):
    """With no name, it is the notebook that the site's own link opens."""

    def __init__(self, site, context, name=None):
        self.server, self.errors, self.page = site, [], context.new_page()
        self.page.set_default_timeout(5 * PATIENCE_MS)  # Python itself has to load.
        self.page.on("pageerror", self._note_error)
        self.page.goto(site.url + (f"notebooks/index.html?path={quote(name)}" if name else ""))
        self.page.wait_for_url(re.compile("/notebooks/"))

    def press_shift_enter(self):
        """As soon as there is a kernel, though it is still loading. Returns with the game shown."""
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"Boolean({kernel})")
        self.page.locator(".jp-CodeCell .cm-content").first.click()
        self.page.keyboard.press("Shift+Enter")
        self.page.locator(".cw-klondike").wait_for()

    def run_all(self):
        """What each cell that failed raised, and all that the others printed."""
        self._wait_for_kernel()
        self.command("notebook:run-all-cells")
        cells = self.page.evaluate("jupyterapp.shell.currentWidget.content.model.toJSON().cells")
        code = [cell for cell in cells if cell["cell_type"] == "code" and cell["source"]]
        outputs = [output for cell in code for output in cell["outputs"]]
        failures = [output["evalue"] for output in outputs if output["output_type"] == "error"]
        failures += [cell["source"] for cell in code if cell["execution_count"] is None][:1]
        return failures, "".join("".join(output.get("text", "")) for output in outputs)

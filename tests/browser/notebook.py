"""A notebook open in JupyterLab or Notebook 7, driven as a user would."""

import json
import os
import shutil
import textwrap
import uuid
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.servers import TOKEN

PATIENCE_MS = 60_000

PRELUDE = "from cardwidget import *"

_KERNEL_IS_READY = """() => {
  const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
  return kernel?.status === "idle" && kernel.connectionStatus === "connected";
}"""

_EXECUTE = """async (code) => {
  const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
  const request = kernel.requestExecute({ code, store_history: false });
  let printed = "";
  request.onIOPub = ({ content }) => { if (content.name === "stdout") printed += content.text; };
  const { content } = await request.done;
  return { printed, error: content.status === "ok" ? null : `${content.ename}: ${content.evalue}` };
}"""

_RUN_CELL = """async ([index, code]) => {
  const notebook = jupyterapp.shell.currentWidget.content;
  notebook.model.sharedModel.getCell(index).setSource(code);
  notebook.activeCellIndex = index;
  notebook.deselectAll();
  await jupyterapp.commands.execute("notebook:run-cell");
  const outputs = notebook.model.sharedModel.getCell(index).toJSON().outputs;
  return outputs.filter((o) => o.output_type === "error").map((o) => `${o.ename}: ${o.evalue}`);
}"""

# Another tab may have saved the file since, and JupyterLab then asks which is to stand.
_SAVE = """async () => {
  const overwrite = () => document.querySelector(".jp-Dialog .jp-mod-warn")?.click();
  const timer = setInterval(overwrite, 50);
  await jupyterapp.commands.execute("docmanager:save");
  clearInterval(timer);
}"""

_DRAW_OUTPUTS_AGAIN = """() => {
  for (const cell of jupyterapp.shell.currentWidget.content.model.cells) {
    cell.outputs?.fromJSON(cell.outputs.toJSON());
  }
}"""

# anywidget gives up for good on a model that takes 2 s to load, as it can on a busy machine.
_PATIENT_ANYWIDGET = f"""{{
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(Math.max(ms, {PATIENCE_MS}));
}}"""

_STILL_SPLASH = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#jupyterlab-splash * { animation: none !important }");
  document.adoptedStyleSheets.push(sheet);
}"""

# For tests that take no screenshot. Nothing that a page can observe changes.
THRIFTY = [
    # With no memory for them, the pixels of a painted page are never worked out.
    "--force-gpu-mem-available-mb=0",
    # No page lives long enough to repay an optimising compiler, or an early garbage collection.
    "--js-flags=--no-turbofan --no-maglev --min-semi-space-size=32 --initial-old-space-size=256",
]


def launch_chromium(playwright, flags=()):
    # The shell opens no window around its pages, which saves a fifth of the tests' time.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    found = map(shutil.which, names)
    path = os.environ.get("CHROMIUM") or next(filter(None, found), None)
    expect.set_options(timeout=20_000)
    return playwright.chromium.launch(executable_path=path, args=[*flags])


def new_context(browser, **options):
    usual = {"viewport": {"width": 1400, "height": 1000}, "reduced_motion": "reduce"}
    context = browser.new_context(**usual | {"has_touch": True, "locale": "en-GB"} | options)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(_PATIENT_ANYWIDGET + _STILL_SPLASH)
    return context


class Notebook:
    def __init__(self, server, context, *, host="lab", name=None):
        self.server = server
        self._is_guest = name is not None
        self.name = name or f"{uuid.uuid4().hex[:8]}.ipynb"
        if name is None:
            server.write_notebook(self.name, "", "", "# the last cell")
        place = f"lab/workspaces/{uuid.uuid4().hex}/tree" if host == "lab" else "notebooks"
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", self._note_error)
        self.page.goto(f"{server.url}/{place}/{self.name}?token={TOKEN}")
        self._wait_for_kernel()

    def _note_error(self, error):
        # Widgets load from blobs, so this leaves out the host's own errors.
        if "blob:" in (error.stack or ""):
            self.errors.append(error.stack)

    def _wait_for_kernel(self):
        self.page.wait_for_function(_KERNEL_IS_READY)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        self.execute(PRELUDE)

    def run(self, code, cell=0):
        errors = self.page.evaluate(_RUN_CELL, [cell, textwrap.dedent(code).strip()])
        assert not errors, errors

    def show(self, code, cell=0):
        """Run code in a cell, and return the root of the widget that it shows."""
        self.run(code, cell)
        root = self.page.locator(".jp-CodeCell").nth(cell).locator(".cw").first
        root.wait_for()
        # The widget's greeting is ahead of this in the kernel's queue.
        self.execute("pass")
        return root

    def execute(self, code):
        reply = self.page.evaluate(_EXECUTE, textwrap.dedent(code))
        assert reply["error"] is None, reply["error"]
        return reply["printed"]

    @contextmanager
    def busy(self, then="pass"):
        """Keep the kernel running a cell until the block ends."""
        flag = self.server.folder / uuid.uuid4().hex
        code = f"import os, time\nwhile not os.path.exists({str(flag)!r}): time.sleep(0.02)\n{then}"
        self.page.evaluate(f"(code) => {{ ({_EXECUTE})(code); }}", code)
        try:
            yield
        finally:
            flag.touch()

    def value(self, expression):
        code = f"print(__import__('json').dumps({expression}, default=str))"
        return json.loads(self.execute(code))

    def command(self, name, **arguments):
        script = "async ([name, options]) => { await jupyterapp.commands.execute(name, options); }"
        self.page.evaluate(script, [name, arguments])

    def cells(self):
        return self.page.evaluate(
            """() => jupyterapp.shell.currentWidget.content.model.sharedModel.cells
                 .map((cell) => [cell.cell_type, cell.getSource(), cell.execution_count])"""
        )

    def restart_kernel(self):
        self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self._wait_for_kernel()

    def save(self):
        self.page.evaluate(_SAVE)

    def reload(self, *, save=True):
        if save:
            self.save()
        self.page.reload()
        self._wait_for_kernel()

    def restored_widget(self):
        """The root of the first widget that the notebook's file shows and its kernel still has."""
        root, missed = self.page.locator(".cw").first, self.page.get_by_text("model not found")
        root.or_(missed).first.wait_for()
        # JupyterLab looks for a model for 2 s, and misses one that comes just after its last look.
        if missed.count():
            self.page.evaluate(_DRAW_OUTPUTS_AGAIN)
        root.wait_for()
        self.execute("pass")
        return root

    def reset(self):
        """Leave nothing of one test for the next."""
        self.execute("__import__('ipywidgets').Widget.close_all()")
        self.command("notebook:clear-all-cell-outputs")
        self.page.evaluate("localStorage.clear()")
        self.errors.clear()

    def stored(self):
        entries = self.page.evaluate("({ ...localStorage })")
        return {key: text for key, text in entries.items() if key.startswith("cardwidget:")}

    def close(self):
        """The kernel stays if the notebook was another's."""
        if not self._is_guest:
            self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        self.page.close()

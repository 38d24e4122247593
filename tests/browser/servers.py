"""Real notebook servers on loopback, each with throwaway settings."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat

from tests.lengths import length

TOKEN = "cardwidget-tests"
PREFIX = "/user/student"

# These parts of JupyterLab touch neither a cell's output nor its keys, and slow every load.
UNUSED_EXTENSIONS = """audio celltags console csvviewer debugger extensionmanager fileeditor help
htmlviewer hub imageviewer inspector javascript json launcher lsp markdownviewer mermaid
metadataform pdf pluginmanager running settingeditor terminal theme-dark-high-contrast toc vega5
video workspaces"""


@dataclass
class Server:
    url: str
    folder: Path

    def write_notebook(self, name, *cells):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def isolated_environment(home):
    names = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    names += ["JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR", "XDG_CONFIG_HOME"]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return os.environ | {"PATH": path} | {name: str(home / name.lower()) for name in names}


@contextmanager
def serving(home, arguments, probe="", prefix=""):
    """Run ``python -m`` with the arguments, in which ``{port}`` stands for a free one."""
    port, folder = free_port(), home / "notebooks"
    folder.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", *(argument.format(port=port) for argument in arguments)]
    with (home / "server.log").open("w") as log:
        environment = isolated_environment(home)
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        url = f"http://127.0.0.1:{port}{prefix}"
        _wait_for(url + probe, process, home / "server.log")
        yield Server(url, folder)
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()


def lab_options():
    return [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port={port}",
        "--ServerApp.port_retries=0",
        f"--IdentityProvider.token={TOKEN}",
        "--LabApp.expose_app_in_browser=True",
        "--JupyterNotebookApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--LanguageServerManager.autodetect=False",
    ]


def jupyter(home):
    """One server has both JupyterLab and Notebook 7."""
    settings = home / "jupyterlab_settings_dir" / "@jupyterlab" / "apputils-extension"
    settings.mkdir(parents=True)
    # Its question about news would cover a corner of the game.
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    # A test says when a notebook is saved.
    (saving := settings.with_name("docmanager-extension")).mkdir()
    (saving / "plugin.jupyterlab-settings").write_text('{"autosave": false}')
    # At every load these would have the server start Node, and try out all of nbconvert.
    disabled = ["@jupyterlab/notebook-extension:export"]
    disabled += length([f"@jupyterlab/{name}-extension" for name in UNUSED_EXTENSIONS.split()], [])
    spared = {"buildCheck": False, "disabledExtensions": dict.fromkeys(disabled, True)}
    (config := home / "jupyter_config_dir" / "labconfig").mkdir(parents=True)
    (config / "page_config.json").write_text(json.dumps(spared))
    # Under a prefix, as on a JupyterHub.
    arguments = ["jupyterlab", *lab_options(), f"--ServerApp.base_url={PREFIX}/"]
    return serving(home, arguments, f"/api/status?token={TOKEN}", PREFIX)


def _wait_for(url, process, log):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + 120
    while process.poll() is None and time.monotonic() < deadline:
        try:
            direct.open(url, timeout=30).close()
            return
        except OSError:
            time.sleep(0.05)
    raise RuntimeError(f"the server did not start:\n{log.read_text()}")

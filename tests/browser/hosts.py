"""One page with all four widgets, and the short game that every host must get through."""

from playwright.sync_api import expect

from cardwidget import klondike
from tests.browser.notebook import PATIENCE_MS, PRELUDE
from tests.browser.players import KlondikePlayer, PexesoPlayer, table_of
from tests.browser.servers import serving
from tests.klondike.tables import positions_along

WIDGETS = {
    "klondike": "KlondikeWidget(deal=1)",
    "pexeso": "PexesoWidget(players=['Red', 'Blue'], pairs=4)",
    "explorer": "SolverWidget(klondike.deal(2), seconds=120)",
    "machine": "MachineWidget(PexesoWidget(players=['A', 'B'], pairs=4, autosave=False))",
}
MOVES = ["AD>F", "draw", "draw"]
TABLES = [table_of(position) for position in positions_along(klondike.deal(1), MOVES)]

SAVED_MOVES = """() => Object.entries(localStorage)
  .filter(([key]) => key.startsWith("cardwidget:"))
  .flatMap(([, text]) => JSON.parse(text).moves ?? [])"""


def write_jupyter_notebook(server, name):
    server.write_notebook(name, PRELUDE, *WIDGETS.values())


def voila(home):
    options = ["--no-browser", "--Voila.ip=127.0.0.1", "--port={port}", "--Voila.port_retries=0"]
    return serving(home, ["voila", *options])


def marimo(home, mode, wrapper=""):
    """Serve the widgets, each passed through ``wrapper``, in the mode "edit" or "run"."""
    names = "KlondikeWidget, MachineWidget, PexesoWidget, SolverWidget, klondike"
    cells = [f"import marimo as mo\n    from cardwidget import {names}"]
    cells += [f"{name}_ = {wrapper}({code})\n    {name}_" for name, code in WIDGETS.items()]
    source = "import marimo\napp = marimo.App(width='medium')\n"
    source += "".join(f"@app.cell\ndef _():\n    {cell}\n    return\n" for cell in cells)
    (folder := home / "notebooks").mkdir()
    (folder / "games.py").write_text(source)
    settings = "display.theme = 'system'\nruntime.auto_instantiate = true\n"
    (folder / ".marimo.toml").write_text(settings)
    options = ["--headless", "--no-token", "--host=127.0.0.1", "--port={port}"]
    options += ["--skip-update-check"] if mode == "edit" else []
    return serving(home, ["marimo", mode, "games.py", *options], "/health")


def root_of(page, name):
    """The widget, in sight. The first Pexeso is the one that is not inside the diagram."""
    root = page.locator(f".cw-{name}").first
    root.evaluate("(root) => root.scrollIntoView({ block: 'center', behavior: 'instant' })")
    return root


def begin_both_games(page):
    """Play by mouse and by keys, and return when the browser has saved it all."""
    player = KlondikePlayer(root_of(page, "klondike"))
    for move in MOVES:
        player.play_by_mouse(move)
    assert player.table() == TABLES[3]
    player.keys("x", "Control+z")
    assert player.table() == TABLES[2]

    pexeso = PexesoPlayer(root_of(page, "pexeso"))
    pexeso.start()
    pexeso.tap(5)
    assert pexeso.showing() == [5]
    page.wait_for_function(f"({SAVED_MOVES})().length > {len(MOVES)}")


def continue_both_games(page):
    """Pexeso resumes unasked. Klondike was given a deal, so it only offers to."""
    player = KlondikePlayer(root_of(page, "klondike"))
    player.expect_moves(0)
    player.press("Continue the saved game")
    assert player.table() == TABLES[2]
    player.press("Redo")
    assert player.table() == TABLES[3]

    pexeso = PexesoPlayer(root_of(page, "pexeso"))
    expect(pexeso.card(5)).to_have_attribute("data-side", "up", timeout=PATIENCE_MS)


def follow_a_background_search(page):
    explorer = KlondikePlayer(root_of(page, "explorer"))
    expect(explorer.root.locator(".cw-finding strong")).to_have_text("Winnable", timeout=60_000)
    explorer.click("stock")
    assert explorer.table() == table_of(klondike.deal(2).play("draw"))


def play_inside_the_diagram(page):
    diagram = root_of(page, "machine")
    player = PexesoPlayer(diagram.locator(".cw-pexeso"))
    player.start()
    player.tap(0)
    assert player.showing() == [0]
    # The game's own style sheet has to reach into the diagram's shadow root too.
    expect(player.root.locator(".cw-grid")).to_have_css("display", "grid")
    expect(diagram.locator(".current")).to_have_attribute("data-state", "second card")


def play_everything(page, start_afresh):
    """``start_afresh`` brings the same widgets back with a new kernel."""
    begin_both_games(page)
    follow_a_background_search(page)
    play_inside_the_diagram(page)
    start_afresh()
    continue_both_games(page)


def play_everything_in_jupyter(notebook):
    def run_all():
        notebook.command("notebook:run-all-cells")

    def start_afresh():
        notebook.command("notebook:clear-all-cell-outputs")
        notebook.restart_kernel()
        run_all()

    run_all()
    play_everything(notebook.page, start_afresh)

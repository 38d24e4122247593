"""A student on the class's site, and a player on a phone."""

import hashlib
import json
import subprocess
import sys
import zipfile
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.notebook import new_context
from tests.browser.players import KlondikePlayer, Player, play_klondike, play_pexeso
from tests.browser.servers import Server, free_port, isolated_environment
from tests.browser.sites import SiteNotebook, class_site
from tests.installing import printed_address

OWN_GAME = """
from cardwidget import TableWidget, cards, machines

def deal(number):
    piles = [cards.Pile("hand", cards.deck(number)[:2], at=(0, 0)), cards.Pile("heap", at=(1, 0))]
    def last(layout, pile): return pile == "hand" and len(layout["hand"].cards) == 1
    def throw(layout, pile): return layout.move("hand", "heap")
    rows = [("playing", "tap", last, throw, "won"),
            ("playing", "tap", lambda layout, pile: pile == "hand", throw, "playing")]
    return machines.Machine(rows, final=["won"], data=cards.Layout(piles))

game = TableWidget(deal)
MachineWidget(game)
"""


def add_a_pillow(pyodide):
    """In name only, since no Pyodide build of the real one is among the packages at hand."""
    with zipfile.ZipFile(wheel := pyodide / "pillow-1-py3-none-any.whl", "w") as archive:
        archive.writestr("PIL/__init__.py", "word = 'loaded late'")
        archive.writestr("pillow-1.dist-info/METADATA", "Name: pillow\nVersion: 1\n")
    lock = json.loads((pyodide / "pyodide-lock.json").read_text())
    entry = {"name": "pillow", "version": "1", "file_name": wheel.name, "imports": ["PIL"]}
    entry["sha256"] = hashlib.sha256(wheel.read_bytes()).hexdigest()
    lock["packages"]["pillow"] = lock["packages"]["six"] | entry
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock))


@pytest.fixture(scope="module")
def student(tmp_path_factory, browser):
    """A student who has opened the link and pressed Shift+Enter."""
    home = tmp_path_factory.mktemp("site")
    cells = ["import matplotlib.pyplot", "print(__import__('PIL').word)"]
    Server("", home).write_notebook("Homework.ipynb", *cells)
    options = ["--student", "--notebooks", str(home / "Homework.ipynb")]
    with class_site(home, *options, amend=add_a_pillow) as site, new_context(browser) as context:
        requests = []
        context.on("request", lambda request: requests.append(request.url))
        notebook = SiteNotebook(site, context)
        notebook.press_shift_enter()
        yield notebook
        assert notebook.errors == []
        # By host: JupyterLite quotes the site's path twice when it asks its worker for files.
        hosts = {urlsplit(url).netloc for url in requests if not url.startswith(("blob:", "data:"))}
        assert hosts == {urlsplit(site.url).netloc}


def test_a_daily_deal_is_resumed_after_a_reload_and_won_by_hints(student):
    player = KlondikePlayer(student.page.locator(".cw-klondike"))
    player.press("Daily deal")
    for _ in range(3):
        player.follow_a_hint()
    table = player.table()
    student.reload()
    player = KlondikePlayer(student.show(student.cells()[0][1]))
    player.expect_message("Your saved game continues.")
    assert player.table() == table
    player.win_by_hints()
    player.press("Review")
    expect(player.root.locator(".cw-review")).to_be_visible()


def test_pexeso_is_played_against_the_computer(student):
    student.execute("from cardwidget import *")
    arguments = "players=['Me', 'It'], computers={'It': 'perfect'}, pairs=2, pace=0.05"
    player = play_pexeso(student, arguments)
    player.start()
    # Having seen one card of each pair, the computer cannot miss.
    pictures = student.value("table.position.pictures")
    player.miss(*map(pictures.index, set(pictures)))
    expect(player.root.locator('[data-panel="1"]')).to_have_attribute("data-winner", "")
    student.execute("table.theme = 'dark'")
    player.button("Game").click()
    player.root.get_by_label("Theme").select_option("Automatic")
    player.keys("Escape")
    assert student.value("table.theme") is None


def test_a_game_of_ones_own_is_won_inside_its_diagram(student):
    student.execute("from cardwidget import *")
    diagram = student.show(OWN_GAME)
    player = Player(diagram.locator(".cw"))
    for _ in range(2):
        player.root.locator('[data-pile="hand"]').press("Enter")
        player.settle()
    expect(diagram.locator(".current")).to_have_attribute("data-state", "won")


def test_a_search_leaves_the_table_alive_and_can_be_stopped(student):
    student.execute("from cardwidget import *")
    player = play_klondike(student, 1)
    student.execute(
        """
        from cardwidget.klondike.solver import solve_in_slices
        endless = solve_in_slices(klondike.deal(900001), seconds=None, without=klondike.RULES)
        with game._connection.changing(): game._search("deal", "daily", endless, print)
        """
    )
    player.tap("stock")
    player.expect_moves(1)
    expect(player.root.locator(".cw-busy")).to_contain_text("positions")
    player.press("Stop")
    explorer = student.show("SolverWidget(klondike.deal(2))")
    expect(explorer.locator(".cw-finding strong")).to_have_text("Winnable")
    assert student.value("klondike.simulate(klondike.policies.greedy, range(1, 9)).games") == 8


def test_the_teachers_notebook_is_there_and_loads_a_library_or_goes_on_without(student):
    homework = SiteNotebook(student.server, student.page.context, "Homework.ipynb")
    failures, printed = homework.run_all()
    homework.page.close()
    assert (failures, "needs Matplotlib" in printed, "loaded late" in printed) == ([], True, True)
    assert not list(student.server.folder.glob("files/*solutions*"))


def test_a_game_is_won_on_a_phone_from_the_commands_own_link(tmp_path, browser):
    command = [
        sys.executable,
        "-m",
        "cardwidget.cli",
        "--no-browser",
        "--",
        f"--port={free_port()}",
    ]
    with (log := tmp_path / "log").open("w") as output:
        place = {"cwd": tmp_path, "env": isolated_environment(tmp_path)}
        process = subprocess.Popen(command, stdout=output, stderr=output, **place)
    phone = {"viewport": {"width": 390, "height": 720}, "is_mobile": True}
    try:
        with new_context(browser, **phone) as context:
            page = context.new_page()
            page.goto(printed_address(process, log))
            # JupyterLab skips a cell that is run before the kernel is there.
            page.get_by_text("(ipykernel) | Idle").wait_for()
            page.locator('jp-button[data-command="notebook:run-cell-and-select-next"]').tap()
            player = KlondikePlayer(page.locator(".cw-klondike"))
            player.button("Daily deal").tap()
            player.settle()
            for clutter in ("#filebrowser", ".jp-toast-message"):
                expect(page.locator(clutter)).to_be_hidden()
            player.tap("column-1")
            player.tap("waste")
            player.expect_message("never go back")
            player.win_by_hints(lambda: expect(player.message).to_be_in_viewport(ratio=1))
    finally:
        process.terminate()
        process.wait(60)

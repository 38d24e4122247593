"""Students on a class's site. It is a slow host, so these run in the release check.

tests/check_release.py has what needs more: rebuilding, resuming games, and every notebook.
"""

import json
import os
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cardwidget import machines
from tests.browser.notebook import PATIENCE_MS, new_context
from tests.browser.players import KlondikePlayer, Player, play_klondike, play_pexeso
from tests.browser.servers import Server
from tests.browser.sites import (
    PHONE,
    SiteNotebook,
    add_package,
    as_in_safari,
    class_site,
    without_python,
)
from tests.browser.test_machine import CHART, OVERLAPS
from tests.browser.test_several import POLICY, Sitter
from tests.reference import DATA

pytestmark = pytest.mark.release

HANDOUTS = ("Homework.ipynb", "lib/Reading.ipynb", "Later.ipynb")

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


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    def amend(pyodide):
        add_package(pyodide, "pillow", "PIL")
        as_in_safari(pyodide)

    home = tmp_path_factory.mktemp("site")
    (mine := home / "mine" / "lib").mkdir(parents=True)
    for name in HANDOUTS:
        Server("", mine.parent).write_notebook(name, "question = 1")
    with class_site(home, "--notebooks", mine.parent, amend=amend) as running:
        # A browser trusts its copy of a file for longer, the older the file is.
        for file in running.folder.rglob("*"):
            os.utime(file, (time.time() - 10**7,) * 2)
        yield running


@pytest.fixture(scope="module")
def student(site, browser):
    """A student who has opened the link and pressed Shift+Enter."""
    with new_context(browser) as context:
        requests = []
        context.on("request", lambda request: requests.append(request.url))
        notebook = SiteNotebook(site, context)
        notebook.press_shift_enter()
        yield notebook
        assert notebook.errors == []
        # By host: JupyterLite quotes the site's path twice when it asks its worker for files.
        hosts = {urlsplit(url).netloc for url in requests if not url.startswith(("blob:", "data:"))}
        assert hosts == {urlsplit(site.url).netloc}


@pytest.fixture
def phone(browser):
    with without_python(new_context(browser, **PHONE)) as context:
        yield context


def test_a_reopened_notebook_says_to_run_its_cell(student):
    student.command("docmanager:save")
    again = SiteNotebook(student.server, student.page.context)
    expect(again.page.locator(".jp-OutputArea").first).to_contain_text("Run this cell to show")
    again.page.close()


def test_a_game_is_not_resumed_on_another_site_of_the_same_origin(student):
    KlondikePlayer(student.page.locator(".cw-klondike")).click("stock")
    (folder := student.server.folder.with_name("next door")).symlink_to(student.server.folder)
    other = SiteNotebook(
        Server(f"{student.server.url}../next%20door/", folder), student.page.context
    )
    other.press_shift_enter()
    player = KlondikePlayer(other.page.locator(".cw-klondike"))
    other.execute("pass")  # The greeting, which brings any saved game, is ahead of this.
    assert player.table()["waste"] == (0, [])
    other.page.close()


def test_all_work_goes_to_a_phone_and_shows_there_with_no_dead_widget(student, phone, tmp_path):
    player = KlondikePlayer(student.page.locator(".cw-klondike"))
    player.press("Daily deal")
    player.follow_a_hint()
    student.execute("open('notes.txt', 'w').write('příliš')")
    student.edit("answer = 42", cell=-1)
    student.take_work_out(file := tmp_path / "work.json")
    games = student.games()
    assert {key.split(":")[0] for key in games} == {"cardwidget", "cardwidget-record"}

    other = SiteNotebook(student.server, phone)
    (cut := tmp_path / "cut.json").write_bytes(file.read_bytes()[:-9])
    other.open_my_work()
    other.bring_work_back(cut)
    expect(other.my_work).to_contain_text("Nothing was changed")
    other.bring_work_back(file)
    # That is said once the page has loaded anew, which is slow on a busy machine.
    expect(other.my_work).to_contain_text("Your work is back", timeout=2 * PATIENCE_MS)
    assert other.source(-1) == "answer = 42"
    assert other.download("notes.txt") == "příliš"
    assert other.games().keys() == games.keys()
    expect(other.page.locator(".jp-OutputArea").first).to_contain_text("Run this cell to show")


@pytest.mark.parametrize("game", ["prsi", "hearts"])
def test_a_game_for_several_is_played_against_computers(student, game):
    student.execute(f"from cardwidget import *\n{POLICY}")
    ann = Sitter(student, game)
    while ann.has_the_turn():
        ann.move(ann.by_keyboard)
    assert student.value("table.position.legal_moves()") == []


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


def test_a_chart_is_laid_out_with_no_network_as_it_is_anywhere_else(student):
    student.execute("from cardwidget import *")
    assert student.value(f"str(machines.to_svg({CHART}))") == machines.to_svg(eval(CHART))
    root = student.show(f"MachineWidget({CHART})")
    root.get_by_role("button", name="Fold or unfold bulb").click()
    expect(root.locator(".cw-folded.current")).to_have_attribute("data-state", "bulb")
    assert root.evaluate(OVERLAPS) == []


def test_a_search_leaves_the_table_alive_and_can_be_stopped(student):
    student.execute("from cardwidget import *")
    player = play_klondike(student, 1)
    student.execute(
        """
        from cardwidget.klondike.solver import solve_in_slices
        endless = solve_in_slices(klondike.deal(900001), seconds=None, without=klondike.RULES)
        with game.connection.changing(): game._dealing._search("daily", endless, print)
        """
    )
    player.tap("stock")
    player.expect_moves(1)
    expect(player.root.locator(".cw-busy")).to_contain_text("positions")
    player.press("Stop")
    explorer = student.show("SolverWidget(klondike.deal(2))")
    expect(explorer.locator(".cw-finding strong")).to_have_text("Winnable")
    assert student.value("klondike.simulate(klondike.policies.greedy, range(1, 9)).games") == 8


def test_safari_has_pillow_and_goes_on_without_a_library_that_cannot_be_had(student):
    assert (
        student.value("__import__('importlib').import_module('pyodide.ffi').can_run_sync()")
        is False
    )
    assert student.value("__import__('PIL').word") == "loaded"
    assert "needs Matplotlib" in student.execute("import matplotlib.pyplot")


def test_an_edit_is_safe_at_once_and_a_correction_reaches_everyone(site, phone):
    phone.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page = SiteNotebook(site, phone, "lib/Reading.ipynb")
    assert page.page.evaluate("window.asked")
    page.pretend_to_run()
    page.go_to("Homework")

    page.page.clock.install()
    page.page.clock.pause_at(time.time() + 5)
    page.edit("answer = 1")
    assert "answer = 1" in page.download("Homework.ipynb")
    page.edit("answer = 2")
    page.expect_stored_within("answer = 2", 1900)
    page.page.clock.resume()

    assert "question = 1" in page.download("Later.ipynb")  # Only the HTTP cache keeps this one.
    for file in (site.folder / "files" / name for name in HANDOUTS):
        file.write_text(file.read_text().replace("question = 1", "question = 2"))
    page.page.reload()
    expect(page.my_work.locator(".cw-work-notice")).to_contain_text(["has changed Homework.ipynb"])
    assert page.source() == "answer = 2"
    assert "question = 2" in page.download("lib/Reading.ipynb")
    assert "question = 2" in page.download("Later.ipynb")
    assert "question = 2" in page.download("Homework (new version).ipynb")


def test_two_sites_share_no_games_and_those_of_the_first_release_stay(site, phone, tmp_path):
    old = {"cardwidget:klondike::a": next((DATA / "saves").glob("klondike-1*")).read_text()}
    page = phone.new_page()
    page.goto(site.url + "cardwidget/site.json")
    page.evaluate("(games) => Object.assign(localStorage, games)", old)
    opened = "(name) => new Promise((done) => (indexedDB.open(name).onsuccess = () => done()))"
    page.evaluate(opened, "JupyterLite Storage - /our%20class/")
    page.close()  # While it has the database open, JupyterLite waits.
    (twin := site.folder.with_name("twin")).symlink_to(site.folder)
    for folder, games in ((site.folder, old), (twin, {})):
        place = Server(f"{site.url}../{folder.name}/", folder)
        SiteNotebook(place, phone, "Homework.ipynb").take_work_out(tmp_path / "work.json")
        assert json.loads((tmp_path / "work.json").read_text())["texts"] == games

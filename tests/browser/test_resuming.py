"""Whatever happens to the page and the kernel, a cell comes back to the game last played in it."""

import json
import os
from random import Random

import pytest
from playwright.sync_api import expect

from cardwidget import klondike
from cardwidget.widgets import connection, hosts
from tests.browser.players import KlondikePlayer, PexesoPlayer, play_klondike, table_of
from tests.lengths import length
from tests.reference import DATA

# Reloads and restarts take seconds each. RESUMING_ROUNDS makes a long run of the same.
ROUNDS = int(os.environ.get("RESUMING_ROUNDS", "1"))
EVENTS = ["move"] * 7 + ["run again"] * 4 + ["new game", "delete", "other tab", "save"] * 2
EVENTS += ["reload", "reload unsaved", "reload unsaved", "restart"]


class Household:
    """One person with two tabs of one notebook, and what they would expect of them."""

    def __init__(self, open_notebook):
        self.open_notebook = open_notebook
        self.tabs = [open_notebook()]
        self.run_again(expected=None)
        self.last_played = None
        self.file_shows_a_widget = False
        """Whether the notebook's file has an output that the present kernel made."""

    @property
    def tab(self):
        return self.tabs[0]

    def seen(self):
        return self.player.table(), self.player.root.locator("[data-moves]").inner_text()

    def run_again(self, expected):
        self.player, self.alive = play_klondike(self.tab, None), True
        if expected:
            self.player.expect_message("Your saved game continues.")
            assert self.seen() == expected

    def handle(self, event):
        if event == "run again" or not self.alive:
            self.run_again(self.last_played)
        if event == "new game":
            self.player.press("New game")
        if event == "move":
            self.player.click("stock")
        if event in ("move", "new game"):
            self.last_played = self.seen()
        elif event == "delete":
            self.delete_the_others()
        elif event in ("save", "reload"):
            self.tab.save()
            self.file_shows_a_widget = True
        elif event == "restart":
            self.tabs[0].restart_kernel()
            self.alive = self.file_shows_a_widget = False
        elif event == "other tab":
            self.change_tabs()
        if event.startswith("reload"):
            self.reload()

    def reload(self):
        """The file may have the output of any earlier run of the cell."""
        before = self.tab.stored().keys()
        self.tab.reload(save=False)
        if not self.file_shows_a_widget:
            self.run_again(self.last_played)
            return
        self.tab.restored_widget()
        assert self.tab.stored().keys() == before
        assert self.last_played in (None, self.seen())

    def delete_the_others(self):
        self.player.choose("Saved games")
        for _ in range(self.player.button("Delete").count()):
            self.player.button("Delete").first.click()
            self.player.press("Delete for good?")
        self.player.press("Close")
        assert len(self.tab.stored()) <= 1
        if not self.tab.stored():
            self.last_played = None

    def change_tabs(self):
        if len(self.tabs) == 1:
            self.tabs.append(self.open_notebook(context=self.tab.page.context, name=self.tab.name))
        self.tabs.reverse()
        self.tab.page.bring_to_front()
        self.tab.execute("from cardwidget import *")
        self.run_again(self.last_played)


def test_a_cell_always_resumes_the_game_last_played(open_notebook):
    household, rng = Household(open_notebook), Random(12)
    # First the orders that are likeliest to bring an old game back.
    events = ["move", "save", "run again", "move", "reload unsaved", "move", "new game"]
    events += ["run again", "move", "reload", "restart", "run again"]
    for _ in range(ROUNDS):
        events += rng.sample(EVENTS, length(10, len(EVENTS)))
    for event in [*events, "run again"]:
        household.handle(event)


def test_another_browser_on_the_same_kernel_gets_no_game_as_its_own(lab, open_notebook):
    mine = lab
    play_klondike(mine, None).click("stock")
    play_klondike(mine, None).expect_message("Your saved game continues.")
    mine.save()
    theirs = open_notebook(name=mine.name)
    watcher = KlondikePlayer(theirs.restored_widget())
    watcher.expect_moves(1)
    KlondikePlayer(mine.page.locator(".cw").first).click("stock")
    watcher.expect_moves(2)
    expect(watcher.root).not_to_contain_text("saved game continues")
    assert theirs.stored() == {}

    # Their page shows the new widget before mine does.
    mine.run("game = KlondikeWidget()")
    successor = KlondikePlayer(theirs.page.locator(".cw-replaced .cw"))
    successor.expect_moves(0)
    theirs.execute("pass")
    player = KlondikePlayer(mine.show("game", cell=1))
    player.expect_moves(2)
    player.click("stock")
    successor.expect_moves(3)
    assert (len(mine.stored()), theirs.stored()) == (1, {})
    play_klondike(theirs, None).expect_moves(0)


def test_each_cell_finds_its_own_game(lab):
    cells = [
        'table = PexesoWidget(players=["Red", "Blue"], pairs=8); table.start(); table',
        'practice = PexesoWidget(players=["Al"], deck=list("wxyz")); practice.start(); practice',
    ]
    for cell, code in enumerate(cells):
        PexesoPlayer(lab.show(code, cell)).tap(cell + 2)
    for cell, code in enumerate(cells):
        player = PexesoPlayer(lab.show(code, cell))
        player.expect_message("Your saved game continues.")
        assert player.showing() == [cell + 2]
    assert (lab.value("[table.players, practice.players]"), len(lab.stored())) == (
        [["Red", "Blue"], ["Al"]],
        2,
    )


def test_an_entered_deal_is_kept_unplayed_and_a_double_click_deals_once(bare):
    player = play_klondike(bare, None)
    for number in ("76", "77"):
        player.choose("Enter a deal")
        player.root.get_by_label("Deal number or position").fill(number)
        player.press("Play this deal")
    player = play_klondike(bare, None)
    expect(player.root.locator(".cw-deal")).to_have_text("Deal 77")
    assert len(bare.stored()) == 1
    bare.execute("deals = []; game.observe(deals.append, 'opening')")
    player.button("New game").dblclick()
    player.settle()
    assert bare.value("len(deals)") == 1


def test_a_view_in_another_cell_shows_the_cells_game_and_an_explorer_says_it_is_stale(lab):
    play_klondike(lab, None).click("stock")
    elsewhere = KlondikePlayer(lab.show("game", cell=1))
    lab.show("SolverWidget(game, seconds=0.1)", cell=2)
    player = play_klondike(lab, None)
    cells = lab.page.locator(".jp-CodeCell")
    expect(cells.nth(1)).to_contain_text("replaced this widget with the one below")
    expect(cells.nth(2)).to_contain_text("the game that it follows, was replaced")
    elsewhere.pile("stock").press("Enter")
    player.expect_moves(2)
    assert len(lab.stored()) == 1


def test_options_are_ticked_by_their_words_and_hold_for_a_cells_first_deal(bare):
    player = play_klondike(bare, 1)
    player.button("More").click()
    player.root.get_by_text("Winnable deals only").click()
    expect(player.root.get_by_label("Winnable deals only")).to_be_checked(timeout=3000)
    expect(player.root.locator(".cw-menu")).to_be_visible()
    player.root.get_by_label("New games").select_option(label="Easy")
    play_klondike(bare, None).settle()
    bare.execute("import time\nwhile game._scheduler.jobs: time.sleep(0.02)")
    # The deal that the cell made has been changed once, and not for a saved game.
    found = "[game.connection.revisions.number, klondike.difficulty(game.position)]"
    assert (bare.value(found), bare.stored()) == ([1, "easy"], {})


def test_the_other_draw_of_a_daily_deal_goes_on_from_the_browsers_save(bare):
    player = play_klondike(bare, "2026-12-01")
    player.click("stock")
    player.press("Draw three")
    player = play_klondike(bare, None)
    player.expect_message("Your saved game continues.")
    player.press("Draw one")
    player.expect_moves(1)


def test_a_browser_entry_of_the_first_release_is_resumed(bare):
    entry = json.loads((DATA / "saves" / "klondike-1.json").read_text())
    entry |= {"revision": 11, "saved_at": 1_790_000_000_000}
    shelf = bare.value("__import__('os').environ['JPY_SESSION_NAME']")
    key = f"cardwidget:klondike:{shelf}:0123456789abcdef"
    bare.page.evaluate("([k, text]) => localStorage.setItem(k, text)", [key, json.dumps(entry)])
    player = play_klondike(bare, None)
    player.expect_moves(10)
    position = klondike.parse(entry["start"])
    for move in entry["moves"][:10]:
        position = position.play(move)
    assert (player.table(), player.seconds() >= 83) == (table_of(position), True)
    assert key not in bare.stored()


def test_two_widgets_of_one_cell_keep_their_games_apart(bare):
    def run():
        bare.show("a, b = KlondikeWidget(), KlondikeWidget(); display(a, b)")
        return [KlondikePlayer(bare.page.locator(".cw").nth(number)) for number in (0, 1)]

    run()[0].click("stock")
    first, second = run()
    first.expect_moves(1)
    second.expect_moves(0)
    assert bare.value("[len(a.moves), len(b.moves)]") == [1, 0]


def as_tabs(monkeypatch, *, cells, page):
    """The names under which the host runs cells, and passes on the page's messages."""
    monkeypatch.setattr(hosts, "asking_tab", lambda: cells if any(hosts.running_cell()) else page)


def successor_after(bare, code):
    """Runs the first cell anew so that it shows nothing, while the second shows its old widget."""
    bare.page.evaluate("code => runCell(code, 0)", code)
    (root := bare.page.locator(".cw-replaced .cw")).wait_for()
    for _ in ("the knock", "the greeting"):
        bare.execute("pass")
    return KlondikePlayer(root)


@pytest.mark.parametrize("cells", ["mine", "the server"])
def test_a_game_that_shows_only_as_a_successor_resumes_in_any_host(bare, monkeypatch, cells):
    monkeypatch.setattr(connection, "_known_tabs", set())
    as_tabs(monkeypatch, cells=cells, page="mine")
    KlondikePlayer(bare.show("game = KlondikeWidget(); game")).click("stock")
    bare.show("game", cell=1)
    successor_after(bare, "game = KlondikeWidget()").expect_moves(1)


def test_an_onlooker_brings_nothing_until_it_shows_the_widget_itself(bare, monkeypatch):
    as_tabs(monkeypatch, cells="mine", page="mine")
    KlondikePlayer(bare.show("game = KlondikeWidget(); game")).click("stock")
    bare.show("game", cell=1)
    wishes = json.dumps({"winnable_only": True, "theme": "dark"})
    bare.page.evaluate("text => localStorage.setItem('cardwidget-preferences', text)", wishes)
    as_tabs(monkeypatch, cells="theirs", page="mine")
    code = "game = KlondikeWidget(); heard = []; game.connection.on('*', heard.append)"
    successor = successor_after(bare, code)
    assert bare.value("[heard, game.winnable_only, game.theme]") == [[], False, None]
    bare.show("game", cell=2)
    successor.expect_moves(1)
    assert bare.value("[game.winnable_only, game.theme]") == [True, "dark"]

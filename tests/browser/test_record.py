"""The record and the comforts, as a player meets them."""

import json

from playwright.sync_api import expect

from cardwidget import KlondikeWidget, klondike
from cardwidget.klondike.rules import ready_to_finish
from tests.browser.players import (
    KlondikePlayer,
    pairs_on,
    play_klondike,
    play_pexeso,
    store_the_sample_records,
)
from tests.klondike.tables import positions_along, table, winning_line
from tests.reference import DATA
from tests.widgets.test_record import Player

SAMPLE = DATA / "saves" / "klondike-record-1.json"


def nearly_won(number, folder):
    """The file of a game played without help, and the one move after which it can be finished."""
    line = winning_line(number)
    last = [*map(ready_to_finish, positions_along(klondike.deal(number), line))].index(True) - 1
    player = Player(KlondikeWidget(deal=number))
    player.play(*line[:last], clock=100 * number)
    player.widget.save(path := folder / f"{number}.json")
    player.widget.close()
    return path, line[last]


def give_file(player, press, path):
    with player.page.expect_file_chooser() as chooser:
        press()
    chooser.value.set_files(path)


def open_game(player, path):
    give_file(player, lambda: player.choose("Open a file"), path)
    expect(player.root.locator(".cw-deal")).to_contain_text(f"Deal {path.stem} ")


def win(player, move):
    player.root.evaluate("(root) => root.scrollIntoView()")
    player.play_by_mouse(move)
    player.press("Finish game")
    player.expect_message("You won")


def expect_record(player, games, **rows):
    """Of draw one. Each row has the figure of all wins, and that of the wins without help."""
    player.choose("Your record")
    figures = player.root.get_by_role("table").first
    expect(figures.locator("caption span")).to_have_text(games)
    for name, cells in rows.items():
        row = figures.get_by_role("row").filter(has_text=name.replace("_", " "))
        expect(row.get_by_role("cell")).to_have_text([str(cell) for cell in cells])
    player.press("Close")


def test_the_record_is_right_after_wins_losses_reloads_and_two_tabs(lab, open_notebook, tmp_path):
    (first, first_move), (second, second_move) = (nearly_won(n, tmp_path) for n in (2, 3))
    player = play_klondike(lab, None)
    open_game(player, first)
    win(player, first_move)
    moves = lab.value("len(game.moves)")
    player.keys("Control+z", "Control+y", "Control+z")
    player.press("New game")
    player.click("stock")
    expect_record(player, "1 game · 1 more unfinished", won=(1, 1), fewest_moves=(moves, moves))

    # The game goes on in a new widget, and is left, taken back and left again.
    player = play_klondike(lab, None)
    player.expect_moves(1)
    player.press("New game")
    expect_record(player, "2 games · 1 lost", current_streak=(0, 0))
    player.press("Back to the previous game")
    expect_record(player, "1 game · 1 more unfinished", current_streak=(1, 1))
    open_game(player, second)

    # A second tab shows the same widget, and wins its game after an undo.
    lab.reload()
    lab.restored_widget()
    expect_record(player, "2 games · 1 lost")
    other = open_notebook(context=lab.page.context, name=lab.name)
    tab = KlondikePlayer(other.restored_widget())
    tab.press("Undo")
    tab.press("Redo")
    win(tab, second_move)
    figures = {"won": (2, 1), "share": ("67%", "33%"), "current_streak": (1, 0)}
    expect_record(tab, "3 games · 1 lost", **figures)

    # The first game is won once more, in a widget of its own.
    again = KlondikePlayer(other.show("KlondikeWidget(deal=5)", cell=1))
    open_game(again, first)
    win(again, first_move)
    lab.page.bring_to_front()
    expect_record(player, "3 games · 1 lost", **figures)

    # An open record follows what the other tab does.
    tab.choose("Your record")
    player.choose("Your record")
    player.press("Clear")
    player.press("Clear for good?")
    expect(tab.root.locator("caption span")).to_have_text(["0 games", "0 games"])


def test_a_record_goes_to_a_file_and_is_merged_back_and_a_bad_file_changes_nothing(bare, tmp_path):
    def merge(content, answer):
        (path := tmp_path / "record.json").write_bytes(content)
        give_file(player, lambda: player.press("Merge a saved record"), path)
        expect(player.root.get_by_role("dialog")).to_contain_text(answer)

    player, sample = play_klondike(bare, 1), SAMPLE.read_text()
    player.click("stock")
    player.choose("Your record")
    merge(sample.replace('"version":1', '"version":2').encode(), "The record is in format 2")
    merge(sample.replace("405.9", '"6:45"').encode(), "in result 4, “seconds” is missing or wrong")
    merge(sample.encode().ljust(8_000_001), "larger than the limit of 8 MB")
    merge(sample.encode("utf-16"), "6 games were added")
    with bare.page.expect_download() as download:
        player.press("Save the record")
    saved = download.value.path().read_bytes()
    assert all(one in json.loads(saved)["results"] for one in json.loads(sample)["results"])
    merge(saved, "already has every game")
    player.button("Clear").dblclick()
    player.press("Clear for good?")
    merge(saved, "7 games were added")
    player.press("Close")
    expect_record(player, "4 games · 1 lost · 1 more unfinished", best_time=("3:24", "5:12"))


def test_the_calendar_shows_the_won_days_and_opens_any(bare):
    store_the_sample_records(bare)
    player = play_klondike(bare, 1)
    year, month = bare.page.evaluate("[new Date().getFullYear(), new Date().getMonth() + 1]")
    months = 12 * (2026 - year) + 12 - month

    def open_december():
        player.choose("Calendar of daily deals")
        for _ in range(abs(months)):
            player.button("Next month" if months > 0 else "Previous month").click()

    open_december()
    expect(player.root.get_by_role("dialog")).to_contain_text("Draw one · 2 of 31 won")
    for name in ("1 December 2026: won", "2 December 2026: won with help", "5 December 2026"):
        expect(player.button(name)).to_be_visible()
    player.press("9 December 2026")
    expect(player.root.locator(".cw-deal")).to_contain_text("Daily deal 2026-12-09")
    player.click("stock")
    open_december()
    player.press("9 December 2026: begun")
    player.expect_message("already playing")
    for day, moves in [("8 December 2026", 0), ("9 December 2026: begun", 1)]:
        open_december()
        player.press(day)
        player.expect_moves(moves)
    player.click("stock")
    assert bare.value("game._reports['latest'][-1]['helped']") is False


def test_pexeso_keeps_the_best_games_played_alone(bare):
    store_the_sample_records(bare)
    player = play_pexeso(bare, "players=['Ann'], pairs=2")
    player.start()
    player.tap(*(card for pair in pairs_on(bare) for card in pair))
    player.choose("Your record", "Game")
    tables = player.root.get_by_role("table")
    expect(tables.locator("h3")).to_have_text(["2 pairs", "8 pairs", "32 pairs"])
    expect(tables.locator("tbody td:nth-of-type(1)")).to_have_text(["2", "15", "12", "88"])


def test_one_tap_plays_a_card_on_a_left_handed_table_and_safe_cards_follow(bare):
    player = play_klondike(
        bare, str(table("7D:9H/??????:TS/:8C/AD:7H/??????:KC/??????:KS/??????:KH"))
    )
    for comfort in ("One tap plays a card", "Safe cards go up by themselves", "Left-handed table"):
        player.tick(comfort)
    expect(player.root.locator("[data-pile]").first).to_have_attribute("data-pile", "foundation-C")
    assert player.point("foundation-S") < player.point("waste") < player.point("stock")
    player.burst([player.point("9H")] * 2)  # The second tap of a habit must spare the 7 beneath.
    player.click("7H")
    assert bare.value("[str(move) for move in game.moves]") == ["9H>2", "7H>3", "AD>F"]
    player.click("AD")  # It is only picked up, and must not spoil the next tap.
    player.click("TS")
    player.expect_message("has nowhere to go")
    player.press("Undo")
    player.pile("column-4").focus()
    player.keys("Enter")
    assert (player.marked("held"), bare.value("len(game.moves)")) == (["7H"], 1)


def test_new_game_deals_the_difficulty_that_the_menu_remembers(bare):
    player = play_klondike(bare, 1)
    player.button("More").click()
    player.root.get_by_role("combobox", name="New games").select_option("Hard")
    player.keys("Escape")
    player = play_klondike(bare, 2)
    player.press("New game")
    player.expect_message("This deal is hard")
    assert bare.value("klondike.difficulty(game.opening)") == "hard"

"""A user's game has the coach, the deals and the record that Klondike has."""

import pytest

from cardwidget import MachineWidget, SolverWidget, TableWidget, coach, klondike, machines, search
from cardwidget.cards import Drag, Tap
from cardwidget.coach import deals
from cardwidget.search import general
from cardwidget.widgets.layouts import describe_gesture
from tests.cards.games import GAMES
from tests.coach.test_any_game import short_golf, winnable
from tests.widgets.pages import Page, eventually

WINNABLE = next(winnable(short_golf))


def play(page, *moves):
    for move in moves:
        page.send("gesture", **describe_gesture(move))


def test_a_lost_game_is_reviewed_tried_again_and_won_with_help():
    page = Page(table := TableWidget(short_golf, WINNABLE, show_verdict=True))
    eventually(lambda: page.snapshot["verdict"] == "winnable")
    play(page, *[Tap("stock")] * 9)
    eventually(lambda: page.snapshot["verdict"] == "unwinnable")
    page.ask("review")
    eventually(lambda: len(page.snapshot["review"]["percents"]) == 10)
    page.send("branch")
    assert "better move is marked" in page.message
    while move := table.hint():
        play(page, move)
    assert table.position.won
    (report,) = table._reports["latest"]
    assert (report["outcome"], report["helped"], report["variant"]) == ("won", True, 0)


def test_after_another_try_a_hint_knows_the_stock_that_the_first_one_showed():
    page = Page(table := TableWidget(short_golf, WINNABLE, peek=False))
    table.hint()
    assert "Without peeking" in page.message
    play(page, *[Tap("stock")] * 9)
    page.send("restart")
    table.hint()
    assert "It begins a win" in page.message


def test_the_daily_deal_is_named_saved_and_recorded_by_its_day(tmp_path):
    page = Page(table := TableWidget(short_golf))
    page.ask("daily", today="2026-12-25")
    assert table.position == coach.daily(short_golf, "2026-12-25")
    assert page.snapshot["title"]["en"] == f"Daily deal 2026-12-25 · {table.deal}"
    play(page, *search.solve(table.position).moves)
    assert table._reports["latest"][-1]["daily"] == "2026-12-25"
    table.save(tmp_path / "day.json")
    loaded = Page(TableWidget.load(tmp_path / "day.json", game=short_golf))
    assert loaded.snapshot["daily"] == "2026-12-25"
    assert TableWidget(short_golf, "2026-12-25").deal == table.deal


def test_two_deals_that_look_alike_are_two_games_in_the_record():
    page = Page(table := TableWidget(GAMES["spider"], 1))
    for number in (2, 3):
        play(page, Tap("stock"))
        table.new_game(number)
    assert len({report["deal"] for report in table._reports["latest"]}) == 2


def test_new_games_are_winnable_on_request():
    page = Page(table := TableWidget(short_golf, winnable_only=True))
    for _ in range(3):
        assert search.solve(table.position).verdict == "winnable"
        page.ask("new_game")


def test_a_game_that_the_search_cannot_decide_stops_offering_what_needs_a_verdict(monkeypatch):
    monkeypatch.setattr(general, "MOST_NODES", 10)
    monkeypatch.setattr(deals, "_MOST_UNDECIDED", 2)
    page = Page(table := TableWidget(GAMES["spider"], 1, winnable_only=True))
    page.ask("new_game")
    assert ("cannot tell" in page.message, page.snapshot["canDecide"]) == (True, False)
    page.ask("new_game")
    assert table.deal != 1


def test_the_live_verdict_stops_thinking_when_the_rules_fail():
    broken = machines.Machine(short_golf(0).rows, final="won", data=short_golf(0).data, key=list)
    page = Page(table := TableWidget(broken))
    table.show_verdict = True
    eventually(lambda: page.snapshot["verdict"] == "unknown")
    assert "key must return" in page.message


def test_only_what_makes_sense_is_offered():
    def offered(game):
        snapshot = TableWidget(game)._snapshot
        return snapshot["comforts"], snapshot["hasSecrets"], snapshot["canDecide"]

    assert offered(GAMES["golf"]) == (["one_tap", "left_handed"], True, True)
    assert offered(GAMES["freecell"](1))[1:] == (False, False)
    assert offered(GAMES["blackjack"]) == ([], True, True)


def test_a_left_handed_table_has_the_stock_on_the_right():
    piles = TableWidget(GAMES["golf"], left_handed=True)._snapshot["table"]["piles"]
    assert [tuple(pile["at"]) for pile in piles[:3]] == [(6, 0), (5, 0), (0, 1)]


def test_a_game_with_no_move_left_is_lost_and_its_clock_stands():
    page = Page(table := TableWidget(GAMES["golf"], 7))
    while moves := table.position.legal_moves():
        assert not page.snapshot["paused"]
        play(page, moves[0])
    assert ("the game is lost" in page.message, page.snapshot["paused"]) == (True, True)
    assert table._reports["latest"][-1]["outcome"] == "lost"


def test_a_card_with_nowhere_to_go_says_so():
    page = Page(TableWidget(GAMES["golf"], 7))
    play(page, Drag("waste", 1, "best"))
    assert page.message.endswith("has nowhere to go.")


@pytest.mark.parametrize("intent", ["undo", "new_game"])
def test_the_diagram_does_not_stay_lit_on_a_transition_that_was_taken_back(intent):
    page = Page(table := TableWidget(GAMES["golf"](7)))
    diagram = Page(MachineWidget(table))
    play(page, Tap("stock"))
    eventually(lambda: diagram.snapshot["lit"])
    page.send(intent)
    eventually(lambda: diagram.snapshot["lit"] is None)


def test_the_table_takes_klondike():
    page = Page(table := TableWidget(klondike.deal, 2))
    table.play("AS>F")
    assert (page.snapshot["style"], table.hint()) == (
        "klondike",
        klondike.hint(table.position).move,
    )
    assert TableWidget(klondike.deal(2, draw=3)).position == klondike.deal(2, draw=3)
    assert MachineWidget(table).state == "playing"


def explored(position, policy, **options):
    explorer = SolverWidget(position, policy=policy, seconds=1, **options)
    eventually(lambda: explorer.playout)
    return str(explorer.playout)


def test_a_policy_in_the_explorer_sees_the_real_stock_only_if_it_asks():
    stocks = []

    def nosy(seen, rng):
        stocks.append(seen.data["stock"])

    explored(game := short_golf(1), nosy)
    assert game.data["stock"] not in stocks
    explored(game, nosy, peek=True)
    assert stocks[-1] == game.data["stock"]


def test_a_policys_failure_comes_first_with_its_own_line():
    def mine(seen, rng):
        return next(seen.layout()[name].top for name in ["nowhere"])

    said = explored(short_golf(WINNABLE), mine)
    assert said.startswith(
        "Your policy fails. At its very first move it raises an exception in mine"
    )
    assert "(return next(seen.layout()[name].top" in said


def test_a_row_of_klondike_is_replayed_with_its_own_draw():
    table = TableWidget.replay({"deal": 2, "draw": 3, "moves": "draw"}, game=klondike.deal)
    table.redo()
    assert table.position == klondike.deal(2, draw=3).play("draw")

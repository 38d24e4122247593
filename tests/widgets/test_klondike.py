import datetime
import json
import re

import pytest
import traitlets

from cardwidget import IllegalMoveError, KlondikeWidget, klondike
from tests.klondike.tables import FINISHABLE, STUCK_FACE_UP, STUDY, losing_move_in, winning_line
from tests.widgets.pages import Page, eventually


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"deal": 42, "draw": 3}, klondike.deal(42, draw=3)),
        ({"deal": datetime.date(2026, 12, 1)}, klondike.deal(12026120101)),
        ({"deal": STUCK_FACE_UP}, STUCK_FACE_UP),
        ({"deal": STUCK_FACE_UP, "draw": 1}, FINISHABLE),
        ({"deal": "pysol:100003"}, klondike.parse("pysol:100003")),
    ],
)
def test_a_deal_is_a_number_a_date_a_position_or_text(arguments, expected):
    assert KlondikeWidget(**arguments).position == expected


@pytest.mark.parametrize(
    "arguments", [{"draw": 2}, {"deal": -1}, {"language": "de"}, {"deal": "x"}]
)
def test_a_wrong_argument_is_refused(arguments):
    with pytest.raises(ValueError, match=r"1 or 3|from 0 to|'en' or 'cs'|not a deal number"):
        KlondikeWidget(**arguments)


def test_the_traits_follow_the_game_together():
    game, seen = KlondikeWidget(deal=2), []
    game.observe(lambda _: seen.append((len(game.moves), game.phase, game.position.won)), "moves")
    for move in winning_line(2):
        game.play(move)
    assert seen[0] == (1, "playing", False)
    assert seen[-2:] == [(len(seen) - 1, "ready to finish", False), (len(seen), "won", True)]
    assert (game.opening, game.moves) == (klondike.deal(2), winning_line(2))
    with pytest.raises(traitlets.TraitError, match="read-only"):
        game.phase = "dealt"


def test_an_observer_may_play_on():
    game = KlondikeWidget(deal=1)
    game.observe(lambda _: len(game.moves) < 5 and game.play("draw"), "position")
    game.play("AD>F")
    assert (game.opening, len(game.moves)) == (klondike.deal(1), 5)


def test_setting_the_position_starts_a_game_that_can_be_taken_back():
    game = KlondikeWidget(deal=1)
    game.play("draw")
    game.position = STUDY
    assert (game.opening, game.moves, game.phase) == (STUDY, (), "dealt")
    assert game.take_back()
    assert (game.opening, len(game.moves), game.phase) == (klondike.deal(1), 1, "playing")
    assert not game.take_back()


def test_an_illegal_move_raises_what_the_widget_shows_and_changes_nothing():
    game = KlondikeWidget(deal=STUDY, language="cs")
    with pytest.raises(IllegalMoveError) as refusal:
        game.play("8S>1")
    (page := Page(game)).send("move", move="8S>1")
    assert page.snapshot["message"]["text"]["cs"] == refusal.value.reason
    assert (game.position, game.moves) == (STUDY, ())


def test_the_snapshot_names_no_face_down_card():
    page = Page(KlondikeWidget(deal=STUDY))
    page.ask("hint")
    hidden = [*STUDY.stock, *(card for column in STUDY.columns for card in column.face_down)]
    text = json.dumps(page.snapshot | {"game": None})
    assert [card for card in hidden if str(card) in text] == []


def test_quick_moves_from_one_page_all_count():
    page = Page(game := KlondikeWidget(deal=1))
    seen = page.snapshot["revision"]
    for _ in range(20):
        page.send("move", move="draw", base=seen)
    assert len(game.moves) == 20


@pytest.mark.parametrize("who", ["python", "another page", "a new deal"])
def test_a_move_made_on_a_table_that_has_changed_is_refused(who):
    page = Page(game := KlondikeWidget(deal=1))
    seen = page.snapshot["revision"]
    if who == "python":
        game.play("AD>F")
    else:
        Page(game).send("move", move="AD>F") if who == "another page" else page.send("new_game")
    before = game.position
    page.send("move", move="draw", base=seen)
    assert game.position == before
    assert "table changed" in page.message


def test_a_long_python_loop_sends_few_snapshots_and_ends_on_the_last():
    game, sent = KlondikeWidget(deal=1), []
    game.observe(sent.append, "_snapshot")
    for _ in range(3000):
        game.play("draw")
    eventually(lambda: sent[-1].new["moves"] == 3000)
    assert len(sent) < 1000


def test_one_undo_takes_back_a_whole_finish():
    game = KlondikeWidget(deal=FINISHABLE)
    game.finish()
    count = len(game.moves)
    assert (game.phase, count > 30) == ("won", True)
    game.undo()
    assert (game.position, game.moves) == (FINISHABLE, ())
    game.redo()
    assert len(game.moves) == count


def test_the_daily_deal_moves_to_the_players_date_if_untouched():
    untouched, touched = KlondikeWidget(deal="daily"), KlondikeWidget(deal="daily")
    touched.play("draw")
    for game in (untouched, touched):
        Page(game).hello(today="2020-02-02")
    eventually(lambda: untouched.position == klondike.daily("2020-02-02"))
    assert touched.opening == klondike.daily(datetime.date.today())


def test_the_live_verdict_is_off_until_asked_for():
    page = Page(game := KlondikeWidget(deal=STUCK_FACE_UP))
    assert page.snapshot["verdict"] is None
    game.show_verdict = True
    eventually(lambda: page.snapshot["verdict"] == "unwinnable")
    game.position = FINISHABLE
    eventually(lambda: page.snapshot["verdict"] == "winnable")


@pytest.mark.parametrize("by", ["button", "move"])
def test_trying_again_from_a_review_keeps_the_original_line(by):
    opening, line = klondike.deal(3, draw=3), winning_line(3, 3)
    index, blunder = losing_move_in(opening, line)
    page = Page(game := KlondikeWidget(deal=opening))
    for move in (*line[:index], blunder, "draw"):
        game.play(move)
    original = game.moves
    assert game.review().losing_move == page.snapshot["review"]["losingStep"] == index
    page.send("seek", step=index)
    if by == "button":
        page.send("branch")
    game.play(line[index])
    assert (game.moves, page.snapshot["review"]) == (line[: index + 1], None)
    game.take_back()
    assert game.moves == original


def test_a_row_of_an_experiment_opens_for_replay():
    game = KlondikeWidget.replay({"deal": "1", "draw": 3, "moves": "AD>F draw"})
    game.redo()
    assert game.position == klondike.deal(1, draw=3).play("AD>F")


def test_a_static_export_gets_a_picture():
    data, _ = KlondikeWidget(deal=STUDY)._repr_mimebundle_()
    assert re.search('data-card="9C"', data["image/svg+xml"])
    assert "application/vnd.jupyter.widget-view+json" in data

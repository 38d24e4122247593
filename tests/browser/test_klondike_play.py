import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from cardwidget import klondike
from tests.browser.bare import bare_page
from tests.browser.notebook import new_context
from tests.browser.players import play_klondike, table_of
from tests.klondike.tables import FINISHABLE, STUCK_FACE_UP, STUDY, table, winning_line


@pytest.mark.parametrize(
    ("host", "hands", "draw"),
    [
        ("bare", "mouse touch keyboard", 3),
        pytest.param("lab", "mouse", 1, marks=pytest.mark.release),
        pytest.param("lab", "touch", 3, marks=pytest.mark.release),
        pytest.param("lab", "keyboard", 1, marks=pytest.mark.release),
    ],
)
def test_a_whole_game_is_won(request, host, hands, draw):
    player = play_klondike(page := request.getfixturevalue(host), 3, f"draw={draw}")
    player.pile("stock").focus()
    for move, hand in zip(line := winning_line(3, draw), cycle(hands.split())):
        getattr(player, f"play_by_{hand}")(move)
    player.expect_message(f"You won in {len(line)} moves!")
    expect(player.button("Play again")).to_be_visible()
    assert page.value("game.phase") == "won"


def test_the_table_is_laid_out_as_the_rules_say(bare):
    player = play_klondike(bare, 1)
    assert player.table() == table_of(klondike.deal(1))
    assert player.root.locator("[data-card]").count() == 7
    top_row = ["stock", "waste", *(f"foundation-{suit}" for suit in "CDHS")]
    above = ["column-1", "column-2", "column-4", "column-5", "column-6", "column-7"]
    for pile, column in zip(top_row, above, strict=True):
        upper, lower = player.pile(pile).bounding_box(), player.pile(column).bounding_box()
        assert upper["x"] == lower["x"]
        assert upper["y"] + upper["height"] < lower["y"]


def test_every_kind_of_move_can_be_dragged(bare):
    player, position = play_klondike(bare, STUDY), STUDY
    for move in ["8D>1", "7C>1", "KH>4", "AD>F", "2S>7", "QS>4"]:
        player.play_by_mouse(move)
        position = position.play(move)
        assert player.table() == table_of(position)
    player.expect_moves(6)


def test_a_drop_on_any_foundation_goes_to_the_cards_own(bare):
    player = play_klondike(bare, STUDY)
    player.drag("AD", "foundation-S")
    assert player.table()["foundation-D"] == (0, ["AD"])


def test_a_pen_drags_too(bare):
    player = play_klondike(bare, STUDY)
    device = bare.page.context.new_cdp_session(bare.page)
    path = {"mousePressed": "8H", "mouseMoved": "column-1", "mouseReleased": "column-1"}
    for kind, name in path.items():
        x, y = player.point(name)
        pen = {"button": "left", "buttons": 1, "clickCount": 1, "pointerType": "pen"}
        device.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **pen})
    player.expect_moves(1)


def test_a_finger_drags_without_scrolling(bare):
    player = play_klondike(bare, STUDY)
    device = bare.page.context.new_cdp_session(bare.page)
    (x0, y0), (x1, y1) = player.point("AD"), player.point("foundation-D")
    for step in range(6):
        point = {"x": x0 + (x1 - x0) * step / 5, "y": y0 + (y1 - y0) * step / 5}
        kind = "touchMove" if step else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.expect_moves(1)


def test_a_held_card_marks_its_places_without_a_message_and_bare_table_lets_go(bare):
    player = play_klondike(bare, STUDY)
    bare.execute("heard = []; game.on_msg(lambda _, message, __: heard.append(message))")
    player.click("8H")
    assert (player.marked("held"), player.marked("target")) == (["8H", "7C", "6D"], ["column-1"])
    x, y = player.point("column-1")
    bare.page.mouse.click(x, y + 150)
    assert player.marked("held") == player.marked("target") == []
    player.drag("AD", "column-4", drop=False)
    assert (player.marked("dragged"), player.marked("target")) == (["AD"], ["foundation-D"])
    player.keys("Escape")
    bare.page.mouse.up()
    # A timer, and no gesture, makes the page poll while Python has a job in the background.
    gestures = [message for message in bare.value("heard") if message["kind"] != "poll"]
    assert (player.table(), gestures) == (table_of(STUDY), [])


@pytest.mark.parametrize(
    ("card", "pile", "reason"),
    [
        ("8S", "column-1", "The 9 of clubs takes a red 8, not a black one."),
        ("9C", "column-4", "An empty column takes only a king"),
        ("3H", "foundation-C", "starts with the ace of hearts"),
        ("2S", "foundation-H", "it can only go to a column"),
        ("9C", "waste", "never go back to the stock or the waste"),
    ],
)
def test_a_card_that_does_not_belong_goes_back_with_the_reason(bare, card, pile, reason):
    player = play_klondike(bare, STUDY)
    player.drag(card, pile)
    player.expect_message(reason)
    assert player.table() == table_of(STUDY)


@pytest.mark.parametrize("taps", [2, 4])
@pytest.mark.parametrize("device", ["mouse", "touchscreen"])
def test_a_double_tap_sends_one_card_home_and_never_a_second(bare, device, taps):
    player = play_klondike(bare, STUDY)
    x, y = player.point("AD")
    player.burst([(x, y + 40)] * taps, device)
    assert player.table() == table_of(STUDY.play("AD>F"))


def test_quick_taps_on_the_stock_all_count_and_turn_the_waste_over(bare):
    player = play_klondike(bare, 1)
    player.burst([player.point("stock")] * 26)
    player.expect_moves(26)
    assert player.table() == table_of(klondike.deal(1).play("draw"))


@pytest.mark.parametrize("left", range(5))
def test_draw_three_fans_a_short_stock_so_that_each_card_can_be_read(bare, left):
    kings = [f":{king}" for king in ("KC", "KD", "KH", "KS")[left:]]
    columns = "/".join([*kings, *[":"] * (7 - len(kings))])
    position = table(columns, stock="KCKDKHKS"[: 2 * left], tops="QCQDQHQS", draw=3)
    player = play_klondike(bare, position)
    for _ in range(3):
        player.click("stock")
        position = position.play("draw") if left else position
        assert player.table() == table_of(position)
        assert all(player.is_readable(card) for card in position.waste[-3:])


def test_undo_goes_back_to_the_start_and_redo_forward(bare):
    player = play_klondike(bare, STUDY)
    for move in ("8H>1", "draw"):
        player.play_by_mouse(move)
    player.press("Undo")
    player.expect_moves(1)
    player.keys("Control+z", "Control+z")
    assert player.table() == table_of(STUDY)
    expect(player.button("Undo")).to_be_disabled()
    player.press("Redo")
    player.keys("Control+y")
    assert player.table() == table_of(STUDY.play("8H>1").play("draw"))


@pytest.mark.parametrize("part", ["Hint", "More", "How to play", "Deal 1"])
def test_ctrl_z_undoes_whichever_part_has_the_focus(bare, part):
    player = play_klondike(bare, 1)
    player.click("stock")
    player.press(part)
    if player.root.get_by_role("dialog").is_visible():
        # A dialog keeps the keys until it is closed, and then hands the focus back to its button.
        player.keys("Meta+z", "Escape")
        player.expect_moves(1)
    player.keys("Meta+z")
    player.expect_moves(0)


def test_the_keyboard_widens_narrows_and_drops_what_is_held(bare):
    player = play_klondike(bare, STUDY)
    player.pile("column-2").focus()
    player.keys("Tab", "Enter", "ArrowUp", "ArrowUp", "ArrowUp")
    assert player.marked("held") == ["8H", "7C", "6D"]
    player.keys("ArrowDown")
    assert player.marked("held") == ["7C", "6D"]
    player.keys("Escape", "ArrowUp")
    assert (player.marked("held"), player.focused_pile()) == ([], "waste")
    player.keys("Enter", "1", "6", "f", "d")
    assert bare.value("list(map(str, game.moves))") == ["8D>1", "AD>F", "draw"]


def test_a_hint_lifts_the_card_and_frames_its_place_or_points_at_the_stock(bare):
    player = play_klondike(bare, table("KS:KH/:KC/:KD/:/:/:/:", tops="QCQDQHQS"))
    player.press("Hint")
    pile, card = sorted(player.marked("hinted"), key=len, reverse=True)
    frame = "(pile) => getComputedStyle(pile, '::after').borderStyle"
    assert player.pile(pile).evaluate(frame) == "dashed"
    expect(player.card(card)).not_to_have_css("transform", "none")
    player.expect_message("Move the king")

    player = play_klondike(bare, table(":/:/:/:/:/:/:", tops="KCKDKHQS"))
    player.press("Hint")
    assert player.marked("hinted") == ["stock"]


def test_a_hint_admits_a_lost_game_and_then_that_nothing_is_left(bare):
    player = play_klondike(bare, 6, "draw=3")
    player.press("Hint")
    player.expect_message("can no longer be won")
    bare.execute("while advice := game.hint(): game.play(advice.move)")
    player.press("Hint")
    player.expect_message("No useful move is left")


def test_finish_appears_below_the_cards_counts_its_moves_and_is_one_undo(bare):
    player = play_klondike(bare, STUDY)
    expect(player.button("Finish game")).to_be_hidden()
    bare.execute(f"game.position = {FINISHABLE!r}")
    expect(player.button("Finish game")).to_be_visible()
    assert player.button("Finish game").bounding_box()["y"] > player.point("column-7")[1]
    player.press("Finish game")
    player.expect_message("You won")
    player.expect_moves(bare.value("len(game.moves)"))
    player.keys("Control+z")
    assert player.table() == table_of(FINISHABLE)


def test_finish_moves_nothing_in_a_lost_game(bare):
    player = play_klondike(bare, STUCK_FACE_UP)
    player.press("Finish game")
    player.expect_message("cannot be finished")
    assert player.table() == table_of(STUCK_FACE_UP)


@pytest.mark.parametrize("button", ["New game", "Draw three"])
def test_a_new_deal_or_draw_count_can_be_taken_back(bare, button):
    player = play_klondike(bare, 1)
    expect(player.button("Draw one")).to_have_attribute("aria-pressed", "true")
    player.click("stock")
    player.press(button)
    player.expect_moves(0)
    number = int(re.sub(r"\D", "", player.root.locator(".cw-deal").inner_text()))
    assert player.table() == table_of(klondike.deal(number))
    assert bare.value("game.position.draw") == (3 if button == "Draw three" else 1)
    player.press("Back to the previous game")
    assert player.table() == table_of(klondike.deal(1).play("draw"))


def test_new_games_can_be_limited_to_winnable_ones(bare):
    player = play_klondike(bare, 1, "draw=3")
    player.tick("Winnable deals only")
    for _ in range(8):
        player.press("New game")
        assert bare.value("klondike.solve(game.position, seconds=None).verdict") == "winnable"


def test_the_deal_box_takes_any_format_and_explains_a_wrong_one(bare):
    player = play_klondike(bare, 1, "draw=3")
    player.choose("Enter a deal")
    expect(player.root.get_by_label("This deal, to share")).to_have_value("1 draw 3")
    box = player.root.get_by_label("Deal number or position")
    box.fill(str(STUDY).replace("9C", "8S"))
    player.press("Play this deal")
    expect(player.root.get_by_role("alert")).to_contain_text("Repeated: 8S. Missing: 9C.")
    box.fill("")
    player.keys(*str(10**20 - 1), "Enter")
    expect(player.button(f"Deal {10**20 - 1} · Draw three")).to_be_visible()
    player.click("stock")
    player.choose("Restart this deal")
    assert bare.value("game.position") == str(klondike.deal(10**20 - 1, draw=3))


@pytest.fixture
def far_east(browser):
    """A Czech browser at noon of 1 December 2026 in London, which is its 2 December."""
    script = """const Real = Date, shift = Real.parse("2026-12-01T12:00Z") - Real.now();
    Date = class extends Real {
      constructor(...given) { super(...(given.length ? given : [Real.now() + shift])); }
    }"""
    with new_context(browser, locale="cs-CZ", timezone_id="Pacific/Kiritimati") as context:
        context.add_init_script(script)
        with bare_page(context.new_page()) as page:
            yield page


def test_the_daily_deal_is_of_the_players_date_and_labels_are_in_the_browsers_language(far_east):
    player = play_klondike(far_east, 1)
    player.press("Denní rozdání")
    assert far_east.value("game.position") == str(klondike.daily("2026-12-02"))
    player.press("Po třech")
    assert far_east.value("game.position") == str(klondike.daily("2026-12-02", draw=3))
    for label in ("Nová hra", "Zpět o tah", "Rada", "Jak se hraje"):
        expect(player.button(label)).to_be_visible()
    far_east.execute(f"game.position = {FINISHABLE!r}")
    player.press("Dokončit hru")
    player.expect_message("Vyhráli jste")


def test_the_clock_runs_from_the_first_move_but_not_out_of_sight_or_after_the_win(bare):
    def advances():
        before = player.seconds()
        bare.page.wait_for_timeout(1500)
        return player.seconds() > before

    def set_hidden(hidden):
        bare.page.evaluate(
            """(value) => {
                 Object.defineProperty(document, "hidden", { value, configurable: true });
                 document.dispatchEvent(new Event("visibilitychange"));
               }""",
            hidden,
        )

    player = play_klondike(bare, FINISHABLE)
    assert not advances()
    player.click("stock")
    expect(player.root.get_by_role("timer")).not_to_have_text("0:00")
    set_hidden(True)
    stood = not advances()
    set_hidden(False)
    assert stood
    player.press("Finish game")
    assert not advances()
    assert bare.value("game.session.game.clock") >= 1


def test_how_to_play_has_a_three_line_summary_then_rules_and_controls(bare):
    player = play_klondike(bare, 1)
    player.press("How to play")
    sheet = player.root.get_by_role("dialog")
    expect(sheet.get_by_role("list").first.get_by_role("listitem")).to_have_count(3)
    expect(sheet.get_by_role("heading")).to_have_text(["How to play", "Rules", "Controls"])
    player.keys("Escape")
    expect(player.button("How to play")).to_be_focused()


def test_a_screen_reader_hears_piles_cards_and_moves(bare):
    player = play_klondike(bare, STUDY)
    name = "Column 3: 2 cards face down, 8 of hearts, 7 of clubs, 6 of diamonds"
    expect(player.pile("column-3")).to_have_accessible_name(name)
    voice = player.root.locator(".cw-voice")
    player.pile("column-6").dispatch_event("click")
    expect(voice).to_contain_text("Holding: ace of diamonds. It can go to: Foundation of diamonds.")
    player.pile("foundation-D").dispatch_event("click")
    expect(voice).to_contain_text("to its foundation. The 2 of diamonds turns over.")

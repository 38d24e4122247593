"""Games written by users: three from the notebook, and Spider and Pyramid."""

import pytest
from playwright.sync_api import expect

from cardwidget.cards import Drag, Tap
from cardwidget.cards.machine import position_of
from tests.browser.players import KlondikePlayer
from tests.browser.test_looks import AXE
from tests.cards.games import GAMES, SOURCE
from tests.lengths import sample

DEAL = 7
# Deals of blackjack: one can take three cards, and one wins as it is.
LOW_HAND, WINNING_HAND = 1, 0


class TablePlayer(KlondikePlayer):
    """Plays any game, and keeps a position of its own to compare the page with."""

    def __init__(self, root, position=None):
        super().__init__(root)
        self.position = position
        root.scroll_into_view_if_needed()

    def point(self, pile, count=1):
        """Where a pile's card shows, counted from its top, or its empty place."""
        box = self.box(f'[data-pile="{pile}"]', count)
        return box["x"] + box["width"] * 0.2, box["y"] + 8

    def play_by_mouse(self, move):
        if isinstance(move, Drag):
            end = self.point(move.target)
            self.page.mouse.move(*self.point(move.source, move.count))
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=2)
            assert self.root.locator("[data-dragged]").count() == move.count
            self.page.mouse.up()
        else:
            self.click(move.pile) if isinstance(move, Tap) else self.press(move)

    def play_by_touch(self, move):
        if isinstance(move, Drag):
            self.page.touchscreen.tap(*self.point(move.source, move.count))
            assert move.target in self.marked("target")
        self.button(move).tap() if isinstance(move, str) else self.tap(move[-1])

    def play_by_keyboard(self, move):
        if isinstance(move, str):
            self.button(move).press("Enter")
            return
        self.root.press("ArrowRight")
        if isinstance(move, Drag):
            self.walk_to(move.source)
            self.keys("Enter", *["ArrowUp"] * (move.count - 1))
        self.walk_to(move[-1])
        self.keys("Enter")

    def walk_to(self, pile):
        piles = sorted(self.position.layout(), key=lambda pile: pile.at[::-1])
        stops = [one.name for one in piles if one.cards or not one.name.startswith("row")]
        ahead = (stops.index(pile) - stops.index(self.focused_pile())) % len(stops)
        behind = len(stops) - ahead
        for key in ["ArrowRight"] * ahead if ahead < behind else ["ArrowLeft"] * behind:
            self.page.keyboard.press(key)

    def play(self, move, hand="mouse"):
        getattr(self, f"play_by_{hand}")(move)
        self.position = self.position.play(move)
        self.expect_position()

    def expect_position(self):
        self.settle()
        piles = self.position.layout()
        assert self.table() == {p.name: (p.hidden, [*map(str, p.face_up)]) for p in piles}


def show(notebook, name, more="", deal=DEAL):
    root = notebook.show(f"table = TableWidget({name}, deal={deal}{more}); table")
    return TablePlayer(root, position_of(GAMES[name](deal)))


def next_move(position, kind):
    """The largest move of a kind, or any if there is none, after which the game goes on."""
    moves = [move for move in position.legal_moves() if any(position.play(move).legal_moves())]
    fitting = [move for move in moves if isinstance(move, kind)]
    return max(fitting, key=lambda move: move[1:2]) if fitting else moves[0]


@pytest.fixture
def own(bare):
    bare.execute(SOURCE)
    return bare


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_played_by_every_hand(own, name):
    deal = LOW_HAND if name == "blackjack" else DEAL
    player = show(own, name, deal=deal)
    expect(player.button(f"Deal {deal}")).to_be_visible()
    for hand in ("mouse", "touch", "keyboard"):
        for kind in (str,) if name == "blackjack" else (Drag, Tap):
            player.play(next_move(player.position, kind), hand)


def test_each_game_resumes_after_a_restart(lab):
    def run(name):
        lab.command("notebook:clear-all-cell-outputs")
        return lab.show(f"table = TableWidget({name}); table")

    reached = {}
    lab.execute(SOURCE)
    for name, game in sample([*GAMES.items()], 2):
        deal = LOW_HAND if name == "blackjack" else DEAL
        root = run(name)
        lab.execute(f"table.new_game({deal})")
        player = TablePlayer(root, position_of(game(deal)))
        expect(player.button(f"Deal {deal}")).to_be_visible()
        for kind in (str, str) if name == "blackjack" else (Drag, Tap):
            player.play(next_move(player.position, kind))
        reached[name] = player.position

    lab.restart_kernel()
    lab.execute(SOURCE)
    for name, position in reached.items():
        player = TablePlayer(run(name), position)
        player.expect_moves(2)
        player.expect_position()
        player.press("Undo")
        player.expect_moves(1)


def test_a_refused_drag_names_its_guard_and_the_diagram_lights_up(own):
    root = own.show(f"MachineWidget(TableWidget(golf, deal={DEAL}))")
    player = TablePlayer(root.locator(".cw-cards"), position_of(GAMES["golf"](DEAL)))
    player.play_by_mouse(Drag("column 1", 2, "waste"))
    player.expect_message("Refused by the guards last_card and one_apart")
    player.expect_position()
    expect(root.locator(".cw-log")).to_contain_text("drag (2 cards, column 1 → waste)")
    player.click("stock")
    expect(root).to_contain_text("playing → playing, by row 0")
    expect(root.locator(".fired")).to_have_attribute("data-row", "0")


def test_a_double_tap_plays_one_card_to_its_evident_place(own):
    player = show(own, "freecell")
    player.burst([player.point("column 1")] * 4)
    assert own.value("table.moves") == [["column 1", 1, "cell 1"]]


def test_an_empty_overlapped_place_takes_no_tap(own):
    player = show(own, "pyramid")
    move = next_move(player.position, Drag)
    place = player.pile(move.source).bounding_box()
    inward = 0.2 if move.source.endswith("7") else 0.8
    x, y = place["x"] + inward * place["width"], place["y"] + 8
    player.play(move)
    own.page.mouse.click(x, y)
    (held,) = player.marked("held")
    assert held in [str(pile.top) for pile in player.position.table if "row 6" in pile.name]


def test_ten_columns_fit_a_phone(lab):
    lab.execute(SOURCE)
    lab.page.evaluate("jupyterapp.shell.collapseLeft()")
    lab.page.set_viewport_size({"width": 390, "height": 1000})
    try:
        player = show(lab, "spider")
        player.play(next_move(player.position, Drag), "touch")
        table, last = player.root.bounding_box(), player.pile("column 10").bounding_box()
        assert last["x"] + last["width"] <= table["x"] + table["width"]
    finally:
        lab.page.set_viewport_size({"width": 1400, "height": 1000})


def test_piles_may_come_and_go(own):
    own.execute("""
        run = [Card(rank, "S") for rank in range(13, 0, -1)]
        hands = [run[:-2], run[-2:], *[run[:1]] * 8]
        piles = [Pile(f"column {x + 1}", c, at=(x, 1), fan="down") for x, c in enumerate(hands)]
        nearly = Spider(Layout([Pile("stock", at=(0, 0)), *piles]))
    """)
    player = TablePlayer(own.show("TableWidget(nearly)"))
    player.play_by_mouse(Drag("column 2", 2, "column 1"))
    expect(player.pile("run 1")).to_have_attribute("data-count", "13")
    player.pile("run 1").press("Control+z")
    expect(player.pile("run 1")).to_have_count(0)
    player.keys("Control+y")
    expect(player.pile("run 1")).to_be_visible()


def test_a_win_a_loss_the_help_and_another_deal(own):
    player = show(own, "blackjack", deal=WINNING_HAND)
    player.press("How to play")
    expect(player.root.get_by_role("dialog")).to_contain_text("Come closer to 21")
    player.keys("Escape")
    player.play("Stand")
    player.expect_message("You won in 1 move!")
    expect(player.root.locator(".cw-banner")).to_be_hidden()
    expect(player.button("Play again")).to_be_visible()
    player.press(f"Deal {WINNING_HAND}")
    player.keys(*str(DEAL), "Enter")
    for _ in range(3):
        player.button("Hit").dispatch_event("click")
    expect(player.root).to_have_attribute("data-ended", "")
    expect(player.button("Play again")).to_be_visible()
    own.page.evaluate(AXE.read_text(encoding="utf-8"))
    assert player.root.evaluate("async (root) => (await axe.run(root)).violations") == []


def test_a_users_text_stays_text(own):
    name = '<img src=x> "{card}"'
    player = TablePlayer(
        own.show(f"""
            layout = Layout([Pile({name!r}, cards.deck(1)[:1], at=(0, 0))], message={name!r})
            rows = [("on", "tap", "won"), ("on", {name!r}, "on")]
            TableWidget(machines.Machine(rows, data=layout), name={name!r})
        """)
    )
    expect(player.root.get_by_text(name, exact=True).filter(visible=True)).to_have_count(3)
    player.root.get_by_role("button", name=f"{name}: ").click()
    expect(player.root.locator(".cw-banner")).to_contain_text("You won!")
    assert player.root.locator("img").count() == 0

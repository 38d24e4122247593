"""The patience family at the table."""

import pytest
from playwright.sync_api import expect

from cardwidget import patience, search
from cardwidget.cards import Drag, Tap
from tests.browser.players import KlondikePlayer
from tests.lengths import IN_FULL
from tests.patience.tables import near_the_end, table

KINDS = ("freecell", "spider", "tripeaks", "pyramid")


class PatiencePlayer(KlondikePlayer):
    """Two packs have twins, so it goes by piles and counts, and not by cards."""

    def spot(self, pile, count=1):
        box = self.box(f'[data-pile="{pile}"]', count)
        return box["x"] + box["width"] / 2, box["y"] + (8 if count > 1 else box["height"] / 2)

    def touch(self, pile, count=1):
        self.page.touchscreen.tap(*self.spot(pile, count))
        self.settle()

    def make(self, move):
        if isinstance(move, Tap):
            return self.touch(move.pile)
        self.page.mouse.move(*self.spot(move.source, move.count))
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(move.target), steps=3)
        self.page.mouse.up()
        return self.settle()

    def double_click(self, pile, count=1):
        self.burst([self.spot(pile, count)] * 2)


def play(notebook, arguments="", cell=0):
    return PatiencePlayer(notebook.show(f"game = PatienceWidget({arguments}); game", cell))


@pytest.mark.parametrize("name", patience.GAMES if IN_FULL else KINDS)
def test_a_game_is_won_by_gestures(bare, name):
    position = near_the_end(name)
    player = play(bare, f"{position!r}, safe_cards_up=False")
    for move in search.solve(position).moves:
        player.make(move)
    player.expect_message("You won")


def test_games_resume_after_a_restart(lab):
    names = patience.GAMES if IN_FULL else KINDS
    code = f"for name in {names}: display(PatienceWidget(name, 2, save_key=name))"

    def players():
        lab.show(code)
        expect(roots := lab.page.locator(".cw-patience")).to_have_count(len(names))
        return [PatiencePlayer(root) for root in roots.all()]

    tables = []
    for name, player in zip(names, players(), strict=True):
        player.root.scroll_into_view_if_needed()
        player.make(patience.game(name).deal(2).legal_moves()[-1])
        expect(player.root.locator("[data-moves]")).not_to_have_text("0")
        tables.append(player.table())
    lab.restart_kernel()
    for player, before in zip(players(), tables, strict=True):
        player.press("Continue the saved game")
        player.expect_message("Your saved game continues")
        assert player.table() == before


def test_the_player_chooses_a_game_and_a_variant_and_both_are_remembered(bare):
    player = play(bare)
    expect(player.root.locator(".cw-choice")).to_have_count(len(patience.GAMES))
    expect(player.pile("stock")).to_be_hidden()
    player.press("Spider")
    player.button("More").click()
    player.root.get_by_label("Suits", exact=True).select_option("2 suits")
    player.keys("Escape")
    player.touch("stock")
    begun = player.table()
    player.press("Spider · 2 suits")
    focused = player.root.locator(":focus")
    spider = focused.bounding_box()
    player.keys("ArrowUp")
    assert focused.bounding_box()["x"] == spider["x"]
    assert focused.bounding_box()["y"] < spider["y"]
    player.keys("ArrowDown", "ArrowRight", "ArrowRight", "Enter")
    assert bare.value("game.game.name") == "golf"
    player.choose("Games")
    player.press("Spider")
    assert player.table() == begun

    other = play(bare, "language='cs'", cell=1)
    expect(other.root.locator(".cw-choice[aria-current]")).to_have_text("PavoukNaposledy")
    assert bare.value("game.game") == "spider,suits=2"
    other.root.locator('[data-game="pyramid"]').click()
    other.press("Jak se hraje")
    expect(other.root.get_by_role("dialog")).to_contain_text("dávají dohromady 13")


def test_a_double_click_and_a_run_in_freecell(bare):
    opening = table("freecell", "JSKHQSJH/QHKS/KC/KD")
    player = play(bare, f"{opening!r}, safe_cards_up=False")
    player.double_click("column-2")
    expect(player.pile("cell-1")).to_have_attribute("aria-label", "Cell 1: king of spades")
    player.double_click("column-1")
    expect(player.pile("foundation-H").locator('[data-card="JH"]')).to_be_visible()
    player.press("Undo")
    before = player.table()
    player.make(Drag("column-1", 3, "column-8"))
    assert player.table()["column-8"] == (0, ["KH", "QS", "JH"])
    player.press("Undo")
    assert player.table() == before
    player.tick("One tap plays a card")
    player.touch("column-1")
    expect(player.pile("foundation-H").locator('[data-card="JH"]')).to_be_visible()


def test_a_chain_and_pairs_by_taps_and_keys(bare):
    player = play(bare, repr(table("golf", "JH8H/TC9C/2S", waste="7C")))
    player.touch("column-3")
    player.expect_message("The 7 of clubs takes a 6 or an 8, not the 2 of spades.")
    player.touch("column-1")
    player.pile("column-2").focus()
    player.keys("Enter")
    assert player.table()["waste"][1][-2:] == ["8H", "9C"]
    expect(player.root.locator("[data-points]")).to_have_text("3")

    player = play(bare, repr(table("pyramid", {1: "KD", 2: "8H", 3: "5C"})))
    for pile in ("column-2", "column-3"):
        player.touch(pile)
    player.pause()
    player.touch("column-1")
    player.expect_message("You won in 2 moves")


def test_a_dealt_row_and_a_finished_run_fly_card_by_card(bare):
    def delays(pile_selector):
        script = """(all) => all.flatMap((card) => card.getAnimations())
                                .map((one) => one.effect.getTiming().delay)"""
        return player.root.locator(f"{pile_selector} [data-card]").evaluate_all(script)

    bare.page.emulate_media(reduced_motion="no-preference")
    try:
        run = "KSQSJSTS9S8S7S6S5S4S3S2S/AS/2H/3H/4H/5H/6H/7H/8H/9H"
        player = play(bare, repr(table("spider", run, stock="ACAD2C2D3C3D4C4D5C5D", rest=10)))
        # Paused, they stay to be counted however slow this machine is.
        bare.page.evaluate(
            """() => { const animate = Element.prototype.animate;
              Element.prototype.animate = function (...all) {
                const one = animate.apply(this, all); one.pause(); return one; }; }"""
        )
        player.touch("stock")
        assert len(set(delays('[data-pile^="column"]'))) >= 10
        player.press("Undo")
        bare.execute("game.play(cards.Drag('column-2', 1, 'column-1'))")
        expect(player.pile("column-1").locator(".cw-card")).to_have_count(0)
        assert len(set(delays('[data-pile^="foundation"]'))) == 13
    finally:
        bare.page.emulate_media(reduced_motion="reduce")


@pytest.mark.parametrize(
    "position",
    [
        patience.game("spider").deal(1),
        table("spider", "".join(f"T{s}Q{s}K{s}J{s}" for s in "CDHSCDH") + "2S3S/AS", rest=2),
        patience.game("black-hole").deal(1),
    ],
    ids=["ten columns", "thirty cards", "seventeen piles"],
)
def test_every_card_shows_its_rank_and_suit_on_a_phone(bare, position):
    usual = bare.page.viewport_size
    bare.page.set_viewport_size({"width": 390, "height": 844})
    try:
        player = play(bare, repr(position))
        assert player.root.bounding_box()["height"] < 800
        unreadable = player.root.locator('[data-pile^="column"] [data-card]').evaluate_all(
            """(cards) => cards.filter((card) => {
              const [rank, pip] = [".cw-rank", ".cw-pip"]
                .map((part) => card.querySelector(part).getBoundingClientRect());
              const shows = ({ x, y, width, height }) => height >= 12 &&
                card.contains(document.elementFromPoint(x + 0.85 * width, y + 0.85 * height));
              return !(shows(rank) && shows(pip) && rank.right <= pip.left + 1);
            }).map((card) => card.dataset.card)"""
        )
        assert unreadable == []
    finally:
        bare.page.set_viewport_size(usual)


def test_the_record_has_the_best_score_of_each_variant(bare):
    player = play(bare, "'tripeaks', 1")
    player.touch("stock")
    player.press("New game")
    player.choose("Your record")
    figures = player.root.locator(".cw-tally")
    expect(figures.locator("h3")).to_have_text("TriPeaks")
    expect(figures.get_by_role("row", name="Best score")).to_have_text("Best score-5-5")
    player.keys("Escape")
    bare.execute("game.new_game(wrap=False)")
    player.choose("Your record")
    expect(figures).to_contain_text("TriPeaks · ace and king apart0 games")


def test_klondike_is_scored_once_the_player_asks(bare):
    player = PatiencePlayer(bare.show("KlondikeWidget(deal=1)"))
    expect(player.root.locator("[data-points]")).to_be_hidden()
    player.button("More").click()
    player.root.get_by_label("Scoring", exact=True).select_option("Vegas")
    player.keys("Escape")
    player.double_click("column-3")
    expect(player.root.locator("[data-points]")).to_have_text("-$47")

from playwright.sync_api import expect

from tests.browser.players import Player
from tests.browser.test_looks import AXE

GAMES = "from tests.games.tricks import tricks"


def test_mcts_is_stepped_through_one_iteration_at_a_time(bare):
    bare.execute(f"{GAMES}; tree = search.mcts(tricks(1), iterations=40)")
    player = Player(bare.show("SolverWidget(tree)"))
    root = player.root.locator('[data-node="0"]')
    expect(root).to_contain_text("40 visits")
    results = bare.value("[one.result[0] for one in tree.iterations]")
    for count in (1, 2, 3):
        player.press("One step")
        expect(player.root.locator("[data-node]")).to_have_count(count + 1)
        expect(player.root).to_contain_text(f"Iteration {count} of 40")
        expect(root).to_contain_text(f"value {sum(results[:count]) / count:.4g}")
        expect(root).to_contain_text(f"{count} visit")


def test_a_pruned_branch_says_why_and_the_tree_is_saved_as_dot(bare):
    bare.execute(f"{GAMES}; tree = search.minimax(tricks(3))")
    player = Player(bare.show("SolverWidget(tree)"))
    cut = bare.value("next(number for number, node in enumerate(tree.nodes) if node.cut)")
    player.root.get_by_label("Place in the search").fill(str(cut))
    expect(player.root.locator(f'[data-node="{cut}"]')).to_contain_text(
        "Player 2A♦︎cut off by alpha"
    )
    expect(player.root).to_contain_text("This was never searched. Player 2 already has a move")
    with bare.page.expect_download() as download:
        player.choose("Save as DOT", "Options")
    assert download.value.path().read_text(encoding="utf-8") == bare.value("tree.to_dot()")


def test_pexeso_is_followed_and_explored_by_its_kinds_of_move(bare):
    bare.execute("table = PexesoWidget(players=['Ann', 'Bob'], pairs=4); table.start()")
    player = Player(bare.show("SolverWidget(table)"))
    expect(player.root.locator('[data-kind="2"]')).to_contain_text("-4/35")
    bare.execute("table.play(0)")
    expect(player.root).to_contain_text("Best: card 2.")  # A click on the old table is refused.
    expect(player.root.locator("[data-memory]")).to_contain_text("Seen so far")
    expect(player.root.get_by_role("img", name="The position")).to_be_visible()
    player.root.get_by_role("button", name="Turn a new card").click()
    expect(player.root.locator(".cw-transport")).to_contain_text("1 / 1")
    player.settle()
    bare.page.evaluate(AXE.read_text(encoding="utf-8"))
    assert player.root.evaluate("async (root) => (await axe.run(root)).violations") == []


def test_czech_figures_have_a_decimal_comma(bare):
    root = bare.show("SolverWidget(pexeso.deal(pairs=3), language='cs')")
    expect(root.locator('[data-kind="2"]')).to_contain_text("-0,200")

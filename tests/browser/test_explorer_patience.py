import pytest
from playwright.sync_api import expect

from tests.browser.players import Player


def test_the_rules_of_the_game_on_the_table_are_listed_and_switched(bare):
    bare.execute("from cardwidget import patience; table = PatienceWidget('seahaven', deal=6)")
    player = Player(bare.show("SolverWidget(table, tab='rules')"))
    row, twins = (player.root.locator(f'[data-rule="{name}"]') for name in ("lazy_cells", "twins"))
    nodes = bare.value("patience.solve(table.position, without=['lazy_cells']).nodes")
    expect(row).to_contain_text(f"{nodes:,}")
    expect(twins).to_be_hidden()
    row.get_by_role("checkbox").click()
    player.press("Search tree")
    expect(player.root).to_contain_text(f"with 1 rule off. {nodes:,} positions in all: unwinnable")

    bare.execute("table.new_game(1, game='golf')")
    player.press("Pruning")
    expect(player.root.locator('[data-rule="enough_partners"]')).to_be_visible()
    expect(row).to_be_hidden()


@pytest.mark.release
def test_the_tree_says_that_it_lacks_the_search_in_outline(bare):
    bare.execute("from cardwidget import patience; yukon = patience.game('yukon')")
    root = bare.show("SolverWidget(yukon.deal(8000000000000269), tab='tree')")
    expect(root).to_contain_text("unwinnable. The record has 5,000 of them")
    expect(root).to_contain_text("in outline, that part is counted but not recorded")

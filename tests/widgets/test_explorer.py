import pytest

from cardwidget import KlondikeWidget, SolverWidget, klondike
from tests.widgets.pages import Page, eventually


def settled(page):
    eventually(lambda: not page.snapshot["busy"])
    return page.widget


def test_the_explorer_has_the_same_data_as_analyse():
    explorer = settled(Page(SolverWidget(klondike.deal(2), seconds=120)))
    assert explorer.analysis == klondike.analyse(klondike.deal(2), seconds=120)


def test_it_follows_a_game_but_never_changes_it():
    page = Page(explorer := SolverWidget(game := KlondikeWidget(deal=2)))
    game.play("draw")
    assert explorer.position == game.position
    explorer.play("AS>F")
    assert (len(game.moves), settled(page).analysis.position) == (1, game.position.play("AS>F"))
    explorer.close()
    game.play("draw")
    assert explorer.position.waste != game.position.waste


def test_the_line_stays_while_it_is_stepped_through():
    line = settled(page := Page(SolverWidget(klondike.deal(2)))).analysis.line
    for _ in range(3):
        page.ask("redo")
    assert page.widget._history.line == tuple(step.move for step in line)


def test_the_recording_is_of_the_search_with_the_rules_as_switched():
    page = Page(explorer := SolverWidget(klondike.deal(6, draw=3)))
    assert explorer.tree is None
    explorer.tab, explorer.without = "rules", ("relaxed_game",)
    eventually(lambda: all("flipped" in rule for rule in page.snapshot["rules"]))
    rule = next(rule for rule in page.snapshot["rules"] if rule["name"] == "relaxed_game")
    counts = [klondike.solve(explorer.position, without=w).nodes for w in (["relaxed_game"], [])]
    assert [rule["now"], rule["flipped"]] == counts
    assert len(explorer.tree.nodes) == counts[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"subject": 42}, "takes a Position"), ({"without": ["luck"]}, "no rule 'luck'")],
)
def test_a_wrong_argument_names_its_cause(arguments, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        SolverWidget(**{"subject": klondike.deal(2)} | arguments)


def test_it_follows_its_games_language_and_theme():
    explorer = SolverWidget(game := KlondikeWidget(deal=2, theme="dark"), language="cs")
    assert (explorer.language, explorer.theme, game.language) == ("cs", "dark", None)
    game.language, game.theme = "en", None
    assert (explorer.language, explorer.theme) == ("en", None)

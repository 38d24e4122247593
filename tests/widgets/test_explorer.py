from dataclasses import fields, replace
from functools import reduce
from itertools import accumulate

import pytest

from cardwidget import KlondikeWidget, SolverWidget, TableWidget, cards, klondike, machines, search
from cardwidget.klondike.transpositions import transposing
from cardwidget.locales import Phrase
from cardwidget.search import general
from cardwidget.search.tidiness import clutter
from cardwidget.widgets.records import describe_tree
from tests.cards.games import GAMES, NAMES
from tests.lengths import length
from tests.widgets.pages import Page, eventually


def small_golf():
    """The waste takes either column's card, but only one order clears them."""
    golf = GAMES["golf"](1)
    ranks = {"waste": [5], "column 1": [4], "column 2": [5, 6]}
    piles = [
        replace(
            pile,
            hidden=0,
            cards=[cards.Card(n, "CH"[pile.fan is None]) for n in ranks.get(pile.name, [])],
        )
        for pile in golf.data
    ]
    return replace(cards.start(golf), data=cards.Layout(piles))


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


def option(page, move):
    return next(one for one in page.snapshot["options"] if one["move"] == str(move))


def test_a_policy_is_played_out_up_to_its_first_losing_move():
    start = klondike.deal(4)
    explorer = settled(page := Page(SolverWidget(start, policy=klondike.policies.greedy)))
    *before, losing = explorer.playout.moves
    assert explorer.position == reduce(klondike.Position.play, before, start)
    verdicts = [
        klondike.solve(p).verdict for p in (explorer.position, explorer.position.play(losing))
    ]
    assert (verdicts, explorer.playout.losing) == (["winnable", "unwinnable"], len(before))
    assert (option(page, losing)["chosen"], option(page, losing)["verdict"]) == (True, "unwinnable")
    assert explorer._history.line == explorer.playout.moves


@pytest.mark.parametrize(
    ("deal", "policy", "says"),
    [
        (2, klondike.policies.greedy, "wins in 120 moves"),
        (102, klondike.policies.greedy, "lost before your policy moved"),
        (2, lambda seen, rng: None, "could still be won. At its very first move it resigns"),
        (2, lambda seen, rng: 1 / 0, "raises ZeroDivisionError"),
        (2, lambda seen, rng: "KS>F", "answers KS>F, which is not allowed"),
        (2, lambda seen, rng: "draw", "not finished after 1,000 moves"),
    ],
)
def test_every_other_end_of_a_policy_is_told(deal, policy, says):
    explorer = SolverWidget(klondike.deal(deal), policy=policy)
    eventually(lambda: explorer.playout)
    assert says in str(explorer.playout)
    assert "{" not in explorer.playout.phrase.text("cs")


def test_a_users_game_is_judged_and_its_policy_too():
    def first(position, rng):
        return position.legal_moves()[0]

    explorer = settled(Page(SolverWidget(small_golf(), policy=first, seconds=120)))
    losing = explorer.playout.moves[explorer.playout.losing]
    assert explorer.analysis.verdict == "winnable"
    assert search.depth_first(explorer.position.play(losing)).verdict == "unwinnable"


def test_a_policy_beside_a_game_cannot_tell_which_cards_were_dealt_to_the_stock():
    def short_golf(number):
        return machines.Machine(GAMES["golf"](0).rows, data=NAMES["golf_layout"](number, 1, 4))

    table, stocks = TableWidget(short_golf, deal=3), []
    explorer = SolverWidget(table, policy=lambda seen, _: stocks.append(seen.layout()["stock"]))
    eventually(lambda: stocks)
    assert set(stocks[0].cards) != set(explorer.position.layout()["stock"].cards)


def test_a_very_deep_node_shows_the_end_of_its_line():
    tree = search.depth_first(klondike.deal(1), limit=1500)
    deepest = max(range(len(tree)), key=lambda node: tree.nodes[node].depth)
    page = Page(explorer := SolverWidget(tree))
    page.send("node", node=deepest, recording=page.snapshot["recording"])
    assert (explorer.tab, explorer.position) == ("tree", tree.position(deepest))
    assert (page.snapshot["step"], "left out" in page.message) == (500, True)


def test_hidden_cards_reach_the_page_only_when_asked_for():
    page = Page(explorer := SolverWidget(start := klondike.deal(2)))
    assert (page.snapshot["hidden"], page.snapshot["table"]["piles"][-1]["hidden"]) == ([], 6)
    explorer.show_hidden = True
    assert page.snapshot["table"]["piles"][-1]["cards"] == [*map(str, start.columns[6])]
    assert page.snapshot["hidden"][0]["cards"] == [*map(str, start.stock[::-1])]


def test_a_half_known_table_asks_which_card_turned_up():
    start = klondike.deal(1)
    page = Page(explorer := SolverWidget(start.observation(), seconds=0.1, show_hidden=True))
    page.send("move", move="AD>F")
    assert (len(page.snapshot["turnUp"]), page.snapshot["hidden"]) == (21, [])
    with pytest.raises(ValueError, match="2H is not one of the face-down cards"):
        explorer.play("AD>F", turns_up="2H")
    page.send("turn_up", card="4H")
    assert explorer.position == start.play("AD>F").observation()


def test_back_to_the_start_keeps_a_half_known_games_moves_and_told_cards():
    start = klondike.deal(1)
    page = Page(explorer := SolverWidget(start.observation(), seconds=0.1))
    explorer.play("AD>F", turns_up="4H")
    explorer.play("draw")
    reached = explorer.position
    page.ask("start_over")
    assert explorer.position == start.observation()
    page.send("seek", step=2)
    assert explorer.position == reached


def test_only_moves_that_transpose_and_share_a_figure_are_marked():
    found = klondike.analyse(klondike.deal(2, draw=3), seconds=None)
    same = replace(
        found, options=tuple(o._replace(estimate=0.5, verdict="winnable") for o in found.options)
    )
    apart = (o._replace(estimate=n / 10) for n, o in enumerate(found.options))
    assert transposing(same) == set(found.position.legal_moves())
    assert transposing(replace(found, options=tuple(apart))) == set()


@pytest.mark.slow
def test_the_tables_hints_win_and_are_honest_about_running_out(monkeypatch):
    page = Page(table := TableWidget(GAMES["freecell"], deal=1))
    with monkeypatch.context() as patch:
        patch.setattr(general, "MOST_NODES", 5)
        page.ask("hint")
    assert "gave up after 5 positions. There may still be a win" in page.message
    for move in search.solve(table.position).moves[: length(-25, 0)]:
        table.play(move)
    while move := table.hint():
        assert page.snapshot["hint"]
        table.play(move)
    assert table.position.won
    page = Page(table := TableWidget(small_golf()))
    table.play(cards.Drag("column 1", 1, "waste"))
    assert not table.position.legal_moves()
    assert (table.hint(), "The game is over" in page.message) == (None, True)


def test_a_hint_that_saw_hidden_cards_says_so_whatever_it_found():
    verdicts = set()
    for deal in range(12):
        page = Page(table := TableWidget(GAMES["blackjack"], deal=deal))
        verdicts.add(lost := table.hint() is None)
        assert ("tried everything" in page.message) == lost
        assert page.message.endswith("The search saw the face-down cards.")
    assert verdicts == {True, False}


def test_a_hint_that_finds_no_win_leads_to_a_better_table_and_calls_that_a_guess(monkeypatch):
    monkeypatch.setattr(general, "MOST_NODES_BY_KEY", 200)
    page = Page(table := TableWidget(GAMES["golf"], deal=1))
    before = clutter(table.position.layout())
    for words in ["only a guess: the search gave up after 200 positions", *["last guess"] * 4]:
        move = table.hint()
        assert words in page.message
        table.play(move)
    assert clutter(table.position.layout()) < before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"subject": 42}, "takes a position"), ({"without": ["luck"]}, "no rule 'luck'")],
)
def test_a_wrong_argument_names_its_cause(arguments, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        SolverWidget(**{"subject": klondike.deal(2)} | arguments)


def test_it_follows_its_games_language_and_theme():
    explorer = SolverWidget(game := KlondikeWidget(deal=2, theme="dark"), language="cs")
    assert (explorer.language, explorer.theme, game.language) == ("cs", "dark", None)
    game.language, game.theme = "en", None
    assert (explorer.language, explorer.theme) == ("en", None)


def test_a_move_down_from_a_foundation_is_called_so():
    def down(position):
        founded = [card for pile in position.foundations for card in pile]
        return [move for move in position.legal_moves() if move.card in founded]

    opening = klondike.deal(2)
    line = accumulate(klondike.solve(opening).moves, klondike.Position.play, initial=opening)
    tree = search.Tree(start := next(filter(down, line)))
    tree.add(0, down(start)[0])
    kind = describe_tree(tree, 0)["traits"][-1].kind
    assert [Phrase(f"ui_explorer.page.{kind}").text(language) for language in ("en", "cs")] == [
        "from its foundation to a column",
        "z cílové hromádky do sloupce",
    ]


def test_klondike_takes_neither_a_heuristic_nor_other_rules():
    class Stuck(klondike.Position):
        def legal_moves(self):
            return ()

    opening = klondike.deal(2)
    for subject in (opening, opening.observation()):
        with pytest.raises(ValueError, match="heuristic is for a game of your own"):
            SolverWidget(subject, heuristic=lambda position: 0)
    with pytest.raises(TypeError, match="Stuck has rules of its own"):
        SolverWidget(Stuck(*(getattr(opening, f.name) for f in fields(opening) if f.init)))

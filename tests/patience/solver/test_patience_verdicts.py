"""No verdict is wrong, whichever rules are on, and every line can be played."""

from collections import Counter
from functools import reduce
from random import Random

import pytest

from cardwidget import klondike, patience, search
from cardwidget.patience.position import Position
from cardwidget.patience.solver import second_opinions
from cardwidget.patience.solver.trees import rules_for
from tests.lengths import length, sample
from tests.patience.mixes import mix, played
from tests.patience.solver.endgames import by_every_move, endgame, endgame_like_yukon, wins
from tests.reference import rows

RULES = set(patience.RULES)


def solved(position, without=(), nodes=20_000):
    return patience.solve(position, seconds=None, nodes=nodes, without=without)


def each_way(position):
    """All rules, none, each alone and each left out."""
    rules = rules_for(position)
    return [set(), RULES, *(RULES - {rule} for rule in rules), *({rule} for rule in rules)]


def test_no_verdict_contradicts_the_reference_and_every_line_wins():
    found = Counter()
    for row in sample(rows("patience-verdicts.tsv"), 19):
        name = ",".join([row["game"], row["changes"]]).removesuffix(",-")
        position = patience.parse(f"{name} {row['deal']}")
        solution = search.solve(position, seconds=None, nodes=length(50_000, 2_000_000))
        assert len({solution.verdict, row["verdict"]} - {"unknown"}) <= 1, row
        assert wins(position, solution.moves) == (solution.verdict == "winnable"), row
        found[solution.verdict] += 1
    assert found["unknown"] * 8 < found.total()


def test_each_rule_agrees_with_a_search_of_every_move():
    found = Counter()
    for seed in range(length(150, 1500)):
        position = endgame(seed, 8)
        if verdict := by_every_move(position, length(150, 600)):
            for without in each_way(position):
                solution = solved(position, without, None)
                assert solution.verdict == verdict, (position, without)
            found[position.game.goal, verdict] += 1
    assert len(found) == 8


def test_on_larger_positions_each_rule_agrees_with_the_search_that_has_none():
    mattered = Counter()
    for seed in range(length(700, 12_000)):
        position = endgame(seed, 12 + seed % 15)
        if (plain := solved(position, RULES, 3000)).verdict == "unknown":
            continue
        for without in each_way(position):
            solution = solved(position, without)
            assert solution.verdict in (plain.verdict, "unknown"), (position, without)
            if len(rules := RULES - without) == 1 and solution.nodes != plain.nodes:
                mattered.update(rules)
        usual = solved(position, nodes=None)
        assert usual.verdict == plain.verdict
        assert wins(position, usual.best_line) == (plain.verdict == "winnable")
    assert mattered.keys() >= RULES - {"easier_klondike", "outlines"}


def test_a_rule_that_is_not_listed_for_a_position_changes_nothing():
    for position in (endgame(seed, 16) for seed in range(200)):
        others = RULES.difference(rules_for(position))
        assert solved(position, others, 3000).nodes == solved(position, (), 3000).nodes, position


@pytest.mark.parametrize(
    "changes",
    [{"take_back": False}, {"draw": 6, "passes": 2}, {"lift": "one", "take_back": False}],
    ids=str,
)
def test_what_klondikes_solver_proves_lost_is_lost_in_a_harder_variant(changes, monkeypatch):
    monkeypatch.setattr(second_opinions, "_SPECIALIST_TURNS", ((1, 500),))
    saved = 0
    for number in range(length(140, 0), length(165, 600)):
        position = patience.game("klondike", **changes).deal(number)
        if (helped := solved(position, nodes=600)).verdict == "unwinnable":
            own = solved(position, ["easier_klondike"], 5000)
            assert own.verdict != "winnable", number
            saved += helped.nodes < own.nodes
    assert saved


def test_outlines_agree_with_a_search_of_every_move_and_with_one_that_has_no_rules(monkeypatch):
    monkeypatch.setattr(second_opinions, "_OUTLINE_TURNS", ((0, 1_000_000),))
    found = Counter()
    for seed in range(length(45, 3000)):
        position = endgame_like_yukon(seed, 8 + seed % 30)
        verdict = by_every_move(position, 100) or solved(position, RULES, 20_000).verdict
        for without in (), RULES - {"outlines"}:
            solution = solved(position, without, 1_000_000)
            assert verdict in (solution.verdict, "unknown"), position
            assert wins(position, solution.best_line) == (solution.verdict == "winnable"), position
        found[verdict] += 1
    assert min(found["winnable"], found["unwinnable"]) * 5 > found.total()


@pytest.mark.parametrize(("number", "verdict"), [(269, "unwinnable"), (304, "winnable")])
def test_outlines_decide_deals_of_yukon_that_the_usual_search_does_not(number, verdict):
    position = patience.game("yukon").deal(8 * 10**15 + number)
    assert solved(position, ["outlines"], length(30_000, 300_000)).verdict == "unknown"
    solution = solved(position, nodes=30_000)
    assert solution.verdict == verdict
    assert wins(position, solution.moves) == (verdict == "winnable")


@pytest.mark.parametrize("draw", [1, 3])
def test_the_two_solvers_of_klondike_agree(draw):
    for number in range(length(30, 1000)):
        position = patience.game("klondike", draw=draw).deal(number)
        special = klondike.solve(klondike.deal(number, draw=draw), seconds=None)
        assert solved(position, ["easier_klondike"]).verdict in (special.verdict, "unknown")
        usual = search.solve(position, seconds=None)
        assert (usual.verdict, usual.nodes) == (special.verdict, special.nodes)
        if number < 3:
            assert len(usual.moves) == len(special.moves)
            assert wins(position, usual.moves) == (special.verdict == "winnable")


@pytest.mark.parametrize("draw", [2, 4, 5, 7, 30])
def test_they_agree_in_the_other_draws_too(draw):
    game, found = patience.game("klondike", draw=draw), Counter()
    for number in range(length(12, 400)):
        for position, _ in [*played(game.deal(number), Random(number), 60)][::20]:
            special, own = solved(position), solved(position, ["easier_klondike"], 3000)
            assert len({special.verdict, own.verdict} - {"unknown"}) <= 1, position
            found[own.verdict] += 1
        if number % 6 == 0:
            solution = solved(game.deal(number))
            assert wins(solution.position, solution.moves) == (solution.verdict == "winnable")
    assert found["unknown"] * 2 < found.total()


def test_whole_deals_of_any_mix_get_lines_that_can_be_played():
    found = Counter()
    for seed in range(length(60, 400)):
        position = mix(seed).deal(seed)
        solution = solved(position, nodes=5000)
        end = reduce(Position.play, solution.best_line, position)
        assert end.won == wins(position, solution.moves) == (solution.verdict == "winnable")
        assert len(solution.moves) <= len(solution.best_line)
        found[solution.verdict] += 1
    assert len(found) == 3


def test_forty_thieves_is_lost_if_no_column_can_ever_be_emptied():
    position = patience.game("forty-thieves").deal(8 * 10**15 + 157)
    assert solved(position).verdict == "unwinnable"
    assert solved(position, ["stuck_cards"]).verdict == "unknown"


def test_a_game_that_borrows_the_guess_of_forty_thieves_keeps_to_one_proof():
    position = patience.game("forty-thieves", columns=(6,) * 8).deal(10)
    assert solved(position, nodes=150_000).verdict == "unwinnable"


def test_a_long_move_is_played_card_by_card():
    position = patience.parse(
        "forty-thieves,packs=1,columns=1+1+1+1 0 - - - KC/KD/KH/8S :9SQSJSTS/:KS/:/:"
    )
    assert wins(position, solved(position).best_line)
    assert solved(position).nodes < solved(position, ["long_moves"]).nodes


def test_steps_that_are_put_off_do_not_wait_for_ever():
    game = "own,columns=1+1+1+1+1+1+1,build=any,passes=2,goal=runs"
    columns = ":/QHJH:TH9S8H7SJS5S/TS:9H8S7H/:/4H3S2HAS:3H2SAH5H4SKH/:KSQS/:"
    assert solved(patience.parse(f"{game} 1 - 6S6H - KC/KD/-/- {columns}")).verdict == "winnable"


def test_microsofts_impossible_deal_is_proved_so():
    assert solved(patience.game("freecell").deal("ms:11982"), nodes=None).verdict == "unwinnable"


def test_a_card_is_set_aside_just_to_turn_its_parent_over():
    game = "own,columns=1+1+1,packs=2,build=suit,lift=suit,cells=2"
    columns = ":9STSJHQHQD9DJCKCQC/:QS8SKCKD/TCJSKH8DJD:TD"
    position = patience.parse(f"{game} 0 - - KS/- QC/9C/7D/KD/KH/TH/7S/KS {columns}")
    assert wins(position, solved(position).moves)

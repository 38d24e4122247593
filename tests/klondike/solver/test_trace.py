import pickle
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from cardwidget import klondike
from cardwidget.klondike.moves import FOUNDATION
from cardwidget.klondike.solver import solve, trace
from tests.klondike.solver.cases import ENDLESS, endgame, replay

POSITIONS = [klondike.deal(number, draw=draw) for number in range(2, 14) for draw in (1, 3)]
POSITIONS += map(endgame, range(12))


def children(tree):
    found = [[] for _ in tree.nodes]
    for index, node in enumerate(tree.nodes):
        if node.parent is not None:
            found[node.parent].append(index)
    return found


@pytest.mark.parametrize("position", POSITIONS)
def test_the_record_is_the_search(position):
    tree = trace(position, limit=5000, nodes=5000)
    assert tree.solution == solve(position, nodes=5000)
    assert (len(tree.nodes), tree.capped) == (tree.solution.nodes, False)
    for index, (node, below) in enumerate(zip(tree.nodes, children(tree), strict=True)):
        assert (node.ending is None) == bool(below)
        if node.parent is None:
            assert (node.depth, node.card, node.kind, node.forced_by) == (0, None, None, None)
        else:
            parent = tree.nodes[node.parent]
            assert node.parent < index
            assert (node.depth, node.attempt) == (parent.depth + 1, parent.attempt)
        if any(tree.nodes[child].forced_by for child in below):
            assert len(below) == 1
    assert (tree.nodes[-1].ending == "win") == (tree.solution.verdict == "winnable")


@pytest.mark.parametrize("position", POSITIONS)
def test_nodes_are_real_positions_with_the_outcomes_stated(position):
    tree = trace(position, limit=400, nodes=1000)
    for index in range(len(tree.nodes) - 1, -1, -23):
        node, moves = tree.nodes[index], tree.moves_to(index)
        assert replay(position, moves) == tree.position(index)
        if node.parent is not None:
            earlier = tree.moves_to(node.parent)
            assert moves[: len(earlier)] == earlier
            assert moves[-1].card == node.card
            assert node.kind.endswith("foundation") == (moves[-1].to == FOUNDATION)
            assert node.kind.startswith("stock") == (node.card in position.stock + position.waste)
        if node.outcome != "open":
            verdict = solve(tree.position(index)).verdict
            assert verdict == {"won": "winnable", "lost": "unwinnable"}[node.outcome]


def test_the_cap_shortens_the_record_but_not_the_search():
    whole = trace(klondike.deal(7, draw=3))
    for limit in (1, 20, 150, 151, len(whole.nodes) - 1):
        tree = trace(whole.solution.position, limit=limit)
        assert (tree.capped, tree.solution) == (True, whole.solution)
        assert [node[:6] for node in tree.nodes] == [node[:6] for node in whole.nodes[:limit]]
        for node, finished in zip(tree.nodes, whole.nodes, strict=False):
            assert node.outcome in (finished.outcome, "open")
    assert trace(whole.solution.position, limit=1).nodes[0].ending == "not recorded"
    assert not trace(whole.solution.position, limit=len(whole.nodes)).capped


def test_every_kind_of_ending_is_told():
    endings = {node.ending for node in trace(klondike.deal(7, draw=3)).nodes}
    assert endings == {
        None,
        "win",
        "seen before",
        "no moves",
        "dead in the relaxed game",
        "cut off by a restart",
    }
    assert trace(**ENDLESS, nodes=2).nodes[-1].ending == "cut off by a limit"


def test_an_attempt_in_draw_one_shows_positions_of_draw_one():
    position = klondike.deal(901348, draw=3)
    tree = trace(position, limit=15_000)
    root = next(index for index, node in enumerate(tree.nodes) if node.draw == 1)
    assert tree.position(root) == replace(position, draw=1)
    assert tree.position(root + 10).draw == 1


@pytest.mark.parametrize("nodes", [0, 1, 30, 20_000])
def test_a_tree_draws_itself_and_pickles(nodes):
    tree = trace(**ENDLESS, nodes=nodes)
    title = ElementTree.fromstring(tree._repr_svg_())[0].text
    assert title.startswith(f"Unknown after {nodes:,} node")
    assert ("first 10,000" in title) == tree.capped
    assert pickle.loads(pickle.dumps(tree)) == tree
    assert len(repr(tree)) < 60


@pytest.mark.parametrize(
    ("limit", "error"), [(0, ValueError), (10**7, ValueError), ("", TypeError)]
)
def test_a_bad_limit_is_named(limit, error):
    with pytest.raises(error, match="limit must be"):
        trace(klondike.deal(1), limit=limit)

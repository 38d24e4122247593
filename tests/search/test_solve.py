import threading
from dataclasses import dataclass
from functools import cache, reduce
from itertools import permutations
from random import Random
from typing import NamedTuple

import pytest

from cardwidget import cards, klondike, machines, pexeso, search
from cardwidget.cards.referee import Referee
from tests.cards.games import GAMES, NAMES
from tests.search.test_searches import Count


def small_golf(number, key=None):
    layout = NAMES["golf_layout"](number, rows=1, spare=5)
    return machines.Machine(GAMES["golf"](0).rows, final="won", data=layout, key=key)


def can_be_won(layout):
    """Golf by a search that shares nothing with ours."""
    stock, waste, *columns = ([card.rank for card in pile.cards] for pile in layout)

    @cache
    def wins(heights, left, top):
        for x, height in enumerate(heights):
            rank, after = columns[x][height - 1], (*heights[:x], height - 1, *heights[x + 1 :])
            if height and abs(rank - top) == 1 and wins(after, left, rank):
                return True
        return not any(heights) or (left > 0 and wins(heights, left - 1, stock[left - 1]))

    return wins(tuple(map(len, columns)), len(stock), waste[-1])


def played(position, moves):
    return reduce(lambda position, move: position.play(move), moves, position)


def test_verdicts_are_exact_with_a_key_and_without_and_the_key_saves_nodes():
    nodes, verdicts = {None: 0, NAMES["key"]: 0}, set()
    for number in range(25):
        for key in nodes:
            solution = search.solve(game := small_golf(number, key), seconds=None)
            assert solution.verdict == ("winnable" if can_be_won(game.data) else "unwinnable")
            assert played(cards.start(game), solution.moves).won == can_be_won(game.data)
            nodes[key] += solution.nodes
            verdicts.add(solution.verdict)
    assert len(verdicts) == 2
    assert nodes[None] > 2 * nodes[NAMES["key"]]


@pytest.mark.parametrize(("number", "verdict"), [(2, "winnable"), (4, "unwinnable")])
def test_a_full_deal_of_golf_is_decided(number, verdict):
    assert search.solve(GAMES["golf"](number), seconds=None).verdict == verdict


def test_a_positions_own_key_is_used_by_every_search():
    @dataclass(frozen=True)
    class Keyed(type(GAMES["pyramid"](1))):
        def play(self, move):
            return Keyed(super().play(move).table)

        def key(self):
            return tuple(pile.cards for pile in self.table if pile.name != "out")

    start = Keyed(GAMES["pyramid"](3).table)
    tree = search.depth_first(start, limit=300)
    assert len({node.position.key() for node in tree.nodes}) == len(tree)


@pytest.mark.parametrize("name", ["golf", "blackjack"])
def test_a_search_finds_the_same_moves_in_a_machine_as_the_table_does(name):
    rng = Random(name)
    for number in range(5):
        referee = Referee.of(position := cards.start(GAMES[name](number)))
        while moves := position.legal_moves():
            assert dict(referee.successors(position)) == {m: position.play(m) for m in moves}
            position = position.play(rng.choice(moves))
        assert referee.successors(position) == []


def test_a_search_that_is_stopped_says_unknown_and_why():
    spider, cancel = GAMES["spider"](1), threading.Event()
    cancel.set()
    for limit in ({"nodes": 30}, {"seconds": 0}, {"cancel": cancel}):
        solution = search.solve(spider, **limit)
        assert (solution.verdict, solution.moves, solution.stopped_by) == ("unknown", (), *limit)


def test_a_game_that_brings_a_solver_gets_that_one():
    opening = klondike.deal(2, draw=3)
    assert search.solve(opening) == klondike.solve(opening)
    assert search.solve(opening).moves == klondike.solve(opening).moves
    table = pexeso.deal(pairs=32, seed=1).play(0)
    assert played(table, search.solve(table).moves).scores == (32, 0)


def test_the_plain_searches_take_pexeso():
    assert search.depth_first(pexeso.deal(1, pairs=2, seed=1)).verdict == "winnable"


@pytest.mark.parametrize("found", [None, [1], (n for n in ())])
@pytest.mark.parametrize("searching", [search.solve, search.depth_first])
def test_a_key_that_returns_no_value_is_refused_and_proves_no_loss(searching, found):
    with pytest.raises((TypeError, ValueError), match="key must return a value such as a tuple"):
        searching(small_golf(19, key=lambda layout: found))


@pytest.mark.parametrize("searching", [search.solve, search.depth_first])
def test_a_key_with_a_list_inside_is_named(searching):
    with pytest.raises(ValueError, match=r"key must be hashable.*list"):
        searching(small_golf(19, key=lambda layout: (1, [2])))


@pytest.mark.parametrize("searching", [search.solve, search.depth_first])
@pytest.mark.parametrize("counted", [[], ["stock"], NAMES["COLUMNS"]], ids=len)
def test_a_key_that_says_too_little_proves_no_loss(searching, counted):
    def key(layout):
        return layout["waste"].top.rank, *(len(layout[name].cards) for name in counted)

    layout = NAMES["golf_layout"](18)  # It can be won.
    game = machines.Machine(GAMES["golf"](0).rows, final="won", data=layout, key=key)
    with pytest.raises(ValueError, match="key leaves out something that matters"):
        _ = searching(game).verdict


def test_hopeless_positions_may_share_a_key_while_the_state_changes():
    def adding(step):
        return lambda it: it.number + step < 7, lambda it: Count(it.number + step)

    turns = permutations(["odd", "even"])
    rows = [(here, f"Add {n}", *adding(n), there) for here, there in turns for n in (1, 2, 3)]
    game = machines.Machine(rows, data=Count(), key=lambda it: min(it.number, 2))
    assert search.solve(game).verdict == "unwinnable"


@pytest.mark.parametrize("searching", [search.solve, search.depth_first])
def test_dice_are_not_blamed_on_the_key(searching):
    rng = Random(0)

    class Rolling(NamedTuple):
        turn: int = 0
        face: int = 2
        past: tuple = ()
        won = False

        def legal_moves(self):
            return range(1 + self.face) if self.turn < 4 else []

        def play(self, move):
            return Rolling(self.turn + 1, rng.randrange(3), (*self.past, move))

        def key(self):
            return self.turn, self.face

    with pytest.raises(ValueError, match="two answers for one move"):
        _ = searching(Rolling()).verdict


def test_a_game_in_place_of_a_position_is_told_to_deal():
    with pytest.raises(TypeError, match=r"as in small_golf\(7\)"):
        search.solve(small_golf)

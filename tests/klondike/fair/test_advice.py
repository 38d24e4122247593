import subprocess
import sys
import threading
from dataclasses import replace
from functools import reduce
from itertools import count
from random import Random

import pytest

from cardwidget import IllegalMoveError, klondike
from cardwidget.klondike import fair
from cardwidget.klondike.fair import advice, race
from cardwidget.klondike.rules import Column
from tests.lengths import length
from tests.reference import rows

MIDGAMES = [klondike.parse(row["position"]) for row in rows("klondike-positions.tsv")]


def with_hidden_cards_shuffled(position, rng):
    hidden = [card for column in position.columns for card in column.face_down]
    rng.shuffle(hidden)
    columns = [
        Column(tuple(hidden.pop() for _ in column.face_down), column.face_up)
        for column in position.columns
    ]
    return replace(position, columns=tuple(columns))


def hidden_cards(position):
    return sum(column.hidden for column in position.columns)


def open_choice():
    """An observation with several plans to choose from."""
    seen = (klondike.deal(number, draw=3).observation() for number in count(5000))
    return next(one for one in seen if len(fair.rank_moves(one)) > 2)


@pytest.mark.parametrize("position", [p for p in MIDGAMES if hidden_cards(p) > 3][::100])
def test_permuting_the_face_down_cards_never_changes_a_hint(position):
    def afresh(position):
        race.forget()
        return klondike.hint(position, peek=False, seconds=None, seed=3)

    permuted = with_hidden_cards_shuffled(position, Random(1))
    assert permuted != position
    assert afresh(permuted) == afresh(position)


def test_permuting_the_face_down_cards_changes_the_verdicts_of_an_analysis_but_not_its_chances():
    def afresh(position):
        race.forget()
        found = klondike.analyse(position, seconds=None)
        return found.verdict, [(option.estimate, option.error) for option in found.options]

    lost = klondike.deal(102, draw=3)
    others = (with_hidden_cards_shuffled(lost, Random(seed)) for seed in count())
    won = next(p for p in others if klondike.solve(p, nodes=100).verdict == "winnable")
    verdicts, chances = zip(afresh(lost), afresh(won), strict=True)
    assert verdicts == ("unwinnable", "winnable")
    assert chances[0] == chances[1]
    assert all(estimate > 0 for estimate, _ in chances[0])


def test_every_plan_is_legal_and_turns_no_card_over_before_its_end():
    for position in MIDGAMES[::40]:
        for rating in fair.rank_moves(position.observation()):
            before_last = reduce(klondike.Position.play, rating.plan[:-1], position)
            assert hidden_cards(before_last) == hidden_cards(position)
            before_last.play(rating.plan[-1])
            assert rating.move == rating.plan[0]
            assert 0 <= rating.estimate <= 1
            assert 0 < rating.error < 0.03


@pytest.mark.parametrize("draw", length([3], [1, 3]))
def test_following_the_advice_ends_the_game_though_the_seed_changes_at_every_move(draw):
    position, visited = klondike.deal(5003, draw=draw), set()
    while ratings := fair.rank_moves(position.observation(), seed=len(visited)):
        assert position not in visited
        visited.add(position)
        position = position.play(ratings[0].move)
    assert len(visited) > 20


def test_even_the_most_fickle_race_cannot_lead_in_circles(monkeypatch):
    def fickle(player, situation):
        lines = race.first_steps(player, situation)
        Random(repr(situation)).shuffle(lines)
        yield 0
        return tuple(lines)

    monkeypatch.setattr(race, "_rank", fickle)
    monkeypatch.setattr(race, "_ranked", {})
    brought_down = 0
    for position in MIDGAMES[::12]:
        visited = set()
        while move := advice.best_move(position.observation()):
            assert position not in visited
            visited.add(position)
            brought_down += any(move.card in pile for pile in position.foundations)
            position = position.play(move)
    assert brought_down > 10


def test_what_is_remembered_from_earlier_moves_changes_no_advice():
    position, advised = klondike.deal(5004, draw=3), {}
    while len(advised) < 40 and (ratings := fair.rank_moves(position.observation())):
        advised[position] = ratings
        position = position.play(ratings[0].move)
    for position, ratings in list(advised.items())[::4]:
        race.forget()
        assert fair.rank_moves(position.observation()) == ratings


def test_the_seed_picks_the_samples_but_not_the_move():
    seen = open_choice()
    rankings = [fair.rank_moves(seen, seed=seed) for seed in (0, 1, 2, -(10**30), 0)]
    assert rankings[0] == rankings[-1]
    assert len({ranking[0].plan for ranking in rankings}) == 1
    assert len({ranking[0].estimate for ranking in rankings}) > 1


def test_any_legal_move_is_estimated_on_the_same_samples_as_the_ranking():
    compared = 0
    for position in MIDGAMES[::100] + [
        klondike.deal(number, draw=3) for number in range(5000, 5012)
    ]:
        seen = position.observation()
        rated = fair.estimate_moves(seen, map(str, seen.legal_moves()), seed=9)
        assert tuple(rating.move for rating in rated) == seen.legal_moves()
        for rating in fair.rank_moves(seen, seed=9):
            if hidden_cards(position.play(rating.move)) < hidden_cards(position):
                assert rating in rated
                compared += 1
    assert compared > 10


def test_the_estimate_is_certain_where_nothing_is_hidden():
    for case in rows("klondike-cases.tsv")[2:]:
        seen = klondike.parse(case["position"]).observation()
        estimates = {rating.estimate for rating in fair.estimate_moves(seen, seen.legal_moves())}
        assert estimates == {float(case["verdict"] == "winnable")}


def test_there_is_no_advice_in_a_won_game():
    won = klondike.parse("1 - - KCKDKHKS :/:/:/:/:/:/:")
    assert fair.rank_moves(won.observation()) == ()


def test_advice_that_was_cut_short_is_still_legal_and_is_not_remembered():
    seen = open_choice()
    thorough, cancel = fair.rank_moves(seen), threading.Event()
    cancel.set()
    race.forget()
    for hurried in fair.rank_moves(seen, seconds=0), fair.rank_moves(seen, cancel=cancel):
        assert {rating.move for rating in hurried} == {rating.move for rating in thorough}
        assert {(r.samples, r.estimate, r.error) for r in hurried} == {(0, 0.5, 0.5)}
    assert fair.rank_moves(seen) == thorough


def test_bad_input_names_its_cause():
    position = klondike.deal(1)
    with pytest.raises(TypeError, match=r"position\.observation\(\)"):
        fair.rank_moves(position)
    with pytest.raises(ValueError, match="each of the 52 cards once"):
        fair.rank_moves(replace(position.observation(), stock=()))
    with pytest.raises(TypeError, match="seed"):
        fair.rank_moves(position.observation(), seed=None)
    with pytest.raises(ValueError, match="seconds"):
        fair.rank_moves(position.observation(), seconds=-1)
    with pytest.raises(TypeError, match="list of moves"):
        fair.estimate_moves(position.observation(), "draw")
    with pytest.raises(IllegalMoveError):
        fair.estimate_moves(position.observation(), ["KD>F"])


def test_importing_klondike_loads_nothing_heavy():
    check = "import sys, cardwidget.klondike.fair; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert not {"numba", "numpy", "wasmtime", "loky", "tqdm"} & set(loaded)

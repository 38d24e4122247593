import random
from math import comb

import pytest

from cardwidget import klondike, pexeso
from cardwidget.machines import Machine, explore
from cardwidget.pexeso.turn_table import face_down, turn_up
from tests.machines.samples import TURNSTILE, VENDING, VENDING_EVENTS


def at_most_two_face_up(position):
    return position.state < 0 or len(position.face_up) <= 2


def nim(heap, **options):
    return explore(heap, moves=lambda n: range(1, min(n, 2) + 1), play=int.__sub__, **options)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_pexeso_with_three_pairs_is_sound_in_every_position(players):
    graph = explore(
        pexeso.deal(players, 3, 0),
        moves=lambda p: (*p.legal_moves(), "end") if p.state >= 0 else (),
    )
    assert graph.always(at_most_two_face_up)
    assert graph.always(lambda p: 2 * sum(p.scores) == p.tags.count(0))
    assert graph.always(lambda p: p.scores == tuple(map(len, p.taken)))
    assert {p.state for p in graph} == set(range(-1, 4 * players))
    by_taps_alone = explore(pexeso.deal(players, 3, 0))
    assert by_taps_alone.always_reaches(lambda p: p.over and p.cards_left == 0)


@pytest.mark.parametrize("n", [2, 3, 4])
def test_the_solo_game_has_as_many_positions_as_counting_gives(n):
    def with_pairs_left(m):
        return 1 + 2 * m + (2 * m * (m - 1) + 2 * m if m > 1 else 0)

    expected = 1 + sum(comb(n, m) * with_pairs_left(m) for m in range(1, n + 1))
    assert len(explore(pexeso.deal(1, n, 0))) == expected


def test_a_broken_invariant_gets_its_shortest_counterexample():
    peeking = pexeso.MACHINE.add(("both up", "tap", face_down, turn_up, "both up"))
    verdict = explore(pexeso.deal(2, 3, 0, machine=peeking)).always(at_most_two_face_up)
    position = verdict.opening
    for card in verdict.events:
        position = position.play(card)
    assert (bool(verdict), len(verdict.events), len(position.face_up)) == (False, 3, 3)


def test_a_trap_is_found():
    verdict = nim(6).always_reaches(lambda heap: heap == 3, language="cs")
    assert repr(verdict) == "✗ Po událostech „2, 2“: cíle už nelze dosáhnout."


def test_an_unfinished_search_proves_nothing_but_can_refute():
    graph = nim(100, limit=10)
    assert (len(graph), graph.complete, nim(9, limit=10).complete) == (10, False, True)
    for verdict in (graph.always(lambda heap: heap > 0), graph.always_reaches(lambda _: True)):
        assert (bool(verdict), verdict.events) == (False, None)
        assert "Undecided" in verdict.reason
    assert graph.always(lambda heap: heap != 96).events == (2, 2)


def test_klondike_and_machines_can_be_explored():
    endgame = explore(klondike.parse("1 - - KCKDQHQS KH:KS/:/:/:/:/:/:"), limit=300)
    assert [str(move) for move in endgame.always(lambda p: not p.won).events] == ["KS>F", "KH>F"]
    assert [str(here) for here in explore(TURNSTILE)] == ["locked", "open"]
    vending = explore(VENDING, events=VENDING_EVENTS)
    assert vending.always(lambda here: here.data < 4).events == (("coin", 2), ("coin", 2))


def test_an_exception_comes_with_the_moves_that_led_to_it():
    verdict = nim(4).always(lambda heap: 1 / heap)
    assert (verdict.events, type(verdict.error)) == ((2, 2), ZeroDivisionError)
    with pytest.raises(ZeroDivisionError, match=r"after the moves \[1, 1\]"):
        explore(2, moves=lambda heap: [heap // heap], play=int.__sub__)


def test_what_cannot_be_explored_is_named():
    with pytest.raises(TypeError, match="immutable value"):
        explore([1], moves=list, play=list)
    with pytest.raises(TypeError, match="needs the functions"):
        explore(7)
    with pytest.raises(ValueError, match="limit"):
        nim(3, limit=0)


def blackjack(hit):
    return Machine([("playing", "hit", lambda total: total < 17, hit, "playing")], data=0)


@pytest.mark.parametrize(
    "hit",
    [
        lambda total: total + random.randint(1, 11),
        lambda total: total + (20 if random.random() < 1e-9 else 1),
        lambda total, own=random.Random(1): total + 16 + own.randint(1, 2),  # noqa: B008
        lambda total, deck=[*range(1, 14)] * 4: total + deck.pop(),
    ],
    ids=["dice", "rarely", "own dice", "a deck outside the data"],
)
def test_chance_proves_nothing(hit):
    with pytest.warns(UserWarning, match="Shuffle once"):
        graph = explore(blackjack(hit))
    for verdict in (graph.always(lambda here: here.data < 99), graph.always_reaches(bool)):
        assert (graph.complete, bool(verdict)) == (False, False)
        assert "keep the deck in the data" in verdict.reason


def test_a_seeded_draw_is_no_chance():
    def hit(total):
        random.seed(total)
        return total + random.randint(1, 9)

    assert explore(blackjack(hit)).always(lambda here: here.data < 26)


def test_a_position_that_changes_in_place_is_refused():
    class Counter:
        count = 0

        def play(self, move):
            self.count += move
            return self

    with pytest.raises(TypeError, match="in place"):
        explore(Counter(), moves=lambda _: [1])

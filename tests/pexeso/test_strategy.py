from fractions import Fraction
from functools import cache

import pytest

from cardwidget import pexeso
from cardwidget.pexeso import strategy
from tests.reference import rows


def listed(row):
    return tuple(map(int, row["optimal_moves"].split()))


def test_expected_leads_and_their_moves_match_the_reference():
    for row in rows("pexeso-expected-lead.csv"):
        n, k = int(row["n"]), int(row["k"])
        assert pexeso.expected_lead(n, k) == Fraction(row["value_fraction"])
        assert pexeso.best_moves(n, k) == listed(row), row


def test_win_probabilities_and_their_moves_match_the_reference():
    for row in rows("pexeso-win-probability.csv"):
        n, k, lead = int(row["n"]), int(row["k"]), int(row["lead"])
        assert pexeso.win_probability(n, k, lead) == Fraction(row["value_fraction"])
        assert pexeso.best_moves(n, k, lead=lead) == listed(row), row


def test_solo_turns_match_the_reference():
    for row in rows("pexeso-solo-turns.csv"):
        assert pexeso.solo_turns(int(row["n"])) == Fraction(row["expected_turns_fraction"])


def test_the_outcomes_of_a_move_cover_every_order_of_the_cards():
    for n in range(1, 9):
        for k in range(n + 1):
            for move in strategy.moves(k) + (strategy.KNOWN_THEN_NEW,) * (k > 0):
                found = strategy.outcomes(n, k, move)
                assert sum(o.ways * strategy.orders(o.n, o.k) for o in found) == strategy.orders(
                    n, k
                )


@cache
def shares_by_fractions(n, k, seats):
    """Each move's expected pairs for every seat, worked out apart from the product's counting."""

    def then(n, k, gain, rotate):
        options = shares_by_fractions(n, k, seats).values() if n else [(0,) * seats]
        first, *rest = max(options, key=lambda shares: shares[0])
        shares = [first + gain, *rest]
        return shares[-1:] + shares[:-1] if rotate else shares

    def mix(*branches):
        weighted = [[p * share for share in then(*after)] for p, after in branches if p]
        return tuple(map(sum, zip(*weighted, strict=True)))

    unseen = 2 * n - k
    known = (Fraction(k, unseen), (n - 1, k - 1, 1, False))
    new = 1 - known[0]
    each = new / (unseen - 1) if new else 0
    values = {
        2: mix(
            known,
            (each, (n - 1, k, 1, False)),
            (each * k, (n - 1, k, 1, True)),
            (each * (unseen - 2 - k), (n, k + 2, 0, True)),
        )
    }
    if k:
        values[1] = mix(known, (new, (n, k + 1, 0, True)))
    return values


@pytest.mark.parametrize("seats", [3, 4])
def test_with_more_seats_each_player_maximises_its_own_pairs(seats):
    chosen = set()
    for n in range(1, 13):
        for k in range(n + 1):
            values = shares_by_fractions(n, k, seats)
            move = strategy.choose(n, k, [0] * seats, strategy.moves(k))
            assert sum(values[move]) == n
            assert values[move][0] == max(shares[0] for shares in values.values())
            chosen.add(move)
    assert chosen == {1, 2}


@pytest.mark.parametrize(("n", "k"), [(-1, 0), (51, 0), (3, 4), (3, -1)])
def test_an_impossible_table_is_refused(n, k):
    with pytest.raises(ValueError, match="must be from 0"):
        pexeso.expected_lead(n, k)

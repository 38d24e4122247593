"""The exact values of Pexeso with a perfect memory, and the moves that achieve them.

Each private function is a total over all the orders of the unseen cards; see ``chances``.
Two passes in a row end the game with the score standing.
"""

import operator
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from cardwidget.pexeso.chances import PASS, TWO_NEW, moves, orders, outcomes

MOST_PAIRS = 50


def expected_lead(n: int, k: int) -> Fraction:
    """By how many of the ``n`` pairs left the player to move outscores the other, on average."""
    n, k = _checked(n, k)
    return Fraction(_lead(n, k), orders(n, k))


def win_probability(n: int, k: int, lead: int) -> Fraction:
    """The chance that the player to move, ``lead`` pairs ahead, wins. A tie counts half."""
    n, k = _checked(n, k)
    return Fraction(_points(n, k, operator.index(lead)), 2 * orders(n, k))


def solo_turns(n: int) -> Fraction:
    """How many turns it takes, on average, to clear ``n`` pairs alone."""
    n, _ = _checked(n, 0)
    return Fraction(_turns(n, 0), orders(n, 0))


def best_moves(n: int, k: int, *, lead: int | None = None) -> tuple[int, ...]:
    """The best of the moves 0, 1 and 2: for the expected lead or, given ``lead``, to win."""
    n, k = _checked(n, k)
    worth = {
        move: _lead_by(n, k, move) if lead is None else _points_by(n, k, operator.index(lead), move)
        for move in moves(k, passing=True)
    }
    return tuple(sorted(move for move in worth if worth[move] == max(worth.values())))


def choose(n: int, k: int, scores: Sequence[int], among: Sequence[int]) -> int:
    """The move for the first of the players, whose scores are given in the order of play."""
    if len(scores) > 2:
        return max(among, key=lambda move: _shares_by(n, k, len(scores), move)[0])
    lead = scores[0] - scores[1]

    def worth(move: int) -> tuple[int, bool, int]:
        # When the result is beyond doubt, play on, and for as many pairs as possible.
        return _points_by(n, k, lead, move), move != PASS, _lead_by(n, k, move)

    return max(among, key=worth)


@cache
def _lead(n: int, k: int) -> int:
    return max(_lead_by(n, k, move) for move in moves(k, passing=True)) if n else 0


def _lead_by(n: int, k: int, move: int) -> int:
    if move == PASS:
        # The opponent passes too, unless playing on is better for them.
        return min(0, -max(_lead_by(n, k, reply) for reply in moves(k)))
    total = 0
    for after in outcomes(n, k, move):
        gain = (after.taken + after.given) * orders(after.n, after.k) + _lead(after.n, after.k)
        total += after.ways * (gain if after.taken else -gain)
    return total


def _standing(n: int, k: int, lead: int) -> int:
    """Two points for a win and one for a tie, if the lead stays as it is."""
    return orders(n, k) * (2 if lead > 0 else 1 if lead == 0 else 0)


def _points(n: int, k: int, lead: int) -> int:
    return _standing(n, k, lead) if n == 0 or abs(lead) > n else _open_points(n, k, lead)


@cache
def _open_points(n: int, k: int, lead: int) -> int:
    playing = _points_playing(n, k, lead)
    return max(playing, _points_by(n, k, lead, PASS)) if k >= 2 else playing


@cache
def _points_playing(n: int, k: int, lead: int) -> int:
    return max(_points_by(n, k, lead, move) for move in moves(k))


def _points_by(n: int, k: int, lead: int, move: int) -> int:
    if move == PASS:
        return min(_standing(n, k, lead), 2 * orders(n, k) - _points_playing(n, k, -lead))
    total = 0
    for ways, next_n, next_k, taken, given in outcomes(n, k, move):
        if taken:
            total += ways * _points(next_n, next_k, lead + 1)
        else:
            total += ways * (2 * orders(next_n, next_k) - _points(next_n, next_k, given - lead))
    return total


@cache
def _shares(n: int, k: int, seats: int) -> tuple[int, ...]:
    """The pairs of each seat, from the one to move, if each plays for its own and none passes."""
    if n == 0:
        return (0,) * seats
    return max((_shares_by(n, k, seats, move) for move in moves(k)), key=lambda shares: shares[0])


def _shares_by(n: int, k: int, seats: int, move: int) -> tuple[int, ...]:
    totals = [0] * seats
    for after in outcomes(n, k, move):
        mover = 0 if after.taken else 1
        totals[mover] += after.ways * (after.taken + after.given) * orders(after.n, after.k)
        for seat, share in enumerate(_shares(after.n, after.k, seats), mover):
            totals[seat % seats] += after.ways * share
    return tuple(totals)


@cache
def _turns(n: int, k: int) -> int:
    # Alone, a pair that was only shown costs one more turn to take.
    return sum(
        after.ways * ((1 + after.given) * orders(after.n, after.k) + _turns(after.n, after.k))
        for after in outcomes(n, k, TWO_NEW)
    )


def _checked(n: int, k: int) -> tuple[int, int]:
    n, k = operator.index(n), operator.index(k)
    if not 0 <= n <= MOST_PAIRS:
        raise ValueError(f"n, the pairs left, must be from 0 to {MOST_PAIRS}, not {n}")
    if not 0 <= k <= n:
        raise ValueError(f"k, the single cards known, must be from 0 to n = {n}, not {k}")
    return n, k

"""What one turn can lead to, between players who forget nothing (Zwick and Paterson, 1993).

``n`` pairs are left and ``k`` single cards are known, so ``2n − k`` are unseen. A known pair is
taken at once. Chances are kept as counts of the orders in which the unseen cards could come up:
that is as exact as fractions and much faster.
"""

from functools import cache
from math import factorial
from typing import NamedTuple

# A move is named after the number of unseen cards that it is ready to turn.
PASS, ONE_NEW, TWO_NEW = 0, 1, 2
# Never better than ONE_NEW, but someone who has begun a turn this way may ask for a hint.
KNOWN_THEN_NEW = 3


class Outcome(NamedTuple):
    ways: int
    """In how many ways the turned cards can bring this about."""
    n: int
    k: int
    taken: int = 0
    """1 if the player takes a pair and goes again."""
    given: int = 0
    """1 if the turn shows a pair to the next player, who takes it."""


@cache
def orders(n: int, k: int) -> int:
    """In how many orders the unseen cards could come up."""
    return factorial(2 * n - k)


@cache
def outcomes(n: int, k: int, move: int) -> tuple[Outcome, ...]:
    """Everything that can follow a move other than a pass."""
    strangers = 2 * (n - k)  # unseen cards whose partner is unseen too
    if move == ONE_NEW:
        found = [Outcome(k, n - 1, k - 1, taken=1), Outcome(strangers, n, k + 1)]
    elif move == TWO_NEW:
        found = [
            Outcome(k, n - 1, k - 1, taken=1),
            Outcome(strangers, n - 1, k, taken=1),
            Outcome(strangers * k, n - 1, k, given=1),
            Outcome(strangers * (strangers - 2), n, k + 2),
        ]
    else:
        found = [
            Outcome(1, n - 1, k - 1, taken=1),
            Outcome(k - 1, n - 1, k - 1, given=1),
            Outcome(strangers, n, k + 1),
        ]
    return tuple(outcome for outcome in found if outcome.ways)


def moves(k: int, *, passing: bool = False) -> tuple[int, ...]:
    """The moves open to a player who knows ``k`` cards, the boldest first."""
    return (TWO_NEW, ONE_NEW, PASS)[: min(k + 1, 3 if passing else 2)]

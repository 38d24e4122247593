"""The ways in. They check their input, and load NumPy and Numba only when called."""

import threading
from collections.abc import Callable, Iterable
from itertools import chain

from cardwidget.cards.card import DECK
from cardwidget.core.arguments import check_integer
from cardwidget.core.errors import IllegalMoveError
from cardwidget.core.slices import Work
from cardwidget.klondike.fair.loading import wait_until_ready
from cardwidget.klondike.fair.rating import Rating
from cardwidget.klondike.moves import Move, as_move
from cardwidget.klondike.position import Observation
from cardwidget.klondike.rules import allows, refusal
from cardwidget.klondike.solver.limits import Limits


def rank_moves(
    observation: Observation,
    *,
    seed: int = 0,
    seconds: float | None = None,
    cancel: threading.Event | None = None,
) -> tuple[Rating, ...]:
    """The useful plans, best first, or none. A safe move to a foundation comes alone.

    A plan runs as far as the next card turned over, where it can. Several may begin with a tap.

    The seed picks the samples behind the estimates. Which plan is first does not depend on it, or
    two seeds could undo each other's advice for ever; so another may show a slightly higher
    estimate. If ``seconds`` or ``cancel`` cuts the work short, the ratings have fewer samples.
    """
    _check(observation)
    seed, must_stop = check_integer("seed", seed), _when_ready(seconds, cancel)
    from cardwidget.klondike.fair.estimates import ranked

    return ranked(observation, seed, must_stop)


def estimate_moves(
    observation: Observation,
    moves: Iterable[Move | str],
    *,
    seed: int = 0,
    seconds: float | None = None,
    cancel: threading.Event | None = None,
) -> tuple[Rating, ...]:
    """A rating for each of any legal moves, in their order, on the samples of ``rank_moves``."""
    _check(observation)
    if isinstance(moves, str | Move):
        raise TypeError(f"moves is a list of moves, such as [{str(moves)!r}]")
    legal = [as_move(move) for move in moves]
    for move in legal:
        if not allows(observation, move):
            raise IllegalMoveError(refusal(observation, move))
    seed, must_stop = check_integer("seed", seed), _when_ready(seconds, cancel)
    from cardwidget.klondike.fair.estimates import rated

    return tuple(rated(observation, move, seed, must_stop) for move in legal)


def rank_in_slices(
    observation: Observation, *, seed: int, seconds: float | None, cancel: threading.Event | None
) -> Work[tuple[Rating, ...]]:
    yield 0
    return rank_moves(observation, seed=seed, seconds=seconds, cancel=cancel)


def estimate_in_slices(
    observation: Observation,
    moves: Iterable[Move],
    *,
    seed: int,
    seconds: float | None,
    cancel: threading.Event | None,
) -> Work[tuple[Rating, ...]]:
    yield 0
    return estimate_moves(observation, moves, seed=seed, seconds=seconds, cancel=cancel)


def best_move(observation: Observation) -> Move | None:
    """The first move of ``rank_moves``, without the cost of the estimates."""
    _check(observation)
    must_stop = _when_ready(None, None)
    from cardwidget.klondike.fair.choosing import best_first
    from cardwidget.klondike.fair.situations import moves_of_step, situation_of

    situation = situation_of(observation)
    lines = best_first(situation, must_stop)
    return moves_of_step(observation, situation.board, lines[0].steps[0])[0] if lines else None


def _check(observation: Observation) -> None:
    if not isinstance(observation, Observation):
        kind = type(observation).__name__
        raise TypeError(f"fair advice takes position.observation(), not a {kind}")
    # Compiled code checks no index, so an observation put together by hand must add up.
    piles = [observation.stock + observation.waste, *observation.foundations]
    shown = list(chain(*piles, *(column.face_up for column in observation.columns)))
    hidden = sum(column.hidden for column in observation.columns if column.face_up)
    sound = len(set(shown)) == len(shown) == len(DECK) - hidden
    if not sound or any(column.hidden < 0 for column in observation.columns):
        raise ValueError("the observation does not hold each of the 52 cards once")


def _when_ready(seconds: float | None, cancel: threading.Event | None) -> Callable[[], bool]:
    """Waits for the compiler, but only within the limits. Returns the test of those limits."""
    limits = Limits(seconds, cancel)
    stopped = False

    def must_stop() -> bool:
        # For good, even if the event is cleared again: the kernel may not be there to go on with.
        nonlocal stopped
        stopped = stopped or limits.reached(0) is not None
        return stopped

    while not wait_until_ready(0.01) and not must_stop():
        pass
    return must_stop

"""The compiled player who does not peek, given a table and which of its cards are unknown."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work
from cardwidget.patience.position import Game, Position
from cardwidget.patience.rules import Move
from cardwidget.patience.solver.encoding import real_moves, setup_of, steps_of
from cardwidget.patience.solver.engine import (
    KERNEL,
    SMALL_ARENA,
    new_job,
    read_told,
    rules_without,
    told_in_rows,
    workspace_size,
    write_line,
)
from cardwidget.patience.solver.guesses import guess_for
from cardwidget.patience.solver.kernel import memory, playouts
from cardwidget.patience.solver.kernel.vocabulary import MOST_PLACES

# The first three look at the face-down cards. A long move may turn one up halfway.
_RULES = rules_without(["lazy_cells", "stuck_cards", "twins", "long_moves"])
_PACE = 4
_NODES_FOR_A_DECISION = 60


class Unknown(NamedTuple):
    """How many cards at the bottom of each column, and of the stock, have never been seen."""

    columns: tuple[int, ...]
    stock: int


class Games(NamedTuple):
    cards_left: list[int]
    """For each game. None are left in one that was won."""
    nodes: int


@lru_cache(maxsize=64)
def _guess_of(game: Game) -> bytes:
    return bytes(guess_for(game, "quick"))  # type: ignore[call-overload,no-any-return]


def _job(nodes: int) -> memory.Job:
    job = new_job(_RULES)
    job.node_limit, job.pace = nodes, _PACE
    return job


def _counts(unknown: Unknown) -> list[int]:
    return [*unknown.columns, *[0] * (MOST_PLACES - len(unknown.columns)), unknown.stock]


def rated_plans(table: Position, unknown: Unknown, nodes: int) -> dict[tuple[Move, ...], int]:
    """For each first step, the way to the best table that it leads to, and how bad that is.

    The empty plan is among them, unless cards are safe to go up.
    """
    with KERNEL.borrowed(memory.Game, workspace_size(SMALL_ARENA)) as instance:
        instance.write(setup_of(table, _guess_of(table.game)))
        write_line(instance, job := _job(nodes), _counts(unknown))
        instance.run(playouts.tell_plans, job)
        rows = told_in_rows(read_told(instance, job), 1)
    return {real_moves(table, steps): worth for worth, *steps in rows}


def play_games(
    table: Position,
    unknown: Unknown,
    plan: Sequence[Move],
    shuffles: range,
    limits: Limits,
    *,
    seed: int = 0,
    guess: bytes | None = None,
) -> Work[Games]:
    """The plan and then to the end, on each shuffle, as far as the limits allow."""
    job, left = _job(_NODES_FOR_A_DECISION), list[int]()
    job.first, job.end, job.seed = shuffles.start, shuffles.stop, seed % 2**31 << 24
    with KERNEL.borrowed(memory.Game, workspace_size(SMALL_ARENA)) as instance:
        instance.write(setup_of(table, guess or _guess_of(table.game)))
        write_line(instance, job, _counts(unknown) + steps_of(table, plan))
        while job.first < job.end and not limits.reached():
            instance.run(playouts.play_games, job)
            left += read_told(instance, job)
            yield 0
    return Games(left, job.nodes)

"""One search by the kernel, driven slice by slice within its limits and its memory."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardwidget.core.game import Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work, counted_from
from cardwidget.patience.position import Game, Position
from cardwidget.patience.solver.encoding import setup_of
from cardwidget.patience.solver.engine import (
    ALL_RULES,
    KERNEL,
    NO_LIMIT,
    SMALL_ARENA,
    Found,
    new_job,
    read_line,
    workspace_size,
)
from cardwidget.patience.solver.guesses import shaken, shakes_for
from cardwidget.patience.solver.kernel import memory
from cardwidget.patience.solver.kernel.clearing import MOST_PASSES, clear_on
from cardwidget.patience.solver.kernel.search import search_on
from cardwidget.patience.solver.kernel.vocabulary import (
    FACES,
    FRESH_STARTS,
    FULL,
    LOST,
    NEW,
    PAUSED,
    WON,
)
from cardwidget.patience.solver.second_opinions import SecondOpinion
from cardwidget.wasm.runner import Instance

LEAST_MEMORY_MB = 8

_BYTES_BESIDE_THE_ARENA = 4 << 20
# A search that has filled its memory can no longer prove a loss, but another order may find a win.
_STARTS_ONCE_FULL, _NOISE = 3, 128
_FIRST_SHAKE = 40_000  # Nodes.

_SMALL_TABLE = SMALL_ARENA // 8  # Nodes of the depth-first search.
_VERDICTS = {WON: Verdict.WINNABLE, LOST: Verdict.UNWINNABLE}

Watcher = Callable[[Instance, memory.Job], None]


def fits_a_word(position: Position) -> bool:
    """Whether the depth-first search of chains and pairs can take it."""
    game = position.game
    if not game.clears or game.cells or (position.passes_left or 0) > MOST_PASSES:
        return False
    talon = (position.stock, position.waste) if game.goal == "pairs" else ()
    return game.packs == 1 or sum(map(len, position.columns + talon)) <= FACES


def search(
    position: Position,
    limits: Limits,
    rules: int = ALL_RULES,
    *,
    guess: bytes | None = None,
    pace: int = 0,
    beam: tuple[int, int] = (0, 0),
    noise: int = 0,
    seed: int = 0,
    recorded: int = 0,
    watchers: tuple[Watcher | None, Watcher | None] = (None, None),
) -> Work[Found]:
    """The ``watchers`` are called after each slice and at the end. The others are the ``Job``'s."""
    setup, job = setup_of(position, guess), new_job(rules)
    job.pace, job.noise, job.seed, job.end = pace, noise, seed, recorded
    job.stride, job.beam = beam
    entry_point = clear_on if fits_a_word(position) else search_on
    most_nodes = limits.most_nodes(NO_LIMIT)
    starts, second = _starts(position.game, rules, guess), SecondOpinion(position, rules)
    start, earlier, (after_a_slice, at_the_end) = next(starts), 0, watchers
    verdict = advice = None

    def spent() -> int:
        return earlier + job.nodes + second.nodes

    with KERNEL.borrowed(memory.Game, workspace_size(SMALL_ARENA)) as instance:
        instance.write(setup)
        while not (limit := limits.reached(spent())):
            job.node_limit = min(
                start.nodes, min(most_nodes - second.nodes, second.due_at) - earlier
            )
            instance.run(entry_point, job)
            if after_a_slice:
                after_a_slice(instance, job)
            if verdict := _VERDICTS.get(job.outcome):
                break
            if earlier + job.nodes >= second.due_at:
                turn = second.take_a_turn(limits, most_nodes - spent())
                if advice := (yield from counted_from(spent(), turn)):
                    break
            is_large = job.outcome == FULL or (entry_point is clear_on and job.nodes > _SMALL_TABLE)
            if is_large and instance.reusable:
                job.words = _make_room(instance, limits.memory_mb)
            elif job.outcome != PAUSED or job.nodes >= start.nodes:
                if not (following := next(starts, None)):
                    limit = "nodes"
                    break
                start, earlier = following, earlier + job.nodes
                job.outcome, job.nodes, job.seed, job.noise = NEW, 0, job.seed + 1, start.noise
                instance.write(setup_of(position, start.guess))
            yield spent()
        if at_the_end:
            at_the_end(instance, job)
        if advice:
            return advice._replace(nodes=spent())
        steps = () if verdict == Verdict.UNWINNABLE else read_line(instance, job)
        return Found(verdict or Verdict.UNKNOWN, spent(), limit, steps, rules, job.cards_left)


class _Start(NamedTuple):
    """Of one search from the very beginning."""

    guess: bytes | None
    nodes: int = NO_LIMIT
    noise: int = 0


def _starts(game: Game, rules: int, guess: bytes | None) -> Iterator[_Start]:
    if rules & FRESH_STARTS and not guess:
        nodes = _FIRST_SHAKE
        for seed in range(shakes_for(game)):
            yield _Start(shaken(game, seed) if seed else None, nodes)
            nodes += nodes // 5
    yield _Start(guess)
    if rules & FRESH_STARTS:
        yield from [_Start(guess, noise=_NOISE)] * _STARTS_ONCE_FULL


def _make_room(instance: Instance, memory_mb: float) -> int:
    """All at once, since the nodes have to move. Returns the words that fit."""
    instance.reusable = False
    words = int(min(memory.MOST_WORDS, (memory_mb * 2**20 - _BYTES_BESIDE_THE_ARENA) / 4))
    while True:
        try:
            instance.reserve(workspace_size(words))
        except MemoryError:
            words = max(words // 2, SMALL_ARENA)
        else:
            return words

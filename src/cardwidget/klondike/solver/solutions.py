"""Deciding whether a position can be won, and by which short line."""

import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from cardwidget.core.arguments import check_number
from cardwidget.core.game import Verdict
from cardwidget.core.limits import USUAL_MEMORY_MB, Limits
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import AnyDraw, Position, check_position
from cardwidget.klondike.solver.encoding import encode, encode_unchecked
from cardwidget.klondike.solver.engine import KERNEL, limits_once_loaded
from cardwidget.klondike.solver.kernel import beam, search, table
from cardwidget.klondike.solver.kernel.steps import ALL_RULES, RULE_BITS
from cardwidget.klondike.solver.lines import real_moves, without_pointless_moves
from cardwidget.search.solver import Solution as AnySolution
from cardwidget.search.solver import check_rules
from cardwidget.wasm.records import size_of
from cardwidget.wasm.runner import Instance

RULES = tuple(RULE_BITS)

_LEAST_MEMORY_MB = 4
_BYTES_BESIDE_THE_TABLE = 3 << 20
# A table of up to 4 MB stays with its instance for the next search. No slice adds half of that.
_SMALL_TABLE = 1 << 16

_WIDTH = 256
_WIDEST_KEPT = 1024  # The instance of a wider beam is given back.
# When all that a beam chose for itself led to dead ends, the next one looks before it steps: it
# searches each position for so many nodes, and drops it if it is lost.
_WARINESS = (0, 200, 3000)

Line = tuple[Move, ...]


@dataclass(frozen=True, repr=False)
class Solution(AnySolution[Position, Move]):
    """Its line, stock taps included, is made short when it is first read."""

    _steps: tuple[int, ...] = field(default=(), compare=False)
    _steps_from: Position | None = field(default=None, compare=False)
    _shortened: "_Win | None" = field(default=None, init=False, compare=False)

    def moves_in_slices(self, limits: Limits) -> Work[Line]:
        return moves_in_slices(self, limits)

    def shortest(self, seconds: float | None = 10) -> Line:
        """The shortest winning line that can be found in this time. A shorter one may exist."""
        return complete(shortest_in_slices(self, seconds))


def solve(
    position: Position,
    *,
    seconds: float | None = 10,
    nodes: int | None = None,
    memory_mb: float = USUAL_MEMORY_MB,
    cancel: threading.Event | None = None,
    progress: Progress | None = None,
    without: Collection[str] = (),
) -> Solution:
    """Whether a player who sees every card can win, and how.

    The verdict is "unknown" once ``seconds`` have passed, ``nodes``
    positions have been searched, or ``cancel`` is set. Reaching ``memory_mb`` only slows the
    search. ``progress`` gets the number of nodes now and then. ``without`` names ``RULES`` to
    switch off, which changes the effort but never the verdict.
    """
    limits = limits_once_loaded(seconds, cancel, nodes, memory_mb)
    return complete(search_in_slices(position, limits, without), progress)


def solve_in_slices(
    position: Position,
    *,
    seconds: float | None = 10,
    nodes: int | None = None,
    memory_mb: float = USUAL_MEMORY_MB,
    cancel: threading.Event | None = None,
    without: Collection[str] = (),
) -> Work[Solution]:
    limits = limits_once_loaded(seconds, cancel, nodes, memory_mb)
    return (yield from search_in_slices(position, limits, without))


def search_in_slices(
    position: Position,
    limits: Limits,
    without: Collection[str] = (),
    *,
    recorded: int = 0,
    after_slice: Callable[[search.SearchJob], None] = lambda job: None,
) -> Work[Solution]:
    """``after_slice`` finds in the job the visits to any of the first ``recorded`` nodes."""
    job = search.SearchJob()
    job.code, job.rules = _code_of(position), rules_without(without)
    job.node_limit, job.recorded = limits.most_nodes(search.ENDLESS), recorded
    memory_mb = check_number("memory_mb", limits.memory_mb, least=_LEAST_MEMORY_MB)
    allowed, job.most_buckets, size = _room_in(memory_mb)
    with KERNEL.borrowed(search.Search, size) as instance:
        while not (limit := limits.reached(job.nodes)):
            if instance.reusable and 2 * job.buckets > _SMALL_TABLE:
                job.most_buckets = _make_room(instance, allowed)
            instance.run(search.search_on, job)
            if job.outcome == search.UNSOUND:
                break
            after_slice(job)
            if job.outcome == search.WON:
                return _won(position, job)
            if job.outcome == search.LOST:
                return Solution(position, Verdict.UNWINNABLE, job.nodes)
            if job.outcome == search.STACK_FULL:
                raise MemoryError("the solver has too many steps to keep in mind at once")
            yield job.nodes
    if not job.nodes:
        _check(position)
    return Solution(position, Verdict.UNKNOWN, job.nodes, limit)


def _won(position: Position, job: search.SearchJob) -> Solution:
    """Not by its ``__init__``, which is slow in a frozen class. The other fields have defaults."""
    solution = object.__new__(Solution)
    own = {"position": position, "verdict": Verdict.WINNABLE, "nodes": job.nodes}
    vars(solution).update(own, _steps=tuple(job.steps[: job.depth]), _steps_from=position)
    return solution


def _code_of(position: Position) -> Any:
    """Checking a position takes as long as solving most. So it is left to the kernel, and done here
    only for the sake of its error."""
    is_plain = type(position) is AnyDraw or (type(position) is Position and position.draw in (1, 3))
    try:
        code = encode_unchecked(position) if is_plain else None
    except (AttributeError, KeyError, TypeError):
        code = None
    return encode(_check(position)) if code is None else code


def _check(position: Position) -> Position:
    check_position(position.in_draw_one() if isinstance(position, AnyDraw) else position)
    return position


@lru_cache(maxsize=16)
def _room_in(memory_mb: float) -> tuple[int, int, int]:
    """The most buckets, those to begin with, and the size of the workspace for these."""
    # The system rounds large allocations up, so leave a margin.
    spare_bytes = 0.98 * memory_mb * 2**20 - _BYTES_BESIDE_THE_TABLE
    allowed = int(min(table.MOST_BUCKETS, spare_bytes / table.BUCKET_BYTES))
    first = min(max(allowed, table.FIRST_BUCKETS), _SMALL_TABLE)
    return allowed, first, _size_with_table(search.Search, first)


def _size_with_table(workspace: type, buckets: int) -> int:
    """The table comes last, so the workspace can end wherever that does."""
    return size_of(workspace) - table.BUCKET_BYTES * (table.MOST_BUCKETS - buckets)


def _make_room(instance: Instance, buckets: int) -> int:
    """All at once, since memory that grows may have to move. Returns the buckets that fit."""
    instance.reusable = False
    while True:
        try:
            instance.reserve(_size_with_table(search.Search, buckets))
        except MemoryError:
            buckets = max(buckets // 2, _SMALL_TABLE)
        else:
            return buckets


def rules_without(names: Collection[str]) -> int:
    off = check_rules(names, RULES)
    return ALL_RULES - sum(RULE_BITS[name] for name in off) if off else ALL_RULES


class _Win(NamedTuple):
    steps: tuple[int, ...]
    moves: Line
    wary: int


def moves_in_slices(solution: Solution, limits: Limits | None = None) -> Work[Line]:
    """The work behind ``solution.moves``. It is done once, and is the same on every machine.

    If a limit comes first, the answer is the winning line so far, which is not kept.
    """
    if solution.verdict != "winnable":
        return ()
    # The kernel trusts that the steps it is given can be played.
    if solution._steps_from != solution.position:
        raise ValueError("this Solution has no winning line for its position: call solve(position)")
    win = solution._shortened
    if win is None:
        position, steps, limits = solution.position, solution._steps, limits or Limits()
        for wary in _WARINESS:
            job = yield from _beam(position, steps, _WIDTH, wary, limits)
            if not job.line_count:
                return tuple(real_moves(position, steps, finish=True))
            steps = tuple(job.lines[0][: job.length])
            if not (job.rescued and job.crowded):
                break
        win = yield from _played_out(position, job, 0, limits)
        if not limits.reached():
            object.__setattr__(solution, "_shortened", win)
    return win.moves


def shortest_in_slices(solution: Solution, seconds: float | None) -> Work[Line]:
    """Wider and wider beams, each sure of the best line so far."""
    limits = Limits(seconds)
    yield from moves_in_slices(solution)
    best = solution._shortened
    if best is None:
        return ()
    width, wary, crowded = _WIDTH, best.wary, True
    while crowded and width <= beam.WIDEST and not limits.reached():
        job = yield from _beam(solution.position, best.steps, width, wary, limits)
        width, crowded = 2 * width, bool(job.crowded)
        # The beam does not count shifts between twins, so its best may not be the shortest.
        for index in range(job.line_count):
            win = yield from _played_out(solution.position, job, index, limits)
            best = min(best, win, key=lambda win: len(win.moves))
            if limits.reached():
                break
    return best.moves


def _beam(
    position: Position, known: Sequence[int], width: int, wary: int, limits: Limits
) -> Work[beam.BeamJob]:
    """The job has no lines if a limit came first."""
    job = beam.BeamJob()
    job.code, job.width, job.wary = encode(position), width, wary
    job.known_length, job.known[: len(known)] = len(known), known
    with KERNEL.borrowed(beam.Beam, _size_with_table(beam.Beam, beam.BUCKETS)) as instance:
        instance.reusable = width <= _WIDEST_KEPT
        while not job.line_count and not limits.reached():
            yield 0
            instance.run(beam.shorten_on, job)
    return job


def _played_out(position: Position, job: beam.BeamJob, index: int, limits: Limits) -> Work[_Win]:
    steps = tuple(job.lines[index][: job.length])
    line = real_moves(position, steps, finish=True)
    moves = yield from without_pointless_moves(position, line, limits.reached)
    return _Win(steps, moves, job.wary)

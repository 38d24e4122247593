"""A search's steps as real moves, and a winning line made short."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cardwidget.core.game import Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work
from cardwidget.patience.position import Position
from cardwidget.patience.rules import Move
from cardwidget.patience.solver.encoding import real_moves, setup_of
from cardwidget.patience.solver.engine import (
    KERNEL,
    SMALL_ARENA,
    Found,
    new_job,
    read_line,
    read_told,
    rules_without,
    workspace_size,
    write_line,
)
from cardwidget.patience.solver.kernel import memory, shortcuts
from cardwidget.patience.solver.kernel.memory import STAGES
from cardwidget.patience.solver.kernel.vocabulary import MOST_CARDS, WON
from cardwidget.patience.solver.searches import fits_a_word, search
from cardwidget.wasm.runner import Instance

# Further searches count each move against a position, by more and more, while they still win.
_PACES, _BEAM, _NODES_FOR_ANOTHER = (24, 64, 128), 60, 30_000
# No real line comes near this. It ends the work on one that a search without its rules has found.
_MOST_SLICES = 60
_USUAL = rules_without(["easier_klondike", "outlines"])
_BEAM_RULES = rules_without(["easier_klondike", "outlines", "fresh_starts", "lazy_cells"])


def moves_of(position: Position, found: Found) -> tuple[Move, ...]:
    return real_moves(position, _single_moves(position, found))


def short_line(position: Position, found: Found, limits: Limits) -> Work[tuple[Move, ...]]:
    """The same on every machine, unless a limit comes first."""
    if fits_a_word(position):  # Every win takes the same cards.
        return moves_of(position, found)
    lines = [(yield from _without_detours(position, _single_moves(position, found), limits))]
    few = limits.within(nodes=_NODES_FOR_ANOTHER)
    # A beam compares boards after as many moves, which is unfair where the stock can run out.
    is_even = position.passes_left is None or not position.stock
    tries = [(_BEAM_RULES, _PACES[-1], (lines[0][0] // STAGES + 1, _BEAM))] * is_even
    for own, pace, beam in tries + [(_USUAL, pace, (0, 0)) for pace in _PACES]:
        found = yield from search(position, few, own, pace=pace, beam=beam)
        if found.verdict == Verdict.WINNABLE:
            other = _single_moves(position, found)
            lines.append((yield from _without_detours(position, other, limits)))
        elif own == _USUAL:
            break
    return real_moves(position, min(lines, key=lambda line: line[0])[1])


def _single_moves(position: Position, found: Found) -> Sequence[int]:
    if fits_a_word(position):
        return found.steps
    with _holding(position, found.steps, found.rules) as (instance, job):
        instance.run(shortcuts.tell_line, job)
        return read_told(instance, job)


def _without_detours(
    position: Position, steps: Sequence[int], limits: Limits
) -> Work[tuple[int, Sequence[int]]]:
    """How many moves are left, taps included, and their steps."""
    with _holding(position, steps, 0) as (instance, job):
        for _ in range(_MOST_SLICES):
            instance.run(shortcuts.shorten_on, job)
            if job.outcome == WON or limits.reached():
                break
            yield 0
        return job.nodes, read_line(instance, job)


@contextmanager
def _holding(
    position: Position, steps: Sequence[int], rules: int
) -> Iterator[tuple[Instance, memory.Job]]:
    # A step could make a pile for each card that it moves.
    words = max(SMALL_ARENA, len(steps) * MOST_CARDS * memory.PILE_WORDS * 2)
    with KERNEL.borrowed(memory.Game, workspace_size(words)) as instance:
        instance.reusable = words <= 2 * SMALL_ARENA
        instance.write(setup_of(position))
        write_line(instance, job := new_job(rules, words), steps)
        yield instance, job

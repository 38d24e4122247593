"""The compiled module, and a position that has been handed to it."""

from array import array
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardwidget.core.game import Verdict
from cardwidget.patience.solver.kernel import memory
from cardwidget.patience.solver.kernel.reports import END
from cardwidget.patience.solver.kernel.vocabulary import RULE_NAMES
from cardwidget.search.solver import check_rules
from cardwidget.wasm.records import offset_of
from cardwidget.wasm.runner import Instance, Kernel

KERNEL = Kernel("cardwidget.patience.solver.kernel")

RULES = RULE_NAMES
ALL_RULES = (1 << len(RULES)) - 1

NO_LIMIT = 1 << 60

SMALL_ARENA = 3 << 18
"""In words. An instance that needs no more is kept for the next piece of work."""

_LINE_AT, _TOLD_AT = offset_of(memory.Setup, "line"), offset_of(memory.Game, "told")
_ARENA_AT = offset_of(memory.Game, "arena")


class Found(NamedTuple):
    verdict: Verdict
    nodes: int
    stopped_by: str | None = None
    steps: Sequence[int] = ()
    """To the win, or else to the most promising position."""
    rules: int = 0
    """Those that the steps were found under, which say what else a step stands for."""
    cards_left: int = 0


def workspace_size(words: int) -> int:
    """The arena comes last, so the workspace can end wherever that does."""
    return _ARENA_AT + 4 * words


def rules_without(names: Collection[str]) -> int:
    return ALL_RULES - sum(1 << RULES.index(name) for name in check_rules(names, RULES))


def new_job(rules: int, words: int = SMALL_ARENA) -> memory.Job:
    job = memory.Job()
    job.rules, job.words = rules, words
    return job


def write_line(instance: Instance, job: memory.Job, steps: Sequence[int]) -> None:
    job.length = len(steps)
    instance.write(array("I", steps).tobytes(), _LINE_AT)


def read_line(instance: Instance, job: memory.Job) -> Sequence[int]:
    return array("I", instance.read(4 * job.length, _LINE_AT))


def read_told(instance: Instance, job: memory.Job) -> Sequence[int]:
    return array("i", instance.read(4 * job.told, _TOLD_AT))


def told_in_rows(words: Sequence[int], head: int) -> Iterator[Sequence[int]]:
    """Each row ends with END, which its first few words may equal by chance."""
    start = 0
    while start < len(words):
        end = words.index(END, start + head)
        yield words[start:end]
        start = end + 1

"""Pexeso's diagram with every player's states, each under its number."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial

from cardwidget.locales import Phrase
from cardwidget.machines import Firing, Machine
from cardwidget.machines.diagrams import BESIDE_A_GAME, Arrow, Diagram, Node
from cardwidget.machines.exploration import reach
from cardwidget.pexeso import Position
from cardwidget.pexeso.rules import END, IDLE, PHASES, idle_table, start

Step = tuple[int, int, int]
"""The state's number before, the row, and the number after."""


def draw_unrolled(players: int, *, machine: Machine | None = None, language: str = "en") -> str:
    """States have their numbers in ``data-state``. Arrows have ``data-row`` and ``data-source``."""
    table = idle_table(players, 3, machine=machine)
    machine, steps = table.machine, _steps(table)
    numbers = range(-1, 4 * players)
    stages = [IDLE, *PHASES * players]
    states = [
        Node(n, f"{n}\n{machine.caption(stage, language)}".replace("-1", "−1"), "final" * (n < 0))
        for n, stage in zip(numbers, stages, strict=True)
    ]
    # An arrow from every state would bury the others, so that one is put in words.
    endings = [step for step in steps if machine.rows[step[1]].event == END and step[2] < 0]
    in_words = endings if len(endings) == 4 * players else []
    arrows = [
        Arrow(
            source + 1,
            target + 1,
            machine.rows[row].label,
            [machine.rows[row].guard_name or machine.caption(machine.rows[row].event, language)],
            {"data_row": row, "data_source": source},
        )
        for source, row, target in steps
        if (source, row, target) not in in_words
    ]
    note = Phrase("machines.diagram.from_anywhere", event=machine.caption(END, language))
    title, footer = Phrase("machines.diagram.unrolled"), note.text(language) if in_words else ""
    ranks, arrows = (0, *(1, 2, 3, 4) * players), [Arrow(None, 0), *arrows]
    return Diagram(title, states, arrows, language, BESIDE_A_GAME, ranks, footer).svg()


@lru_cache(maxsize=16)
def _steps(table: Position) -> tuple[Step, ...]:
    """Only an action knows who plays next, so the arrows are found by playing a small game."""
    graph = reach(table, _firings, lambda _, firing: firing.data, limit=1000 * table.players)
    steps = {(graph.positions[s].state, f.row, f.data.state) for s, f, _ in graph.edges}
    return tuple(sorted(steps))


def _firings(position: Position) -> Iterator[Firing[Position]]:
    attempts = [partial(position.attempt, move) for move in (*range(len(position.tags)), END)]
    attempts += [partial(start, position, seed=0, first=first) for first in range(position.players)]
    for attempt in attempts:
        with suppress(Exception):  # a student's action that fails has no arrow to draw
            if (firing := attempt()).accepted:
                yield firing

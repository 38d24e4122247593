"""The kernel's search as a tree for the explorer, and which rules have a say in it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from cardwidget.core.game import Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work
from cardwidget.patience.position import Position
from cardwidget.patience.rules import Move
from cardwidget.patience.solver.encoding import real_moves
from cardwidget.patience.solver.engine import RULES, new_job, read_told, told_in_rows
from cardwidget.patience.solver.kernel import memory, vocabulary
from cardwidget.patience.solver.kernel.reports import tell_nodes
from cardwidget.patience.solver.lines import moves_of
from cardwidget.patience.solver.outlines import has_outlines
from cardwidget.patience.solver.searches import fits_a_word, search
from cardwidget.patience.solver.specialist import has_an_easier_klondike
from cardwidget.search.recordings import Entry
from cardwidget.search.tree import Tree
from cardwidget.wasm.runner import Instance

MOST_RECORDED = 5000

_ENDINGS = {
    vocabulary.WAITING: "leaf",
    vocabulary.SEEN: "seen before",
    vocabulary.NO_STEPS: "no moves",
    vocabulary.STUCK: "stuck cards",
    vocabulary.NO_PARTNERS: "too few partners",
    vocabulary.WINNING: "win",
}


class SearchTree(Tree[Position, Move]):
    """The first nodes of a search's last attempt, and its winning line if that came later."""

    def __init__(self, position: Position, searched: int) -> None:
        super().__init__(position)
        self.fates: list[int] = []
        self._searched = searched

    @property
    def searched(self) -> int:
        return max(self._searched, len(self))

    def entries(self) -> Iterator[Entry]:
        for entry, fate in zip(super().entries(), self.fates, strict=True):
            is_forced = entry.parent is not None and self.fates[entry.parent] == vocabulary.FORCED
            ending = entry.traits.ending and _ENDINGS.get(fate, "not recorded")
            forced_by = "safe_cards" if is_forced else None
            yield entry._replace(traits=entry.traits._replace(ending=ending, forced_by=forced_by))


def record(position: Position, limits: Limits, rules: int) -> Work[SearchTree]:
    rows: list[Sequence[int]] = []
    is_clearing = fits_a_word(position)

    def after_a_slice(instance: Instance, job: memory.Job) -> None:
        rows.extend(told_in_rows(read_told(instance, job), 3))

    def at_the_end(instance: Instance, job: memory.Job) -> None:
        asking = new_job(rules, job.words)
        asking.end = MOST_RECORDED * (job.nodes > 0)
        while asking.first < asking.end:
            instance.run(tell_nodes, asking)
            after_a_slice(instance, asking)

    watchers = (after_a_slice, None) if is_clearing else (None, at_the_end)
    found = yield from search(position, limits, rules, recorded=MOST_RECORDED, watchers=watchers)
    tree = SearchTree(position, found.nodes)
    tree.fates.append(rows[0][1] if rows else vocabulary.WAITING)
    # The cards that are safe from the start go up with each first step.
    first = () if is_clearing else moves_of(position, found._replace(steps=(), rules=rules))
    for parent, fate, value, *steps in islice(rows, 1, None):
        before = first * (parent == 0)
        start = tree.after(0, before) if before else tree.position(parent)
        yield tree.add(parent, before + real_moves(start, steps), value=value)
        tree.fates.append(fate)
    if found.verdict == Verdict.WINNABLE and tree.winner is None:
        tree.add(0, moves_of(position, found))
        tree.fates.append(vocabulary.WINNING)
    tree.exhausted = found.verdict == Verdict.UNWINNABLE
    return tree


def rules_for(position: Position) -> tuple[str, ...]:
    """Those that can change the search of this position. The kernel has their arguments."""
    game, is_clearing = position.game, fits_a_word(position)
    is_plain = game.goal == "foundations" and (game.packs, game.suits, game.cells) == (1, 4, 0)
    has_whole_runs = is_plain and game.lift == "run"
    has_stock = game.has_waste and bool(game.stock_size)
    is_one_by_one = (game.goal, game.lift, game.cells) == ("foundations", "one", 0)
    has_a_last_pass = game.stock == "waste" and game.passes is not None
    holds = {
        "same_piles": not is_clearing,
        "earlier_stock": has_stock and (is_clearing or game.goal != "chain"),
        "safe_cards": game.goal in ("foundations", "pairs"),
        "lazy_cells": game.goal == "foundations" and game.cells > 0,
        "whole_runs": has_whole_runs,
        "twins": has_whole_runs and game.build == "alternate" and game.spaces != "any",
        "stuck_cards": is_plain or (is_one_by_one and has_a_last_pass and not game.take_back),
        "enough_partners": is_clearing,
        "long_moves": is_one_by_one and game.spaces == "any",
        "put_off": not game.clears,
        "fresh_starts": True,
        "easier_klondike": has_an_easier_klondike(game),
        "outlines": has_outlines(position),
    }
    return tuple(rule for rule in RULES if holds[rule])

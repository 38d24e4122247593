"""The part of the explorer that records the search and weighs its rules."""

from functools import partial
from typing import Any

import traitlets

from cardwidget.klondike import RULES, Position, SearchTree, solve, trace
from cardwidget.klondike.solver.solving import rules_without
from cardwidget.widgets.explorer.describing import describe_tree
from cardwidget.widgets.intents import Intent, malformed
from cardwidget.widgets.klondike.compiling import once_compiled
from cardwidget.widgets.live import Json, LiveWidget
from cardwidget.widgets.workers import Job

TABS = ("moves", "line", "tree", "rules")

# By nodes and not by seconds, so that the counts are the same on every machine.
MOST_NODES = 1_000_000


class SearchRecorder(LiveWidget):
    tab = traitlets.Enum(TABS, default_value="moves").tag(sync=True)
    """Which of "moves", "line", "tree" and "rules" is open. The last two start a recording."""
    without = traitlets.Tuple()
    """The names of the pruning rules that the recorded search does without."""
    tree = traitlets.Instance(SearchTree, allow_none=True, read_only=True)
    """The recorded search, once there is one."""

    _tree = traitlets.Dict().tag(sync=True)

    def __init__(self, root: Position, **rest: Any) -> None:
        self._root = root
        self._recordings = 0
        self._recorded_for: object = None
        self._flipped_counts: dict[str, int | None] = {}
        super().__init__(**rest)
        self._recorder = self._new_worker()
        self.observe(self._record, ["tab", "without"])

    @traitlets.validate("without")
    def _check_rules(self, proposal: Any) -> tuple[str, ...]:
        rules_without(proposal.value)
        return tuple(rule for rule in RULES if rule in proposal.value)

    def _record_from(self, root: Position) -> None:
        self._root = root
        self._record()

    def _record(self, _change: object = None) -> None:
        with self._updating():
            root, without = self._root, frozenset(self.without)
            if self._recorded_for == (root, without) or not self._open:
                return
            self._recorder.cancel()
            self._recorded_for, self._flipped_counts = None, {}
            self._show_tree(None)
            if self.tab in ("tree", "rules"):
                self._recorded_for = root, without
                work = once_compiled(lambda job: self._search_each_way(job, root, without))
                self._recorder.start(work, lambda _: None)

    def _search_each_way(self, job: Job, root: Position, without: frozenset[str]) -> None:
        limits: dict[str, Any] = {"seconds": None, "nodes": MOST_NODES, "cancel": job.cancel}
        tree = trace(root, without=without, **limits)
        job.deliver(lambda: self._show_tree(tree))
        for rule in RULES:
            solution = solve(root, without=without ^ {rule}, **limits)
            count = {rule: None if solution.verdict == "unknown" else solution.nodes}
            job.deliver(partial(self._flipped_counts.update, count))

    def _show_tree(self, tree: SearchTree | None) -> None:
        self._recordings += 1
        self._tree = describe_tree(tree, self._recordings) if tree else {}
        self.set_trait("tree", tree)

    def _describe(self) -> Json:
        solution = self.tree and self.tree.solution
        own = {"now": None if solution.verdict == "unknown" else solution.nodes} if solution else {}
        flipped = {rule: {"flipped": count} for rule, count in self._flipped_counts.items()}
        return {
            "recording": self._recordings,
            "mostNodes": MOST_NODES,
            "rules": [
                {"name": rule, "on": rule not in self.without, **own, **flipped.get(rule, {})}
                for rule in RULES
            ],
        }

    def _intent_switch_rule(self, intent: Intent) -> None:
        if (rule := intent.get("rule", str)) not in RULES:
            raise malformed("rule")
        others = {name for name in self.without if name != rule}
        self.without = tuple(others if intent.get("on", bool) else others | {rule})

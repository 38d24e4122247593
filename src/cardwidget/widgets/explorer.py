"""The widget that shows what the solver thinks of a position, and why."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

import traitlets

from cardwidget.cards import Card
from cardwidget.core.errors import excerpt
from cardwidget.core.history import History
from cardwidget.klondike import RULES, Analysis, Move, Position, SearchTree
from cardwidget.klondike.analysis import analyse_in_slices
from cardwidget.klondike.moves import as_move
from cardwidget.klondike.narration import move_name
from cardwidget.klondike.solver import rules_without, solve_in_slices, trace_in_slices
from cardwidget.locales import Phrase
from cardwidget.widgets.base import Widget, bundle
from cardwidget.widgets.connection import Json
from cardwidget.widgets.intents import Intent, malformed
from cardwidget.widgets.klondike import KlondikeWidget
from cardwidget.widgets.layouts import (
    describe_klondike,
    describe_klondike_move,
    read_klondike_move,
    table_words,
)
from cardwidget.widgets.scheduler import Task

TABS = ("moves", "line", "tree", "rules")

# By nodes and not by seconds, so that the counts are the same on every machine.
MOST_NODES = 1_000_000

# Scrubbing passes many positions, and only the one where it rests is worth a search.
_REST_SECONDS = 0.08


class SolverWidget(Widget):
    """Explore a position, or follow a ``KlondikeWidget`` as it is played.

    Moves made here never touch that game. ``seconds`` is the time for each position shown.
    """

    _esm = bundle("explorer.js")
    _css = bundle("explorer.css")

    position = traitlets.Instance(Position, read_only=True)
    """The position on the table."""
    analysis = traitlets.Instance(Analysis, allow_none=True, read_only=True)
    """What is known of it so far: the same data as ``klondike.analyse`` returns."""
    tree = traitlets.Instance(SearchTree, allow_none=True, read_only=True)
    """The recorded search, once there is one."""
    tab = traitlets.Enum(TABS, default_value="moves").tag(sync=True)
    """Which of "moves", "line", "tree" and "rules" is open. The last two start a recording."""
    without = traitlets.Tuple()
    """The names of the pruning rules that the recorded search does without."""
    four_colour = traitlets.Bool(False).tag(sync=True)

    _line = traitlets.Tuple().tag(sync=True, published=True)
    _tree = traitlets.Dict().tag(sync=True, published=True)

    _followed: KlondikeWidget | None = None

    def __init__(
        self,
        subject: Position | KlondikeWidget,
        *,
        seconds: float = 10,
        tab: str = "moves",
        without: Collection[str] = (),
        four_colour: bool = False,
        language: str | None = None,
        theme: str | None = None,
    ) -> None:
        game = subject if isinstance(subject, KlondikeWidget) else None
        start = subject if game is None else game.position
        if not isinstance(start, Position):
            found = excerpt(repr(subject))
            raise TypeError(f"SolverWidget takes a Position or a KlondikeWidget, not {found}")
        if not seconds > 0:
            raise ValueError(f"seconds must be more than 0, not {seconds!r}")
        rules_without(without)
        super().__init__(
            tab=tab,
            four_colour=four_colour or (game is not None and game.four_colour),
            without=tuple(without),
            language=language,
            theme=theme,
        )
        if game is not None:
            self._dress_like(game)
        self._seconds = seconds
        self._reasons: tuple[Phrase, ...] = ()
        self._reasons_sent: tuple[Phrase, ...] = ()
        self._recordings = 0
        self._recorded_for: object = None
        self._described_tree: Json = {}
        self._flipped_counts: dict[str, int | None] = {}
        self._listen()
        with self._connection.changing():
            self._start_at(start)
            self._open(_words())
        self.observe(self._record, ["tab", "without"])
        if game is not None:
            self._followed = game
            game.observe(self._follow, "position")

    def _listen(self) -> None:
        on = self._connection.on
        on("gesture", lambda it: self.play(read_klondike_move(it, self.position)), table=True)
        on("move", lambda intent: self.play(intent.get("move", str)), table=True)
        on("seek", self._seek, table=True)
        on("undo", lambda _: self._step_to(self._history.undo()))
        on("redo", lambda _: self._step_to(self._history.redo()))
        on("start_over", lambda _: self._start_at(self._start))
        on("record", lambda _: self._record_from(self._history.position), table=True)
        on("node", self._go_to_node)
        on("switch_rule", self._switch_rule)

    def close(self) -> None:
        game, self._followed = self._followed, None
        if game is not None:
            game.unobserve(self._follow, "position")
        super().close()

    # The table and its analysis.

    def play(self, move: Move | str) -> None:
        """Make a move on the explorer's own table."""
        with self._connection.changing():
            move, history = as_move(move), self._history
            if history.can_redo and history.step(history.cursor) == (move,):
                self._show(history.redo())
                return
            after = history.play(move)
            self._reasons = (*self._reasons[: history.cursor], _made_by("player", move))
            self._show(after)

    def _follow(self, change: Any) -> None:
        with self._connection.changing():
            self._start_at(change.owner.position)

    def _start_at(self, position: Position) -> None:
        self._start, self._reasons = position, ()
        self._show(History.replay(position))
        self._record_from(position)

    def _step_to(self, history: History[Position, Move]) -> None:
        if history is not self._history:
            self._show(history)

    def _seek(self, intent: Intent) -> None:
        self._show(self._history.at(intent.index("step", len(self._history.positions))))

    def _show(self, history: History[Position, Move], node: int | None = None) -> None:
        self._history, self._node = history, node
        self._connection.table_changed()
        task, label = self._analyse(history.position), Phrase("ui_explorer.searching")
        self._scheduler.start("analysis", task, self._learn, label=label, after=_REST_SECONDS)
        self._set_traits(position=history.position, analysis=None)

    def _analyse(self, position: Position) -> Task[Analysis]:
        stages: list[Analysis] = []
        work = analyse_in_slices(
            position,
            seconds=self._seconds,
            language=self._connection.language,
            on_stage=stages.append,
        )
        while True:
            try:
                yield next(work)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            while stages:
                yield partial(self._learn, stages.pop(0))

    def _learn(self, found: Analysis) -> None:
        history = self._history
        # A line that is being stepped through stays, though a new search may find another.
        if found.line and not history.positions[-1].won:
            moves = [*history.moves, *(step.move for step in found.line)]
            self._history = History.replay(history.opening, ([m] for m in moves)).at(history.cursor)
            self._reasons = self._reasons[: history.cursor] + tuple(s._phrase for s in found.line)
        self._set_traits(analysis=found)

    # The recorded search, and what each of its rules is worth.

    @traitlets.validate("without")
    def _check_rules(self, proposal: Any) -> tuple[str, ...]:
        rules_without(proposal.value)
        return tuple(rule for rule in RULES if rule in proposal.value)

    def _switch_rule(self, intent: Intent) -> None:
        if (rule := intent.get("rule", str)) not in RULES:
            raise malformed("rule")
        others = {name for name in self.without if name != rule}
        self.without = tuple(others if intent.get("on", bool) else others | {rule})
        self._record()

    def _record_from(self, root: Position) -> None:
        self._root = root
        self._record()

    def _record(self, _change: object = None) -> None:
        with self._connection.changing():
            wanted = self._root, frozenset(self.without)
            if self._recorded_for == wanted:
                return
            self._scheduler.cancel("recording")
            self._recorded_for, self._flipped_counts = None, {}
            self._show_tree(None)
            if self.tab in ("tree", "rules"):
                self._recorded_for = wanted
                self._scheduler.start("recording", self._search_each_way(*wanted))

    def _search_each_way(self, root: Position, without: frozenset[str]) -> Task[None]:
        limits: dict[str, Any] = {"seconds": None, "nodes": MOST_NODES}
        tree = yield from trace_in_slices(root, without=without, **limits)
        yield partial(self._show_tree, tree)
        for rule in RULES:
            solution = yield from solve_in_slices(root, without=without ^ {rule}, **limits)
            count = {rule: None if solution.verdict == "unknown" else solution.nodes}
            yield partial(self._flipped_counts.update, count)

    def _show_tree(self, tree: SearchTree | None) -> None:
        self._recordings += 1
        self._described_tree = _describe_tree(tree, self._recordings) if tree else {}
        self._set_traits(tree=tree)

    def _go_to_node(self, intent: Intent) -> None:
        if self.tree is None or intent.get("recording", int) != self._recordings:
            return
        node = intent.index("node", len(self.tree.nodes))
        root, moves = replace(self._root, draw=self.tree.nodes[node].draw), self.tree.moves_to(node)
        self._reasons = tuple(_made_by("search", move) for move in moves)
        self._show(History.replay(root, ([move] for move in moves)), node)

    # What the page is told.

    def _picture(self) -> str:
        return str((self.analysis or self.position)._repr_svg_())

    def _attachments(self) -> Json:
        line = self._line
        if self._reasons is not self._reasons_sent:
            self._reasons_sent = self._reasons
            line = tuple(reason.translations() for reason in self._reasons)
        return {"_line": line, "_tree": self._described_tree}

    def _describe(self) -> Json:
        history, found = self._history, self.analysis
        position, cursor = history.position, history.cursor
        verdict, summary = (found.verdict, found._phrase) if found else (None, None)
        if history.positions[-1].won:
            verdict, left = "winnable", len(history.line) - cursor
            if not found or len(found.line) != left:
                summary = Phrase("ui_explorer.along_the_line", count=left)
        return {
            "table": describe_klondike(position),
            "step": cursor,
            "next": describe_klondike_move(position, history.line[cursor])
            if history.can_redo
            else None,
            "verdict": verdict,
            "summary": summary and summary.translations(),
            "proof": _describe_proof(position, found.cards if found else ()),
            "options": _describe_options(position, found),
            "node": self._node,
            "atRoot": position == self._root,
            "recording": self._recordings,
            "mostNodes": MOST_NODES,
            "rules": self._describe_rules(),
        }

    def _describe_rules(self) -> list[Json]:
        solution = self.tree and self.tree.solution
        own = {"now": None if solution.verdict == "unknown" else solution.nodes} if solution else {}
        flipped = {rule: {"flipped": count} for rule, count in self._flipped_counts.items()}
        return [
            {"name": rule, "on": rule not in self.without, **own, **flipped.get(rule, {})}
            for rule in RULES
        ]


def _made_by(who: str, move: Move) -> Phrase:
    return Phrase(f"ui_explorer.made_by_{who}", move=move_name(move))


def _words() -> Json:
    labels = table_words("ui_explorer", "ui_klondike_piles")
    for language, own in labels.items():
        for rule in RULES:
            own[rule] = Phrase(f"solver.rule.{rule}.name").text(language)
            own[f"{rule} about"] = Phrase(f"solver.rule.{rule}.about").text(language)
    return labels


def _describe_options(position: Position, analysis: Analysis | None) -> list[Json]:
    known = {option.move: option for option in analysis.options} if analysis else {}
    return [
        {
            "name": Phrase("ui_explorer.option", move=move_name(move)).translations(),
            "verdict": "unknown",
            "estimate": None,
        }
        | (known[move]._asdict() if move in known else {})
        | {"move": str(move)}
        for move in position.legal_moves()
    ]


def _describe_proof(position: Position, cards: tuple[Card, ...]) -> dict[str, str]:
    """The cards that a cause names, by what the page calls them: face-down ones by their place."""
    places = {card: f"stock/{index}" for index, card in enumerate(position.stock)}
    for number, column in enumerate(position.columns, 1):
        places |= {card: f"column-{number}/{index}" for index, card in enumerate(column.face_down)}
    return {places.get(card, str(card)): str(card) for card in cards}


def _describe_tree(tree: SearchTree, serial: int) -> Json:
    """Each node is its parent, its card and one of a few descriptions, which keeps it small."""
    traits: dict[tuple[object, ...], int] = {}
    nodes = [
        (
            node.parent,
            node.card and str(node.card),
            traits.setdefault(
                (node.kind, node.forced_by, node.ending, node.outcome, node.draw), len(traits)
            ),
        )
        for node in tree.nodes
    ]
    return {
        "serial": serial,
        "nodes": nodes,
        "traits": list(traits),
        "searched": tree.solution.nodes,
        "draw": tree.solution.position.draw,
    }

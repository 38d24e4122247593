"""The widget that shows what the solver thinks of a position, and why."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

import traitlets

from cardwidget.core.errors import excerpt
from cardwidget.core.history import History
from cardwidget.klondike import Analysis, Move, Position
from cardwidget.klondike.analysis import stages
from cardwidget.klondike.court import Court
from cardwidget.klondike.moves import as_move
from cardwidget.klondike.narration import move_name
from cardwidget.klondike.solver.solving import rules_without
from cardwidget.locales import Phrase
from cardwidget.widgets.assets import bundle
from cardwidget.widgets.explorer.describing import describe_options, describe_proof, explorer_words
from cardwidget.widgets.explorer.searching import SearchRecorder
from cardwidget.widgets.intents import Intent
from cardwidget.widgets.klondike.compiling import once_compiled
from cardwidget.widgets.klondike.table import describe_table, pointer
from cardwidget.widgets.klondike.widget import KlondikeWidget
from cardwidget.widgets.live import Json
from cardwidget.widgets.workers import Job

# Scrubbing passes many positions, and only the one where it rests is worth a search.
_REST_SECONDS = 0.08


class SolverWidget(SearchRecorder):
    """Explore a position, or follow a ``KlondikeWidget`` as it is played.

    Moves made here never touch that game. ``seconds`` is the time for each position shown.
    """

    _esm = bundle("explorer.js")
    _css = bundle("explorer.css")

    position = traitlets.Instance(Position, read_only=True)
    """The position on the table."""
    analysis = traitlets.Instance(Analysis, allow_none=True, read_only=True)
    """What is known of it so far: the same data as ``klondike.analyse`` returns."""
    four_colour = traitlets.Bool(False).tag(sync=True)

    _line = traitlets.Tuple().tag(sync=True)

    _TABLE_INTENTS = frozenset({"move", "seek", "record"})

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
        self._followed = game = subject if isinstance(subject, KlondikeWidget) else None
        start = subject if game is None else game.position
        if not isinstance(start, Position):
            found = excerpt(repr(subject))
            raise TypeError(f"SolverWidget takes a Position or a KlondikeWidget, not {found}")
        if not seconds > 0:
            raise ValueError(f"seconds must be more than 0, not {seconds!r}")
        rules_without(without)
        self._seconds = seconds
        self._history: History[Position, Move] = History.replay(start)
        self._reasons: tuple[Phrase, ...] = ()
        self._reasons_sent: tuple[Phrase, ...] = ()
        self._node: int | None = None
        super().__init__(
            start,
            words=explorer_words(),
            tab=tab,
            four_colour=four_colour or (game is not None and game.four_colour),
            without=tuple(without),
            language=language or (game and game.language),
            theme=theme or (game and game.theme),
        )
        if game is not None:
            game.observe(self._follow, "position")
        self._start_at(start)

    def play(self, move: Move | str) -> None:
        """Make a move on the explorer's own table."""
        with self._updating():
            move, history = as_move(move), self._history
            if history.can_redo and history.step(history.cursor) == (move,):
                self._show(history.redo())
                return
            after = history.play(move)
            self._reasons = (*self._reasons[: history.cursor], _made_by("player", move))
            self._show(after)

    def close(self) -> None:
        if self._open and self._followed is not None:
            self._followed.unobserve(self._follow, "position")
        super().close()

    def _follow(self, change: Any) -> None:
        self._start_at(change.owner.position)

    def _start_at(self, position: Position) -> None:
        with self._updating():
            self._start, self._reasons = position, ()
            self._show(History.replay(position))
            self._record_from(position)

    def _show(self, history: History[Position, Move], node: int | None = None) -> None:
        self._history, self._node = history, node
        self._table_changed()
        work = once_compiled(partial(self._analyse, history.position))
        if self._open:
            self._search.start(work, lambda _: None, Phrase("ui_explorer.searching"))
        with self.hold_trait_notifications():
            self.set_trait("position", history.position)
            self.set_trait("analysis", None)

    def _analyse(self, position: Position, job: Job) -> None:
        if job.cancel.wait(_REST_SECONDS):
            return
        court = Court(self._seconds, job.cancel, job.progress)
        for found in stages(position, court, 0, self._language):
            job.deliver(partial(self._learn, found))

    def _learn(self, found: Analysis) -> None:
        history = self._history
        # A line that is being stepped through stays, though a new search may find another.
        if found.line and not history.positions[-1].won:
            moves = [*history.moves, *(step.move for step in found.line)]
            self._history = History.replay(history.opening, ([m] for m in moves)).at(history.cursor)
            self._reasons = self._reasons[: history.cursor] + tuple(s._phrase for s in found.line)
        self.set_trait("analysis", found)

    def _picture(self) -> str:
        return str((self.analysis or self.position)._repr_svg_())

    def _publish(self) -> None:
        with self.hold_sync():
            if self._reasons is not self._reasons_sent:
                self._reasons_sent = self._reasons
                self._line = tuple(reason.translations() for reason in self._reasons)
            super()._publish()

    def _describe(self) -> Json:
        history, found = self._history, self.analysis
        position, cursor = history.position, history.cursor
        verdict, summary = (found.verdict, found._phrase) if found else (None, None)
        if history.positions[-1].won:
            verdict, left = "winnable", len(history.line) - cursor
            if not found or len(found.line) != left:
                summary = Phrase("ui_explorer.along_the_line", count=left)
        return super()._describe() | {
            "table": describe_table(position),
            "step": cursor,
            "next": pointer(history.line[cursor]) if history.can_redo else None,
            "verdict": verdict,
            "summary": summary and summary.translations(),
            "proof": describe_proof(position, found.cards if found else ()),
            "options": describe_options(position, found),
            "node": self._node,
            "atRoot": position == self._root,
        }

    def _intent_move(self, intent: Intent) -> None:
        self.play(intent.get("move", str))

    def _intent_seek(self, intent: Intent) -> None:
        self._show(self._history.at(intent.index("step", len(self._history.positions))))

    def _intent_undo(self, _intent: Intent) -> None:
        if self._history.can_undo:
            self._show(self._history.undo())

    def _intent_redo(self, _intent: Intent) -> None:
        if self._history.can_redo:
            self._show(self._history.redo())

    def _intent_record(self, _intent: Intent) -> None:
        self._record_from(self._history.position)

    def _intent_node(self, intent: Intent) -> None:
        if self.tree is None or intent.get("recording", int) != self._recordings:
            return
        node = intent.index("node", len(self.tree.nodes))
        root, moves = replace(self._root, draw=self.tree.nodes[node].draw), self.tree.moves_to(node)
        self._reasons = tuple(_made_by("search", move) for move in moves)
        self._show(History.replay(root, ([move] for move in moves)), node)

    def _intent_start_over(self, _intent: Intent) -> None:
        self._start_at(self._start)


def _made_by(who: str, move: Move) -> Phrase:
    return Phrase(f"ui_explorer.made_by_{who}", move=move_name(move))

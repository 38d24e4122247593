"""The advice at a Klondike table: hints, the live verdict and the review."""

from collections.abc import Callable
from typing import Protocol

from cardwidget.core.session import Session
from cardwidget.klondike.hints import Hint, hint, hint_in_slices
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.reviews import Review, review, review_in_slices
from cardwidget.klondike.solver import solve_in_slices
from cardwidget.locales import Phrase
from cardwidget.widgets.connection import Connection, Json
from cardwidget.widgets.intents import Intent
from cardwidget.widgets.layouts import describe_klondike_move


class Settings(Protocol):
    @property
    def peek(self) -> bool: ...
    @property
    def show_verdict(self) -> bool: ...


class Coach:
    """``jump`` makes a change that is no move. ``helped`` is told whenever advice is shown."""

    def __init__(
        self,
        settings: Settings,
        session: Session[Position, Move],
        connection: Connection,
        *,
        jump: Callable[[Callable[[], None]], None],
        helped: Callable[[], None] = lambda: None,
    ) -> None:
        self._settings, self._session, self._connection = settings, session, connection
        self._scheduler, self._jump, self._helped = connection.scheduler, jump, helped
        self._hinted: Move | None = None
        self._verdict: str | None = None
        self._review: Review | None = None
        connection.on("hint", self._search_for_hint)
        connection.on("review", self._search_for_review)
        connection.on("close_review", lambda _: jump(session.release))
        connection.on("seek", self._seek, table=True)
        connection.on("branch", lambda _: self._branch(), table=True)

    def follow(self) -> None:
        """Drop what was said of the last position."""
        self._scheduler.cancel("hint", "review")
        self._hinted = None
        self.watch_verdict()

    # Hints.

    def hint(self) -> Hint | None:
        history = self._session.history
        found = hint(history.position, peek=self._settings.peek, language=self._connection.language)
        with self._connection.changing():
            if self._session.history is history:
                self._show_hint(found)
        return found

    def _search_for_hint(self, _intent: Intent) -> None:
        work = hint_in_slices(self._session.position, peek=self._settings.peek)
        self._scheduler.start("hint", work, self._show_hint, label=Phrase("ui_klondike.busy.hint"))

    def _show_hint(self, found: Hint | None) -> None:
        self._hinted = found.move if found else None
        nothing = Phrase(f"klondike.hint.{'won' if self._session.position.won else 'none'}")
        self._connection.say(found._phrase if found else nothing, "advice")
        self._helped()

    def drop_hint(self, _change: object) -> None:
        with self._connection.changing():
            self._scheduler.cancel("hint")
            if self._hinted:
                self._hinted = self._connection.message = None

    # The live verdict.

    def watch_verdict(self, _change: object = None) -> None:
        with self._connection.changing():
            self._verdict = None
            self._scheduler.cancel("verdict")
            if self._settings.show_verdict:
                self._helped()
                work = solve_in_slices(self._session.position)
                self._scheduler.start(
                    "verdict", work, lambda s: setattr(self, "_verdict", s.verdict)
                )

    # The review.

    def review(self) -> Review:
        history = self._session.kept.history
        found = review(history.opening, history.moves, language=self._connection.language)
        with self._connection.changing():
            if self._session.kept.history is history:
                self._show_review(found)
        return found

    def _search_for_review(self, _intent: Intent) -> None:
        history = self._session.kept.history
        work = review_in_slices(history.opening, history.moves)
        label = Phrase("ui_klondike.busy.review")
        self._scheduler.start("review", work, self._show_review, label=label)

    def _show_review(self, found: Review) -> None:
        self._review = found
        self._session.hold()
        self._helped()

    def _seek(self, intent: Intent) -> None:
        session, found = self._session, self._review
        history = session.history.at(intent.index("step", len(session.history.positions)))
        self._jump(lambda: session.advance(history))
        if session.held and found and found.losing_move == history.ends[history.cursor]:
            self._hinted = next(iter(found.alternatives), None)

    def _branch(self) -> None:
        self._jump(self._session.branch)
        self._connection.say(Phrase("ui_klondike.branched"))

    # What the page is told.

    def describe(self) -> Json:
        return {
            "hint": self._hinted and describe_klondike_move(self._session.position, self._hinted),
            "verdict": self._verdict,
            "review": self._describe_review(),
        }

    def _describe_review(self) -> Json | None:
        """The page moves through a game by steps, of which a finish is one."""
        found, history = self._review, self._session.kept.history
        if not (found and self._session.held):
            return None
        verdicts = [found.verdicts[end] for end in history.ends[: history.cursor + 1]]
        return {
            "winnable": verdicts.count("winnable"),
            "unknown": verdicts.count("unknown"),
            "unwinnable": verdicts.count("unwinnable"),
            "step": min(self._session.history.cursor, history.cursor),
            "losingStep": None if found.losing_move is None else verdicts.count("winnable") - 1,
            "summary": found._phrase.translations(),
        }

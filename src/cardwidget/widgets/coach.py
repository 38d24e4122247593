"""The advice at a Klondike table: hints, the live verdict and the review."""

from collections.abc import Callable, Sequence, Sized
from contextlib import closing
from typing import NamedTuple, Protocol

from cardwidget.cards.card import Card
from cardwidget.core.history import History
from cardwidget.core.session import Session
from cardwidget.core.slices import Work, complete
from cardwidget.klondike.chances import Chart
from cardwidget.klondike.hints import Hint, hint_by_sight, hint_in_slices
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.reviews import Review, review, review_in_slices
from cardwidget.klondike.sight import fanned, sight_after
from cardwidget.klondike.solver import solve_in_slices
from cardwidget.locales import Phrase
from cardwidget.widgets.connection import Connection, Json
from cardwidget.widgets.intents import Intent
from cardwidget.widgets.layouts import describe_klondike_move
from cardwidget.widgets.scheduler import Task


class Settings(Protocol):
    @property
    def peek(self) -> bool: ...
    @property
    def show_verdict(self) -> bool: ...


class _Moment(NamedTuple):
    played: Move
    better: Move | None
    words: Phrase
    losing: bool = False


class Coach:
    """``jump`` makes a change that is no move. ``helped`` is told whenever advice is shown."""

    def __init__(
        self,
        settings: Settings,
        session: Session[Position, Move],
        connection: Connection,
        *,
        jump: Callable[[Callable[[], None]], None],
        helped: Callable[[], None],
    ) -> None:
        self._settings, self._session, self._connection = settings, session, connection
        self._scheduler, self._jump, self._helped = connection.scheduler, jump, helped
        self._hinted: Move | None = None
        self._verdict: str | None = None
        self._review: Review | None = None
        self._chart = Chart([], [])
        self._opening = session.history.opening
        self._shown: set[Card] = set()
        """The stock cards that this deal has shown. An undo does not make the player forget."""
        connection.on("hint", self._search_for_hint)
        connection.on("review", self._search_for_review)
        connection.on("close_review", self._close_review)
        connection.on("seek", self._seek, table=True)
        connection.on("branch", self._branch, table=True)

    def follow(self) -> None:
        """Drop what was said of the last position."""
        self._scheduler.cancel("hint", "review")
        if not self._session.held:
            self._scheduler.cancel("chart")
        self._hinted = None
        if (opening := self._session.history.opening) != self._opening:
            self._opening, self._shown = opening, set()
        self._shown.update(fanned(self._session.position))
        self.watch_verdict()

    # Hints.

    def hint(self) -> Hint | None:
        history = self._session.history
        found = complete(self._hint_in_slices(history))
        with self._connection.changing():
            if self._session.history is history:
                self._show_hint(found)
        return found

    def _search_for_hint(self, _intent: Intent) -> None:
        work = self._hint_in_slices(self._session.history)
        self._scheduler.start("hint", work, self._show_hint, label=Phrase("ui_klondike.busy.hint"))

    def _hint_in_slices(self, history: History[Position, Move]) -> Work[Hint | None]:
        language = self._connection.language
        if self._settings.peek:
            return hint_in_slices(history.position, language=language)
        sight = sight_after(history.positions[: history.cursor + 1], self._shown.copy())
        return hint_by_sight(sight, language)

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
        self._review, self._chart = found, Chart([], [])
        self._session.hold()
        self._scheduler.start("chart", _with_news(found._fill(self._chart), self._chart.chances))
        self._helped()

    def _close_review(self, _intent: Intent) -> None:
        self._scheduler.cancel("chart")
        self._jump(self._session.release)

    def _seek(self, intent: Intent) -> None:
        self._go_to(intent.index("step", len(self._session.history.positions)))

    def _go_to(self, step: int) -> None:
        self._jump(lambda: self._session.advance(self._session.history.at(step)))

    def _branch(self, _intent: Intent) -> None:
        """Trying again in a position that is lost would be in vain, so it goes back before that."""
        verdicts, step = self._verdicts_by_step(), self._session.history.cursor
        if verdicts[step : step + 1] == ["unwinnable"] and "winnable" in verdicts:
            self._go_to(verdicts.count("winnable") - 1)
        moment = self._moments().get(self._session.history.cursor)
        self._jump(self._session.branch)
        self._hinted = moment.better if moment else None
        self._connection.say(Phrase(f"ui_klondike.branched{'_to_mark' if self._hinted else ''}"))

    # What the page is told. It moves through a game by steps, of which a finish is one.

    def describe(self) -> Json:
        position, moments = self._session.position, self._moments()
        # A hint takes the place of the review's two moves, lest it pass for the better one.
        moment = None if self._hinted else moments.get(self._session.history.cursor)
        hinted = self._hinted or (moment and moment.better)
        return {
            "hint": hinted and describe_klondike_move(position, hinted),
            "played": moment and describe_klondike_move(position, moment.played),
            "verdict": self._verdict,
            "review": self._describe_review(moments),
        }

    def _ends(self) -> Sequence[int]:
        history = self._session.kept.history
        return history.ends[: history.cursor + 1]

    def _verdicts_by_step(self) -> list[str]:
        found = self._review
        return [found.verdicts[end] for end in self._ends()] if found and self._session.held else []

    def _moments(self) -> dict[int, _Moment]:
        """The moves that the review marks, by the step that they begin."""
        if not ((found := self._review) and self._session.held):
            return {}
        by_move = {
            costly.index: _Moment(costly.move, costly.better[0], costly._phrase)
            for costly in self._chart.costly_moves
        }
        if (index := found.losing_move) is not None:
            played, better = self._session.history.line[index], next(iter(found.alternatives), None)
            by_move[index] = _Moment(played, better, found._phrase, losing=True)
        return {step: by_move[end] for step, end in enumerate(self._ends()) if end in by_move}

    def _describe_review(self, moments: dict[int, _Moment]) -> Json | None:
        if not (self._review and (verdicts := self._verdicts_by_step())):
            return None
        ends, chances = self._ends(), self._chart.chances
        marks = [
            {
                "step": step,
                "move": ends[step] + 1,
                "losing": moment.losing,
                "words": moment.words.translations(),
            }
            for step, moment in moments.items()
        ]
        winnable = verdicts.count("winnable")
        return {
            "winnable": winnable,
            "unknown": verdicts.count("unknown"),
            "unwinnable": verdicts.count("unwinnable"),
            "step": min(self._session.history.cursor, len(ends) - 1),
            "lastOpenMove": ends[winnable - 1] + 1 if winnable else None,
            "summary": self._review._phrase.translations(),
            "percents": [round(100 * chances[end]) for end in ends if end < len(chances)],
            "filling": "chart" in self._scheduler.jobs,
            "marks": marks,
        }


def _with_news(work: Work[Chart], chances: Sized) -> Task[None]:
    """The work, with a snapshot for the page whenever the chart has grown."""
    shown = 0
    with closing(work):
        for count in work:
            grown, shown = len(chances) > shown, len(chances)
            yield (lambda: None) if grown else count

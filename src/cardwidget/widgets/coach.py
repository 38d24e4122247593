"""The advice at a table: hints, the live verdict and the review."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Generic, NamedTuple, Protocol

from cardwidget.cards.notation import Notation
from cardwidget.coach.chart import Chart
from cardwidget.coach.known_lines import known_lines
from cardwidget.coach.reviews import Review, review_in_slices
from cardwidget.core.game import M, P, Verdict
from cardwidget.core.history import History
from cardwidget.core.session import Session
from cardwidget.core.slices import Work, complete
from cardwidget.locales import Phrase
from cardwidget.widgets.connection import Connection, Json
from cardwidget.widgets.hints import Hints, Judges
from cardwidget.widgets.intents import Intent
from cardwidget.widgets.layouts import describe_gesture
from cardwidget.widgets.scheduler import Task

_SECONDS = 10


class Settings(Protocol):
    @property
    def peek(self) -> bool: ...
    @property
    def show_verdict(self) -> bool: ...


class _Moment(NamedTuple, Generic[M]):
    played: M
    better: M | None
    words: Phrase
    losing: bool = False


class Coach(Generic[P, M]):
    """``jump`` makes a change that is no move. ``helped`` is told whenever advice is shown."""

    def __init__(
        self,
        settings: Settings,
        session: Session[P, M],
        connection: Connection,
        *,
        judges: Judges[P, M],
        jump: Callable[[Callable[[], None]], None],
        helped: Callable[[], None],
    ) -> None:
        self._settings, self._session, self._connection = settings, session, connection
        self._scheduler, self._judges = connection.scheduler, judges
        self._jump, self._helped = jump, helped
        self.hints = Hints(
            session, connection, peek=lambda: settings.peek, helped=helped, judges=judges
        )
        self._verdict: Verdict | None = None
        self._lost: P | None = None
        """A position that the live verdict found lost, as is all that follows it."""
        self._review: Review[P, M] | None = None
        connection.on("review", self._search_for_review)
        connection.on("close_review", self._close_review)
        connection.on("seek", self._seek, table=True)
        connection.on("branch", self._branch, table=True)

    def follow(self) -> None:
        """Drop what was said of the last position."""
        self._scheduler.cancel("review")
        if not self._session.held:
            self._scheduler.cancel("chart")
        self.hints.follow()
        self.watch_verdict()

    # The live verdict.

    def watch_verdict(self, _change: object = None) -> None:
        with self._connection.changing():
            self._verdict = None
            self._scheduler.cancel("verdict")
            if self._settings.show_verdict:
                self._helped()
                self._scheduler.start(
                    "verdict", self._judge(self._session.history), self._show_verdict
                )

    def _judge(self, history: History[P, M]) -> Work[Verdict]:
        if self._follows_a_loss(history):
            return Verdict.UNWINNABLE
        judge = self._judges(history.position, _SECONDS)
        if known_lines.win_from(history.position, judge):
            return Verdict.WINNABLE
        solution = yield from judge.solve(history.position)
        if solution.verdict == Verdict.WINNABLE:
            known_lines.learn(history.position, solution.best_line, judge)
        return solution.verdict

    def _show_verdict(self, verdict: Verdict) -> None:
        self._verdict = verdict
        if verdict == Verdict.UNWINNABLE and not self._follows_a_loss(self._session.history):
            self._lost = self._session.position

    def _verdict_meanwhile(self) -> Verdict | None:
        """A search that a mistake in the rules has ended will never answer."""
        has_failed = self._settings.show_verdict and "verdict" not in self._scheduler.jobs
        return Verdict.UNKNOWN if has_failed else None

    def _follows_a_loss(self, history: History[P, M]) -> bool:
        return any(position is self._lost for position in history.positions[: history.cursor + 1])

    # The review.

    def review(self) -> Review[P, M]:
        history = self._session.kept.history
        found = complete(self._review_of(history))
        with self._connection.changing():
            if self._session.kept.history is history:
                self._show_review(found)
        return found

    def _search_for_review(self, _intent: Intent) -> None:
        work, label = self._review_of(self._session.kept.history), Phrase("ui_coach.reviewing")
        self._scheduler.start("review", work, self._show_review, label=label)

    def _review_of(self, history: History[P, M]) -> Work[Review[P, M]]:
        judge, language = self._judges(history.opening, _SECONDS), self._connection.language
        return (yield from review_in_slices(history.opening, history.moves, judge, language))

    def _show_review(self, found: Review[P, M]) -> None:
        # The caller may ask for the chart on its own thread, so the table fills one of its own.
        self._review = replace(found, chart=found.chart.blank())
        self._session.hold()
        self._scheduler.start("chart", _with_news(self._review.chart))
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
        if verdicts[step : step + 1] == [Verdict.UNWINNABLE] and Verdict.WINNABLE in verdicts:
            self._go_to(verdicts.count(Verdict.WINNABLE) - 1)
        moment = self._moments().get(self._session.history.cursor)
        self._jump(self._session.branch)
        self.hints.marked = moment.better if moment else None
        self._connection.say(Phrase(f"ui_coach.branched{'_to_mark' if self.hints.marked else ''}"))

    # What the page is told. It moves through a game by steps, of which a finish is one.

    def describe(self) -> Json:
        position, moments = self._session.position, self._moments()
        # A hint takes the place of the review's two moves, lest it pass for the better one.
        moment = None if self.hints.marked else moments.get(self._session.history.cursor)
        hinted = moment.better if moment else self.hints.marked
        gesture = Notation[P, M].of(position).gesture
        return {
            "hint": None if hinted is None else describe_gesture(gesture(position, hinted)),
            "played": moment and describe_gesture(gesture(position, moment.played)),
            "verdict": self._verdict or self._verdict_meanwhile(),
            "review": self._describe_review(moments),
        }

    def _ends(self) -> Sequence[int]:
        history = self._session.kept.history
        return history.ends[: history.cursor + 1]

    def _verdicts_by_step(self) -> list[Verdict]:
        found = self._review
        return [found.verdicts[end] for end in self._ends()] if found and self._session.held else []

    def _moments(self) -> dict[int, _Moment[M]]:
        """The moves that the review marks, by the step that they begin."""
        if not ((found := self._review) and self._session.held):
            return {}
        by_move = {
            costly.index: _Moment(costly.move, costly.better[0], costly.phrase)
            for costly in found.chart.costly_moves
        }
        if (index := found.losing_move) is not None:
            played, better = self._session.history.line[index], next(iter(found.alternatives), None)
            by_move[index] = _Moment(played, better, found.phrase, losing=True)
        return {step: by_move[end] for step, end in enumerate(self._ends()) if end in by_move}

    def _describe_review(self, moments: dict[int, _Moment[M]]) -> Json | None:
        if not (self._review and (verdicts := self._verdicts_by_step())):
            return None
        ends, chances = self._ends(), self._review.chart.chances
        marks = [
            {
                "step": step,
                "move": ends[step] + 1,
                "losing": moment.losing,
                "words": moment.words.translations(),
            }
            for step, moment in moments.items()
        ]
        winnable = verdicts.count(Verdict.WINNABLE)
        return {
            "winnable": winnable,
            "unknown": verdicts.count(Verdict.UNKNOWN),
            "unwinnable": verdicts.count(Verdict.UNWINNABLE),
            "step": min(self._session.history.cursor, len(ends) - 1),
            "lastOpenMove": ends[winnable - 1] + 1 if winnable else None,
            "summary": self._review.phrase.translations(),
            "percents": [round(100 * chances[end]) for end in ends if end < len(chances)],
            "filling": "chart" in self._scheduler.jobs,
            "marks": marks,
        }


def _with_news(chart: Chart[P, M]) -> Task[None]:
    """Fills the chart, with a snapshot for the page whenever it has grown."""
    shown = 0
    with closing(chart.fill()) as work:
        for count in work:
            grown, shown = len(chart.chances) > shown, len(chart.chances)
            yield (lambda: None) if grown else count

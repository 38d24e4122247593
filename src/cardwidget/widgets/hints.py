"""The *Hint* button of any game."""

from collections.abc import Callable, Sequence
from typing import Generic

from cardwidget.cards.layout import layout_of
from cardwidget.coach.hints import Hint, hint_by_sight, hint_in_full_sight
from cardwidget.coach.judge import Judge
from cardwidget.core.game import M, P, Verdict
from cardwidget.core.history import History
from cardwidget.core.session import Session
from cardwidget.core.slices import Work, complete
from cardwidget.locales import Phrase
from cardwidget.search.solver import Solver
from cardwidget.widgets.connection import Connection

Judges = Callable[[P, float | None], Judge[P, M]]
"""Gives a judge for a position, with so many seconds."""

_MOST_TRIES_REMEMBERED = 50
_SECONDS_WITHOUT_PEEKING = 3


class Hints(Generic[P, M]):
    """``helped`` is told whenever one is shown."""

    def __init__(
        self,
        session: Session[P, M],
        connection: Connection,
        *,
        peek: Callable[[], bool],
        helped: Callable[[], None],
        judges: Judges[P, M] = Judge,
    ) -> None:
        self._session, self._connection = session, connection
        self._peek, self._helped, self._judges = peek, helped, judges
        self.marked: M | None = None
        """The move that the table shows."""
        self._tries: list[Sequence[P]] = []
        """The lines played in this deal. Neither an undo nor a new try makes the player forget."""
        self._guess: tuple[P, Hint[M]] | None = None
        connection.on("hint", lambda _: self._search())

    def follow(self) -> None:
        """Drop what was said of the last position."""
        self._connection.scheduler.cancel("hint")
        self.marked, line = None, _line_of(self._session.history)
        last = self._tries[-1] if self._tries else ()
        if not last or last[0] != line[0]:
            self._tries, self._guess = [line], None
        elif (shared := min(len(last), len(line))) and last[shared - 1] is line[shared - 1]:
            self._tries[-1] = max(last, line, key=len)
        else:
            self._tries = [*self._tries[-_MOST_TRIES_REMEMBERED:], line]

    def drop(self, _change: object = None) -> None:
        with self._connection.changing():
            self._connection.scheduler.cancel("hint")
            if self.marked is not None:
                self.marked = self._connection.message = None

    def give(self, *, shown: bool = True) -> Hint[M] | None:
        """Search in the caller, and show the result unless the game has moved on."""
        history = self._session.history
        found = complete(self._find(history))
        with self._connection.changing():
            if shown and self._session.history is history:
                self._show(found)
        return found if isinstance(found, Hint) else None

    def _search(self) -> None:
        work, label = self._find(self._session.history), Phrase("ui.busy_hint")
        self._connection.scheduler.start("hint", work, self._show, label=label)

    def _find(self, history: History[P, M]) -> Work[Hint[M] | Phrase]:
        position, language = history.position, self._connection.language
        if not self._peek():
            judge = self._judges(position, _SECONDS_WITHOUT_PEEKING)
            sight = judge.fair.sight(_line_of(history), [*self._tries])
            if sight.certain:
                judge = self._judges(position, judge.solver.hint_seconds)
            return (yield from hint_by_sight(sight, judge, language))
        judge = self._judges(position, Solver.of(position).hint_seconds)
        return self._along_the_guess(position, judge) or (
            yield from hint_in_full_sight(position, judge, language)
        )

    def _along_the_guess(self, position: P, judge: Judge[P, M]) -> Hint[M] | None:
        """A fresh search would give up too, and might undo the last one's move."""
        if self._guess is None:
            return None
        start, guess = self._guess
        way = judge.along(start, guess.guessed_line)[:-1]
        if position not in way:
            return None
        rest = guess.guessed_line[way.index(position) :]
        phrase = Phrase("coach.searched.same_guess", advice=judge.wording.advice(position, rest))
        if any(pile.hidden for pile in layout_of(position)):
            phrase = judge.wording.having_peeked(phrase)
        return Hint(rest[0], phrase.text(self._connection.language), Verdict.UNKNOWN, phrase)

    def _show(self, found: Hint[M] | Phrase) -> None:
        if isinstance(found, Hint) and found.guessed_line:
            self._guess = self._session.position, found
        self.marked = found.move if isinstance(found, Hint) else None
        self._connection.say(found.phrase if isinstance(found, Hint) else found, "advice")
        self._helped()


def _line_of(history: History[P, M]) -> Sequence[P]:
    return history.positions[: history.cursor + 1]

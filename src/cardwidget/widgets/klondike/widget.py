"""The Klondike widget: the playable game, with hints, a live verdict and a review."""

import datetime
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple, Self

import traitlets

from cardwidget.core.errors import excerpt
from cardwidget.core.history import History
from cardwidget.klondike import solver
from cardwidget.klondike.hints import Hint, hint
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.reviews import Review, review
from cardwidget.locales import Phrase
from cardwidget.widgets.assets import bundle
from cardwidget.widgets.intents import Intent
from cardwidget.widgets.klondike import games
from cardwidget.widgets.klondike.compiling import once_compiled
from cardwidget.widgets.klondike.playing import PlayableKlondike
from cardwidget.widgets.klondike.table import pointer, table_words
from cardwidget.widgets.live import Json


class _Reviewed(NamedTuple):
    history: History[Position, Move]
    review: Review


class KlondikeWidget(PlayableKlondike):
    """A game of Klondike, for the player and Python to share.

    ``deal`` is a deal number, "daily", a date, a ``Position`` or the text of one. Without it, the
    saved game continues if the browser has one, and otherwise the deal is random. The browser
    keeps its saves apart by notebook, or by ``save_key``; ``autosave=False`` keeps none.
    """

    _esm = bundle("klondike.js")
    _css = bundle("klondike.css")

    four_colour = traitlets.Bool(False).tag(sync=True)
    peek = traitlets.Bool(True).tag(sync=True)
    """Whether hints may use the face-down cards."""
    show_verdict = traitlets.Bool(False).tag(sync=True)
    """Whether the table says, after each move, if the game can still be won."""

    _TABLE_INTENTS = PlayableKlondike._TABLE_INTENTS | {"seek", "branch"}

    def __init__(
        self,
        *,
        deal: int | str | datetime.date | Position | None = None,
        draw: int | None = None,
        language: str | None = None,
        theme: str | None = None,
        four_colour: bool = False,
        winnable_only: bool = False,
        peek: bool = True,
        show_verdict: bool = False,
        save_key: str | None = None,
        autosave: bool = True,
    ) -> None:
        self._hinted: Move | None = None
        self._verdict: str | None = None
        self._reviewed: _Reviewed | None = None
        super().__init__(
            deal,
            draw,
            words=table_words("ui_klondike"),
            language=language,
            theme=theme,
            four_colour=four_colour,
            winnable_only=winnable_only,
            peek=peek,
            show_verdict=show_verdict,
            save_key=save_key,
            autosave=autosave,
        )
        self._referee = self._new_worker()
        self.observe(self._watch_verdict, "show_verdict")
        self.observe(self._drop_hint, "peek")
        with self._updating():
            self._game_changed()

    @classmethod
    def replay(
        cls,
        opening: Position | Mapping[str, Any],
        moves: Iterable[Move | str] | str = (),
        **options: Any,
    ) -> Self:
        """A widget at the start of a game, whose moves *Redo* plays one by one.

        ``opening`` is a position, or a row of an experiment's results, which has its own moves.
        """
        if isinstance(opening, Position):
            game = games.chosen_game(opening, None)
        elif hasattr(opening, "keys") and {"deal", "draw"} <= set(opening.keys()):
            game = games.numbered_game(int(opening["deal"]), int(opening["draw"]))
            moves = moves or (own if isinstance(own := opening.get("moves"), str) else ())
        else:
            found = excerpt(repr(opening))
            raise TypeError(
                f"replay takes a Position, or a row with a deal and a draw, not {found}"
            )
        game = games.ready_to_replay(game, moves)
        widget = cls._to_be_given_a_game({"autosave": False, **options})
        with widget._updating():
            widget._begin(game, keep_last=False)
        return widget

    def hint(self) -> Hint | None:
        """Show a hint on the table, and return it. ``None`` if no useful move is left."""
        history = self._history
        found = hint(history.position, peek=self.peek, language=self._language)
        with self._updating():
            if self._history is history:
                self._show_hint(found)
        return found

    def review(self) -> Review:
        """Show a review of the moves so far below the table, and return it."""
        history = self._kept.history
        found = review(history.opening, history.moves, language=self._language)
        with self._updating():
            if self._kept.history is history:
                self._reviewed = _Reviewed(history, found)
        return found

    @property
    def _kept(self) -> games.Game:
        return replace(self._game, history=self._reviewed.history) if self._reviewed else self._game

    def _drop_hint(self, _change: object) -> None:
        with self._updating():
            if self._task == "hint":
                self._search.cancel()
            if self._hinted:
                self._hinted = self._message = None

    def _show_hint(self, found: Hint | None) -> None:
        self._hinted = found.move if found else None
        nothing = Phrase(f"klondike.hint.{'won' if self.position.won else 'none'}")
        self._say(found._phrase if found else nothing, "advice")

    def _begin(self, game: games.Game, *, keep_last: bool = True, name: str | None = None) -> None:
        self._game, self._reviewed = self._kept, None
        super()._begin(game, keep_last=keep_last, name=name)

    def _game_changed(self) -> None:
        self._hinted = None
        if self._reviewed and self._reviewed.history.positions is not self._history.positions:
            self._reviewed = None
        self._watch_verdict()
        super()._game_changed()

    def _watch_verdict(self, _change: object = None) -> None:
        with self._updating():
            self._verdict = None
            self._referee.cancel()
            if self.show_verdict and self._open:
                position = self._history.position
                self._referee.start(
                    once_compiled(lambda job: solver.solve(position, cancel=job.cancel).verdict),
                    lambda verdict: setattr(self, "_verdict", verdict),
                )

    def _play(self, move: Move, *more: Move) -> None:
        # A new move drops what was undone, which in a review is the game being studied.
        if self._reviewed and self._history.can_redo and move in self.position.legal_moves():
            # To the page, the branch and its first move are one change that it made itself.
            as_seen = copy(self._revisions), self._author
            self._branch()
            self._revisions, self._author = as_seen
            super()._play(move, *more)
            if not self.position.won:
                self._say(Phrase("ui_klondike.branched"))
        else:
            super()._play(move, *more)

    def _branch(self) -> None:
        """Go on from here as another game, and set the reviewed one aside whole."""
        self._begin(replace(self._game, history=self._history.without_undone()))
        self._say(Phrase("ui_klondike.branched"))

    def _describe(self) -> Json:
        return super()._describe() | {
            "hint": self._hinted and pointer(self._hinted),
            "paused": self._reviewed is not None,
            "verdict": self._verdict,
            "review": self._reviewed and _describe_review(self._reviewed, self._history.cursor),
        }

    def _intent_hint(self, _intent: Intent) -> None:
        position, peek = self._history.position, self.peek
        self._solve_then(
            "hint",
            lambda job: hint(position, peek=peek, cancel=job.cancel, progress=job.progress),
            self._show_hint,
        )

    def _intent_review(self, _intent: Intent) -> None:
        history = self._kept.history
        self._solve_then(
            "review",
            lambda job: review(
                history.opening, history.moves, cancel=job.cancel, progress=job.progress
            ),
            lambda found: setattr(self, "_reviewed", _Reviewed(history, found)),
        )

    def _intent_close_review(self, _intent: Intent) -> None:
        reviewed, self._reviewed = self._reviewed, None
        if reviewed and reviewed.history.cursor != self._history.cursor:
            self._jump_to(reviewed.history)

    def _intent_seek(self, intent: Intent) -> None:
        self._jump_to(self._history.at(intent.index("step", len(self._history.positions))))
        if self._reviewed:
            history, found = self._reviewed
            if found.alternatives and history.ends[self._history.cursor] == found.losing_move:
                self._hinted = found.alternatives[0]

    def _intent_branch(self, _intent: Intent) -> None:
        self._branch()


def _describe_review(reviewed: _Reviewed, cursor: int) -> Json:
    """The page moves through a game by steps, of which a finish is one."""
    history, found = reviewed
    ends = history.ends[: history.cursor + 1]
    verdicts = [found.verdicts[end] for end in ends]
    return {
        "winnable": verdicts.count("winnable"),
        "unknown": verdicts.count("unknown"),
        "unwinnable": verdicts.count("unwinnable"),
        "step": min(cursor, history.cursor),
        "losingStep": None if found.losing_move is None else verdicts.count("winnable") - 1,
        "summary": found._phrase.translations(),
    }

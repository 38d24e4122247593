"""The part of the Klondike widget that deals and plays. ``widget.py`` adds the advice."""

import datetime
import re
import threading
from collections.abc import Callable
from typing import Any, TypeVar

import traitlets

from cardwidget.core.errors import IllegalMoveError
from cardwidget.core.history import History
from cardwidget.klondike import dailies, life_cycle, solver
from cardwidget.klondike.hints.endgame import finishing_moves
from cardwidget.klondike.moves import Move, as_move
from cardwidget.klondike.narration import move_name, narration
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import ready_to_finish, refusal
from cardwidget.klondike.solver.lines import plain_finish
from cardwidget.locales import Phrase
from cardwidget.widgets.game import GameWidget
from cardwidget.widgets.intents import Intent, malformed
from cardwidget.widgets.klondike import games
from cardwidget.widgets.klondike.compiling import once_compiled
from cardwidget.widgets.klondike.games import Deal, Game
from cardwidget.widgets.klondike.table import describe_table, order_of_flight
from cardwidget.widgets.live import Json
from cardwidget.widgets.workers import Job

T = TypeVar("T")

ADVICE = ("hint", "review")


class _StartsAGame(traitlets.Instance[Position]):
    def __set__(self, widget: Any, position: Position) -> None:
        with widget._updating():
            # Linked widgets hand a position back and forth, which must not restart either.
            if self.validate(widget, position) != widget.position:
                widget._begin(games.chosen_game(position, None))


class PlayableKlondike(GameWidget[Position, Move]):
    position = _StartsAGame(Position)
    """Where the cards lie now. Setting another starts a game from there."""
    opening = traitlets.Instance(Position, read_only=True)
    moves = traitlets.Tuple(read_only=True)
    """The moves that lead from the opening to the position."""
    phase = traitlets.Unicode(read_only=True)
    """"dealt", "playing", "ready to finish" or "won"."""
    winnable_only = traitlets.Bool(False).tag(sync=True)
    """Whether *New game* passes over deals that cannot be won."""

    _format = games.FORMAT
    _TABLE_INTENTS = frozenset({"move", "undo", "redo", "finish"})

    def __init__(self, deal: Deal | None, draw: int | None, **rest: Any) -> None:
        game = games.chosen_game(deal, draw)
        self._wanted_draw = draw
        self._wants_today = isinstance(deal, str) and deal == "daily"
        self._phase = life_cycle.DEALT
        self._task = ""
        self._narration: Phrase | None = None
        self._flight: list[str] = []
        super().__init__(game, chosen=deal is not None, **rest)

    def play(self, move: Move | str) -> None:
        """Play a move. An illegal one raises ``IllegalMoveError``, and changes nothing."""
        with self._updating():
            self._play(as_move(move))

    def undo(self) -> None:
        """Take back one move, or the whole of a finish. At the start it does nothing."""
        with self._updating():
            self._retrace("undo", self._history.cursor - 1)

    def redo(self) -> None:
        with self._updating():
            self._retrace("redo", self._history.cursor)

    def finish(self) -> None:
        """Play out a game whose columns are all face up. If it is lost, raise and move nothing."""
        with self._updating():
            self._play(*finishing_moves(self._history.position))

    def new_game(self, deal: Deal | None = None, *, draw: int | None = None) -> None:
        """Start another game: a random one, with the same draw count, unless told otherwise."""
        usual = self._history.position.draw
        if deal is None and self.winnable_only:
            count = usual if draw is None else draw
            deal = dailies.random_winnable_number(count, cancel=threading.Event())
        game = games.chosen_game(deal, draw, usual_draw=usual)
        with self._updating():
            self._begin(game)

    def _fire(self, event: str, *arguments: object) -> History[Position, Move] | None:
        """The history after an event of the life cycle, or ``None`` if its table refuses."""
        firing = life_cycle.fire(self._history, event, *arguments)
        self._phase = firing.state
        self._report(firing, firing.data.position)
        return firing.data if firing.accepted else None

    def _play(self, move: Move, *more: Move) -> None:
        before = self._history.position
        after = self._fire("move", move, *more)
        if after is None:
            raise IllegalMoveError(refusal(before, move))
        self._narration = None if more else narration(before, move, after.position)
        self._flight = order_of_flight((move, *more))
        self._advance(after)

    def _retrace(self, event: str, step: int) -> None:
        if (after := self._fire(event)) is None:
            return
        moves = after.step(step)
        what = move_name(moves[0]) if len(moves) == 1 else Phrase("klondike.narration.finish")
        self._narration = Phrase(f"klondike.narration.{event}", move=what)
        self._flight = order_of_flight(moves) if event == "redo" else []
        self._advance(after)

    def _jump_to(self, history: History[Position, Move]) -> None:
        self._narration, self._flight = None, []
        self._phase = life_cycle.phase_of(history)
        self._advance(history)

    def _begin(self, game: Game, *, keep_last: bool = True, name: str | None = None) -> None:
        self._fire("deal", game.history.opening)
        # A loaded game is further on than its deal.
        self._phase = life_cycle.phase_of(game.history)
        self._narration, self._flight = games.about(game), []
        super()._begin(game, keep_last=keep_last, name=name)

    def _game_changed(self) -> None:
        history = self._history
        if history.position.won:
            self._say(Phrase("ui_klondike.won", count=len(history.moves)), "success")
        with self.hold_trait_notifications():
            self.set_trait("position", history.position)
            self.set_trait("opening", history.opening)
            self.set_trait("moves", history.moves)
            self.set_trait("phase", self._phase)

    def _checked(self, game: Game) -> Game:
        return games.checked(game)

    def _suits(self, saved: Game) -> bool:
        return self._wanted_draw in (None, saved.history.opening.draw)

    def _is_over(self) -> bool:
        return self._kept.history.position.won

    def _about(self) -> Phrase:
        return games.about(self._kept)

    def _picture(self) -> str:
        return self._history.position._repr_svg_()

    def _describe(self) -> Json:
        history, name = self._history, self._game.options["deal"]
        return super()._describe() | {
            "table": describe_table(history.position),
            "title": games.title(self._game).translations(),
            "deal": name and f"{name} draw {history.position.draw}",
            "draw": history.position.draw,
            "moves": history.ends[history.cursor],
            "won": history.position.won,
            "canUndo": history.can_undo,
            "canRedo": history.can_redo,
            "canFinish": ready_to_finish(history.position),
            "narration": self._narration and self._narration.translations(),
            "flight": self._flight,
        }

    def _solve_then(self, task: str, work: Callable[[Job], T], done: Callable[[T], object]) -> None:
        # A wish for advice must not cancel the deal or the finish asked for just before.
        if task in ADVICE and self._search.job and self._task not in ADVICE:
            return
        self._task = task
        self._search.start(once_compiled(work), done, Phrase(f"ui_klondike.busy.{task}"))

    def _intent_hello(self, intent: Intent) -> None:
        solver.prepare()
        today = dailies.as_date(intent.get("today", str))
        wants_today, self._wants_today = self._wants_today, False
        other_day = self._game.options["daily"] not in (None, today.isoformat())
        if wants_today and other_day and not self._touched and not self._set_aside:
            self._deal_daily(today, self._history.position.draw, keep_last=False)
        super()._intent_hello(intent)

    def _intent_move(self, intent: Intent) -> None:
        self.play(intent.get("move", str))

    def _intent_undo(self, _intent: Intent) -> None:
        self.undo()

    def _intent_redo(self, _intent: Intent) -> None:
        self.redo()

    def _intent_finish(self, _intent: Intent) -> None:
        position = self._history.position
        if not ready_to_finish(position) or solver.wait_until_ready(0) or plain_finish(position):
            self.finish()
            return
        self._solve_then(
            "finish",
            lambda job: finishing_moves(position, cancel=job.cancel),
            lambda moves: self._play(*moves),
        )

    def _intent_restart(self, _intent: Intent) -> None:
        self._begin(games.restarted(self._game))

    def _intent_new_game(self, _intent: Intent) -> None:
        self._deal_at_random(self._history.position.draw)

    def _intent_daily(self, intent: Intent) -> None:
        self._deal_daily(dailies.as_date(intent.get("today", str)), self._history.position.draw)

    def _intent_set_draw(self, intent: Intent) -> None:
        if (draw := intent.get("draw", int)) not in (1, 3):
            raise malformed("draw")
        if draw == self._history.position.draw:
            return
        if date := self._game.options["daily"]:
            self._deal_daily(dailies.as_date(date), draw)
        else:
            self._deal_at_random(draw)

    def _intent_enter_deal(self, intent: Intent) -> None:
        text = intent.get("text", str)
        if re.fullmatch(r"\s*\d{4}-\d\d-\d\d\s*", text):
            self._deal_daily(dailies.as_date(text.strip()), self._history.position.draw)
        else:
            self._open_text(text)

    def _open_text(self, text: str) -> None:
        if _is_a_save(text):
            super()._open_text(text)
        else:
            self._begin(games.game_from_text(text, usual_draw=self._history.position.draw))

    def _deal_at_random(self, draw: int) -> None:
        if not self.winnable_only:
            self._begin(games.chosen_game(None, draw))
            return
        self._solve_then(
            "winnable",
            lambda job: dailies.random_winnable_number(draw, cancel=job.cancel),
            lambda number: self._begin(games.numbered_game(number, draw)),
        )

    def _deal_daily(self, date: datetime.date, draw: int, *, keep_last: bool = True) -> None:
        def begin(number: int) -> None:
            offer = None if keep_last else self._offer
            self._begin(games.numbered_game(number, draw, date), keep_last=keep_last)
            self._offer = offer

        self._solve_then(
            "daily",
            lambda job: dailies.daily_number(date, draw, cancel=job.cancel, progress=job.progress),
            begin,
        )


def _is_a_save(text: str) -> bool:
    return re.search(r'"version"\s*:', text) is not None

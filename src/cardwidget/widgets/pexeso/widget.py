"""The Pexeso widget."""

import math
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, Self

import traitlets

from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.core.history import History
from cardwidget.locales import Phrase
from cardwidget.machines import Machine
from cardwidget.pexeso import messages, rules
from cardwidget.pexeso.decks import as_deck
from cardwidget.pexeso.notation import parse
from cardwidget.pexeso.pictures import columns_for
from cardwidget.pexeso.players import Hint, computer, hint
from cardwidget.pexeso.rules import END, Move, Position, as_move, draw_table
from cardwidget.widgets.assets import bundle
from cardwidget.widgets.intents import Intent
from cardwidget.widgets.live import Json
from cardwidget.widgets.pexeso import seats, table
from cardwidget.widgets.pexeso.arranging import ArrangedPexeso
from cardwidget.widgets.pexeso.saving import Game
from cardwidget.widgets.pexeso.setup import USUAL_PAIRS, Setup
from cardwidget.widgets.workers import Job

# Seconds before a computer's tap, by phase. The longest is for all to see two cards that differ.
_PAUSES = (1.2, 0.8, 1.7, 0.15)


class PexesoWidget(ArrangedPexeso):
    """A game of Pexeso for one to four players, each a person or a computer.

    ``deck`` is anything that ``pexeso.as_deck`` takes, and ``computers`` gives players a level from
    ``pexeso.LEVELS``. ``seed`` makes the shuffles and the computers repeatable. ``machine`` is a
    changed copy of ``pexeso.MACHINE`` to play by; the browser does not save such a game.
    """

    _esm = bundle("pexeso.js")
    _css = bundle("pexeso.css")

    state = traitlets.Int(-1, read_only=True)
    """−1 when no game is running, otherwise ``4 * player + phase``."""
    position = traitlets.Instance(Position, read_only=True)
    scores = traitlets.Tuple(read_only=True)
    turn_back_after = traitlets.Float(None, allow_none=True, min=0.1, max=3600).tag(sync=True)
    """Seconds after which two cards that differ turn back by themselves, or ``None``."""
    card_size = traitlets.Int(None, allow_none=True, min=24, max=600).tag(sync=True)
    """A card's width in pixels, or ``None`` to fit the screen."""
    pace = traitlets.Float(1, min=0, max=100)
    """How long computers pause, as a multiple of the usual."""

    _TABLE_INTENTS = frozenset({"tap"})

    def __init__(
        self,
        *,
        players: Iterable[str] = (),
        pairs: int | None = None,
        deck: Any = None,
        computers: Mapping[str | int, str] | None = None,
        first: int = 0,
        turn_back_after: float | None = None,
        card_size: int | None = None,
        pace: float = 1,
        seed: int | None = None,
        machine: Machine | None = None,
        language: str | None = None,
        theme: str | None = None,
        save_key: str | None = None,
        autosave: bool = True,
    ) -> None:
        cards = as_deck(deck)
        seated = seats.with_computers(seats.named_seats(players), computers or {})
        count = min(USUAL_PAIRS, len(cards)) if pairs is None else pairs
        setup = Setup(seated, cards, count, first, machine)
        rules.deal(seed=seed)  # A wrong seed should fail here, and not at the first shuffle.
        self._seed = seed
        self._rng = Random(seed)
        self._hinted: int | None = None
        self._narration: Phrase | None = None
        self._both_shown_at = 0
        self._recorded: tuple[Move, ...] = ()
        super().__init__(
            setup,
            pairs_named=pairs is not None,
            chosen=seed is not None,
            words=table.pexeso_words(),
            turn_back_after=turn_back_after,
            card_size=card_size,
            pace=pace,
            language=language,
            theme=theme,
            save_key=save_key,
            autosave=autosave and machine is None,
        )
        self._autopilot = self._new_worker()
        self.observe(self._plan_next_tap, "turn_back_after")
        with self._updating():
            self._game_changed()

    @classmethod
    def replay(cls, row: Mapping[str, Any], **options: Any) -> Self:
        """A widget in which a row of a tournament's results plays itself, at the usual ``pace``."""
        if not hasattr(row, "keys") or not {"start", "moves"} <= set(row.keys()):
            raise TypeError(f"replay takes a row of a tournament, not {excerpt(repr(row))}")
        opening = parse(row["start"])
        moves = History.replay(opening, [map(as_move, row["moves"].split())]).line
        widget = cls._to_be_given_a_game({"autosave": False, **options})
        names = [str(row[f"player_{number}"]) for number in range(opening.players)]
        with widget._updating():
            widget.players = [name[: seats.LONGEST_NAME] for name in names]
            widget._begin_at(opening)
            widget._recorded = moves
            widget._plan_next_tap()
        return widget

    @traitlets.validate("turn_back_after", "pace")
    def _refuse_nan(self, proposal: Any) -> Any:
        if proposal.value is not None and math.isnan(proposal.value):
            raise traitlets.TraitError(f"{proposal.trait.name} must be a number, not nan")
        return proposal.value

    def start(self) -> None:
        """Shuffle and begin. A game that was running can be had again with ``take_back``."""
        with self._updating():
            firing = self._setup.start(self._seed)
            self._report(firing, firing.data)
            if not firing.accepted:
                raise IllegalMoveError(Phrase("pexeso.refusal.by_table"))
            if self._seed is not None:
                self._seed = self._rng.getrandbits(64)
            self._begin(self._setup.game_from(firing.data))

    def play(self, index: int | str) -> None:
        """Tap a card, counted from 0. A tap that the rules refuse raises ``IllegalMoveError``."""
        with self._updating():
            move, before = as_move(index), self._history.position
            firing = before.attempt(move)
            self._report(firing, firing.data)
            if not firing.accepted:
                raise IllegalMoveError(rules.refusal(before, move, self._names))
            deck = self._game.options["deck"]
            self._narration = None if move == END else table.narration(move, firing.data, deck)
            self._advance(self._history.play(move))

    def end(self) -> None:
        """Stop early, and turn the remaining cards face up."""
        self.play(END)

    def hint(self) -> Hint | None:
        """Show a hint on the table, and return it. It uses only what has been face up."""
        with self._updating():
            found = hint(self._history.position, language=self._language)
            if found:
                self._hinted = found.move
                self._say(found._phrase, "advice")
            return found

    @property
    def _names(self) -> list[Phrase]:
        return seats.player_names(self._seats)

    @property
    def _level_to_move(self) -> str | None:
        position = self._history.position
        if position.state < 0:
            return None
        return self._seats[seats.panels_in_use(self._seats)[position.player]].level

    @property
    def _next_recorded(self) -> Move | None:
        """The next tap of a replay, for as long as the game has kept to it."""
        played = self._history.moves
        follows = len(played) < len(self._recorded) and self._recorded[: len(played)] == played
        return self._recorded[len(played)] if follows else None

    @property
    def _plays_itself(self) -> bool:
        return self._level_to_move is not None or self._next_recorded is not None

    def _begin_at(self, position: Position) -> None:
        with self._updating():
            self._begin(self._setup.game_from(position), keep_last=False)

    def _begin(self, game: Game, *, keep_last: bool = True, name: str | None = None) -> None:
        self._narration, self._recorded = None, ()
        super()._begin(game, keep_last=keep_last, name=name)

    def _game_changed(self) -> None:
        position = self._history.position
        self._hinted = None
        if position.phase == 2:
            self._both_shown_at = self._revisions.number
        self._plan_next_tap()
        with self.hold_trait_notifications():
            self.set_trait("position", position)
            self.set_trait("state", position.state)
            self.set_trait("scores", position.scores)

    def _plan_next_tap(self, _change: object = None) -> None:
        """Computers, and the timer that turns cards back, make ordinary taps after a pause."""
        with self._updating():
            self._autopilot.cancel()
            position, level = self._history.position, self._level_to_move
            if position.phase is None or not self._open:
                return
            pause = _PAUSES[position.phase] * self.pace
            if (recorded := self._next_recorded) is not None:
                self._tap_after(pause, lambda: recorded)
            elif level:
                player, seen, rng = computer(level), position.observation(), self._rng.random()
                self._tap_after(pause, lambda: player(seen, Random(rng)))
            elif self.turn_back_after and position.phase >= 2 and position.face_up:
                pause = self.turn_back_after if position.phase == 2 else _PAUSES[3]
                self._tap_after(pause, lambda: position.face_up[0])

    def _tap_after(self, pause: float, choose: Callable[[], Move]) -> None:
        def wait_and_choose(job: Job) -> Move:
            if job.cancel.wait(pause):
                raise InterruptedError
            return choose()

        self._autopilot.start(wait_and_choose, self.play)

    def _help_line(self) -> Phrase:
        """Nobody is told to make a tap that a computer or the timer will make."""
        position = self._history.position
        timed = self.turn_back_after and position.phase in (2, 3)
        if not (self._plays_itself or timed):
            return messages.help_line(position, self._names)
        task = Phrase(f"ui_pexeso.task.{'computer' if self._plays_itself else 'timer'}")
        return Phrase("pexeso.help.turn", name=self._names[position.player], task=task)

    def _picture(self) -> str:
        return draw_table(self._history.position, self._game.options["deck"])

    def _describe(self) -> Json:
        position = self._history.position
        return super()._describe() | {
            "running": position.state >= 0,
            "cards": table.describe_cards(position, self._seats),
            "columns": columns_for(len(position.tags)),
            "panels": table.describe_panels(position, self._seats, self._setup.seats),
            "turns": position.turns,
            "help": self._help_line().translations(),
            "narration": self._narration and self._narration.translations(),
            "hint": self._hinted,
        }

    def _intent_start(self, _intent: Intent) -> None:
        self.start()

    def _intent_end(self, _intent: Intent) -> None:
        self.end()

    def _intent_hint(self, _intent: Intent) -> None:
        if self._plays_itself:
            raise IllegalMoveError(Phrase("ui_pexeso.computer_plays"))
        self.hint()

    def _intent_tap(self, intent: Intent) -> None:
        position = self._history.position
        card = intent.index("card", len(position.tags))
        if self._plays_itself:
            raise IllegalMoveError(Phrase("ui_pexeso.computer_plays"))
        # A tap sent before the second card was on the screen must not hide either.
        unseen = position.phase == 2 and intent.base < self._both_shown_at
        if not (unseen and card in position.face_up):
            self.play(card)

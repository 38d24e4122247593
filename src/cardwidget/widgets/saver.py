"""Keeps a session's games in files and, with ``js/shared/saver.ts``, in the browser."""

import hashlib
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Generic
from weakref import WeakSet

import traitlets

from cardwidget.core import files
from cardwidget.core.errors import ExplainedError, FormatError
from cardwidget.core.game import M, P
from cardwidget.core.saves import LIMIT_MB, Save
from cardwidget.core.session import Session
from cardwidget.locales import Phrase
from cardwidget.widgets import cells, hosts
from cardwidget.widgets.base import Widget
from cardwidget.widgets.connection import Connection, Json
from cardwidget.widgets.intents import Intent, malformed

_MOST_CANDIDATES = 4

# These are meant for the game that the player saw, at whichever move.
_GAME_INTENTS = ("end", "restart")

_WIDGET_PACKAGES = ("cardwidget", "traitlets", "ipywidgets", "anywidget")

_savers: "WeakSet[Saver[Any, Any]]" = WeakSet()


class TellsTheDeal(traitlets.TraitType):  # type: ignore[type-arg]
    """A trait of a widget with a saver, which learns when a user's code reads it."""

    def __get__(self, widget: Any, owner: Any = None) -> Any:
        reader = sys._getframe(1).f_globals.get("__name__", "")
        # Diagrams and explorers read it too, but they follow the game when it changes.
        if widget is not None and reader.partition(".")[0] not in _WIDGET_PACKAGES:
            widget.note_reading()
        return super().__get__(widget, owner)


class Saver(Generic[P, M]):
    """A save notes the cell and the call that made its widget, so that each cell finds its own.

    ``call`` is the arguments that choose the game. ``suits`` says whether a game that some other
    call saved, still packed, agrees with them. ``open_text`` takes a file that the player opens.
    """

    def __init__(
        self,
        widget: Widget,
        session: Session[P, M],
        *,
        call: object,
        save_key: str | None,
        autosave: bool,
        suits: Callable[[Save[P, M]], bool] = lambda saved: True,
        open_text: Callable[[str], None] | None = None,
    ) -> None:
        if not isinstance(autosave, bool):
            raise TypeError(f"autosave is True or False, not {autosave!r}")
        self._widget, self._connection, self._session = widget, widget.connection, session
        self._autosave, self._suits = autosave, suits
        self._open_text = open_text or self.open_save
        self._shelf = hosts.notebook_name() if save_key is None else str(save_key)
        kind = session.kind.format.game
        self._origin = {
            "cell": "save_key"
            if save_key is not None
            else cells.claim_place(kind)
            if autosave
            else "",
            "call": hashlib.sha256(ascii(call).encode()).hexdigest()[:12],
        }
        self._host: str | None = None
        """The page that stores what Python plays."""
        self._player: str | None = None
        """The page that made the last change, unless Python did."""
        self._is_first_game = True
        """Whether this is the deal that the cell made. Any later one is saved even untouched."""
        self._was_read = False
        self.resumes_own_game = False
        """While a saved game is being put on the table, whether this same call saved it."""
        self._resumed_from: str | None = None
        self._offer: str | None = None
        self._save: Json = {}

        _savers.add(self)
        session.leaving.append(lambda _: self._send_last_moves())
        session.changed.append(self._note_change)
        on = self._connection.on
        on("*", self._check_game)
        on("clock", lambda _: None)  # Every intent brings the clock; this one brings nothing else.
        on("hello", self._greet)
        on("resume", self._resume_on_request)
        on("take_back", lambda _: session.take_back())
        on("download", self._download)
        on("open_file", self._open_file)

    # What the widget's own methods call.

    def load(self, path: files.FilePath) -> None:
        """Give a new widget the game of a file, or close it."""
        try:
            with self._connection.changing():
                text = files.read_text(path, megabytes=LIMIT_MB)
                self.open_save(text, keep_last=False)
        except (FormatError, OSError):
            self._widget.close()
            raise

    def open_save(self, text: str, *, keep_last: bool = True) -> None:
        self._session.begin(game := self._session.read(text), keep_last=keep_last)
        if doubt := self._session.kind.doubt(game):
            self._connection.say(doubt, "advice")

    def note_reading(self) -> None:
        """Under Run All, later cells describe the game before the page brings the saved one."""
        self._was_read = True

    @property
    def is_untouched(self) -> bool:
        """Whether the table still has the deal that the cell made, with no move played."""
        return self._is_first_game and not (self._session.touched or self._session.can_take_back)

    @property
    def may_amend(self) -> bool:
        return self.is_untouched and not self._was_read

    def amend(self, game: Save[P, M]) -> None:
        """Change the widget's first game for one that fits the player better, as by their date."""
        if self.may_amend:
            offer = self._offer
            self._session.begin(game, chosen=self._session.chosen, keep_last=False)
            self._offer, self._is_first_game = offer, True

    def describe(self) -> Json:
        session = self._session
        return self._origin | {
            "game": session.name,
            "kind": session.kind.format.game,
            "shelf": self._shelf,
            "autosave": self._autosave,
            "fleeting": hosts.forgets_saves(),
            "touched": session.touched,
            "over": session.over,
            "paused": session.held,
            "clock": session.game.clock,
            "canTakeBack": session.can_take_back,
            "offer": self._offer,
        }

    def latest_save(self) -> Json:
        """For the trait ``_save``: apart from the snapshot, since a save may name hidden cards."""
        if self._is_unsent():
            self._save = {
                "game": self._session.name,
                "revision": self._connection.revisions.number,
                "replaces": self._resumed_from,
                "player": self._player,
                "host": self._host,
                "text": self._session.text(whole=False, **self._origin),
            }
        return self._save

    # Following the session.

    @property
    def _worth_saving(self) -> bool:
        return self._autosave and (self._session.touched or not self._is_first_game)

    def _is_unsent(self) -> bool:
        sent = self._save.get("revision"), self._save.get("host")
        is_news = sent != (self._connection.revisions.number, self._host)
        return is_news and self._worth_saving and not self._connection.replaced

    def _send_last_moves(self) -> None:
        if self._save.get("game") == self._session.name and self._is_unsent():
            self._connection.publish()

    def _note_change(self, dealt: bool) -> None:
        self._player = self._connection.author
        if dealt:
            self._resumed_from, self._was_read = None, False
            self._is_first_game = self._host is None and self._player is None
        if dealt or self._player:
            self._offer = None
        self._connection.table_changed(foreseen=not dealt)

    # Intents.

    def _check_game(self, intent: Intent) -> None:
        same_game = intent.fields.get("game") == self._session.name
        # The browser keeps the clock, as only it knows whether the page is in sight.
        if same_game and isinstance(seconds := intent.fields.get("clock"), int | float):
            self._session.set_clock(seconds)
        if intent.kind in _GAME_INTENTS and not same_game:
            raise ExplainedError(Phrase("ui.stale"))

    def _greet(self, intent: Intent) -> None:
        """Only the first page may bring a game. A later one may be another person's."""
        first = self._host is None
        if first or not self._worth_saving:
            self._host = intent.client
        if first and self._autosave:
            with _reading_stored_game():
                self._choose_among(intent.optional("saves", list) or [])

    def _choose_among(self, candidates: list[Any]) -> None:
        """The page lists them best first, each with this widget's claim to it."""
        session, failure = self._session, None
        replaceable = self.may_amend and not session.chosen
        for candidate in candidates[:_MOST_CANDIDATES]:
            match candidate:
                case {"name": str(name), "text": str(text), "claim": str(claim)}:
                    borrowed = claim == "twin" and not self._is_orphan(candidate.get("cell"))
                case _:
                    raise malformed("saves")
            try:
                saved = session.kind.format.loads(text)
                suits = claim == "own" or self._suits(saved)
                if suits and replaceable and not borrowed:
                    self._resume(saved, name, claim, keep_last=False)
                    self._take_over(name)
                    return
            except FormatError as error:
                # What is wrong with another cell's save is for that cell to say.
                failure = failure or (None if claim == "twin" else error)
            else:
                if suits or claim == "edited":
                    self._offer = self._offer or name
        if failure:
            raise failure

    def _is_orphan(self, cell: object) -> bool:
        """No cell that has run claims it. An old notebook's cells get new ids at each opening."""
        return bool(self._shelf) and not cells.has_run(str(cell))

    def _resume_on_request(self, intent: Intent) -> None:
        name, text = intent.get("name", str), intent.get("text", str)
        if self._session.return_to(lambda other, _: other == name):
            self._connection.say(Phrase("ui.resumed"), to=intent.client)
            return
        was_offered = name == self._offer
        with _reading_stored_game():
            saved = self._session.kind.format.loads(text)
            self._resume(saved, name, intent.optional("claim", str), keep_last=True)
        if was_offered:
            self._take_over(name)

    def _resume(self, saved: Save[P, M], name: str, claim: str | None, *, keep_last: bool) -> None:
        kind = self._session.kind
        game = kind.unpack(saved)
        self.resumes_own_game = claim in ("own", "twin")
        try:
            # Under a new name, so that two kernels never write to one entry.
            self._session.begin(game, keep_last=keep_last)
        finally:
            self.resumes_own_game = False
        self._resumed_from = name
        self._connection.say(kind.doubt(game) or Phrase("ui.resumed"), to=self._connection.author)

    def _take_over(self, name: str) -> None:
        """Where cells have no lasting ids, an earlier run's widget is known only by its game."""
        for other in list(_savers):
            if connection := other.playing(name):
                self._connection.afterwards(partial(connection.give_way, self._widget.model_id))

    def playing(self, name: str) -> Connection | None:
        """The widget's connection, if it is in use and has the game of that name."""
        is_playing = self._session.name == name and not self._connection.replaced
        return self._connection if is_playing else None

    def _download(self, intent: Intent) -> None:
        name = f"{self._session.kind.format.game}-{self._session.name[:6]}.json"
        self._widget.offer_file(intent, name, self._session.file_text())

    def _open_file(self, intent: Intent) -> None:
        files.check_size(data := intent.file(), megabytes=LIMIT_MB)
        self._open_text(files.decode(data))


def refuse_overruled(options: Json, names: Collection[str]) -> Json:
    """The options of a widget that is given its game, which settles those names."""
    if overruled := sorted(options.keys() & names):
        raise TypeError(f"{overruled[0]} cannot be chosen here: the game brings its own")
    return options


@contextmanager
def _reading_stored_game() -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        raise FormatError(Phrase("ui.unreadable_save", cause=error.phrase)) from None

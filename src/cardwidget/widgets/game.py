"""What both games' widgets do alike: keep a game, save it, resume it and set it aside."""

import os
import uuid
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Generic, NamedTuple, Self

import traitlets

from cardwidget.core import files
from cardwidget.core.errors import FormatError
from cardwidget.core.history import History, M, P
from cardwidget.core.saves import LIMIT_MB, LONGEST_CLOCK, Save, SaveFormat
from cardwidget.locales import Phrase
from cardwidget.machines import Firing
from cardwidget.widgets.intents import Intent
from cardwidget.widgets.live import Json, LiveWidget

_MOST_SET_ASIDE = 20


class _SetAside(NamedTuple):
    name: str
    game: Save[Any, Any]


class GameWidget(LiveWidget, Generic[P, M]):
    """Each game has a name of its own, under which the browser stores it after every move."""

    # Apart from the snapshot, because a save has to hold the face-down cards.
    _save = traitlets.Dict().tag(sync=True)

    _format: SaveFormat[P, M]

    _GAME_INTENTS = frozenset({"end", "restart"})
    """The intents that are meant for the game that the player saw, at whichever move."""

    def __init__(
        self, game: Save[P, M], *, chosen: bool, save_key: str | None, autosave: bool, **rest: Any
    ) -> None:
        if not isinstance(autosave, bool):
            raise TypeError(f"autosave is True or False, not {autosave!r}")
        self._game = game
        self._name = _new_name()
        self._chosen = chosen
        """Whether someone asked for this very game, so that no saved one may take its place."""
        self._shelf = os.environ.get("JPY_SESSION_NAME", "") if save_key is None else str(save_key)
        self._autosave = autosave
        self._set_aside: deque[_SetAside] = deque(maxlen=_MOST_SET_ASIDE)
        self._resumed_from: str | None = None
        self._offer: str | None = None
        self._saved_revision = -1
        self._onlookers: list[Callable[[Firing[P]], None]] = []
        super().__init__(**rest)

    @classmethod
    def load(cls, path: files.FilePath, **options: Any) -> Self:
        """A widget with the game of a file that ``save`` wrote. The options are the widget's."""
        widget = cls._to_be_given_a_game(options)
        try:
            with widget._updating():
                widget._begin(widget._checked(widget._format.read(path)), keep_last=False)
        except (FormatError, OSError):
            widget.close()
            raise
        return widget

    def save(self, path: files.FilePath) -> None:
        """Write the game to a file, with its history and clock."""
        with self._lock:
            files.write_text(path, self._file_text())

    def take_back(self) -> bool:
        """Return to the game that a new one replaced. Says whether there was one."""
        with self._updating():
            if not self._set_aside:
                return False
            name, game = self._set_aside.pop()
            if self._touched:
                # At the far end, so that going back again reaches the older games first.
                self._set_aside.appendleft(_SetAside(self._name, self._kept))
            self._begin(game, keep_last=False, name=name)
            return True

    @classmethod
    def _to_be_given_a_game(cls, options: dict[str, Any]) -> Self:
        if overruled := sorted(options.keys() & {"deal", "draw", "players", "computers", "pairs"}):
            raise TypeError(f"{overruled[0]} cannot be chosen here: the game brings its own")
        return cls(**options)

    def _checked(self, game: Save[P, M]) -> Save[P, M]:
        """The game from a save, once its options are known to be sound."""
        raise NotImplementedError

    def _about(self) -> Phrase:
        """A line by which the player knows this game among the saved ones."""
        raise NotImplementedError

    def _is_over(self) -> bool:
        raise NotImplementedError

    def _game_changed(self) -> None:
        """Bring the public traits, and all else that follows from the game, up to date."""
        raise NotImplementedError

    def _suits(self, saved: Save[P, M]) -> bool:
        """Whether a saved game agrees with the arguments that the widget was given."""
        raise NotImplementedError

    @property
    def _history(self) -> History[P, M]:
        return self._game.history

    @property
    def _kept(self) -> Save[P, M]:
        """The game to save. It differs from the one on the table while an old move is on show."""
        return self._game

    @property
    def _touched(self) -> bool:
        return bool(self._history.line)

    def _begin(self, game: Save[P, M], *, keep_last: bool = True, name: str | None = None) -> None:
        if self._save.get("game") == self._name and self._saved_revision != self._revisions.number:
            # The browser's copy of the game being left must get its last moves.
            self._throttle.run_now()
        if keep_last:
            self._set_aside.append(_SetAside(self._name, self._kept))
        self._game, self._name = game, name or _new_name()
        self._chosen, self._resumed_from, self._offer = True, None, None
        self._table_changed(foreseen=False)
        self._game_changed()

    def _advance(self, history: History[P, M]) -> None:
        self._game, self._offer = replace(self._game, history=history), None
        self._table_changed()
        self._game_changed()

    def _report(self, firing: Firing[Any], after: P) -> None:
        """Tell the diagrams of this game what its transition table did."""
        for onlooker in self._onlookers:
            onlooker(firing._replace(data=after))

    def _describe(self) -> Json:
        return {
            "game": self._name,
            "kind": self._format.game,
            "shelf": self._shelf,
            "autosave": self._autosave,
            "touched": self._touched,
            "over": self._is_over(),
            "clock": self._game.clock,
            "canTakeBack": bool(self._set_aside),
            "offer": self._offer,
        }

    def _publish(self) -> None:
        with self.hold_sync():
            super()._publish()
            if self._autosave and self._touched and self._saved_revision != self._revisions.number:
                self._saved_revision = self._revisions.number
                self._save = {
                    "game": self._name,
                    "revision": self._saved_revision,
                    "replaces": self._resumed_from,
                    "text": self._text(self._kept),
                }

    def _text(self, game: Save[P, M]) -> str:
        return self._format.dumps(game, about=self._about().translations(), over=self._is_over())

    def _file_text(self) -> str:
        return self._text(self._kept)

    def _handle(self, intent: Intent) -> None:
        # The browser keeps the clock, as only it knows whether the page is in sight.
        seconds = intent.fields.get("clock")
        ticking = intent.fields.get("game") == self._name and not self._is_over()
        if ticking and isinstance(seconds, int | float) and 0 < seconds < LONGEST_CLOCK:
            self._game = replace(self._game, clock=max(seconds, self._game.clock))
        if intent.kind in self._GAME_INTENTS and intent.fields.get("game") != self._name:
            self._say(Phrase("ui.stale"), "refusal")
        else:
            super()._handle(intent)

    def _intent_clock(self, _intent: Intent) -> None:
        """Every intent brings the clock; this one brings nothing else."""

    def _intent_hello(self, intent: Intent) -> None:
        super()._intent_hello(intent)
        name, text = intent.optional("name", str), intent.optional("text", str)
        if name is None or text is None or self._touched or not self._autosave:
            return
        if any(name == aside.name for aside in self._set_aside):
            return
        with _reading_stored_game():
            saved = self._format.loads(text)
            if self._chosen or not self._suits(saved):
                self._offer = name
            else:
                self._resume(saved, name, keep_last=False)

    def _intent_resume(self, intent: Intent) -> None:
        name, text = intent.get("name", str), intent.get("text", str)
        with _reading_stored_game():
            self._resume(self._format.loads(text), name, keep_last=True)

    def _resume(self, saved: Save[P, M], name: str, *, keep_last: bool) -> None:
        # Under a new name, so that two widgets never write to one entry.
        self._begin(self._checked(saved), keep_last=keep_last)
        self._resumed_from = name
        self._say(Phrase("ui.resumed"))

    def _intent_take_back(self, _intent: Intent) -> None:
        self.take_back()

    def _intent_download(self, intent: Intent) -> None:
        self._offer_file(intent, f"{self._format.game}-{self._name[:6]}.json", self._file_text())

    def _intent_open_file(self, intent: Intent) -> None:
        files.check_size(data := intent.file(), megabytes=LIMIT_MB)
        self._open_text(files.decode(data))

    def _open_text(self, text: str) -> None:
        self._begin(self._checked(self._format.loads(text)))


@contextmanager
def _reading_stored_game() -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        raise FormatError(Phrase("ui.unreadable_save", cause=error.phrase)) from None


def _new_name() -> str:
    return uuid.uuid4().hex[:16]

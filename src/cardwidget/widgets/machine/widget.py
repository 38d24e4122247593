"""The widget that shows a transition table at work."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import anywidget
import traitlets

from cardwidget import machines
from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.locales import LANGUAGES
from cardwidget.machines import Firing, Machine, Verdict
from cardwidget.widgets.assets import bundle, words
from cardwidget.widgets.intents import Intent, malformed
from cardwidget.widgets.klondike.widget import KlondikeWidget
from cardwidget.widgets.live import Json, LiveWidget
from cardwidget.widgets.machine.log import captions, describe_firing
from cardwidget.widgets.machine.replay import describe_replay
from cardwidget.widgets.machine.subjects import OwnMachine, PexesoTurns, subject_of
from cardwidget.widgets.pexeso.widget import PexesoWidget

_LONGEST_LOG = 100
_GAME_TRAITS = ["position", "phase"]
_EXTENSIONS = {"svg": "svg", "mermaid": "mmd", "dot": "dot", "table": "md"}


class _Entry(NamedTuple):
    number: int
    firing: Firing[Any]
    description: Json


class MachineWidget(LiveWidget):
    """A live state diagram beside what it describes.

    ``subject`` is a ``PexesoWidget``, a ``KlondikeWidget`` or a ``machines.Machine``. It may also
    be the verdict of a failed ``machines.check``, whose events can then be replayed one by one.
    """

    _esm = bundle("machine.js")
    _css = bundle("machine.css")

    state = traitlets.Unicode(read_only=True)
    """The name of the state that the machine is in."""
    unrolled = traitlets.Bool(False).tag(sync=True)
    """For Pexeso: whether the diagram has every player's states."""
    show_tags = traitlets.Bool(False).tag(sync=True)
    """For Pexeso: whether the cards' signed tags are shown, which gives the game away."""

    _game = anywidget.WidgetTrait().tag(sync=True)
    _diagram = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        subject: PexesoWidget | KlondikeWidget | Machine | Verdict,
        *,
        unrolled: bool = False,
        show_tags: bool = False,
        language: str | None = None,
        theme: str | None = None,
    ) -> None:
        self._subject = subject_of(subject, language)
        self._verdict = subject if isinstance(subject, Verdict) else None
        self._replayed = 0
        self._entries: deque[_Entry] = deque(maxlen=_LONGEST_LOG)
        self._events_seen = 0
        self._visited: _Entry | None = None
        self._drawn_for: int | None = None
        game = self._subject.game
        self._owns_game = game is not subject
        super().__init__(
            words=words("ui", "ui_machine"),
            _game=game,
            unrolled=unrolled,
            show_tags=show_tags,
            language=language or (game and game.language),
            theme=theme or (game and game.theme),
        )
        self._subject.onlookers.append(self._note)
        self.observe(self._refresh, ["unrolled", "show_tags"])
        if game is not None:
            game.observe(self._refresh, _GAME_TRAITS)
            game.observe(self._match_game, ["language", "theme"])
        self._refresh()

    @property
    def machine(self) -> Machine:
        """The table that runs, for ``machines.to_svg`` and the other exports."""
        return self._subject.machine

    @property
    def game(self) -> PexesoWidget | KlondikeWidget | None:
        return self._subject.game

    def fire(self, event: str, *arguments: Any) -> None:
        """Fire an event of your own machine, as its button does. A game has its own ``play``."""
        if not isinstance(self._subject, OwnMachine):
            raise TypeError("this diagram follows a game: play that, through widget.game")
        with self._updating():
            self._visited = None
            self._subject.play((event, *arguments))

    def close(self) -> None:
        if self._open:
            self._subject.onlookers.remove(self._note)
            if (game := self._subject.game) is not None:
                game.unobserve(self._refresh, _GAME_TRAITS)
                game.unobserve(self._match_game, ["language", "theme"])
                if self._owns_game:
                    game.close()
        super().close()

    def _match_game(self, change: Any) -> None:
        setattr(self, change.name, change.new)

    def _refresh(self, _change: object = None) -> None:
        with self._updating():
            self.set_trait("state", self._subject.now[0])

    def _note(self, firing: Firing[Any]) -> None:
        with self._updating():
            self._events_seen += 1
            # A game reports an event before it moves on.
            before = self._subject.now[1].state if isinstance(self._subject, PexesoTurns) else None
            description = describe_firing(self._events_seen, firing, self.machine, before)
            self._entries.append(_Entry(self._events_seen, firing, description))
            if self._subject.game is None:
                self._refresh()

    def _publish(self) -> None:
        subject = self._subject
        players = (
            subject.now[1].players if isinstance(subject, PexesoTurns) and self.unrolled else 0
        )
        with self.hold_sync():
            if players != self._drawn_for:
                self._drawn_for = players
                self._diagram = {language: self._draw(language) for language in LANGUAGES}
            super()._publish()

    def _draw(self, language: str) -> str:
        if isinstance(self._subject, PexesoTurns) and self._drawn_for:
            return self._subject.unrolled_diagram(self._drawn_for, language)
        return self._subject.diagram(language)

    def _picture(self) -> str:
        return self._draw(self._language)

    def _describe(self) -> Json:
        subject, visited = self._subject, self._visited
        state, data = (visited.firing.state, visited.firing.data) if visited else subject.now
        lit = visited or (self._entries[-1] if self._entries else None)
        is_pexeso, is_own = isinstance(subject, PexesoTurns), isinstance(subject, OwnMachine)
        return {
            "state": state,
            "caption": captions(self.machine, state),
            "lit": lit and lit.description,
            "log": [entry.description for entry in self._entries],
            "visited": visited and visited.number,
            "past": visited and subject.picture(data),
            "events": self.machine.events if is_own else [],
            "data": excerpt(repr(data), 200) if is_own and data is not None else None,
            "numbers": PexesoTurns.numbers(data, with_tags=self.show_tags) if is_pexeso else None,
            "replay": None
            if self._verdict is None
            else describe_replay(self._verdict, self._replayed),
        }

    def _intent_fire(self, intent: Intent) -> None:
        if not isinstance(self._subject, OwnMachine):
            raise malformed("kind")
        self.fire(self.machine.events[intent.index("event", len(self.machine.events))])

    def _intent_next_event(self, _intent: Intent) -> None:
        events = () if self._verdict is None else self._verdict.events or ()
        if self._replayed < len(events):
            # From the start, in case the table was played by hand in between.
            done = self._replayed + 1
            self._restart()
            self._replayed = done
            for event in events[:done]:
                # A refusal is part of the story, and the log has it.
                with suppress(IllegalMoveError):
                    self._subject.replay(event)

    def _intent_restart(self, _intent: Intent) -> None:
        if self._owns_game:
            self._restart()

    def _restart(self) -> None:
        self._subject.restart()
        self._entries.clear()
        self._events_seen, self._replayed, self._visited, self._error = 0, 0, None, None
        self._refresh()

    def _intent_visit(self, intent: Intent) -> None:
        number = intent.optional("number", int)
        self._visited = next((entry for entry in self._entries if entry.number == number), None)

    def _intent_export(self, intent: Intent) -> None:
        if (form := intent.get("form", str)) not in _EXTENSIONS:
            raise malformed("form")
        exports: dict[str, Callable[[], str]] = {
            "svg": self._picture,
            "mermaid": lambda: machines.to_mermaid(self.machine),
            "dot": lambda: machines.to_dot(self.machine),
            "table": lambda: machines.to_table(self.machine, language=self._language),
        }
        self._offer_file(intent, f"machine.{_EXTENSIONS[form]}", str(exports[form]()))

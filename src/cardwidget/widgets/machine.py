"""The widget that shows a transition table at work."""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import anywidget
import traitlets

from cardwidget import klondike, machines, pexeso
from cardwidget.cards.card import Card
from cardwidget.cards.layout import draw, holds_cards, layout_of
from cardwidget.cards.machine import DRAG, PICK
from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.core.names import name_of
from cardwidget.klondike.moves import DRAW
from cardwidget.klondike.narration import move_name
from cardwidget.locales import LANGUAGES, Phrase
from cardwidget.machines import Active, Firing, Machine, Verdict
from cardwidget.machines.charts import Step
from cardwidget.machines.rows import Name
from cardwidget.machines.transitions import Event, diagram_of, parts_of
from cardwidget.machines.verdicts import Answer, event_text
from cardwidget.pexeso.rules import draw_table
from cardwidget.widgets.base import Widget, bundle, words
from cardwidget.widgets.connection import Json
from cardwidget.widgets.event_buttons import buttons_for
from cardwidget.widgets.game import GameWidget
from cardwidget.widgets.intents import Intent, malformed
from cardwidget.widgets.pexeso import PexesoWidget
from cardwidget.widgets.subjects import (
    CardMachine,
    OwnMachine,
    PexesoTurns,
    is_written_as_position,
    subject_of,
)

_LONGEST_LOG, _MOST_STEPS = 100, 60
# The room beside two tables and under a verdict, on a projector.
_IN_A_REPLAY = complex(570, 400)
_GAME_TRAITS = ["position", "phase"]


class _Entry(NamedTuple):
    number: int
    firing: Firing[Any]
    description: Json


class MachineWidget(Widget):
    """A live state diagram beside what it describes.

    ``subject`` is a ``PexesoWidget``, a ``KlondikeWidget``, the ``TableWidget`` of a card
    machine, or a ``machines.Machine``. It may also be the verdict of a failed ``machines.check``,
    whose events can then be replayed one by one.

    Your own machine has a button for each event, with a field if the event takes arguments.
    ``events`` gives the buttons instead, as in ``[("coin", 1), ("coin", 2), "buy"]``.
    """

    _esm = bundle("machine.js")
    _css = bundle("machine.css")

    state = traitlets.Any(read_only=True)
    """The state that the machine is in, as its table has it."""
    unrolled = traitlets.Bool(False).tag(sync=True)
    """For Pexeso: whether the diagram has every player's states."""
    show_tags = traitlets.Bool(False).tag(sync=True)
    """For Pexeso: whether the cards' signed tags are shown, which gives the game away."""
    show_yours = traitlets.Bool(False).tag(sync=True)
    """For a verdict on a student's machine: whether the diagram is of that one, as at first."""
    folded: tuple[Name, ...] = traitlets.Tuple()  # type: ignore[assignment]
    """The states of a chart whose insides are hidden."""

    _game = anywidget.WidgetTrait().tag(sync=True)
    _diagram = traitlets.Dict().tag(sync=True, published=True)

    _watching = False

    def __init__(
        self,
        subject: PexesoWidget | GameWidget[Any, Any] | Machine | Verdict,
        *,
        events: Iterable[Event] | None = None,
        folded: Iterable[Name] = (),
        unrolled: bool = False,
        show_tags: bool = False,
        language: str | None = None,
        theme: str | None = None,
    ) -> None:
        self._subject = subject_of(subject, language)
        is_own = isinstance(self._subject, OwnMachine)
        if events is not None and not is_own:
            raise TypeError("events= makes buttons for your own machine; a game has its table")
        self._buttons = buttons_for(self.machine, events) if is_own else []
        self._verdict = subject if isinstance(subject, Verdict) else None
        self._student = subject.student if isinstance(subject, Verdict) and subject.yours else None
        # A game that is written as a position runs on a table of ours, which nobody needs to see.
        self._has_table = not (
            isinstance(subject, Verdict) and is_written_as_position(subject.opening)
        )
        self._replayed = 0
        self._entries: deque[_Entry] = deque(maxlen=_LONGEST_LOG)
        self._events_seen = 0
        self._visited: _Entry | None = None
        self._drawn_for: object = None
        game = self._subject.game
        self._owns_game = game is not subject
        super().__init__(
            _game=game,
            folded=(folded,) if isinstance(folded, str) else tuple(folded),
            show_yours=self._student is not None,
            unrolled=unrolled,
            show_tags=show_tags,
            language=language,
            theme=theme,
        )
        if game is not None:
            self._dress_like(game, both_ways=True)
        on, afterwards = self.connection.on, self.connection.afterwards
        on("fire", self._press)
        # These two play the game, whose observers must not run under this widget's lock.
        on("next_event", lambda _: afterwards(self._replay_one_more))
        on("restart", lambda _: self._owns_game and afterwards(self._restart))
        on("fold", self._fold)
        on("visit", self._visit)
        on("export", self._export)
        self._refresh()
        self._open(words("ui", "ui_machine"))
        self.observe(self._refresh, ["unrolled", "show_tags", "show_yours", "folded"])
        self._watching = True
        self._subject.onlookers.append(self._hear)
        if game is not None:
            game.observe(self._refresh, _GAME_TRAITS)

    @property
    def machine(self) -> Machine:
        """The table that runs, for ``machines.to_svg`` and the other exports."""
        return self._subject.machine

    @property
    def game(self) -> PexesoWidget | GameWidget[Any, Any] | None:
        return self._subject.game

    def fire(self, event: Name, *arguments: Any) -> None:
        """Fire an event of your own machine, as its button does. A game has its own ``play``."""
        if not isinstance(self._subject, OwnMachine):
            raise TypeError("this diagram follows a game: play that, through widget.game")
        with self.connection.changing():
            self._visited = self.connection.message = self.connection.error = None
            self._subject.play((event, *arguments))

    def close(self) -> None:
        if self._watching:
            self._watching = False
            self._subject.onlookers.remove(self._hear)
            if (game := self._subject.game) is not None:
                game.unobserve(self._refresh, _GAME_TRAITS)
                if self._owns_game:
                    game.close()
        super().close()

    @traitlets.validate("folded")
    def _check_folded(self, proposal: Any) -> Any:
        for name in proposal.value:
            if not any(m and m.chart.children.get(name) for m in (self.machine, self._student)):
                raise traitlets.TraitError(f"only a state with states in it folds, not {name!r}")
        return proposal.value

    @property
    def _drawn(self) -> Machine:
        return self._student if self._student and self._shows_yours else self.machine

    @property
    def _shows_yours(self) -> bool:
        return self._student is not None and (self.show_yours or not self._has_table)

    def _refresh(self, _change: object = None) -> None:
        with self.connection.changing():
            self.set_trait("state", self._subject.now[0])

    def _hear(self, firing: Firing[Any], before: Any) -> None:
        """A game reports an event in the middle of its own change."""
        if (game := self._subject.game) is None:
            self._note(firing, before)
        else:
            game.connection.afterwards(partial(self._note, firing, before))

    def _note(self, firing: Firing[Any], before: Any) -> None:
        with self.connection.changing():
            self._events_seen += 1
            number = before.state if isinstance(self._subject, PexesoTurns) else None
            is_compared = self._verdict is not None and bool(self._verdict.yours)
            whose = "game" if not self._has_table else "real" if is_compared else ""
            description = _describe_firing(self._events_seen, firing, self.machine, number, whose)
            self._entries.append(_Entry(self._events_seen, firing, description))
            self._refresh()

    def _attachments(self) -> Json:
        if (wanted := (self._unrolled_players, self._shows_yours, self.folded)) == self._drawn_for:
            return {}
        self._drawn_for = wanted
        return {"_diagram": {language: self._draw(language) for language in LANGUAGES}}

    @property
    def _unrolled_players(self) -> int:
        can_unroll = isinstance(self._subject, PexesoTurns) and not self._shows_yours
        return int(self._subject.now[1].players) if can_unroll and self.unrolled else 0

    def _draw(self, language: str) -> str:
        if isinstance(self._subject, PexesoTurns) and self._unrolled_players:
            return self._subject.unrolled_diagram(self._unrolled_players, language)
        if not (self._has_table or self._student):
            return self._subject.picture(self._subject.now[1]) or ""
        diagram = diagram_of(self._drawn, language, self.folded)
        return (diagram._replace(room=_IN_A_REPLAY) if self._shows_yours else diagram).svg()

    def _picture(self) -> str:
        return self._draw(self.connection.language)

    def _describe(self) -> Json:
        subject, visited = self._subject, self._visited
        state, data = (visited.firing.state, visited.firing.data) if visited else subject.now
        lit = visited or (self._entries[-1] if self._entries else None)
        if lit and isinstance(subject, CardMachine) and not _leads_to(lit.firing, state, data):
            lit = None  # A card machine has no event for an undo or a new deal.
        is_pexeso, is_own = isinstance(subject, PexesoTurns), isinstance(subject, OwnMachine)
        table = subject.picture(data) if is_own else None
        text = excerpt(repr(data), 200) if is_own and data is not None and not table else None
        replay = self._describe_replay(state, data, text)
        if self._shows_yours:
            state, lit = self._your_state_and_entry()
        return {
            "state": name_of(state),
            "active": _active_names(self._drawn, state),
            "caption": _captions(self._drawn, "…" if state is None else state),
            "lit": lit and lit.description,
            "steps": _describe_steps(self._drawn, lit.firing.steps if lit else ()),
            "log": [entry.description for entry in self._entries],
            "visited": visited and visited.number,
            "past": visited and subject.picture(data),
            "table": table,
            "events": [button.description for button in self._buttons],
            "data": None if self._shows_yours else text,
            "numbers": PexesoTurns.numbers(data, with_tags=self.show_tags) if is_pexeso else None,
            "replay": replay,
        }

    @property
    def _shown(self) -> int:
        """How many events of the replay lie behind what is shown. Those by hand come after them."""
        return min(self._visited.number, self._replayed) if self._visited else self._replayed

    @property
    def _stand(self) -> Answer | None:
        return next(
            iter(self._verdict.yours[self._shown :] if self._verdict is not None else ()), None
        )

    def _your_state_and_entry(self) -> tuple[Name, _Entry | None]:
        if (stand := self._stand) is None or stand.firing is None:
            return stand and stand.state, None
        description = _describe_firing(self._shown, stand.firing, self._drawn, None, "")
        return stand.state, _Entry(self._shown, stand.firing, description)

    def _describe_replay(self, state: Name, data: object, text: str | None) -> Json | None:
        if (verdict := self._verdict) is None:
            return None
        is_pexeso = isinstance(self._subject, PexesoTurns)
        picture = draw(layout_of(data)) if holds_cards(data) and not is_pexeso else None
        caption = _captions(self.machine, state) if self._has_table else None
        return {
            "reason": verdict.phrase.translations(),
            "events": [excerpt(event_text(event)) for event in verdict.events or ()],
            "done": self._replayed,
            "shown": self._shown,
            "yours": (stand := self._stand) and _yours(verdict, stand),
            "real": {"state": caption, "data": text, "picture": picture} if verdict.yours else None,
            "diagrams": (self._student is not None) + self._has_table,
            "showsYours": self._shows_yours,
        }

    def _fold(self, intent: Intent) -> None:
        chart, text = self._drawn.chart, intent.get("state", str)
        if not (found := [n for n in chart.states if name_of(n) == text and chart.children[n]]):
            raise malformed("state")
        self.folded = tuple(n for n in chart.states if (n in self.folded) != (n in found))

    def _press(self, intent: Intent) -> None:
        button = self._buttons[intent.index("event", len(self._buttons))]
        name, arguments = parts_of(button.event)
        self.connection.error = None
        typed = button.read(intent.optional("text", str) or "")
        try:
            self.fire(name, *arguments, *typed)
        except Exception:
            if texts := [value for value in typed if isinstance(value, str)]:
                self.connection.say(Phrase("ui_machine.read_as_text", text=texts[0]), "refusal")
            raise

    def _replay_one_more(self) -> None:
        events = () if self._verdict is None else self._verdict.events or ()
        if (done := self._replayed + 1) <= len(events):
            # From the start, in case the table was played by hand in between.
            self._restart(done)
            for event in events[:done]:
                # A refusal is part of the story, and the log has it.
                with suppress(IllegalMoveError):
                    self._subject.replay(event)

    def _restart(self, replayed: int = 0) -> None:
        self._subject.restart()
        with self.connection.changing():
            self._entries.clear()
            self._events_seen, self._replayed, self._visited = 0, replayed, None
            self.connection.error = self.connection.message = None
            self._refresh()

    def _visit(self, intent: Intent) -> None:
        number = intent.optional("number", int)
        self._visited = next((entry for entry in self._entries if entry.number == number), None)

    def _export(self, intent: Intent) -> None:
        form, language = intent.get("form", str), self.connection.language
        exports: dict[str, tuple[str, Callable[[Machine], str]]] = {
            "mermaid": ("mmd", machines.to_mermaid),
            "dot": ("dot", machines.to_dot),
            "scxml": ("scxml", machines.to_scxml),
            "xstate": ("json", machines.to_xstate),
            "svg": ("svg", lambda _: self._picture()),
            "table": ("md", partial(machines.to_table, language=language)),
        }
        if form not in exports:
            raise malformed("form")
        extension, write = exports[form]
        self.offer_file(intent, f"machine.{extension}", str(write(self._drawn)))


def _active_names(machine: Machine, state: Name) -> list[str]:
    if isinstance(state, Active):
        return [*map(name_of, state.states)]
    return [*map(name_of, machine.chart.line(state))] if state in machine.states else []


def _describe_steps(machine: Machine, steps: tuple[Step, ...]) -> list[Json] | None:
    """A flat table takes no steps worth listing."""
    if not machine.is_chart:
        return None
    return [{"kind": kind, "name": excerpt(name_of(name))} for kind, name in steps[:_MOST_STEPS]]


def _leads_to(firing: Firing[Any], state: Name, data: object) -> bool:
    return firing.state == state and layout_of(firing.data) == layout_of(data)


def _describe_firing(
    number: int, firing: Firing[Any], machine: Machine, before: int | None, whose: str
) -> Json:
    """``before`` is the number of the Pexeso state that the event met, for the unrolled view.

    In a replay, ``whose`` is "real", or "game" if the real one has no table of its own.
    """
    tried = [index for index, _ in machine.rows_for(firing.source, firing.event)]
    event, source, target = (
        Phrase("ui_machine.caption", **_captions(machine, name))
        for name in (firing.event, firing.source, firing.state)
    )
    outcome = "ran" if firing.accepted else "refused" if tried else "no_row"
    if whose == "game":
        outcome = "game_allows" if firing.accepted else "game_refuses"
    key = "ui_machine.real_ran" if outcome == "ran" and whose else f"ui_machine.{outcome}"
    rows, guards = [*map(str, firing.rows[:12])], [*firing.refused_by]
    values = {
        "source": source,
        "target": target,
        "rows": rows,
        "count": len(rows),
        "guards": guards,
    }
    return {
        "number": number,
        "event": Phrase("ui_machine.event", event=event, detail=_detail(firing)).translations(),
        "outcome": Phrase(key, **values).translations(),
        "accepted": firing.accepted,
        "rows": sorted({*firing.rows}) if firing.accepted else tried,
        "source": before,
    }


def _captions(machine: Machine, name: Name) -> dict[str, str]:
    return {language: machine.caption(name, language) for language in LANGUAGES}


def _detail(firing: Firing[Any]) -> Phrase | str:
    """The event's arguments, apart from those that would give the cards away."""
    secret = isinstance(firing.data, pexeso.Position) and firing.event == "start"
    if isinstance(firing.data, klondike.Position) and firing.arguments == (DRAW,):
        return Phrase("ui_machine.detail", detail=move_name(DRAW))
    if secret or any(isinstance(one, klondike.Position) for one in firing.arguments):
        return ""
    match firing.arguments:
        case str(source), int(count), str(target) if firing.event == DRAG:
            piles = {"source": excerpt(source), "target": excerpt(target)}
            return Phrase(
                f"ui_machine.{'drag' if count == 1 else 'drag_run'}", count=count, **piles
            )
        case str(pile), Card() as card if firing.event == PICK:
            public = layout_of(firing.data).seen_by(None)
            if not any(card in one.face_up for one in public):
                return excerpt(f" {pile}", 40)
    # Quotes tell a typed text from a number. A pile's name needs none.
    quoted = not holds_cards(firing.data)
    texts = [repr(one) if quoted and type(one) is str else name_of(one) for one in firing.arguments]
    return excerpt(f" {', '.join(texts)}", 40) if texts else ""


def _yours(verdict: Verdict, stand: Answer) -> Json:
    """A student's code may have returned anything, so what is no table gets no picture."""
    opening, picture, data = verdict.opening, None, stand.data
    with suppress(Exception):
        if isinstance(opening, pexeso.Position):
            shown = replace(opening, tags=data.tags, scores=data.scores, player=data.player)
            picture = draw_table(shown, pexeso.as_deck())
        elif holds_cards(data):
            picture = draw(layout_of(data))
    return {
        "state": None if stand.state is None else excerpt(name_of(stand.state)),
        "data": None if picture or data is None else excerpt(repr(data), 200),
        "how": (how := verdict.how(stand)) and how.translations(),
        "picture": picture,
    }

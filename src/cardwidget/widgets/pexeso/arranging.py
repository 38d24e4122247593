"""The part of the Pexeso widget that arranges the next game. ``widget.py`` plays it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import traitlets

from cardwidget.locales import Phrase
from cardwidget.pexeso.decks import Deck, as_deck
from cardwidget.pexeso.decks.deck import PAIRS
from cardwidget.pexeso.notation import save_format
from cardwidget.pexeso.players import LEVELS
from cardwidget.pexeso.rules import Move, Position
from cardwidget.widgets.game import GameWidget
from cardwidget.widgets.intents import Intent, malformed
from cardwidget.widgets.live import Json
from cardwidget.widgets.pexeso import saving, seats
from cardwidget.widgets.pexeso.saving import Game
from cardwidget.widgets.pexeso.setup import Setup
from cardwidget.widgets.pexeso.table import describe_deck


class ArrangedPexeso(GameWidget[Position, Move]):
    """Its properties describe the next game. One that is running keeps its own."""

    _faces = traitlets.Dict().tag(sync=True)

    def __init__(self, setup: Setup, *, pairs_named: bool, **rest: Any) -> None:
        self._setup = setup
        self._pairs_named = pairs_named
        self._deck_sent: Deck | None = None
        self._format = save_format(setup.machine)
        super().__init__(setup.idle_game(), **rest)

    @property
    def players(self) -> tuple[str, ...]:
        """The names in the panels that are in use."""
        return tuple(name.text(self._language) for name in seats.player_names(self._setup.seats))

    @players.setter
    def players(self, names: Iterable[str]) -> None:
        named = seats.named_seats(names)
        staying = {seat.name: seat.level for seat in self._setup.seats if seat.name}
        kept = tuple(seats.Seat(seat.name, staying.get(seat.name)) for seat in named)
        self._arrange(self._setup.with_seats(kept))

    @property
    def computers(self) -> Mapping[str | int, str]:
        """The level of each computer, by its name or, if it has none, by its panel's number."""
        panels = enumerate(self._setup.seats)
        return {seat.name or panel: seat.level for panel, seat in panels if seat.level}

    @computers.setter
    def computers(self, levels: Mapping[str | int, str]) -> None:
        self._arrange(self._setup.with_seats(seats.with_computers(self._setup.seats, levels)))

    @property
    def pairs(self) -> int:
        return self._setup.pairs

    @pairs.setter
    def pairs(self, count: int) -> None:
        self._arrange(replace(self._setup, pairs=count))

    @property
    def first(self) -> int:
        """The number of the player who starts."""
        return self._setup.first

    @first.setter
    def first(self, player: int) -> None:
        self._arrange(replace(self._setup, first=player))

    @property
    def deck(self) -> Deck:
        """It may be set to anything that ``pexeso.as_deck`` takes."""
        return self._setup.deck

    @deck.setter
    def deck(self, source: Any) -> None:
        self._arrange(self._setup.with_deck(as_deck(source)))

    @property
    def _seats(self) -> seats.Seats:
        """Who plays the game on the table."""
        return tuple(self._game.options["seats"])

    def _arrange(self, setup: Setup) -> None:
        with self._updating():
            before, self._setup, self._chosen = self._setup, setup, True
            position = self._history.position
            other_cards = (before.pairs, before.deck) != (setup.pairs, setup.deck)
            # The results of a finished game stay in view while the names are edited.
            if position.state < 0 and (other_cards or not position.over):
                self._game = setup.idle_game()
                self._table_changed()
                self._game_changed()

    def _begin(self, game: Game, *, keep_last: bool = True, name: str | None = None) -> None:
        """A game that was loaded brings its players, for the game after it too."""
        pairs = game.history.opening.pairs
        setup = self._setup.with_seats(game.options["seats"])
        if len(setup.deck) < pairs or setup.deck.first(pairs) != game.options["deck"]:
            built_in = as_deck().first(pairs) == game.options["deck"]
            setup = setup.with_deck(as_deck() if built_in else game.options["deck"])
        self._setup = replace(setup, pairs=pairs)
        running = self._history.position.state >= 0
        super()._begin(game, keep_last=keep_last and running, name=name)

    def _checked(self, game: Game) -> Game:
        return saving.from_store(game, self._setup.deck)

    def _suits(self, saved: Game) -> bool:
        setup = self._setup
        return (
            saving.has_deck(saved, setup.deck)
            and (not self._pairs_named or saved.history.opening.pairs == setup.pairs)
            and (not setup.players or saved.options.get("seats") == [*map(list, setup.seats)])
        )

    def _text(self, game: Game) -> str:
        return super()._text(saving.to_store(game, whole=False))

    def _file_text(self) -> str:
        return super()._text(saving.to_store(self._game, whole=True))

    def _about(self) -> Phrase:
        pairs = Phrase("ui_pexeso.page.score", count=self._history.opening.pairs)
        names = seats.player_names(self._seats)
        return Phrase("ui_pexeso.about", names=names, pairs=pairs) if names else pairs

    def _is_over(self) -> bool:
        return self._history.position.over

    def _describe(self) -> Json:
        setup = self._setup
        return super()._describe() | {
            "pairs": setup.pairs,
            "mostPairs": min(len(setup.deck), PAIRS[-1]),
            "first": setup.first,
            "starters": [name.translations() for name in seats.player_names(setup.seats)],
            "levels": LEVELS,
        }

    def _publish(self) -> None:
        with self.hold_sync():
            if (deck := self._game.options["deck"]) != self._deck_sent:
                self._faces, self._deck_sent = describe_deck(deck), deck
            super()._publish()

    def _intent_seat(self, intent: Intent) -> None:
        seat = seats.Seat(intent.get("name", str), intent.optional("level", str))
        if not seats.is_sound(*seat):
            raise malformed("seat")
        panels = list(self._setup.seats)
        panels[intent.index("panel", seats.PANELS)] = seat
        self._arrange(self._setup.with_seats(tuple(panels)))

    def _intent_set_pairs(self, intent: Intent) -> None:
        if (count := intent.get("value", int)) not in PAIRS:
            raise malformed("value")
        self.pairs = count

    def _intent_set_first(self, intent: Intent) -> None:
        self.first = intent.index("value", max(self._setup.players, 1))

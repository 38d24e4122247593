"""What the next Pexeso game will be like."""

from dataclasses import dataclass, replace
from typing import Self

from cardwidget.core.arguments import check_integer
from cardwidget.core.history import History
from cardwidget.core.saves import Save
from cardwidget.machines import Firing, Machine
from cardwidget.pexeso import rules
from cardwidget.pexeso.decks import Deck
from cardwidget.pexeso.rules import Position
from cardwidget.widgets.pexeso.saving import Game
from cardwidget.widgets.pexeso.seats import PANELS, Seats, check_ready, panels_in_use

USUAL_PAIRS = 32


@dataclass(frozen=True, slots=True)
class Setup:
    seats: Seats
    deck: Deck
    pairs: int
    first: int
    """The player who starts, counted over the panels in use."""
    machine: Machine | None

    def __post_init__(self) -> None:
        self.deck.first(self.pairs)
        check_integer("first", self.first, least=0, most=(self.players or PANELS) - 1)

    @property
    def players(self) -> int:
        return len(panels_in_use(self.seats))

    def with_seats(self, seats: Seats) -> Self:
        first = self.first if self.first < len(panels_in_use(seats)) else 0
        return replace(self, seats=seats, first=first)

    def with_deck(self, deck: Deck) -> Self:
        return replace(self, deck=deck, pairs=min(self.pairs, len(deck)))

    def idle_game(self) -> Game:
        return self.game_from(self._idle_table())

    def start(self, seed: int | None) -> Firing[Position]:
        check_ready(self.seats)
        return rules.start(self._idle_table(), seed=seed, first=self.first)

    def game_from(self, opening: Position) -> Game:
        options = {"seats": self.seats, "deck": self.deck.first(opening.pairs)}
        return Save(History.replay(opening), options)

    def _idle_table(self) -> Position:
        return rules.idle_table(max(self.players, 1), self.pairs, machine=self.machine)

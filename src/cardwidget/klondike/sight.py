"""What a game has shown its player so far.

An ``Observation`` includes the order of the stock, since anyone may look through it. A ``Sight``
has only the stock cards that did come up. Advice that is given a sight has nothing to peek at.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from cardwidget.cards.card import Card
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import Column


@dataclass(frozen=True, slots=True)
class Sight:
    table: Position
    """A position that looks the same. The unknown cards fill their places in sorted order."""
    unknown: frozenset[Card]

    @property
    def unseen_in_stock(self) -> int:
        return len(self.unknown.intersection(self.table.stock + self.table.waste))

    def after(self, moves: Iterable[Move]) -> "Sight":
        """As far as the player can foresee: a card that the moves bring to light stays unknown."""
        return Sight(reduce(Position.play, moves, self.table), self.unknown)

    @property
    def has_news(self) -> bool:
        """Whether a card has come to light since the sight was taken."""
        face_up = (card for column in self.table.columns for card in column.face_up)
        return not self.unknown.isdisjoint([*face_up, *fanned(self.table)])


def sight_after(positions: Sequence[Position], remembered: Iterable[Card] = ()) -> Sight:
    """The last position of a game, for a player who has seen them all, and these stock cards."""
    seen = {card for position in positions for card in fanned(position)}
    return _sight(positions[-1], seen.union(remembered))


def sights_along(positions: Iterable[Position]) -> Iterator[Sight]:
    seen: set[Card] = set()
    for position in positions:
        seen.update(fanned(position))
        yield _sight(position, seen)


def fanned(position: Position) -> tuple[Card, ...]:
    """The cards of the waste that show."""
    return position.waste[-position.draw :]


def _sight(position: Position, seen: set[Card]) -> Sight:
    unknown = {card for column in position.columns for card in column.face_down}
    unknown |= {*position.stock, *position.waste} - seen
    stand_ins = iter(sorted(unknown))

    def masked(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(next(stand_ins) if card in unknown else card for card in cards)

    columns = tuple(Column(masked(column.face_down), column.face_up) for column in position.columns)
    stock, waste = masked(position.stock), masked(position.waste)
    table = Position(position.draw, stock, waste, position.foundations, columns)
    return Sight(table, frozenset(unknown))

"""Which moves any patience allows. A move is a tap on the stock, or a drag of some cards."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from cardwidget.cards.card import KING, Card, Cards
from cardwidget.cards.gestures import Drag, Tap, parse_gesture
from cardwidget.core.errors import excerpt
from cardwidget.patience.fields import Fields
from cardwidget.patience.places import INDEX, KIND, STOCK, WASTE, covers_of

Move = Tap | Drag

DRAW = Tap(STOCK)
PAIR = 13


def builds_on(card: Card, parent: Card, build: str | None) -> bool:
    if build is None or card.rank != parent.rank - 1:
        return False
    if build == "alternate":
        return card.red != parent.red
    return build == "any" or card.suit == parent.suit


def run_length(cards: Cards, build: str | None) -> int:
    """How many cards of the top are built on each other."""
    length = min(len(cards), 1)
    while length < len(cards) and builds_on(cards[-length], cards[-length - 1], build):
        length += 1
    return length


@dataclass(frozen=True, slots=True, repr=False)
class Table:
    """Where every card lies, each pile from bottom to top."""

    game: Fields = field(hash=False)
    columns: tuple[Cards, ...]
    hidden: tuple[int, ...]
    """How many cards of each column lie face down."""
    cells: tuple[Cards, ...]
    foundations: tuple[Cards, ...]
    stock: Cards
    waste: Cards
    passes_left: int | None
    """How often the waste may still be turned over. ``None`` is without end."""

    @property
    def won(self) -> bool:
        if any(self.columns) or any(self.cells):
            return False
        return self.game.clears or not (self.stock or self.waste)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.won:
            return ()
        names = targets = self.game.pile_names
        if self.game.goal == "chain":  # To ask each of its many columns would only take time.
            targets = WASTE, *self.game.cell_names
        wishes = [(target, self._rank_wanted(target)) for target in targets]
        drags = [
            Drag(source, len(cards), target)
            for source in names
            for cards in self._handfuls(source)
            for target, rank in wishes
            if (rank is None or rank == cards[0].rank) and self.takes(target, cards, source)
        ]
        return (*drags, DRAW) if self.can_draw else tuple(drags)

    def allows(self, move: Move) -> bool:
        """The same as ``move in position.legal_moves()``, without listing them all."""
        if self.won or isinstance(move, Tap):
            return move == DRAW and not self.won and self.can_draw
        source, count, target = move
        names = self.game.pile_names
        if source not in names or target not in names or not 0 < count <= self.liftable(source):
            return False
        return self.takes(target, self.pile(source)[-count:], source)

    @property
    def can_draw(self) -> bool:
        if self.stock:
            return self.game.stock != "full columns" or all(self.columns)
        return bool(self.waste) and self.passes_left != 0

    def liftable(self, name: str) -> int:
        """The most cards that can be taken from a pile, whether or not they have a place to go."""
        game, cards = self.game, self.pile(name)
        match KIND[name]:
            case "column" if self.covering(name):
                return 0
            case "column" if game.lift != "one":
                cards = cards[self.hidden[INDEX[name]] :]
                if game.lift == "any":
                    return len(cards)
                return run_length(cards, "suit" if game.lift == "suit" else game.build)
            case "stock":
                return 0
            case "waste" if game.goal == "chain":
                return 0
            case "foundation" if not game.take_back:
                return 0
        return min(len(cards), 1)

    def takes(self, target: str, cards: Cards, source: str) -> bool:
        """Whether cards that were lifted may be put on a pile."""
        game, card, there = self.game, cards[0], self.pile(target)
        if target == source:
            return False
        if game.goal == "pairs" and self.liftable(target):
            return card.rank + there[-1].rank == PAIR
        if KIND[target] == "column":
            if there:
                fits = builds_on(card, there[-1], game.build)
            else:
                fits = game.spaces == "any" or (game.spaces == "kings" and card.rank == KING)
            return fits and (game.lift != "room" or len(cards) <= self.room(target))
        if len(cards) > 1 or KIND[source] == "foundation":
            return False
        match KIND[target], game.goal:
            case "cell", _:
                return not there and KIND[source] != "cell"
            case "foundation", "foundations":
                return target == self.foundation_for(card)
            case "foundation", "pairs":
                return card.rank == PAIR
            case "waste", "chain":
                return abs(card.rank - there[-1].rank) in ((1, KING - 1) if game.wrap else (1,))
        return False

    def room(self, target: str) -> int:
        """The longest run that could be carried to a column card by card."""
        spaces = self.spaces_besides(target) if self.game.spaces == "any" else 0
        return (self.cells.count(()) + 1) << spaces

    def spaces_besides(self, column: str) -> int:
        return self.columns.count(()) - (not self.pile(column))

    def foundation_for(self, card: Card) -> str | None:
        """The first that takes the card now."""
        for index, suit in enumerate(self.game.foundation_suits):
            if suit == card.suit and len(self.foundations[index]) == card.rank - 1:
                return self.game.foundation_names[index]
        return None

    def covering(self, column: str) -> Cards:
        """The cards that overlap a place of a shape."""
        if (shape := self.game.shape) is None:
            return ()
        return tuple(card for at in covers_of(shape)[INDEX[column]] for card in self.columns[at])

    def pile(self, name: str) -> Cards:
        match KIND[name]:
            case "column":
                return self.columns[INDEX[name]]
            case "cell":
                return self.cells[INDEX[name]]
            case "foundation":
                return self.foundations[INDEX[name]]
        return self.stock if name == STOCK else self.waste

    def _rank_wanted(self, name: str) -> int | None:
        """The only one that a pile might take, if that is plain. It spares most questions."""
        there = self.pile(name)
        match KIND[name], self.game.goal:
            case _, "pairs":
                return None
            case "column", _ if there:
                return there[-1].rank - 1
            case "cell", _ if there:
                return 0
            case "foundation", "foundations":
                return len(there) + 1
        return None

    def _handfuls(self, name: str) -> Iterator[Cards]:
        return (self.pile(name)[-count:] for count in range(1, self.liftable(name) + 1))


def as_move(given: object) -> Move:
    """The move itself, or the one that a save's word spells."""
    match move := parse_gesture(given) if isinstance(given, str) else given:
        case Tap(str()):
            return move
        case Drag(str(source), count, str(target)) if hasattr(count, "__index__"):
            return Drag(source, int(count), target)
    example = "cards.Drag('column-1', 1, 'column-2')"
    raise TypeError(f"a move is cards.Tap('stock') or like {example}, not {excerpt(repr(given))}")

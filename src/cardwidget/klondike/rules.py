"""Which moves are allowed. The rules need nothing that the player cannot see."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardwidget.klondike.cards import DECK, KING, SUITS, Card, Pile
from cardwidget.klondike.columns import Column, SeenColumn
from cardwidget.klondike.moves import DRAW, FOUNDATION, Move


def builds_on(card: Card, parent: Card) -> bool:
    """Columns run downward, in alternating colours."""
    return card.rank == parent.rank - 1 and card.red != parent.red


_KINGS = frozenset(card for card in DECK if card.rank == KING)
_CHILDREN = {parent: frozenset(c for c in DECK if builds_on(c, parent)) for parent in DECK}


def cards_taken_by(face_up: Pile) -> frozenset[Card]:
    """The cards that a column with these face-up cards accepts."""
    return _CHILDREN[face_up[-1]] if face_up else _KINGS


@dataclass(frozen=True, slots=True, repr=False)
class Table:
    """What a position and an observation have in common. Piles run from bottom to top."""

    draw: int
    stock: Pile
    waste: Pile
    foundations: tuple[Pile, ...]
    """Clubs, diamonds, hearts, spades."""
    columns: tuple[Column | SeenColumn, ...]

    @property
    def won(self) -> bool:
        return sum(map(len, self.foundations)) == len(DECK)

    def legal_moves(self) -> tuple[Move, ...]:
        """Moves to the foundations, then to the columns, then the draw. A won game has none."""
        if self.won:
            return ()
        moves = [Move(card, FOUNDATION) for card in top_cards(self) if is_next_up(self, card)]
        movable = set(movable_cards(self))
        for number, column in enumerate(self.columns, 1):
            if fitting := cards_taken_by(column.face_up) & movable:
                moves += [Move(card, number) for card in sorted(fitting)]
        if self.stock or self.waste:
            moves.append(DRAW)
        return tuple(moves)


def foundation_of(table: Table, card: Card) -> Pile:
    return table.foundations[SUITS.index(card.suit)]


def is_next_up(table: Table, card: Card) -> bool:
    return card.rank == len(foundation_of(table, card)) + 1


def top_cards(table: Table) -> Iterator[Card]:
    """The cards of the waste and the columns that have nothing on them."""
    yield from table.waste[-1:]
    for column in table.columns:
        yield from column.face_up[-1:]


def movable_cards(table: Table) -> Iterator[Card]:
    """The cards that a player may pick up, whether or not they have anywhere to go."""
    yield from table.waste[-1:]
    for foundation in table.foundations:
        yield from foundation[-1:]
    for column in table.columns:
        yield from column.face_up


def column_index(table: Table, card: Card) -> int | None:
    """Which column, counted from 0, shows the card."""
    for index, column in enumerate(table.columns):
        if card in column.face_up:
            return index
    return None


def allows(table: Table, move: Move) -> bool:
    """The same as ``move in table.legal_moves()``, without listing them all."""
    card, to = move
    if card is None:
        return bool(table.stock or table.waste)
    if isinstance(to, int):
        fits = card in cards_taken_by(table.columns[to - 1].face_up)
        return fits and card in movable_cards(table) and not table.won
    return is_next_up(table, card) and card in top_cards(table)

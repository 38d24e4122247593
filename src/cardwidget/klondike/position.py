"""The whole state of a game, as an immutable value."""

from dataclasses import dataclass
from typing import Self

from cardwidget.core.errors import IllegalMoveError
from cardwidget.klondike.cards import SUITS, Card, Pile, pile_text
from cardwidget.klondike.columns import Column, SeenColumn
from cardwidget.klondike.moves import Move, as_move
from cardwidget.klondike.refusals import refusal
from cardwidget.klondike.rules import Table, allows, column_index


@dataclass(frozen=True, slots=True)
class Observation(Table):
    """A position without the columns' face-down cards.

    It has the order of the stock, which unlimited passes let any player read for free.
    """

    columns: tuple[SeenColumn, ...]

    def _repr_svg_(self) -> str:
        return _picture(self)


@dataclass(frozen=True, slots=True, repr=False)
class Position(Table):
    """Where every card lies. Get one from ``deal``, ``daily``, ``parse`` or ``play``."""

    columns: tuple[Column, ...]

    def play(self, move: Move | str) -> Self:
        """The position after a move. An illegal one raises ``IllegalMoveError``."""
        move = as_move(move)
        if not allows(self, move):
            raise IllegalMoveError(refusal(self, move))
        return self._turn_stock() if move.card is None else self._move_card(move.card, move)

    def observation(self) -> Observation:
        columns = tuple(SeenColumn(column.hidden, column.face_up) for column in self.columns)
        return Observation(self.draw, self.stock, self.waste, self.foundations, columns)

    def _turn_stock(self) -> Self:
        if self.stock:
            stock = self.stock[: -self.draw]
            waste = self.waste + self.stock[-self.draw :][::-1]
        else:
            stock, waste = self.waste[::-1], ()
        return type(self)(self.draw, stock, waste, self.foundations, self.columns)

    def _move_card(self, card: Card, move: Move) -> Self:
        waste, foundations, columns = self.waste, list(self.foundations), list(self.columns)
        suit = SUITS.index(card.suit)
        run: Pile = (card,)

        if (source := column_index(self, card)) is not None:
            columns[source], run = _lift(columns[source], card)
        elif card in waste[-1:]:
            waste = waste[:-1]
        else:
            foundations[suit] = foundations[suit][:-1]

        if isinstance(move.to, int):
            target = columns[move.to - 1]
            columns[move.to - 1] = Column(target.face_down, target.face_up + run)
        else:
            foundations[suit] += run
        return type(self)(self.draw, self.stock, waste, tuple(foundations), tuple(columns))

    def __str__(self) -> str:
        tops = tuple(foundation[-1] for foundation in self.foundations if foundation)
        piles = [pile_text(pile) or "-" for pile in (self.stock, self.waste, tops)]
        columns = [f"{pile_text(c.face_down)}:{pile_text(c.face_up)}" for c in self.columns]
        return " ".join([str(self.draw), *piles, "/".join(columns)])

    def __repr__(self) -> str:
        return f"klondike.parse({str(self)!r})"

    def _repr_svg_(self) -> str:
        return _picture(self)


def _lift(column: Column, card: Card) -> tuple[Column, Pile]:
    """What stays of a column, and the run that leaves. A card left on top turns over."""
    index = column.face_up.index(card)
    stays, run = column.face_up[:index], column.face_up[index:]
    if stays:
        return Column(column.face_down, stays), run
    return Column(column.face_down[:-1], column.face_down[-1:]), run


def _picture(table: Table) -> str:
    from cardwidget.pictures.klondike import draw_table

    return draw_table(table)

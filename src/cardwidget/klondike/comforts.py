"""What a table may do for its player. None of it looks at a face-down card."""

from itertools import chain

from cardwidget.cards.card import KING, Card, card_name
from cardwidget.core.errors import IllegalMoveError
from cardwidget.klondike.moves import COLUMN_NUMBERS, FOUNDATION, Move
from cardwidget.klondike.position import Position
from cardwidget.klondike.rules import allows, column_index, foundation_of, is_next_up, top_cards
from cardwidget.klondike.solver.encoding import card_set
from cardwidget.klondike.solver.kernel.board import safe_cards
from cardwidget.locales import Phrase


def with_safe_cards(position: Position, move: Move) -> tuple[Move, ...]:
    """A move, and then each card that can go to its foundation without spoiling any win."""
    # A card that the player brings down would only fly back.
    comes_down = move.card is not None and move.card in foundation_of(position, move.card)
    if comes_down or not allows(position, move):
        return (move,)
    moves = [move]
    while card := _safe_card(position := position.play(moves[-1])):
        moves.append(Move(card, FOUNDATION))
    return tuple(moves)


def _safe_card(position: Position) -> Card | None:
    safe = safe_cards(card_set(chain(*position.foundations)))
    for card in top_cards(position):
        # In draw three, taking a card from the waste changes which others can be reached.
        shifts_the_stock = position.draw > 1 and card in position.waste
        if is_next_up(position, card) and safe & card_set([card]) and not shifts_the_stock:
            return card
    return None


def best_move(position: Position, card: Card) -> Move:
    """To the foundation, or else the next column to the right, so that taps try each in turn."""
    index = column_index(position, card)
    own = 0 if index is None else index + 1
    columns = [*COLUMN_NUMBERS[own:], *COLUMN_NUMBERS[:own]]
    if card.rank == KING and index is not None and not position.columns[index].hidden:
        columns = []  # One empty column is as good as another.
    for move in (Move(card, FOUNDATION), *(Move(card, number) for number in columns)):
        if allows(position, move):
            return move
    raise IllegalMoveError(Phrase("ui_klondike.nowhere", card=card_name(card)))

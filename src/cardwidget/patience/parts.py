"""What the patience games bring in place of the general referee, notation and scoresheet."""

from cardwidget.cards.gestures import Drag, Gesture, Pick
from cardwidget.cards.notation import Notation
from cardwidget.cards.referee import TrustingReferee
from cardwidget.core.errors import IllegalMoveError
from cardwidget.experiments.experiment import Scoresheet
from cardwidget.locales import Phrase
from cardwidget.patience.descriptions import full_name
from cardwidget.patience.foreign_deals import foreign_number
from cardwidget.patience.places import KIND
from cardwidget.patience.position import Position
from cardwidget.patience.rules import Move, as_move
from cardwidget.patience.solver.specialist import is_klondike


class PatienceReferee(TrustingReferee[Position, Move]):
    serves = (Position,)

    def after(self, position: Position, move: Move) -> Position:
        return position.after(move)

    def successors(self, position: Position) -> list[tuple[Move, Position]]:
        return [(move, position.after(move)) for move in position.legal_moves()]

    def is_over(self, position: Position) -> bool:
        return position.won or not (position.can_draw or position.legal_moves())


class PatienceNotation(Notation[Position, Move]):
    serves = (Position,)

    def move(self, given: object) -> Move:
        return as_move(given)

    def parse(self, text: str) -> Move:
        if isinstance(move := super().parse(text), str | Pick):
            raise IllegalMoveError(Phrase("table.refusal.not_allowed"))
        return move

    def move_for(self, position: Position, gesture: Gesture) -> Move:
        """Any of the foundations stands for the card's own."""
        if isinstance(gesture, str | Pick):
            raise IllegalMoveError(Phrase("table.refusal.not_allowed"))
        if isinstance(gesture, Drag) and KIND.get(gesture.target) == "foundation":
            others = (gesture._replace(target=name) for name in position.game.foundation_names)
            return next(filter(position.allows, others), gesture)
        return gesture

    def variant(self, position: Position) -> int:
        """Klondike has the same daily deals here as in its own widget."""
        return position.game.draw if is_klondike(position.game) else 0


class PatienceScoresheet(Scoresheet[Position]):
    serves = (Position,)

    def title(self, opening: Position) -> str:
        return full_name(opening.game).text()

    def deal_name(self, text: str) -> str | None:
        return foreign_number(text)

    def reached(self, end: Position) -> dict[str, int]:
        talon = () if end.game.clears else (end.stock, end.waste)
        return {"cards_left": sum(map(len, (*end.columns, *end.cells, *talon)))}

"""The encoders of our own games, which know their moves without a survey."""

from collections.abc import Iterable
from itertools import product
from typing import Any

import numpy as np

from cardwidget import klondike, patience, pexeso
from cardwidget.cards.card import DECK, KING, Cards
from cardwidget.cards.deals import Deals
from cardwidget.cards.gestures import Drag
from cardwidget.envs.encoding import Encoder, Observation, SeenPile
from cardwidget.envs.surveys import Survey
from cardwidget.klondike.moves import COLUMN_NUMBERS, DRAW, FOUNDATION
from cardwidget.patience import rules
from cardwidget.patience.places import KIND, STOCK
from cardwidget.pexeso.rules import PHASES, draw_table


class KlondikeEncoder(Encoder[klondike.Position, klondike.Move]):
    """The rows are those of its layout, which would take longer to make than all the rest."""

    serves = (klondike.Position,)

    def survey(self, deals: Deals[klondike.Position]) -> Survey:
        moves = [klondike.Move(*one) for one in product(DECK, [FOUNDATION, *COLUMN_NUMBERS])]
        return Survey(deals.sample.layout().names, tuple(sorted(DECK)), (DRAW, *moves))

    def look(self, seen: Any, seat: int) -> tuple[Iterable[SeenPile], str]:
        piles = [
            ((), len(seen.stock)),
            (seen.waste, 0),
            *[(cards, 0) for cards in seen.foundations],
        ]
        return piles + [(column.face_up, column.hidden) for column in seen.columns], ""


class PatienceEncoder(Encoder[patience.Position, rules.Move]):
    serves = (patience.Position,)

    def survey(self, deals: Deals[patience.Position]) -> Survey:
        game = deals.sample.game
        pack = game.all_cards
        longest = {"one": 1, "any": len(pack)}.get(game.lift, KING if game.build else 1)
        drags = [
            Drag(source, count, target)
            for source, target in product(game.pile_names, repeat=2)
            if source != target and _is_a_way(game, KIND[source], KIND[target])
            for count in range(1, (longest if KIND[source] == KIND[target] == "column" else 1) + 1)
        ]
        taps = [rules.DRAW] if game.stock_size else []
        return Survey(game.pile_names, pack, (*taps, *drags))

    def look(self, seen: Any, seat: int) -> tuple[Iterable[SeenPile], str]:
        return [(pile.face_up, pile.hidden) for pile in seen.layout()], str(seen.passes_left)


def _is_a_way(game: patience.Game, source: str, target: str) -> bool:
    if source == "foundation":
        return game.take_back and target == "column"
    if STOCK in (source, target) or (source, game.goal) == ("waste", "chain"):
        return False
    targets = {
        "column": not game.clears,
        "cell": source != "cell",
        "foundation": game.goal == "foundations",
        "waste": game.goal == "chain",
    }
    return game.goal == "pairs" or targets[target]


class PexesoEncoder(Encoder[pexeso.Position, Any]):
    """A seat knows every card that has been face up, as a policy does."""

    serves = (pexeso.Position,)

    def survey(self, deals: Deals[pexeso.Position]) -> Survey:
        return Survey((), (), tuple(range(len(deals.sample.tags))))

    def observe(self, seen: Any, seat: int) -> Observation:
        """A row for each place: whether it has a card, whether that is face up, and a 1 for its
        picture if that is known. Then the phase, the seat, the player to move and the scores."""
        seen = seen.observation() if isinstance(seen, pexeso.Position) else seen
        pairs, seats = len(seen.tags) // 2, range(len(seen.scores))
        rows = np.zeros((len(seen.tags), 2 + pairs), np.float32)
        for row, tag in zip(rows, seen.tags, strict=True):
            row[0] = tag != 0
            if tag:
                row[1], row[1 + abs(tag)] = tag > 0, 1
        phase = [number == seen.phase for number in range(len(PHASES))]
        places = [number == one for one in (seat, seen.player) for number in seats]
        rest = np.array([*phase, *places, *(score / pairs for score in seen.scores)], np.float32)
        return np.concatenate([rows.ravel(), rest])

    def cards_in(self, observation: Observation) -> dict[str, Cards]:
        raise TypeError("Pexeso has pictures, and no piles of cards")

    def text(self, position: pexeso.Position, seat: int) -> str:
        cards = ["??" if tag < 0 else f"{tag or '--':>2}" for tag in position.tags]
        return f"{' '.join(cards)}\nscores: {', '.join(map(str, position.scores))}\n"

    def picture(self, position: pexeso.Position, seat: int) -> str:
        return draw_table(position)

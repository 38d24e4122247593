"""A game in numbers: one for each move, and a row of them for what a seat sees."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import starmap
from typing import Any, Generic, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cardwidget.cards.card import KING, Card, Cards, parse_pile, pile_text
from cardwidget.cards.deals import Deals
from cardwidget.cards.layout import Layout, draw, layout_of
from cardwidget.cards.machine import MachinePosition
from cardwidget.cards.notation import Notation
from cardwidget.core.errors import excerpt
from cardwidget.core.game import M, P, Part, scores_of, seat_to_move, seats_of
from cardwidget.core.names import name_of
from cardwidget.envs.surveys import Survey, survey
from cardwidget.locales import Phrase

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]
SeenPile = tuple[Cards, int]
"""Its face-up cards, and how many others it has."""

_REMARK_BITS = 16
_REMEMBERED_ROWS = 20_000


class Encoder(Part, Generic[P, M]):
    """It goes by the layout, unless a game brings its own. Every number is from −1 to 1.

    ``more`` is moves that a survey of the game would miss.
    """

    def __init__(self, deals: Deals[P], more: Sequence[M] = ()) -> None:
        sample = deals.sample
        self.notation: Notation[P, M] = Notation.of(sample)
        self.seats, found = seats_of(sample), self.survey(deals)
        self.piles, self._pack = found.piles, pile_text(found.pack)
        self.moves: tuple[M, ...] = tuple(dict.fromkeys([*found.moves, *more]))
        if not self.moves:
            raise ValueError("no deal of this game has a legal move, so there is nothing to learn")
        self._numbers = {move: number for number, move in enumerate(self.moves)}
        self.size = len(self.observe(sample, 0))

    def __deepcopy__(self, memo: object) -> Self:
        """It never changes, and a search may copy its environment at every step."""
        return self

    def survey(self, deals: Deals[P]) -> Survey:
        return survey(deals)

    # Moves.

    def number(self, move: M) -> int:
        try:
            return self._numbers[move]
        except KeyError:
            raise ValueError(
                f"the move {excerpt(repr(move), 100)} has no number. Either this environment is of "
                "another game, or the move is too rare to come up in random play, and belongs in "
                "more_moves="
            ) from None

    def mask(self, legal: Iterable[M]) -> Mask:
        mask = bytearray(len(self.moves))
        for move in legal:
            mask[self.number(move)] = 1
        return np.frombuffer(mask, np.int8)

    # What a seat sees. ``seen`` is a position, or whatever else a policy is given.

    def observe(self, seen: Any, seat: int) -> Observation:
        """A row for each pile, then a code for the rest of what shows, then the seats."""
        piles, remark = self.look(seen, seat)
        parts = [*starmap(_rows_for(self._pack), piles), _code_of(remark)]
        if self.seats > 1:
            places = [n == one for one in (seat, seat_to_move(seen)) for n in range(self.seats)]
            scores = [score / (1 + abs(score)) for score in scores_of(seen)]
            parts.append(array("f", places + scores).tobytes())
        return np.frombuffer(bytearray().join(parts), np.float32)

    def look(self, seen: Any, seat: int) -> tuple[Iterable[SeenPile], str]:
        layout = layout_of(seen).seen_by(seat)
        if unknown := set(layout.names).difference(self.piles):
            raise ValueError(
                f"the pile {min(unknown)!r} never came up in random play, so observations have no "
                "place for it. Have it in the layout from the start, even if it is empty"
            )
        piles = {pile.name: (pile.face_up, pile.hidden) for pile in layout}
        state = name_of(seen.state) if isinstance(seen, MachinePosition) else ""
        return [piles.get(name, ((), 0)) for name in self.piles], state + layout.message

    def cards_in(self, observation: Observation) -> dict[str, Cards]:
        """Each pile's face-up cards, from bottom to top."""
        pack = _cards_of(self._pack)
        width = len(pack) + KING + 2
        rows = observation[: width * len(self.piles)].reshape(-1, width)[:, : len(pack)]
        found: dict[str, list[tuple[float, Card]]] = {name: [] for name in self.piles}
        piles, slots = rows.nonzero()
        for pile, slot, nearness in zip(
            piles.tolist(), slots.tolist(), rows[piles, slots], strict=True
        ):
            found[self.piles[pile]].append((nearness, pack[slot]))
        return {name: tuple([card for _, card in sorted(cards)]) for name, cards in found.items()}

    # For people.

    def text(self, position: P, seat: int) -> str:
        layout = _table_of(position, seat)
        lines = [" ".join([f"{p.name}:", *["??"] * p.hidden, *map(str, p.face_up)]) for p in layout]
        return "\n".join([*lines, layout.message]).strip() + "\n"

    def picture(self, position: P, seat: int) -> str:
        return draw(_table_of(position, seat))


def _table_of(position: object, seat: int) -> Layout:
    return layout_of(position).seen_by(seat)


@cache
def _cards_of(pack: str) -> Cards:
    return parse_pile(pack, Phrase("formats.place.stock"))


@cache
def _rows_for(pack: str) -> Callable[[Cards, int], bytes]:
    """A move leaves most piles as they were, so their rows are remembered."""
    cards = _cards_of(pack)
    slots = {card: [n for n, one in enumerate(cards) if one == card] for card in cards}
    blank = array("f", [0] * (len(cards) + KING + 2))

    @lru_cache(_REMEMBERED_ROWS)
    def row(face_up: Cards, hidden: int) -> bytes:
        """For each card of the pack, 1 if it is on top, ½ if it is the next, and so on. Then a 1
        for the top card's rank, and two that grow with the counts of face-up and other cards."""
        numbers = blank[:]
        for depth, card in enumerate(reversed(face_up), 1):
            for slot in slots.get(card, ()):
                if not numbers[slot]:
                    numbers[slot] = 1 / depth
                    break
            else:
                raise ValueError(f"a pile has a {card} more than any of the game's first deals has")
        if face_up:
            numbers[len(cards) + face_up[-1].rank - 1] = 1
        numbers[-2], numbers[-1] = len(face_up) / (len(face_up) + 4), hidden / (hidden + 4)
        return numbers.tobytes()

    return row


@lru_cache(_REMEMBERED_ROWS)
def _code_of(remark: str) -> bytes:
    """It means nothing, but tells one message or state from another."""
    digest = crc32(remark.encode(errors="replace"))
    return array("f", [digest >> bit & 1 for bit in range(_REMARK_BITS)]).tobytes()

"""Which piles, cards and moves a game has. Nobody lists them, so random games are watched."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any, NamedTuple

from cardwidget.cards.card import Card, Cards
from cardwidget.cards.deals import Deals
from cardwidget.cards.gestures import Drag, Gesture, Pick, Tap, spell
from cardwidget.cards.layout import holds_cards, layout_of
from cardwidget.cards.machine import MachinePosition
from cardwidget.cards.machine_moves import may_ever_take
from cardwidget.cards.referee import NotAPositionError, Referee
from cardwidget.cards.sight import cards_in
from cardwidget.core.game import P
from cardwidget.locales import Phrase

_MOST_GAMES, _MOST_MOVES, _LONGEST_GAME = 200, 1500, 150


class Survey(NamedTuple):
    piles: tuple[str, ...]
    pack: Cards
    moves: tuple[Any, ...]


def survey(deals: Deals[P]) -> Survey:
    """The same game always gives the same survey, so a trained agent's numbers stay good."""
    if not holds_cards(sample := deals.sample):
        found = {"found": type(sample).__name__, "missing": ["layout"]}
        raise NotAPositionError(Phrase("table.mistake.no_position", **found))
    fanned: dict[str, bool] = {}
    met: set[Gesture] = set()
    cards = Counter[Card](deals.pack or cards_in(sample))
    for position, moves in _random_play(deals):
        met.update(moves)
        cards |= Counter(card for pile in layout_of(position) for card in pile.cards)
        for pile in layout_of(position):
            fanned[pile.name] = fanned.get(pile.name, False) or pile.fan is not None
    pack = tuple(sorted(cards.elements()))
    every = _every_gesture(fanned, pack, met)
    if isinstance(sample, MachinePosition):
        # Its guards tell which they would refuse on any table.
        tried = (*every, *sample.buttons)
        return Survey((*fanned,), pack, tuple(m for m in tried if may_ever_take(sample, m)))
    # Of a kind that it never lists, such as drags in a game of buttons, it has none.
    kinds, picked = {*map(type, met)}, {move.pile for move in met if isinstance(move, Pick)}
    used = (m for m in every if type(m) in kinds and (type(m) is not Pick or m.pile in picked))
    buttons = sorted((move for move in met if isinstance(move, str)), key=spell)
    return Survey((*fanned,), pack, (*used, *buttons))


def _random_play(deals: Deals[P]) -> Iterator[tuple[P, tuple[Gesture, ...]]]:
    rng, played = Random(0), 0
    for number in range(_MOST_GAMES):
        position = deals.deal(number)
        options, after = Referee[P, Gesture].of(position).unwatched(position)
        for _ in range(_LONGEST_GAME):
            yield position, (moves := tuple(options(position)))
            if not moves:
                break
            position, played = after(position, rng.choice(sorted(moves, key=spell))), played + 1
        if played >= _MOST_MOVES:
            return


def _every_gesture(fanned: dict[str, bool], pack: Cards, met: set[Gesture]) -> list[Gesture]:
    """A squared pile gives one card at a time, unless it was seen to give more."""
    gives_many = {move.source for move in met if isinstance(move, Drag) and move.count > 1}
    drags = [
        Drag(source, count, target)
        for source, target in product(fanned, fanned)
        for count in range(1, (len(pack) if fanned[source] or source in gives_many else 1) + 1)
        if source != target
    ]
    picks = [Pick(pile, card) for pile in fanned for card in dict.fromkeys(pack)]
    return [*map(Tap, fanned), *drags, *picks]

"""What a player can do on a table: tap a pile, drag cards, pick a card, or press a button."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from cardwidget.cards.card import DECK, Card
from cardwidget.cards.layout import Layout
from cardwidget.core.errors import FormatError, excerpt
from cardwidget.locales import Phrase


class Tap(NamedTuple):
    """A tap on the pile with this name."""

    pile: str


class Drag(NamedTuple):
    """The top ``count`` cards of one pile, dropped on another."""

    source: str
    count: int  # type: ignore[assignment]
    target: str


class Pick(NamedTuple):
    """One face-up card of a pile, wherever in it that card lies."""

    pile: str
    card: Card


Gesture = Tap | Drag | Pick | str
"""A string is the button with that label."""


def is_gesture(move: object) -> bool:
    match move:
        case Tap(str()) | Pick(str(), Card()):
            return True
        case Drag(str(), count, str()):
            return hasattr(count, "__index__")
    return isinstance(move, str) and bool(move.strip())


def not_a_gesture(move: object) -> TypeError:
    kinds = "a cards.Tap, a cards.Drag, a cards.Pick of a Card, or a button's label"
    return TypeError(f"a move is {kinds}, not {excerpt(repr(move))}")


def piles_of(gesture: object) -> tuple[str, ...]:
    if isinstance(gesture, Drag):
        return gesture.source, gesture.target
    return (gesture.pile,) if isinstance(gesture, Tap | Pick) else ()


def has_cards_for(layout: Layout, drag: Drag) -> bool:
    return drag.source in layout and 0 < drag.count <= len(layout[drag.source].face_up)


def can_pick(layout: Layout, pick: Pick, seat: int) -> bool:
    return pick.pile in layout and pick.card in layout[pick.pile].seen_by(seat).face_up


def picks_on(layout: Layout, seat: int) -> Iterator[Pick]:
    for pile in layout:
        yield from (Pick(pile.name, card) for card in dict.fromkeys(pile.seen_by(seat).face_up))


def taps_on(layout: Layout) -> Iterator[Tap]:
    return (Tap(pile.name) for pile in layout)


def drags_on(layout: Layout) -> Iterator[Drag]:
    """All that a hand could try: any face-up cards of a pile's top, to any other pile."""
    names = layout.names
    # An enum's members equal those of an earlier run of its cell, but a guard may tell them apart.
    kinds = tuple(map(type, names))
    for pile in layout:
        for count in range(1, len(pile.face_up) + 1):
            yield from _drags_of(pile.name, count, names, kinds)


@lru_cache(maxsize=2048)
def _drags_of(source: str, count: int, names: tuple[str, ...], _kinds: object) -> tuple[Drag, ...]:
    """Making them would take longer than it takes the guards to refuse them."""
    return tuple(Drag(source, count, target) for target in names if target != source)


def spell(gesture: Gesture) -> str:
    """A save's word: ``tap:stock``, ``drag:cell:2:waste``, ``pick:hand:7H`` or ``press:Hit``."""
    if isinstance(gesture, Pick):
        return f"pick:{quote(gesture.pile)}:{gesture.card}"
    if isinstance(gesture, Drag):
        return f"drag:{quote(gesture.source)}:{int(gesture.count)}:{quote(gesture.target)}"
    return f"tap:{quote(gesture.pile)}" if isinstance(gesture, Tap) else f"press:{quote(gesture)}"


def parse_gesture(word: str) -> Gesture:
    match [unquote(part) for part in word.split(":")]:
        case "tap", pile:
            return Tap(pile)
        case "drag", source, count, target if count.isdecimal() and len(count) < 5:
            return Drag(source, int(count), target)
        case "pick", pile, card if card in map(str, DECK):
            return Pick(pile, Card(card))
        case "press", label if label.strip():
            return label
    raise FormatError(Phrase("table.save.not_a_gesture", text=excerpt(word)))

"""Any layout as ``js/table`` needs it, and the gestures that come back from there."""

from collections.abc import Iterable

from cardwidget.cards.card import DECK, card_name
from cardwidget.cards.gestures import Drag, Gesture, Tap
from cardwidget.cards.layout import Layout, is_overlapped
from cardwidget.core.errors import IllegalMoveError
from cardwidget.klondike.comforts import best_move
from cardwidget.klondike.layout import (
    gesture_of,
    layout_of,
    left_handed_layout,
    lowest_card,
    move_of,
)
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Position
from cardwidget.locales import Phrase
from cardwidget.widgets.base import words
from cardwidget.widgets.connection import Json
from cardwidget.widgets.intents import Intent, malformed


def table_words(*topics: str) -> Json:
    """The labels of a widget that shows a table, the names of the cards among them."""
    labels = words("ui", "ui_table", *topics)
    for language, own in labels.items():
        own.update({str(card): card_name(card).text(language) for card in DECK})
    return labels


def describe_layout(
    layout: Layout, legal: Iterable[Gesture], *, dragging: bool, over: bool
) -> Json:
    """What can be seen, and what may be done. Face-down cards are only counted."""
    legal = tuple(legal)
    piles = [
        {
            "name": pile.name,
            "at": pile.at,
            "fan": pile.fan,
            "hidden": pile.hidden,
            "cards": [str(card) for card in pile.face_up],
            "spread": pile.spread,
            "sign": pile.sign,
            "overlapped": is_overlapped(layout, pile),
        }
        for pile in layout
    ]
    return {
        "piles": piles,
        "taps": [gesture.pile for gesture in legal if isinstance(gesture, Tap)],
        "drags": [describe_gesture(gesture) for gesture in legal if isinstance(gesture, Drag)],
        "dragging": dragging,
        "over": over,
    }


def describe_gesture(gesture: Gesture) -> Json:
    """As the page sends it, and as a hint shows it."""
    if isinstance(gesture, Drag):
        return {"source": gesture.source, "count": int(gesture.count), "target": gesture.target}
    return {"tap": gesture.pile} if isinstance(gesture, Tap) else {"button": gesture}


def read_gesture(intent: Intent, layout: Layout) -> Gesture:
    """A quick player is ahead of the replies, so a drag is of the card that they saw, if named."""
    if (pile := intent.optional("tap", str)) is not None:
        return Tap(pile)
    if (label := intent.optional("button", str)) is not None:
        if not label.strip():
            raise malformed("button")
        return label
    drag = Drag(intent.get("source", str), intent.get("count", int), intent.get("target", str))
    if (card := intent.optional("card", str)) is None or drag.source not in layout:
        return drag
    from_top = enumerate(reversed(layout[drag.source].face_up), 1)
    if not (counts := [count for count, seen in from_top if str(seen) == card]):
        raise IllegalMoveError(Phrase("table.refusal.no_such_cards"))
    return drag if drag.count in counts else drag._replace(count=counts[0])


# Klondike, whose game and explorer have moves of their own behind the gestures.

# The target of cards that one tap plays.
_BEST_PLACE = "best"


def describe_klondike(position: Position, *, left_handed: bool = False) -> Json:
    legal = [gesture_of(position, move) for move in position.legal_moves()]
    layout = left_handed_layout(position) if left_handed else layout_of(position)
    return describe_layout(layout, legal, dragging=True, over=position.won)


def describe_klondike_move(position: Position, move: Move) -> Json:
    return describe_gesture(gesture_of(position, move))


def read_klondike_move(intent: Intent, position: Position) -> Move:
    gesture = read_gesture(intent, position.layout())
    if isinstance(gesture, Drag) and gesture.target == _BEST_PLACE:
        return best_move(position, lowest_card(position, gesture))
    return move_of(position, gesture)

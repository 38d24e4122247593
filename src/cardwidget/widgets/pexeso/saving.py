"""A Pexeso game's options in a save: the seats and the deck."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from cardwidget.core.errors import FormatError
from cardwidget.core.saves import Save, bad_field
from cardwidget.locales import Phrase
from cardwidget.pexeso.decks import Deck, as_deck
from cardwidget.pexeso.rules import Move, Position
from cardwidget.widgets.pexeso.seats import panels_in_use, seats_from_save

Game = Save[Position, Move]

# The browser has about 5 MB for all saves, and gets a new one after every tap.
_LONGEST_DECK_IN_THE_BROWSER = 50_000


def to_store(game: Game, *, whole: bool) -> Game:
    """The game with plain options. Unless ``whole``, a heavy deck is only named."""
    seats = [list(seat) for seat in game.options["seats"]]
    return replace(game, options={"seats": seats, "deck": _deck_field(game.options["deck"], whole)})


def from_store(game: Game, at_hand: Deck) -> Game:
    """The inverse. A deck that is only named must be the one that the widget has."""
    opening = game.history.opening
    seats = seats_from_save(game.options.get("seats"))
    # A table at which nobody sits yet is laid for one.
    if (len(panels_in_use(seats)) or (opening.state < 0)) != opening.players:
        raise bad_field("seats")
    deck = _deck_of(game.options, at_hand, opening.pairs)
    return replace(game, options={"seats": seats, "deck": deck})


def has_deck(stored: Game, deck: Deck) -> bool:
    pairs = stored.history.opening.pairs
    return pairs <= len(deck) and stored.options.get("deck") == _deck_field(
        deck.first(pairs), False
    )


@lru_cache(maxsize=4)
def _deck_field(deck: Deck, whole: bool) -> Any:
    if deck.back is None and deck.pairs == as_deck().pairs[: len(deck)]:
        return None
    fields = deck.to_json()
    light = len(json.dumps(fields)) <= _LONGEST_DECK_IN_THE_BROWSER
    return fields if whole or light else deck.fingerprint


def _deck_of(options: Mapping[str, Any], at_hand: Deck, pairs: int) -> Deck:
    stored = options.get("deck")
    if not isinstance(stored, str):
        return (as_deck() if stored is None else Deck.from_json(stored)).first(pairs)
    if pairs > len(at_hand) or at_hand.first(pairs).fingerprint != stored:
        raise FormatError(Phrase("ui_pexeso.other_deck"))
    return at_hand.first(pairs)

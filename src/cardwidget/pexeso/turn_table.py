"""The rules of Pexeso. This table is what runs: change a row and you have another game.

Guards and actions are given the position and the tapped card's index. A card's *tag* is its
picture's number: positive face up, negative face down, and 0 once the card is taken.
"""

from __future__ import annotations

import random
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from cardwidget.machines import Machine

if TYPE_CHECKING:
    from cardwidget.pexeso.position import Position

__all__ = [
    "differs",
    "face_down",
    "face_up",
    "last_pair",
    "matches",
    "next_player",
    "show_all",
    "shuffle",
    "take_pair",
    "turn_down",
    "turn_up",
]

IDLE = "idle"
PHASES = FIRST, SECOND, BOTH_UP, ONE_UP = "first card", "second card", "both up", "one up"

T = TypeVar("T")


# Guards.


def face_down(position: Position, card: int) -> bool:
    return position.tags[card] < 0


def face_up(position: Position, card: int) -> bool:
    return position.tags[card] > 0


def differs(position: Position, card: int) -> bool:
    return face_down(position, card) and not _partner_shows(position, card)


def matches(position: Position, card: int) -> bool:
    return _partner_shows(position, card) and position.cards_left > 2


def last_pair(position: Position, card: int) -> bool:
    return _partner_shows(position, card) and position.cards_left <= 2


def _partner_shows(position: Position, card: int) -> bool:
    return face_down(position, card) and -position.tags[card] in position.tags


# Actions.


def shuffle(position: Position, seed: int | None, first: int) -> Position:
    cards = [(picture, side) for picture in range(1, position.pairs + 1) for side in (0, 1)]
    random.Random(seed).shuffle(cards)
    pictures, sides = zip(*cards, strict=True)
    return position._laid_out(pictures, sides, first)


def turn_up(position: Position, card: int) -> Position:
    return replace(
        position,
        tags=_with(position.tags, card, abs(position.tags[card])),
        seen=(*(other for other in position.seen if other != card), card),
        latest_is_new=card not in position.seen,
        turns=position.turns + (position.stage == SECOND),
    )


def turn_down(position: Position, card: int) -> Position:
    return replace(position, tags=_with(position.tags, card, -abs(position.tags[card])))


def take_pair(position: Position, card: int) -> Position:
    position = turn_up(position, card)
    tags, takers, player = position.tags, position.takers, position.player
    for index, tag in enumerate(position.tags):
        if tag == position.pictures[card]:
            tags, takers = _with(tags, index, 0), _with(takers, index, player)
    scores = _with(position.scores, player, position.scores[player] + 1)
    return replace(position, tags=tags, takers=takers, scores=scores)


def next_player(position: Position, card: int) -> Position:
    """Turn the card back, if it is still on the table, and hand the turn on."""
    return replace(turn_down(position, card), player=(position.player + 1) % position.players)


def show_all(position: Position) -> Position:
    return replace(position, tags=tuple(map(abs, position.tags)))


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


MACHINE = Machine(
    [
        (IDLE, "start", None, shuffle, FIRST),
        (FIRST, "tap", face_down, turn_up, SECOND),
        (SECOND, "tap", matches, take_pair, FIRST),
        (SECOND, "tap", last_pair, take_pair, IDLE),
        (SECOND, "tap", differs, turn_up, BOTH_UP),
        (BOTH_UP, "tap", face_up, turn_down, ONE_UP),
        (ONE_UP, "tap", face_up, next_player, FIRST),
        (FIRST, "end", None, show_all, IDLE),
        (SECOND, "end", None, show_all, IDLE),
        (BOTH_UP, "end", None, show_all, IDLE),
        (ONE_UP, "end", None, show_all, IDLE),
    ],
    final=[IDLE],
)._captioned("machines.pexeso")

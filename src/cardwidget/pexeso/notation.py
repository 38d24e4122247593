"""Reading a position back from its text. What passes could lie on a real table.

The text is ``state players turns cards seen``. A card is its picture and side: ``3a`` face down,
``+3a`` face up, ``3a=1`` taken by player 1. ``seen`` lists the cards that have been face up, the
most recent last, with ``!`` if that one was new; ``-`` is none.
"""

import re

from cardwidget.core.errors import FormatError, excerpt
from cardwidget.core.saves import SaveFormat
from cardwidget.locales import Phrase
from cardwidget.machines import Machine
from cardwidget.pexeso.decks.deck import PAIRS
from cardwidget.pexeso.rules import IDLE, PHASES, PLAYERS, Move, Position, check_machine, parse_move

_CARD = re.compile(r"(\+?)([1-9][0-9]?)([ab])(?:=([0-9]))?")
_FACE_UP_IN_PHASE = (0, 1, 2, 1)


def parse(text: str, *, machine: Machine | None = None) -> Position:
    """The inverse of ``str(position)``. Anything else raises ``FormatError``."""
    if not isinstance(text, str):
        raise TypeError(f"a position's text is a string, not {excerpt(repr(text))}")
    fields = text.split()
    if len(fields) != 5:
        raise _bad("fields", count=len(fields))
    players = _number("players", fields[1], PLAYERS)
    state = _number("state", fields[0], range(-1, 4 * players))
    pictures, sides, tags, takers = zip(*_cards(fields[3], players), strict=True)
    position = Position(
        stage=IDLE if state < 0 else PHASES[state % 4],
        player=max(state, 0) // 4,
        tags=tags,
        scores=tuple(takers.count(player) // 2 for player in range(players)),
        pictures=pictures,
        sides=sides,
        takers=takers,
        seen=_seen(fields[4], len(tags)),
        latest_is_new=fields[4].endswith("!"),
        turns=_number("turns", fields[2], range(10**9)),
        machine=check_machine(machine),
    )
    _check_pairs(position)
    _check_state(position)
    _check_seen(position)
    return position


def save_format(machine: Machine | None = None) -> SaveFormat[Position, Move]:
    """How a game is saved. One played on a changed table can be loaded only with that table."""
    return SaveFormat("pexeso", lambda text: parse(text, machine=machine), parse_move)


def _number(field: str, text: str, allowed: range) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", text) or int(text) not in allowed:
        raise _bad("number", field=field, low=allowed[0], high=allowed[-1], text=excerpt(text))
    return int(text)


def _cards(text: str, players: int) -> list[tuple[int, int, int, int | None]]:
    words = text.split(",")
    if len(words) % 2 or len(words) // 2 not in PAIRS:
        raise _bad("card_count", count=len(words))
    cards = []
    for word in words:
        match = _CARD.fullmatch(word)
        if not match or (match[4] and (match[1] or int(match[4]) >= players)):
            raise _bad("card", text=excerpt(word))
        picture, taker = int(match[2]), int(match[4]) if match[4] else None
        tag = 0 if match[4] else picture if match[1] else -picture
        cards.append((picture, "ab".index(match[3]), tag, taker))
    return cards


def _seen(text: str, cards: int) -> tuple[int, ...]:
    if text == "-":
        return ()
    return tuple(_number("seen", word, range(cards)) for word in text.removesuffix("!").split(","))


def _check_pairs(position: Position) -> None:
    for picture in range(1, position.pairs + 1):
        cards = [card for card, shown in enumerate(position.pictures) if shown == picture]
        if sorted(position.sides[card] for card in cards) != [0, 1]:
            raise _bad("pair", picture=picture)
        if len({position.takers[card] for card in cards}) > 1:
            raise _bad("split_pair", picture=picture)


def _check_state(position: Position) -> None:
    showing = [position.tags[card] for card in position.face_up]
    if position.phase is None:
        sound = min(position.tags) >= 0 or (max(position.tags) < 0 and not position.seen)
    else:
        expected = _FACE_UP_IN_PHASE[position.phase]
        # With one pair left, no two cards can have differed.
        fewest = 2 if position.phase < 2 else 4
        sound = len(showing) == len(set(showing)) == expected and position.cards_left >= fewest
    if not sound:
        raise _bad("state", state=position.state)


def _check_seen(position: Position) -> None:
    seen = position.seen
    taken = {card for card, tag in enumerate(position.tags) if tag == 0}
    latest = seen[-1:] if position.phase == 1 else seen[-2:]
    just_turned = position.phase is None or set(position.face_up) <= set(latest)
    if len(set(seen)) < len(seen) or not taken <= set(seen) or not just_turned:
        raise _bad("seen")


def _bad(key: str, **values: object) -> FormatError:
    return FormatError(Phrase(f"pexeso.format.{key}", **values))

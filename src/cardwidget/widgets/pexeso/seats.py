"""The four panels in the table's corners, and who sits at each."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.core.saves import bad_field
from cardwidget.locales import Phrase
from cardwidget.pexeso.decks.deck import tidy
from cardwidget.pexeso.players import LEVELS, computer

PANELS = 4
LONGEST_NAME = 40


class Seat(NamedTuple):
    name: str = ""
    level: str | None = None
    """The level of the computer that plays here, or ``None`` for a person."""

    @property
    def used(self) -> bool:
        return bool(tidy(self.name) or self.level)


Seats = tuple[Seat, ...]


def named_seats(names: Iterable[str]) -> Seats:
    if isinstance(names, str | Mapping) or not isinstance(names, Iterable):
        raise TypeError(f"players is a list of names, not {excerpt(repr(names))}")
    listed = list(names)
    if len(listed) > PANELS:
        raise ValueError(f"the table seats at most {PANELS} players, not {len(listed)}")
    for name in listed:
        if not isinstance(name, str):
            raise TypeError(f"a player's name is text, not {excerpt(repr(name))}")
        if len(name) > LONGEST_NAME:
            raise ValueError(f"the name {excerpt(name)!r} is over {LONGEST_NAME} characters long")
    return tuple(Seat(tidy(name)) for name in listed) + (Seat(),) * (PANELS - len(listed))


def with_computers(seats: Seats, computers: Mapping[str | int, str]) -> Seats:
    """The seats with just these computers, each known by its name or its panel's number."""
    if not isinstance(computers, Mapping):
        raise TypeError("computers maps a player to a level, as in {'Blue': 'perfect'}")
    names = [tidy(seat.name) for seat in seats]
    levels: list[str | None] = [None] * PANELS
    for who, level in computers.items():
        computer(level)
        panel = names.index(who) if isinstance(who, str) and who and who in names else who
        if type(panel) is not int or not 0 <= panel < PANELS:
            known = [name for name in names if name]
            raise ValueError(f"{who!r} is not one of the players {known}, or a panel from 0 to 3")
        levels[panel] = level
    return tuple(Seat(seat.name, level) for seat, level in zip(seats, levels, strict=True))


def panels_in_use(seats: Seats) -> list[int]:
    """The panel of player 0, of player 1, and so on."""
    return [panel for panel, seat in enumerate(seats) if seat.used]


def name_at(seats: Seats, panel: int) -> Phrase:
    if name := tidy(seats[panel].name):
        return Phrase("ui_pexeso.named", name=name)
    alone = sum(seat.used and not tidy(seat.name) for seat in seats) == 1
    return Phrase("ui_pexeso.computer" if alone else "ui_pexeso.computers", number=panel + 1)


def player_names(seats: Seats) -> list[Phrase]:
    return [name_at(seats, panel) for panel in panels_in_use(seats)]


def check_ready(seats: Seats) -> None:
    names = [name.text().casefold() for name in player_names(seats)]
    if not names:
        raise IllegalMoveError(Phrase("ui_pexeso.nobody"))
    for name, phrase in zip(names, player_names(seats), strict=True):
        if names.count(name) > 1:
            raise IllegalMoveError(Phrase("ui_pexeso.namesakes", name=phrase))


def seats_from_save(stored: Any) -> Seats:
    if not isinstance(stored, list) or len(stored) != PANELS:
        raise bad_field("seats")
    for seat in stored:
        if not (isinstance(seat, list) and len(seat) == 2 and is_sound(*seat)):
            raise bad_field("seats")
    return tuple(Seat(tidy(name), level) for name, level in stored)


def is_sound(name: object, level: object) -> bool:
    return isinstance(name, str) and len(name) <= LONGEST_NAME and level in (None, *LEVELS)

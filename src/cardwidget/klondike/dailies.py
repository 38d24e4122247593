"""The daily deal: the same for everyone on a date, and always winnable."""

import datetime
from collections.abc import Iterator

from cardwidget.cards.card import random_deal_number
from cardwidget.core.errors import FormatError, excerpt
from cardwidget.core.slices import Progress, Work, complete
from cardwidget.klondike.known_lines import known_lines
from cardwidget.klondike.position import Position, check_draw, deal
from cardwidget.klondike.solver import moves_in_slices, solve_in_slices
from cardwidget.locales import Phrase

# A random deal that is this hard to decide is passed over: another will do as well.
_NODES_FOR_A_RANDOM_DEAL = 200_000


def daily(
    date: datetime.date | str, *, draw: int = 1, progress: Progress | None = None
) -> Position:
    """The deal of a date, given as a ``date`` or as text like "2026-12-25".

    A hard candidate is searched to the end; ``progress`` gets the positions searched so far.
    """
    return deal(complete(daily_number_in_slices(as_date(date), draw), progress), draw=draw)


def daily_number_in_slices(date: datetime.date, draw: int) -> Work[int]:
    # No limit, since to skip a hard candidate could give one machine another deal than the rest.
    for number in _candidates(date, check_draw(draw)):
        solution = yield from solve_in_slices(deal(number, draw=draw), seconds=None)
        if solution.verdict == "winnable":
            # A hint's short search might not find this line again.
            known_lines.learn(solution.position, (yield from moves_in_slices(solution)))
            return number
    raise RuntimeError(f"no candidate for the daily deal of {date} can be won")


def winnable_number_in_slices(draw: int) -> Work[int]:
    while True:
        number = random_deal_number()
        opening = deal(number, draw=draw)
        solution = yield from solve_in_slices(opening, seconds=None, nodes=_NODES_FOR_A_RANDOM_DEAL)
        if solution.verdict == "winnable":
            return number


def as_date(date: datetime.date | str) -> datetime.date:
    if isinstance(date, datetime.datetime):
        return date.date()
    if isinstance(date, datetime.date):
        return date
    try:
        return datetime.date.fromisoformat(date)
    except ValueError:
        raise FormatError(Phrase("formats.date", text=excerpt(date))) from None


def _candidates(date: datetime.date, draw: int) -> Iterator[int]:
    for attempt in range(100):
        yield int(f"{draw}{date.year:04}{date.month:02}{date.day:02}{attempt:02}")

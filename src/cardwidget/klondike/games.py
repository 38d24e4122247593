"""The ways in which a Klondike game starts, and what its save remembers of that."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import replace

from cardwidget.cards.card import random_deal_number
from cardwidget.core.errors import FormatError
from cardwidget.core.history import History
from cardwidget.core.saves import Save, SaveFormat, Score, bad_field
from cardwidget.core.session import GameKind
from cardwidget.core.slices import complete
from cardwidget.klondike import dailies, position
from cardwidget.klondike.formats import date_in_title, implied_draw, parse_line, parse_named
from cardwidget.klondike.moves import Move, as_move, as_moves
from cardwidget.klondike.position import Position, check_draw
from cardwidget.locales import Phrase

Game = Save[Position, Move]
Deal = int | str | datetime.date | Position


def chosen_game(deal: Deal | None, draw: int | None, *, usual_draw: int = 1) -> Game:
    """The game that a widget's ``deal`` and ``draw`` arguments ask for."""
    count = usual_draw if draw is None else check_draw(draw)
    if isinstance(deal, Position):
        return _game(deal if draw is None else replace(deal, draw=count))
    if isinstance(deal, str):
        day = datetime.date.today() if deal == "daily" else typed_date(deal)
        if day is None:
            return game_from_text(deal, draw=draw, usual_draw=usual_draw)
        deal = day
    if isinstance(deal, datetime.date):
        date = dailies.as_date(deal)
        return numbered_game(complete(dailies.daily_number_in_slices(date, count)), count, date)
    if deal is None:
        return numbered_game(random_deal_number(), count)
    return numbered_game(deal, implied_draw(deal, count) if draw is None else count)


def typed_date(text: str) -> datetime.date | None:
    """The day that a text asks for the daily deal of, written as either language shows it."""
    text = re.sub(r"(?i)^(daily deal|denní rozdání)", "", text.strip()).strip()
    if czech := re.fullmatch(r"(\d\d?)\. ?(\d\d?)\. ?(\d{4})", text):
        text = f"{czech[3]}-{czech[2]:0>2}-{czech[1]:0>2}"
    return dailies.as_date(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None


def numbered_game(number: int, draw: int, date: datetime.date | None = None) -> Game:
    return _game(position.deal(number, draw=draw), str(number), date)


def game_from_text(text: str, *, draw: int | None = None, usual_draw: int) -> Game:
    """The game of a deal in any format. The usual draw count serves where the text has none."""
    opening, name = parse_named(text, draw=draw, usual_draw=usual_draw)
    is_daily = opening.draw == implied_draw(name)
    return _game(opening, name, date_in_title(text) if is_daily else None)


def ready_to_replay(game: Game, moves: Iterable[Move | str] | str) -> Game:
    """The game at its start, with the moves waiting to be redone."""
    history = History.replay(game.history.opening, ([move] for move in as_moves(moves)))
    return replace(game, history=history.at(0))


def restarted(game: Game) -> Game:
    return Save(History.replay(game.history.opening), game.options)


def _checked(game: Game) -> Game:
    """A loaded game, if its deal number gives its opening and its date is a date."""
    name, date = game.options.get("deal"), game.options.get("daily")
    opening = game.history.opening
    try:
        named = name is None or parse_named(name, draw=opening.draw) == (opening, name)
        day = None if date is None else dailies.as_date(date).isoformat()
    except (FormatError, TypeError):
        raise bad_field("options") from None
    if not named:
        raise bad_field("options")
    return replace(game, options={"deal": name, "daily": day})


def title(game: Game) -> Phrase:
    """A name that opens this very game again, in a widget with either draw count."""
    name, draw = game.options["deal"], game.history.opening.draw
    if name is None or draw == implied_draw(name):
        return _bare_title(game)
    return Phrase("formats.title_with_draw", title=_bare_title(game), draw=_draw_name(game))


def _draw_name(game: Game) -> Phrase:
    return Phrase(f"ui_klondike.page.draw_{game.history.opening.draw}")


def _bare_title(game: Game) -> Phrase:
    name, date = game.options["deal"], game.options["daily"]
    key = "custom" if name is None else "daily" if date else "numbered"
    return Phrase(f"ui_klondike.title.{key}", deal=name, date=date and dailies.as_date(date))


def about(game: Game) -> Phrase:
    count = len(game.history.moves)
    return Phrase("ui_klondike.about", title=_bare_title(game), draw=_draw_name(game), count=count)


def score(game: Game) -> Score | None:
    """A game that opens halfway has no place in the record, where it would beat every real one."""
    history, opening = game.history, game.history.opening
    shape = [(column.hidden, len(column.face_up)) for column in opening.columns]
    if opening.waste or any(opening.foundations) or shape != [(n, 1) for n in range(len(shape))]:
        return None
    return Score(opening.draw, history.position.won, len(history.moves), game.options["daily"])


def _game(opening: Position, name: str | None = None, date: datetime.date | None = None) -> Game:
    return Save(History.replay(opening), {"deal": name, "daily": date and date.isoformat()})


KLONDIKE: GameKind[Position, Move] = GameKind(
    SaveFormat("klondike", parse_line, as_move), lambda position: position.won, about, _checked
)

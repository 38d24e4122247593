"""PySol's boards, which fc-solve writes too, and PySolFC's game numbers."""

import re

from cardwidget.cards.card import Card, Cards, foundation_up_to, parse_card
from cardwidget.core.errors import FormatError, excerpt
from cardwidget.klondike.formats.marked import MarkedCard, column_place, marked_columns
from cardwidget.klondike.position import Position, checked_position
from cardwidget.locales import Phrase

_LAST_GAME = 10**20
_FIRST_TWISTER_GAME = 32000

_HEADING = re.compile(r"\s*(talon|foundations)\s*:(.*)", re.IGNORECASE)
_WORD = re.compile(r"<[^<>]*>|[^\s<]+|<")


def parse_board(text: str, draw: int) -> Position:
    headed: dict[str, str] = {}
    piles: list[list[MarkedCard]] = []
    for number, line in enumerate(text.splitlines(), 1):
        if heading := _HEADING.fullmatch(line):
            if heading[1].lower() in headed:
                raise FormatError(Phrase("formats.board_line", line=number, text=heading[1]))
            headed[heading[1].lower()] = heading[2]
        elif line.strip():
            # fc-solve may start a column with a colon, which alone is an empty column.
            piles.append(_cards(line.strip().removeprefix(":"), column_place(len(piles) + 1)))

    talon = _cards(headed.get("talon", ""), Phrase("formats.place.stock"))
    stock = tuple(marked.card for marked in reversed(talon))
    founded = _founded(headed.get("foundations", ""))
    columns = marked_columns(piles, foundations_empty=not founded)
    return checked_position(draw, stock, (), founded, columns)


def parse_game_number(text: str, draw: int) -> Position:
    if not re.fullmatch(r"[0-9]{1,21}", text) or not 1 <= int(text) <= _LAST_GAME:
        raise FormatError(Phrase("formats.pysol_number", text=excerpt(text)))
    return parse_board(_board_of(int(text)), draw)


def _board_of(number: int) -> str:
    from pysol_cards.cards import CardRenderer, createCards
    from pysol_cards.deal_game import Game
    from pysol_cards.random import MTRandom

    game = Game("klondike", number, MTRandom.DEALS_PYSOLFC)
    if number == _FIRST_TWISTER_GAME:
        # pysol-cards changes generator one game later than PySolFC does.
        game.new_cards(MTRandom(number).shuffle(createCards(1))[::-1])
    else:
        game.deal()
    game.klondike()
    return str(game.board.calc_string(CardRenderer(print_ts=True)))


def _cards(line: str, place: Phrase) -> list[MarkedCard]:
    words = _WORD.findall(line)
    return [MarkedCard(parse_card(word.strip("<>"), place), word[0] == "<") for word in words]


def _founded(line: str) -> Cards:
    founded: list[Card] = []
    for word in line.split():
        suit, dash, rank = word.partition("-")
        if not dash:
            raise FormatError(Phrase("formats.board_foundation", text=excerpt(word)))
        if rank != "0":
            top = parse_card(rank + suit, Phrase("formats.place.foundations"))
            founded += foundation_up_to(*top)
    return tuple(founded)

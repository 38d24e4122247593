"""The 52 cards, their text and their names."""

import re
from typing import NamedTuple

from cardwidget.core.errors import FormatError, excerpt
from cardwidget.locales import Phrase

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_CARD_OR_RUBBISH = re.compile(r"(?:10|[A2-9TJQK])[CDHS]|.{1,2}", re.DOTALL)


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king) and a suit from "CDHS". ``str(card)`` is like ``7H``."""

    rank: int
    suit: str

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"


Pile = tuple[Card, ...]
"""Cards from bottom to top."""

DECK: Pile = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))

_BY_TEXT = {str(card): card for card in DECK} | {f"10{suit}": Card(10, suit) for suit in SUITS}


def foundation_up_to(rank: int, suit: str) -> Pile:
    ace = SUITS.index(suit) * KING
    return DECK[ace : ace + rank]


def parse_card(text: str, place: Phrase) -> Card:
    card = _BY_TEXT.get(_normalised(text).strip())
    if card is None:
        raise FormatError(Phrase("formats.not_a_card", text=excerpt(text), place=place))
    return card


def parse_pile(text: str, place: Phrase) -> Pile:
    """Cards written without gaps, as in ``7H10sa♣``."""
    words = _CARD_OR_RUBBISH.finditer(_normalised(text))
    return tuple(parse_card(word[0], place) for word in words)


def pile_text(pile: Pile) -> str:
    return "".join(map(str, pile))


def card_name(card: Card) -> Phrase:
    """As in "7 of hearts"."""
    return Phrase(f"cards.card.{RANKS[card.rank - 1]}", suit=Phrase(f"cards.suit.{card.suit}"))


def colour_name(red: bool) -> Phrase:
    return Phrase("cards.colour.red" if red else "cards.colour.black")


def kind_name(rank: int, red: bool) -> Phrase:
    """As in "red 8"."""
    return Phrase(f"cards.kind.{RANKS[rank - 1]}", colour=colour_name(red))


def _normalised(text: str) -> str:
    return text.translate(_SUIT_SIGNS).upper()

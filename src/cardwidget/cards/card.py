"""The 52 cards: their text, their names, their shuffles and their picture."""

import hashlib
import re
import secrets
from functools import cache
from typing import NamedTuple, Self, cast

from cardwidget.core.arguments import check_integer
from cardwidget.core.errors import FormatError, excerpt
from cardwidget.core.svg import Markup, element, felt_picture
from cardwidget.locales import Phrase

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))

LAST_DEAL = 10**20
MOST_PACKS = 8
PACK_SIZES = 24, 32, 36, 52

# Nine digits are few enough to read out to a friend.
_RANDOM_DEALS = 10**9

_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_CARD_OR_RUBBISH = re.compile(r"(?:10|[A2-9TJQK])[CDHS]|.{1,2}", re.DOTALL)


class _RankAndSuit(NamedTuple):
    rank: int
    suit: str


class Card(_RankAndSuit):
    """``Card(7, "H")`` or ``Card("7H")``: a rank from 1 (ace) to 13 (king), a suit of "CDHS"."""

    __slots__ = ()

    def __new__(cls, rank: int | str, suit: str | None = None) -> Self:
        try:
            card = _BY_PARTS[rank, suit]
        except (KeyError, TypeError):
            card = _written_otherwise(rank, suit)
        return cast(Self, card) if cls is Card else cls._make(card)

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def _repr_svg_(self) -> str:
        return felt_picture(card_name(self).text(), WIDTH + 8, HEIGHT + 8, face(self, 4, 4))


Cards = tuple[Card, ...]
"""Cards from bottom to top."""

DECK: Cards = tuple(Card._make((rank, suit)) for suit in SUITS for rank in range(ACE, KING + 1))

_BY_PARTS: dict[tuple[object, object], Card] = {(card.rank, card.suit): card for card in DECK}
_BY_NAME = {str(card): card for card in DECK}
_BY_TEXT = _BY_NAME | {f"10{suit}": Card(10, suit) for suit in SUITS}


def _written_otherwise(rank: object, suit: object) -> Card:
    if isinstance(rank, str) and suit is None:
        if card := _BY_TEXT.get(_normalised(rank).strip()):
            return card
        raise ValueError(f"{excerpt(rank)!r} is not a card such as '7H', '10S' or 'QC'")
    if suit is None:
        raise TypeError("a card is written as Card(7, 'H') or Card('7H')")
    # Rules often ask for the card that follows another. After a king, no real card equals it.
    if rank == KING + 1 and suit in SIGNS:
        return Card._make((KING + 1, suit))
    check_integer("a card's rank", rank, least=ACE, most=KING)
    raise ValueError(f"a card's suit is 'C', 'D', 'H' or 'S', not {excerpt(repr(suit))}")


@cache
def pack_of(size: int) -> frozenset[Card]:
    lowest = KING + 2 - size // len(SUITS)
    return frozenset(card for card in DECK if card.rank == ACE or card.rank >= lowest)


def deck(number: int, *, packs: int = 1, size: int = 52) -> Cards:
    """A shuffled deck. A number from 0 to 10²⁰ gives the same order everywhere, for ever.

    A pack of a smaller ``size`` lacks the low ranks: one of 32 has the sevens to the aces.
    """
    if check_integer("size", size) not in PACK_SIZES:
        raise ValueError(f"the size of a pack is one of {PACK_SIZES}, not {excerpt(size)}")
    pack = pack_of(size)
    number = check_deal_number(number)
    packs = check_integer("packs", packs, least=1, most=MOST_PACKS)
    suffixes = ["", *(f" {pack}" for pack in range(2, packs + 1))]
    by_digest = {
        hashlib.sha256(f"{number} {text}{suffix}".encode()).digest(): card
        for suffix in suffixes
        for text, card in _BY_NAME.items()
        if card in pack
    }
    return tuple(by_digest[digest] for digest in sorted(by_digest))


def check_deal_number(given: object) -> int:
    if not 0 <= (number := check_integer("a deal number", given)) <= LAST_DEAL:
        raise FormatError(Phrase("formats.deal_number"))
    return number


def random_deal_number() -> int:
    return secrets.randbelow(_RANDOM_DEALS)


def foundation_up_to(rank: int, suit: str) -> Cards:
    ace = SUITS.index(suit) * KING
    return DECK[ace : ace + rank]


def parse_card(text: str, place: Phrase) -> Card:
    card = _BY_TEXT.get(_normalised(text).strip())
    if card is None:
        raise FormatError(Phrase("formats.not_a_card", text=excerpt(text), place=place))
    return card


def parse_pile(text: str, place: Phrase) -> Cards:
    """Cards written without gaps, as in ``7H10sa♣``."""
    words = _CARD_OR_RUBBISH.finditer(_normalised(text))
    return tuple(parse_card(word[0], place) for word in words)


def pile_text(pile: Cards) -> str:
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


# The picture.

WIDTH, HEIGHT = 56, 78


def outline(x: int, y: int, fill: str, stroke: str) -> Markup:
    return element("rect", x=x, y=y, width=WIDTH, height=HEIGHT, rx=5, fill=fill, stroke=stroke)


def face(card: Card, x: int, y: int, *, edge_only: bool = False) -> Markup:
    """With ``edge_only``, another card will cover all but its left edge."""
    # The variation selector asks for a plain glyph instead of an emoji.
    rank, sign = str(card)[0].replace("T", "10"), SIGNS[card.suit] + "\ufe0e"
    signs = (
        element("text", sign, x=x + WIDTH - 3, y=y + 17, font_size=18, text_anchor="end"),
        element("text", sign, x=x + WIDTH // 2, y=y + 66, font_size=46, text_anchor="middle"),
    )
    return element(
        "g",
        outline(x, y, "#fffdf8", "#8a8a8a"),
        element("text", rank, x=x + 3, y=y + 17, font_size=17, font_weight=700, letter_spacing=-1),
        *([element("text", sign, x=x + 3, y=y + 36, font_size=20)] if edge_only else signs),
        fill="#c4162a" if card.red else "#1b1b1f",
        data_card=card,
    )

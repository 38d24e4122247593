"""Piles of cards laid out on a table, and the picture of them."""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from textwrap import wrap
from typing import Any, Literal, Self

from cardwidget.cards.card import DECK, HEIGHT, WIDTH, Card, Cards, face, outline
from cardwidget.core.arguments import check_integer, check_number
from cardwidget.core.errors import excerpt
from cardwidget.core.svg import Markup, element, felt_picture

FARTHEST_PLACE = 40

_REAL_CARDS = frozenset(DECK)


class _Remembering:
    """Room for what a pile has worked out. It is no field, so no copy or pickle carries it."""

    __slots__ = ("_without_top",)
    _without_top: "Pile"


@dataclass(frozen=True, slots=True, repr=False)
class Pile(_Remembering):
    """Cards from bottom to top, of which the lowest ``hidden`` lie face down.

    ``at`` counts card places from the table's top left. ``fan`` is ``None``, "down" or "right".
    With ``spread``, only so many cards of the top are fanned. ``sign`` marks the empty place.
    A pile with an ``owner`` shows its faces to that seat alone.
    """

    name: str
    cards: Cards = ()
    _: KW_ONLY
    at: tuple[float, float]
    fan: Literal["down", "right"] | None = None
    hidden: int = 0
    spread: int | None = None
    sign: str = ""
    owner: int | None = None
    top: Card | None = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise TypeError(f"a pile's name is text in quotes, not {excerpt(repr(self.name))}")
        try:
            self._check()
        except (TypeError, ValueError) as error:
            raise type(error)(f"in the pile {excerpt(self.name)!r}, {error}") from None

    def _check(self) -> None:
        if isinstance(self.cards, Card | str) or not isinstance(self.cards, Iterable):
            raise TypeError(f"cards must be a list of cards, not {excerpt(repr(self.cards))}")
        cards = tuple(self.cards)
        for card in cards:
            if not isinstance(card, Card) or card not in _REAL_CARDS:
                found = tuple(card) if isinstance(card, Card) else card
                # The table blanks out a card's text, so the kind of value has to tell the cause.
                named = "the string " * isinstance(card, str) + excerpt(repr(found))
                raise TypeError(f"{named} is not a card such as Card(7, 'H')")
        if not isinstance(self.at, tuple | list) or len(self.at) != 2:
            raise TypeError(f"at must be a pair such as (2, 0), not {excerpt(repr(self.at))}")
        if self.fan not in (None, "down", "right"):
            raise ValueError(f"fan must be None, 'down' or 'right', not {excerpt(repr(self.fan))}")
        if not isinstance(self.sign, str) or len(self.sign) > 2:
            raise ValueError(f"sign must be one or two characters, not {excerpt(repr(self.sign))}")
        tidied = {
            "cards": cards,
            "top": cards[-1] if cards else None,
            "at": tuple(check_number("at", n, least=0, most=FARTHEST_PLACE) for n in self.at),
            "hidden": check_integer("hidden", self.hidden, least=0, most=len(cards)),
            "spread": None
            if self.spread is None
            else check_integer("spread", self.spread, least=1),
            "owner": None if self.owner is None else check_integer("owner", self.owner, least=0),
        }
        for name, value in tidied.items():
            object.__setattr__(self, name, value)

    @property
    def face_up(self) -> Cards:
        return self.cards[self.hidden :]

    def is_closed_to(self, seat: int | None) -> bool:
        return self.owner is not None and self.owner != seat

    def seen_by(self, seat: int | None) -> "Pile":
        """Another seat's cards are as good as face down. ``None`` is an onlooker."""
        return self.holding(self.cards, len(self.cards)) if self.is_closed_to(seat) else self

    def holding(self, cards: Cards, hidden: int) -> "Pile":
        """With other cards, which are known to be sound. Checking them would slow every search."""
        pile: Any = _UnfrozenPile()
        pile.name, pile.at, pile.fan = self.name, self.at, self.fan
        pile.spread, pile.sign, pile.owner = self.spread, self.sign, self.owner
        pile.cards, pile.hidden, pile.top = cards, hidden, cards[-1] if cards else None
        pile.__class__ = Pile
        return pile  # type: ignore[no-any-return]

    def __repr__(self) -> str:
        words = ["??"] * self.hidden + [str(card) for card in self.face_up]
        return f"<Pile {self.name!r}: {' '.join(words) or 'empty'}>"


class _UnfrozenPile(_Remembering):
    """Setting the fields of a frozen class takes longer than most rules do."""

    __slots__ = Pile.__slots__


class Layout:
    """Piles by name, and a line to show beneath them. Where piles overlap, later ones lie on top.

    It never changes: ``move`` and ``turn_up`` return a new one.
    """

    __slots__ = ("_message", "_piles")

    def __init__(self, piles: Iterable[Pile], *, message: str = "") -> None:
        if not isinstance(piles, Iterable):
            raise TypeError(f"a layout is made of a list of piles, not {excerpt(repr(piles))}")
        self._piles: dict[str, Pile] = {}
        for pile in piles:
            if not isinstance(pile, Pile):
                raise TypeError(f"a layout is made of piles, not {excerpt(repr(pile))}")
            if pile.name in self._piles:
                raise ValueError(f"two piles are named {excerpt(pile.name)!r}")
            self._piles[pile.name] = pile
        if not isinstance(message, str):
            raise TypeError(f"a layout's message is text, not {excerpt(repr(message))}")
        self._message = message

    @property
    def piles(self) -> tuple[Pile, ...]:
        return tuple(self._piles.values())

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._piles)

    @property
    def message(self) -> str:
        return self._message

    def __getitem__(self, name: str) -> Pile:
        try:
            return self._piles[name]
        except (KeyError, TypeError):
            known = excerpt(", ".join(map(repr, self._piles)), 300)
        raise KeyError(f"there is no pile {excerpt(repr(name))}; the piles are {known}")

    def __contains__(self, name: object) -> bool:
        if isinstance(name, str):
            return name in self._piles
        return any(pile is name for pile in self)

    def __iter__(self) -> Iterator[Pile]:
        return iter(self._piles.values())

    @property
    def has_hands(self) -> bool:
        return any(pile.owner is not None for pile in self)

    def seen_by(self, seat: int | None) -> Self:
        """The layout with the other seats' piles face down. ``None`` is an onlooker."""
        layout: Self = self._copy()
        layout._piles.update((pile.name, pile.seen_by(seat)) for pile in self)
        return layout

    def with_open_hands(self) -> "Layout":
        """Every seat's piles, fanned out for all to see, in a row each beneath the others."""
        common = [pile for pile in self if pile.owner is None]
        top = min((pile.at[1] for pile in common), default=0)
        piles = [replace(pile, at=(pile.at[0], pile.at[1] - top)) for pile in common]
        first_row = max((pile.at[1] + 1 for pile in piles), default=0)
        for row, seat in enumerate(sorted({pile.owner for pile in self if pile.owner is not None})):
            own = (pile for pile in self if pile.owner == seat)
            y = min(first_row + row, FARTHEST_PLACE)
            piles += [replace(pile, at=(x, y), fan="right") for x, pile in enumerate(own)]
        return Layout(piles, message=self.message) if self.has_hands else self

    def move(
        self,
        source: str,
        target: str,
        count: int = 1,
        *,
        card: Card | None = None,
        face_down: bool = False,
    ) -> Self:
        """The layout with the top cards of one pile on another, face up and in their order.

        With ``card``, that one moves, from wherever it lies in its pile.
        """
        giver, taker = self[source], self[target]
        if type(count) is not int or count < 0:
            count = check_integer("count", count, least=0)
        if card is not None:
            rest, moved = _less_a_card(giver, card, count), (card,) * count
        elif (left := len(giver.cards) - count) >= 0:
            rest, moved = _less_its_top(giver, count), giver.cards[left:]
        else:
            raise ValueError(f"cannot move {count} from {source!r}, which has {len(giver.cards)}")
        if taker is giver:
            taker = rest
        if face_down and taker.face_up:
            raise ValueError(f"face-down cards cannot lie on the face-up ones of {target!r}")
        layout: Self = self._copy()
        layout._piles[source] = rest
        layout._piles[target] = taker.holding(taker.cards + moved, taker.hidden + count * face_down)
        return layout

    def turn_up(self, name: str) -> Self:
        """The layout with a pile's top card, if it has one, face up."""
        pile = self[name]
        if not 0 < len(pile.cards) == pile.hidden:
            return self
        layout: Self = self._copy()
        layout._piles[name] = pile.holding(pile.cards, pile.hidden - 1)
        return layout

    def _copy(self) -> Self:
        layout = object.__new__(type(self))
        layout._piles, layout._message = self._piles.copy(), self._message
        return layout

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Layout):
            return NotImplemented
        return self._message == other._message and self.piles == other.piles

    def __hash__(self) -> int:
        piles = self._piles.values()
        return hash(tuple([(p.cards, p.hidden) if p.hidden else p.cards for p in piles]))

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Layout {', '.join(repr(pile)[6:-1] for pile in self.piles)}>"

    def _repr_svg_(self) -> str:
        return draw(self)


def _less_its_top(pile: Pile, count: int) -> Pile:
    """The positions of a search share the piles that are left so."""
    if count == 1 and (known := getattr(pile, "_without_top", None)):
        return known  # type: ignore[no-any-return]
    left = len(pile.cards) - count
    rest = pile.holding(pile.cards[:left], min(pile.hidden, left))
    if count == 1:
        object.__setattr__(pile, "_without_top", rest)
    return rest


def _less_a_card(pile: Pile, card: Card, count: int) -> Pile:
    if not isinstance(card, Card):
        raise TypeError(f"card must be one such as Card('7H'), not {excerpt(repr(card))}")
    if count != 1:
        raise ValueError("a move takes either a count or a card")
    if card not in pile.cards:
        raise ValueError(f"the pile {pile.name!r} has no {card}")
    at = len(pile.cards) - 1 - pile.cards[::-1].index(card)
    return pile.holding(pile.cards[:at] + pile.cards[at + 1 :], pile.hidden - (at < pile.hidden))


NO_LAYOUT = Layout([])


def layout_of(value: object) -> Layout:
    """That of a position or of a machine's data. A puzzle without cards has an empty one."""
    if isinstance(value, Layout):
        return value
    method = getattr(value, "layout", None)
    return method() if callable(method) else NO_LAYOUT


def holds_cards(value: object) -> bool:
    return isinstance(value, Layout) or callable(getattr(value, "layout", None))


# The picture, which shows only what a player sees.

Spot = tuple[int, int]

_GAP = 10
_PITCH = WIDTH + _GAP, HEIGHT + 2 * _GAP
_FACE_DOWN_STEP, _FACE_UP_STEP, _RIGHT_STEP = 7, 21, 26
_LINE_HEIGHT, _LETTER_WIDTH, _LEAST_TEXT_WIDTH = 20, 8, 280


def draw(layout: Layout, title: str = "Cards on a table") -> str:
    width, height, parts = picture_parts(layout)
    return felt_picture(title, width, height, *parts)


def picture_parts(layout: Layout) -> tuple[int, int, list[Markup]]:
    """The width, the height and the elements, for a picture that has more beside them."""
    starts = _corners(layout)
    # All empty places come first, so that none covers a card of an overlapping pile.
    parts = [part for pile in layout for part in _empty_place(layout, pile, starts[pile.name])]
    parts += [part for pile in layout for part in _cards(pile, starts[pile.name])]
    spots = [*starts.values(), *(at for pile in layout for at in _places(pile, starts[pile.name]))]
    width = max((x for x, _ in spots), default=_GAP) + WIDTH + _GAP
    height = max((y for _, y in spots), default=_GAP) + HEIGHT + _GAP
    if layout.message:
        width = max(width, _LEAST_TEXT_WIDTH)
        for line in wrap(layout.message, width // _LETTER_WIDTH):
            middle = {"x": width // 2, "y": height + 10, "text_anchor": "middle"}
            parts.append(element("text", line, **middle, font_size=14, fill="#fff"))
            height += _LINE_HEIGHT
    return width, height, parts


def corner(pile: Pile) -> Spot:
    """Where a pile's top left corner is in the picture, unless a fan is in its way."""
    x, y = pile.at
    return round(_GAP + x * _PITCH[0]), round(_GAP + y * _PITCH[1])


def _corners(layout: Layout) -> dict[str, Spot]:
    """As on the page, a long fan pushes on the piles that lie beyond it."""
    across, down = _starts(layout, "right"), _starts(layout, "down")
    return {pile.name: (across[pile.at[0]], down[pile.at[1]]) for pile in layout}


def _starts(layout: Layout, fan: str) -> dict[float, int]:
    along, aside = (0, 1) if fan == "right" else (1, 0)
    starts: dict[float, int] = {}
    push = 0
    for pile in sorted(layout, key=lambda pile: pile.at[along]):
        usual = corner(pile)[along]
        for other in layout:
            before = pile.at[along] - other.at[along] > 0.99
            if other.fan == fan and before and abs(pile.at[aside] - other.at[aside]) < 0.9:
                reach = max((spot[along] for spot in _places(other, (0, 0))), default=0)
                push = max(push, starts[other.at[along]] + reach + _PITCH[along] - usual)
        starts[pile.at[along]] = usual + push
    return starts


def is_overlapped(layout: Layout, pile: Pile) -> bool:
    """Whether its place is shared with another. Such a pile is not drawn when it is empty."""
    x, y = pile.at
    return any(abs(x - o.at[0]) < 0.9 and abs(y - o.at[1]) < 0.9 for o in layout if o is not pile)


def _places(pile: Pile, start: Spot) -> Iterator[Spot]:
    x, y = start
    first_fanned = len(pile.cards) - (pile.spread or len(pile.cards))
    for index in range(len(pile.cards)):
        yield x, y
        if pile.fan == "down" and index >= first_fanned:
            y += _FACE_DOWN_STEP if index < pile.hidden else _FACE_UP_STEP
        elif pile.fan == "right" and index >= first_fanned:
            x += _RIGHT_STEP


def _empty_place(layout: Layout, pile: Pile, start: Spot) -> Iterator[Markup]:
    if not pile.cards and not is_overlapped(layout, pile):
        yield outline(*start, "#125434", "#3f8a64")
        # The variation selector asks for a plain glyph instead of an emoji.
        yield _centred(pile.sign and f"{pile.sign}\ufe0e", *start, "#6fae8d")


def _cards(pile: Pile, start: Spot) -> Iterator[Markup]:
    # Of the cards that share a place, only the last is drawn.
    uppermost = {place: index for index, place in enumerate(_places(pile, start))}
    for (x, y), index in uppermost.items():
        if index >= pile.hidden:
            covered = pile.fan == "right" and index < len(pile.cards) - 1
            yield face(pile.cards[index], x, y, edge_only=covered)
        else:
            yield outline(x, y, "#27508f", "#fff")
            if pile.fan is None and index:
                yield _centred(str(index + 1), x, y, "#fff")


def _centred(text: str, x: int, y: int, fill: str) -> Markup:
    middle = {"x": x + WIDTH // 2, "y": y + HEIGHT // 2 + 9}
    return element("text", text, **middle, font_size=26, text_anchor="middle", fill=fill)

"""Whatever a user calls a game, as the one ``Game`` that the rest is written against."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property, partial, reduce
from inspect import cleandoc, signature
from operator import or_
from typing import Generic, cast

from cardwidget.cards.card import Card, Cards, check_deal_number
from cardwidget.cards.machine import MachinePosition, position_of
from cardwidget.cards.referee import Referee, blaming_the_rules
from cardwidget.cards.sight import cards_in
from cardwidget.core.errors import FormatError
from cardwidget.core.game import P

# Enough to meet every card of a pack from which each deal takes only a handful.
_DEALS_FOR_THE_PACK, _DEALS_THAT_AGREE = 200, 4


class Deals(Generic[P]):
    """``source`` is a position, a card machine, a function from a deal's number to either, or an
    object with such a ``deal(number)``. The ``options`` go to that function, as ``draw=3`` does."""

    def __init__(self, source: object, **options: object) -> None:
        method = source.function if isinstance(source, Deals) else getattr(source, "deal", None)
        is_position = hasattr(type(source), "legal_moves")
        deal = None if is_position else method if callable(method) else source
        self.function: Callable[..., object] | None = (
            partial(deal, **options) if callable(deal) else None
        )
        self.source: object = source.source if isinstance(source, Deals) else source
        self.numbered: bool = callable(deal)
        """Whether the number matters. Otherwise every game starts from the one position."""
        if options and not self.numbered:
            raise TypeError(f"{next(iter(options))}= is for a function that deals the game")
        if options and callable(deal):
            _check_options(deal, options)

    def deal(self, number: int, /) -> P:
        return self._checked(check_deal_number(number))

    def named(self, name: str) -> P:
        """For a game that also has deals such as "ms:11982", and may refuse the name."""
        return self._checked(name, FormatError)

    def _checked(self, deal: int | str, *blameless: type[Exception]) -> P:
        with blaming_the_rules(*blameless):
            dealt = self.function(deal) if self.function else self.source
        position = cast(P, position_of(dealt))
        Referee[P, object].of(position).moves(position)
        return position

    @cached_property
    def sample(self) -> P:
        """An opening, from which to tell what kind of game this is."""
        return self.deal(0)

    def __getstate__(self) -> dict[str, object]:
        """A function that deals can often be pickled where its positions cannot."""
        return {name: own for name, own in vars(self).items() if name != "sample"}

    @cached_property
    def pack(self) -> Cards:
        """The cards that the deals are taken from, if each leaves some out, and otherwise none.

        A player does not know which were left out, so a redeal must be able to bring them in.
        """
        dealt: list[Counter[Card]] = []
        for number in range(_DEALS_FOR_THE_PACK if self.numbered else 0):
            dealt.append(Counter(cards_in(self.deal(number))))
            if number == _DEALS_THAT_AGREE and dealt.count(dealt[0]) == len(dealt):
                return ()
        return tuple(sorted(reduce(or_, dealt, Counter()).elements()))

    def title_and_rules(self, opening: P) -> tuple[str, list[str]]:
        """The name and the docstring of the position's class, or of what deals a machine."""
        source = self.source.func if isinstance(self.source, partial) else self.source
        author = source if isinstance(opening, MachinePosition) else type(opening)
        about = _own_doc(author) or _own_doc(source)
        return name_in_words(author), [" ".join(p.split()) for p in about.split("\n\n") if p]


def _check_options(deal: Callable[..., object], options: Mapping[str, object]) -> None:
    """Lest a mistyped argument be blamed on the game's rules."""
    takes = signature(deal)
    for name, value in options.items():
        try:
            takes.bind_partial(**{name: value})
        except TypeError:
            raise TypeError(
                f"there is no argument {name!r}, here or in the function that deals the game"
            ) from None


def name_in_words(author: object) -> str:
    """``aces_up`` and ``AcesUp`` alike are fit to show. A lambda and a bare machine have none."""
    name = str(getattr(author, "__name__", ""))
    name = name.replace("_", " ").strip() if name.isidentifier() else ""
    return name[:1].upper() + name[1:]


def _own_doc(author: object) -> str:
    """Its docstring, unless that is the one that dataclasses and named tuples make up."""
    name = getattr(author, "__name__", None)
    doc = author.__doc__ if name else None
    return cleandoc(doc) if doc and not doc.startswith(f"{name}(") else ""

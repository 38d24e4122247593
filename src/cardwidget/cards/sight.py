"""What a player knows of a position, and the other positions that look the same.

The game's author writes nothing for this. The cards are found by walking through the position, and
its layout tells which of them show.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, fields, is_dataclass
from functools import reduce
from inspect import signature
from itertools import compress, count
from random import Random
from typing import Generic, TypeVar, cast

from cardwidget.cards.card import PACK_SIZES, Card, Cards, pack_of
from cardwidget.cards.layout import Layout, Pile, holds_cards, layout_of
from cardwidget.cards.machine import MachinePosition, position_of
from cardwidget.cards.memory import Memory
from cardwidget.cards.referee import Referee, RuleError, blaming_the_rules
from cardwidget.core.arguments import check_integer, check_rng
from cardwidget.core.game import P, is_for_several, seat_to_move, seats_of
from cardwidget.locales import Phrase

T = TypeVar("T")

_Spot = tuple[int, int]
"""A run of cards, by its number in the walk through a position, and a card's index in it."""

_REDEALS_THAT_AGREE = 8
# Fewer cards may well look like a smaller pack by chance, which would give hidden ones away.
_ENOUGH_TO_TELL_A_PACK = 8
_WITHOUT_CARDS = frozenset({int, float, bool, str, type(None)})


@dataclass(frozen=True)
class Sight(Generic[P]):
    """Advice that is given a sight has nothing to peek at."""

    table: P
    """A position that looks the same. Its unseen cards lie in an order that tells nothing."""
    unknown: Hashable
    """It stays equal for as long as no card comes to light."""
    certain: bool
    """Whether nothing is left to guess, so that ``table`` is the real position."""
    sample: Callable[[Random], P] = field(compare=False, repr=False)
    """Gives a position that looks the same, with the unseen cards anywhere they could be."""
    visited: frozenset[Hashable] = field(default=frozenset(), compare=False, repr=False)
    """How the table has looked earlier in this game."""


def redeal(position: P, rng: Random, *, seat: int | None = None, past: Iterable[P] = ()) -> P:
    """The same sight, with the unseen cards shuffled among their places.

    It is the sight of a ``seat``, or else of the player to move.
    ``past`` is the game's earlier positions, from the first. The cards that they showed stay where
    the player saw them go. The result depends only on what was seen, and on ``rng``.
    """
    line: list[P] = [position_of(one) for one in (*past, position)]
    Referee[P, object].of(line[-1]).moves(line[-1])
    if seat is not None:
        seat = check_integer("seat", seat, least=0, most=seats_of(line[-1]) - 1)
    elif is_for_several(line[-1]):
        seat = seat_to_move(line[-1])
    if own := _own_redeal(line[-1]):
        return own(check_rng(rng), seat)
    memory = reduce(Memory.then, map(layout_of, line[1:]), memory_of(line[0], seat or 0))
    return sight_of(line[-1], memory).sample(check_rng(rng))


def sight_now(position: P) -> Sight[P]:
    """That of the player to move, who has just sat down."""
    return sight_of(position, memory_of(position, seat_to_move(position)))


def open_sight(position: P) -> Sight[P]:
    """That of a player who peeks."""
    return Sight(position, (), True, lambda _: position)


def memory_of(opening: object, seat: int | None = 0) -> Memory:
    """That of a player who has just sat down."""
    layout = layout_of(opening)
    runs = [tuple(card for pile in layout for card in pile.cards), *_runs_in(opening)]
    return Memory(layout, twins=any(len(set(run)) < len(run) for run in runs), seat=seat)


def sight_of(position: P, memory: Memory, pack: Cards = ()) -> Sight[P]:
    """``pack`` is the cards that the deal was taken from, if it left some out."""
    with blaming_the_rules():
        if _own_redeal(position):
            return _by_its_own_redeal(position, memory.seat if is_for_several(position) else None)
        return Unseen(position, memory, pack).sight()


def look_of(position: object, seat: int = 0) -> Hashable:
    """All that the table shows to a seat."""
    layout = layout_of(position).seen_by(seat)
    state = position.state if isinstance(position, MachinePosition) else None
    return state, layout.message, *((pile.name, pile.hidden, pile.face_up) for pile in layout)


def cards_in(position: object) -> list[Card]:
    return [card for run in _runs_in(position) for card in run]


def likely_pack(position: P) -> Cards:
    """For a position of a game for one that comes without its game, and may have left cards out."""
    if is_for_several(position) or _own_redeal(position):
        return ()
    with blaming_the_rules():
        held = Counter(cards_in(position))
    ranks, suits = {card.rank for card in held}, {card.suit for card in held}
    if not held or len(held) == len(ranks) * len(suits) >= _ENOUGH_TO_TELL_A_PACK:
        return ()
    sizes = PACK_SIZES if len(held) >= _ENOUGH_TO_TELL_A_PACK else PACK_SIZES[-1:]
    pack = next((one for one in map(pack_of, sizes) if one.issuperset(held)), ())
    return tuple(sorted(pack)) * max(held.values())


def _runs_in(position: object) -> list[Cards]:
    runs: list[Cards] = []
    _rebuilt(position, lambda run: runs.append(run) or run)  # type: ignore[func-returns-value]
    return runs


def _own_redeal(position: P) -> Callable[[Random, int | None], P] | None:
    """A game may well use the name for something else, such as turning its waste over."""
    method = getattr(position, "redeal", None)
    return method if callable(method) and len(signature(method).parameters) == 2 else None


def _by_its_own_redeal(position: P, seat: int | None) -> Sight[P]:
    def redealt(source: P, rng: Random) -> P:
        return cast(P, source.redeal(rng, seat))  # type: ignore[attr-defined]

    table = redealt(position, Random(0))
    others = (redealt(table, Random(seed)) for seed in range(1, _REDEALS_THAT_AGREE))
    face_down = sum(pile.hidden for pile in layout_of(table).seen_by(seat or 0))
    certain = face_down <= 1 and all(other == table for other in others)
    return Sight(table, table, certain, lambda rng: redealt(table, rng))


class Unseen(Generic[P]):
    """The spots of a position whose cards the player does not know, and what could lie there."""

    def __init__(self, position: P, memory: Memory, pack: Cards) -> None:
        runs: list[list[Card]] = []

        def marked(run: Cards) -> Cards:
            # Fresh objects, by whose identity even two equal cards can be told apart in the layout.
            runs.append([*map(Card._make, run)])
            return tuple(runs[-1])

        layout = layout_of(_rebuilt(position, marked))
        spots = {id(card): (n, at) for n, run in enumerate(runs) for at, card in enumerate(run)}
        self._spots: list[_Spot] = []
        known: Counter[Card] = Counter()
        on_table: dict[Card, _Spot | None] = {}
        self._held: dict[_Spot, Card] = {}
        """The cards that are known to be in other seats' hands."""
        self._in_one_hand = 0
        for pile in layout:
            places = [spots.pop(id(card), None) for card in pile.cards]
            cards = [(not memory.knows(pile, at), card) for at, card in enumerate(pile.cards)]
            is_anothers = memory.is_anothers(pile)
            if None in (places if is_anothers else compress(places, (u for u, _ in cards))):
                raise RuleError(Phrase("table.mistake.no_redeal"))
            if is_anothers:
                # The order of a hand is a secret too, so it is forgotten: known cards come first.
                places, cards = [*sorted(filter(None, places))], sorted(cards)
                unknown = sum(is_unknown for is_unknown, _ in cards)
                self._in_one_hand = max(self._in_one_hand, 0 if pile.hidden else unknown)
            for spot, (is_unknown, card) in zip(places, cards, strict=True):
                on_table[card] = spot if is_unknown else None
                known[card] += not is_unknown
                if spot and is_unknown:
                    self._spots.append(spot)
                if spot and is_anothers:
                    runs[spot[0]][spot[1]] = card
                    self._held.update({} if is_unknown else {spot: card})

        # What is left is in the position but not on the table: a deck, discards, or a second
        # mention of a card that is on the table, such as the trump.
        self._mentions: dict[_Spot, _Spot] = {}
        self._discards: list[list[_Spot]] = []
        repeats = memory.twins or len(on_table) < sum(len(pile.cards) for pile in layout)
        seen = memory.seen
        for number, run in enumerate(runs):
            aside = [(number, at) for at, card in enumerate(run) if id(card) in spots]
            if not (repeats or len(set(run)) < len(run)):
                for _, at in aside:
                    if original := on_table.get(run[at]):
                        self._mentions[number, at] = original
                aside = [(number, at) for _, at in aside if run[at] not in on_table]
            if all(run[at] in seen for _, at in aside):
                # Which cards they are is known. Their order may be that of a shuffle.
                self._discards += [aside] if len(aside) > 1 else []
                known.update(run[at] for _, at in aside)
            else:
                self._spots += aside
        if memory.twins or any(runs[number][at] in seen for number, at in self._spots):
            # With a second pack, or after a shuffle, what looks like discards may be the deck.
            mixed = [spot for heap in self._discards for spot in heap]
            known.subtract(runs[number][at] for number, at in mixed)
            self._spots, self._discards = sorted(self._spots + mixed), []

        unseen = Counter(runs[number][at] for number, at in self._spots)
        gone = Counter(seen.difference(unseen))
        self._cards = sorted((unseen | Counter(pack) - (known | gone)).elements())
        self._discarded = [sorted(runs[n][at] for n, at in heap) for heap in self._discards]
        self._table = self._filled(position, lambda cards, count: cards[:count])

    def sight(self) -> Sight[P]:
        certain = len(self._cards) == self._in_one_hand or len(set(self._cards)) == 1
        certain = certain or not self._spots
        return Sight(self._table, tuple(self._cards), certain and not self._discards, self._sample)

    @property
    def cards(self) -> Sequence[Card]:
        """Those that may lie in the unseen spots, in order."""
        return self._cards

    def laid_out(self, cards: Sequence[Card]) -> P:
        """The position with these very objects in the unseen spots."""
        return self._filled(
            self._table, lambda own, count: cards[:count] if own is self._cards else own
        )

    def _sample(self, rng: Random) -> P:
        return self._filled(self._table, rng.sample)

    def _filled(self, position: P, choose: Callable[[list[Card], int], Sequence[Card]]) -> P:
        new = self._held.copy()
        heaps = zip([self._spots, *self._discards], [self._cards, *self._discarded], strict=True)
        for spots, cards in heaps:
            new.update(zip(spots, choose(cards, len(spots)), strict=True))
        new.update((spot, new[original]) for spot, original in self._mentions.items())
        numbers, changed = count(), {number for number, _ in new}

        def refilled(run: Cards) -> Cards:
            if (number := next(numbers)) not in changed:
                return run
            return tuple([new.get((number, at), card) for at, card in enumerate(run)])

        return _rebuilt(position, refilled)


def _rebuilt(value: T, swap: Callable[[Cards], Cards]) -> T:
    """A copy in which each run of cards has gone through ``swap``, always in the same order."""
    return cast(T, _walk(value, swap))


def _walk(value: object, swap: Callable[[Cards], Cards]) -> object:
    if type(value) in _WITHOUT_CARDS:
        return value

    def parts(items: Iterable[object]) -> Iterable[object]:
        run = tuple(items)
        if run and all(isinstance(item, Card) for item in run):
            return swap(cast(Cards, run))
        return [_walk(item, swap) for item in run]

    match value:
        case Card():
            return swap((value,))[0]
        case Pile():
            return value.holding(swap(value.cards), value.hidden)
        case Layout():
            return Layout(cast(list[Pile], parts(value)), message=value.message)
        case MachinePosition():
            machine = copy(value.machine)  # Its own data is the opening, with every card.
            machine.data = _walk(value.data, swap)
            return MachinePosition(machine, value.state, machine.data)
        case tuple():
            return tuple.__new__(type(value), parts(value))
        case frozenset() | set():
            return type(value)(parts(sorted(value, key=repr)))
        case list():
            return [*parts(value)]
        case dict():
            return dict(zip(value, parts(value.values()), strict=True))
    if is_dataclass(value) and not isinstance(value, type):
        names = [one.name for one in fields(value)]
    elif holds_cards(value) and not isinstance(value, type):
        slots = (name for name in getattr(value, "__slots__", ()) if hasattr(value, name))
        names = [*getattr(value, "__dict__", ()), *slots]
    else:
        return value
    # Not by copying, which would bring along what a cached property remembers of the real cards.
    twin = object.__new__(type(value))
    for name in names:
        object.__setattr__(twin, name, _walk(getattr(value, name), swap))
    return twin

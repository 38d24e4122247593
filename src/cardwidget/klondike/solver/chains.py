"""Proofs, card by card, that some cards can never leave their places.

Take a few *stuck* cards, and suppose that one of them were the first to move. At that moment the
others, and all beneath any of them, are where they are now. Each card that has *left* its place
is on a foundation, on a parent or, if a king, in a column of its own. A card that serves as a
parent is not on its foundation, and may need a parent in turn. If that leads to more cards than
there are places, the card was not the first; and if none of them is, none ever moves.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from cardwidget.cards.card import (
    ACE,
    DECK,
    KING,
    SUITS,
    Card,
    Cards,
    card_name,
    foundation_up_to,
    kind_name,
)
from cardwidget.klondike.position import Position
from cardwidget.locales import Phrase

_TWINS = {
    (rank, red): tuple(card for card in DECK if (card.rank, card.red) == (rank, red))
    for rank in range(ACE, KING + 1)
    for red in (False, True)
}


class Link(NamedTuple):
    """One sentence of a proof. By its ``kind``, it says of its cards:

    - "first": suppose that it moved first.
    - "lies on": it covers the other, and must have left.
    - "lower beneath", "lower stuck", "lower serves": it cannot be on its foundation, since a lower
      card is covered by a stuck one, is stuck, or serves as a parent.
    - "needs", "drawn needs", "either needs": each of them, one from the stock, or either twin
      needs one of the others as a parent.
    - "beneath", "serves": that parent is covered by a stuck card; the rest must be in columns.
    - "needs column", "either needs column": each king, or either twin, needs an empty column.
    - "none", "too few", "no column", "few columns": the parents or the columns run out.
    - "never moves", "waits for": no line moves it off the others; it would need one of them.
    """

    kind: str
    cards: Cards
    others: Cards = ()

    @property
    def phrase(self) -> Phrase:
        names = [Phrase("solver.definite", card=card_name(card)) for card in self.cards]
        others = [Phrase("solver.definite", card=card_name(card)) for card in self.others]
        values: dict[str, object] = {"cards": names, "others": others, "count": len(names)}
        if self.cards:
            values["own_kind"] = kind_name(self.cards[0].rank, self.cards[0].red)
        if self.others:
            values["kind"] = kind_name(self.others[0].rank, self.others[0].red)
            values |= {"first": others[0], "last": others[-1]}
        own = "_it" if self.kind == "lower beneath" and self.others[-1] in self.cards else ""
        return Phrase(f"solver.link.{self.kind.replace(' ', '_')}{own}", **values)

    def __str__(self) -> str:
        return self.phrase.text()


Chain = tuple[Link, ...]


class _Start:
    """Where the cards lie now, which is the same for every proof."""

    def __init__(self, position: Position) -> None:
        self.stock = set(position.stock + position.waste)
        self.columns = len(position.columns)
        self.floors = [column[0] for column in position.columns if column]
        self.above: dict[Card, Cards] = {}
        self.beneath: dict[Card, Cards] = {}
        self.left: dict[Card, Chain] = dict.fromkeys(chain(*position.foundations), ())
        for column in position.columns:
            pile = column[: column.hidden + 1]
            self.left |= dict.fromkeys(column.face_up[1:], ())
            for height, card in enumerate(pile):
                self.beneath[card], self.above[card] = pile[:height], pile[height + 1 :]


def stuck_cards(position: Position) -> dict[Card, Chain]:
    """As few stuck cards as will do, each with the proof that it is not the first to move."""
    columns = [
        [card for card in reversed(column[: column.hidden + 1]) if not _stays(card, column)]
        for column in position.columns
    ]
    # Start with the highest card of each column, and go down wherever one might be the first.
    start, freed = _Start(position), True
    while freed:
        freed = False
        for column in columns:
            while column and not _Moment(start, column[0], _highest(columns)).impossibility():
                del column[0]
                freed = True
    if found := _plainest(start, [(card,) for card in chain(*columns)]):
        return found
    for count in range(2, len(_highest(columns)) + 1):
        if found := _plainest(start, list(combinations(_highest(columns), count))):
            return found
    return {}


def _stays(card: Card, column: Sequence[Card]) -> bool:
    """A king with nothing beneath it is where it belongs."""
    return card.rank == KING and card == column[0]


def _highest(columns: list[list[Card]]) -> list[Card]:
    return [column[0] for column in columns if column]


def _plainest(start: _Start, groups: Sequence[Cards]) -> dict[Card, Chain]:
    proofs = (_proofs(start, group) for group in groups)
    return min(filter(None, proofs), key=lambda p: sum(map(len, p.values())), default={})


def _proofs(start: _Start, group: Cards) -> dict[Card, Chain]:
    proofs = {}
    for card in group:
        if not (proof := _Moment(start, card, group).impossibility()):
            return {}
        proofs[card] = proof
    return proofs


def _joined(*chains: Chain) -> Chain:
    return tuple(dict.fromkeys(chain(*chains)))


class _Need(NamedTuple):
    """So many twins of one kind need places: the named cards, or else any one of them."""

    size: int
    cards: Cards
    proof: Chain


class _Moment:
    """What must hold when ``first`` moves, before any other of the stuck cards."""

    def __init__(self, start: _Start, first: Card, stuck: Collection[Card]) -> None:
        self._start, self._first = start, first
        self._waiting = set(stuck) - {first}
        self._cover = {under: card for card in stuck for under in start.beneath[card]}
        kings = [card for card in start.floors if card.rank == KING and card not in self._cover]
        self._left = start.left | dict.fromkeys([first, *kings], ())
        self._held: dict[Card, Chain] = {}
        # No card of a suit can go up past the lowest one that is kept from its foundation.
        self._ceiling = dict.fromkeys(SUITS, KING)
        for card in (*self._cover, *self._waiting):
            self._keep_down(card)
        self._uncover(first, ())

    def _keep_down(self, card: Card) -> None:
        self._ceiling[card.suit] = min(self._ceiling[card.suit], card.rank)

    def impossibility(self) -> Chain:
        """The shortest proof found that there is no such moment, or no links."""
        while True:
            known = len(self._left)
            if (proof := min(self._shortages(), key=len, default=())) or len(self._left) == known:
                return proof

    def _uncover(self, card: Card, proof: Chain) -> None:
        for higher in self._start.above.get(card, ()):
            if higher not in self._left:
                self._left[higher] = (*proof, Link("lies on", (higher,), (card,)))

    def _shortages(self) -> Iterator[Chain]:
        """Go up the ranks, since a card's needs concern only higher ones."""
        needs: dict[bool, list[_Need]] = {False: [], True: []}
        for rank in range(ACE, KING + 1):
            below, needs = needs, {}
            for red in (False, True):
                twins, unnamed = _TWINS[rank, red], []
                for need in below[not red]:
                    open_ = tuple(card for card in twins if card not in self._cover)
                    proof = (*need.proof, self._asking(need, twins), *self._buried(twins))
                    if need.size > len(open_):
                        yield (*proof, Link("too few" if open_ else "none", open_, twins))
                    elif need.size == len(open_):
                        self._hold(open_, proof)
                    elif all(map(self._needs_a_place, twins)):
                        moved = (self._left.get(card, ()) for card in twins)
                        unnamed.append(_Need(1, (), _joined(proof, *moved)))
                needs[red] = self._needs(twins, unnamed)
        yield from self._too_many_kings(needs[False], needs[True])

    def _asking(self, need: _Need, parents: Cards) -> Link:
        if not need.cards:
            return Link("either needs", _TWINS[parents[0].rank - 1, not parents[0].red], parents)
        drawn = need.size == 1 and need.cards[0] in self._start.stock
        return Link("drawn needs" if drawn else "needs", need.cards, parents)

    def _buried(self, cards: Cards) -> Iterator[Link]:
        return (Link("beneath", (c,), (self._cover[c],)) for c in cards if c in self._cover)

    def _hold(self, parents: Cards, proof: Chain) -> None:
        proof = (*proof, Link("serves", parents))
        for card in parents:
            self._held[card] = min(self._held.get(card, proof), proof, key=len)
            self._keep_down(card)
            self._uncover(card, proof)

    def _needs_a_place(self, card: Card) -> bool:
        return card in self._left or card in self._start.stock

    def _needs(self, twins: Cards, unnamed: list[_Need]) -> list[_Need]:
        """The plainest proof that one of the twins needs a place, and that both do."""
        if not (unnamed or self._is_kept_down(twins[0]) or self._is_kept_down(twins[1])):
            return []
        named = {card: proof for card in twins if (proof := self._in_a_column(card))}
        singles = [_Need(1, (card,), proof) for card, proof in named.items()] + unnamed
        needs = sorted(singles, key=lambda need: len(need.proof))[:1]
        return [*needs, _Need(2, twins, _joined(*named.values()))] if len(named) == 2 else needs

    def _is_kept_down(self, card: Card) -> bool:
        return card in self._held or (card in self._left and card.rank > self._ceiling[card.suit])

    def _in_a_column(self, card: Card) -> Chain:
        """Why a card must lie in a column, and not in its first place. No links if it need not."""
        proofs = []
        if card in self._held and self._needs_a_place(card):
            proofs.append(_joined(self._held[card], self._left.get(card, ())))
        if card in self._left and card.rank > self._ceiling[card.suit]:
            proofs += [_joined(self._left[card], proof) for proof in self._not_up(card)]
        return min(proofs, key=len, default=())

    def _not_up(self, card: Card) -> Iterator[Chain]:
        for lower in reversed(foundation_up_to(card.rank - 1, card.suit)):
            if lower in self._cover:
                yield (Link("lower beneath", (card,), (lower, self._cover[lower])),)
                return
            if lower in self._waiting:
                yield (Link("lower stuck", (card,), (lower,)),)
            elif lower in self._held:
                yield (*self._held[lower], Link("lower serves", (card,), (lower,)))

    def _too_many_kings(self, black: list[_Need], red: list[_Need]) -> Iterator[Chain]:
        staying = {*self._cover, *self._waiting, self._first}
        floors = tuple(card for card in self._start.floors if card in staying)
        free = self._start.columns - len(floors)
        sides = [[(need, colour) for need in needs] for colour, needs in enumerate((black, red))]
        groups = [[one] for one in chain(*sides)] + [[b, r] for b in sides[0] for r in sides[1]]
        for group in groups:
            if sum(need.size for need, _ in group) > free:
                proofs = (
                    (*need.proof, self._asking_for_a_column(need, bool(colour)))
                    for need, colour in group
                )
                yield (*_joined(*proofs), Link("few columns" if free else "no column", (), floors))

    def _asking_for_a_column(self, need: _Need, red: bool) -> Link:
        if need.cards:
            return Link("needs column", need.cards)
        return Link("either needs column", _TWINS[KING, red])

"""Checks a chain as a sceptical reader would: each link by the cards and the links before it."""

from cardwidget.cards.card import DECK
from cardwidget.klondike.rules import builds_on


def check_links(position, cause):
    cases = [[]] if len(cause.stuck) == 1 else []
    for link in cause.links:
        if link.kind == "first":
            assert link.cards == cause.stuck[len(cases) :][:1]
            cases.append([])
        else:
            assert cases
            cases[-1].append(link)
    assert len(cases) == len(cause.stuck)
    for first, links in zip(cause.stuck, cases, strict=True):
        reader = Reader(position, cause.stuck, first)
        for link in links:
            getattr(reader, link.kind.replace(" ", "_"))(link.cards, link.others)
        assert reader.convinced, (position, first)


class Reader:
    """What is known so far of the moment at which `first` is the first stuck card to move."""

    def __init__(self, position, stuck, first):
        self.position, self.waiting, self.convinced = position, set(stuck) - {first}, False
        piles = [column.face_down + column.face_up[:1] for column in position.columns]
        self.under = {card: pile[:at] for pile in piles for at, card in enumerate(pile)}
        self.floors = {pile[0] for pile in piles if pile}
        assert all(card in self.under for card in stuck)
        self.buried = {card for top in stuck for card in self.under[top]}
        self.staying = self.buried | set(stuck)
        self.stock = set(position.stock + position.waste)
        kings_at_home = {card for card in self.floors - self.buried if card.rank == 13}
        assert not kings_at_home & set(stuck)
        # Wherever these are, it is on a foundation, on a parent or in a column of their own.
        self.left = set(DECK) - set(self.under) - self.stock | kings_at_home | {first}
        self.bare, self.in_columns, self.said_buried = {first}, set(), set()
        self.wanted = {}  # For a pair of parents, how many of them are needed.
        self.columns_wanted = {False: 0, True: 0}

    def lies_on(self, cards, others):
        assert others[0] in self.under[cards[0]]
        assert others[0] in self.bare
        self.left.add(cards[0])

    def _not_up(self, card, lower):
        assert card in self.left
        assert (lower.suit, lower.rank < card.rank) == (card.suit, True)
        self.in_columns.add(card)

    def lower_beneath(self, cards, others):
        self.beneath(others[:1], others[1:], noted=False)
        self._not_up(cards[0], others[0])

    def lower_stuck(self, cards, others):
        assert others[0] in self.waiting
        self._not_up(cards[0], others[0])

    def lower_serves(self, cards, others):
        assert others[0] in self.in_columns
        self._not_up(cards[0], others[0])

    def beneath(self, cards, others, noted=True):
        assert cards[0] in self.under[others[0]]
        assert cards[0] in self.buried
        self.said_buried |= set(cards[:noted])

    def _need_places(self, cards):
        assert len({(card.rank, card.red) for card in cards}) == 1 <= len(set(cards)) == len(cards)
        assert set(cards) <= self.in_columns & (self.left | self.stock)

    def _one_needs_a_place(self, cards):
        assert self.wanted.get(cards)
        assert set(cards) <= self.left | self.stock

    def _want(self, card, parents, count):
        assert parents == tuple(parent for parent in DECK if builds_on(card, parent))
        self.wanted[parents] = max(count, self.wanted.get(parents, 0))

    def needs(self, cards, others):
        self._need_places(cards)
        self._want(cards[0], others, len(cards))

    def drawn_needs(self, cards, others):
        assert cards[0] in self.stock
        self.needs(cards, others)

    def either_needs(self, cards, others):
        self._one_needs_a_place(cards)
        self._want(cards[0], others, 1)

    def _open(self, parents):
        return tuple(card for card in parents if card not in self.said_buried)

    def serves(self, cards, others):
        assert any(self._open(pair) == cards and n >= len(cards) for pair, n in self.wanted.items())
        self.in_columns |= set(cards)
        self.bare |= set(cards)

    def too_few(self, cards, others):
        assert self._open(others) == cards
        assert self.wanted.get(others, 0) > len(cards)
        self.convinced = True

    none = too_few

    def _want_columns(self, king, count):
        assert king.rank == 13
        self.columns_wanted[king.red] = max(count, self.columns_wanted[king.red])

    def needs_column(self, cards, others):
        self._need_places(cards)
        self._want_columns(cards[0], len(cards))

    def either_needs_column(self, cards, others):
        self._one_needs_a_place(cards)
        self._want_columns(cards[0], 1)

    def few_columns(self, cards, others):
        assert len(set(others)) == len(others)
        assert set(others) <= self.floors & self.staying
        assert sum(self.columns_wanted.values()) > 7 - len(others)
        self.convinced = True

    def no_column(self, cards, others):
        assert len(others) == 7
        self.few_columns(cards, others)

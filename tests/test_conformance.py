"""The test that users can run on their own game, on all of ours and on some faulty ones."""

import random
from typing import NamedTuple

import pytest

from cardwidget import cards, conformance, klondike, patience, pexeso
from cardwidget.games import hearts, prsi
from tests.cards.games import GAMES
from tests.lengths import length

EVERY_GAME = {
    **GAMES,
    **{f"patience: {name}": patience.game(name) for name in patience.GAMES},
    "klondike": klondike.deal,
    "klondike, draw three": lambda number: klondike.deal(number, draw=3),
    "pexeso": lambda number: pexeso.deal(1, 6, number),
    "pexeso for three": lambda number: pexeso.deal(3, 6, number),
    "prsi": prsi,
    "prsi for four": lambda number: prsi.deal(number, seats=4),
    "hearts": hearts,
}


@pytest.mark.parametrize("name", EVERY_GAME)
def test_every_game_conforms(name):
    deals = length([1], [1, 2])
    said = conformance.check(EVERY_GAME[name], deals=deals, moves=18 if name == "hearts" else 12)
    assert said.startswith(f"No fault was found. Deals: {len(deals)}.")


class Nim(NamedTuple):
    left: int = 5
    player: int = 0
    players = 2

    @property
    def scores(self):
        return (0, 0) if self.left else (self.player, 1 - self.player)

    def legal_moves(self):
        return [count for count in (1, 2) if count <= self.left]

    def play(self, move):
        return Nim(self.left - move, 1 - self.player)


def test_a_game_without_cards_may_have_numbers_for_moves():
    assert conformance.check(Nim()).startswith("No fault was found.")


class Turning(NamedTuple):
    """Turn the cards up one by one, and win on an ace."""

    stock: tuple
    shown: tuple = ()

    @property
    def won(self):
        return any(card.rank == 1 for card in self.shown)

    def layout(self):
        stock = cards.Pile("stock", self.stock, at=(0, 0), hidden=len(self.stock))
        return cards.Layout([stock, cards.Pile("shown", self.shown, at=(1, 0))])

    def legal_moves(self):
        return [cards.Tap("stock")] if self.stock and not self.won else []

    def play(self, move):
        return self._replace(stock=self.stock[:-1], shown=(*self.shown, self.stock[-1]))


class WithDice(Turning):
    def play(self, move):
        return super().play(move)._replace(stock=tuple(random.sample(self.stock[:-1], 2)))


class WithATell(Turning):
    def legal_moves(self):
        return [*super().legal_moves(), *["Red is next"] * self.stock[-1].red]

    def play(self, move):
        return super().play(move) if len(self.stock) > 1 else self


class WithAListForAKey(Turning):
    def key(self):
        return [len(self.stock)]


class WithAKeyThatForgetsTheStock(Turning):
    def key(self):
        return len(self.shown) > 0


class WithATrace(NamedTuple):
    """Waiting shows nothing, but notes the rank of the next card."""

    stock: tuple
    coming: int = 0
    won = False

    def layout(self):
        return Turning(self.stock).layout()

    def legal_moves(self):
        return ["Wait"]

    def play(self, move):
        return self._replace(coming=self.stock[-1].rank)


class WithAMistake(Turning):
    def play(self, move):
        return self._replace(stock=self.stock[:-1], shown=(self.stock[99],))


def dealing(kind):
    return lambda number: kind(tuple(cards.deck(number)))


def test_a_game_that_keeps_to_the_protocol_passes():
    said = conformance.check(dealing(Turning), deals=[3], moves=1)
    assert said == "No fault was found. Deals: 1. Moves: 1."


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (lambda _: Turning(tuple(random.sample(cards.deck(1), 52))), "dealing failed"),
        (dealing(WithDice), "random play failed"),
        (dealing(WithATell), "the legal moves give an unseen card away"),
        (dealing(WithAListForAKey), "random play failed: .*key must return .* not a list"),
        (dealing(WithAKeyThatForgetsTheStock), "by key failed: the key leaves out something"),
        (dealing(WithATrace), "keeps a value that gives an unseen card away"),
        (dealing(WithAMistake), "random play failed: .*IndexError"),
    ],
)
def test_a_fault_is_named_with_its_deal(game, said):
    with pytest.raises(conformance.ConformanceError, match=rf"(?s)In deal \d, .*{said}"):
        conformance.check(game, moves=3)


@pytest.mark.parametrize("deals", [5, []])
def test_it_does_not_pass_a_game_on_no_deals(deals):
    with pytest.raises(TypeError, match="deals are numbers"):
        conformance.check(dealing(Turning), deals=deals)

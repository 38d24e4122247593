"""Positions to try the solver on."""

from dataclasses import replace
from functools import cache
from random import Random

from cardwidget import klondike
from cardwidget.cards.card import DECK, SUITS
from cardwidget.klondike.position import checked_position
from cardwidget.klondike.rules import Column
from tests.klondike.solver.plain import plain_search

# The search for this one takes over 50 million nodes.
ENDLESS = {
    "position": klondike.deal(901348, draw=3),
    "without": ["relaxed_game", "draw_one_first"],
}

# Endgames that can be won, but not if a rule is made slightly bolder in this way:
DELICATE_ENDGAMES = {
    "a safe card need not wait for its twin's suit": (954, 1300, 1523),
    "the relaxed game may keep either twin without trying the other": (309, 767, 2931),
    "the stock's last card is forced wherever the waste stands": (388, 2126, 9889),
}


def replay(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def shuffled_columns(position, rng):
    return replace(position, columns=tuple(rng.sample(position.columns, 7)))


def endgame(seed):
    """Uneven foundations, and the other cards dealt at random to the stock and the columns."""
    rng = Random(seed)
    level = rng.randint(4, 8)
    heights = {suit: level + rng.randint(-3, 2) for suit in SUITS}
    founded = tuple(card for card in DECK if card.rank <= heights[card.suit])
    cards = [card for card in DECK if card not in founded]
    rng.shuffle(cards)
    row = tuple(cards.pop() for _ in range(rng.randint(0, min(10, len(cards)))))
    piles = [[] for _ in range(7)]
    for count, card in enumerate(cards):
        roomy = [pile for pile in piles if len(pile) < 7]
        # Leave no column empty if it can be helped, or the kings would have it too easy.
        (piles[count] if count < 7 else rng.choice(roomy[: rng.randint(2, 7)])).append(card)
    columns = [Column(tuple(pile[:-1]), tuple(pile[-1:])) for pile in rng.sample(piles, 7)]
    cut = rng.randint(0, len(row))
    return checked_position(rng.choice((1, 3, 3)), row[:cut], row[cut:], founded, columns)


def midgame(seed):
    """A deal after some random moves."""
    rng = Random(seed)
    position = klondike.deal(seed, draw=rng.choice((1, 3)))
    for _ in range(rng.randint(20, 200)):
        if moves := position.legal_moves():
            position = position.play(rng.choice(moves))
    return shuffled_columns(position, rng)


def turning_point(position, rng):
    """Play at random until the solver calls the game lost: the positions before and after.

    The solver only picks the cases here. These are the ones that an unsound rule gets wrong.
    """
    if klondike.solve(position, seconds=None, nodes=2000).verdict == "unwinnable":
        return [position]
    for _ in range(25):
        if not position.legal_moves():
            break
        before, position = position, position.play(rng.choice(position.legal_moves()))
        if klondike.solve(position, seconds=None, nodes=2000).verdict == "unwinnable":
            return [before, position]
    return []


@cache
def decided_cases():
    """Pairs of a position and the plain search's verdict."""
    positions = [endgame(seed) for seeds in DELICATE_ENDGAMES.values() for seed in seeds]
    for seed in range(1000):
        positions += [endgame(seed)] * (seed < 200) + turning_point(endgame(seed), Random(seed))
    for seed in range(100):
        positions += turning_point(midgame(seed), Random(seed))
    verdicts = [(p, plain_search(p, limit=20_000)[0]) for p in dict.fromkeys(positions)]
    return [(position, verdict) for position, verdict in verdicts if verdict != "unknown"]

"""Small positions of seeded mixes of the fields, and a search of every move to judge them by."""

from functools import cache, reduce
from random import Random

from cardwidget import patience
from cardwidget.cards.card import DECK, KING, foundation_up_to
from cardwidget.patience.boards import checked
from cardwidget.patience.places import covers_of
from cardwidget.patience.position import Position
from cardwidget.patience.rules import builds_on
from cardwidget.patience.solver.outlines import has_outlines
from tests.patience.mixes import mix

# Most rules hold only for some fields, which mere chance would seldom bring together.
_LEANINGS = [
    {},
    {},
    {"packs": 1, "suits": 4, "cells": 2},
    {"packs": 1, "suits": 4, "cells": 0, "filled": 0},
    {"packs": 1, "suits": 4, "cells": 0, "filled": 0, "lift": "run"},
    {"packs": 1, "suits": 4, "cells": 0, "filled": 0, "lift": "run", "build": "alternate"},
    {"packs": 1, "suits": 4, "cells": 0, "filled": 0, "build": "alternate", "spaces": "kings"},
    {"cells": 0, "filled": 0, "lift": "one", "spaces": "any"},
]


@cache
def endgame(seed, cards):
    """With about so many cards left, in a game that has little room for them."""
    rng = Random(seed)
    while True:
        game = mix(rng.randrange(400))
        changes = {"cells": min(game.cells, rng.choice([0, 1, 2])), "filled": 0}
        if not game.shape:
            count = 7 if rng.random() < 0.1 else rng.randint(2, 4)
            changes |= {"columns": [1] * count, "hidden": None}
        try:
            game = patience.game(game, **changes | rng.choice(_LEANINGS))
            return _laid_out(game, *_cards(game, cards, rng), rng)
        except ValueError:
            continue


def endgame_like_yukon(seed, cards):
    rng = Random(seed)
    build, spaces = (
        rng.choice(["alternate", "alternate", "suit"]),
        rng.choice(["kings", "kings", None]),
    )
    game = patience.game(
        "yukon", columns=[1] * rng.randint(2, 5), hidden=None, build=build, spaces=spaces
    )
    while not has_outlines(position := _laid_out(game, *_cards(game, cards, rng), rng)):
        pass
    return position


def _cards(game, count, rng):
    """Those that are left, and the foundations."""
    pack = sorted(map(game.in_use, DECK * game.packs))
    if game.clears:
        # A game played backward, whose order the shuffle may then spoil.
        left, rank = [], rng.choice([1, 2, 7, 12])
        while len(left) < count:
            if game.goal == "chain":
                ranks = [rank := (rank + rng.choice([-2, 0])) % KING + 1]
            else:
                ranks = {rank := rng.choice([3, 4, 5, 6, KING]), KING - rank} - {0}
            for wanted in ranks:
                alike = [card for card in pack if card.rank == wanted]
                left.append(pack.pop(pack.index(rng.choice(alike or pack))))
        return left, [tuple(sorted(pack, key=lambda card: -abs(card.rank - rank)))]
    suits = game.foundation_suits
    heights = [KING] * len(suits)
    if game.goal == "runs":
        for index in rng.sample(range(len(suits)), 1 + (count > 13)):
            heights[index] = 0
    else:
        for _ in range(count):
            heights[rng.choice([index for index, height in enumerate(heights) if height])] -= 1
    piles = [foundation_up_to(KING, suit) for suit in suits]
    left = [card for pile, height in zip(piles, heights, strict=True) for card in pile[height:]]
    return left, [pile[:height] for pile, height in zip(piles, heights, strict=True)]


def _laid_out(game, left, foundations, rng):
    rng.shuffle(left)
    talon = [left.pop() for _ in range(rng.choice([0, 2, len(left) // 3, len(left) // 2]))]
    waste = rng.randint(0, len(talon)) if game.has_waste else 0
    waste, stock = tuple(talon[:waste]), tuple(talon[waste:])
    if game.goal == "chain":
        waste, foundations = foundations[0] + waste, []
    cells = [(left.pop(),) if rng.random() < 0.3 else () for _ in range(game.cells)]
    columns = [[] for _ in game.heights]
    if game.shape:
        columns[: len(left)] = [[card] for card in left]
        hidden = [int(any(columns[at] for at in covers)) for covers in covers_of(game.shape)]
        hidden = hidden if game.shape == "peaks" else [0] * len(columns)
    else:
        order = 0.85 if game.goal == "runs" else 0.3
        while left:
            column = rng.choice(columns)
            column.append(left.pop())
            while rng.random() < order:
                children = [card for card in left if builds_on(card, column[-1], game.build)]
                column += [left.pop(left.index(child)) for child in children[:1]]
        hidden = [rng.randrange(len(cards) or 1) * (rng.random() < 0.6) for cards in columns]
    passes_left = game.passes and rng.randrange(game.passes)
    columns = [*map(tuple, columns)]
    return checked(game, columns, hidden, cells, foundations, stock, waste, passes_left)


def by_every_move(position, most):
    """The verdict, or ``None`` if that takes more positions."""
    waiting, seen = [position], {position}
    while waiting and len(seen) < most:
        if (position := waiting.pop()).won:
            return "winnable"
        new = [one for one in map(position.after, position.legal_moves()) if one not in seen]
        seen.update(new)
        waiting += sorted(new, key=lambda one: sum(map(len, one.foundations)))
    return None if waiting else "unwinnable"


def wins(position, moves):
    return reduce(Position.play, moves, position).won

"""The weights by which the search guesses what is promising. ``benchmarks/patience_tuning.py``
learns them for some games, and any other borrows those of the one that it is most like."""

import json
from collections.abc import Mapping
from functools import cache, partial
from importlib.resources import files
from itertools import chain
from random import Random
from typing import Any

from cardwidget.patience.definition import parse_game
from cardwidget.patience.position import Game
from cardwidget.patience.solver.kernel.features import GROUPS
from cardwidget.patience.solver.kernel.memory import Guess

Described = Mapping[str, Any]
"""A ``Guess`` by its fields' and its groups' names. A group that is left out weighs nothing."""

SETTINGS = {
    "stages": 1,
    "burst": 1,
    "patience": 0,
    "attempts": 0,
    "noise": 100,
    "breadth": 0,
    "reach": 10,
    "window": 104,
}


@cache
def learned(player: str) -> dict[Game, Described]:
    text = files("cardwidget.patience.solver").joinpath(f"{player}-guesses.json").read_bytes()
    return {parse_game(name): guess for name, guess in json.loads(text).items()}


def guess_for(game: Game, player: str = "search") -> Guess:
    """For the "search", or for the "quick" player."""
    guesses = learned(player)
    return as_guess(guesses.get(game) or guesses[min(guesses, key=partial(_unlike, game))])


def shakes_for(game: Game) -> int:
    """How many brief searches go first. They put off a proof, so no other game borrows them."""
    return int(learned("search").get(game, {}).get("shakes", 0))


def shaken(game: Game, seed: int) -> bytes:
    """Wins that one guess hides behind millions of nodes, a slightly different one finds soon."""
    guess, rng = guess_for(game), Random(seed)
    scales = chain(*([rng.randint(60, 140)] * size for size in GROUPS.values()))
    weights = zip(guess.weights, scales, strict=True)
    guess.weights[:] = [weight * scale // 100 + rng.randint(-15, 15) for weight, scale in weights]
    guess.window = max(guess.window + seed % 3 - 1, 0)
    return bytes(guess)  # type: ignore[call-overload,no-any-return]


def as_guess(described: Described) -> Guess:
    guess = Guess()
    for name, usual in SETTINGS.items():
        setattr(guess, name, described.get(name, usual))
    groups = (described.get(name, [0] * size) for name, size in GROUPS.items())
    guess.weights[:] = [*chain(*groups)]
    return guess


def _unlike(game: Game, other: Game) -> tuple[int, ...]:
    def traits(one: Game) -> tuple[object, ...]:
        """Those that matter most come first."""
        stock = bool(one.stock_size) and (one.has_waste, one.passes is None)
        chief = one.goal, stock, one.lift == "any", one.cells > 0, one.build == "suit", one.packs
        return *chief, one.spaces, one.suits, one.draw == 1, one.shape, one.wrap

    differences = (ours != theirs for ours, theirs in zip(traits(game), traits(other), strict=True))
    return *differences, abs(game.cells - other.cells), abs(game.stock_size - other.stock_size)

"""Learns the weights in ``patience/solver/*-guesses.json``, on deals that serve nothing else.

    python -m benchmarks.patience_tuning freecell --seconds 60 --nodes 3000
    python -m benchmarks.patience_tuning spider,suits=2 --like spider,suits=1 --nodes 30000
    python -m benchmarks.patience_tuning golf --player quick

It is an evolution strategy. Each deal is searched twice, with the weights nudged at random one way
and the opposite way, and they move toward whichever took fewer nodes. The quick player is judged by
the cards that it leaves instead. A nudge is a sum of a hundred
smooth *directions*, such as "high cards in cells count more".
"""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

import numpy as np

from cardwidget.core.limits import Limits
from cardwidget.core.slices import complete
from cardwidget.patience import Position
from cardwidget.patience.definition import parse_game
from cardwidget.patience.position import Game
from cardwidget.patience.solver import engine, guesses
from cardwidget.patience.solver.guesses import SETTINGS
from cardwidget.patience.solver.kernel import features, memory
from cardwidget.patience.solver.quick_player import Unknown, play_games
from cardwidget.patience.solver.searches import search
from cardwidget.wasm.records import offset_of

FIRST_DEAL = 7 * 10**15
RULES = engine.ALL_RULES
STARTS = dict(zip(features.GROUPS, np.cumsum([0, *features.GROUPS.values()]), strict=False))

Cost = Callable[[Position, bytes], float]


def first_guess(game: Game) -> dict:
    """Good enough to win some deals: fewer cards, in better order."""
    card = 40 if game.goal == "foundations" else 0
    on_a_parent = 40 if game.goal == "runs" else 0
    return {
        "cell": [card + 70] * 13,
        "face_down": [50] * 8,
        "link": [card + extra for extra in (90, 0, on_a_parent, 90, 90) for _ in range(13)],
        "lower": [0, 40, 44, 48, 52, 56, 60, 64] + [0] * 8,
        "uncovered": [-150],
        "next_up": [0, 12, 24, 36, 48, 60, 72, 84],
        "talon": [card + 60, -200],
        "wasted": [20] * 26,
        "crowd": [16 * level for level in range(20)],
        "appeal": [150, -1000, 100, 50, 50, 0, 0, 0],
    }


def shapes() -> Iterator[tuple[str, int, np.ndarray]]:
    """Each direction as its group, where in that it begins, and one nudge's worth of it."""
    rank, few = np.arange(13), np.arange(8)
    level, slope, king = np.full(13, 10), (rank - 6) * 1.5, (rank == 12) * 25
    gap, (own, parents) = np.arange(25) - 12, np.divmod(np.arange(9), 3)
    spaces, cells = np.divmod(np.arange(25), 5)
    by_group = {
        "cell": (1, [level, slope]),
        "face_down": (1, [np.full(8, 12), few * 4]),
        "link": (5, [level, slope]),
        "gap": (1, [(gap > 0) * 10, abs(gap) * 1.5, (gap == 0) * 15, (gap == 1) * 15]),
        "suited": (1, [rank * 1.5]),
        "blocking": (2, [(own > 0) * 12, (own > 1) * 12, parents * 10, own * parents * 12]),
        "lower": (2, [(few > 0) * 10, few * 3]),
        "buried": (2, [(12 - rank) * 1.2]),
        "layer": (2, [np.arange(10) * 2.5]),
        "runs_in": (1, [(rank[:10] == 1) * 15, (rank[:10] == 2) * 12]),
        "uncovered": (1, [np.array([25])]),
        "top": (1, [slope, king, king[::-1]]),
        "top_run": (1, [rank * 4]),
        "base": (1, [slope, king]),
        "next_up": (1, [np.full(8, 12), (few > 0) * 12, few * 4]),
        "landing": (1, [*np.eye(5)[:3] * 15]),
        "talon": (1, [np.array([10, 0]), np.array([0, 50])]),
        "wasted": (2, [level, slope]),
        "waste_blocking": (2, [(own > 0) * 12, (own > 1) * 12, parents * 10]),
        "waste_next_up": (1, [(6 - few[:6]) * 4]),
        "waste_fits": (1, [(6 - few[:6]) * 3]),
        "room": (2, [spaces * 20, (spaces > 0) * 20, cells**2 * 4, (spaces + cells > 0) * 20]),
        "uneven": (1, [few * 8]),
        "mobile": (2, [(few > 0) * 15, few * 8]),
        "joining": (2, [few[:6] * 10]),
        "cells_fit": (1, [few[:5] * 12]),
        "variety": (2, [rank[:11] * 8]),
        "suit_at_hand": (2, [np.arange(14) ** 2 * 0.4, (np.arange(14) == 13) * 30]),
        "kind": (1, [*np.eye(24)[:21] * 20]),
        "sequel": (1, [*np.eye(16)[1:] * 20]),
        "taps": (1, [few * 10, (few > 0) * 15]),
        "aside": (1, [few[:5] * 15, (few[:5] > 0) * 15]),
        "crowd": (1, [np.arange(20) * 8, np.arange(20) ** 2]),
        "throng": (1, [np.arange(20) * 8, np.arange(20) ** 2]),
        "appeal": (1, [*np.diag([40, 200, 20, 20, 20, 10, 20, 30])]),
    }
    for group, (blocks, own_shapes) in by_group.items():
        for block in range(blocks):
            yield from ((group, block * len(shape), shape) for shape in own_shapes)
    yield "link", 0, king


def directions() -> np.ndarray:
    rows = []
    for group, start, shape in shapes():
        rows.append(np.zeros(features.FEATURES))
        rows[-1][STARTS[group] + start :][: len(shape)] = shape
    return np.array(rows)


def described(weights: np.ndarray, settings: dict) -> dict:
    groups = np.split(np.rint(weights).astype(int), [*STARTS.values()][1:])
    named = zip(features.GROUPS, groups, strict=True)
    return settings | {name: group.tolist() for name, group in named if group.any()}


def searching(nodes: int) -> Cost:
    def cost(position: Position, guess: bytes) -> float:
        found = complete(search(position, Limits(nodes=nodes), RULES, guess=guess))
        # Of two searches that gave up, the one that came nearer to a win is better.
        left = found.cards_left / (52 * position.game.packs) if found.verdict == "unknown" else -0.3
        return np.log(found.nodes + nodes / 10) + 2 * left + hash(tuple(found.steps)) % 7 * 1e-9

    return cost


def playing(position: Position, guess: bytes) -> float:
    unknown = Unknown(position.hidden, len(position.stock))
    games = complete(play_games(position, unknown, (), range(1), Limits(), guess=guess))
    left = games.cards_left[0] / (52 * position.game.packs)
    return left + (left > 0) / 2 + games.nodes * 1e-9


def evolve(
    game: Game, weights: np.ndarray, settings: dict, cost: Cost, options: argparse.Namespace
) -> np.ndarray:
    head = bytes(guesses.as_guess(settings))[: offset_of(memory.Guess, "weights")]
    size = len(bytes(memory.Guess()))

    def packed(tried: np.ndarray) -> bytes:
        return (head + np.rint(tried).astype(np.int16).tobytes()).ljust(size, b"\0")

    rng, first = np.random.default_rng(options.seed), FIRST_DEAL + options.seed * 10**9
    # Only the directions that this game feels, so that no other drifts.
    probe, deals = options.probe, [game.deal(first - number) for number in range(1, 6)]
    usual = [probe(deal, packed(weights)) for deal in deals]
    felt = np.array(
        [
            way
            for way in directions()
            if any(
                probe(d, packed(weights + 20 * way)) != u for d, u in zip(deals, usual, strict=True)
            )
        ]
    )
    start, costs, spread, mean = time.process_time(), [], 0.3, weights
    for number in count():
        if (done := (time.process_time() - start) / options.seconds) >= 1:
            break
        deal, nudge = game.deal(first + number), rng.normal(size=len(felt)) @ felt * options.nudge
        up, down = cost(deal, packed(weights + nudge)), cost(deal, packed(weights - nudge))
        spread += ((up - down) ** 2 - spread) / min(number + 2, 200)
        weights = (
            weights - options.rate * (1.1 - done) * (up - down) / np.sqrt(spread + 1e-9) * nudge
        )
        mean = weights if done < 0.6 else mean + (weights - mean) * min(1, 6 / (number + 1))
        costs.append((up + down) / 2)
    fifths = " ".join(f"{part.mean():.2f}" for part in np.array_split(np.array(costs), 5))
    print(f"{game}: {len(costs)} deals, {len(felt)} directions, costs {fifths}", flush=True)
    return mean


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn a game's weights, from where they stand.")
    parser.add_argument("games", nargs="+", type=parse_game)
    parser.add_argument("--like", help="begin with this game's weights, or with the 'first' guess")
    parser.add_argument("--practise", type=parse_game, help="learn on this easier game instead")
    for name, usual in (("seconds", 20.0), ("rate", 0.03), ("nudge", 1.0)):
        parser.add_argument(f"--{name}", type=float, default=usual)
    parser.add_argument("--nodes", type=int, default=5000)
    parser.add_argument("--player", choices=["search", "quick"], default="search")
    parser.add_argument("--seed", type=int, default=0)
    for name in SETTINGS:
        parser.add_argument(f"--{name}", type=int)
    options = parser.parse_args()
    file = Path(guesses.__file__).with_name(f"{options.player}-guesses.json")
    is_quick = options.player == "quick"
    options.probe = playing if is_quick else searching(min(options.nodes, 2000))
    cost = playing if is_quick else searching(options.nodes)
    for game in options.games:
        start = json.loads(file.read_text()).get(options.like or str(game)) or first_guess(game)
        settings = {name: start[name] for name in (*SETTINGS, "shakes") if name in start}
        settings |= {
            name: value for name in SETTINGS if (value := getattr(options, name)) is not None
        }
        weights = np.array(guesses.as_guess(start).weights, float)
        if options.seconds:
            weights = evolve(options.practise or game, weights, settings, cost, options)
        known = json.loads(file.read_text()) | {str(game): described(weights, settings)}
        rows = (f'"{name}": {json.dumps(known[name], separators=",:")}' for name in sorted(known))
        file.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()

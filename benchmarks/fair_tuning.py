"""Learns the quick player's weights, by playing.

    python benchmarks/fair_tuning.py DRAW [--rounds N] [--out FILE]

The player picks its steps at random, favouring those of more worth, and plays each deal several
times. The cues of the games that ended better than the others gain weight (REINFORCE). The deals
are shuffled here, and have nothing to do with numbered deals.
"""

import argparse
import time
from pathlib import Path

import cardwidget.klondike.fair.kernel.native  # noqa: F401 - teaches Numba the quick player
import numpy as np
from cardwidget.klondike.fair.kernel.board import Board, choices, play, take_step
from cardwidget.klondike.fair.kernel.cues import (
    CUES,
    KINDS,
    VALUES,
    covering_bases,
    describe,
    worth,
)
from cardwidget.klondike.fair.kernel.records import LAYOUT
from cardwidget.klondike.fair.kernel.rollouts import WIN, play_out, score_of_loss
from numba import njit

from cardwidget.klondike.solver.kernel import Array, Record
from cardwidget.klondike.solver.kernel.board import as_good_as_won
from cardwidget.klondike.solver.kernel.cardsets import KINGS, size

DEALS_A_ROUND, GAMES_A_DEAL, TEST_DEALS = 500, 4, 50_000
LEARNING_RATE, DAMPING, MEMORY = 0.05, 0.5, 0.99
MOST_CHOICES = 4000
UNITS = 24
"""Weights are stored as whole numbers of this many to one, so that every machine plays alike."""


@njit
def shuffle(layout: Record) -> Board:
    cards = np.random.permutation(52)
    hidden = face_up = loose = dealt = 0
    for column in range(7):
        for depth in range(column + 1):
            card = cards[dealt]
            layout.depth[card], layout.beneath[card] = depth, cards[dealt - 1]
            hidden |= (depth < column) << card
            face_up |= (depth == column) << card
            dealt += 1
    loose = 1 << cards[0] & KINGS
    threes, later = np.zeros(3, np.int64), 0
    for place in range(24):
        card = cards[dealt + place]
        layout.later[card], layout.turn[card], layout.by_turn[place] = later, 1 << place, 1 << card
        later |= 1 << card
        threes[(23 - place) % 3] |= 1 << card
    firsts, seconds, thirds = threes
    reach = later if layout.draw == 1 else thirds
    return Board(hidden, face_up & ~loose, loose, 0, firsts, seconds, thirds, reach, 2**24 - 1)


@njit(fastmath=True)
def explore(
    board: Board, layout: Record, weights: Array, noticed: Array, surprise: Array
) -> tuple[float, int]:
    """Plays one game. Notes each choice's cues, and whether it was taken minus its chance to be."""
    count, steps = 0, np.empty(64, np.int64)
    while not as_good_as_won(layout.draw, board.hidden, board.turns):
        across, up = choices(board, layout)
        options = size(across) + size(up)
        if options == 0:
            return score_of_loss(board) / WIN, count
        if options == 1:
            board = play(board, layout, take_step(across, up)[0])
            continue
        covering, total = covering_bases(board, layout), 0.0
        for option in range(options):
            steps[option], across, up = take_step(across, up)
            kind, cues = describe(board, layout, covering, steps[option])
            for cue in range(CUES):
                noticed[count + option, cue] = (kind * CUES + cue) * VALUES + cues[cue]
            surprise[count + option] = np.exp(worth(weights, kind, cues))
            total += surprise[count + option]
        taken, roll = 0, np.random.random()
        for option in range(options):
            surprise[count + option] /= -total
            taken = option if roll >= 0 else taken
            roll += surprise[count + option]
        surprise[count + taken] += 1
        board = play(board, layout, steps[taken])
        count += options
    return 1.0, count


@njit(fastmath=True)
def learn(layouts: Array, weights: Array, rates: Array, seed: int) -> None:
    """One round for each learning rate."""
    np.random.seed(seed)
    flat = weights.reshape(-1)
    slope, usual_square = np.zeros_like(flat), np.zeros_like(flat)
    noticed = np.empty((GAMES_A_DEAL, MOST_CHOICES, CUES), np.int32)
    surprise = np.empty((GAMES_A_DEAL, MOST_CHOICES))
    scores, counts = np.empty(GAMES_A_DEAL), np.empty(GAMES_A_DEAL, np.int64)
    for done, rate in enumerate(rates):
        for _ in range(DEALS_A_ROUND):
            board = shuffle(layouts[0])
            for game in range(GAMES_A_DEAL):
                scores[game], counts[game] = explore(
                    board, layouts[0], weights, noticed[game], surprise[game]
                )
            for game, lead in enumerate(scores - scores.mean()):
                for choice in range(counts[game] if lead else 0):
                    for cue in range(CUES):
                        slope[noticed[game, choice, cue]] += lead * surprise[game, choice]
        # RMSProp: a cue that is seldom seen moves as readily as a common one.
        share = (1 - MEMORY) / (1 - MEMORY ** (done + 1))
        for index in range(len(flat)):
            if slope[index]:
                usual_square[index] += share * (slope[index] ** 2 - usual_square[index])
                flat[index] += rate * slope[index] / (np.sqrt(usual_square[index]) + DAMPING)
                slope[index] = 0


@njit
def count_wins(layouts: Array, weights: Array) -> int:
    np.random.seed(0)
    wins = 0
    for _ in range(TEST_DEALS):
        wins += play_out(shuffle(layouts[0]), layouts[0], weights) == WIN
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the quick player's weights.")
    parser.add_argument("draw", type=int, choices=(1, 3))
    parser.add_argument("--rounds", type=int, default=6000)
    parser.add_argument("--out", type=Path, help="where to save them, as .npz")
    options = parser.parse_args()

    layouts = np.zeros(1, LAYOUT)
    layouts["draw"] = options.draw
    weights = np.zeros((KINDS, CUES, VALUES), np.float32)
    learn(layouts, weights, np.linspace(LEARNING_RATE, 0, options.rounds), 1)
    stored = np.clip(np.round(weights * UNITS), -127, 127).astype(np.int8)
    if options.out:
        np.savez_compressed(options.out, weights=stored)
    games = options.rounds * DEALS_A_ROUND * GAMES_A_DEAL
    print(f"{games:,} games in {time.process_time():.0f} s; {np.count_nonzero(stored):,} weights")

    count_wins(layouts, stored)
    start = time.process_time()
    wins = count_wins(layouts, stored)
    microseconds = (time.process_time() - start) / TEST_DEALS * 1e6
    print(f"wins {wins / TEST_DEALS:.1%} of {TEST_DEALS:,} fresh deals, {microseconds:.0f} µs each")


if __name__ == "__main__":
    main()

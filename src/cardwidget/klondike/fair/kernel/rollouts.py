"""Guessing the face-down cards, and playing the guess to the end without looking at it."""

from cardwidget.klondike.fair.kernel import inlined
from cardwidget.klondike.fair.kernel.board import (
    Board,
    as_board,
    choices,
    foresee,
    play,
    take_step,
    turn_over,
    uncovering,
)
from cardwidget.klondike.fair.kernel.cues import covering_bases, describe, worth
from cardwidget.klondike.solver.kernel import Array, Record
from cardwidget.klondike.solver.kernel.board import as_good_as_won
from cardwidget.klondike.solver.kernel.cardsets import lowest, size

NO_STEP = -1
WIN = 256
"""The score of a won game."""

DIFFERENT_SAMPLES = 1 << 26

_MOST_HIDDEN = 42
_MODULUS = 1 << 32


@inlined
def score_of_loss(board: Board) -> int:
    """A little for each card turned over, so that progress counts where no win is in sight."""
    return 2 * (_MOST_HIDDEN - size(board.hidden))


@inlined
def random_below(limit: int, sample: int, pick: int) -> int:
    """A hash, not a generator: the same on every machine, whatever was computed before."""
    mixed = (sample * 64 + pick) % _MODULUS
    for _ in range(3):
        mixed = (mixed ^ mixed >> 16) * 0x45D9F3B % _MODULUS
    return (mixed ^ mixed >> 16) * limit // _MODULUS


@inlined
def guess_hidden_cards(board: Board, layout: Record, sample: int) -> None:
    """Deals the unseen cards under the bases, every order being as likely as any other."""
    left, unseen = 0, board.hidden
    while unseen:
        layout.unseen[left] = lowest(unseen)
        left, unseen = left + 1, unseen & (unseen - 1)
    bases = board.bases
    while bases:
        card, bases = lowest(bases), bases & (bases - 1)
        while layout.depth[card]:
            pick = random_below(left, sample, left)
            left -= 1
            under, layout.unseen[pick] = layout.unseen[pick], layout.unseen[left]
            layout.beneath[card], layout.depth[under] = under, layout.depth[card] - 1
            card = under


@inlined
def quick_step(board: Board, layout: Record, weights: Array) -> int:
    across, up = choices(board, layout)
    if size(across) + size(up) <= 1:
        return take_step(across, up)[0] if across | up else NO_STEP
    covering = covering_bases(board, layout)
    best, most = NO_STEP, 0.0
    while across | up:
        step, across, up = take_step(across, up)
        kind, cues = describe(board, layout, covering, step)
        value = worth(weights, kind, cues)
        if best == NO_STEP or value > most:
            best, most = step, value
    return best


@inlined
def play_out(board: Board, layout: Record, weights: Array) -> int:
    while not as_good_as_won(layout.draw, board.hidden, board.turns):
        step = quick_step(board, layout, weights)
        if step == NO_STEP:
            return score_of_loss(board)
        board = play(board, layout, step)
    return WIN


def score_ends(
    start: Array, layouts: Array, weights: Array, ends: Array, first_sample: int, scores: Array
) -> None:
    """Fills ``scores[end, sample]``. All ends meet the same guesses, so luck cancels out.

    A row of ``ends`` is the card last lifted, then the board before what lay beneath is seen.
    """
    layout = layouts[0]
    for sample in range(scores.shape[1]):
        guess_hidden_cards(as_board(start), layout, first_sample + sample)
        for end in range(len(ends)):
            board = turn_over(as_board(ends[end, 1:]), layout, ends[end, 0])
            scores[end, sample] = play_out(board, layout, weights)


def list_steps(sets: Array, layouts: Array, weights: Array, found: Array) -> int:
    """Fills a row of ``found`` with each step, its worth and its end. Returns how many."""
    board, layout = as_board(sets), layouts[0]
    covering, count = covering_bases(board, layout), 0
    across, up = choices(board, layout)
    while across | up:
        step, across, up = take_step(across, up)
        kind, cues = describe(board, layout, covering, step)
        row = found[count]
        row[0], row[1], row[2] = step, worth(weights, kind, cues), uncovering(board, layout, step)
        for index, cards in enumerate(foresee(board, layout, step)):
            row[3 + index] = cards
        count += 1
    return count

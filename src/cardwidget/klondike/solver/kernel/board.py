"""The rules of Klondike, on sets of cards.

The lowest face-up card of a column is its *base* until it moves. All other face-up column cards
are *loose*, and so is a king with nothing beneath it. Twins can swap what rests on them, so it
does not matter where a loose card lies: it is enough to count.
"""

from cardwidget.klondike.solver.kernel import Record, compiled
from cardwidget.klondike.solver.kernel.cardsets import (
    ALL,
    KINGS,
    class_counts,
    next_up,
    recoloured,
    size,
    twins,
)

COLUMNS = 7


@compiled
def uncovered(bases: int, loose: int) -> int:
    """The classes with a free place: more cards face up than loose cards that rest on them.

    Either twin of such a class can be laid bare, by shifting its run to the other.
    """
    spare = class_counts(bases | loose) - (class_counts(loose) << 4 & ALL)
    return spare | twins(spare)


@compiled
def placeable(bases: int, loose: int) -> int:
    """The cards for which some column has a place."""
    column_is_empty = size(bases | loose & KINGS) < COLUMNS
    return uncovered(bases, loose) >> 4 | (KINGS if column_is_empty else 0)


@compiled
def safe_cards(founded: int) -> int:
    """The cards that are of no more use in the columns.

    Such a card is at most 2 above both foundations of the other colour, and at most 3 above its
    twin's. Whatever could be put on it, or on that in turn, can go to its foundation instead.
    """
    other_colour_is_close = recoloured(founded & twins(founded)) << 8 | 0xFF
    twin_is_close = recoloured(twins(founded)) << 12 | 0xFFF
    return other_colour_is_close & twin_is_close


@compiled
def loose_cards(node: Record) -> int:
    loose: int = ALL & ~(node.hidden | node.bases | node.stock | node.founded)
    return loose


@compiled
def as_good_as_won(draw: int, hidden: int, stock: int) -> bool:
    """With nothing face down, the lowest card left is never covered. Only threes can hide it."""
    return hidden == 0 and (draw == 1 or size(stock) <= 1)


@compiled
def raise_loose(node: Record, only_safe: bool) -> None:
    """Put loose cards on the foundations while any will go. Each of them could come back."""
    while True:
        loose = loose_cards(node)
        rising = next_up(node.founded) & loose & uncovered(node.bases, loose)
        if only_safe:
            rising &= safe_cards(node.founded)
        if not rising:
            return
        node.founded |= rising & -rising


@compiled
def play(game: Record, node: Record, step: Record, child: Record) -> None:
    """Make ``child`` the position after a step."""
    card = 1 << step.card
    turned = game.beneath[step.card]
    child.hidden = node.hidden & ~turned
    child.bases = node.bases & ~card | turned & ~game.floor_kings
    child.stock = node.stock & ~card
    child.founded = step.before | step.up << step.card
    child.waste = node.waste
    if node.stock & card:
        child.waste = size(node.stock & game.drawn_before[step.card])
    child.progress = node.progress + game.weight[step.card]
    child.before, child.card, child.up = step.before, step.card, step.up
    child.forced_by = step.forced_by

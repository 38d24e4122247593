"""An easier game, which finds dead ends early: what cannot be won there cannot be won at all.

Rule "relaxed_game". Every stock card is *at hand*: it can serve as a parent whenever one is wanted,
and goes back afterwards. The cards that have *gone* from the columns' face-down piles can be laid
out afresh before each step, in any legal way. All that is left of a position is how deep each
column still is. Every real step is also a step here, so a real win is a win here.
"""

from cardwidget.klondike.solver.kernel.board import COLUMNS, UP, card_of, stock
from cardwidget.klondike.solver.kernel.cardsets import (
    ALL,
    FIRST_TWINS,
    KINGS,
    lowest,
    next_up,
    size,
    suit_cards,
    suit_of,
    twins,
)
from cardwidget.klondike.solver.kernel.steps import PLAYED_STOCK, Game, State
from cardwidget.klondike.solver.kernel.table import (
    RELAXED_LOST,
    RELAXED_WON,
    Table,
    key_of,
    recall,
    remember,
)

# No real foundations have these heights, so the two games can share one table.
ANY_HEIGHTS = 0xFFFF

NO_COLUMN = 1 << 52

# An opening deal has 8! = 40,320 relaxed positions. Other layouts may have far more.
MOST_POSITIONS = 50_000


def foundable(founded: int, available: int) -> int:
    """All that the available cards could put on the foundations."""
    while next_up(founded) & available:
        founded |= next_up(founded) & available
    return founded


def short_classes(bases: int, loose: int) -> int:
    """The first twin of each class that has fewer cards face up than loose cards to carry."""
    have, need = bases | loose, loose << 4 & ALL
    lacks_one = (need | twins(need)) & ~(have | twins(have))
    lacks_two = need & twins(need) & ~(have & twins(have))
    return (lacks_one | lacks_two) & FIRST_TWINS


def shortage(bases: int, gone: int, hand: int, could_found: int, columns: int) -> int:
    """0 if every gone card can lie on a foundation, on a parent or, if a king, in a column.

    Otherwise what runs out: classes of parents, or ``NO_COLUMN``.

    Start with as much as possible on the foundations, and supply the missing parents from the
    lowest up. A parent kept off its foundation holds up the rest of its suit, which then needs
    parents too. When either twin would do, both must be tried; that happens once in each colour.
    """
    forks = lacking = 0
    for choice in range(4):
        if choice & ~forks:
            continue
        founded, loose = could_found, gone & ~could_found
        while True:
            if size(loose & KINGS) > columns:
                lacking |= NO_COLUMN
                break
            short = short_classes(bases, loose)
            if not short:
                return 0
            parents = 3 * (short & -short)
            spare = parents & hand & ~loose & ~founded
            if spare:
                loose |= spare & -spare
                continue
            kept = parents & founded
            if not kept:
                lacking |= parents
                break
            card = lowest(kept)
            if kept == parents:
                colour = 1 << (suit_of(card) >> 1)
                forks |= colour
                card += (choice & colour) != 0
            rest_of_suit = suit_cards(card) & -1 << card
            founded &= ~rest_of_suit
            loose |= 1 << card | gone & rest_of_suit
    return lacking


def obstacle(base: int, bases: int, hidden: int, hand: int, could_found: int) -> int:
    """The shortage that keeps a base, given as a set, from being lifted. 0 if there is none."""
    gone = ALL & ~(hidden | bases | hand) | base
    could_found |= base & next_up(could_found)
    return shortage(bases ^ base, gone, hand, could_found, COLUMNS - size(bases))


def relaxed_game_is_lost(game: Game, table: Table, state: State) -> bool:
    """Search for an order in which the bases can be lifted. False, too, if that is given up."""
    layout, board = game.layout, state.board
    counts_played_stock = layout.draw == 3 and game.rules & PLAYED_STOCK != 0
    if layout.stock >> card_of(state.step) & 1 and (state.step & UP or not counts_played_stock):
        return False  # The step changed nothing in the relaxed game.
    hidden, bases, progress = board.hidden, board.bases, state.progress
    could_found = foundable(board.founded, ALL & ~(hidden | bases))
    hand = layout.stock
    # Rule "played_stock". A stock card that has been played cannot really go back, so it may count
    # as gone. That only pays in draw three, and for cards that cannot reach their foundation.
    if counts_played_stock:
        hand &= stock(board) | could_found
    taken_back = hand & ~stock(board)
    while taken_back:
        progress -= layout.weight[lowest(taken_back)]
        taken_back &= taken_back - 1

    give_up_at = game.work + MOST_POSITIONS
    depth, untried, arrived, won = 0, bases, True, False
    while game.work < give_up_at:
        key = key_of(progress, ANY_HEIGHTS)
        marks = 0
        if arrived:
            marks = recall(table, key) if hidden else 1 << RELAXED_WON
            won, arrived = marks >> RELAXED_WON != 0, False
        if marks == 0:
            while untried and not won:
                if not obstacle(untried & -untried, bases, hidden, hand, could_found):
                    break
                untried &= untried - 1
            if untried and not won:
                card = lowest(untried)
                game.lifted[depth], game.could_found[depth] = card, could_found
                depth += 1
                hidden ^= layout.beneath[card]
                bases ^= 1 << card | layout.beneath[card] & ~layout.floor_kings
                progress += layout.weight[card]
                could_found = foundable(could_found, ALL & ~(hidden | bases))
                untried, arrived = bases, True
                continue
            remember(table, key, RELAXED_LOST + won)
            game.work += 1
        if depth == 0:
            return not won
        depth -= 1
        card, could_found = game.lifted[depth], game.could_found[depth]
        hidden ^= layout.beneath[card]
        bases ^= 1 << card | layout.beneath[card] & ~layout.floor_kings
        progress -= layout.weight[card]
        untried = bases & -2 << card
    return False

"""An easier game, which finds dead ends early: what cannot be won there cannot be won at all.

Rule "relaxed_game". Every stock card is *at hand*: it can serve as a parent whenever one is wanted,
and goes back afterwards. The cards that have *gone* from the columns' face-down piles can be laid
out afresh before each step, in any legal way. All that is left of a position is how deep each
column still is. Every real step is also a step here, so a real win is a win here.
"""

from cardwidget.klondike.solver.kernel.board import COLUMNS, UP, card_of, floor_kings, stock
from cardwidget.klondike.solver.kernel.cardsets import (
    ALL,
    FIRST_TWINS,
    KINGS,
    next_up,
    suit_cards,
    suit_of,
    twins,
)
from cardwidget.klondike.solver.kernel.steps import LESSONS, PLAYED_STOCK, Game, Lesson, State
from cardwidget.wasm.bits import lowest, size

IN_USE = 1 << 52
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


def relaxed_game_is_lost(game: Game, state: State) -> bool:
    """Search for an order in which the bases can be lifted. False, too, if that is given up."""
    layout, board = game.layout, state.board
    # Rule "played_stock". A stock card that has been played cannot really go back, so it may count
    # as gone. That only pays in draw three, and for cards that cannot reach their foundation.
    counts_played_stock = layout.draw > 1 and game.rules & PLAYED_STOCK != 0
    played = layout.stock & ~stock(board) if counts_played_stock else 0
    if layout.stock >> card_of(state.step) & 1 and (state.step & UP or not played):
        return False  # The step changed nothing in the relaxed game.

    hidden, bases, could_found = board.hidden, board.bases, board.founded
    row_length = size(layout.stock)
    progress, give_up_at = state.progress, game.work + MOST_POSITIONS
    depth, untried, arrived, won = 0, bases, True, False
    while game.work < give_up_at:
        columns = progress >> row_length
        lesson = lesson_for(game, columns)
        if lesson.columns != columns:
            begin_lesson(lesson, columns, foundable(could_found, ALL & ~(hidden | bases)))
        could_found = lesson.could_found
        gone, known = played & ~could_found, False
        if arrived:
            won, arrived = hidden == 0 or known_to_win(lesson, gone), False
            known = won or known_to_lose(lesson, gone)
        if not known:
            while untried and not won:
                if not obstacle(
                    untried & -untried, bases, hidden, layout.stock ^ gone, could_found
                ):
                    break
                untried &= untried - 1
            if untried and not won:
                card = lowest(untried)
                game.lifted[depth], game.could_found[depth] = card, could_found
                depth += 1
                hidden ^= layout.beneath[card]
                bases ^= 1 << card | layout.beneath[card] & ~floor_kings(layout)
                progress += layout.weight[card]
                untried, arrived = bases, True
                continue
            learn(lesson.won if won else lesson.lost, gone)
            game.work += 1
        if depth == 0:
            return not won
        depth -= 1
        card, could_found = game.lifted[depth], game.could_found[depth]
        hidden ^= layout.beneath[card]
        bases ^= 1 << card | layout.beneath[card] & ~floor_kings(layout)
        progress -= layout.weight[card]
        untried = bases & -2 << card
    return False


def lesson_for(game: Game, columns: int) -> Lesson:
    """Those in use lie side by side, since most searches need so few that they fit in the cache.

    The index needs no clearing, as an entry is believed only if its lesson agrees with it.
    """
    slot = columns & LESSONS - 1
    index = game.lesson_index[slot]
    if index >= game.lesson_count or game.lessons[index].columns & LESSONS - 1 != slot:
        game.lesson_index[slot] = index = game.lesson_count
        game.lesson_count, game.lessons[index].columns = index + 1, -1
    return game.lessons[index]


def begin_lesson(lesson: Lesson, columns: int, could_found: int) -> None:
    lesson.columns, lesson.could_found = columns, could_found
    lesson.won[0] = lesson.won[1] = lesson.won[2] = 0
    lesson.lost[0] = lesson.lost[1] = lesson.lost[2] = -1


def known_to_win(lesson: Lesson, gone: int) -> bool:
    """The more stock cards are gone, the harder the game: a win holds for any fewer."""
    won, gone = lesson.won, gone | IN_USE
    return (gone & ~won[0] == 0) | (gone & ~won[1] == 0) | (gone & ~won[2] == 0)


def known_to_lose(lesson: Lesson, gone: int) -> bool:
    lost, others = lesson.lost, ~(gone | IN_USE)
    return (lost[0] & others == 0) | (lost[1] & others == 0) | (lost[2] & others == 0)


def learn(latest: list[int], gone: int) -> None:
    latest[0], latest[1], latest[2] = gone | IN_USE, latest[0], latest[1]

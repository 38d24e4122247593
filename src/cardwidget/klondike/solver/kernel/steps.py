"""The solver's positions, and the steps that lead on from one.

The solver's steps are those that cannot be taken back: a base or a stock card moves. All other
moves only carry loose cards to and from the foundations, and can be undone. So the *arrangements*
of the foundations that they reach are all one position, and its steps are those of any
arrangement. No line has more than 52 steps, and none runs in a circle.
"""

from ctypes import c_uint16
from typing import NamedTuple

from cardwidget.klondike.solver.kernel.board import (
    BOARD_LENGTH,
    UP,
    Board,
    Layout,
    arranged,
    card_of,
    drawn_before,
    founded_before,
    last_of,
    lay_out,
    left_over,
    placeable,
    play,
    raisable,
    read_board,
    safe_cards,
    step_of,
    stock,
    uncovered,
    write_board,
)
from cardwidget.klondike.solver.kernel.cardsets import (
    ALL,
    CARDS,
    KINGS,
    NO_CARD,
    children,
    foundation_tops,
    heights,
    next_up,
    parents,
    recoloured,
    twins,
)
from cardwidget.wasm.bits import lowest, size
from cardwidget.wasm.records import record, row

# The rules that cut the search down, one bit each. Each is argued where it is applied.
SEEN_BEFORE = 1
STOCK_PLACE = 2
SAME_STEP = 4
SAFE_MOVES = 8
SAFE_STOCK = 16
LAZY_STOCK = 32
RELAXED_GAME = 64
PLAYED_STOCK = 128
DRAW_ONE_FIRST = 256
RESTARTS = 512
LAZY_COLUMNS = 1024

RULE_BITS = {
    "seen_before": SEEN_BEFORE,
    "stock_place": STOCK_PLACE,
    "same_step": SAME_STEP,
    "safe_moves": SAFE_MOVES,
    "safe_stock": SAFE_STOCK,
    "lazy_stock": LAZY_STOCK,
    "lazy_columns": LAZY_COLUMNS,
    "relaxed_game": RELAXED_GAME,
    "played_stock": PLAYED_STOCK,
    "draw_one_first": DRAW_ONE_FIRST,
    "restarts": RESTARTS,
}


ALL_RULES = sum(RULE_BITS.values())

ARRANGEMENTS = 14**4
MOST_STEPS = 1 << 20
LESSONS = 1 << 16
NO_ROOM = -1


class State(NamedTuple):
    """A position, with the step that led to it."""

    board: Board
    waste: int
    progress: int
    step: int


@record
class Stored:
    """A state in memory."""

    board: list[int] = row(BOARD_LENGTH)
    waste: int
    progress: int
    step: int


@record
class Lesson:
    """What is known of the relaxed game at certain depths of the columns."""

    columns: int  # Which depths.
    could_found: int
    # The last few sets of stock cards gone with which it was won from here, and lost.
    won: list[int] = row(3)
    lost: list[int] = row(3)


@record
class Game:
    """What the search and the beam both work with."""

    lessons: list[Lesson] = row(LESSONS, Lesson)
    lesson_count: int
    lesson_index: list[int] = row(LESSONS, c_uint16)
    layout: Layout
    rules: int
    work: int  # A count that keeps pace with time, and is the same on every machine.
    # What `list_steps` noticed in any arrangement.
    forced_by: int  # The rule that left a single step, or 0.
    shifted: int  # The loose cards that can go up or come down.
    held_down: int  # The cards that could go up, but for the run on them.
    # Scratch space of `relaxed_game_is_lost`.
    lifted: list[int] = row(CARDS)
    could_found: list[int] = row(CARDS)
    # Scratch space of `list_steps`.
    arrangements: list[int] = row(ARRANGEMENTS)
    offered_up: list[int] = row(ARRANGEMENTS)
    offered_across: list[int] = row(ARRANGEMENTS)
    arrangement_index: list[int] = row(1 << 16, c_uint16)
    steps: list[int] = row(MOST_STEPS)


def load(stored: Stored) -> State:
    return State(read_board(stored.board), stored.waste, stored.progress, stored.step)


def store(stored: Stored, state: State) -> None:
    write_board(stored.board, state.board)
    stored.waste, stored.progress, stored.step = state.waste, state.progress, state.step


def first_state(code: list[int], draw: int, layout: Layout) -> State:
    board = lay_out(code, draw, layout)
    return State(board, layout.waste, 0, NO_CARD)


def after(state: State, layout: Layout, step: int) -> State:
    card, waste = card_of(step), state.waste
    if state.board.reach >> card & 1:
        waste = drawn_before(layout, stock(state.board), card)
    return State(play(state.board, layout, step), waste, state.progress + layout.weight[card], step)


def raised(state: State, only_safe: bool) -> State:
    """With loose cards put on the foundations while any will go. Each of them could come back."""
    board = state.board
    while True:
        rising = raisable(board) & board.loose
        if only_safe:
            rising &= safe_cards(board.founded)
        if not rising:
            return State(board, state.waste, state.progress, state.step)
        board = arranged(board, board.founded | rising & -rising)


def stock_place(layout: Layout, state: State) -> int:
    """The size of the waste, or 0 on the regular cycle of threes, where it makes no difference."""
    is_regular = left_over(layout, state.waste) == 0 or state.waste == size(state.board.turns)
    return 0 if is_regular else state.waste


def list_steps(game: Game, state: State, first: int) -> int:
    """Write the steps from ``game.steps[first]`` on. Returns where they end, or ``NO_ROOM``."""
    board, layout = state.board, game.layout
    game.forced_by = game.shifted = game.held_down = 0
    bases, reach, gone = board.bases, board.reach, board.loose | board.founded
    forcible = forcible_cards(game, state)
    # A breadth-first walk over the arrangements. The index needs no clearing, as an entry is
    # believed only if the queue agrees with it.
    queue, index_of = game.arrangements, game.arrangement_index
    offered_up, offered_across = game.offered_up, game.offered_across
    queue[0], index_of[heights(board.founded)] = board.founded, 0
    index, count, end = 0, 1, first
    while index < count:
        if end + 2 * CARDS > MOST_STEPS:
            return NO_ROOM
        game.work += 1
        founded = queue[index]
        loose = gone & ~founded
        free, fitting = uncovered(bases, loose), placeable(bases, loose)
        wanted, safe = next_up(founded), safe_cards(founded)
        returning = foundation_tops(founded) & ~(safe if game.rules & SAFE_MOVES else 0)
        up = wanted & (bases & free | reach)
        across = fitting & (bases | reach)

        forced = up & safe & forcible
        if forced:
            game.forced_by = SAFE_MOVES if forced & -forced & bases else SAFE_STOCK
            game.steps[first] = step_of(founded, lowest(forced), UP)
            return first + 1

        if game.layout.draw == 1 and game.rules & LAZY_STOCK:
            face_up = bases | loose
            up &= bases | needed_up(reach, face_up)
            across &= bases | needed_across(reach, bases | returning, wanted & face_up, free)

        # Rule "lazy_columns". A base with nothing beneath it does no harm where it is, so its move
        # across can be put off until a king needs the column.
        if game.rules & LAZY_COLUMNS and (
            fitting & KINGS or not (bases | reach | returning) & KINGS
        ):
            across &= ~layout.floor

        # Rule "same_step". If two arrangements are a move apart and both offer a step, the two
        # results are that same move apart: one position. So are a card's step up and its step
        # across, from where it can go up.
        offered_up[index], offered_across[index] = up, across
        merge = game.rules & SAME_STEP
        if merge:
            across &= ~up

        shifting = wanted & loose & free | returning & fitting
        game.shifted |= shifting
        game.held_down |= wanted & (bases | loose) & ~free
        while shifting:
            neighbour = founded ^ (shifting & -shifting)
            shifting &= shifting - 1
            key = heights(neighbour)
            known = index_of[key]
            if known >= count or queue[known] != neighbour:
                queue[count], index_of[key] = neighbour, count
                count += 1
            elif known < index and merge:
                up &= ~offered_up[known]
                across &= ~offered_across[known]

        while up | across:
            card = lowest(up | across)
            rises = up >> card & 1
            game.steps[end] = step_of(founded, card, UP * rises)
            end += 1
            up &= ~(1 << card)
            across &= ~((1 - rises) << card)
        index += 1
    return end


def forcible_cards(game: Game, state: State) -> int:
    """The cards that go up without alternative as soon as they are safe."""
    # Rule "safe_moves". No line has use for a safe card in a column (see `safe_cards`), so a safe
    # base goes up at once, and a safe card never comes back.
    cards = state.board.bases if game.rules & SAFE_MOVES else 0
    # Rule "safe_stock". The same holds for a stock card, if taking it puts no other out of reach.
    # In draw one it never does. In draw three it shifts the threes behind it and moves the waste,
    # so it must be the last card, with the waste on the regular cycle.
    if game.rules & SAFE_STOCK:
        if game.layout.draw == 1:
            cards |= state.board.reach
        elif stock_place(game.layout, state) == 0:
            cards |= 1 << last_of(game.layout, state.board.turns)
    return cards


# Rule "lazy_stock". In draw one a stock card can be had at any time, so playing it can be put off
# until the next move needs it, and any win can be rearranged that way. The two functions below
# find the cards that such a move may need.


def needed_up(at_hand: int, face_up: int) -> int:
    """The stock cards that are all that stands between a face-up card and its foundation."""
    needed, above = 0, face_up
    while above:
        above = recoloured(above) >> 4 & at_hand
        needed |= above
    return needed


def needed_across(at_hand: int, movers: int, rising: int, free: int) -> int:
    """The stock cards that would give a class its only free place, when something has use for it.

    That is one of the movers, a rising twin that must shed its run, or another such stock card.
    """
    needed = 0
    wanted = parents(movers) | twins(rising)
    while wanted:
        cards = wanted & at_hand & ~free
        needed |= cards
        wanted = parents(cards)
    return needed


def follow_ups(game: Game, state: State) -> int:
    """The cards that may step next: after a step that was put off, only those that needed it.

    Call it after ``list_steps``. If a loose card may have needed it, all cards may step.
    """
    layout, card = game.layout, 1 << card_of(state.step)
    if card & layout.stock and layout.draw == 1 and game.rules & LAZY_STOCK:
        successor = recoloured(card) << 4
        needers = children(card) | twins(card) | successor
        if successor & game.held_down:
            needers |= layout.stock | layout.floor  # It needs a place for its run as well.
    elif card & layout.floor and not state.step & UP and game.rules & LAZY_COLUMNS:
        needers = KINGS
    else:
        return ALL
    founded = state.board.founded
    risen = founded & ~founded_before(state.step)
    if game.forced_by or risen & safe_cards(founded) or (risen | game.shifted) & needers:
        return ALL
    return needers

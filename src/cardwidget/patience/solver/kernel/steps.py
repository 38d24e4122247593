"""The steps that are worth trying from a board.

Taps on a stock with a waste commute with all other moves. So they are made only on the way to a
card that is then played, and are part of that step.
"""

from cardwidget.patience.solver.kernel.boards import (
    all_columns,
    can_tap,
    deals_on_columns,
    first_foundation,
    fixed_places,
    free_places,
    has_lazy_cells,
    has_waste,
    talon_face,
)
from cardwidget.patience.solver.kernel.memory import MOST_STEPS, Board, Game, Pile
from cardwidget.patience.solver.kernel.piles import turned_up
from cardwidget.patience.solver.kernel.vocabulary import (
    ALL,
    ANY_CARD,
    ENDLESS,
    FOUNDATIONS,
    KINGS,
    KINGS_ONLY,
    LIFT_ANY,
    LIFT_ONE,
    LIFT_ROOM,
    LIFT_RUN,
    MOST_PLACES,
    PAIRS,
    PUT_OFF,
    RUNS,
    STEP_BITS,
    STOCK,
    THEN_UP,
    TWINS,
    UP,
    WASTE,
    WHOLE_RUNS,
    comes_up,
    count_of,
    source_of,
    step_of,
    taps_of,
    taps_until,
    with_cards_aside,
)
from cardwidget.wasm.bits import lowest, size

SELDOM = 1 << STEP_BITS
"""Marks a step that few wins need."""


def list_steps(game: Game, board: Board) -> bool:
    """Fill ``game.steps``. Returns whether a rule left only one."""
    fields, piles, fixed = game.setup.fields, game.arena.piles, fixed_places(game, board)
    game.step_count = 0
    if has_waste(game) and list_a_safe_stock_card(game, board):
        return True

    free, empty = free_places(game, board), ~board.occupied & (1 << fields.places) - 1
    spaces, cells = empty & all_columns(game), empty & ~all_columns(game)
    is_lazy = has_lazy_cells(game, board)
    game.spare_cells = size(cells) if is_lazy else 0
    reach = game.setup.guess.reach + (game.attempt >> 1)
    if game.breadth and game.spare_cells > reach:
        game.spare_cells, game.left_out = reach, 1
    cells = cells if cells & fixed else cells & -cells
    fitting = survey_targets(game, board, free, spaces if spaces & fixed else spaces & -spaces)

    while free:
        source, free = lowest(free), free & free - 1
        top = piles[board.piles[source]]
        if top.lift:
            own_cells = 0 if top.in_cell or is_lazy else cells
            list_single_card(game, board, source, top.face, 0, own_cells, 0)
            list_handfuls(game, board, source, top, 0)
        if game.spare_cells and not top.in_cell:
            list_deeper_cards(game, board, source)
    wanted = game.wanted_within[game.spare_cells]
    if has_waste(game):
        list_talon(game, board, fitting, wanted, cells)
    elif can_tap(game, board) and not game.blind:
        add(game, step_of(STOCK, STOCK, 0, 1))
    if fields.take_back:
        list_ways_down(game, board, wanted)
    return False


def survey_targets(game: Game, board: Board, free: int, spaces: int) -> int:
    """What each place takes, now and with cards set aside. Returns what fits on a card now."""
    fields, piles, fitting = game.setup.fields, game.arena.piles, 0
    into_a_space = ALL if fields.spaces == ANY_CARD else KINGS * (fields.spaces == KINGS_ONLY)
    for aside in range(game.spare_cells + 1):
        game.wanted[aside] = 0
    for place in range(fields.places if fields.goal == PAIRS else fields.columns):
        pile, takes = piles[board.piles[place]], (spaces >> place & 1) * into_a_space
        if free >> place & 1 and pile.lift:
            takes = fields.children[pile.face]
            fitting |= takes
        game.takes[place] = takes
        game.wanted[0] |= takes
        for aside in range(1, game.spare_cells + 1):
            takes = into_a_space if pile.height == 1 and not spaces else 0
            if pile.height:
                pile = piles[pile.below]
            takes = fields.children[pile.face] if pile.height else takes
            game.takes[MOST_PLACES * aside + place] = takes
            game.wanted[aside] |= takes
    wanted = 0
    for aside in range(game.spare_cells + 1):
        game.wanted_within[aside] = wanted = wanted | game.wanted[aside]
    return fitting


def list_deeper_cards(game: Game, board: Board, source: int) -> None:
    """The steps from a column that begin by setting some of its cards aside."""
    piles, taken = game.arena.piles, 0
    pile = piles[board.piles[source]]
    for aside in range(1, min(game.spare_cells, pile.height) + 1):
        rider, pile = pile, piles[turned_up(game, pile.below)]
        game.hand[aside - 1], taken = rider.face, taken | 1 << rider.face
        if game.takes[MOST_PLACES * aside + source] & taken:
            # The last may go straight back if that turns its parent over, and so makes a run.
            for index in range(aside if piles[rider.below].face_down else aside - 1):
                if game.takes[MOST_PLACES * aside + source] >> game.hand[index] & 1:
                    add(game, with_cards_aside(step_of(source, source, 1, 0), index, aside))
        if pile.height and board.next_up >> pile.face & 1:
            add(game, with_cards_aside(step_of(source, UP, 1, 0), aside, 0))
        if rider.run == 1 or rider.lift == 1:  # Or it might as well be carried along.
            list_handfuls(game, board, source, pile, aside)


def add(game: Game, step: int) -> None:
    game.steps[game.step_count] = step
    if game.step_count < MOST_STEPS - 1:
        game.step_count += 1
    else:
        game.left_out = 1


def list_single_card(
    game: Game, board: Board, source: int, face: int, taps: int, cells: int, marks: int
) -> None:
    if board.next_up >> face & 1:
        add(game, step_of(source, UP, 1, taps) | marks)
    while cells:
        add(game, step_of(source, lowest(cells), 1, taps) | marks)
        cells &= cells - 1


def list_targets(game: Game, board: Board, face: int, step: int, places: int) -> None:
    """The step once for each of these places that takes the card."""
    fields, source = game.setup.fields, source_of(step)
    used = taps_of(step) if source < UP else 0
    needs_room = fields.lift in (LIFT_ONE, LIFT_ROOM) and count_of(step) > 1 and source != UP
    for aside in range(game.spare_cells - used + 1):
        if not game.wanted[aside] >> face & 1:
            continue
        takers = 0
        for target in range(fields.places if fields.goal == PAIRS else fields.columns):
            takers |= (game.takes[MOST_PLACES * aside + target] >> face & 1) << target
        takers &= places
        while takers:
            target, takers = lowest(takers), takers & takers - 1
            if not needs_room or count_of(step) <= room(game, board, target, used + aside):
                add(game, with_cards_aside(step | target << 6, 0, aside))


def room(game: Game, board: Board, target: int, aside: int) -> int:
    fields = game.setup.fields
    empty = ~(board.occupied | 1 << target) & (1 << fields.places) - 1
    spaces = size(empty & all_columns(game)) if fields.spaces == ANY_CARD else 0
    if fields.lift == LIFT_ONE:
        return spaces + 1
    return size(empty >> fields.columns) - aside + 1 << spaces


def has_whole_runs(game: Game, board: Board) -> bool:
    fields = game.setup.fields
    is_plain = fields.copies == 1 and fields.places == fields.columns and fields.lift == LIFT_RUN
    return is_plain and fields.goal == FOUNDATIONS and not deals_on_columns(game, board)


def list_handfuls(game: Game, board: Board, source: int, top: Pile, aside: int) -> None:
    fields, piles, pile = game.setup.fields, game.arena.piles, top
    wanted = game.wanted_within[game.spare_cells - aside]
    if not wanted & (top.cards if fields.lift == LIFT_ANY else top.in_run):
        return
    whole_runs = game.rules & (WHOLE_RUNS | TWINS) if has_whole_runs(game, board) else 0
    # A pair is the same move from either side.
    others = -2 << source if fields.goal == PAIRS else ~(1 << source)
    for count in range(1, top.lift + 1):
        face, pile = pile.face, piles[pile.below]
        if not wanted >> face & 1:
            continue
        step, places = with_cards_aside(step_of(source, 0, count, 0), aside, 0), others
        if pile.height == 0 and not top.in_cell and not fixed_places(game, board):
            places &= board.occupied
        if count < top.lift and fields.lift != LIFT_ANY:
            lets_up = board.next_up >> pile.face & 1
            if whole_runs and lets_up:
                list_targets(game, board, face, step | THEN_UP, places)
            # Rule "whole_runs", for foundations with one pack, no cells, lift="run" and nothing
            # left to deal on the columns. Whatever could go on the card that a split uncovers could
            # go where the run went instead. So a run is split only for that card to go up at once.
            # Blake and Gent prove it (arXiv 1906.12314, appendix B.2).
            if whole_runs & WHOLE_RUNS:
                continue
            if fields.goal == RUNS:
                gains = longer_runs(game, board, face, top.suited - count)
                list_targets(game, board, face, step, places & gains)
                places &= ~gains
            goes_in_parts = fields.lift == LIFT_ONE and top.lift > room(game, board, source, 0)
            step |= 0 if lets_up or goes_in_parts else SELDOM
            if step & SELDOM and game.breadth and game.rules & PUT_OFF:
                game.left_out = 1
                continue
        list_targets(game, board, face, step, places)


def longer_runs(game: Game, board: Board, face: int, length: int) -> int:
    """The columns where a card would join a run of its suit that has more cards than this."""
    places = 0
    for place in range(game.setup.fields.columns):
        pile = game.arena.piles[board.piles[place]]
        places |= (pile.suited > length and pile.face == face + 4) << place
    return places


def list_a_safe_stock_card(game: Game, board: Board) -> bool:
    # Rule "safe_cards", for the talon. Taking a card out must not change which others come up.
    is_single, safe = game.setup.fields.draw == 1, board.safe & board.next_up
    if not safe or not (is_single or board.passes == 0):
        return False
    anywhere = is_single and board.passes == ENDLESS
    for index in range(board.talon_size if anywhere else min(board.waste, 1)):
        wanted = (board.waste - 1 + index + board.talon_size) % board.talon_size + 1
        if safe >> talon_face(game, wanted - 1) & 1:
            taps = taps_for(game, board, wanted)
            if taps >= 0:
                add(game, step_of(WASTE, UP, 1, taps))
                return True
    return False


def taps_for(game: Game, board: Board, wanted: int) -> int:
    """Until the waste has so many cards. -1 if it never has, or only after an unseen one."""
    draw, cards = game.setup.fields.draw, board.talon_size
    if game.blind:
        last = wanted if comes_up(draw, cards, board.waste, wanted) else cards
        if game.talon[last - 1] >= game.seen:
            return -1
    return taps_until(draw, cards, board.waste, board.passes, wanted)


def list_talon(game: Game, board: Board, fitting: int, wanted: int, cells: int) -> None:
    useful, passed = wanted | board.next_up | (ALL if cells else 0), 0
    index = max(board.waste - 1, 0)
    for _ in range(board.talon_size):
        face = talon_face(game, index)
        taps = taps_for(game, board, index + 1) if useful >> face & 1 else -1
        if taps >= 0:
            marks = SELDOM if passed > game.setup.guess.window else 0
            list_single_card(game, board, WASTE, face, taps, cells, marks)
            list_targets(game, board, face, step_of(WASTE, 0, 1, taps) | marks, -1)
            passed += (fitting | board.next_up) >> face & 1
        index = index + 1 if index + 1 < board.talon_size else 0


def list_ways_down(game: Game, board: Board, wanted: int) -> None:
    fields, listed = game.setup.fields, board.safe
    for suit in range(4):
        for copy in range(fields.copies * (fields.suits >> suit & 1)):
            height = board.foundations >> first_foundation(game, suit) + 4 * copy & 15
            face = 4 * height - 4 + suit
            if height and (wanted & ~listed) >> face & 1:
                listed |= 1 << face
                list_targets(game, board, face, step_of(UP, 0, face, 0) | SELDOM, -1)

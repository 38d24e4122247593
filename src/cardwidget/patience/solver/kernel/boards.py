"""The rules of the whole family: what a step does to a board."""

from cardwidget.patience.solver.kernel.features import WASTE_BLOCKING, WASTED
from cardwidget.patience.solver.kernel.memory import Board, Game, tell, weigh
from cardwidget.patience.solver.kernel.piles import (
    EMPTY,
    IN_A_CELL,
    begin_piles,
    blocking,
    new_pile,
    turned_up,
    with_card,
)
from cardwidget.patience.solver.kernel.vocabulary import (
    ALL,
    ALTERNATE,
    ANY_SUIT,
    CHAIN,
    ENDLESS,
    FOUNDATIONS,
    KINGS,
    LAZY_CELLS,
    LIFT_ANY,
    LIFT_ONE,
    PAIRS,
    RANKS,
    RUNS,
    SAFE_CARDS,
    SAME_PILES,
    STOCK,
    THEN_UP,
    TO_COLUMNS,
    TO_FULL_COLUMNS,
    TO_WASTE,
    UP,
    WASTE,
    aside_at_the_target,
    count_of,
    source_of,
    step_of,
    taps_of,
    target_of,
)
from cardwidget.wasm.bits import lowest, size, width

# The code begins with these numbers, and goes on with the places' heights.
PASSES_AT, WASTE_AT, TALON_AT, FOUNDED_AT, HEIGHTS_AT = range(5)


def face_down_at(game: Game) -> int:
    return HEIGHTS_AT + game.setup.fields.places


def faces_at(game: Game) -> int:
    return HEIGHTS_AT + 2 * game.setup.fields.places


def lay_out(game: Game, board: Board) -> None:
    """The board of the code, from which this game begins."""
    fields, code, at = game.setup.fields, game.setup.code, faces_at(game)
    begin_piles(game)
    board.passes, board.waste, board.talon_size = code[PASSES_AT], code[WASTE_AT], code[TALON_AT]
    board.occupied = board.foundations = board.moves = 0
    game.first_size = game.seen = board.talon_size
    game.first_passes, game.talon_words = board.passes, (board.talon_size + 31) >> 5
    for word in range(game.talon_words):
        board.talon[word] = (1 << min(board.talon_size - 32 * word, 32)) - 1
    for index in range(board.talon_size):
        game.first_talon[index] = code[at + index]
    at += board.talon_size

    for place in range(fields.places):
        pile, height = EMPTY, code[HEIGHTS_AT + place]
        face_down = 0 if fields.is_shape and not game.blind else code[face_down_at(game) + place]
        for depth in range(height):
            if depth < face_down:
                pile = new_pile(game, pile, code[at + depth], 1, 0)
            else:
                pile = with_one_more(game, place, pile, code[at + depth])
        board.piles[place] = pile
        board.occupied |= (height > 0) << place
        at += height

    for index in range(code[FOUNDED_AT]):
        send_up(game, board, code[at + index])
    reckon_foundations(game, board)


def copy_board(game: Game, board: Board, copy: Board) -> None:
    copy.occupied, copy.foundations = board.occupied, board.foundations
    copy.next_up, copy.safe, copy.uneven = board.next_up, board.safe, board.uneven
    copy.talon_size, copy.waste = board.talon_size, board.waste
    copy.passes, copy.moves = board.passes, board.moves
    for word in range(game.talon_words):
        copy.talon[word] = board.talon[word]
    for place in range(game.setup.fields.places):
        copy.piles[place] = board.piles[place]


def is_won(game: Game, board: Board) -> bool:
    return board.occupied == 0 and (board.talon_size == 0 or game.setup.fields.goal >= CHAIN)


def cards_left(game: Game, board: Board) -> int:
    cards = board.talon_size if game.setup.fields.goal < CHAIN else 0
    for place in range(game.setup.fields.places):
        cards += game.arena.piles[board.piles[place]].height
    return cards


def all_columns(game: Game) -> int:
    return (1 << game.setup.fields.columns) - 1


def has_waste(game: Game) -> bool:
    """One whose cards can be played, as a chain's cannot."""
    return game.setup.fields.stock == TO_WASTE and game.setup.fields.goal != CHAIN


def deals_on_columns(game: Game, board: Board) -> bool:
    return game.setup.fields.stock != TO_WASTE and board.talon_size > 0


def can_tap(game: Game, board: Board) -> bool:
    if game.setup.fields.stock == TO_FULL_COLUMNS and all_columns(game) & ~board.occupied:
        return False
    return board.waste < board.talon_size or (board.waste > 0 and board.passes > 0)


def free_places(game: Game, board: Board) -> int:
    fields, free = game.setup.fields, board.occupied
    for place in range(fields.columns if fields.is_shape else 0):
        free &= ~((fields.covers[place] & board.occupied != 0) << place)
    return free


def fixed_places(game: Game, board: Board) -> int:
    # Rule "same_piles", in any game. One cell is as good as another, and so is one column, unless
    # it is part of a shape or has yet to be dealt on.
    if not game.rules & SAME_PILES:
        return -1
    return all_columns(game) if game.setup.fields.is_shape or deals_on_columns(game, board) else 0


# The foundations. Those of one suit lie side by side, the highest first.


def first_foundation(game: Game, suit: int) -> int:
    fields = game.setup.fields
    return 4 * fields.copies * size(fields.suits & (1 << suit) - 1)


def send_up(game: Game, board: Board, face: int) -> None:
    if game.setup.fields.goal == CHAIN:
        board.foundations = face >> 2
    elif game.setup.fields.goal == FOUNDATIONS:
        shift = first_foundation(game, face & 3)
        while board.foundations >> shift & 15 > face >> 2:
            shift += 4
        board.foundations += 1 << shift


def bring_down(game: Game, board: Board, face: int) -> None:
    shift = first_foundation(game, face & 3) + 4 * game.setup.fields.copies - 4
    while board.foundations >> shift & 15 <= face >> 2:
        shift -= 4
    board.foundations -= 1 << shift


def neighbours(game: Game, rank: int) -> int:
    """The faces that may follow a rank in a chain."""
    own = 15 << 4 * rank
    around = (own >> 48 | (own & 15) << 48) if game.setup.fields.wrap else 0
    return (own << 4 | own >> 4 | around) & ALL


def reckon_foundations(game: Game, board: Board) -> None:
    fields, next_up, safe, least, most = game.setup.fields, 0, 0, RANKS, 0
    if fields.goal == CHAIN:
        next_up = neighbours(game, board.foundations)
    elif fields.goal == PAIRS:
        # Rule "safe_cards", for pairs. A king is nobody's partner.
        next_up = safe = KINGS
    elif fields.goal == FOUNDATIONS:
        heights, lows = board.foundations, 0
        for suit in range(4):
            height = RANKS
            for _ in range(fields.copies * (fields.suits >> suit & 1)):
                height, heights = heights & 15, heights >> 4
                next_up |= 1 << 4 * height + suit
                most = max(most, height)
            lows, least = lows | height << 4 * suit, min(least, height)
        safe = safe_faces(game, board, lows, least)
    board.next_up, board.uneven = next_up & ALL, max(most - least, 0)
    board.safe = safe & ALL if game.rules & SAFE_CARDS else 0


def safe_faces(game: Game, board: Board, lows: int, least: int) -> int:
    """``lows`` has the height of each suit's lowest foundation. Faces that are up may be safe too.

    Rule "safe_cards", for foundations. A card goes up for good if its copies can follow, and each
    card that could be built on it, or on those, is up or may go up. Where cards in no order ride on
    others, those must all be up. Where none comes back, it is enough that its children are up.
    """
    fields, safe = game.setup.fields, 0
    rides = fields.lift == LIFT_ANY
    # A card may have to fill a column for a deal, or to carry off what is dealt on it.
    if deals_on_columns(game, board) and (rides or fields.stock != TO_COLUMNS):
        return 0
    slack = 0 if rides else 1
    for suit in range(4):
        rank = lows >> 4 * suit & 15  # The highest that is safe, from 0.
        if fields.build == ANY_SUIT:
            rank = min(rank, least + slack)
        elif fields.build == ALTERNATE:
            others = lows >> 4 * (~suit & 2)
            children, twin = min(others & 15, others >> 4 & 15), lows >> 4 * (suit ^ 1) & 15
            closed = min(children + slack, twin + 1 + slack)
            rank = min(rank, closed if fields.take_back else max(closed, children))
        safe |= (0x11111111111111 & (16 << 4 * rank) - 1) << suit
    return safe


# The talon.


def spread_talon(game: Game, board: Board) -> None:
    """Do this for a board before any step is played from it."""
    if not has_waste(game):
        return
    count = 0
    for word in range(game.talon_words):
        cards = board.talon[word]
        while cards:
            game.talon[count] = 32 * word + lowest(cards)
            count, cards = count + 1, cards & cards - 1


def talon_face(game: Game, index: int) -> int:
    return game.first_talon[game.talon[index]]


def score_waste(game: Game, board: Board, cards: int) -> None:
    """A step leaves the bottom of the talon as it is, so these sums serve all of a node's steps."""
    covered, is_last = 0, int(board.passes == 0)
    game.waste_scores[0] = 0
    for index in range(cards):
        face = talon_face(game, index)
        score = weigh(game, WASTED + RANKS * is_last + (face >> 2))
        score += weigh(game, WASTE_BLOCKING + 9 * is_last + blocking(game, covered, face))
        game.waste_scores[index + 1], covered = (
            game.waste_scores[index] + score,
            covered | 1 << face,
        )


def take_from_talon(game: Game, board: Board, index: int) -> int:
    board.talon[index >> 5] ^= 1 << (index & 31)
    board.talon_size -= 1
    return game.first_talon[index]


def tap(game: Game, board: Board) -> None:
    fields = game.setup.fields
    if has_waste(game):
        if board.waste < board.talon_size:
            board.waste = min(board.waste + fields.draw, board.talon_size)
        else:
            board.waste, board.passes = 0, board.passes - (board.passes != ENDLESS)
        return
    for place in range(
        min(fields.draw if fields.goal == CHAIN else fields.columns, board.talon_size)
    ):
        face = take_from_talon(game, board, game.first_size - board.talon_size)
        if fields.goal == CHAIN:
            send_up(game, board, face)
        else:
            put(game, board, place, with_card(game, board.piles[place], face))
    reckon_foundations(game, board)


# Moving cards.


def with_one_more(game: Game, place: int, pile: int, face: int) -> int:
    return with_card(game, pile, face) if place < game.setup.fields.columns else IN_A_CELL + face


def put(game: Game, board: Board, place: int, number: int) -> None:
    """With all that happens by itself: a finished run leaves, and a free card turns over."""
    piles = game.arena.piles
    while piles[number].suited == RANKS and game.setup.fields.goal == RUNS:
        for _ in range(RANKS):
            number = piles[number].below
    if piles[number].face_down and not game.blind:
        number = turned_up(game, number)
    board.piles[place] = number
    board.occupied = board.occupied & ~(1 << place) | (number != EMPTY) << place


def carry(game: Game, board: Board, step: int) -> None:
    """Play the move of a step, whose taps have been made."""
    source, target, count, piles = (
        source_of(step),
        target_of(step),
        count_of(step),
        game.arena.piles,
    )
    if game.telling:
        tell(game, step)
    if source == STOCK:
        return
    if source == WASTE:
        board.waste -= 1
        game.hand[0] = take_from_talon(game, board, game.talon[board.waste])
    elif source == UP:
        game.hand[0], count = count, 1
        bring_down(game, board, game.hand[0])
    else:
        number = board.piles[source]
        for index in range(count):
            game.hand[index], number = piles[number].face, piles[number].below
        put(game, board, source, number)

    if target == UP:
        send_up(game, board, game.hand[0])
    elif game.setup.fields.goal == PAIRS and board.occupied >> target & 1:
        put(game, board, target, piles[board.piles[target]].below)
    else:
        number = board.piles[target]
        for index in range(count):
            number = with_one_more(game, target, number, game.hand[count - 1 - index])
        put(game, board, target, number)
    if source == UP or target == UP:
        reckon_foundations(game, board)
    board.moves += 1


def has_lazy_cells(game: Game, board: Board) -> bool:
    """Rule "lazy_cells", for foundations with nothing left to deal on the columns.

    Setting a column's card aside in a cell can wait until that column is next used, so it is only
    ever part of such a step. Then a cell's card may as well go on a parent whenever it can: the
    step that finds it in the way takes it back.
    """
    fields = game.setup.fields
    applies = fields.places > fields.columns and fields.goal == FOUNDATIONS
    return applies and game.rules & LAZY_CELLS != 0 and not deals_on_columns(game, board)


def set_aside(game: Game, board: Board, column: int, cards: int) -> None:
    for index in range(cards):
        game.aside[index] = lowest(~board.occupied & ~all_columns(game))
        carry(game, board, step_of(column, game.aside[index], 1, 0))


def carry_one_by_one(game: Game, board: Board, source: int, target: int, count: int) -> None:
    """All but the lowest card of the run wait in empty columns."""
    used = 0
    for _ in range(count - 1):
        space = lowest(~board.occupied & ~(1 << target))
        used |= 1 << space
        carry(game, board, step_of(source, space, 1, 0))
    carry(game, board, step_of(source, target, 1, 0))
    while used:
        space = width(used) - 1
        used ^= 1 << space
        carry(game, board, step_of(space, target, 1, 0))


def play(game: Game, board: Board, step: int) -> None:
    """A step, and then the moves that a rule forces. The step 0 is only those."""
    source, target = source_of(step), target_of(step)
    if source >= WASTE:
        for _ in range(taps_of(step)):
            tap(game, board)
        board.moves += taps_of(step)
    set_aside(game, board, target, aside_at_the_target(step))
    move = step & (1 << (27 if source >= WASTE else 19)) - 1
    if source == target and source < UP and step:
        # A card that was set aside goes back on a deeper one of its column.
        move = step_of(game.aside[taps_of(step)], target, 1, 0)
    elif source < UP:
        set_aside(game, board, source, taps_of(step))
    if game.setup.fields.lift == LIFT_ONE and source < UP and count_of(step) > 1:
        carry_one_by_one(game, board, source, target, count_of(step))
    elif step:
        carry(game, board, move)
    move = step_of(source, UP, 1, 0) if step & THEN_UP else forced_move(game, board)
    while move:
        carry(game, board, move)
        move = forced_move(game, board)


def forced_move(game: Game, board: Board) -> int:
    piles, safe = game.arena.piles, board.safe & board.next_up
    cells = board.occupied & ~all_columns(game) if has_lazy_cells(game, board) else 0
    places, fitting = free_places(game, board) if safe | cells else 0, 0
    while places:
        place, places = lowest(places), places & places - 1
        pile = piles[board.piles[place]]
        if safe >> pile.face & 1 and not pile.face_down:
            return step_of(place, UP, 1, 0)
        if not pile.in_cell:
            fitting |= game.setup.fields.children[pile.face]
        elif cells and fitting >> pile.face & 1:
            return step_of(place, column_for(game, board, pile.face), 1, 0)
    return 0


def column_for(game: Game, board: Board, face: int) -> int:
    parents, place = game.setup.fields.parents[face], 0
    while not (board.occupied >> place & parents >> game.arena.piles[board.piles[place]].face & 1):
        place += 1
    return place

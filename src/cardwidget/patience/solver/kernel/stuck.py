"""Cards that can never go up, found without playing.

Rule "stuck_cards", for foundations with one pack, no cells and nothing left to deal on the columns.
Imagine an easier game, in which a card that has once been free is a *host* for ever, on which its
children may lie. Hardly any move does harm there, so all can be made at once. Only two things are
still scarce: a lone host takes just one of two twins, and an empty column just one king. Those
choices are tried each way. If none gets every card up, the real game cannot.

Forty Thieves has two packs, so its easier game only asks whether any column is ever emptied.
"""

from cardwidget.patience.solver.kernel.boards import all_columns, deals_on_columns, talon_face
from cardwidget.patience.solver.kernel.memory import Board, Game, Prospect
from cardwidget.patience.solver.kernel.vocabulary import (
    ALL,
    ALTERNATE,
    ANY_CARD,
    ANY_SUIT,
    CLUBS,
    FOUNDATIONS,
    KINGS,
    KINGS_ONLY,
    LIFT_ANY,
    LIFT_ONE,
    SAME_SUIT,
    TO_WASTE,
)
from cardwidget.wasm.bits import lowest, size

FIRST_TWINS = 5 * CLUBS


def is_stuck(game: Game, board: Board, most_choices: int) -> bool:
    if can_get_stuck(game, board):
        return has_stuck_cards(game, board, most_choices)
    return needs_a_space(game, board) and never_gets_a_space(game, board)


def can_get_stuck(game: Game, board: Board) -> bool:
    fields = game.setup.fields
    is_plain = fields.goal == FOUNDATIONS and fields.copies == 1 and fields.places == fields.columns
    return is_plain and not deals_on_columns(game, board)


def needs_a_space(game: Game, board: Board) -> bool:
    """Whether cards move singly, nothing is empty, and the stock is in its last pass."""
    fields = game.setup.fields
    moves = fields.lift == LIFT_ONE and fields.places == fields.columns and not fields.take_back
    is_full = board.occupied == all_columns(game) and board.passes == 0
    return moves and is_full and fields.goal == FOUNDATIONS and fields.stock == TO_WASTE


def never_gets_a_space(game: Game, board: Board) -> bool:
    """Whether no column is emptied even if each card that fits a host or a foundation leaves."""
    fields, piles, easier = game.setup.fields, game.arena.piles, game.easier
    hosts, rising, waste, drawn = 0, board.next_up, board.waste, board.waste
    for index in range(waste):
        easier.waste[index] = talon_face(game, index)
    for place in range(fields.columns):
        easier.piles[place] = board.piles[place]
    while True:
        while (hosts & rising) << 4 & ALL & ~rising:
            rising |= (hosts & rising) << 4 & ALL
        # Each card that leaves a column or the waste becomes a host.
        before, fitting = hosts, children_of(game, hosts) | rising
        for place in range(fields.columns):
            while fitting >> piles[easier.piles[place]].face & 1:
                hosts |= 1 << piles[easier.piles[place]].face
                easier.piles[place] = piles[easier.piles[place]].below
                if piles[easier.piles[place]].height == 0:
                    return False
            hosts |= 1 << piles[easier.piles[place]].face
        while waste and fitting >> easier.waste[waste - 1] & 1:
            hosts, waste = hosts | 1 << easier.waste[waste - 1], waste - 1
        if hosts != before:
            continue
        # Nothing more can move, so draw until a card fits.
        while drawn < board.talon_size and not fitting >> talon_face(game, drawn) & 1:
            easier.waste[waste], waste, drawn = talon_face(game, drawn), waste + 1, drawn + 1
        if drawn == board.talon_size:
            return True
        hosts, drawn = hosts | 1 << talon_face(game, drawn), drawn + 1


def twins(faces: int) -> int:
    return (faces & FIRST_TWINS) << 1 | faces >> 1 & FIRST_TWINS


def children_of(game: Game, parents: int) -> int:
    build, below = game.setup.fields.build, parents >> 4
    black, red = (below | below >> 1) & CLUBS, (below >> 2 | below >> 3) & CLUBS
    if build == ALTERNATE:
        return 12 * black | 3 * red
    if build == ANY_SUIT:
        return 15 * (black | red)
    return below if build == SAME_SUIT else 0


def has_stuck_cards(game: Game, board: Board, most_choices: int) -> bool:
    """False, too, if it takes more choices to tell."""
    prospects, depth, has_failed = game.easier.prospects, 0, False
    survey(game, board, prospects[0])
    if game.easier.spaces and game.setup.fields.spaces == ANY_CARD:
        return False
    for _ in range(most_choices):
        now, other = prospects[depth], prospects[depth + 1]
        contested = make_harmless_moves(game, now, 0)
        if now.up == ALL:
            return False
        if contested and has_failed:
            # Most choices have nothing to do with the trouble. Granting them all shows that.
            copy_prospect(now, other)
            make_harmless_moves(game, other, 1)
            contested = contested if other.up == ALL else 0
        if contested:
            card = contested & -contested
            copy_prospect(now, other)
            other.kings_in, now.kings_out = (
                other.kings_in | card & KINGS,
                now.kings_out | card & KINGS,
            )
            other.second, now.second = other.second | twins(card), now.second | card
            depth += 1
        elif depth == 0:
            return True
        else:
            depth, has_failed = depth - 1, True
    return False


def copy_prospect(now: Prospect, copy: Prospect) -> None:
    copy.free, copy.liftable, copy.hosts, copy.up = now.free, now.liftable, now.hosts, now.up
    copy.moved, copy.second, copy.level = now.moved, now.second, now.level
    copy.kings_in, copy.kings_out = now.kings_in, now.kings_out


def survey(game: Game, board: Board, start: Prospect) -> None:
    fields, piles, easier = game.setup.fields, game.arena.piles, game.easier
    free = face_down = in_columns = on_the_floor = built = awkward = spaces = 0
    for place in range(fields.columns):
        pile = piles[board.piles[place]]
        whole, card = pile.cards, (pile.height > 0) << pile.face
        in_columns, free, spaces = in_columns | whole, free | card, spaces + (card == 0)
        while card:
            face, below = pile.face, piles[pile.below]
            built, face_down = built | (pile.run > 1) << face, face_down | pile.face_down << face
            easier.above[face] = whole & ~pile.cards
            awkward |= (easier.above[face] & fields.parents[face] != 0) << face
            on_the_floor |= (below.height == 0) << face
            easier.under[face] = card = (below.height > 0) << below.face
            pile = below

    # In the last pass, the waste is one more pile, and so are the cards of each tap.
    in_talon = beneath = 0
    for index in range(board.talon_size):
        face, ahead = talon_face(game, index), index - board.waste
        is_apart = board.passes > 0 or (
            ahead >= 0 and (fields.draw == 1 or ahead % fields.draw == 0)
        )
        easier.under[face] = 0 if is_apart else beneath
        free, beneath = free & ~easier.under[face] | 1 << face, 1 << face
        in_talon |= beneath

    rides = fields.lift == LIFT_ANY
    easier.in_columns, easier.on_the_floor, easier.spaces = in_columns, on_the_floor, spaces
    easier.built, easier.awkward = built, awkward if rides else 0
    start.free, start.liftable = free, in_columns & ~face_down if rides else 0
    start.up = start.moved = ALL & ~(in_columns | in_talon)
    start.hosts = start.second = start.kings_in = start.kings_out = start.level = 0


def make_harmless_moves(game: Game, now: Prospect, grants_all: int) -> int:
    """Returns the cards whose moves are contested."""
    fields, easier = game.setup.fields, game.easier
    free, liftable, hosts, up, moved = now.free, now.liftable, now.hosts, now.up, now.moved
    has_rivals = fields.build == ALTERNATE and fields.spaces != ANY_CARD
    while True:
        # A run lifts as one, so the card beneath a liftable card of it is liftable too.
        newly = free & ~liftable
        while newly:
            card, liftable = newly & -newly, liftable | newly
            newly ^= card | (easier.under[lowest(card)] & ~liftable if card & easier.built else 0)
        hosts |= free & easier.in_columns
        outside = (free | (up if fields.take_back else 0)) & ~hosts
        wanting = liftable & easier.in_columns & ~moved | outside
        fitting = children_of(game, hosts) & wanting
        fitting &= ~under_their_hosts(game, fitting & easier.awkward, hosts, moved)

        contested = 0
        if has_rivals:
            at_ease = (
                children_of(game, hosts & twins(hosts)) | twins(up | easier.built) | easier.built
            )
            fitting &= at_ease | ~now.second
            contested = 0 if grants_all else fitting & ~at_ease & ~twins(now.second)
            fitting &= ~contested

        floor = easier.on_the_floor
        spaces = easier.spaces + size(floor & moved)
        if fields.spaces == ANY_CARD and spaces:
            fitting |= wanting
        elif fields.spaces == KINGS_ONLY:
            if spaces + size(up & KINGS) > now.level:
                now.level, now.kings_out = spaces + size(up & KINGS), 0
            kings, spaces = wanting & KINGS & ~(floor & ~up), spaces - size(now.kings_in & ~up)
            if spaces >= size(KINGS & ~(floor | now.kings_in | up)) and spaces > 0:
                now.kings_in |= kings
            elif spaces > 0:
                fitting |= kings & (up | (~now.kings_out if grants_all else 0))
                contested |= kings & ~(now.kings_in | now.kings_out | fitting)
            fitting |= kings & now.kings_in

        rising = free & (up << 4 | 15) & ~up
        if not (fitting | rising):
            break
        moving = (fitting | rising) & ~moved
        hosts, up, moved = hosts | fitting & outside, up | rising, moved | moving
        while moving:
            free, moving = free | easier.under[lowest(moving)], moving & moving - 1
    now.free, now.liftable, now.hosts, now.up, now.moved = free, liftable, hosts, up, moved
    return contested


def under_their_hosts(game: Game, cards: int, hosts: int, moved: int) -> int:
    """Those that would carry each of their hosts along, since nothing in between has moved."""
    above, found = game.easier.above, 0
    while cards:
        face, cards = lowest(cards), cards & cards - 1
        own = hosts & game.setup.fields.parents[face]
        while own & -own & above[face] and not above[face] & ~above[lowest(own)] & moved:
            own &= own - 1
        found |= (own == 0) << face
    return found

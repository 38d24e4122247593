"""Columns and cells as numbers.

A search meets millions of positions, but far fewer piles. Each is made once, with all that can be
said of it alone, and a position only lists their numbers.
"""

from cardwidget.patience.solver.kernel.features import (
    BASE,
    BLOCKING,
    BURIED,
    CELL,
    FACE_DOWN,
    GAP,
    LAYER,
    LINK,
    LOWER,
    ON_A_PARENT,
    ON_ANOTHER,
    ON_ITS_SUIT,
    ON_NOTHING,
    ON_THE_UNSEEN,
    RUNS_IN,
    SUITED,
    TOP,
    TOP_RUN,
    UNCOVERED,
)
from cardwidget.patience.solver.kernel.memory import Game, Pile, weigh
from cardwidget.patience.solver.kernel.vocabulary import (
    ANY_CARD,
    CLUBS,
    FACES,
    FOUNDATIONS,
    LIFT_ANY,
    LIFT_ONE,
    LIFT_SUIT,
    LONG_MOVES,
    NO_BUILDING,
    RANKS,
)
from cardwidget.wasm.bits import lowest, size

# The piles of one card come first, so that they need no looking for.
EMPTY, IN_A_COLUMN, IN_A_CELL = 0, 1, 1 + FACES


def begin_piles(game: Game) -> None:
    fields, empty = game.setup.fields, game.arena.piles[EMPTY]
    empty.base = empty.unseen = empty.cards = empty.loose = empty.in_run = empty.face = (
        empty.card_scores
    ) = empty.score = 0
    empty.height = empty.face_down = empty.runs = empty.run = empty.suited = empty.lift = 0
    game.pile_count = IN_A_COLUMN
    for index in range(FACES * (1 + (fields.places > fields.columns))):
        new_pile(game, EMPTY, index % FACES, 0, index // FACES)


def with_card(game: Game, below: int, face: int) -> int:
    """The pile that has this card, face up, on another."""
    if below == EMPTY:
        return IN_A_COLUMN + face
    piles = game.arena.piles
    number = piles[below].above
    while number != EMPTY and piles[number].face != face:
        number = piles[number].sibling
    if number == EMPTY:
        number = new_pile(game, below, face, 0, 0)
        piles[number].sibling, piles[below].above = piles[below].above, number
    return number


def turned_up(game: Game, number: int) -> int:
    pile = game.arena.piles[number]
    return with_card(game, pile.below, pile.face) if pile.face_down else number


def has_long_moves(game: Game) -> bool:
    """Rule "long_moves", for foundations with lift="one", spaces="any" and no cells.

    Carrying a run through the empty columns takes several moves, which look worse until the last.
    So it is also offered as one step. That takes no move away.
    """
    fields = game.setup.fields
    moves = fields.lift == LIFT_ONE and fields.spaces == ANY_CARD and fields.goal == FOUNDATIONS
    return moves and fields.places == fields.columns and game.rules & LONG_MOVES != 0


def link_of(game: Game, below: Pile, face: int) -> int:
    fields = game.setup.fields
    if below.height == 0:
        return ON_NOTHING
    if below.face_down and game.blind:
        return ON_THE_UNSEEN
    if fields.build == NO_BUILDING or not fields.children[below.face] >> face & 1:
        return ON_ANOTHER
    return ON_ITS_SUIT if below.face == face + 4 else ON_A_PARENT


def new_pile(game: Game, below_number: int, face: int, face_down: int, in_cell: int) -> int:
    number, lift = game.pile_count, game.setup.fields.lift
    game.pile_count += 1
    pile, below = game.arena.piles[number], game.arena.piles[below_number]
    pile.below, pile.above, pile.face, pile.height = below_number, EMPTY, face, below.height + 1
    pile.face_down, pile.in_cell = face_down, in_cell
    pile.cards = below.cards if face_down and game.blind else below.cards | 1 << face

    link = ON_THE_UNSEEN if below.face_down else link_of(game, below, face)
    is_built = ON_ITS_SUIT <= link <= ON_A_PARENT
    pile.runs = below.runs + (not is_built)
    pile.unseen = number if face_down else below.unseen
    pile.base = below.base if is_built else number
    pile.run = below.run + 1 if is_built else 1
    pile.suited = below.suited + 1 if link == ON_ITS_SUIT else 1
    pile.in_run = (below.in_run if is_built else 0) | 1 << face
    if face_down:
        pile.lift = pile.loose = pile.in_run = 0
    elif lift == LIFT_ANY:
        pile.lift, pile.loose = below.lift + 1, below.loose | (not is_built) << face
    else:
        is_single = lift == LIFT_ONE and not has_long_moves(game)
        pile.lift = 1 if is_single else pile.suited if lift == LIFT_SUIT else pile.run
        pile.loose = below.loose if pile.lift > 1 else 1 << face

    pile.card_scores = below.card_scores + card_score(game, pile)
    pile.score = pile.card_scores + top_score(game, pile)
    return number


def card_score(game: Game, pile: Pile) -> int:
    """How badly the top card lies."""
    face, rank, below = pile.face, pile.face >> 2, game.arena.piles[pile.below]
    if pile.in_cell:
        return weigh(game, CELL + rank)
    score = weigh(game, FACE_DOWN + min(below.height, 7)) if pile.face_down else 0
    if pile.face_down and game.blind:
        return score
    link = link_of(game, below, face)
    score += weigh(game, LINK + RANKS * link + rank)
    if link == ON_ANOTHER:
        score += weigh(game, GAP + 12 + rank - (below.face >> 2))
    elif link == ON_ITS_SUIT:
        score += weigh(game, SUITED + pile.suited - 1)
    built = int(ON_ITS_SUIT <= link <= ON_A_PARENT)
    lower = below.cards & (1 << 4 * rank) - 1
    score += weigh(game, BLOCKING + 9 * built + blocking(game, below.cards, face))
    score += weigh(game, LOWER + 8 * built + min(size(lower), 7))
    if lower:
        score += weigh(game, BURIED + RANKS * built + (lowest(lower) >> 2))
    return score + weigh(game, LAYER + 10 * built + min(below.runs, 9))


def blocking(game: Game, covered: int, face: int) -> int:
    """How many of its parents a card covers, and how many lower cards of its suit: 0 to 8."""
    lower = covered & CLUBS << (face & 3) & (1 << face) - 1
    return 3 * min(size(lower), 2) + min(size(covered & game.setup.fields.parents[face]), 2)


def top_score(game: Game, pile: Pile) -> int:
    if pile.in_cell:
        return 0
    score = weigh(game, RUNS_IN + min(pile.runs, 9))
    if pile.face_down:
        return score + weigh(game, UNCOVERED)
    rank = pile.face >> 2
    score += weigh(game, TOP + rank) + weigh(game, TOP_RUN + pile.run - 1)
    return score + weigh(game, BASE + rank + pile.run - 1)

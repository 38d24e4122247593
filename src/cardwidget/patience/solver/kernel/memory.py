"""All that the kernel keeps. The waste and the stock are one row, the *talon*, in drawing order."""

from ctypes import c_int8, c_int16, c_int32, c_uint8, c_uint32

from cardwidget.patience.solver.kernel.features import FEATURES
from cardwidget.patience.solver.kernel.vocabulary import FACES, MOST_CARDS, MOST_CELLS, MOST_PLACES
from cardwidget.wasm.records import Int8, Int32, overlay, record, row

LONGEST_LINE = 1 << 16
MOST_STEPS = 1 << 16
STAGES, LEVELS = 62, 4096
MOST_CROWDS = 1 << 17
MOST_WORDS = 448 << 20  # Under 2 GB, the largest object that a browser's Python can describe.
PILE_WORDS = 16


@record
class Fields:
    columns: int
    places: int
    build: int
    lift: int
    spaces: int
    stock: int
    draw: int
    goal: int
    wrap: int
    take_back: int
    is_shape: int
    copies: int  # Of each face.
    suits: int  # Those in use, as a set.
    children: list[int] = row(FACES)  # The faces that go on a face, or make a pair with it.
    parents: list[int] = row(FACES)
    covers: list[int] = row(MOST_PLACES)  # In a shape, the places that overlap a place.


@record
class Guess:
    stages: int  # Into how many the way through the stock is cut.
    burst: int  # How many nodes a stage expands in its turn.
    patience: int  # The nodes of each of the first few attempts.
    attempts: int
    noise: int  # How much chance has to say after the first.
    breadth: int  # How many children a node gets in the first, or 0 for all.
    reach: int  # How many cards a step may set aside in those.
    window: int  # Stock cards beyond so many that fit are put off.
    weights: list[int] = row(FEATURES, c_int16)


@record
class Setup:
    """What Python writes before the first call."""

    fields: Fields
    guess: Guess
    code: list[int] = row(256, c_uint8)  # The position. See `encoding.encode`.
    line: list[int] = row(LONGEST_LINE, c_uint32)  # Steps, on their way in and out.


@record
class Job:
    rules: int
    words: int  # The size of the arena.
    node_limit: int
    seed: int
    noise: int  # How much chance has to say in the order of the search.
    pace: int  # What each move made counts against a position.
    stride: int  # If not 0, a stage is so many moves, which makes the search a beam
    beam: int  # of this width.
    first: int  # The range of nodes to tell of, or of games to play.
    end: int
    strict: int  # For `outline.py`: a set of faces,
    depth: int  # and how far down its path the search is.
    # The answers.
    outcome: int
    nodes: int
    length: int  # Of the line,
    cards_left: int  # and what is still to clear at its end.
    told: int  # How much of `Game.told` is filled.


@record
class Pile:
    """A card on a shorter pile. Equal piles are one record, so a pile's number says all of it."""

    cards: int  # The faces in it.
    loose: int  # The faces that a move would free from the card that they were dealt on.
    in_run: int  # The faces of the top run.
    below: Int32
    above: Int32  # The first of the piles that have one card more,
    sibling: Int32  # and the next such.
    base: Int32  # The pile that ends with the lowest card of the top run.
    unseen: Int32  # The pile of its face-down cards.
    card_scores: Int32
    score: Int32
    face: Int8
    height: Int8
    face_down: Int8
    runs: Int8  # How many it is made of.
    run: Int8  # How many cards of the top are built on each other,
    suited: Int8  # in one suit,
    lift: Int8  # and can move together.
    in_cell: Int8


@record
class Board:
    occupied: int  # A set of places.
    foundations: int  # Their heights in four bits each; for a chain, the rank of its top.
    next_up: int  # The faces that may go up,
    safe: int  # and those that should.
    uneven: int  # How far the highest foundation is ahead of the lowest.
    talon_size: int
    waste: int
    passes: int
    moves: int
    talon: list[int] = row(4, c_uint32)  # Which cards of the first talon are still in it.
    piles: list[int] = row(MOST_PLACES, c_int32)


@record
class Queue:
    """For each stage and level, a list of nodes. The sets tell which of them are not empty."""

    stages: int
    stage: int  # Whose turn it is,
    turns: int  # and for how many more nodes.
    is_put_off: int  # Whether the latest node is there for its steps that were put off,
    put_off_nodes: int  # and how many nodes such steps have made.
    blocks: list[int] = row(STAGES + 1)
    levels: list[int] = row((STAGES + 1) * LEVELS // 64)
    heads: list[int] = row((STAGES + 1) * LEVELS, c_int32)


@record
class Link:
    """A node on the path of the depth-first search."""

    left: int  # A set of cards, by their numbers in `Clearing`.
    free: int
    ranks: int  # How many cards of each rank are left in the columns, in four bits each.
    top: int  # The chain's rank, or the size of the waste.
    time: int  # Taps made in a chain, and otherwise passes.
    step: int
    number: int
    first: int  # The choices still to try, as a range of their stack.
    end: int


@record
class Clearing:
    """The cards of a chain or of pairs are numbered column by column, and then the talon's."""

    in_columns: int
    column_cards: int
    depth: int
    attempt_length: int
    attempt_end: int
    buckets: int
    stored: int
    last_time: int
    rank: list[int] = row(FACES)
    place: list[int] = row(FACES)
    burden: list[int] = row(FACES)  # How many cards wait for it to leave.
    over: list[int] = row(FACES)
    under: list[int] = row(FACES)
    partners: list[int] = row(FACES)
    of_rank: list[int] = row(14)
    next_to: list[int] = row(14)  # The cards that may follow a rank.
    supply: list[int] = row(MOST_CARDS + 1)  # The ranks that taps have yet to show, as in `Link`.
    soonest: list[int] = row(16 * (MOST_CARDS + 1), c_int8)  # By time and rank, a tap that helps.
    path: list[Link] = row(FACES + 2, Link)
    choices: list[int] = row(MOST_STEPS)


@record
class Prospect:
    """What has become possible in the easier game, as sets of faces."""

    free: int
    liftable: int
    hosts: int
    up: int
    moved: int  # Off the card that it lies on.
    second: int  # The cards whose twins have the first turn on a host.
    kings_in: int  # The kings that have taken an empty column,
    kings_out: int  # and those that leave it to others
    level: int  # until there are more columns and finished suits than this.


@record
class EasierGame:
    in_columns: int
    on_the_floor: int
    built: int
    awkward: int  # The cards that would carry a parent along.
    spaces: int
    under: list[int] = row(FACES)  # For a face, as a set, the card that it lies on.
    above: list[int] = row(FACES)
    piles: list[int] = row(MOST_PLACES)  # What is left of each column,
    waste: list[int] = row(MOST_CARDS)  # and of the waste.
    prospects: list[Prospect] = row(128, Prospect)


@record
class Outline:
    """A node on the path of the search of outlines. All but its last two are sets of faces."""

    up: int
    moved: int  # They lie on a parent, or are kings that have taken an empty column.
    uncovered: int  # The card that was dealt on them is gone.
    may_move: int  # The choices still to try.
    may_rise: int
    length: int  # Of the line.
    number: int  # -1 if it is known to be lost.


@record
class Outlines:
    strict: int
    strict_hosts: int  # Their parents.
    face_up: int
    over: list[int] = row(FACES)  # For a face, as a set, the card that was dealt on it.
    urgency: list[int] = row(FACES)
    start: Outline
    path: list[Outline] = row(2 * FACES + 2, Outline)


@overlay
class Arena:
    """Piles fill it from the start, and nodes from their hash table at the end."""

    piles: list[Pile] = row(MOST_WORDS // PILE_WORDS, Pile)
    words: list[int] = row(MOST_WORDS, c_uint32)
    entries: list[int] = row(MOST_WORDS // 2)


@record
class Game:
    setup: Setup
    told: list[int] = row(LONGEST_LINE, c_int32)  # Whatever else Python is to read.
    told_length: int
    telling: int  # Whether each move that is played goes into `told`.
    blind: int  # Whether cards that lie face down stay so.
    rules: int
    pace: int
    stride: int
    burst: int
    noise: int
    random: int
    # The deal.
    pile_count: int
    first_size: int
    first_passes: int
    first_talon: list[int] = row(MOST_CARDS, c_int8)
    talon_words: int
    seen: int  # How many cards of the first talon are known.
    # The node that is being expanded, and a child.
    board: Board
    child: Board
    talon: list[int] = row(MOST_CARDS, c_int8)  # Its cards' places in the first talon.
    waste_scores: list[int] = row(MOST_CARDS + 1)  # By the size of the waste.
    takes: list[int] = row(MOST_PLACES * (MOST_CELLS + 1))  # By how many cards are set aside first.
    wanted: list[int] = row(MOST_CELLS + 1)  # The same, for all places together,
    wanted_within: list[int] = row(MOST_CELLS + 1)  # and with at most so many.
    spare_cells: int
    aside: list[int] = row(MOST_CELLS)  # The cells that a step has filled.
    hand: list[int] = row(MOST_CARDS, c_int8)  # The cards of a move, from the top.
    step_count: int
    steps: list[int] = row(MOST_STEPS)
    promises: list[int] = row(MOST_STEPS)
    easier: EasierGame
    # The nodes.
    words: int
    slots_at: int
    slot_count: int
    most_slots: int
    node_words: int
    node_count: int
    attempt: int
    breadth: int
    earlier_nodes: int  # Of the attempts before this one.
    filed: int  # How many of them the hash table has.
    unfinished: int  # A node whose expansion ran out of room.
    left_out: int  # Whether a node was, for a line too long or a step too many.
    first_value: int
    best: int
    best_rank: int
    # Making a line shorter, and playing without peeking.
    start: Board
    trial: Board
    work: int
    deeds: list[int] = row(LONGEST_LINE)
    trial_deeds: list[int] = row(LONGEST_LINE)
    clearing: Clearing
    outlines: Outlines
    crowds: list[int] = row(MOST_CROWDS, c_int32)
    queue: Queue
    arena: Arena


def chance(game: Game) -> int:
    """A number below 2¹⁶."""
    game.random = game.random * 6364136223846793005 + 1442695040888963407
    return game.random >> 40 & 0xFFFF


def tell(game: Game, word: int) -> None:
    if game.told_length < LONGEST_LINE:
        game.told[game.told_length] = word
        game.told_length += 1


def weigh(game: Game, feature: int) -> int:
    return game.setup.guess.weights[feature]

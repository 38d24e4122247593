"""Best-first search of any patience. It ends with a win, or with every board tried.

A deal makes a table look worse, and a spent stock makes it look better. So boards are compared
only with those at the same *stage* of the stock, and the stages take turns.
"""

from cardwidget.patience.solver.kernel.boards import (
    cards_left,
    copy_board,
    has_waste,
    is_won,
    lay_out,
    play,
    score_waste,
    spread_talon,
)
from cardwidget.patience.solver.kernel.guess import promise_of, value_of, value_of_the_step
from cardwidget.patience.solver.kernel.memory import (
    LEVELS,
    LONGEST_LINE,
    MOST_STEPS,
    Board,
    Game,
    Job,
    chance,
)
from cardwidget.patience.solver.kernel.nodes import (
    LAST_RESORT,
    LINK,
    NO_NODE,
    PARENT,
    STEP,
    TALON,
    dequeue,
    empty_the_table,
    enqueue,
    file,
    file_again,
    has_room,
    hash_of,
    join_the_crowds,
    load,
    make_arena,
    set_fate,
    slot_for,
    store,
    word_of,
)
from cardwidget.patience.solver.kernel.steps import SELDOM, has_whole_runs, list_steps
from cardwidget.patience.solver.kernel.stuck import is_stuck
from cardwidget.patience.solver.kernel.vocabulary import (
    ALTERNATE,
    ANY_CARD,
    ENDLESS,
    EXPANDED,
    FORCED,
    FRESH_STARTS,
    FULL,
    GIVEN_UP,
    LOST,
    NEW,
    NO_STEPS,
    PAUSED,
    PUT_OFF,
    SEEN,
    STUCK,
    STUCK_CARDS,
    TWINS,
    WAITING,
    WINNING,
    WON,
)

WORK_IN_A_SLICE = 6000  # Steps listed.
FIRST_SLOTS = 1 << 11
CHOICES, CHOICES_AT_THE_ROOT = 40, 2000  # In the easier game.
MOST_MOVES = LONGEST_LINE - 1024

# Values that differ by less than a level are equal, and the newer node goes first.
LEVEL_SHIFT, FIRST_LEVEL = 4, LEVELS * 3 // 4


def search_on(job: Job, game: Game) -> None:
    """Entry point: search until there is a verdict, or for a slice of time."""
    if job.outcome == NEW:
        take_on(job, game)
        begin_game(game, game.start)
        begin_search(game, game.start, FIRST_SLOTS)
        game.attempt = game.earlier_nodes = 0
    elif job.words != game.words:
        make_arena(game, job.words)
        empty_the_table(game, 4 * game.slot_count)
    guess = game.setup.guess
    while True:
        nodes = job.node_limit - game.earlier_nodes
        is_brief = game.rules & FRESH_STARTS != 0 and game.attempt < guess.attempts
        brief = length_of_the_attempt(game) if is_brief else nodes
        is_narrow = is_brief and guess.breadth > 0 and not is_thorough(game)
        game.breadth = guess.breadth + (game.attempt >> 1 & 3) if is_narrow else 0
        job.outcome = go_on(game, min(brief, nodes), WORK_IN_A_SLICE)
        is_over = job.outcome == GIVEN_UP or (job.outcome == PAUSED and game.node_count >= brief)
        if not (is_brief and is_over):
            break
        if game.node_count >= nodes:
            job.outcome = PAUSED
            break
        # Rule "fresh_starts", in any game. An early wrong turn can hide an easy win behind millions
        # of nodes, so the first few attempts are brief, and chance has a say in the next. They may
        # try only the likeliest steps, and then prove no loss.
        game.attempt, game.earlier_nodes = game.attempt + 1, game.earlier_nodes + game.node_count
        share = 1 + game.attempt % 3 if game.attempt < guess.attempts else 1
        game.noise = max(job.noise, guess.noise * share >> 1)
        begin_search(game, game.start, FIRST_SLOTS)
        job.outcome = PAUSED
        if game.earlier_nodes > job.nodes + WORK_IN_A_SLICE // 4:
            break
    job.nodes, job.length = game.earlier_nodes + game.node_count, write_line(game, game.best)
    load(game, game.best, game.board)
    job.cards_left = cards_left(game, game.board)


def is_thorough(game: Game) -> bool:
    """Every eighth attempt tries all steps, for four times as long as the last that did."""
    return game.attempt & 7 == 7


def length_of_the_attempt(game: Game) -> int:
    patience = game.setup.guess.patience
    if is_thorough(game):
        return 16 * patience << 2 * (game.attempt >> 3)
    return patience + (patience * game.attempt >> 1)


def take_on(job: Job, game: Game) -> None:
    game.rules, game.pace, game.noise, game.random = job.rules, job.pace, job.noise, job.seed
    game.blind = game.telling = game.told_length = game.node_count = game.breadth = 0
    game.stride, game.burst = job.stride, job.beam if job.stride else game.setup.guess.burst
    make_arena(game, job.words)


def begin_game(game: Game, board: Board) -> None:
    fields = game.setup.fields
    lay_out(game, board)
    if not has_whole_runs(game, board) or fields.build != ALTERNATE or fields.spaces == ANY_CARD:
        game.rules &= ~TWINS
    play(game, board, 0)


def begin_search(game: Game, board: Board, slots: int) -> None:
    game.node_words = TALON + game.talon_words + game.setup.fields.places
    game.node_count = game.left_out = game.best = 0
    game.queue.stages = game.queue.stage = game.queue.turns = game.queue.put_off_nodes = 0
    game.unfinished, game.best_rank = NO_NODE, 1 << 60
    empty_the_table(game, slots)
    prepare(game, board)
    game.first_value = value_of(game, board)
    hashed = hash_of(game, board)
    file(game, store(game, board, 0, 0), slot_for(game, board, hashed), hashed)
    enqueue(game, 0, 0, FIRST_LEVEL)
    set_fate(game, 0, WINNING if is_won(game, board) else WAITING)


def prepare(game: Game, board: Board) -> None:
    """For steps to be played from a board, and their results to be valued."""
    spread_talon(game, board)
    if has_waste(game) and board.passes != ENDLESS:
        score_waste(game, board, board.talon_size)


def go_on(game: Game, node_limit: int, work: int) -> int:
    while word_of(game, game.best, LINK) & 7 != WINNING:
        if 2 * game.node_count > game.slot_count and game.slot_count < game.most_slots:
            empty_the_table(game, 4 * game.slot_count)
        if work <= 0:
            return PAUSED
        if game.filed < game.node_count:
            file_again(game)
            work -= 1
            continue
        if game.unfinished == NO_NODE and not game.queue.stages:
            return GIVEN_UP if game.left_out else LOST
        if game.node_count >= node_limit:
            return PAUSED
        if not has_room(game):
            return FULL
        node = dequeue(game) if game.unfinished == NO_NODE else game.unfinished
        game.unfinished = NO_NODE if expand(game, node, node_limit) else node
        work -= 8 + game.step_count
    return WON


def expand(game: Game, node: int, node_limit: int) -> bool:
    """Returns whether it got to the end."""
    board, child, is_last_resort = game.board, game.child, game.queue.is_put_off != 0
    load(game, node, board)
    prepare(game, board)
    game.step_count = 0
    choices = CHOICES_AT_THE_ROOT if node == 0 else CHOICES
    if game.rules & STUCK_CARDS and not is_last_resort and is_stuck(game, board, choices):
        set_fate(game, node, STUCK)
        return True
    is_forced = list_steps(game, board)
    if not is_last_resort:
        set_fate(game, node, SEEN if game.step_count else NO_STEPS)

    # Rule "put_off", in any game. Steps that few wins need wait, and get only a small share.
    seldom, has_more = SELDOM if game.rules & PUT_OFF else 0, False
    enough = game.node_count + (game.breadth or MOST_STEPS)
    is_choosy = 0 < game.breadth < game.step_count
    for index in range(game.step_count if is_choosy else 0):
        promise = promise_of(game, board, game.steps[index], word_of(game, node, STEP))
        game.promises[index] = promise + (chance(game) * game.noise >> 16)
    for index in range(game.step_count):
        if game.node_count == enough:
            game.left_out = 1
            return True
        step = likeliest_step(game, index) if is_choosy else game.steps[index]
        if (step & seldom != 0) != is_last_resort:
            has_more = True
            continue
        if game.node_count >= node_limit or not has_room(game):
            return False
        game.queue.put_off_nodes += is_last_resort
        copy_board(game, board, child)
        play(game, child, step & ~SELDOM)
        if add_child(game, node, step & ~SELDOM):
            set_fate(game, node, FORCED if is_forced else EXPANDED)
            if is_won(game, child):
                game.best = game.node_count - 1
                set_fate(game, game.best, WINNING)
                return True
    if has_more and not is_last_resort:
        enqueue(game, node, LAST_RESORT, level_of(game, value_of(game, board)))
    return True


def likeliest_step(game: Game, first: int) -> int:
    """Of those from this one on, whose place it takes."""
    steps, promises, best = game.steps, game.promises, first
    for index in range(first + 1, game.step_count):
        best = index if promises[index] < promises[best] else best
    step, steps[best], promises[best] = steps[best], steps[first], promises[first]
    return step


def add_child(game: Game, parent: int, step: int) -> bool:
    child = game.child
    if child.moves > MOST_MOVES:
        game.left_out = 1
        return False
    hashed = hash_of(game, child)
    slot = slot_for(game, child, hashed)
    if slot < 0:
        return False
    node = store(game, child, parent, step)
    file(game, node, slot, hashed)

    value, stage = value_of(game, child) + game.pace * child.moves, stage_of(game, child)
    rank = value - (stage << 24)
    if rank < game.best_rank:
        game.best, game.best_rank = node, rank
    value += join_the_crowds(game, child)
    value += value_of_the_step(game, game.board, step, word_of(game, parent, STEP))
    if game.noise:
        value += chance(game) * game.noise >> 16
    enqueue(game, node, stage, level_of(game, value))
    return True


def level_of(game: Game, value: int) -> int:
    return max(0, min(FIRST_LEVEL + (value - game.first_value >> LEVEL_SHIFT), LEVELS - 1))


def stage_of(game: Game, board: Board) -> int:
    if game.stride:
        return min(board.moves // game.stride, LAST_RESORT - 1)
    stages, cards = game.setup.guess.stages, game.first_size
    if stages == 1 or cards == 0 or board.passes == ENDLESS:
        return 0
    drawn = (game.first_passes - board.passes + 1) * cards - (board.talon_size - board.waste)
    return (stages - 1) * drawn // ((game.first_passes + 1) * cards)


def step_to(game: Game, node: int) -> int:
    return word_of(game, node, STEP)


def write_line(game: Game, end: int) -> int:
    """The steps to a node. Returns how many."""
    length, node = 0, end
    while node:
        length, node = length + 1, word_of(game, node, PARENT)
    node = end
    for index in range(length):
        game.setup.line[length - 1 - index], node = step_to(game, node), word_of(game, node, PARENT)
    return length

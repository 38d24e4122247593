"""Depth-first search over steps, which can pause at any node and go on later."""

from ctypes import c_int16

from cardwidget.klondike.solver.kernel.board import (
    UP,
    Code,
    Layout,
    as_good_as_won,
    card_of,
    drawn_before,
    founded_before,
    is_sound,
    left_over,
)
from cardwidget.klondike.solver.kernel.cardsets import CARDS, NO_CARD, heights, next_up
from cardwidget.klondike.solver.kernel.relaxed import relaxed_game_is_lost
from cardwidget.klondike.solver.kernel.steps import (
    DRAW_ONE_FIRST,
    MOST_STEPS,
    NO_ROOM,
    RELAXED_GAME,
    RESTARTS,
    SEEN_BEFORE,
    STOCK_PLACE,
    Game,
    State,
    Stored,
    after,
    first_state,
    follow_ups,
    list_steps,
    load,
    raised,
    stock_place,
    store,
)
from cardwidget.klondike.solver.kernel.table import (
    LOST_IN_DRAW_ONE,
    Table,
    clear,
    key_of,
    recall,
    remember,
)
from cardwidget.wasm.records import Int8, Int32, record, row

# What a visit to a node finds,
OPEN, WON, SEEN, NO_STEPS, RELAXED_DEAD = range(5)
# and how else an attempt may end.
LOST, PAUSED, CUT_OFF, STACK_FULL, UNSOUND = range(5, 10)

ENDLESS = 1 << 61
WORK_IN_A_SLICE = 40_000
VISITS_IN_A_SLICE = 48  # Few, since the job is copied for every call.

FIRST_ATTEMPT = 150  # Nodes.
NOISE = 6
HARD = 10_000  # Nodes. Over nine deals in ten take fewer.

UNVISITED = -1


@record
class Visit:
    step: int
    attempt: Int32
    draw: Int8
    depth: Int8
    ending: Int8
    left_at: Int8  # The depth at which the attempt before this one ended.
    forced_by: Int32  # The rule that left the node a single step.
    partial: Int32


@record
class SearchJob:
    code: list[int] = Code
    rules: int
    node_limit: int
    recorded: int  # How many of the first nodes are to be reported as visits.
    most_buckets: int
    # The answers.
    outcome: int  # OPEN before the first slice, and PAUSED until the last.
    nodes: int
    buckets: int
    depth: int  # This many nodes, from the root down, have a step under way.
    steps: list[int] = row(CARDS)  # Those steps, once the game is won.
    visit_count: int
    visits: list[Visit] = row(VISITS_IN_A_SLICE, Visit)


@record
class Node:
    state: Stored
    key: int
    partial: int  # Whether only some of its steps are tried, so that their failure proves nothing.
    # The steps still to try, as a range of the game's stack of steps.
    first: int
    end: int


@record
class Search:
    game: Game
    path: list[Node] = row(CARDS + 1, Node)
    attempt: int
    attempt_length: int
    attempt_end: int
    left_at: int
    try_draw_one: int
    noise: int  # How much chance has to say in the order of steps.
    random: int
    appeals: list[int] = row(MOST_STEPS, c_int16)  # Of the steps on the stack.
    table: Table


def search_on(job: SearchJob, search: Search) -> None:
    """Entry point: search until there is a verdict, or for a slice of time."""
    game, draw = search.game, job.code[0]
    search.table.most_buckets = job.most_buckets
    if job.outcome == OPEN and not is_sound(job.code):
        job.outcome = UNSOUND
        return
    if job.outcome == OPEN:
        begin_search(search, job.rules)
        search.attempt_length = FIRST_ATTEMPT if job.rules & RESTARTS else ENDLESS
        search.try_draw_one = draw > 1 and job.rules & DRAW_ONE_FIRST != 0
        begin_attempt(job, search, True)
    job.visit_count, game.work = 0, 0
    while True:
        job.outcome = go_on(job, search)
        on_trial = game.layout.draw != draw
        if job.outcome == WON and on_trial:
            search.try_draw_one = False
        elif job.outcome != CUT_OFF:
            break
        # Rule "restarts". An early wrong turn can hide an easy win behind millions of nodes, so
        # start afresh now and then, in another order. What has been proved lost stays in the
        # table, and the attempts grow without bound, so one of them is complete.
        if not on_trial:
            search.attempt_length += search.attempt_length // 5
            search.noise = NOISE
        begin_attempt(job, search, not on_trial)
    job.buckets = search.table.buckets
    for depth in range(job.depth):
        job.steps[depth] = search.path[depth + 1].state.step


def is_soon_lost(job: SearchJob, search: Search, state: State, nodes: int) -> bool:
    """Whether one short attempt proves any position of the game lost. The table is kept."""
    job.nodes, job.node_limit, search.attempt_end, search.game.work = 0, nodes, ENDLESS, 0
    start_from(job, search, State(state.board, state.waste, state.progress, NO_CARD))
    return go_on(job, search) == LOST


def begin_search(search: Search, rules: int) -> None:
    clear(search.table)
    search.game.rules, search.game.lesson_count = rules, 0
    search.attempt, search.noise, search.random = -1, 0, 0


def begin_attempt(job: SearchJob, search: Search, may_be_a_trial: bool) -> None:
    draw, length, restarts = job.code[0], search.attempt_length, job.rules & RESTARTS
    # Rule "draw_one_first". Any line of draw three can be played in draw one, where proofs
    # are far shorter. So a hard position is tried there too, and if lost there is lost.
    if may_be_a_trial and search.try_draw_one and (job.nodes >= HARD or not restarts):
        draw, length = 1, length if restarts else HARD
    search.attempt, search.attempt_end = search.attempt + 1, job.nodes + length
    search.left_at = job.depth
    start_from(job, search, first_state(job.code, draw, search.game.layout))


def start_from(job: SearchJob, search: Search, state: State) -> None:
    job.depth, root = 0, search.path[0]
    store(root.state, state)
    root.first, root.end = 0, UNVISITED


def go_on(job: SearchJob, search: Search) -> int:
    game = search.game
    while True:
        node = search.path[job.depth]
        if node.end == UNVISITED:
            out_of_time = game.work >= WORK_IN_A_SLICE or job.visit_count == VISITS_IN_A_SLICE
            if job.nodes >= job.node_limit or out_of_time:
                return PAUSED
            if job.nodes >= search.attempt_end:
                return CUT_OFF
            ending = visit(search, node)
            if job.nodes < job.recorded:
                report(job, search, node, ending)
            job.nodes += 1
            game.work += 1
            if ending in (WON, STACK_FULL):
                return ending
        elif node.end == node.first and game.rules & SEEN_BEFORE and not node.partial:
            # Rule "seen_before". Steps never lead in a circle, so a node whose steps have all
            # failed is lost for good, whatever the path to it, and in later attempts too.
            remember(search.table, node.key, mark_of(game, load(node.state)))

        if node.end > node.first:
            job.depth += 1
            take_best_step(search, node, search.path[job.depth])
        elif job.depth > 0:
            job.depth -= 1
        else:
            return LOST


def visit(search: Search, node: Node) -> int:
    """Look at a node for the first time, and list its steps unless it ends here."""
    game, node.end, node.partial = search.game, node.first, False
    # Raising gives most arrangements of one position the same key.
    state = raised(load(node.state), False)
    if as_good_as_won(game.layout.draw, state.board):
        return WON
    node.key = key_of(state.progress, heights(state.board.founded))
    if recall(search.table, node.key) & marks_that_prove_a_loss(game, state):
        return SEEN
    if game.rules & RELAXED_GAME and relaxed_game_is_lost(game, state):
        return RELAXED_DEAD
    end = list_steps(game, state, node.first)
    if end == NO_ROOM:
        return STACK_FULL
    allowed = follow_ups(game, state)
    for index in range(node.first, end):
        step = game.steps[node.end] = game.steps[index]
        search.random = search.random * 6364136223846793005 + 1442695040888963407
        chance = (search.random >> 40 & 255) * search.noise
        search.appeals[node.end] = appeal_of(game.layout, step) + chance
        node.end += allowed >> card_of(step) & 1
    node.partial = node.end < end
    return OPEN if node.end > node.first else NO_STEPS


def mark_of(game: Game, state: State) -> int:
    return LOST_IN_DRAW_ONE if game.layout.draw == 1 else stock_place(game.layout, state)


def marks_that_prove_a_loss(game: Game, state: State) -> int:
    mark = mark_of(game, state)
    if game.layout.draw == 1 or not game.rules & STOCK_PLACE:
        return 1 << mark
    # Rule "stock_place". If taps lead from a lost position to this one, it is lost too. They lead
    # from any place to the regular cycle, and from three, six, ... cards earlier to here.
    in_step = game.layout.every_tap << left_over(game.layout, mark)
    return (1 << 24) - 1 if mark == 0 else in_step & (2 << mark) - 1


def appeal_of(layout: Layout, step: int) -> int:
    """Which step to try first: that changes how soon a win is found, never whether.

    The weights were tuned on deals 200,001 to 205,000.
    """
    card = card_of(step)
    turned = layout.beneath[card]
    if turned:
        # Uncover cards: in the deepest column first, and gladly one that can go straight up.
        rises = turned & next_up(founded_before(step)) != 0
        return 500 + 50 * layout.depth[card] + 300 * rises
    if layout.stock >> card & 1:
        # Take stock cards from the back, which leaves the threes ahead of them as they are.
        return 100 * (step & UP != 0) + 40 * drawn_before(layout, layout.stock, card)
    return 0


def take_best_step(search: Search, node: Node, child: Node) -> None:
    steps, appeals, best = search.game.steps, search.appeals, node.first
    for index in range(node.first + 1, node.end):
        if appeals[index] > appeals[best]:
            best = index
    store(child.state, after(load(node.state), search.game.layout, steps[best]))
    node.end -= 1
    steps[best], appeals[best] = steps[node.end], appeals[node.end]
    child.first, child.end = node.end, UNVISITED


def report(job: SearchJob, search: Search, node: Node, ending: int) -> None:
    entry = job.visits[job.visit_count]
    entry.step, entry.depth, entry.ending = node.state.step, job.depth, ending
    entry.attempt, entry.left_at = search.attempt, search.left_at
    entry.draw, entry.forced_by = search.game.layout.draw, search.game.forced_by
    entry.partial = node.partial
    job.visit_count += 1

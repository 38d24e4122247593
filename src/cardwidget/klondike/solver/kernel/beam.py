"""A short win from any win.

The first win that the search meets wanders through the stock. A beam search plays the game again,
a step at a time, counting moves and keeping only the most promising positions. It could lose them
all to dead ends, so the first of each layer is one that is sure to win: the next one along the line
that it was given. Each step takes a card from a pile or the stock, so all lines have as many steps.
"""

from ctypes import c_int32

from cardwidget.klondike.solver.kernel.board import (
    UP,
    Code,
    Layout,
    card_of,
    founded_before,
    last_of,
    lay_out,
    placeable,
    stock,
    taps_for,
    taps_to,
)
from cardwidget.klondike.solver.kernel.cardsets import (
    CARDS,
    heights,
    next_up,
    recoloured,
    suit_cards,
)
from cardwidget.klondike.solver.kernel.relaxed import relaxed_game_is_lost
from cardwidget.klondike.solver.kernel.search import (
    WORK_IN_A_SLICE,
    Search,
    SearchJob,
    begin_search,
    is_soon_lost,
)
from cardwidget.klondike.solver.kernel.steps import (
    ALL_RULES,
    PLAYED_STOCK,
    SAFE_MOVES,
    SAME_STEP,
    Game,
    State,
    Stored,
    after,
    first_state,
    list_steps,
    load,
    raised,
    store,
)
from cardwidget.klondike.solver.kernel.table import scrambled
from cardwidget.wasm.bits import lowest, size
from cardwidget.wasm.records import Int32, record, row

WIDEST = 1 << 16
MOST_CHILDREN = 12 * WIDEST
OUTLOOKS = 1 << 14
BUCKETS = 1 << 16
FINALISTS = 16
NONE = -1
UP_TO_FOURS = (1 << 16) - 1


@record
class BeamJob:
    code: list[int] = Code
    width: int  # A power of two.
    wary: int  # If not 0, each position is searched for so many nodes, to see if it is lost.
    known_length: int
    known: list[int] = row(CARDS)  # Steps to a position that is as good as won.
    # The answers.
    slices: int
    length: int  # The layers so far.
    rescued: int  # Whether the best line needed the known one to survive.
    crowded: int  # Whether any position was left out for want of room.
    line_count: int  # 0 until the end.
    lines: list[list[int]] = row(FINALISTS, row(CARDS))


@record
class Runner:
    state: Stored
    cost: int  # Moves so far, but for those that every win has: each card's move up.
    rescued: int


@record
class Child:
    step: int
    parent: Int32
    next: Int32  # Another child with the same outlook.


@record
class Beam:
    game: Game
    count: int  # The runners of this layer,
    expanded: int  # and how many of them have listed their children.
    kept: int  # The runners of the next layer.
    child_count: int
    outlook: int  # No child that is still waiting has a lower one,
    worst: int  # or a higher one.
    crossers: int  # Cards that lie on a lower one of their suit, and so must go across.
    sure_key: int
    waiting: list[int] = row(OUTLOOKS, c_int32)  # The first child of each outlook.
    keys: list[int] = row(8 * WIDEST)  # A hash set of the positions met in the next layer.
    key_count: int
    runners: list[Runner] = row(2 * WIDEST, Runner)  # Of even and odd layers.
    children: list[Child] = row(MOST_CHILDREN, Child)
    history: list[Child] = row(CARDS * WIDEST, Child)  # How each runner of each layer came about.
    search_job: SearchJob
    search: Search


def shorten_on(job: BeamJob, beam: Beam) -> None:
    """Entry point: go on until there are lines, or for a slice of time."""
    game = beam.game
    if job.slices == 0:
        begin(job, beam)
    job.slices, game.work = job.slices + 1, 0
    while game.work < WORK_IN_A_SLICE:
        board = load(runner(job, beam, job.length, 0).state).board
        if not board.bases | board.turns:
            trace_back(job, beam)
            return
        if beam.expanded < beam.count:
            expand(job, beam)
        elif not keep_a_child(job, beam):
            job.length += 1
            begin_layer(job, beam)


def begin(job: BeamJob, beam: Beam) -> None:
    layout, root = beam.game.layout, runner(job, beam, 0, 0)
    # Forcing or putting off a stock card would ignore the taps that it costs.
    beam.game.rules = SAME_STEP | SAFE_MOVES | PLAYED_STOCK
    beam.game.lesson_count = 0
    beam.search.table.most_buckets = BUCKETS
    begin_search(beam.search, ALL_RULES)
    lay_out(job.code, job.code[0], beam.search.game.layout)
    store(root.state, raised(first_state(job.code, job.code[0], layout), True))
    root.cost = root.rescued = beam.crossers = 0
    for card in range(CARDS):
        under = layout.beneath[card]
        while under:
            beam.crossers |= (under & suit_cards(card) & (1 << card) - 1 != 0) << card
            under = layout.beneath[lowest(under)]
    beam.kept, beam.outlook, beam.worst = 1, 0, OUTLOOKS - 1
    begin_layer(job, beam)


def begin_layer(job: BeamJob, beam: Beam) -> None:
    for outlook in range(beam.outlook, beam.worst + 1):
        beam.waiting[outlook] = NONE
    for slot in range(8 * job.width):
        beam.keys[slot] = 0
    beam.count, beam.expanded, beam.kept, beam.child_count = beam.kept, 0, 1, 0
    beam.outlook, beam.worst, beam.key_count = OUTLOOKS, 0, 0


def runner(job: BeamJob, beam: Beam, layer: int, index: int) -> Runner:
    return beam.runners[(layer & 1) * job.width + index]


def expand(job: BeamJob, beam: Beam) -> None:
    """Put the children of the next runner in line, by their outlook."""
    game, parent = beam.game, runner(job, beam, job.length, beam.expanded)
    state = load(parent.state)
    count = list_steps(game, state, 0)
    if beam.expanded == 0:
        # Beyond the known line, any step wins.
        step = job.known[job.length] if job.length < job.known_length else game.steps[0]
        sure = raised(after(state, game.layout, step), True)
        beam.sure_key = key_in_layer(sure)
        keep(job, beam, 0, 0, sure)
        runner(job, beam, job.length + 1, 0).rescued = True
    job.crowded |= count > MOST_CHILDREN - beam.child_count
    for index in range(min(count, MOST_CHILDREN - beam.child_count)):
        step, child = game.steps[index], beam.children[beam.child_count]
        cost = parent.cost + cost_of(game.layout, state, step)
        outlook = 16 * cost + prospects(beam, raised(after(state, game.layout, step), True))
        outlook = min(max(outlook + OUTLOOKS // 4, 0), OUTLOOKS - 1)
        child.step, child.parent, child.next = step, beam.expanded, beam.waiting[outlook]
        beam.waiting[outlook] = beam.child_count
        beam.outlook, beam.worst = min(beam.outlook, outlook), max(beam.worst, outlook)
        beam.child_count += 1
        game.work += 1
    beam.expanded += 1


def cost_of(layout: Layout, state: State, step: int) -> int:
    """The moves that a step adds to those that every win has."""
    board, card = state.board, card_of(step)
    cost = 2 * size(board.founded & ~founded_before(step)) + (step & UP == 0)
    if board.reach >> card & 1:
        cost += taps_to(layout, stock(board), state.waste, card)
    return cost


def prospects(beam: Beam, state: State) -> int:
    """A guess at how many more moves this position needs than its rivals, in 16ths of a move.

    The weights were tuned, by random search, on deals 200,001 to 210,000.
    """
    board, layout = state.board, beam.game.layout
    taps_left = taps_for(layout, size(board.turns) - state.waste)
    crossers = size((board.hidden | board.bases) & beam.crossers)
    movable_bases = size(board.bases & placeable(board.bases, board.loose))
    waste = waste_cards(layout, state)
    shared = 17 * crossers + 4 * size((stock(board) | board.loose) & UP_TO_FOURS)
    if layout.draw == 1:
        # The waste needs another pass, and its cards hold up those of their suit.
        in_the_way = size(waste & recoloured(stock(board) | board.hidden) >> 4)
        low = 7 * size(board.hidden & UP_TO_FOURS) + 4 * size(waste & UP_TO_FOURS)
        passes = 24 * taps_left + 19 * state.waste + 7 * in_the_way
        return (
            shared
            + passes
            + low
            + 10 * size(board.hidden)
            - 4 * size(board.bases)
            + 3 * movable_bases
        )
    rising = size(next_up(board.founded) & (board.reach | board.bases | board.loose))
    low = 4 * size((board.hidden | waste) & UP_TO_FOURS)
    passes = 8 * taps_left + 5 * state.waste
    return shared + passes - low - 10 * rising - 9 * size(board.bases) + 8 * movable_bases


def waste_cards(layout: Layout, state: State) -> int:
    turns = state.board.turns
    for _ in range(size(turns) - state.waste):
        turns &= turns - 1
    return stock(state.board) & ~layout.later[last_of(layout, turns)] if turns else 0


def keep_a_child(job: BeamJob, beam: Beam) -> bool:
    """Consider the most promising child that still waits. False if the layer is complete."""
    while beam.outlook <= beam.worst and beam.waiting[beam.outlook] == NONE:
        beam.outlook += 1
    if beam.outlook > beam.worst:
        return False
    if beam.kept == job.width or beam.key_count >= 6 * job.width:
        job.crowded = True
        return False
    game, child = beam.game, beam.children[beam.waiting[beam.outlook]]
    beam.waiting[beam.outlook] = child.next
    parent = runner(job, beam, job.length, child.parent)
    state = raised(after(load(parent.state), game.layout, child.step), True)
    key = key_in_layer(state)
    game.work += 1
    if is_new(job, beam, key):
        if key == beam.sure_key:
            keep(job, beam, 0, child.parent, state)
        elif not is_dead_end(job, beam, state):
            keep(job, beam, beam.kept, child.parent, state)
            beam.kept += 1
    return True


def is_dead_end(job: BeamJob, beam: Beam, state: State) -> bool:
    if relaxed_game_is_lost(beam.game, state):
        return True
    if not job.wary:
        return False
    lost = is_soon_lost(beam.search_job, beam.search, state, job.wary)
    beam.game.work += beam.search.game.work
    return lost


def key_in_layer(state: State) -> int:
    return (state.progress << 5 | state.waste) << 16 | heights(state.board.founded)


def is_new(job: BeamJob, beam: Beam, key: int) -> bool:
    mask = 8 * job.width - 1
    slot = scrambled(key) & mask
    while beam.keys[slot]:
        if beam.keys[slot] == key:
            return False
        slot = slot + 1 & mask
    beam.keys[slot] = key
    beam.key_count += 1
    return True


def keep(job: BeamJob, beam: Beam, index: int, parent_index: int, state: State) -> None:
    parent = runner(job, beam, job.length, parent_index)
    kept, past = (
        runner(job, beam, job.length + 1, index),
        beam.history[job.length * job.width + index],
    )
    store(kept.state, state)
    kept.cost = parent.cost + cost_of(beam.game.layout, load(parent.state), state.step)
    kept.rescued = parent.rescued
    past.step, past.parent = state.step, parent_index


def trace_back(job: BeamJob, beam: Beam) -> None:
    """Write out the cheapest lines, the very cheapest first."""
    for line in range(min(FINALISTS, beam.count)):
        best = 0
        for index in range(beam.count):
            if runner(job, beam, job.length, index).cost < runner(job, beam, job.length, best).cost:
                best = index
        winner = runner(job, beam, job.length, best)
        if line == 0:
            job.rescued = winner.rescued
        winner.cost = OUTLOOKS
        for layer in range(job.length - 1, -1, -1):
            past = beam.history[layer * job.width + best]
            job.lines[line][layer], best = past.step, past.parent
        job.line_count += 1

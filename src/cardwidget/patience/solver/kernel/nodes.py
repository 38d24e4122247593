"""The boards that a search has met, a hash table to find them by, and the queue of open ones.

A node is a few words of the arena. It holds its whole board, so two boards are never mistaken for
each other.
"""

from cardwidget.patience.solver.kernel.boards import fixed_places, reckon_foundations
from cardwidget.patience.solver.kernel.features import CROWD, THRONG
from cardwidget.patience.solver.kernel.memory import (
    LEVELS,
    MOST_CROWDS,
    PILE_WORDS,
    STAGES,
    Board,
    Game,
    weigh,
)
from cardwidget.patience.solver.kernel.piles import EMPTY
from cardwidget.patience.solver.kernel.vocabulary import (
    EARLIER_STOCK,
    ENDLESS,
    LIFT_ANY,
    TWINS,
    comes_up,
)
from cardwidget.wasm.bits import lowest, size, width

# The words of a node. LINK has what became of it, and above that the next node of its queue.
PARENT, LINK, STEP, CLOCK, FOUNDATIONS, TALON = range(6)

PILES_OF_A_STEP = 512  # More than listing and playing one can make.
NO_NODE = (1 << 24) - 1
LAST_RESORT = STAGES  # The stage of the steps that were put off.
FIRST_WAIT, SHARE = 2048, 32  # After so many nodes, those steps get one in so many.


def make_arena(game: Game, words: int) -> None:
    """Or a larger one, to whose end the nodes move."""
    most_slots = min(1 << width(words // 6) - 1, 1 << 25)
    slots_at = words - most_slots
    for index in range(1, game.node_count * game.node_words + 1):
        game.arena.words[slots_at - index] = game.arena.words[game.slots_at - index]
    game.words, game.slots_at, game.most_slots = words, slots_at, most_slots


def empty_the_table(game: Game, slots: int) -> None:
    game.slot_count, game.filed = min(slots, game.most_slots), 0
    for slot in range(game.slot_count):
        game.arena.words[game.slots_at + slot] = 0
    for index in range(crowd_count(game)):
        game.crowds[index] = 0


def crowd_count(game: Game) -> int:
    return min(game.slot_count >> 2, MOST_CROWDS)


def has_room(game: Game) -> bool:
    """For one more node, and all the piles that a step could make."""
    piles_end = (game.pile_count + PILES_OF_A_STEP) * PILE_WORDS
    most_nodes = min(game.slot_count - (game.slot_count >> 2), NO_NODE)
    return piles_end < address(game, game.node_count) and game.node_count < most_nodes


def address(game: Game, node: int) -> int:
    return game.slots_at - (node + 1) * game.node_words


def word_of(game: Game, node: int, word: int) -> int:
    return game.arena.words[address(game, node) + word]


def set_fate(game: Game, node: int, fate: int) -> None:
    at = address(game, node) + LINK
    game.arena.words[at] = game.arena.words[at] & ~7 | fate


def store(game: Game, board: Board, parent: int, step: int) -> int:
    words, node = game.arena.words, game.node_count
    at, game.node_count = address(game, node), node + 1
    words[at + PARENT], words[at + LINK], words[at + STEP] = parent, 0, step
    words[at + CLOCK] = board.waste | board.passes << 7 | board.moves << 14
    words[at + FOUNDATIONS] = board.foundations
    for word in range(game.talon_words):
        words[at + TALON + word] = board.talon[word]
    at += TALON + game.talon_words
    for place in range(game.setup.fields.places):
        words[at + place] = board.piles[place]
    return node


def load_key(game: Game, node: int, board: Board) -> None:
    words, at = game.arena.words, address(game, node)
    clock, board.foundations = words[at + CLOCK], words[at + FOUNDATIONS]
    board.waste, board.passes, board.moves = clock & 127, clock >> 7 & 127, clock >> 14
    cards = occupied = 0
    for word in range(game.talon_words):
        board.talon[word] = words[at + TALON + word]
        cards += size(board.talon[word])
    at += TALON + game.talon_words
    for place in range(game.setup.fields.places):
        board.piles[place] = words[at + place]
        occupied |= (words[at + place] != EMPTY) << place
    board.talon_size, board.occupied = cards, occupied


def load(game: Game, node: int, board: Board) -> None:
    load_key(game, node, board)
    reckon_foundations(game, board)


# Finding a board again.


def identity(game: Game, pile: int) -> int:
    # Rule "twins", where "whole_runs" holds, colours alternate and no space takes just any card. A
    # run can go to and fro between the two cards of its parent's rank and colour, and is moved off
    # either when that can go up. So it does not matter which top run a card lies in.
    return game.arena.piles[pile].base if game.rules & TWINS else pile


def scrambled(number: int) -> int:
    spread = number * 0x9E3779B1 & 0x7FFFFFFF
    return spread * spread >> 16


def finished(game: Game, board: Board, total: int) -> int:
    for word in range(game.talon_words):
        total = total * 31 + board.talon[word] * 0x85EBCA6B
    total &= (1 << 56) - 1
    return (total ^ total >> 25) * 0x2545F4914F6CDD1D >> 30 & (1 << 33) - 1


def hash_of(game: Game, board: Board) -> int:
    fixed, total = fixed_places(game, board), board.foundations * 0x3C6EF372
    for place in range(game.setup.fields.places):
        total += scrambled(identity(game, board.piles[place])) * (1 + (fixed >> place & 1) * place)
    return finished(game, board, total)


def slot_for(game: Game, board: Board, hashed: int) -> int:
    """The address of an empty slot for a board, or -1 if one as good has been met."""
    words, slot, tag = game.arena.words, hashed >> 8, hashed & 255
    while True:
        slot &= game.slot_count - 1
        entry = words[game.slots_at + slot]
        if entry == 0:
            return game.slots_at + slot
        if entry & 255 == tag and is_as_good(game, (entry >> 8) - 1, board):
            return -1
        slot += 1


def file(game: Game, node: int, slot: int, hashed: int) -> None:
    game.arena.words[slot] = node + 1 << 8 | hashed & 255
    game.filed += 1


def file_again(game: Game) -> None:
    """The next node that a new table lacks."""
    load_key(game, game.filed, game.child)
    hashed = hash_of(game, game.child)
    slot = hashed >> 8 & game.slot_count - 1
    while game.arena.words[game.slots_at + slot]:
        slot = slot + 1 & game.slot_count - 1
    file(game, game.filed, game.slots_at + slot, hashed)
    join_the_crowds(game, game.child)


def is_as_good(game: Game, node: int, board: Board) -> bool:
    words, at = game.arena.words, address(game, node)
    if words[at + FOUNDATIONS] != board.foundations:
        return False
    for word in range(game.talon_words):
        if words[at + TALON + word] != board.talon[word]:
            return False
    waste, passes = words[at + CLOCK] & 127, words[at + CLOCK] >> 7 & 127
    if (waste != board.waste or passes != board.passes) and not leads_to(
        game, waste, passes, board
    ):
        return False
    return has_the_piles(game, at + TALON + game.talon_words, board)


def leads_to(game: Game, waste: int, passes: int, board: Board) -> bool:
    # Rule "earlier_stock", in any game with a waste. If taps alone lead from one position to
    # another, or to that with more passes left, the second has no win that the first lacks.
    if not game.rules & EARLIER_STOCK or passes < board.passes:
        return False
    draw, cards = game.setup.fields.draw, board.talon_size
    may_turn = passes > board.passes or passes == ENDLESS
    return comes_up(draw, cards, waste, board.waste) or (
        may_turn and comes_up(draw, cards, 0, board.waste)
    )


def has_the_piles(game: Game, at: int, board: Board) -> bool:
    words, odd = game.arena.words, 0
    for place in range(game.setup.fields.places):
        odd |= (words[at + place] != board.piles[place]) << place
    fixed, unmatched = fixed_places(game, board), odd
    while odd:
        place, odd = lowest(odd), odd & odd - 1
        wanted = identity(game, board.piles[place])
        others = unmatched & (1 << place if fixed >> place & 1 else ~fixed)
        while others and identity(game, words[at + lowest(others)]) != wanted:
            others &= others - 1
        if not others:
            return False
        unmatched ^= others & -others
    return True


def join_the_crowds(game: Game, board: Board) -> int:
    """What it counts against a board that others were like it.

    Shuffling runs about gives thousands of boards that look equally good, and lead nowhere. So the
    more have differed only in that, the worse the next one is. The same goes for those that have
    uncovered the same cards or, with none face down, sent the same ones up.
    """
    alike = unseen = 0
    for place in range(game.setup.fields.columns):
        pile = game.arena.piles[board.piles[place]]
        alike += pile.loose if game.setup.fields.lift == LIFT_ANY else scrambled(pile.base)
        unseen += scrambled(pile.unseen)
    close = counted(game, finished(game, board, alike))
    far = counted(game, scrambled(scrambled((unseen or board.foundations) & 0xFFFFFFFF) + 1))
    return weigh(game, CROWD + close) + weigh(game, THRONG + far)


def counted(game: Game, hashed: int) -> int:
    """One more of a kind. Returns how many there are, as a power of two."""
    index = hashed >> 8 & crowd_count(game) - 1
    game.crowds[index] += 1
    return min(width(game.crowds[index]) - 1, 19)


# The queue. The stages take turns, and each gives the node of its lowest level.


def enqueue(game: Game, node: int, stage: int, level: int) -> None:
    queue, block, at = game.queue, level >> 6, stage * LEVELS + level
    if not queue.stages >> stage & 1:
        queue.stages, queue.blocks[stage] = queue.stages | 1 << stage, 0
    if not queue.blocks[stage] >> block & 1:
        queue.blocks[stage] |= 1 << block
        queue.levels[at >> 6] = 0
    following = queue.heads[at] if queue.levels[at >> 6] >> (level & 63) & 1 else NO_NODE
    queue.levels[at >> 6] |= 1 << (level & 63)
    queue.heads[at], link = node, address(game, node) + LINK
    game.arena.words[link] = following << 3 | game.arena.words[link] & 7


def dequeue(game: Game) -> int:
    queue = game.queue
    usual = queue.stages & ~(1 << LAST_RESORT)
    is_overdue = game.node_count > FIRST_WAIT + SHARE * queue.put_off_nodes
    queue.is_put_off = usual == 0 or (is_overdue and usual != queue.stages)
    if queue.is_put_off:
        return first_of(game, LAST_RESORT)
    queue.turns -= 1
    if queue.turns <= 0 or not usual >> queue.stage & 1:
        later = usual & -2 << queue.stage
        queue.stage, queue.turns = lowest(later if later else usual), game.burst
    return first_of(game, queue.stage)


def first_of(game: Game, stage: int) -> int:
    queue = game.queue
    block = lowest(queue.blocks[stage])
    row = (stage * LEVELS >> 6) + block
    at = (row << 6) + lowest(queue.levels[row])
    node = queue.heads[at]
    queue.heads[at] = word_of(game, node, LINK) >> 3
    if queue.heads[at] == NO_NODE:
        queue.levels[row] &= queue.levels[row] - 1
        if queue.levels[row] == 0:
            queue.blocks[stage] ^= 1 << block
            if queue.blocks[stage] == 0:
                queue.stages ^= 1 << stage
    return node

"""Yukon in *outline*: which cards have moved and which are up, but not on which twin each lies.

Rule "outlines", for the games of `has_outlines`. A card that has left the card that it was dealt on
lies on a parent until it goes up, so it is enough to count whether the parents have room. Even that
is done only for the *strict* cards. Any other moves as soon as a parent has been uncovered, is in
nobody's way, and leaves the search no choice to make. Each real win is a win in outline, so a loss
in outline is a proof. `outlines.py` chooses the strict cards.

Every choice moves a card for good, so none leads in a circle. The table of lost outlines is only a
cache, and still holds when more cards become strict.
"""

from cardwidget.patience.solver.kernel.boards import lay_out
from cardwidget.patience.solver.kernel.memory import Game, Job, Outline, chance
from cardwidget.patience.solver.kernel.stuck import children_of, survey, twins
from cardwidget.patience.solver.kernel.vocabulary import (
    ALL,
    ALTERNATE,
    FACES,
    KINGS,
    KINGS_ONLY,
    LOST,
    NEW,
    PAUSED,
    WON,
)
from cardwidget.wasm.bits import lowest, size, width

GOES_UP = 64
"""An *event* is the face of a card that moves, or that plus this."""

NO_EVENT = -1

AFRESH = -1
"""As a job's depth, it begins another attempt."""

NODES_IN_A_SLICE = 10_000
ENTRIES, KEY_BITS = 1 << 18, 56


def outline_on(job: Job, game: Game) -> None:
    """Entry point: search depth first, for a slice of time. A win's line is of events."""
    own, pause_at = game.outlines, min(job.nodes + NODES_IN_A_SLICE, job.node_limit)
    if job.outcome == NEW:
        begin(job, game)
    job.outcome = PAUSED
    if job.depth == AFRESH:
        own.strict, job.depth = job.strict, 0
        own.strict_hosts = 0
        for face in range(FACES):
            own.strict_hosts |= (game.setup.fields.children[face] & own.strict != 0) << face
            own.urgency[face] = face + chance(game) % FACES
        copy_outline(own.start, own.path[0])
        meet(job, game, own.path[0])
    while job.outcome == PAUSED and job.nodes < pause_at:
        now = own.path[job.depth]
        if now.may_move | now.may_rise:
            job.depth += 1
            take_a_choice(game, now, own.path[job.depth])
            meet(job, game, own.path[job.depth])
            continue
        if now.number >= 0:
            remember(game, now, job.nodes - now.number)
        job.depth, job.outcome = job.depth - 1, PAUSED if job.depth else LOST


def begin(job: Job, game: Game) -> None:
    own, easier, survey_of = game.outlines, game.easier, game.easier.prospects[0]
    game.random, game.blind, game.rules = job.seed, 0, 0
    lay_out(game, game.board)
    survey(game, game.board, survey_of)
    own.face_up, own.start.up, own.start.moved = survey_of.liftable, survey_of.up, easier.built
    own.start.uncovered, own.start.length = survey_of.free, 0
    for face in range(FACES):
        own.over[face] = 0
    cards = easier.in_columns
    while cards:
        face, cards = lowest(cards), cards & cards - 1
        own.start.uncovered |= easier.under[face] * (easier.built >> face & 1)
        if easier.under[face]:
            own.over[lowest(easier.under[face])] = 1 << face
    for entry in range(ENTRIES):  # This overwrites the piles, which are not needed again.
        game.arena.entries[entry] = 0


def copy_outline(now: Outline, copy: Outline) -> None:
    copy.up, copy.moved, copy.uncovered, copy.length = now.up, now.moved, now.uncovered, now.length


def take_a_choice(game: Game, now: Outline, then: Outline) -> None:
    copy_outline(now, then)
    if not now.may_move:
        do(game, then, lowest(now.may_rise) + GOES_UP)
        now.may_rise &= now.may_rise - 1
        return
    cards, best, urgency = now.may_move, lowest(now.may_move), game.outlines.urgency
    while cards:
        best = lowest(cards) if urgency[lowest(cards)] > urgency[best] else best
        cards &= cards - 1
    now.may_move ^= 1 << best
    do(game, then, best)


def do(game: Game, now: Outline, event: int) -> None:
    face = event & GOES_UP - 1
    game.setup.line[now.length] = event
    now.length, now.uncovered = now.length + 1, now.uncovered | game.easier.under[face]
    now.up |= (event >= GOES_UP) << face
    now.moved = (now.moved | 1 << face) & ~now.up


def meet(job: Job, game: Game, now: Outline) -> None:
    """Do all that is harmless, and list the choices that are left."""
    event = harmless_event(game, now)
    while event != NO_EVENT:
        do(game, now, event)
        event = harmless_event(game, now)
    now.may_move = now.may_rise = 0
    now.number = -1
    if now.up == ALL:
        job.outcome, job.length = WON, now.length
    elif not is_known(game, now):
        now.number, job.nodes = job.nodes, job.nodes + 1
        if grounded(game, now, 0) | now.up == ALL:
            now.may_move = movable(game, now) & game.outlines.strict
            now.may_rise = able_to_rise(game, now)


def harmless_event(game: Game, now: Outline) -> int:
    fields, strict = game.setup.fields, game.outlines.strict
    cards = next_up(now)
    while cards:
        if not fields.children[lowest(cards)] & strict & ~now.up:
            return lowest(cards) + GOES_UP
        cards &= cards - 1
    cards = movable(game, now) & ~strict
    while cards:
        face, cards = lowest(cards), cards & cards - 1
        parents = fields.parents[face] & hosts(game, now)
        if not parents or parents & (now.up | grounded(game, now, 1 << face)):
            return face
    return NO_EVENT


def next_up(now: Outline) -> int:
    return now.uncovered & (now.up << 4 | 15) & ~now.up


def hosts(game: Game, now: Outline) -> int:
    """The cards that have been uncovered. One that no strict card needs stays so when it is up."""
    return now.uncovered & ~(now.up & game.outlines.strict_hosts)


def twins_in(game: Game, faces: int) -> int:
    return twins(faces) if game.setup.fields.build == ALTERNATE else 0


def movable(game: Game, now: Outline) -> int:
    """Those of the cards that lie as they were dealt for which there is room elsewhere."""
    own, easier, uncovered = game.outlines, game.easier, hosts(game, now)
    placed = now.moved & own.strict
    fitting = children_of(game, uncovered) & ~twins_in(game, placed)
    fitting |= children_of(game, uncovered & twins_in(game, uncovered))
    spaces = easier.spaces + size(easier.on_the_floor & (now.moved | now.up))
    if game.setup.fields.spaces == KINGS_ONLY and spaces > size(placed & KINGS):
        fitting |= KINGS & ~easier.on_the_floor
    return fitting & (own.face_up | now.uncovered) & ~(now.moved | now.up)


def able_to_rise(game: Game, now: Outline) -> int:
    """Those that have no child on them, or a twin to take it."""
    cards, able = next_up(now), 0
    while cards:
        card, face, cards = cards & -cards, lowest(cards), cards & cards - 1
        room = size((card | twins_in(game, card)) & hosts(game, now))
        able |= card if room > size(game.setup.fields.children[face] & now.moved) else 0
    return able


def grounded(game: Game, now: Outline, without: int) -> int:
    """The cards that can rest on the table by way of others. No card can lie on its own pile."""
    own, as_dealt, found = game.outlines, ~(now.moved | now.up), 0
    newly = game.easier.on_the_floor & as_dealt | now.moved & (KINGS | ~own.strict)
    while newly & ~(found | without):
        cards = newly & ~(found | without)
        found |= cards
        newly = children_of(game, cards & now.uncovered) & now.moved
        while cards:
            newly, cards = newly | own.over[lowest(cards)] & as_dealt, cards & cards - 1
    return found


# The table. Of two neighbours, the first keeps the outline that took longer to prove lost.


def key_of(now: Outline) -> int:
    """In each suit the lowest bit tells the foundation's height, and the others what has moved."""
    return now.moved << 4 | (now.up << 4 | 15) & ~now.up


def entry_for(key: int) -> int:
    return (key ^ key >> 25) * 0x2545F4914F6CDD1D >> 32 & ENTRIES - 2


def is_known(game: Game, now: Outline) -> bool:
    key, entries, keys = key_of(now), game.arena.entries, (1 << KEY_BITS) - 1
    return entries[entry_for(key)] & keys == key or entries[entry_for(key) + 1] & keys == key


def remember(game: Game, now: Outline, nodes: int) -> None:
    key, entries = key_of(now), game.arena.entries
    at = entry_for(key)
    if width(nodes) >= entries[at] >> KEY_BITS:
        entries[at], entries[at + 1] = key | width(nodes) << KEY_BITS, entries[at]
    else:
        entries[at + 1] = key | width(nodes) << KEY_BITS

"""One search by the kernel, driven slice by slice within its limits and its memory."""

from collections.abc import Callable, Iterator

from cardwidget.core.game import Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work, counted_from
from cardwidget.klondike.solver.solutions import search_in_slices as search_klondike
from cardwidget.patience.position import Game, Position
from cardwidget.patience.solver.encoding import encoder_of, setup_of
from cardwidget.patience.solver.engine import (
    ALL_RULES,
    ENDLESS,
    KERNEL,
    SMALL_ARENA,
    Found,
    new_job,
    read_line,
    workspace_size,
)
from cardwidget.patience.solver.guesses import shaken
from cardwidget.patience.solver.kernel import memory
from cardwidget.patience.solver.kernel.clearing import MOST_PASSES, clear_on
from cardwidget.patience.solver.kernel.search import search_on
from cardwidget.patience.solver.kernel.vocabulary import (
    EASIER_KLONDIKE,
    FACES,
    FRESH_STARTS,
    FULL,
    LOST,
    NEW,
    OUTLINES,
    PAUSED,
    WON,
)
from cardwidget.patience.solver.outlines import has_outlines, search_outlines
from cardwidget.patience.solver.specialist import has_an_easier_klondike, sound_klondike
from cardwidget.wasm.runner import Instance

USUAL_MEMORY_MB, LEAST_MEMORY_MB = 512, 8

_BYTES_BESIDE_THE_ARENA = 4 << 20
# A search that has filled its memory can no longer prove a loss, but another order may find a win.
_STARTS_ONCE_FULL, _NOISE = 3, 128
_FIRST_SHAKE = 40_000  # Nodes.

Adviser = Callable[[Position, Limits], Work[Found]]
Turns = tuple[tuple[int, int], ...]
"""After so many nodes of its own, the search gives another kind of search so many."""
_SPECIALIST_TURNS: Turns = ((1_000, 5_000), (100_000, 200_000), (2_000_000, 5_000_000))
_OUTLINE_TURNS: Turns = ((20_000, 2_000_000), (500_000, 20_000_000))

_SMALL_TABLE = SMALL_ARENA // 8  # Nodes of the depth-first search.
_VERDICTS = {WON: Verdict.WINNABLE, LOST: Verdict.UNWINNABLE}

Watcher = Callable[[Instance, memory.Job], None]


def fits_a_word(position: Position) -> bool:
    """Whether the depth-first search of chains and pairs can take it."""
    game = position.game
    if not game.clears or game.cells or (position.passes_left or 0) > MOST_PASSES:
        return False
    talon = (position.stock, position.waste) if game.goal == "pairs" else ()
    return game.packs == 1 or sum(map(len, position.columns + talon)) <= FACES


def search(
    position: Position,
    limits: Limits,
    rules: int = ALL_RULES,
    memory_mb: float = USUAL_MEMORY_MB,
    *,
    guess: bytes | None = None,
    pace: int = 0,
    beam: tuple[int, int] = (0, 0),
    noise: int = 0,
    seed: int = 0,
    recorded: int = 0,
    watchers: tuple[Watcher | None, Watcher | None] = (None, None),
) -> Work[Found]:
    """The ``watchers`` are called after each slice and at the end. The others are the ``Job``'s."""
    setup, job = setup_of(position, guess), new_job(rules)
    job.pace, job.noise, job.seed, job.end = pace, noise, seed, recorded
    job.stride, job.beam = beam
    entry_point = clear_on if fits_a_word(position) else search_on
    most_nodes = ENDLESS if limits.nodes is None else min(limits.nodes, ENDLESS)
    ask, turns = _second_opinion(position, rules)
    starts = _starts(position.game, rules, guess)
    _, length, _ = next(starts)
    verdict, advice, others, (after_a_slice, at_the_end) = None, None, 0, watchers
    with KERNEL.borrowed(memory.Game, workspace_size(SMALL_ARENA)) as instance:
        instance.write(setup)
        while not (limit := limits.reached(others + job.nodes)):
            job.node_limit = min(most_nodes - others, length, turns[0][0] if turns else ENDLESS)
            instance.run(entry_point, job)
            if after_a_slice:
                after_a_slice(instance, job)
            if verdict := _VERDICTS.get(job.outcome):
                break
            is_large = job.outcome == FULL or (entry_point is clear_on and job.nodes > _SMALL_TABLE)
            if is_large and instance.reusable:
                job.words = _make_room(instance, memory_mb)
            elif job.outcome != PAUSED or job.nodes >= length:
                if not (start := next(starts, None)):
                    limit = "nodes"
                    break
                others, job.nodes, job.outcome = others + job.nodes, 0, NEW
                (guess, length, job.noise), job.seed, turns = start, job.seed + 1, ()
                instance.write(setup_of(position, guess))
            if turns and job.nodes >= turns[0][0]:
                spent = others + job.nodes
                own = limits.within(nodes=min(turns[0][1], most_nodes - spent))
                advice = yield from counted_from(spent, ask(position, own))
                others, turns = others + advice.nodes, turns[1:] if advice.stopped_by else ()
                if advice.verdict != Verdict.UNKNOWN:
                    break
            yield others + job.nodes
        if at_the_end:
            at_the_end(instance, job)
        if advice and advice.verdict != Verdict.UNKNOWN:
            return advice._replace(nodes=others + job.nodes)
        steps = () if verdict == Verdict.UNWINNABLE else read_line(instance, job)
        return Found(
            verdict or Verdict.UNKNOWN, others + job.nodes, limit, steps, rules, job.cards_left
        )


def _starts(game: Game, rules: int, guess: bytes | None) -> Iterator[tuple[bytes | None, int, int]]:
    """Of each search from the start: its guess, its most nodes and its noise."""
    if rules & FRESH_STARTS and not guess:
        length = _FIRST_SHAKE
        for seed in range(encoder_of(game).shakes):
            yield shaken(game, seed) if seed else None, length, 0
            length += length // 5
    yield guess, ENDLESS, 0
    if rules & FRESH_STARTS:
        yield from [(guess, ENDLESS, _NOISE)] * _STARTS_ONCE_FULL


def _make_room(instance: Instance, memory_mb: float) -> int:
    """All at once, since the nodes have to move. Returns the words that fit."""
    instance.reusable = False
    words = int(min(memory.MOST_WORDS, (memory_mb * 2**20 - _BYTES_BESIDE_THE_ARENA) / 4))
    while True:
        try:
            instance.reserve(workspace_size(words))
        except MemoryError:
            words = max(words // 2, SMALL_ARENA)
        else:
            return words


def _second_opinion(position: Position, rules: int) -> tuple[Adviser, Turns]:
    if rules & OUTLINES and has_outlines(position):
        return search_outlines, _OUTLINE_TURNS
    asks = rules & EASIER_KLONDIKE and has_an_easier_klondike(position.game)
    return _ask_the_specialist, _SPECIALIST_TURNS if asks else ()


def _ask_the_specialist(position: Position, limits: Limits) -> Work[Found]:
    """Only its losses count here. After any other answer but a limit, it has no more to say."""
    if (easier := sound_klondike(position)) is None:
        return Found(Verdict.UNKNOWN, 0)
    solution = yield from search_klondike(easier, limits, memory_mb=4)
    verdict = Verdict.UNKNOWN if solution.verdict == Verdict.WINNABLE else solution.verdict
    return Found(verdict, solution.nodes, solution.stopped_by)

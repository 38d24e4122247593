"""A table before the game, and the start of one."""

import operator

from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.locales import Phrase
from cardwidget.machines import Firing, Machine
from cardwidget.pexeso.position import Position
from cardwidget.pexeso.turn_table import IDLE, MACHINE

PLAYERS = range(1, 5)
PAIRS = range(2, 51)


def deal(
    players: int = 2,
    pairs: int = 32,
    seed: int | None = None,
    *,
    first: int = 0,
    machine: Machine | None = None,
) -> Position:
    """A shuffled game in which player ``first`` is to turn a card.

    One player is the solo game. ``machine`` is a changed copy of ``pexeso.MACHINE`` to play by.
    """
    firing = start(idle_table(players, pairs, machine=machine), seed=seed, first=first)
    if not firing.accepted:
        raise IllegalMoveError(Phrase("pexeso.refusal.by_table"))
    return firing.data


def idle_table(players: int = 2, pairs: int = 32, *, machine: Machine | None = None) -> Position:
    """Face-down cards that do not respond, at state −1."""
    players, pairs = check_number("players", players, PLAYERS), check_number("pairs", pairs, PAIRS)
    pictures = tuple(card // 2 + 1 for card in range(2 * pairs))
    bare = Position(IDLE, 0, (), (0,) * players, (), (), (), machine=check_machine(machine))
    return bare._laid_out(pictures, (0, 1) * pairs, 0)


def start(table: Position, *, seed: int | None = None, first: int = 0) -> Firing[Position]:
    """Fire ``start``, which the table refuses while a game is running."""
    if seed is not None:
        seed = _integer("seed", seed)
    return table.fire("start", seed, check_number("first", first, range(table.players)))


def check_number(name: str, value: int, allowed: range) -> int:
    if (number := _integer(name, value)) not in allowed:
        raise ValueError(f"{name} must be from {allowed[0]} to {allowed[-1]}, not {number}")
    return number


def check_machine(machine: Machine | None) -> Machine:
    """A changed table may have any rows, but ``4 * player + phase`` has no room for new states."""
    if machine is None:
        return MACHINE
    if not isinstance(machine, Machine):
        raise TypeError(f"machine must be a Machine, not {excerpt(repr(machine))}")
    if set(machine.states) != set(MACHINE.states):
        raise ValueError(f"a Pexeso table has the states {MACHINE.states}, not {machine.states}")
    if missing := [event for event in MACHINE.events if event not in machine.events]:
        raise ValueError(f"a Pexeso table needs a row for the event {missing[0]!r}")
    return machine


def _integer(name: str, value: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {excerpt(repr(value))}")
    return operator.index(value)

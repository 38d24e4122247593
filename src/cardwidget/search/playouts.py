"""Playing a policy to the end of a game, and finding the move that lost it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardwidget.core.slices import Work
from cardwidget.locales import Phrase

MOST_MOVES = 1000


class Choice(NamedTuple):
    """A policy's legal move, or else why it has none."""

    move: Any = None
    failure: Phrase | None = None


@dataclass(frozen=True, slots=True)
class Playout:
    """``str(playout)`` says in English what became of the policy."""

    moves: tuple[Any, ...]
    """The policy's moves, as far as the first after which the game is known to be lost."""
    losing: int | None
    """The index of the move that turned a winnable position into a lost one, if it was found."""
    stop: int = field(repr=False)
    """After how many moves there is most to see."""
    phrase: Phrase = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.phrase.text()


def play_out(
    start: Any,
    choose: Callable[[Any], Choice],
    judge: Callable[[Any, float], Work[str]],
    name: Callable[[Any, Any], object],
    seconds: float,
) -> Work[Playout]:
    positions, moves = [start], list[Any]()
    ending = _say("too_long", count=MOST_MOVES)
    while len(moves) < MOST_MOVES and not positions[-1].won:
        yield 0
        move, failure = choose(positions[-1])
        if failure:
            ending = _say("stops", count=len(moves), why=failure)
            break
        moves.append(move)
        positions.append(positions[-1].play(move))
    if positions[-1].won:
        return Playout(tuple(moves), None, 0, _say("wins", count=len(moves)))

    safe, lost = yield from _turning_point(positions, judge, seconds)
    if lost == 0:
        return Playout(tuple(moves), None, 0, _say("hopeless", ending=ending))
    if safe == len(moves):
        return Playout(tuple(moves), None, safe, _say("still_winnable", ending=ending))
    if lost == len(positions):
        return Playout(tuple(moves), None, len(moves), _say("undecided", ending=ending))
    if lost > safe + 1:
        key = "somewhere" if safe >= 0 else "lost_by"
        return Playout(tuple(moves[:lost]), None, lost, _say(key, first=safe + 1, last=lost))
    phrase = _say("losing", number=lost, move=name(positions[safe], moves[safe]))
    return Playout(tuple(moves[:lost]), safe, safe, phrase)


def _turning_point(
    positions: list[Any], judge: Callable[[Any, float], Work[str]], seconds: float
) -> Work[tuple[int, int]]:
    """The last position known to be winnable, and the first known to be lost.

    No move saves a lost position, so halving finds them. An undecided position is passed over.
    """
    safe, lost = -1, len(positions)
    deadline, tried = time.monotonic() + seconds, set()
    while (left := deadline - time.monotonic()) > 0:
        if not (untried := [at for at in range(safe + 1, lost) if at not in tried]):
            break
        tried.add(middle := untried[len(untried) // 2])
        verdict = yield from judge(positions[middle], left / min(len(untried), 4))
        if verdict == "winnable":
            safe = middle
        elif verdict == "unwinnable":
            lost = middle
    return safe, lost


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"ui_explorer.policy.{key}", **values)

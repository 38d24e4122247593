"""How ``machines.check`` plays a student's Pexeso beside the real one."""

from copy import deepcopy
from typing import Any, NamedTuple

from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.locales import Phrase
from cardwidget.machines import Machine
from cardwidget.machines.checker import Student, Trial, trial_for
from cardwidget.pexeso.rules import END, Move, Position


class Table(NamedTuple):
    """What a transition function works on, and all that it is judged by."""

    tags: tuple[int, ...]
    player: int
    scores: tuple[int, ...]


@trial_for.register
def _trial(opening: Position, student: Student, initial: Any, _events: object) -> Trial:
    """Every card is tapped in every position, allowed or not, also after the game is over."""
    if opening.phase != 0:
        raise ValueError("a check starts at the beginning of a turn, as pexeso.deal() gives it")
    events: list[Move] = list(range(len(opening.tags)))
    if not isinstance(student, Machine):
        start: Any = (opening.stage if initial is None else initial, _table(opening))
    elif "tap" in student.events:
        start = (_state_after_start(student) if initial is None else initial, opening)
        events += [END] if END in student.events else []
    else:
        raise ValueError(f"a Pexeso machine needs the event 'tap', but has {student.events}")

    def play_student(here: Any, move: Move) -> Any:
        state, data = here
        if isinstance(student, Machine):
            event, *card = (END,) if move == END else ("tap", move)
            firing = student.fire(state, str(event), data, *card)
            return firing.state, firing.data
        try:
            return _normalised(student(deepcopy(state), data, move))
        except IllegalMoveError:
            return here

    def difference(before: Position, move: Move, real: Position, yours: Any) -> Phrase | None:
        kind = type(opening) if isinstance(student, Machine) else Table
        if not isinstance(yours, tuple) or len(yours) != 2 or not isinstance(yours[1], kind):
            if isinstance(student, Machine):
                return _say("no_position", found=excerpt(repr(yours[1])))
            return _say("no_table", found=excerpt(repr(yours)))
        return _difference(real, _table(yours[1]))

    def play_real(position: Position, move: Move) -> Position:
        return position.attempt(move).data

    return Trial(opening, start, lambda _: events, play_real, play_student, difference)


def _state_after_start(machine: Machine) -> str:
    """The cards are dealt already, so a row for ``start`` is taken as having run."""
    rows = [row for row in machine.rows if (row.source, row.event) == (machine.initial, "start")]
    return rows[0].target if rows else machine.initial


def _table(source: Position | Table) -> Table:
    return Table(tuple(source.tags), source.player, tuple(source.scores))


def _normalised(answer: Any) -> Any:
    """Lists in a student's table are as good as tuples."""
    match answer:
        case (state, Table(tags=list() | tuple(), scores=list() | tuple()) as table):
            return state, _table(table)
        case (_, Table()):
            return answer[1]._asdict()
    return answer


def _difference(real: Position, yours: Table) -> Phrase | None:
    if len(yours.tags) == len(real.tags):
        for card, (wanted, found) in enumerate(zip(real.tags, yours.tags, strict=True)):
            if found != wanted and found in (0, real.pictures[card], -real.pictures[card]):
                return _say("card", card=card, yours=_lies(found), real=_lies(wanted))
    for field in ("tags", "scores"):
        if getattr(yours, field) != getattr(real, field):
            return _say(field, yours=excerpt(getattr(yours, field)), real=getattr(real, field))
    if yours.player != real.player and not real.over:
        return _say("player", yours=excerpt(repr(yours.player)), real=real.player)
    return None


def _lies(tag: int) -> Phrase:
    return _say("face_up" if tag > 0 else "face_down" if tag < 0 else "taken")


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"pexeso.check.{key}", **values)

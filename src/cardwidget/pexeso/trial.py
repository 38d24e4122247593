"""How ``machines.check`` plays a student's Pexeso beside the real one."""

from dataclasses import replace
from typing import Any, NamedTuple

from cardwidget.cards.values import copied
from cardwidget.core.arguments import answer_of
from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.locales import Phrase
from cardwidget.machines import Machine
from cardwidget.machines.trials import Terms, Trial, finality, trial_for
from cardwidget.machines.verdicts import Answer
from cardwidget.pexeso.history_watch import HistoryWatch
from cardwidget.pexeso.rules import END, MACHINE, Move, Position


class Table(NamedTuple):
    """What a transition function works on, and all that it is judged by."""

    tags: tuple[int, ...]
    player: int
    scores: tuple[int, ...]


@trial_for.register
def _trial(opening: Position, student: Any, terms: Terms) -> Trial:
    """Every card is tapped in every position, allowed or not, also after the game is over."""
    if opening.phase != 0:
        raise ValueError("a check starts at the beginning of a turn, as pexeso.deal() gives it")
    events: list[Move] = list(range(len(opening.tags)))
    initial, history, trusted = terms.initial, HistoryWatch(), opening.machine == MACHINE
    if not isinstance(student, Machine):
        start = Answer(opening.stage if initial is None else initial, _table(opening))
    elif "tap" in student.events:
        start = Answer(_target_of_start(student) if initial is None else initial, opening)
        events += [END] if END in student.events else []
    else:
        raise ValueError(f"a Pexeso machine needs the event 'tap', but has {student.events}")

    def play_yours(here: Answer, move: Move) -> Answer:
        if isinstance(student, Machine):
            event, *card = (END,) if move == END else ("tap", move)
            firing = history.during(here.data, lambda p: student.fire(here.state, event, p, *card))
            return Answer.of(firing)._replace(data=_at_stage(firing.data, firing.state))
        try:
            return _answer(answer_of(student, copied(here.state), here.data, move))
        except IllegalMoveError:
            return here

    def difference(real: Answer, yours: Answer) -> Phrase | None:
        is_table = isinstance(student, Machine)
        if not isinstance(yours.data, Position if is_table else Table):
            return _say("no_position" if is_table else "no_table", found=excerpt(repr(yours.data)))
        # The cards show when the game is over, so nobody has to name a final state.
        ending = (
            finality(opening.machine, real.state, yours.state, terms) if terms.is_final else None
        )
        unprovable = _say("history", name=history.read) if history.read else None
        return _difference(real.data, _table(yours.data)) or ending or unprovable

    def play_real(here: Answer, move: Move) -> Answer:
        if trusted:
            return Answer.of(here.data.attempt(move))
        return Answer.of(history.during(here.data, lambda position: position.attempt(move)))

    return Trial(
        opening,
        Answer(opening.stage, opening),
        start,
        lambda *_: events,
        play_real,
        play_yours,
        difference,
        trusts_real=trusted,
        compares_by_calling=False,
    )


def _target_of_start(machine: Machine) -> Any:
    """The cards are dealt already, so the game begins where a row for ``start`` leads, if any."""
    rows = machine.rows_for(machine.chart.initial[0], "start")
    targets = rows[0][1].targets if rows else ()
    return None if not targets else targets if machine.is_chart else targets[0]


def _at_stage(data: Any, state: Any) -> Any:
    """Where a table uses Pexeso's own states, its guards see the stage that a real game has."""
    has_moved = isinstance(data, Position) and state in MACHINE.states and state != data.stage
    return replace(data, stage=state) if has_moved else data


def _table(source: Position | Table) -> Table:
    return Table(tuple(source.tags), source.player, tuple(source.scores))


def _answer(returned: Any) -> Answer:
    """Lists in a student's table are as good as tuples. Anything else is kept to be quoted."""
    match returned:
        case (state, Table(tags=list() | tuple(), scores=list() | tuple()) as table):
            return Answer(state, _table(table))
        case (_, Table() as table):
            return Answer(None, table._asdict())
        case Table():
            return Answer(None, repr(returned))
    return Answer(None, returned)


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

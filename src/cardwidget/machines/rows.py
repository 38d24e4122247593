"""A row of a transition table, and what may stand in its cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Final, NamedTuple

from cardwidget.core.arguments import check_immediate
from cardwidget.core.errors import excerpt
from cardwidget.core.names import function_name, is_name, name_of

Name = Any
"""A state or an event: text, an integer or a member of an enum."""

_A_NAME = "a name in quotes, an integer or a member of an enum"


class Wildcard(Enum):
    ANY = "any state"
    SAME = "the same state"

    def __repr__(self) -> str:
        return f"machines.{self.name}"


ANY: Final = Wildcard.ANY
"""As a row's source: the row holds in every state."""
SAME: Final = Wildcard.SAME
"""As a row's target: the machine stays in the state that it is in, and leaves none."""
SIGNS = {"*": ANY, "=": SAME}


@dataclass(frozen=True)
class In:
    """A guard that agrees while a state is active, such as one of another region."""

    state: Name
    answer: bool = field(default=False, kw_only=True, repr=False)
    """The machine fills this in, since a guard is given only the data."""

    def __call__(self, *_: object) -> bool:
        return self.answer


@dataclass(frozen=True)
class Raise:
    """An action that sends the machine an event, which it takes before any from outside."""

    event: Name


@dataclass(frozen=True)
class Inner:
    """A target inside the row's source, which is reached without leaving the source."""

    target: Name


def listed(cell: Any) -> tuple[Any, ...]:
    """What a cell has, which may be nothing, one thing or several."""
    return () if cell is None else tuple(cell) if isinstance(cell, tuple | list) else (cell,)


def text_of(cell: Any) -> str:
    """What a cell says: the name of a state, an event or a function, or of several."""
    if callable(cell) and not isinstance(cell, Enum):
        return f"in {name_of(cell.state)}" if isinstance(cell, In) else function_name(cell)
    match cell:
        case Raise(event):
            return f"raise {name_of(event)}"
        case Inner(target):
            return text_of(target)
        case None | tuple() | list():
            return ", ".join(map(text_of, listed(cell)))
    return name_of(cell)


class Row(NamedTuple):
    """In ``source``, on ``event``, if ``guard`` agrees: do ``action`` and go to ``target``.

    Both functions are given the machine's data and the event's arguments. The guard answers yes
    or no, and the action returns the new data. Either may be ``None``. In a chart the event may be
    ``None`` too, and there may be several actions, and a target in each of several regions.
    """

    source: Name
    event: Name
    guard: Callable[..., bool] | None
    action: Any
    target: Name

    @property
    def guard_name(self) -> str:
        return text_of(self.guard)

    @property
    def targets(self) -> tuple[Name, ...]:
        target = self.target.target if isinstance(self.target, Inner) else self.target
        return () if target is SAME else listed(target)

    @property
    def label(self) -> str:
        """What a diagram writes on the arrow: ``event [guard] / action``."""
        guard = self.guard and f"[{self.guard_name}]"
        action = self.action and f"/ {text_of(self.action)}"
        return " ".join(filter(None, [text_of(self.event), guard, action]))

    def __repr__(self) -> str:
        return f"<Row {text_of(self.source)} → {text_of(self.target)} on {self.label}>"


def as_row(cells: Sequence[Any], number: int) -> Row:
    """A row from its five cells, or from the three that a simple machine needs."""
    if not isinstance(cells, tuple | list) or len(cells) not in (3, 5):
        raise ValueError(
            f"row {number} must be (source, event, target) or "
            f"(source, event, guard, action, target), not {excerpt(repr(cells))}"
        )
    source, event, *functions, target = cells
    guard, action = functions or (None, None)
    target = Inner(_packed(target.target)) if isinstance(target, Inner) else _packed(target)
    action = as_actions(action, f"the action of row {number}")
    row = Row(_unsigned(source), event, guard, action, _unsigned(target))
    _check_function(guard, f"the guard of row {number}")
    if row.source is not ANY:
        check_state(source, f"the source of row {number}")
    if event is not None:
        check_name(event, f"the event of row {number}")
    for one in () if row.target is SAME else row.targets or [target]:
        check_state(one, f"the target of row {number}")
    return row


def as_actions(cell: Any, what: str) -> Any:
    for action in listed(cell):
        if isinstance(action, Raise):
            check_name(action.event, f"the event that {what} raises")
        else:
            _check_function(action, what)
    return _packed([action for action in listed(cell) if action is not None])


def check_name(name: object, what: str) -> None:
    if isinstance(name, Wildcard) or not is_name(name):
        signs = "".join(f' or "{sign}"' for sign, meant in SIGNS.items() if name is meant)
        raise TypeError(f"{what} must be {_A_NAME}, not {excerpt(repr(name))}{signs}")


def check_state(name: object, what: str) -> None:
    check_name(_unsigned(name), what)


def _check_function(function: object, what: str) -> None:
    if function is not None and not callable(function):
        raise TypeError(f"{what} must be a function or None, not {excerpt(repr(function))}")
    check_immediate(what, function)


def _packed(cell: Any) -> Any:
    several = listed(cell)
    return several if len(several) > 1 else several[0] if several else None


def _unsigned(state: Name) -> Name:
    return SIGNS.get(state, state) if type(state) is str else state

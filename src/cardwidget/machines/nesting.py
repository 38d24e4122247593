"""States within states: how they are declared, and which of them a row leaves and enters."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, Self

from cardwidget.core.names import name_of
from cardwidget.machines.rows import Inner, Name, Row, as_actions, check_state, listed

DEEPEST = 30

Memory = Mapping[Name, tuple[Name, ...]]
"""What each history remembers."""


class ChartError(ValueError):
    """States that do not fit together. The ``culprit`` is a state's name or ``("row", number)``."""

    def __init__(self, message: str, culprit: object) -> None:
        super().__init__(message)
        self.culprit = culprit


@dataclass(init=False)
class State:
    """While it is active, so is one of the states ``inside``: at first ``initial``, or the first.

    ``entry`` and ``exit`` are actions, which are given the data alone.
    """

    name: Name
    inside: tuple["State", ...]
    initial: tuple[Name, ...]
    entry: Any
    exit: Any

    def __init__(
        self, name: Name, *inside: Any, initial: Name = None, entry: Any = None, exit: Any = None
    ) -> None:
        check_state(name, "a state's name")
        self.name, self.inside, self.initial = name, as_states(inside), listed(initial)
        self.entry = as_actions(entry, f"the entry of {name!r}")
        self.exit = as_actions(exit, f"the exit of {name!r}")

    @property
    def actions(self) -> dict[str, Any]:
        """Those that it has, under "entry" and "exit"."""
        return {when: cell for when, cell in [("entry", self.entry), ("exit", self.exit)] if cell}


class Parallel(State):
    """While it is active, so are all of its ``regions``."""

    def __init__(self, name: Name, *regions: Any, entry: Any = None, exit: Any = None) -> None:
        super().__init__(name, *regions, entry=entry, exit=exit)


@dataclass(init=False)
class History(State):
    """A target that leads back to where the state around it was when it was last left.

    It remembers which state was active there, and if it is ``deep``, also all within that one.
    Until it has something to remember, it leads to ``default``, or to the usual start.
    """

    deep: bool

    def __init__(self, name: Name, *, deep: bool = False, default: Name = None) -> None:
        super().__init__(name, initial=default)
        self.deep = deep


def as_states(states: Iterable[Any]) -> tuple[State, ...]:
    return tuple(one if isinstance(one, State) else State(one) for one in states)


class Nesting:
    """The tree of a machine's states. Its root, which is no state, has the name ``None``."""

    def __init__(self, declared: Sequence[State], named: Iterable[Name]) -> None:
        """A state that is only ``named`` is a simple one, inside no other."""
        self.states: dict[Name, State] = {}
        """In the order of their declaration, which is the order in which they are entered."""
        self.around: dict[Name, tuple[Name, ...]] = {}
        """The states around each, from its parent outward, and last the root."""
        self.children: dict[Name, list[Name]] = {None: []}
        self.histories: dict[Name, list[History]] = {None: []}
        self._add(declared, (None,))
        self._add([State(n) for n in dict.fromkeys(named) if n not in self.states], (None,))
        self._places = {name: place for place, name in enumerate(self.states)}
        for name, state in self.states.items():
            owner = self.owner(name)
            if self.is_history(name) and (owner is None or not self.children[owner]):
                raise ChartError(f"the history {name!r} must be inside a state with states", name)
            self.check_targets(state.initial, f"the start of {name!r}", name, within=owner)
            if self.is_history(name) and self._has_own_history(owner, state.initial):
                raise ChartError(f"the history {name!r} must not lead to a history beside it", name)

    def __deepcopy__(self, _memo: object) -> Self:
        return self  # It never changes, and a search copies every position that holds a machine.

    def _add(self, states: Sequence[State], around: tuple[Name, ...]) -> None:
        for state in states:
            if (name := state.name) in self.states:
                raise ChartError(f"two states are named {name!r}", name)
            if len(around) > DEEPEST:
                raise ChartError(f"states may be nested {DEEPEST} deep, and no deeper", name)
            self.states[name], self.around[name] = state, around
            self.children[name], self.histories[name] = [], []
            if isinstance(state, History):
                self.histories[around[0]].append(state)
            else:
                self.children[around[0]].append(name)
            self._add(state.inside, (name, *around))

    def check_targets(
        self, names: Sequence[Name], what: str, culprit: object = None, within: Name = None
    ) -> None:
        for name in names:
            if within not in self.around.get(name, ()):
                place = "" if within is None else f" inside {within!r}"
                raise ChartError(f"{what} is {name!r}, but there is no such state{place}", culprit)
        if not all(self.side_by_side(*two) for two in combinations(map(self.owner, names), 2)):
            raise ChartError(f"{what} is several states, which need a region each", culprit)

    def parent(self, name: Name) -> Name:
        return self.around[name][0]

    def owner(self, name: Name) -> Name:
        """The state that a history belongs to. Any other state stands for itself."""
        return self.parent(name) if self.is_history(name) else name

    def line(self, name: Name) -> tuple[Name, ...]:
        """A state and those around it, outward."""
        return name, *self.around[name][:-1]

    def family(self, name: Name) -> set[Name]:
        """A state and all inside it."""
        return {name}.union(*map(self.family, self.children[name]))

    def is_history(self, name: Name) -> bool:
        return isinstance(self.states[name], History)

    def is_parallel(self, name: Name) -> bool:
        return isinstance(self.states.get(name), Parallel)

    def side_by_side(self, one: Name, other: Name) -> bool:
        """Whether they lie in two regions of a parallel state."""
        shared = next((name for name in self.line(one) if name in self.line(other)), None)
        return shared not in (one, other) and self.is_parallel(shared)

    def in_order(self, names: Iterable[Name]) -> tuple[Name, ...]:
        return tuple(sorted(names, key=self._places.__getitem__))

    def innermost(self, names: Iterable[Name]) -> tuple[Name, ...]:
        return self.in_order(name for name in names if not self.children[name])

    def start_of(self, name: Name) -> Sequence[Name]:
        """Where a state with states in it starts, or where a history leads with an empty memory."""
        if own := self.states[name].initial:
            return own
        usual = self.states[owner := self.owner(name)].initial
        if usual and not self._has_own_history(owner, usual):
            return usual
        return self.children[owner] if self.is_parallel(owner) else self.children[owner][:1]

    def _has_own_history(self, owner: Name, names: Sequence[Name]) -> bool:
        return any(history.name in names for history in self.histories[owner])

    def recalled(self, targets: Iterable[Name], memory: Memory) -> list[Name]:
        """The targets, with the states that it stands for in place of each history."""
        found: list[Name] = []
        for name in targets:
            leads_to = self.is_history(name) and (memory.get(name) or self.start_of(name))
            found += self.recalled(leads_to, memory) if leads_to else [name]
        return found

    def scope(self, source: Name, row: Row, memory: Memory) -> Name:
        """The state within which a row with a target leaves every state that is active."""
        outward = self.line(source)[not isinstance(row.target, Inner) :]
        targets = self.recalled(row.targets, memory)
        for name in outward:
            if not self.is_parallel(name) and all(name in self.around[t] for t in targets):
                return name
        return None

    def entered(self, targets: Iterable[Name], scope: Name, memory: Memory) -> set[Name]:
        """The targets, the states on the way to them, and the starts of all that they hold."""
        found: set[Name] = set()
        for target in self.recalled(targets, memory):
            found.update((target, *self.around[target][: self.around[target].index(scope)]))
        for name in self.in_order(found):
            missing = [child for child in self.children[name] if child not in found]
            if self.is_parallel(name):
                found |= self.entered(missing, name, memory)
            elif missing and missing == self.children[name]:
                found |= self.entered(self.start_of(name), name, memory)
        return found

    def shortest(self, start: Sequence[Name], scope: Name) -> Sequence[Name]:
        """For a start that lies deep, the outermost state that leads there by itself, if any."""
        top = next(name for name in self.line(start[0]) if self.parent(name) == scope)
        is_same = self.entered([top], scope, {}) == self.entered(start, scope, {})
        return [top] if is_same and not any(map(self.is_history, start)) else start


@dataclass(frozen=True, slots=True, repr=False)
class Active:
    """The state of a chart with regions or a history, which no one name can tell."""

    states: tuple[Name, ...]
    """All that are active, the outer ones first."""
    innermost: tuple[Name, ...]
    remembered: tuple[tuple[Name, tuple[Name, ...]], ...] = ()
    """Each history that remembers something, with those states."""

    def __contains__(self, name: object) -> bool:
        return name in self.states

    def __str__(self) -> str:
        return ", ".join(map(name_of, self.innermost))

    @property
    def full_name(self) -> str:
        pasts = (f"{name_of(h)}: {', '.join(map(name_of, past))}" for h, past in self.remembered)
        return f"{self} ({'; '.join(pasts)})" if self.remembered else str(self)

    def __repr__(self) -> str:
        return f"<Active {self.full_name}>"

"""Reads W3C's SCXML. Nothing in a file is ever run: its guards and actions are only names."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any
from xml.parsers import expat

from cardwidget.core.errors import FormatError, excerpt
from cardwidget.core.files import MEGABYTE
from cardwidget.core.names import function_name, is_name, named
from cardwidget.machines.nesting import DEEPEST, ChartError, History, Parallel, State
from cardwidget.machines.rows import SAME, SIGNS, In, Inner, Name, Raise, Row
from cardwidget.machines.transitions import Machine

SCXML, OURS = "http://www.w3.org/2005/07/scxml", "urn:cardwidget"
_PREFIXES = {"": "", SCXML: "", OURS: "cw:", "http://www.qt.io/2015/02/scxml-ext": "qt:"}

_MOST_STATES = 2000
_STATES, _ACTIONS = "state parallel final history", "raise script log"
# Each element that is understood, with its attributes and the elements that it may hold.
_GRAMMAR = {
    "scxml": ("version name initial datamodel binding", "state parallel final datamodel cw:name"),
    "state": ("id initial", f"{_STATES} initial transition onentry onexit datamodel"),
    "parallel": ("id", "state parallel history transition onentry onexit datamodel"),
    "final": ("id", "onentry onexit"),
    "history": ("id type", "transition"),
    "initial": ("", "transition"),
    "transition": ("event cond target type", _ACTIONS),
    "onentry": ("", _ACTIONS),
    "onexit": ("", _ACTIONS),
    "raise": ("event", ""),
    "script": ("", ""),
    "log": ("label expr", ""),
    "datamodel": ("", ""),
    "cw:name": ("id", ""),
}


@dataclass(eq=False)
class _Element:
    tag: str
    attributes: dict[str, str]
    line: int
    inside: list["_Element"] = field(default_factory=list)
    text: str = ""

    def all(self, tags: str) -> list["_Element"]:
        return [child for child in self.inside if child.tag in tags.split()]

    def states(self) -> list["_Element"]:
        """Those inside it at any depth, in the order of the file."""
        return [one for child in self.all(_STATES) for one in (child, *child.states())]

    def words(self, attribute: str) -> list[str]:
        return self.attributes.get(attribute, "").split()

    def has_type(self, other: str, usual: str) -> bool:
        if (kind := self.attributes.get("type", usual)) not in (usual, other):
            raise self.refusal(f"its type is {usual} or {other}, not {excerpt(kind)}")
        return kind == other

    def refusal(self, why: str) -> FormatError:
        return FormatError(f"<{excerpt(self.tag)}> in line {self.line}: {why}")


def from_scxml(
    text: str | bytes | PathLike[str],
    *,
    functions: Mapping[str, Callable[..., Any]] | Iterable[Callable[..., Any]] = (),
    data: Any = None,
) -> Machine:
    """The chart in a text, or in the file at a ``Path``, of up to 1 MB, 2,000 states and 30 levels.

    ``cond="enough()"`` and ``<script>add()</script>`` name one of ``functions``, which is a list
    or a dict by name. ``<log>`` is passed over, and whatever else would have an effect is refused.
    """
    if isinstance(text, PathLike):
        with Path(text).open("rb") as file:
            text = file.read(MEGABYTE + 1)
    if not isinstance(text, str | bytes):
        raise TypeError(f"from_scxml takes a text or a Path, not {excerpt(repr(text))}")
    if len(text) > MEGABYTE:
        raise FormatError("an SCXML file may have 1 MB, and this one has more")
    if not isinstance(functions, Mapping):
        functions = {function_name(function): function for function in functions}
    known = {name: named(name, one) for name, one in functions.items() if callable(one)}
    return _Reader(_parsed(text), known).machine(data)


def _parsed(text: str | bytes) -> _Element:
    parser, path, skipped = expat.ParserCreate(namespace_separator=" "), [_Element("", {}, 0)], 0
    if isinstance(text, str):  # Between triple quotes, it begins with a line break.
        whole, text = text, text.lstrip("\ufeff \t\r\n")
        skipped = whole[: len(whole) - len(text)].count("\n")

    def start(name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        tag = _PREFIXES.get(space, "foreign:") + tag
        path[-1].inside.append(new := _Element(tag, attributes, parser.CurrentLineNumber + skipped))
        path.append(new)
        if len(path) > DEEPEST + 4:
            raise new.refusal(f"states may be nested {DEEPEST} deep, and no deeper")

    def characters(part: str) -> None:
        path[-1].text += part

    def doctype(*_: object) -> None:
        raise _Element("!DOCTYPE", {}, parser.CurrentLineNumber + skipped).refusal("delete it")

    parser.buffer_text, parser.StartDoctypeDeclHandler = True, doctype
    parser.StartElementHandler, parser.CharacterDataHandler = start, characters
    parser.EndElementHandler = lambda _: path.pop()
    try:
        parser.Parse(text, True)
    except FormatError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        where, cause = parser.CurrentLineNumber + skipped, str(error).partition(": line")[0]
        raise FormatError(f"line {where} is not XML ({cause}); give the text, or a Path") from None
    _check(root := path[0].inside[0], "scxml")
    return root


def _check(element: _Element, allowed: str) -> None:
    """An editor's own elements and attributes, such as positions, mean nothing and are let be.

    Among actions an unknown element may be an action itself, unless it is Qt Creator's.
    """
    if element.tag not in allowed.split():
        editors = ("qt:",) if allowed == _ACTIONS else ("qt:", "foreign:")
        if element.tag.startswith(editors) and allowed != "scxml":
            return
        raise element.refusal("it is not supported" + " here" * (element.tag in _GRAMMAR))
    attributes, children = _GRAMMAR[element.tag]
    for name in element.attributes:
        if " " not in name and name not in attributes.split():
            raise element.refusal(f"its attribute {excerpt(name)} is not supported")
    for child in element.inside:
        _check(child, children)


class _Reader:
    def __init__(self, root: _Element, functions: Mapping[str, Callable[..., Any]]) -> None:
        self._root, self._functions = root, functions
        self._spellings = {one.attributes.get("id"): _json_name(one) for one in root.all("cw:name")}
        self._names: dict[_Element, Name] = {}
        for number, element in enumerate(root.states(), 1):
            if number > _MOST_STATES:
                raise element.refusal(f"a file may have {_MOST_STATES:,} states, and no more")
            name = self._name(element.attributes.get("id", f"state {number} of the file"))
            if not is_name(name) or name in SIGNS:
                raise element.refusal(f"{name!r} cannot name a state")
            self._names[element] = name
        self._places = {name: element for element, name in self._names.items()}
        """Where the file has each state and each row, either of which a chart may find wrong."""

    def machine(self, data: Any) -> Machine:
        root, rows, final = self._root, list[Any](), []
        if not (states := [*map(self._state, root.all(_STATES))]):
            raise root.refusal("it has no states")
        for element, name in self._names.items():
            if element.tag == "final" or f"{OURS} final" in element.attributes:
                final.append(name)
            for transition in element.all("transition") if element.tag != "history" else ():
                for row in self._rows(element, transition):
                    self._places["row", len(rows)] = transition
                    rows.append(row)
        start = self._targets(root, "initial") or (states[0].name,)
        is_table = f"{OURS} table" in root.attributes and all(s == State(s.name) for s in states)
        how = {"initial": start if start[1:] else start[0], "final": final, "data": data}
        try:
            return Machine(rows, states=None if is_table else states, **how)
        except ValueError as error:
            culprit = error.culprit if isinstance(error, ChartError) else None
            raise self._places.get(culprit, root).refusal(str(error)) from None

    def _state(self, element: _Element) -> State:
        name, inside = self._names[element], [*map(self._state, element.all(_STATES))]
        if element.tag == "history":
            is_deep = element.has_type("deep", "shallow")
            return History(name, deep=is_deep, default=self._start(element))
        actions = {when: [*self._actions(element.all(f"on{when}"))] for when in ("entry", "exit")}
        if element.tag == "parallel":
            return Parallel(name, *inside, **actions)
        starts = [self._targets(element, "initial"), *map(self._start, element.all("initial"))]
        if len(given := [*filter(None, starts)]) > 1:
            raise element.refusal("it says twice where it starts")
        return State(name, *inside, initial=given[0] if given else None, **actions)

    def _start(self, element: _Element) -> tuple[Name, ...]:
        transitions = element.all("transition")
        for one in transitions:
            if transitions[1:] or one.all("raise script") or one.words("event") + one.words("cond"):
                raise one.refusal(f"<{element.tag}> may have one transition, with only a target")
        return self._targets(transitions[0], "target") if transitions else ()

    def _rows(self, source: _Element, element: _Element) -> list[Row]:
        """A transition has a row for each of its events."""
        target: Any = self._targets(element, "target")
        if element.has_type("internal", "external") and target and source.tag == "state":
            inner = {self._names[one] for one in source.states()}
            target = Inner(target) if inner.issuperset(target) else target
        guard = None
        if cond := element.attributes.get("cond", "").strip():
            asks = re.fullmatch(r"""In\(\s*(['"]?)([^'"()\s]+)\1\s*\)""", cond)
            guard = In(self._name(asks[2])) if asks else self._function(cond, element)
        events = [self._name(re.sub(r"\.\*?$", "", word) or "*") for word in element.words("event")]
        rest = guard, [*self._actions([element])], target or SAME
        return [Row(self._names[source], event, *rest) for event in events or [None]]

    def _actions(self, blocks: list[_Element]) -> Iterator[Any]:
        for element in (one for block in blocks for one in block.all("raise script")):
            if element.tag == "script":
                yield self._function(element.text.strip(), element)
            elif len(events := element.words("event")) != 1:
                raise element.refusal("it needs the name of one event")
            else:
                yield Raise(self._name(events[0]))

    def _function(self, code: str, element: _Element) -> Callable[..., Any]:
        for name in (code, re.sub(r"\(\s*\)\s*;?$", "", code)):
            if name in self._functions:
                return self._functions[name]
        why = "a file's code is never run, so give a Python function of that name in functions="
        raise element.refusal(f"“{excerpt(code)}” is unknown: {why}")

    def _targets(self, element: _Element, attribute: str) -> tuple[Name, ...]:
        names = tuple(map(self._name, element.words(attribute)))
        if unknown := [name for name in names if name not in self._places]:
            raise element.refusal(f"there is no state {excerpt(repr(unknown[0]))}")
        return names

    def _name(self, word: str) -> Name:
        return self._spellings.get(word, word)


def _json_name(element: _Element) -> Name:
    """A name that SCXML cannot spell, such as one with a space."""
    with suppress(ValueError, RecursionError):
        if is_name(name := json.loads(element.text)):
            return name
    raise element.refusal("it must hold a name in double quotes, or an integer")

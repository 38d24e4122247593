"""Writes a machine as W3C's SCXML, and as the JSON of XState 5."""

import json
import re
from collections.abc import Hashable, Iterable
from itertools import chain, count
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardwidget.core.names import function_name, name_of
from cardwidget.machines.charts import DONE, Chart
from cardwidget.machines.nesting import History
from cardwidget.machines.rows import In, Inner, Name, Raise, Row, listed
from cardwidget.machines.scxml_reader import OURS, SCXML
from cardwidget.machines.transitions import Machine, check_machine


class _Spellings(dict[Hashable, str]):
    """Gives each thing a word of its own."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def add(self, thing: Hashable, wanted: str) -> str:
        if thing not in self:
            words = chain([wanted], (f"{wanted}_{n}" for n in count(2)))
            self[thing] = next(word for word in words if word not in self._taken)
            self._taken.add(self[thing])
        return self[thing]

    def function(self, function: Any) -> str:
        thing = function if isinstance(function, Hashable) else id(function)
        return self.add(thing, function_name(function))


def _identifiers(names: Iterable[Name], *, dots: bool) -> _Spellings:
    """Names that need no change come first, so that they keep their spelling."""
    wrong = r"[^\w.-]|\.$|[²³¹¼-¾ªºµ]" if dots else r"[^\w-]|[²³¹¼-¾ªºµ]"
    wanted = {name: re.sub(wrong, "_", name_of(name)) for name in names}
    wanted = {name: re.sub(r"^(?=[\d.-])", "_", word) for name, word in wanted.items()}
    words = _Spellings()
    for name in sorted(wanted, key=lambda name: wanted[name] != name):
        words.add(name, wanted[name])
    return words


def _events_of(chart: Chart) -> list[Name]:
    return [event for event in (*chart.events, *chart.raised) if event is not None]


def to_scxml(machine: Machine) -> str:
    """Guards and actions go by their names, and the data is left out.

    What SCXML cannot say, such as a name with a space, is noted for ``from_scxml`` in our own
    namespace, which other tools pass over.
    """
    chart, functions = check_machine(machine).chart, _Spellings()
    ids = _identifiers([*chart.states, *_events_of(chart)], dots=machine.is_chart)
    if machine.is_chart:
        special = {DONE + name_of(state): DONE + ids[state] for state in chart.states} | {"*": "*"}
        ids.update({event: word for event, word in special.items() if event in ids})

    def words(names: Iterable[Name]) -> str:
        return " ".join(ids[name] for name in names)

    def code(function: Any) -> str:
        if isinstance(function, In):
            return f"In('{ids[function.state]}')"
        return (name := functions.function(function)) + "()" * name.isidentifier()

    def add(parent: Element, tag: str, actions: Any = None, **attributes: Any) -> Element:
        element = SubElement(parent, tag, _present(attributes))
        for action in listed(actions):
            if isinstance(action, Raise):
                add(element, "raise", event=ids[action.event])
            else:
                add(element, "script").text = code(action)
        return element

    root = Element("scxml", xmlns=SCXML, version="1.0", initial=words(chart.initial))
    root.attrib |= {"xmlns:cw": OURS} | ({} if machine.is_chart else {"cw:table": "true"})
    for name, word in ids.items():
        if word != name:
            spelt = name if type(name) is int else name_of(name)
            text = json.dumps(spelt, ensure_ascii=not str(spelt).isprintable())
            add(root, "cw:name", id=word).text = text
    elements = {None: root}
    for name, state in chart.states.items():
        element = elements[name] = add(elements[chart.parent(name)], chart.kind(name), id=ids[name])
        if isinstance(state, History):
            element.set("type", "deep" if state.deep else "shallow")
            add(element, "transition", target=words(chart.start_of(name)))
            continue
        mark = "true" if name in chart.final and element.tag != "final" else ""
        element.attrib |= _present({"initial": words(state.initial), "cw:final": mark})
        for when, actions in state.actions.items():
            add(element, f"on{when}", actions)
        for _, row in chart.rows_in[name]:
            cause = {"event": words(listed(row.event)), "cond": row.guard and code(row.guard)}
            kind = "internal" * isinstance(row.target, Inner)
            add(element, "transition", row.action, **cause, target=words(row.targets), type=kind)
    indent(root)
    return tostring(root, encoding="unicode") + "\n"


def to_xstate(machine: Machine) -> str:
    """JSON for Stately's editor and ``createMachine``. Guards and actions go by their names.

    JSON cannot call XState's own functions, so ``Raise`` is the action "raise" with the parameter
    ``event``, and ``In`` the guard "in" with the parameter ``state``.
    """
    chart, functions = check_machine(machine).chart, _Spellings()
    ids = _identifiers(chart.states, dots=False)
    events = {event: name_of(event) for event in _events_of(chart)}
    for name in (around for final in machine.final for around in chart.line(final)[1:3]):
        events[DONE + name_of(name)] = f"xstate.{DONE}{ids[name]}"

    def references(names: Iterable[Name]) -> list[str]:
        return [f"#{ids[name]}" for name in names]

    def code(cell: Any) -> Any:
        match cell:
            case In(state):
                return {"type": "in", "params": {"state": f"#{ids[state]}"}}
            case Raise(event):
                return {"type": "raise", "params": {"event": events[event]}}
        return cell and functions.function(cell)

    def transition(row: Row) -> dict[str, Any]:
        reenters = bool(row.targets) and not isinstance(row.target, Inner)
        cells = {"guard": code(row.guard), "actions": [*map(code, listed(row.action))]}
        return _present({"target": references(row.targets), **cells, "reenter": reenters})

    def transitions(name: Name, event: Name) -> list[dict[str, Any]]:
        return [transition(row) for _, row in chart.rows_on(name, event)]

    def inside(owner: Name) -> dict[str, Any]:
        names = [*chart.children[owner], *(history.name for history in chart.histories[owner])]
        states = {ids[name]: node(name) for name in names}
        if not names or chart.is_parallel(owner):
            return {"states": states}
        start = chart.shortest(chart.initial if owner is None else chart.start_of(owner), owner)
        if len(start) == 1 and chart.parent(start[0]) == owner:
            return {"initial": ids[start[0]], "states": states}
        # XState starts only in a child, so a passing one leads on to those that lie deeper.
        states["(start)"] = {"always": {"target": references(start)}}
        return {"initial": "(start)", "states": states}

    def node(name: Name) -> dict[str, Any]:
        state, kind = chart.states[name], chart.kind(name)
        fields: dict[str, Any] = {"id": ids[name], "type": kind != "state" and kind}
        if isinstance(state, History):
            fields["history"] = "deep" if state.deep else "shallow"
            return fields | {"target": references(chart.start_of(name))}
        fields["on"] = _present({word: transitions(name, event) for event, word in events.items()})
        fields |= {when: [*map(code, listed(cell))] for when, cell in state.actions.items()}
        fields["tags"] = ["final"] if name in chart.final and kind != "final" else []
        return _present(fields | {"always": transitions(name, None)} | inside(name))

    return json.dumps({"id": "(machine)", **inside(None)}, ensure_ascii=False, indent=2) + "\n"


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}

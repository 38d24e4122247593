"""A machine for other tools: SVG, Mermaid, Graphviz's DOT and a table. Names stay plain text."""

import re
from collections.abc import Callable, Sequence
from html import escape
from typing import Any, Self

from cardwidget.locales import Phrase, check_language
from cardwidget.machines.exploration import Graph, draw_graph
from cardwidget.machines.table import Machine, Row, draw_machine


class Drawing(str):
    """SVG text that shows as a picture in a notebook."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


class TextTable(str):
    """A Markdown table that shows as a table in a notebook."""

    cells: Sequence[Sequence[str]]

    @classmethod
    def of(cls, cells: Sequence[Sequence[str]]) -> Self:
        rows = [[_markdown(cell) for cell in row] for row in cells]
        widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * width for width in widths])
        table = cls("".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in rows))
        table.cells = cells
        return table

    def _repr_html_(self) -> str:
        def line(tag: str, row: Sequence[str]) -> str:
            cells = (f'<{tag} style="text-align: left">{escape(cell)}</{tag}>' for cell in row)
            return f"<tr>{''.join(cells)}</tr>"

        head, body = line("th", self.cells[0]), "".join(line("td", row) for row in self.cells[1:])
        return f'<table class="mathjax_ignore"><thead>{head}</thead><tbody>{body}</tbody></table>'


def to_svg(
    subject: Machine | Graph, *, language: str = "en", label: Callable[[Any], object] | None = None
) -> str:
    """A machine's diagram, or the start of a graph with ``label(position)`` on each position."""
    check_language(language)
    if isinstance(subject, Graph):
        return Drawing(draw_graph(subject, label=label, language=language))
    return Drawing(draw_machine(subject, language=language))


def to_table(machine: Machine, *, language: str = "en") -> str:
    """The rows with their numbers, in Markdown. Names are as in the code, in any language."""
    head = [Phrase(f"machines.column.{name}").text(language) for name in ("row", *Row._fields)]
    rows = [
        [str(number), row.source, row.event, row.guard_name, row.action_name, row.target]
        for number, row in enumerate(machine.rows)
    ]
    return TextTable.of([head, *rows])


def to_mermaid(machine: Machine) -> str:
    ids = _ids(machine)
    lines = [f'state "{_mermaid(state)}" as {ids[state]}' for state in machine.states]
    lines.append(f"[*] --> {ids[machine.initial]}")
    lines += [f"{ids[r.source]} --> {ids[r.target]}: {_mermaid(r.label)}" for r in machine.rows]
    lines += [f"{ids[state]} --> [*]" for state in machine.final]
    return "stateDiagram-v2\n" + _indented(lines)


def to_dot(machine: Machine) -> str:
    ids = _ids(machine)
    lines = ["node [shape=box, style=rounded];", "start [shape=point];"]
    for state in machine.states:
        border = ", peripheries=2" if state in machine.final else ""
        lines.append(f"{ids[state]} [label={_dot(state)}{border}];")
    lines.append(f"start -> {ids[machine.initial]};")
    lines += [f"{ids[r.source]} -> {ids[r.target]} [label={_dot(r.label)}];" for r in machine.rows]
    return "digraph {\n" + _indented(lines) + "}\n"


def _ids(machine: Machine) -> dict[str, str]:
    return {state: f"s{number}" for number, state in enumerate(machine.states)}


def _indented(lines: list[str]) -> str:
    return "".join(f"    {line}\n" for line in lines)


def _one_line(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def _mermaid(text: str) -> str:
    # Mermaid finds "[[fork]]" and "direction LR" anywhere in a line, even within quotes.
    special = r"[^\w /\[\]]|\[(?=\[)|\b_|_\b|_(?=_)|d(?=irection)"
    return re.sub(special, lambda found: f"#{ord(found[0])};", _one_line(text), flags=re.IGNORECASE)


def _dot(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", _one_line(text)).replace("&", "&amp;") + '"'


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&$~]|\b_|_\b", r"\\\g<0>", _one_line(text))

"""A machine for other tools: SVG, Mermaid, Graphviz's DOT and a table. Names stay plain text."""

import re
from collections.abc import Callable, Sequence
from html import escape
from typing import Any, NamedTuple, Self

from cardwidget.core.errors import excerpt
from cardwidget.core.names import name_of
from cardwidget.locales import Phrase, check_language
from cardwidget.machines.exploration import Graph, draw_graph, positions_within, sketch
from cardwidget.machines.transitions import ANY, Machine, Row, arrows_of, boxes_of, draw_machine

# Mermaid refuses a text of more than 500 arrows or 50,000 characters.
_MOST_MERMAID_ARROWS = 300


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
    return Drawing(draw_machine(_machine(subject), language=language))


def to_table(machine: Machine, *, language: str = "en") -> str:
    """The rows with their numbers, in Markdown. Names are as in the code, in any language."""
    head = [Phrase(f"machines.column.{name}").text(language) for name in ("row", *Row._fields)]
    rows = [
        [*map(name_of, (n, row.source, row.event, row.guard_name, row.action_name, row.target))]
        for n, row in enumerate(machine.rows)
    ]
    return TextTable.of([head, *rows])


def to_mermaid(machine: Machine | Graph, *, label: Callable[[Any], object] | None = None) -> str:
    """A machine, or as much of a graph as Mermaid will draw."""
    chart = _chart(machine, label, _MOST_MERMAID_ARROWS)
    lines = [f'state "{_mermaid(text)}" as s{n}' for n, text in enumerate(chart.boxes)]
    lines.append(f"[*] --> s{chart.initial}")
    lines += [f"s{a} --> s{b}: {_mermaid(text)}" for (a, b), text in chart.arrows]
    lines += [f"s{n} --> [*]" for n in chart.finals]
    lines += [f"style s{n} stroke-dasharray: 4 3" for n in chart.dashed]
    lines += [f"note right of s{chart.initial}: {_mermaid(chart.note)}"] if chart.note else []
    return "stateDiagram-v2\n" + _indented(lines)


def to_dot(machine: Machine | Graph, *, label: Callable[[Any], object] | None = None) -> str:
    """A machine or a whole graph, for Graphviz."""
    chart = _chart(machine, label, None)
    lines = ["node [shape=box, style=rounded];", "start [shape=point];"]
    for n, text in enumerate(chart.boxes):
        border = ", peripheries=2" * (n in chart.finals) + ", style=dashed" * (n in chart.dashed)
        lines.append(f"s{n} [label={_dot(text)}{border}];")
    lines.append(f"start -> s{chart.initial};")
    lines += [f"s{a} -> s{b} [label={_dot(text)}];" for (a, b), text in chart.arrows]
    lines += [f"label={_dot(chart.note)};"] if chart.note else []
    return "digraph {\n" + _indented(lines) + "}\n"


class _Chart(NamedTuple):
    boxes: list[str]
    arrows: list[tuple[tuple[int, int], str]]
    initial: int
    finals: list[int]
    dashed: list[int]
    note: str


def _chart(
    subject: Machine | Graph, label: Callable[[Any], object] | None, most_arrows: int | None
) -> _Chart:
    if isinstance(subject, Graph):
        most = positions_within(subject, most_arrows) if most_arrows else len(subject)
        texts, finals, moves, note = sketch(subject, label, most=most)
        return _Chart(texts, [*moves.items()], 0, finals, [], note.text() if note else "")
    boxes = boxes_of(_machine(subject))
    return _Chart(
        [ANY.value if name is ANY else name_of(name) for name in boxes],
        [(ends, row.label) for ends, row in zip(arrows_of(subject), subject.rows, strict=True)],
        boxes.index(subject.initial),
        [*map(boxes.index, subject.final)],
        [n for n, name in enumerate(boxes) if name is ANY],
        "",
    )


def _machine(subject: object) -> Machine:
    if not isinstance(subject, Machine):
        raise TypeError(f"a diagram is of a Machine or a Graph, not of {excerpt(repr(subject))}")
    return subject


def _indented(lines: list[str]) -> str:
    return "".join(f"    {line}\n" for line in lines)


def _one_line(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def _mermaid(text: str) -> str:
    # Mermaid finds "[[fork]]" and "direction LR" anywhere in a line, even within quotes.
    special = r"[^\w /\[\]]|\[(?=\[)|\b_|_\b|_(?=_)|d(?=irection)"
    return re.sub(
        special,
        lambda found: f"#{ord(found[0])};",
        _one_line(text).strip() or "\xa0",
        flags=re.IGNORECASE,
    )


def _dot(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", _one_line(text)).replace("&", "&amp;") + '"'


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&$~]|\b_|_\b", r"\\\g<0>", _one_line(text))

"""A machine for other tools: SVG, Mermaid, Graphviz's DOT and a table. Names stay plain text."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any, Self

from cardwidget.core.dot import quoted
from cardwidget.core.errors import one_line
from cardwidget.locales import Phrase, check_language
from cardwidget.machines.diagrams import Diagram
from cardwidget.machines.exploration import Graph, sketch
from cardwidget.machines.rows import ANY, Name, Row, text_of
from cardwidget.machines.transitions import Machine, check_machine, diagram_of

# Mermaid refuses a text of more than 500 arrows or 50,000 characters.
_MOST_MERMAID_ARROWS = 300
_LOOKS = {"final": ", peripheries=2", "any": ", style=dashed", "region": ", style=dashed"}

Label = Callable[[Any], object] | None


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


def to_svg(subject: Machine | Graph, *, language: str = "en", label: Label = None) -> str:
    """A machine's diagram, or the start of a graph with ``label(position)`` on each position."""
    return Drawing(_diagram(subject, label, check_language(language)).svg())


def to_table(machine: Machine, *, language: str = "en") -> str:
    """The rows with their numbers, in Markdown. Names are as in the code, in any language."""
    chart = check_machine(machine).chart

    def path(state: Name) -> str:
        return " / ".join(map(text_of, [ANY] if state is ANY else chart.line(state)[::-1]))

    rows = [[Phrase(f"machines.column.{name}").text(language) for name in ("row", *Row._fields)]]
    rows += [[str(n), path(row.source), *map(text_of, row[1:])] for n, row in enumerate(chart.rows)]
    for name, state in chart.states.items():
        for when, cell in state.actions.items():
            rows.append(["", path(name), f"({when})", "", text_of(cell), ""])
    return TextTable.of(rows)


def to_mermaid(machine: Machine | Graph, *, label: Label = None) -> str:
    """A machine, or as much of a graph as Mermaid will draw."""
    diagram = _diagram(machine, label, most_positions=None, most_arrows=_MOST_MERMAID_ARROWS)
    nodes, contents, arrows = diagram.nodes, diagram.contents(), defaultdict(list)
    for arrow in diagram.arrows:
        start = "[*]" if arrow.source is None else f"s{arrow.source}"
        text = arrow.text and f": {_mermaid(arrow.text)}"
        arrows[diagram.level(arrow)].append(f"{start} --> s{arrow.target}{text}")

    def inside(owner: int | None) -> list[str]:
        boxes, lines = contents[owner], []
        for n in boxes:
            lines += ["--"] if nodes[n].kind == "region" and n != boxes[0] else []
            state = f'state "{_mermaid(" · ".join([nodes[n].text, *nodes[n].notes]))}" as s{n}'
            lines += [f"{state} {{", *inside(n), "}"] if nodes[n].fold else [state]
        # Mermaid puts a state into the last box that mentions it.
        lines = lines + arrows[owner] if owner is None else arrows[owner] + lines
        return _indented(lines + [f"s{n} --> [*]" for n in boxes if nodes[n].kind == "final"])

    looks = [f"style s{n} stroke-dasharray: 4 3" for n, at in enumerate(nodes) if at.kind == "any"]
    looks += [f"note right of s0: {_mermaid(diagram.note)}"] if diagram.note else []
    return "\n".join(["stateDiagram-v2", *inside(None), *_indented(looks), ""])


def to_dot(machine: Machine | Graph, *, label: Label = None) -> str:
    """A machine or a whole graph, for Graphviz. A state with states in it is a cluster."""
    diagram = _diagram(machine, label, most_positions=None, most_arrows=None)
    nodes, contents = diagram.nodes, diagram.contents()
    starts = {a.within: f"start{text_of(a.within)}" for a in diagram.arrows if a.source is None}

    def inside(owner: int | None) -> list[str]:
        lines = [f"{starts[owner]} [shape=point];"] if owner in starts else []
        for n in contents[owner]:
            looks = f"label={quoted(nodes[n].text, *nodes[n].notes)}{_LOOKS.get(nodes[n].kind, '')}"
            if nodes[n].fold:  # An arrow cannot end at a cluster, but only at a node inside it.
                head = [f"graph [style=rounded, {looks}];", f"s{n} [shape=point, style=invis];"]
                lines += [f"subgraph cluster{n} {{", *_indented(head + inside(n)), "}"]
            else:
                lines.append(f"s{n} [{looks}];")
        return lines

    def stops_at(box: int | None, other: int | None) -> bool:
        """Whether an arrow has to be cut at this end's cluster, as its other end lies outside."""
        if box is None or not nodes[box].fold:
            return False
        return other is None or box not in (other, *nodes[other].around)

    lines = ["compound=true;", "node [shape=box, style=rounded];", *inside(None)]
    for source, target, text, *_, within in diagram.arrows:
        looks = [f"label={quoted(text)}"] if text else []
        looks += [f"ltail=cluster{source}"] if stops_at(source, target) else []
        looks += [f"lhead=cluster{target}"] if stops_at(target, source) else []
        arrow = f"{starts[within] if source is None else f's{source}'} -> s{target}"
        lines.append(f"{arrow} [{', '.join(looks)}];" if looks else f"{arrow};")
    lines += [f"label={quoted(diagram.note)};"] if diagram.note else []
    return "\n".join(["digraph {", *_indented(lines), "}", ""])


def _diagram(subject: Machine | Graph, label: Label, language: str = "en", **most: Any) -> Diagram:
    if isinstance(subject, Graph):
        return sketch(subject, label, language, **most)
    return diagram_of(check_machine(subject), language)


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _mermaid(text: str) -> str:
    # Mermaid finds "[[fork]]" and "direction LR" anywhere in a line, even within quotes.
    special = r"[^\w /\[\]]|\[(?=\[)|\b_|_\b|_(?=_)|d(?=irection)"
    plain = one_line(text).strip() or "\xa0"
    return re.sub(special, lambda found: f"#{ord(found[0])};", plain, flags=re.IGNORECASE)


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&$~]|\b_|_\b", r"\\\g<0>", one_line(text))

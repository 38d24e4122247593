"""The positions that an exploration found, nearest to the opening first."""

from collections.abc import Callable
from typing import Any

from cardwidget.locales import Phrase
from cardwidget.machines import Graph
from cardwidget.pictures.layout_ranks import by_distance
from cardwidget.pictures.machines_diagram import Arrow, State, draw_diagram, wrapped

_MOST_POSITIONS = 30
_LONGEST_TEXT = 24


def draw_graph(
    graph: Graph, *, label: Callable[[Any], object] | None = None, language: str = "en"
) -> str:
    """Without ``label``, a position is shown as its text if that is short, or else by number."""
    shown = graph.positions[:_MOST_POSITIONS]
    texts = [str(label(position) if label else position) for position in shown]
    if label is None and max(map(len, texts)) > _LONGEST_TEXT:
        texts = [str(number) for number in range(len(shown))]
    with_moves = {source for source, _, _ in graph.edges}
    states = [
        State(number, _lines(text), final=graph.complete and number not in with_moves)
        for number, text in enumerate(texts)
    ]
    moves: dict[tuple[int, int], list[str]] = {}
    for source, move, target in graph.edges:
        if max(source, target) < len(shown):
            moves.setdefault((source, target), []).append(str(move))
    arrows = [Arrow(*ends, wrapped(", ".join(names)), {}) for ends, names in moves.items()]

    title = Phrase("machines.diagram.graph", positions=len(graph), moves=len(graph.edges))
    total = f"{len(graph)}{'' if graph.complete else '+'}"
    part = Phrase("machines.diagram.part", shown=len(shown), total=total)
    note = "" if graph.complete and len(shown) == len(graph) else part.text(language)
    ranks = by_distance(len(shown), list(moves), 0)
    return draw_diagram(title.text(language), states, arrows, ranks=ranks, note=note)


def _lines(text: str) -> list[str]:
    return [line for part in text.split("\n")[:8] for line in wrapped(part)]

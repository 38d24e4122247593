"""The boxes and arrows by which a machine is drawn, here or by another tool."""

from collections.abc import Callable

from cardwidget.core.names import name_of
from cardwidget.machines.charts import Chart
from cardwidget.machines.diagrams import Arrow, Node, wrapped
from cardwidget.machines.nesting import History
from cardwidget.machines.rows import ANY, Name, Row, text_of

# A larger table is easier to read with its actions left to the tooltips.
_MOST_ROWS_WITH_ACTIONS = 20
_SHORT_LINE = 17


def outline(
    chart: Chart, caption: Callable[[Name], str], folded: set[Name]
) -> tuple[list[Node], list[Arrow]]:
    """One box stands for any state, in place of many arrows, and a folded one for all inside it."""
    shown = [name for name in chart.states if folded.isdisjoint(chart.around[name])]
    own = {name: number for number, name in enumerate([*shown, ANY])}
    box = own | {name: next(own[n] for n in chart.line(name) if n in own) for name in chart.states}
    nodes, arrows = [], [Arrow(None, box[name]) for name in chart.shortest(chart.initial, None)]
    for name in shown:
        state, text = chart.states[name], caption(name)
        is_region = chart.is_parallel(chart.parent(name))
        kind = "region" if is_region else "final" if name in chart.final else ""
        fold = "folded" if name in folded else "open" if state.inside else ""
        if isinstance(state, History):
            kind, text = "memory", f"{'H*' if state.deep else 'H'} {text}"
            arrows += [Arrow(box[name], box[target]) for target in state.initial]
        elif fold == "open" and not chart.is_parallel(name):
            arrows += [Arrow(None, box[start], within=box[name]) for start in chart.start_of(name)]
        notes = [f"{when} / {text_of(cell)}" for when, cell in state.actions.items()]
        around = [*map(box.get, chart.around[name])]
        nodes.append(Node(name_of(name), text, kind, fold, notes, around))
    if any(row.source is ANY for row in chart.rows):
        nodes.append(Node(None, caption(ANY), "any"))
    bundles: dict[object, list[Row]] = {}
    for row in reversed(chart.rows):
        bundles.setdefault((row.source, row.target), []).append(row)
    for number, row in enumerate(chart.rows):
        (below := bundles[row.source, row.target]).pop()
        event = caption(row.event) if row.event is not None or not row.guard else ""
        lines = _label(row, event, below[-1:], is_brief=len(chart.rows) > _MOST_ROWS_WITH_ACTIONS)
        for target in row.targets or [row.source]:
            if row.source in own or box[row.source] != box[target]:
                ends = box[row.source], box[target]
                arrows.append(Arrow(*ends, row.label, lines, {"data_row": number}))
    return nodes, arrows


def _label(row: Row, event: str, below: list[Row], *, is_brief: bool) -> list[str]:
    guard = f"[{row.guard_name}]" if row.guard else ""
    action = f"/ {text_of(row.action)}" if row.action else ""
    if not is_brief:
        head = [f"{event} {guard}"] if len(event + guard) < _SHORT_LINE else [event, guard]
        parts = [*head, action] if guard else [f"{event} {action}"]
    else:
        # Rows that share an arrow are written one below the other, so they can share a guard.
        is_shared = event and guard and any(one.guard == row.guard for one in below)
        parts = [f"{event},"] if is_shared else [event, guard]
    return [line for part in map(str.strip, parts) if part for line in wrapped(part, 26)]

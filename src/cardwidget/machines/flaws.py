"""What can be wrong with a table: states that nothing reaches or leaves, and rows that compete."""

from collections.abc import Iterable
from itertools import combinations, product

from cardwidget.cards.machine import MachinePosition
from cardwidget.cards.values import copied
from cardwidget.core.arguments import says_yes
from cardwidget.machines.charts import Chart
from cardwidget.machines.exploration import Graph
from cardwidget.machines.rows import ANY, Name, Row
from cardwidget.machines.transitions import Machine
from cardwidget.machines.walks import walk


def unreachable_states(machine: Machine) -> tuple[Name, ...]:
    """The states to which no rows lead from the initial one, whatever the guards say."""
    chart, arrows = machine.chart, list[tuple[Name, Name]]()
    for state, rows in chart.rows_in.items():
        arrows += [(state, name) for _, row in rows for name in _entered(chart, state, row)]
        # A shallow history comes back to the start of the state that it remembers.
        if any(not history.deep for history in chart.histories[chart.parent(state)]):
            arrows += [(state, name) for name in chart.entered([state], None, {})]
    reached = walk(chart.entered(chart.initial, None, {}), arrows)
    return tuple(state for state in machine.states if state not in reached)


def dead_ends(machine: Machine) -> tuple[Name, ...]:
    """The states from which no rows lead to a final one, or, if none is final, to any other.

    In a chart they are innermost states, which a row of any active state may leave.
    """
    chart, backward = machine.chart, set[tuple[Name, Name]]()
    innermost = {*chart.innermost(machine.states)}
    for source, rows in chart.rows_in.items():
        for _, row in rows:
            entered = _entered(chart, source, row)
            recalling = [name for name in entered if chart.histories[name]]
            recalling += map(chart.parent, filter(chart.is_history, row.targets))
            entered.update(*map(chart.family, recalling))
            backward.update(product(entered & innermost, _left(chart, source, row) & innermost))
    if finals := [*filter(machine.is_final, innermost)]:
        sound = {*walk(finals, backward)}
    else:
        sound = chart.final | {source for target, source in backward if source != target}
    return chart.in_order(innermost - sound)


def overlapping_guards(machine: Machine, graph: Graph | None = None) -> tuple[tuple[int, int], ...]:
    """Pairs of rows that could both run, so that only their order decides.

    The table alone shows a guard that is missing or repeated. Different guards are tried on every
    move of ``graph``, the exploration of this machine or of a Pexeso game that is played by it.
    """
    rivals = {
        (i, j): (one.guard, other.guard)
        for (i, one), (j, other) in combinations(enumerate(machine.rows), 2)
        if _compete(machine.chart, one, other)
    }
    found = {pair for pair, guards in rivals.items() if None in guards or guards[0] == guards[1]}
    for agreeing in _agreeing_rows(machine, graph) if graph else ():
        found |= rivals.keys() & combinations(sorted(agreeing), 2)
    return tuple(sorted(found))


def _compete(chart: Chart, one: Row, other: Row) -> bool:
    """An inner state's row wins over an outer one's by right, and regions mostly take both."""
    sources = {one.source, other.source} - {ANY}
    if not (chart.takes(one.event, other.event) or chart.takes(other.event, one.event)):
        return False
    if len(sources) < 2:
        return one.source == other.source or chart.parent(*sources) is None
    left = (_left(chart, row.source, row) for row in (one, other))
    return chart.side_by_side(*sources) and bool(set.intersection(*left))


def _agreeing_rows(machine: Machine, graph: Graph) -> Iterable[list[int]]:
    if getattr(graph.positions[0], "machine", None) != machine:
        raise ValueError("the graph must come from exploring this machine, or a game played by it")
    for source, move, _ in graph.edges:
        position = graph.positions[source]
        attempt = position.fire if isinstance(position, MachinePosition) else position.attempt
        firing = attempt(move)
        data = getattr(position, "data", position)  # a game's position is its own data
        yield [
            number
            for number, row in machine.rows_for(firing.source, firing.event)
            if row.guard is None or says_yes(row.guard, copied(data), *firing.arguments)
        ]


def _entered(chart: Chart, source: Name, row: Row) -> set[Name]:
    """The states that a row enters while no history remembers any."""
    return chart.entered(row.targets, chart.scope(source, row, {}), {})


def _left(chart: Chart, source: Name, row: Row) -> set[Name]:
    """The states that a row may leave: those in its scope that can be active with its source."""
    scope, line = chart.scope(source, row, {}), chart.line(source)
    top = next(name for name in line if scope in (name, chart.parent(name)))
    inside = chart.family(top) - {scope} if row.targets else set()
    kin = chart.family(source).union(line)
    return {name for name in inside if name in kin or chart.side_by_side(name, source)}

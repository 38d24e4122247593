"""A machine's state diagram, drawn from the table that runs."""

from cardwidget.locales import Phrase
from cardwidget.machines import Machine, Row
from cardwidget.pictures.machines_diagram import Arrow, State, draw_diagram, wrapped

# A larger table is easier to read with its actions left to the tooltips.
_MOST_ROWS_WITH_ACTIONS = 20


def draw_machine(machine: Machine, *, language: str = "en") -> str:
    """Each state has its name in ``data-state``, and each row its number in ``data-row``."""
    states = [
        State(name, wrapped(machine._caption(name, language)), name in machine.final)
        for name in machine.states
    ]
    number = machine.states.index
    arrows = [
        Arrow(
            number(row.source),
            number(row.target),
            _label(machine, row, language),
            {"data_row": index},
            tooltip=f"{index}: {row.label}",
        )
        for index, row in enumerate(machine.rows)
    ]
    title = Phrase("machines.diagram.machine", states=len(states), rows=len(arrows))
    return draw_diagram(title.text(language), states, arrows, root=number(machine.initial))


def _label(machine: Machine, row: Row, language: str) -> list[str]:
    event = machine._caption(row.event, language)
    action = (
        f"/ {row.action_name}"
        if row.action and len(machine.rows) <= _MOST_ROWS_WITH_ACTIONS
        else ""
    )
    parts = [f"{event} [{row.guard_name}]", action] if row.guard else [f"{event} {action}"]
    return [line for part in parts if part for line in wrapped(part, 28)]

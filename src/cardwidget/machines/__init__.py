"""State machines as tables: declare one, explore a game, and check a student's version of it."""

from cardwidget.machines.checker import check
from cardwidget.machines.exploration import Graph, explore
from cardwidget.machines.exports import to_dot, to_mermaid, to_svg, to_table
from cardwidget.machines.flaws import dead_ends, overlapping_guards, unreachable_states
from cardwidget.machines.transitions import ANY, SAME, Firing, Machine, Row
from cardwidget.machines.verdicts import Verdict

__all__ = [
    "ANY",
    "SAME",
    "Firing",
    "Graph",
    "Machine",
    "Row",
    "Verdict",
    "check",
    "dead_ends",
    "explore",
    "overlapping_guards",
    "to_dot",
    "to_mermaid",
    "to_svg",
    "to_table",
    "unreachable_states",
]

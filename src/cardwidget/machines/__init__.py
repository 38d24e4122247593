"""State machines as tables: declare one, explore a game, and check a student's version of it."""

from cardwidget.machines.rows import Row
from cardwidget.machines.table import Firing, Machine

__all__ = ["Firing", "Machine", "Row"]

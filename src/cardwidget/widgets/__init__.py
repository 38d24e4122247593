"""The anywidget classes: the only code that knows of Jupyter."""

from cardwidget.widgets.explorer.widget import SolverWidget
from cardwidget.widgets.klondike.widget import KlondikeWidget
from cardwidget.widgets.machine.widget import MachineWidget
from cardwidget.widgets.pexeso.widget import PexesoWidget

__all__ = ["KlondikeWidget", "MachineWidget", "PexesoWidget", "SolverWidget"]

"""The anywidget classes: the only code that knows of Jupyter."""

from cardwidget.widgets.klondike.widget import KlondikeWidget
from cardwidget.widgets.pexeso.widget import PexesoWidget

__all__ = ["KlondikeWidget", "PexesoWidget"]

"""Klondike solitaire: positions, deals, the solver and hints."""

from cardwidget.klondike.cards import Card
from cardwidget.klondike.deals import deal
from cardwidget.klondike.formats import parse, read
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Observation, Position

__all__ = ["Card", "Move", "Observation", "Position", "deal", "parse", "read"]

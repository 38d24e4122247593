"""Klondike solitaire: positions, deals, the solver and hints."""

from cardwidget.klondike import policies
from cardwidget.klondike.cards import Card
from cardwidget.klondike.dailies import daily
from cardwidget.klondike.deals import deal
from cardwidget.klondike.experiments import compare, simulate, winnability
from cardwidget.klondike.formats import parse, read
from cardwidget.klondike.hints import Hint, hint
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Observation, Position
from cardwidget.klondike.reviews import Review, review
from cardwidget.klondike.solver import Solution, solve

__all__ = [
    "Card",
    "Hint",
    "Move",
    "Observation",
    "Position",
    "Review",
    "Solution",
    "compare",
    "daily",
    "deal",
    "hint",
    "parse",
    "policies",
    "read",
    "review",
    "simulate",
    "solve",
    "winnability",
]

"""Klondike solitaire: positions, deals, the solver and hints."""

from cardwidget.cards.card import Card
from cardwidget.klondike import policies
from cardwidget.klondike.analysis import Analysis, analyse
from cardwidget.klondike.dailies import daily
from cardwidget.klondike.experiments import compare, simulate, winnability
from cardwidget.klondike.formats import parse, read
from cardwidget.klondike.hints import Hint, hint
from cardwidget.klondike.moves import Move
from cardwidget.klondike.position import Observation, Position, deal
from cardwidget.klondike.reviews import Review, review
from cardwidget.klondike.solver import RULES, SearchTree, Solution, solve, trace

__all__ = [
    "RULES",
    "Analysis",
    "Card",
    "Hint",
    "Move",
    "Observation",
    "Position",
    "Review",
    "SearchTree",
    "Solution",
    "analyse",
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
    "trace",
    "winnability",
]

"""Pexeso: positions, the turn table, exact strategy, computer players and decks."""

from cardwidget.pexeso.deals import deal
from cardwidget.pexeso.decks import Deck, as_deck, read_deck
from cardwidget.pexeso.hints import Hint, hint
from cardwidget.pexeso.notation import parse
from cardwidget.pexeso.observation import Observation
from cardwidget.pexeso.players import LEVELS, computer, play_out
from cardwidget.pexeso.position import Position
from cardwidget.pexeso.strategy import best_moves, expected_lead, solo_turns, win_probability
from cardwidget.pexeso.tournaments import tournament
from cardwidget.pexeso.trial import Table
from cardwidget.pexeso.turn_table import MACHINE

__all__ = [
    "LEVELS",
    "MACHINE",
    "Deck",
    "Hint",
    "Observation",
    "Position",
    "Table",
    "as_deck",
    "best_moves",
    "computer",
    "deal",
    "expected_lead",
    "hint",
    "parse",
    "play_out",
    "read_deck",
    "solo_turns",
    "tournament",
    "win_probability",
]

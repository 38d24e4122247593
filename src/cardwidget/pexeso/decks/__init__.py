"""What the cards show: the built-in pictures, or your own words and images."""

from cardwidget.pexeso.decks.deck import Deck, Face
from cardwidget.pexeso.decks.sources import as_deck, read_deck

__all__ = ["Deck", "Face", "as_deck", "read_deck"]

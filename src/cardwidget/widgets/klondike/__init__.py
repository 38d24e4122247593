"""The Klondike game."""

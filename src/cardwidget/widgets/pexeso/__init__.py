"""The Pexeso game."""

"""The five games that the tests play: three from the notebook itself, and two of their own."""

import json
from pathlib import Path

HERE = Path(__file__).parent
NOTEBOOK = HERE.parents[1] / "notebooks" / "7 Make your own game.ipynb"

_CELLS = json.loads(NOTEBOOK.read_text(encoding="utf-8"))["cells"]
_RULES = ["".join(cell["source"]) for cell in _CELLS if "rules" in cell["metadata"].get("tags", ())]

SOURCE = "\n".join([*_RULES, (HERE / "own_games.py").read_text(encoding="utf-8")])
"""Defines them all, in a kernel too."""

NAMES = {"__name__": __name__}
exec(compile(SOURCE, "games", "exec"), NAMES)

GAMES = {name: NAMES[name] for name in ("golf", "freecell", "blackjack", "spider", "pyramid")}

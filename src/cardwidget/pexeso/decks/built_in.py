"""The deck that comes with the game: Microsoft's Fluent Emoji, extracted by js/art/pexeso.mjs."""

import json
from functools import cache
from importlib.resources import files
from urllib.parse import quote

from cardwidget.locales import Phrase
from cardwidget.pexeso.decks.deck import Deck
from cardwidget.pexeso.decks.faces import named_image


@cache
def built_in_deck() -> Deck:
    drawings = json.loads((files("cardwidget.pexeso") / "pictures.json").read_text("utf-8"))
    faces = [
        named_image(Phrase(f"decks.picture.{key}"), _uri(svg)) for key, svg in drawings.items()
    ]
    return Deck(tuple((face, face) for face in faces))


def _uri(svg: str) -> str:
    # Base64 would add a third to every widget's weight.
    return "data:image/svg+xml," + quote(svg, safe=" '=/:,()")

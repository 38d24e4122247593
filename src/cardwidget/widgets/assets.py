"""What a widget sends to the browser once: its bundle, and its labels in every language."""

from functools import cache
from importlib.resources import files
from typing import Any

from cardwidget.locales import LANGUAGES, catalogue


@cache
def bundle(name: str) -> str:
    return (files("cardwidget") / "static" / name).read_text(encoding="utf-8")


def words(*topics: str) -> dict[str, dict[str, Any]]:
    """The ``[page]`` tables of the topics. Each view picks its language without asking Python."""
    return {
        language: {
            key: text
            for topic in topics
            for key, text in catalogue(language, topic)["page"].items()
        }
        for language in LANGUAGES
    }

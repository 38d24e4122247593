"""Everything the games say, in English and Czech.

The key ``klondike.hint.draw`` names the entry ``hint.draw`` of ``<language>/klondike.toml``.
An entry is a template, or a table of templates to choose from:

- by grammatical form: ``{card:acc}`` takes the phrase's ``acc`` form, and ``{card}`` its ``base``;
- by number: ``one``, ``few`` (2 to 4, for Czech) or ``other``, after the value named ``count``.

A leading ``^``, as in ``{card:^acc}``, capitalises, and ``{count:grouped}`` marks thousands.
A list is joined as "a, b and c".
"""

import tomllib
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any

LANGUAGES = ("en", "cs")


class Phrase:
    """Something to say, before its language is known. Values may be phrases too."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def text(self, language: str = "en", form: str = "") -> str:
        template = entry(language, self.key)
        if isinstance(template, dict):
            template = self._choose(template, form)
        return _Wording(language).vformat(template, (), self.values)

    def translations(self) -> dict[str, str]:
        return {language: self.text(language) for language in LANGUAGES}

    def _choose(self, templates: dict[str, str], form: str) -> str:
        if "other" not in templates:
            return templates.get(form) or templates["base"]
        count = self.values["count"]
        number = "one" if count == 1 else "few" if count in (2, 3, 4) else "other"
        return templates.get(number) or templates["other"]

    def __repr__(self) -> str:
        return f"<Phrase {self.text()!r}>"


def check_language(language: str) -> str:
    if language not in LANGUAGES:
        raise ValueError(f"language must be 'en' or 'cs', not {language!r}")
    return language


def entry(language: str, key: str) -> Any:
    """The template, or the table of them, under a dotted key."""
    topic, *path = key.split(".")
    found = catalogue(language, topic)
    for name in path:
        found = found[name]
    return found


@cache
def catalogue(language: str, topic: str) -> Any:
    file = files(__name__) / check_language(language) / f"{topic}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))


class _Wording(Formatter):
    def __init__(self, language: str) -> None:
        self.language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("^"):
            text = self.format_field(value, format_spec[1:])
            return text[:1].upper() + text[1:]
        if isinstance(value, Phrase):
            return value.text(self.language, format_spec)
        if isinstance(value, list):
            *first, last = [self.format_field(item, format_spec) for item in value]
            conjunction = entry(self.language, "common.and")
            return f"{', '.join(first)} {conjunction} {last}" if first else last
        if isinstance(value, int) and format_spec == "grouped":
            return f"{value:,}".replace(",", entry(self.language, "common.thousands"))
        return format(value, format_spec)

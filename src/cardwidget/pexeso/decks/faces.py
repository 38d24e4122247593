"""The face of one card."""

import unicodedata
from dataclasses import dataclass

from cardwidget.core.errors import FormatError, excerpt
from cardwidget.locales import Phrase, check_language

LONGEST_TEXT = 80

# Zero-width spaces, soft hyphens and marks of direction come along when text is pasted.
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\u00ad\ufeff"))


@dataclass(frozen=True, slots=True, repr=False)
class Face:
    """A text, or an image that the text names for a screen reader. The text is never markup."""

    text: str
    image: str | None = None
    """A ``data:`` URI, to be shown only as an image."""
    czech: str | None = None
    """The name in Czech, where it differs."""

    def name(self, language: str = "en") -> str:
        return self.czech if check_language(language) == "cs" and self.czech else self.text

    @property
    def look(self) -> str:
        """What a player would tell this card by."""
        return self.image or self.text

    def __repr__(self) -> str:
        return f"<Face {self.text!r}{', an image' if self.image else ''}>"


def named_image(name: Phrase, image: str) -> Face:
    return Face(name.text("en"), image, name.text("cs"))


def text_face(text: str, place: Phrase) -> Face:
    text = tidy(text)
    if not text:
        raise bad_deck("blank", place=place)
    if len(text) > LONGEST_TEXT:
        raise bad_deck("long_text", place=place, text=excerpt(text), limit=LONGEST_TEXT)
    return Face(text)


def tidy(text: str) -> str:
    """One spelling for texts that look the same."""
    words = " ".join(text.translate(_INVISIBLE).split())
    printable = "".join(c for c in words if unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", " ".join(printable.split()))


def bad_deck(key: str, **values: object) -> FormatError:
    return FormatError(Phrase(f"decks.error.{key}", **values))

"""A deck: pairs of faces, and perhaps a back."""

import hashlib
import json
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardwidget.core.errors import excerpt
from cardwidget.core.files import MEGABYTE
from cardwidget.locales import Phrase
from cardwidget.pexeso.deals import PAIRS, check_number
from cardwidget.pexeso.decks.faces import LONGEST_TEXT, Face, bad_deck, tidy

Pair = tuple[Face, Face]

MOST_PAIRS = 500
# A saved game carries its deck, and has to fit the limit on saves.
LIMIT_MB = 6

_IMAGE = re.compile(
    r"data:image/(?:(?:png|jpeg|webp|svg\+xml);base64,[A-Za-z0-9+/]+={0,2}"
    r"|svg\+xml,[A-Za-z0-9 %'=/:.,()~_-]+)"
)


@dataclass(frozen=True, slots=True, repr=False)
class Deck:
    """Get one from ``as_deck`` or ``read_deck``. A game of n pairs uses the first n."""

    pairs: tuple[Pair, ...]
    back: str | None = None
    """A ``data:`` URI for the back of every card."""

    def __len__(self) -> int:
        return len(self.pairs)

    def face(self, picture: int, side: int = 0) -> Face:
        """What a card shows, by its picture's number, from 1, and its side, 0 or 1."""
        return self.pairs[check_number("picture", picture, range(1, len(self) + 1)) - 1][side]

    def first(self, pairs: int) -> "Deck":
        """The part of the deck that a game of so many pairs uses."""
        return Deck(self.pairs[: self._available(pairs)], self.back)

    def sample(self, pairs: int, *, seed: int | None = None) -> "Deck":
        """So many pairs, chosen at random."""
        chosen = random.Random(seed).sample(self.pairs, self._available(pairs))
        return Deck(tuple(chosen), self.back)

    def _available(self, pairs: int) -> int:
        if check_number("pairs", pairs, PAIRS) > len(self):
            raise bad_deck("not_enough", wanted=pairs, count=len(self))
        return pairs

    @property
    def fingerprint(self) -> str:
        """The same for equal decks, on any machine."""
        text = json.dumps(self.to_json(), sort_keys=True, separators=(",", ":"))
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def to_json(self) -> dict[str, Any]:
        """Plain lists and dicts. A pair of like cards has its face once."""
        pairs = [[_face_to_json(face) for face in dict.fromkeys(pair)] for pair in self.pairs]
        return {"pairs": pairs, "back": self.back}

    @staticmethod
    def from_json(fields: Any) -> "Deck":
        """The inverse of ``to_json``. Anything else raises ``FormatError``."""
        if not isinstance(fields, dict) or not isinstance(fields.get("pairs"), list):
            raise bad_deck("damaged", field="pairs")
        pairs = []
        for faces in fields["pairs"]:
            if not isinstance(faces, list) or len(faces) not in (1, 2):
                raise bad_deck("damaged", field="pairs")
            pairs.append((_face_from_json(faces[0]), _face_from_json(faces[-1])))
        places = [Phrase("decks.place.item", number=n) for n in range(1, len(pairs) + 1)]
        return checked_deck(pairs, places, _image_from_json(fields, "back"))

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} pairs>"

    def _repr_svg_(self) -> str:
        from cardwidget.pictures.pexeso_decks import draw_deck

        return draw_deck(self)


def check_count(pairs: int) -> None:
    if pairs < PAIRS[0]:
        raise bad_deck("too_few", count=pairs)
    if pairs > MOST_PAIRS:
        raise bad_deck("too_many", limit=MOST_PAIRS)


def checked_deck(pairs: Sequence[Pair], places: Sequence[Phrase], back: str | None) -> Deck:
    """A deck in which no card could be taken for one of another pair."""
    check_count(len(pairs))
    met: dict[str, Phrase] = {back: Phrase("decks.place.back")} if back else {}
    for pair, place in zip(pairs, places, strict=True):
        for face in pair:
            if (earlier := met.setdefault(face.look, place)) is not place:
                key = "same_image" if face.image else "same_text"
                raise bad_deck(key, text=excerpt(face.text), earlier=earlier, place=place)
    if sum(map(len, met)) > LIMIT_MB * MEGABYTE:
        raise bad_deck("too_heavy", megabytes=LIMIT_MB)
    return Deck(tuple(pairs), back)


def _face_to_json(face: Face) -> dict[str, str]:
    fields = {"text": face.text, "image": face.image, "czech": face.czech}
    return {key: value for key, value in fields.items() if value is not None}


def _face_from_json(fields: Any) -> Face:
    if not isinstance(fields, dict):
        raise bad_deck("damaged", field="pairs")
    czech = _text_from_json(fields, "czech") if "czech" in fields else None
    return Face(_text_from_json(fields, "text"), _image_from_json(fields, "image"), czech)


def _text_from_json(fields: dict[str, Any], key: str) -> str:
    text = fields.get(key)
    if not isinstance(text, str) or not 0 < len(tidy(text)) <= LONGEST_TEXT:
        raise bad_deck("damaged", field=key)
    return tidy(text)


def _image_from_json(fields: dict[str, Any], key: str) -> str | None:
    image = fields.get(key)
    if image is not None and not (isinstance(image, str) and _IMAGE.fullmatch(image)):
        raise bad_deck("damaged", field=key)
    return image

"""A hint from what everyone at the table has seen."""

from dataclasses import dataclass, field

from cardwidget.locales import Phrase, check_language
from cardwidget.pexeso.advice import best_advice
from cardwidget.pexeso.observation import Observation
from cardwidget.pexeso.position import Position


@dataclass(frozen=True, slots=True)
class Hint:
    move: int
    reason: str
    _phrase: Phrase = field(compare=False, repr=False)
    """The reason, before its language is chosen."""


def hint(position: Position | Observation, *, language: str = "en") -> Hint | None:
    """The card that the perfect player would tap, and why. ``None`` if no game is running."""
    check_language(language)
    observation = position.observation() if isinstance(position, Position) else position
    if not isinstance(observation, Observation):
        raise TypeError(f"a hint needs a Pexeso position, not {type(position).__name__}")
    if observation.phase is None:
        return None
    cards, reason = best_advice(observation)
    if not cards:
        return None
    phrase = Phrase(f"pexeso.hint.{reason}")
    return Hint(min(cards), phrase.text(language), phrase)

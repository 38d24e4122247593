"""A proved reason why a position is lost."""

from dataclasses import dataclass, field

from cardwidget.cards.card import Card, card_name
from cardwidget.locales import Phrase


@dataclass(frozen=True, slots=True, repr=False)
class LossCause:
    """``str(cause)`` says it in English, and ``cause.phrase.text("cs")`` in Czech."""

    kind: str
    """One of "self block", "mutual block", "standstill", "shortage" and "out of reach"."""
    stuck: tuple[Card, ...]
    """The cards that cannot move."""
    needed: tuple[Card, ...]
    """The cards that they wait for in vain."""
    phrase: Phrase = field(compare=False)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to mark on the table."""
        return tuple(dict.fromkeys(self.stuck + self.needed))

    def __str__(self) -> str:
        return self.phrase.text()

    def __repr__(self) -> str:
        return f"<LossCause {str(self)!r}>"


def definite(card: Card) -> Phrase:
    """As in "the 7 of hearts", for lists."""
    return Phrase("solver.definite", card=card_name(card))

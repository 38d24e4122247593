"""What the player that does not peek thinks of a move."""

from dataclasses import dataclass

from cardwidget.klondike.moves import Move


@dataclass(frozen=True, slots=True, repr=False)
class Rating:
    """A move, and its chance to win.

    The chance is that of a quick player that never sees a face-down card, so it errs on the low
    side: the advice itself, which thinks longer, wins more often.
    """

    plan: tuple[Move, ...]
    """The move and those that it prepares, taps included. Only the last may turn a card over."""
    estimate: float
    error: float
    """The estimate's standard error."""
    samples: int
    """How many guesses at the face-down cards were played out. With none, the estimate is ½ ± ½."""

    @property
    def move(self) -> Move:
        return self.plan[0]

    def __repr__(self) -> str:
        plan = " ".join(map(str, self.plan))
        return f"<Rating {plan}: {100 * self.estimate:.0f} ± {100 * self.error:.0f} %>"

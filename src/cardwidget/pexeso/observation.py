"""What everyone at the table can know."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Observation:
    """A position without the pictures of the cards that were never turned face up."""

    state: int
    tags: tuple[int | None, ...]
    """As a position's, but ``None`` for a card that nobody has seen."""
    scores: tuple[int, ...]
    seen: tuple[int, ...]
    """The cards that have been face up, each once, the most recent last."""
    latest_is_new: bool
    """Whether the last of them had never been seen before."""

    @property
    def player(self) -> int | None:
        return self.state // 4 if self.state >= 0 else None

    @property
    def phase(self) -> int | None:
        return self.state % 4 if self.state >= 0 else None

    @property
    def face_up(self) -> tuple[int, ...]:
        return tuple(card for card, tag in enumerate(self.tags) if tag and tag > 0)

    @property
    def face_down(self) -> tuple[int, ...]:
        return tuple(card for card, tag in enumerate(self.tags) if tag is None or tag < 0)

    def legal_moves(self) -> tuple[int, ...]:
        """The cards that the usual rules let the player tap."""
        if self.phase is None:
            return ()
        return self.face_down if self.phase < 2 else self.face_up

"""The whole state of a game, as an immutable value."""

from dataclasses import dataclass, field, replace
from typing import Any

from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.machines import Firing, Machine
from cardwidget.pexeso.messages import refusal
from cardwidget.pexeso.moves import END, as_move
from cardwidget.pexeso.observation import Observation
from cardwidget.pexeso.turn_table import IDLE, MACHINE, PHASES


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Where every card lies and whose turn it is. Get one from ``deal``, ``parse`` or ``play``.

    Positions are equal when their tables are, whatever was seen on the way there.
    """

    stage: str
    """The state of the turn table: "idle", or the name of the phase."""
    player: int
    tags: tuple[int, ...]
    """Each card's picture: positive face up, negative face down, 0 once taken."""
    scores: tuple[int, ...]
    pictures: tuple[int, ...]
    """Each card's picture, taken or not."""
    sides: tuple[int, ...]
    """Which face of its pair each card shows, 0 or 1. It matters where the two are unlike."""
    takers: tuple[int | None, ...]
    """Who has taken each card."""
    seen: tuple[int, ...] = field(default=(), compare=False)
    latest_is_new: bool = field(default=False, compare=False)
    turns: int = field(default=0, compare=False)
    """How many times a second card has been turned."""
    machine: Machine = field(default=MACHINE, hash=False)

    @property
    def phase(self) -> int | None:
        return None if self.stage == IDLE else PHASES.index(self.stage)

    @property
    def state(self) -> int:
        """−1 when no game is running, otherwise ``4 * player + phase``."""
        phase = self.phase
        return -1 if phase is None else 4 * self.player + phase

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def pairs(self) -> int:
        return len(self.tags) // 2

    @property
    def cards_left(self) -> int:
        return len(self.tags) - self.tags.count(0)

    @property
    def face_up(self) -> tuple[int, ...]:
        return tuple(card for card, tag in enumerate(self.tags) if tag > 0)

    @property
    def over(self) -> bool:
        """Whether a game has been played here. A table that still waits for one is idle too."""
        return self.stage == IDLE and max(self.tags) >= 0

    @property
    def winners(self) -> tuple[int, ...]:
        """The players with the most pairs, once the game is over. A tie has several."""
        best = max(self.scores) if self.over else None
        return tuple(player for player, score in enumerate(self.scores) if score == best)

    @property
    def taken(self) -> tuple[tuple[int, ...], ...]:
        """The pictures that each player has taken, in order."""
        return tuple(
            tuple(dict.fromkeys(self.pictures[c] for c in self.seen if self.takers[c] == player))
            for player in range(self.players)
        )

    def legal_moves(self) -> tuple[int, ...]:
        """The cards that may be tapped. A running game can also be ended, by ``play("end")``."""
        return tuple(card for card in range(len(self.tags)) if self.fire("tap", card).accepted)

    def play(self, move: int | str) -> "Position":
        """The position after a tap or ``"end"``. An illegal move raises ``IllegalMoveError``."""
        firing = self.attempt(move)
        if not firing.accepted:
            raise IllegalMoveError(refusal(self, as_move(move)))
        return firing.data

    def attempt(self, move: int | str) -> Firing["Position"]:
        """What the table makes of a move: the row that ran, or the guards that refused."""
        move = as_move(move)
        if move == END:
            return self.fire("end")
        if not 0 <= move < len(self.tags):
            raise IllegalMoveError(refusal(self, move))
        return self.fire("tap", move)

    def fire(self, event: str, *arguments: Any) -> Firing["Position"]:
        firing = self.machine.fire(self.stage, event, self, *arguments)
        if firing.row is None:
            return firing
        after = firing.data
        if not isinstance(after, Position):
            action = self.machine.rows[firing.row].action_name
            raise TypeError(f"{action} must return a position, not {excerpt(repr(after))}")
        player = 0 if firing.state == IDLE else after.player
        return firing._replace(data=replace(after, stage=firing.state, player=player))

    def observation(self) -> Observation:
        seen = set(self.seen)
        tags = [tag if tag >= 0 or card in seen else None for card, tag in enumerate(self.tags)]
        return Observation(self.state, tuple(tags), self.scores, self.seen, self.latest_is_new)

    def _laid_out(
        self, pictures: tuple[int, ...], sides: tuple[int, ...], first: int
    ) -> "Position":
        """This table with other cards on it, all face down, and nothing scored or seen."""
        tags = tuple(-picture for picture in pictures)
        scores, takers = (0,) * self.players, (None,) * len(pictures)
        return Position(
            self.stage, first, tags, scores, pictures, sides, takers, machine=self.machine
        )

    def __str__(self) -> str:
        cards = ",".join(map(self._card_text, range(len(self.tags))))
        seen = ",".join(map(str, self.seen)) + "!" * self.latest_is_new
        return f"{self.state} {self.players} {self.turns} {cards} {seen or '-'}"

    def _card_text(self, card: int) -> str:
        face = f"{self.pictures[card]}{'ab'[self.sides[card]]}"
        if self.tags[card] == 0:
            return f"{face}={self.takers[card]}"
        return f"+{face}" if self.tags[card] > 0 else face

    def __repr__(self) -> str:
        return f"pexeso.parse({str(self)!r})"

    def _repr_svg_(self) -> str:
        from cardwidget.pictures.pexeso import draw_table

        return draw_table(self)

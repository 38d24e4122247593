"""Computer players: ``player(observation, rng)`` gives the card to tap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.locales import Phrase
from cardwidget.pexeso.advice import Advice, best_advice, plain_advice, recall
from cardwidget.pexeso.observation import Observation
from cardwidget.pexeso.position import Position

Player = Callable[[Observation, Random], int]


@dataclass(frozen=True, slots=True)
class Remembering:
    """Keeps the latest cards in mind, and always turns ones that it does not know."""

    cards_per_pair: float
    """A fixed number of cards would be a perfect memory on a small table."""

    def __call__(self, observation: Observation, rng: Random) -> int:
        memory = recall(observation, span=round(self.cards_per_pair * len(observation.tags) / 2))
        return _follow(plain_advice(observation, memory), observation, rng)


def perfect(observation: Observation, rng: Random) -> int:
    """Plays to win against one opponent, and for the most pairs against more."""
    return _follow(best_advice(observation), observation, rng)


_PLAYERS: dict[str, Player] = {
    "beginner": Remembering(0.06),
    "easy": Remembering(0.13),
    "medium": Remembering(0.22),
    "hard": Remembering(0.35),
    "expert": Remembering(2),  # every card, so it always plays 2-moves
    "perfect": perfect,
}

LEVELS = tuple(_PLAYERS)


def computer(level: str) -> Player:
    """The player of one of the ``LEVELS``."""
    if level not in LEVELS:
        known = ", ".join(map(repr, LEVELS))
        raise ValueError(f"a computer's level is one of {known}, not {excerpt(repr(level))}")
    return _PLAYERS[level]


def level_name(level: str) -> Phrase:
    return Phrase(f"pexeso.level.{level}")


def play_out(
    position: Position, players: Sequence[Player | str], *, seed: int | None = None
) -> Position:
    """The end of a game with a player, or a level's name, in each seat."""
    if isinstance(players, str) or len(players) != position.players:
        raise ValueError(f"this game needs a list of {position.players} players")
    seats = [computer(player) if isinstance(player, str) else player for player in players]
    # Salted, or a seed shared with the deal would make the players' luck follow the shuffle.
    rng = Random(None if seed is None else f"players {seed}")
    while position.state >= 0:
        position = position.play(seats[position.player](position.observation(), rng))
    return position


def _follow(advice: Advice, observation: Observation, rng: Random) -> int:
    if observation.phase is None:
        raise IllegalMoveError(Phrase("pexeso.help.idle"))
    # On a changed table the advice may come up empty, and any card is then worth a try.
    return rng.choice(advice.cards or observation.legal_moves() or range(len(observation.tags)))

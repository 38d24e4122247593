"""Computer players and the hint, which share their reasoning on which card to tap, and why."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from cardwidget.coach import playouts
from cardwidget.coach.hints import Hint
from cardwidget.core.arguments import of_level
from cardwidget.core.errors import IllegalMoveError
from cardwidget.core.game import Verdict
from cardwidget.core.slices import complete
from cardwidget.locales import Phrase, check_language
from cardwidget.pexeso import strategy
from cardwidget.pexeso.rules import Move, Observation, Position
from cardwidget.pexeso.strategy import KNOWN_THEN_NEW, ONE_NEW, PASS, TWO_NEW, moves


class Choice(NamedTuple):
    cards: Sequence[int]
    """Any of these is as good as another."""
    reason: str
    """A key of ``pexeso.hint`` in the locales."""


class Memory(NamedTuple):
    """The face-down cards, sorted by what a player remembers of them."""

    partners: list[int]
    """Cards that match the one face up."""
    pairs: list[int]
    singles: list[int]
    unknown: list[int]


def in_mind(observation: Observation, span: int | None = None) -> dict[int, int]:
    """The pictures of the last ``span`` face-down cards that were seen, or of all, by card."""
    tags = observation.tags
    recent = [(card, -tag) for card in observation.seen if (tag := tags[card]) and tag < 0]
    return dict(recent if span is None else recent[max(len(recent) - span, 0) :])


def recall(observation: Observation, span: int | None = None) -> Memory:
    """What a player knows who keeps so many cards in mind."""
    known = in_mind(observation, span)
    places: dict[int, list[int]] = {}
    for card, picture in known.items():
        places.setdefault(picture, []).append(card)
    memory = Memory([], [], [], [card for card in observation.face_down if card not in known])
    for picture, cards in places.items():
        if picture in observation.tags:
            memory.partners.extend(cards)
        else:
            (memory.pairs if len(cards) == 2 else memory.singles).extend(cards)
    return memory


def plain_advice(observation: Observation, memory: Memory) -> Choice:
    """Take the pairs that you know, and otherwise turn cards that you do not."""
    if observation.phase in (2, 3):
        return Choice(observation.face_up, "turn_back")
    if memory.partners:
        return Choice(memory.partners, "partner")
    if memory.pairs and observation.phase == 0:
        return Choice(memory.pairs, "known_pair")
    return Choice(memory.unknown, "new_first" if observation.phase == 0 else "new_second")


def best_advice(observation: Observation) -> Choice:
    """The plain advice, except where a card that everyone knows is the better one to turn."""
    memory = recall(observation)
    plain = plain_advice(observation, memory)
    if plain.reason not in ("new_first", "new_second") or not memory.singles:
        return plain
    move = _best_move(observation, memory)
    if move == PASS:
        return Choice(memory.singles, "pass_first" if observation.phase == 0 else "pass_second")
    if move == ONE_NEW and observation.phase == 1:
        return Choice(memory.singles, "known_second")
    return plain


def _best_move(observation: Observation, memory: Memory) -> int:
    player = observation.player or 0
    scores = [*observation.scores[player:], *observation.scores[:player]]
    if len(scores) == 1:
        return TWO_NEW
    # Someone who overlooked a known pair has left it to the next player.
    scores[1] += len(memory.pairs) // 2
    # If anyone but the sole leader of two passed, computers could pass to each other for ever.
    may_pass = len(scores) == 2 and scores[0] > scores[1]

    second = observation.phase == 1
    began_with_known = second and not observation.latest_is_new
    k = len(memory.singles) + began_with_known
    n = (len(memory.singles) + len(memory.unknown) + second) // 2
    if k > n:  # only on a changed table, where a card may have lost its partner
        return TWO_NEW
    if began_with_known:
        among: Sequence[int] = (KNOWN_THEN_NEW, PASS) if may_pass else (KNOWN_THEN_NEW,)
    else:
        among = moves(k, passing=may_pass and not second)
    return strategy.choose(n, k, scores, among)


# A player is ``player(observation, rng)``, which gives the card to tap.

Player = Callable[[Observation, Random], int]


@dataclass(frozen=True, slots=True)
class Remembering:
    """Keeps the latest cards in mind, and always turns ones that it does not know."""

    cards_per_pair: float
    """A fixed number of cards would be a perfect memory on a small table."""

    def span(self, pairs: int) -> int:
        return round(self.cards_per_pair * pairs)

    def __call__(self, observation: Observation, rng: Random) -> int:
        memory = recall(observation, self.span(len(observation.tags) // 2))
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
    return of_level(level, _PLAYERS)


def span_of(level: str, pairs: int) -> int | None:
    """How many cards a computer keeps in mind, or ``None`` for all."""
    span = player.span(pairs) if isinstance(player := computer(level), Remembering) else 2 * pairs
    return span if span < 2 * pairs else None


def play_out(
    position: Position, players: Sequence[Player | str], *, seed: int | None = None
) -> Position:
    """The end of a game with a player, or a level's name, in each seat."""
    if isinstance(players, str) or len(players) != position.players:
        raise ValueError(f"this game needs a list of {position.players} players")
    seats = [computer(player) if isinstance(player, str) else player for player in players]
    # Salted, or a seed shared with the deal would make the players' luck follow the shuffle.
    rng = Random(None if seed is None else f"players {seed}")
    game: playouts.PlayedGame[Position, Move]
    game = complete(playouts.play_out(position, [(one, rng) for one in seats], most_moves=None))
    if game.ending != playouts.Ending.OVER:
        raise game.error or TypeError("a player must tap a card, and this one returned None")
    return game.position


def _follow(advice: Choice, observation: Observation, rng: Random) -> int:
    if observation.phase is None:
        raise IllegalMoveError(Phrase("pexeso.help.idle"))
    # On a changed table the advice may come up empty, and any card is then worth a try.
    return rng.choice(advice.cards or observation.legal_moves() or range(len(observation.tags)))


# A hint comes from what everyone at the table has seen.


def hint(position: Position | Observation, *, language: str = "en") -> Hint[Move] | None:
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
    return Hint(min(cards), phrase.text(language), Verdict.UNKNOWN, phrase)

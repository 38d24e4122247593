"""The rules of Pexeso: positions, the turn table that they are played by, and dealing.

A card's *tag* is its picture's number: positive face up, negative face down, and 0 once the card
is taken. A move is the index of the tapped card, or ``end``.
"""

import operator
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count, islice
from typing import Any, Final, Literal, TypeVar

from cardwidget.core.arguments import check_integer, check_rng
from cardwidget.core.errors import FormatError, IllegalMoveError, excerpt
from cardwidget.core.game import winners
from cardwidget.core.seats import numbered_player
from cardwidget.locales import Phrase
from cardwidget.machines import Firing, Machine
from cardwidget.machines.rows import text_of
from cardwidget.pexeso.decks.deck import Deck, Face, check_pairs
from cardwidget.pexeso.pictures import draw_cards

PLAYERS = range(1, 5)

IDLE = "idle"
PHASES = FIRST, SECOND, BOTH_UP, ONE_UP = "first card", "second card", "both up", "one up"
_TASKS = ("first", "second", "both_back", "other_back")

END: Final = "end"

Move = int | Literal["end"]
Names = Sequence[str | Phrase]
T = TypeVar("T")


def as_move(move: object) -> Move:
    """The move itself, or the one that the text spells."""
    if isinstance(move, str):
        return parse_move(move)
    if isinstance(move, bool) or not hasattr(move, "__index__"):
        raise TypeError(f"a move is a card's index or 'end', not {excerpt(repr(move))}")
    return operator.index(move)


def parse_move(text: str) -> Move:
    word = text.strip().lower()
    if word == END:
        return END
    if not re.fullmatch(r"[0-9]{1,9}", word):
        raise FormatError(Phrase("pexeso.format.not_a_move", text=excerpt(text)))
    return int(word)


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
    _table: "Position | None" = field(default=None, kw_only=True, compare=False, repr=False)
    """What else everyone has seen, such as who took which pair. Unseen cards are 0 in it."""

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

    def sample(self, rng: random.Random) -> "Position":
        """A position that looks like this. Every way to lay the unseen cards is as likely."""
        table = self._table or self._bare_table()
        pictures, sides, tags = list(table.pictures), list(table.sides), list(table.tags)
        shown = set(zip(pictures, sides, strict=True))
        unseen = [face for face in _faces(table.pairs) if face not in shown]
        check_rng(rng).shuffle(unseen)
        places = [card for card, picture in enumerate(pictures) if not picture]
        for card, (picture, side) in zip(places, unseen, strict=True):
            pictures[card], sides[card], tags[card] = picture, side, -picture
        return replace(table, tags=tuple(tags), pictures=tuple(pictures), sides=tuple(sides))

    def _bare_table(self) -> "Position":
        """For an observation made by hand, which does not say which pairs were taken."""
        pictures, takers = [abs(tag or 0) for tag in self.tags], dict[int, int]()
        spare = (picture for picture in count(1) if picture not in pictures)
        taken = (card for card, tag in enumerate(self.tags) if tag == 0)
        for player, score in enumerate(self.scores):
            for picture in islice(spare, score):
                for card in islice(taken, 2):
                    pictures[card], takers[card] = picture, player
        return Position(
            IDLE if self.phase is None else PHASES[self.phase],
            self.player or 0,
            tuple(tag or 0 for tag in self.tags),
            self.scores,
            tuple(pictures),
            tuple(int(picture in pictures[:card]) for card, picture in enumerate(pictures)),
            tuple(map(takers.get, range(len(pictures)))),
            self.seen,
            self.latest_is_new,
        )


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
    machine: Machine = field(default_factory=lambda: MACHINE, hash=False)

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
    def won(self) -> bool:
        """Whether the table has been cleared. Who of several players won is in ``winners``."""
        return not self.cards_left

    @property
    def winners(self) -> tuple[int, ...]:
        """The players with the most pairs, once the game is over. A tie has several."""
        return winners(self.scores) if self.over else ()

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
            action = text_of(self.machine.rows[firing.row].action)
            raise TypeError(f"{action} must return a position, not {excerpt(repr(after))}")
        player = 0 if firing.state == IDLE else after.player
        return firing._replace(data=replace(after, stage=firing.state, player=player))

    def observation(self) -> Observation:
        seen = set(self.seen)
        tags = [tag if tag >= 0 or card in seen else None for card, tag in enumerate(self.tags)]
        table = replace(
            self,
            tags=tuple([tag or 0 for tag in tags]),
            pictures=_where_seen(self.pictures, tags),
            sides=_where_seen(self.sides, tags),
        )
        return Observation(
            self.state, tuple(tags), self.scores, self.seen, self.latest_is_new, _table=table
        )

    def redeal(self, rng: random.Random, seat: int | None = None) -> "Position":
        return self.observation().sample(rng)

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
        return draw_table(self)


def _where_seen(values: tuple[int, ...], tags: Sequence[int | None]) -> tuple[int, ...]:
    return tuple([0 if tag is None else value for value, tag in zip(values, tags, strict=True)])


@cache
def _faces(pairs: int) -> tuple[tuple[int, int], ...]:
    """Each card as its picture and its side."""
    return tuple((picture, side) for picture in range(1, pairs + 1) for side in (0, 1))


# The turn table is what runs: change a row and you have another game. Its guards and actions are
# given the position and the tapped card's index.
#
# Guards.


def face_down(position: Position, card: int) -> bool:
    return position.tags[card] < 0


def face_up(position: Position, card: int) -> bool:
    return position.tags[card] > 0


def differs(position: Position, card: int) -> bool:
    return face_down(position, card) and not _partner_shows(position, card)


def matches(position: Position, card: int) -> bool:
    return _partner_shows(position, card) and position.cards_left > 2


def last_pair(position: Position, card: int) -> bool:
    return _partner_shows(position, card) and position.cards_left <= 2


def _partner_shows(position: Position, card: int) -> bool:
    return face_down(position, card) and -position.tags[card] in position.tags


# Actions.


def shuffle(position: Position, seed: int | None, first: int) -> Position:
    cards = list(_faces(position.pairs))
    random.Random(seed).shuffle(cards)
    pictures, sides = zip(*cards, strict=True)
    return position._laid_out(pictures, sides, first)


def turn_up(position: Position, card: int) -> Position:
    return replace(
        position,
        tags=_with(position.tags, card, abs(position.tags[card])),
        seen=(*(other for other in position.seen if other != card), card),
        latest_is_new=card not in position.seen,
        turns=position.turns + (position.stage == SECOND),
    )


def turn_down(position: Position, card: int) -> Position:
    return replace(position, tags=_with(position.tags, card, -abs(position.tags[card])))


def take_pair(position: Position, card: int) -> Position:
    position = turn_up(position, card)
    tags, takers, player = position.tags, position.takers, position.player
    for index, tag in enumerate(position.tags):
        if tag == position.pictures[card]:
            tags, takers = _with(tags, index, 0), _with(takers, index, player)
    scores = _with(position.scores, player, position.scores[player] + 1)
    return replace(position, tags=tags, takers=takers, scores=scores)


def next_player(position: Position, card: int) -> Position:
    """Turn the card back, if it is still on the table, and hand the turn on."""
    return replace(turn_down(position, card), player=(position.player + 1) % position.players)


def show_all(position: Position) -> Position:
    return replace(position, tags=tuple(map(abs, position.tags)))


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


MACHINE: Machine = Machine(
    [
        (IDLE, "start", None, shuffle, FIRST),
        (FIRST, "tap", face_down, turn_up, SECOND),
        (SECOND, "tap", matches, take_pair, FIRST),
        (SECOND, "tap", last_pair, take_pair, IDLE),
        (SECOND, "tap", differs, turn_up, BOTH_UP),
        (BOTH_UP, "tap", face_up, turn_down, ONE_UP),
        (ONE_UP, "tap", face_up, next_player, FIRST),
        (FIRST, "end", None, show_all, IDLE),
        (SECOND, "end", None, show_all, IDLE),
        (BOTH_UP, "end", None, show_all, IDLE),
        (ONE_UP, "end", None, show_all, IDLE),
    ],
    final=[IDLE],
).captioned("machines.pexeso")


def deal(
    players: int = 2,
    pairs: int = 32,
    seed: int | None = None,
    *,
    first: int = 0,
    machine: Machine | None = None,
) -> Position:
    """A shuffled game in which player ``first`` is to turn a card.

    One player is the solo game. ``machine`` is a changed copy of ``pexeso.MACHINE`` to play by.
    """
    firing = start(idle_table(players, pairs, machine=machine), seed=seed, first=first)
    if not firing.accepted:
        raise IllegalMoveError(Phrase("pexeso.refusal.by_table"))
    return firing.data


def idle_table(players: int = 2, pairs: int = 32, *, machine: Machine | None = None) -> Position:
    """Face-down cards that do not respond, at state −1."""
    players = check_integer("players", players, least=PLAYERS[0], most=PLAYERS[-1])
    pairs = check_pairs(pairs)
    pictures = tuple(card // 2 + 1 for card in range(2 * pairs))
    bare = Position(IDLE, 0, (), (0,) * players, (), (), (), machine=check_machine(machine))
    return bare._laid_out(pictures, (0, 1) * pairs, 0)


def start(table: Position, *, seed: int | None = None, first: int = 0) -> Firing[Position]:
    """Fire ``start``, which the table refuses while a game is running."""
    if seed is not None:
        seed = check_integer("seed", seed)
    return table.fire("start", seed, check_integer("first", first, least=0, most=table.players - 1))


def check_machine(machine: Machine | None) -> Machine:
    """A changed table may have any rows, but ``4 * player + phase`` has no room for new states."""
    if machine is None:
        return MACHINE
    if not isinstance(machine, Machine):
        raise TypeError(f"machine must be a Machine, not {excerpt(repr(machine))}")
    innermost = machine.chart.innermost(machine.states) if machine.chart.is_simple else ()
    if set(innermost) != set(MACHINE.states):
        raise ValueError(f"a Pexeso table has the states {MACHINE.states}, not {machine.states}")
    if missing := [event for event in MACHINE.events if event not in machine.events]:
        raise ValueError(f"a Pexeso table needs a row for the event {missing[0]!r}")
    return machine


def expectation(position: Position, names: Names = ()) -> Phrase:
    """Whose turn it is, and what they are to do."""
    if position.phase is None:
        return Phrase("pexeso.help.idle")
    task = Phrase(f"pexeso.task.{_TASKS[position.phase]}")
    return Phrase("pexeso.help.turn", name=player_name(position.player, names), task=task)


def refusal(position: Position, move: Move, names: Names = ()) -> Phrase:
    """Why a move changed nothing, and what is expected instead."""
    if position.phase is None:
        return Phrase("pexeso.help.idle")
    cause, expected = _cause(position, move), expectation(position, names)
    return Phrase("pexeso.help.refused", cause=cause, expected=expected)


def _cause(position: Position, move: Move) -> Phrase:
    if move == END:
        return Phrase("pexeso.refusal.by_table")
    if not 0 <= move < len(position.tags):
        return Phrase("pexeso.refusal.no_such_card", last=len(position.tags) - 1)
    tag = position.tags[move]
    if tag == 0:
        key = "empty"
    elif position.phase in (0, 1):
        key = "same_card" if tag > 0 else "by_table"
    else:
        key = "third_card" if tag < 0 else "by_table"
    return Phrase(f"pexeso.refusal.{key}")


def player_name(player: int, names: Names) -> str | Phrase:
    return names[player] if names else numbered_player(player)


def draw_table(position: Position, deck: Deck | None = None, first: int = 0) -> str:
    """Without a deck, the face-up cards show their pictures' numbers."""
    faces = [
        Face(str(picture)) if deck is None else deck.face(picture, side)
        for picture, side in zip(position.pictures, position.sides, strict=True)
    ]
    lit = position.winners if position.state < 0 else (position.player,)
    title = f"Pexeso, state {position.state}"
    return draw_cards(title, position.tags, faces, position.scores, lit, first)

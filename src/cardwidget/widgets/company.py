"""The players at a table of a game for several, and what each of them may see."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, Generic, NamedTuple, cast

from cardwidget.cards.dealer import Dealer
from cardwidget.cards.layout import Layout, layout_of
from cardwidget.cards.referee import blaming_the_rules, without_cards
from cardwidget.cards.views import told, turned_to
from cardwidget.coach.fair import FairPlayer
from cardwidget.coach.playouts import Policy
from cardwidget.core.arguments import of_level
from cardwidget.core.errors import FormatError, IllegalMoveError, blamed_frame, excerpt
from cardwidget.core.game import M, P, scores_of, seat_to_move, seats_of, winners
from cardwidget.core.history import History
from cardwidget.core.saves import Save
from cardwidget.core.seats import (
    LONGEST_NAME,
    OWN,
    Seat,
    Seats,
    check_distinct,
    checked_name,
    name_at,
    ranking,
    seats_from_save,
    who_won,
)
from cardwidget.core.session import Session
from cardwidget.core.slices import Work
from cardwidget.experiments.usercode import check_callable, name_of
from cardwidget.locales import Phrase
from cardwidget.pexeso.players import LEVELS as PEXESO_LEVELS
from cardwidget.search.computers import LEVELS, PLAYERS, Computer
from cardwidget.widgets import hosts
from cardwidget.widgets.connection import Connection, Json
from cardwidget.widgets.intents import Intent
from cardwidget.widgets.seats import Autoplay, describe_seat, with_seat_changed

Players = Iterable[str | Policy] | Mapping[str, str | Policy | None]

_USUAL_LEVEL = "medium"
# Seconds before a computer's move, and before a further one of the same seat.
_PAUSE, _PAUSE_WITHIN_A_TURN = 0.9, 0.35


class Invitation(NamedTuple):
    """Whom a caller has asked to the table."""

    seats: Seats
    policies: dict[int, Policy]


def invited(players: Players) -> Invitation:
    """A text is a level if there is one of that name, and otherwise a person's name."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise TypeError(f"players is a list, such as ['Ann', 'easy'], not {excerpt(repr(players))}")
    if isinstance(players, Mapping):
        entries = [*players.items()]
    else:
        entries = [
            (one, None) if _is_a_name(one) and not _is_meant_as_a_level(one) else ("", one)
            for one in players
        ]
    seats, policies = list[Seat](), dict[int, Policy]()
    for index, (name, player) in enumerate(entries):
        policy = of_level(player, PLAYERS) if isinstance(player, str) else player
        level = next((key for key, ours in PLAYERS.items() if policy == ours), None)
        if level is None and policy is not None:
            check_callable(policy, "a player who has no name or level")
            policies[index], level = policy, OWN
        seats.append(Seat(checked_name(name), level))
    for index, policy in policies.items():
        # A function goes by its name, unless it sits twice.
        if not seats[index].name and [*map(name_of, policies.values())].count(name_of(policy)) == 1:
            seats[index] = Seat(name_of(policy).strip("<>")[:LONGEST_NAME], OWN)
    check_distinct([name_at(tuple(seats), index) for index in range(len(seats))])
    return Invitation(tuple(seats), policies)


def _is_a_name(player: object) -> bool:
    return isinstance(player, str) and player not in PLAYERS


def _is_meant_as_a_level(name: object) -> bool:
    """Such as "Hard", or Pexeso's "expert". No person would come to play in that seat."""
    return str(name).casefold() in PLAYERS or name in PEXESO_LEVELS


class Company(Generic[P, M]):
    """Without an ``invitation``, a person plays against computers. ``play`` makes a move."""

    def __init__(
        self,
        invitation: Invitation | None,
        dealer: Dealer[P, M],
        session: Session[P, M],
        connection: Connection,
        *,
        play: Callable[[M], None],
        pace: Callable[[], float],
        open_hands: bool,
        seed: int | None,
        may_resume: bool,
    ) -> None:
        self._dealer, self._session, self._connection = dealer, session, connection
        self._play, self._pace, self.open_hands = play, pace, open_hands
        others = (Seat("", _USUAL_LEVEL),) * (seats_of(session.position) - 1)
        self.seats, self._policies = invitation or ((Seat(), *others), {})
        self._asked_for = invitation and [*map(list, invitation.seats)]
        self._seed = Random(seed).getrandbits(64)
        self._unveiled: int | None = None
        """The person who has raised the curtain, for as long as it is their turn."""
        self.watchers: list[Callable[[], None]] = []
        """They are told when the same position is to be seen with other eyes."""
        # A computer's first move would keep the saved game, which the page brings, from the table.
        self._awaits_page = may_resume and bool(self._people) and hosts.is_notebook()
        kind = session.kind
        session.kind = replace(
            kind,
            format=replace(
                kind.format, migrate=lambda fields: self._fitting(kind.format.migrate(fields))
            ),
            pack=lambda game, whole: self._packed(kind.pack(game, whole)),
            unpack=lambda saved: self._unpacked(kind.unpack(saved)),
        )
        connection.on("*", self._notice_page)
        self._autoplay = Autoplay(
            connection, lambda: self._computer is not None, ("gesture", "hint")
        )
        connection.on("*", self._keep_the_curtain)
        connection.on("unveil", self._unveil, table=True)
        connection.on("seat", self._reseat)

    # Who sits where.

    @property
    def names(self) -> list[Phrase]:
        return [name_at(self.seats, index) for index in range(len(self.seats))]

    def _policy_at(self, index: int) -> Policy | None:
        """A person takes the place of a saved game's function, unless this table has one."""
        if (level := self.seats[index].level) == OWN:
            return self._policies.get(index) or next(iter(self._policies.values()), None)
        return PLAYERS[level] if level else None

    @property
    def _people(self) -> list[int]:
        return [index for index in range(len(self.seats)) if self._policy_at(index) is None]

    def _to_move(self, position: P) -> int | None:
        return None if self._dealer.referee.is_over(position) else seat_to_move(position)

    @property
    def _computer(self) -> Policy | None:
        """That whose turn it is."""
        seat = self._to_move(self._session.position)
        return None if seat is None else self._policy_at(seat)

    def _reseat(self, intent: Intent) -> None:
        self.seats = with_seat_changed(self.seats, intent, PLAYERS)
        self._session.rearrange(self._session.game)
        self._tell_watchers()

    def _packed(self, game: Save[P, M]) -> Save[P, M]:
        seats = {"seats": [*map(list, self.seats)], "asked": self._asked_for}
        return replace(game, options={**game.options, **seats})

    def _fitting(self, fields: Json) -> Json:
        """A save for another number of players would otherwise seem damaged."""
        match fields:
            case {"options": {"seats": list(saved)}} if len(saved) != len(self.seats):
                counts = {"count": len(saved), "seats": len(self.seats)}
                raise FormatError(Phrase("seats.other_number", **counts))
        return fields

    def _unpacked(self, saved: Save[P, M]) -> Save[P, M]:
        """Its players stay, unless the cell has come to ask for others."""
        options = {**saved.options}
        if (stored := options.pop("seats", None)) is not None:
            seats = seats_from_save(stored, len(self.seats), PLAYERS)
            if self._asked_for in (None, options.get("asked")):
                options["seats"] = seats
        return replace(saved, options=options)

    # Following the game.

    def follow(self) -> None:
        session = self._session
        if "seats" in (options := {**session.game.options}):
            self.seats = options.pop("seats")
            session.game = replace(session.game, options=options)
        if self._unveiled != self._to_move(session.position) or not session.history.cursor:
            self._unveiled = None
        over = self._to_move(session.position) is None
        self._connection.say(self._news(), "success" if over else "plain")
        self._plan()

    def _notice_page(self, _intent: Intent) -> None:
        if self._awaits_page:
            self._awaits_page = False
            self._plan()

    def _plan(self) -> None:
        self._autoplay.cancel()
        history, policy = self._session.history, self._computer
        if policy is None or (self._awaits_page and not self._session.touched):
            return
        last = history.positions[history.cursor - 1] if history.cursor else None
        goes_on = last is not None and seat_to_move(last) == seat_to_move(history.position)
        pause = (_PAUSE_WITHIN_A_TURN if goes_on else _PAUSE) * self._pace()
        self._autoplay.after(pause, self._choice(policy, history), self._play)

    def _choice(self, policy: Policy, history: History[P, M]) -> Work[M]:
        """To take a move back and make it again does not change the answer."""
        line, position = history.positions[: history.cursor + 1], history.position
        rng, shuffles = (
            Random(f"{self._seed} {history.cursor} {use}") for use in ("moves", "deals")
        )
        sight = FairPlayer[P, M].of(position, None, 0, self._dealer.deals.pack).sight(line)
        if isinstance(policy, Computer):
            with blaming_the_rules():
                return cast(M, (yield from policy.choose(sight, rng)))
        move: M = _answer_of(policy, sight.sample(shuffles), rng)
        if move not in self._dealer.referee.moves(position):
            answer = without_cards(excerpt(repr(move), 80))
            raise ValueError(f"{name_of(policy)} returned {answer}, which is no legal move")
        return move

    def retraced(self, event: str) -> History[P, M] | None:
        """After an "undo" or a "redo", which passes over the computers' moves."""
        history, people = self._session.history, self._people
        last = len(history.positions) - 1
        way = (
            range(history.cursor)[::-1] if event == "undo" else range(history.cursor + 1, last + 1)
        )
        stops = (at for at in way if at == last or seat_to_move(history.positions[at]) in people)
        return None if (stop := next(stops, None)) is None else history.at(stop)

    # What may be seen.

    @property
    def viewer(self) -> int | None:
        people = self._people
        return people[0] if len(people) == 1 else self._unveiled

    @property
    def _curtained(self) -> int | None:
        """The person who has yet to raise the curtain, while the others look away."""
        position = self._session.position
        seat, has_secrets = self._to_move(position), layout_of(position).has_hands
        waits = seat in self._people and seat != self.viewer
        return seat if waits and has_secrets and not self.open_hands else None

    def _keep_the_curtain(self, intent: Intent) -> None:
        if intent.kind in ("gesture", "hint") and (seat := self._curtained) is not None:
            raise IllegalMoveError(Phrase("seats.curtain", name=self.names[seat]))

    def _unveil(self, _intent: Intent) -> None:
        if (seat := self._curtained) is not None:
            self._unveiled = seat
            self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            self._connection.afterwards(watcher)

    @property
    def may_move(self) -> bool:
        """Whether the page may know the legal moves, which tell of the mover's cards."""
        return self._computer is None and self._curtained is None

    def view(self, layout: Layout) -> Layout:
        """From the side of the person who is to move, or is next."""
        if self.open_hands:
            return layout.with_open_hands()
        seats, seat = len(self.seats), seat_to_move(self._session.position)
        side = min(self._people, key=lambda person: (person - seat) % seats, default=0)
        return turned_to(layout.seen_by(self.viewer), side, seats)

    def _news(self) -> Phrase:
        history, names = self._session.history, self.names
        if (seat := self._to_move(position := history.position)) is not None:
            standing = Phrase("seats.turn", name=names[seat])
        else:
            scores = scores_of(position)
            each = [
                Phrase("seats.score", name=names[n], score=_plain(scores[n]))
                for n in ranking(scores)
            ]
            standing = Phrase("seats.result", verdict=who_won(names, scores), scores=each)
        if not history.cursor:
            return standing
        before = history.positions[history.cursor - 1]
        viewers = tuple(range(len(names))) if self.open_hands else (self.viewer,)
        move = told(before, history.moves[-1], position, names[seat_to_move(before)], viewers)
        return Phrase("seats.news", move=move, standing=standing)

    def describe(self) -> Json:
        seat, scores = self._to_move(self._session.position), scores_of(self._session.position)
        best = winners(scores) if seat is None else ()
        return {
            "seats": [
                describe_seat(self.seats, n, _plain(score), to_move=n == seat, winner=n in best)
                for n, score in enumerate(scores)
            ],
            "levels": [*LEVELS, "random", *[OWN] * bool(self._policies)],
            "curtain": self._curtained,
            "won": len(best) == 1 and self._people == [*best],
            "paused": seat is None,
            "canUndo": self.retraced("undo") is not None,
            "narration": None,
            **dict.fromkeys(("canDecide", "recorded"), False),
        }


def _answer_of(policy: Policy, seen: object, rng: Random) -> Any:
    """The text of its exception may name a card of its hand."""
    try:
        return policy(seen, rng)
    except Exception as error:
        cause = without_cards(f"{type(error).__name__}: {excerpt(error, 400)}")
        place = f" in line {frame.lineno}" if (frame := blamed_frame(error)) else ""
        raise ValueError(f"{name_of(policy)} failed{place} with {cause}") from None


def _plain(score: Any) -> str:
    return f"{float(score):z.10g}".replace("-", "−")

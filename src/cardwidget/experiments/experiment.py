"""An experiment: a game, its players, and trials that give one row each."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import ClassVar, Generic

from cardwidget.cards.deals import Deals
from cardwidget.cards.notation import Notation
from cardwidget.cards.referee import Referee
from cardwidget.coach.fair import FairPlayer
from cardwidget.coach.playouts import Ending, PlayedGame, Policy, play_out
from cardwidget.core.arguments import check_integer
from cardwidget.core.game import Game, P, Part
from cardwidget.core.slices import complete
from cardwidget.experiments import usercode
from cardwidget.experiments.fingerprints import Fingerprint
from cardwidget.experiments.rows import Kind, Row, Trial
from cardwidget.search.computers import PLAYERS
from cardwidget.search.solver import Solver

MOST_TRIALS = 10_000_000
_PARTS: tuple[type[Part], ...] = (Referee, Notation, Solver, FairPlayer)


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    FINISHED = "finished"
    """A game for several came to its end."""
    TOO_LONG = "too long"
    ILLEGAL_MOVE = "illegal move"
    ERROR = "error"


class Scoresheet(Part, Generic[P]):
    """What a game adds to the results of experiments."""

    players: ClassVar[Mapping[str, Policy]] = PLAYERS
    """Those that go by a name."""

    def title(self, opening: P) -> str:
        """Without one, the game goes by the name of its class or function."""
        return ""

    def variant(self, opening: P) -> dict[str, int]:
        """The arguments of the deal that make it another form of the game."""
        return {}

    def reached(self, end: P) -> dict[str, int]:
        """Columns that say how far a lone player came."""
        return {}

    def start(self, number: int, game: Game[P]) -> dict[str, Trial]:
        """The column from which a game for several can be set up again."""
        return {"deal": number}

    def deal_name(self, text: str) -> str | None:
        """The usual spelling of a name that the game's ``deal`` takes, if the text is one."""
        return None

    def text(self, opening: P) -> str:
        """Stands for a position that is given in place of a deal's number. ``parse`` reads it."""
        raise TypeError("the deals of this game are numbers; a position can be the game itself")

    def parse(self, text: str) -> P:
        raise NotImplementedError


class Experiment(ABC, Generic[P]):
    """No trial depends on another, so it may run anywhere, in any order, and again if need be."""

    kind: ClassVar[str]
    unit: ClassVar[str] = "deal"
    players: Mapping[str, object]
    """Whatever chooses the moves, by its role."""

    def __init__(self, game: object, options: Mapping[str, object]) -> None:
        self.deals, self.options = Deals[P](game, **options), options
        self.sample = sample = self.deals.sample
        self.sheet: Scoresheet[P] = Scoresheet.of(sample)
        self.title = (
            self.sheet.title(sample) or self.deals.title_and_rules(sample)[0] or "Your game"
        )
        self.variant = self.sheet.variant(sample)
        self.settings: dict[str, object] = {"experiment": self.kind, "game": self.title}
        """What the rows depend on, apart from code. A checkpoint must have the same."""
        self.settings |= self.variant
        # A part that a notebook defines reaches a worker only if something refers to it.
        self._parts = [type(part.of(sample)) for part in _PARTS]

    @abstractmethod
    def run(self, trial: Trial) -> Row: ...

    @abstractmethod
    def failed(self, trial: Trial, reason: str) -> Row:
        """The row of a trial that cannot be run."""

    def name_columns(self, **special: Kind) -> None:
        """They are those of any row. ``special`` are the ones whose type it does not tell."""
        self.columns = {name: type(value) for name, value in self.failed(1, "").items()} | special

    def opening(self, deal: Trial) -> P:
        if not isinstance(deal, str):
            return self.deals.deal(deal)
        return self.deals.named(deal) if self.sheet.deal_name(deal) else self.sheet.parse(deal)


class Playing(Experiment[P]):
    """An experiment in which policies play."""

    players: Mapping[str, Policy]

    def engage(self, players: Mapping[str, Policy], seed: int, max_moves: int, peek: bool) -> None:
        self.players, self._peek = players, bool(peek)
        self.seed = check_integer("seed", seed)
        self._max_moves = check_integer("max_moves", max_moves, least=1)
        self._sources = usercode.sources_of(Fingerprint(players).codes)
        self._pack = () if peek else self.deals.pack
        for role, player in players.items():
            ours = (name for name, one in self.sheet.players.items() if one is player)
            self.settings[role] = next(ours, usercode.name_of(player))
        self.settings |= {"seed": self.seed, "max_moves": self._max_moves, "peek": self._peek}

    def play(
        self, trial: Trial, opening: P, seats: Sequence[tuple[Policy, Random]]
    ) -> tuple[P, Outcome, list[str], str]:
        """Where and how a game ended, its moves, and what went wrong."""
        shuffles = Random(f"{self.seed} {trial} redeals")
        limit, peek, pack = self._max_moves, self._peek, self._pack
        game: PlayedGame[P, object] = complete(
            play_out(opening, seats, most_moves=limit, peek=peek, pack=pack, shuffles=shuffles)
        )
        end, alone = game.position, len(seats) == 1
        moves = [*map(Notation[P, object].of(opening).text, game.moves)]
        if game.ending == Ending.TOO_LONG:
            return end, Outcome.TOO_LONG, moves, f"The game had not ended after {limit:,} moves."
        if game.error and game.ending == Ending.ERROR:
            return end, Outcome.ERROR, moves, usercode.traceback_text(game.error, self._sources)
        if game.error or (game.ending == Ending.RESIGNED and not alone):
            why = game.error or "a player must move, and cannot resign"
            refusal = usercode.refusal_text(game.answer, len(moves) + 1, why)
            return end, Outcome.ILLEGAL_MOVE, moves, refusal
        outcome = Outcome.FINISHED if not alone else Outcome.WON if end.won else Outcome.LOST
        return end, outcome, moves, ""

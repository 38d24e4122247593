"""Playing a policy on many deals."""

from collections.abc import Iterable
from concurrent.futures import Executor
from functools import cache
from random import Random
from typing import Any

from cardwidget.core.errors import ExplainedError
from cardwidget.core.files import FilePath
from cardwidget.experiments import usercode
from cardwidget.experiments.experiment import Columns, Experiment, check_integer
from cardwidget.experiments.rows import Row
from cardwidget.experiments.running import run
from cardwidget.klondike.experiments.rates import WinRate, check_deals
from cardwidget.klondike.moves import Move, as_move
from cardwidget.klondike.policies import Policy
from cardwidget.klondike.position import check_draw, deal

_OUTCOMES = ("won", "lost", "too long", "illegal move", "error")
_COLUMNS: Columns = {
    "deal": int,
    "draw": int,
    "outcome": _OUTCOMES,
    "cards_up": int,
    "length": int,
    "moves": str,
    "error": str,
}


class Simulation(WinRate):
    """How a policy fared. Every game counts in ``games``, however it ended."""

    _column, _outcomes = "outcome", _OUTCOMES

    @property
    def games(self) -> int:
        return len(self.rows)

    @property
    def wins(self) -> int:
        return self._counts["won"]

    @property
    def losses(self) -> int:
        """Games that the policy resigned."""
        return self._counts["lost"]

    @property
    def too_long(self) -> int:
        return self._counts["too long"]

    @property
    def illegal_moves(self) -> int:
        return self._counts["illegal move"]

    @property
    def errors(self) -> int:
        """Games in which the policy raised an exception, or killed its process."""
        return self._counts["error"]


def simulate(
    policy: Policy,
    deals: Iterable[int],
    *,
    draw: int = 1,
    seed: int = 0,
    max_moves: int = 1000,
    executor: Executor | None = None,
    checkpoint: FilePath | None = None,
    progress: bool = True,
    name: str | None = None,
) -> Simulation:
    """Play each deal by ``policy(observation, rng)``, which gives a move, or ``None`` to resign.

    ``rng`` is a ``random.Random`` that depends only on ``seed`` and the deal. The games run on
    all local cores, unless an ``executor`` is given. An interrupt returns the games that are done,
    and with a ``checkpoint`` file the same call goes on from there.
    """
    usercode.check_callable(policy, "a policy")
    numbers, name = check_deals(deals), usercode.name_of(policy) if name is None else str(name)
    games = _Games(policy, draw, seed, max_moves)
    rows = run(
        games, numbers, executor=executor, checkpoint=checkpoint, progress=progress, label=name
    )
    return Simulation(name, games.draw, rows, len(numbers))


class _Games(Experiment):
    unit = "deal"
    columns = _COLUMNS

    def __init__(self, policy: Policy, draw: int, seed: int, max_moves: int) -> None:
        self.policy = policy
        self.sources = usercode.sources_of(policy)
        self.draw = check_draw(draw)
        self.seed = check_integer("seed", seed)
        self.max_moves = check_integer("max_moves", max_moves, least=1)

    def settings(self) -> dict[str, Any]:
        return {
            "experiment": "klondike.simulate",
            "policy": usercode.fingerprint(self.policy),
            "draw": self.draw,
            "seed": self.seed,
            "max_moves": self.max_moves,
        }

    def run(self, trial: int) -> Row:
        position, rng = deal(trial, draw=self.draw), Random(f"{self.seed} {trial}")
        moves: list[Move] = []

        def row(outcome: str, error: str = "") -> Row:
            return self._row(trial, outcome, sum(map(len, position.foundations)), moves, error)

        while not position.won:
            if len(moves) == self.max_moves:
                return row("too long", f"The game had not ended after {len(moves):,} moves.")
            try:
                answer = self.policy(position.observation(), rng)
            except (Exception, SystemExit) as error:
                return row("error", usercode.traceback_text(error, self.sources))
            if answer is None:
                return row("lost")
            try:
                move = as_move(answer)
                position = position.play(move)
            except (ExplainedError, TypeError) as error:
                return row("illegal move", usercode.refusal_text(answer, len(moves) + 1, error))
            moves.append(move)
        return row("won")

    def failed(self, trial: int, reason: str) -> Row:
        return self._row(trial, "error", 0, [], reason)

    def _row(self, trial: int, outcome: str, cards_up: int, moves: list[Move], error: str) -> Row:
        values = (
            trial,
            self.draw,
            outcome,
            cards_up,
            len(moves),
            " ".join(map(_text, moves)),
            error,
        )
        return dict(zip(self.columns, values, strict=True))


@cache
def _text(move: Move) -> str:
    return str(move)

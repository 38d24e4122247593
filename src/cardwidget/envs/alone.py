"""Gymnasium's environment: a game for one, or one seat of a game for several."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from gymnasium import Env
from gymnasium.envs.registration import EnvSpec

from cardwidget.coach.fair import FairPlayer
from cardwidget.coach.playouts import Policy, watching
from cardwidget.core.arguments import check_integer, of_level, passes_options_to
from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.core.game import Position, seat_to_move
from cardwidget.envs.encoding import Observation
from cardwidget.envs.episodes import Episodes
from cardwidget.envs.names import portable
from cardwidget.experiments.experiment import Scoresheet
from cardwidget.experiments.usercode import check_callable

Opponent = str | Policy

_MOST_MOVES_IN_A_ROW = 1000


class GameEnv(Episodes, Env[Observation, int]):
    """``opponents`` is a computer's level or a policy for all the other seats, or one for each."""

    def __init__(
        self,
        game: object,
        *,
        seat: int = 0,
        opponents: Opponent | Sequence[Opponent] = "easy",
        **options: Any,
    ) -> None:
        super().__init__(game, **options)
        self.seat = check_integer("seat", seat, least=0, most=self.encoder.seats - 1)
        self.observation_space, self.action_space = self._spaces()  # type: ignore[assignment]
        others = [other for other in range(self.encoder.seats) if other != self.seat]
        given: list[Any] = (
            [*opponents] if isinstance(opponents, list | tuple) else [opponents] * len(others)
        )
        if len(given) != len(others):
            raise ValueError(f"this game has {len(others)} other seats, not {len(given)}")
        self._opponents = dict(zip(others, map(self._policy_of, given), strict=True))

    def _seat_the_opponents(self) -> None:
        fair: FairPlayer[Any, Any] = FairPlayer.of(self.position, None, 0, self.deals.pack)
        seats = self._opponents.items()
        self._watchers = {seat: watching(fair, one, seat, self._rng) for seat, one in seats}

    def _policy_of(self, opponent: Opponent) -> Policy:
        if isinstance(opponent, str):
            return of_level(opponent, Scoresheet[Position[object]].of(self.deals.sample).players)
        check_callable(opponent, "an opponent")
        return opponent

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A ``seed`` fixes this deal and all that follow. ``options={"deal": 7}`` picks one."""
        super().reset(seed=seed)
        self._begin(self.np_random, options)
        self._owed = 0.0
        if self._opponents:
            self._rng = Random(int(self.np_random.integers(2**63)))
            self._seat_the_opponents()
            self._owed = self._let_the_others_play()
        return self.encoder.observe(self.position, self.seat), {"action_mask": self._mask()}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        rewards, was_legal = self._act(action)
        reward, self._owed = rewards[self.seat] + self._owed, 0.0
        if was_legal and self._opponents:
            reward += self._let_the_others_play()
        info = {"action_mask": self._mask(), "illegal": not was_legal}
        observation = self.encoder.observe(self.position, self.seat)
        return observation, reward, not self.legal, self._is_cut_short, info

    def _let_the_others_play(self) -> float:
        """Returns what their moves have earned the agent's seat."""
        earned = 0.0
        for _ in range(_MOST_MOVES_IN_A_ROW):
            sights: dict[int, Callable[[], object]] = {
                seat: watch(self.position) for seat, watch in self._watchers.items()
            }
            if not self.legal or (mover := seat_to_move(self.position)) == self.seat:
                return earned
            answer = self._opponents[mover](sights[mover](), self._rng)
            if answer is None or (move := self.encoder.notation.move(answer)) not in self.legal:
                gave = excerpt(repr(answer), 80)
                raise IllegalMoveError(
                    f"The opponent in seat {mover} gave {gave}, which is illegal."
                )
            earned += self._play(move)[self.seat]
        raise RuntimeError(
            f"the opponents made {_MOST_MOVES_IN_A_ROW:,} moves without giving up the turn"
        )

    @property
    def _viewer(self) -> int:
        return self.seat


@passes_options_to(Episodes)
def gymnasium(
    game: object, *, seat: int = 0, opponents: Opponent | Sequence[Opponent] = "easy", **more: Any
) -> GameEnv:
    """Any game, or the name of one of ours, as an environment of Gymnasium."""
    options = {"seat": seat, "opponents": opponents, **more}
    env = GameEnv(game, **options)
    # With it, Gymnasium's checker and its vector environments can make more of the same.
    env.spec = EnvSpec("cardwidget/Game-v0", partial(GameEnv, portable(game), **options))
    return env

"""What both kinds of environment do: deal, play numbered moves, reward them, and draw."""

from collections.abc import Callable, Mapping, Sequence
from io import BytesIO
from numbers import Real
from typing import Any, ClassVar

import gymnasium
import numpy as np

from cardwidget.cards.card import Cards
from cardwidget.cards.referee import Referee
from cardwidget.core.arguments import check_integer, check_number, no_such
from cardwidget.core.errors import excerpt
from cardwidget.core.game import Position, scores_of, seat_to_move
from cardwidget.envs.encoding import Encoder, Mask, Observation
from cardwidget.envs.names import deals_of, opening_of

Reward = Callable[[Any, Any, Any], float | Sequence[float]]
"""``reward(before, move, after)`` gives the mover's reward, or one for each seat."""

# Far from the small numbers on which an agent will be judged.
_DEALS = 10**9, 10**18
_TRIES_FOR_A_DEAL = 100
_FRAME, _FELT = (672, 512), "#17653f"


class Episodes:
    """The keywords that it does not know go to the function that deals."""

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}

    position: Any = None
    """The real one, with its hidden cards. It is not for the agent's eyes."""
    deal: int | str | None = None
    legal: Sequence[object] = ()
    """The moves that the position allows."""

    def __init__(
        self,
        game: object,
        *,
        reward: Reward | None = None,
        illegal_reward: float = -1,
        max_moves: int = 1000,
        more_moves: Sequence[object] = (),
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(
                f"render_mode is 'ansi' or 'rgb_array', not {excerpt(repr(render_mode))}"
            )
        if reward is not None and not callable(reward):
            raise TypeError(f"reward is a function of (before, move, after), not {excerpt(reward)}")
        self.render_mode, self._reward = render_mode, reward
        self._illegal_reward = check_number("illegal_reward", illegal_reward)
        self._max_moves = check_integer("max_moves", max_moves, least=1)
        self.deals = deals_of(game, options)
        sample = self.deals.sample
        self.encoder: Encoder[Position[object], object] = Encoder.of(sample, self.deals, more_moves)
        self._steps = 0

    # A copy or a pickle goes on by itself from where this one stands.

    def __getstate__(self) -> dict[str, Any]:
        return {name: own for name, own in vars(self).items() if name not in ("_options", "_after")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if self.position is not None:
            self._call_a_referee()

    def _call_a_referee(self) -> None:
        referee: Referee[Position[object], object] = Referee.of(self.position)
        self._options, self._after = referee.unwatched(self.position)

    # Numbers, moves and cards.

    def move(self, action: int) -> Any:
        """The move that has this number."""
        most = len(self.encoder.moves) - 1
        return self.encoder.moves[check_integer("an action", action, least=0, most=most)]

    def action(self, move: object) -> int:
        """The number of a move."""
        return self.encoder.number(self.encoder.notation.move(move))

    def cards_in(self, observation: Observation | Mapping[str, Any]) -> dict[str, Cards]:
        """The face-up cards of each pile, as an observation has them."""
        numbers = observation["observation"] if isinstance(observation, Mapping) else observation
        return self.encoder.cards_in(numbers)

    def action_masks(self) -> np.ndarray[Any, np.dtype[np.bool_]]:
        """Which actions are legal now."""
        return self._mask().view(np.bool_)

    def _mask(self) -> Mask:
        return self.encoder.mask(self.legal)

    def _spaces(self) -> tuple[gymnasium.spaces.Box, "gymnasium.spaces.Discrete[np.int64]"]:
        seen = gymnasium.spaces.Box(-1, 1, (self.encoder.size,), np.float32)
        return seen, gymnasium.spaces.Discrete(len(self.encoder.moves))

    # A game.

    def _begin(self, rng: np.random.Generator, options: Mapping[str, Any] | None) -> None:
        """A random deal in which nobody can move teaches nothing, and is passed over."""
        asked = _deal_in(options)
        for _ in range(_TRIES_FOR_A_DEAL):
            number = int(rng.integers(*_DEALS)) if asked is None else asked
            self.position, self.deal, self._steps = opening_of(self.deals, number), number, 0
            self._call_a_referee()
            self.legal = self._options(self.position)
            if self.legal or asked is not None:
                return

    def _check_begun(self, method: str) -> None:
        if self.position is None:
            raise gymnasium.error.ResetNeeded(f"call reset() before {method}()")

    def _act(self, action: int) -> tuple[Sequence[float], bool]:
        """Each seat's reward, and whether the action was legal. If not, the game stays as it is."""
        self._check_begun("step")
        move = self.move(action)
        self._steps += 1
        if move in self.legal:
            return self._play(move), True
        return self._for_the_mover(self._illegal_reward * bool(self.legal), self.position), False

    def _play(self, move: object) -> Sequence[float]:
        before, after = self.position, self._after(self.position, move)
        self.position, self.legal = after, self._options(after)
        if self._reward is None:
            if self.legal and self.encoder.seats == 1:
                return (0.0,)
            changes = zip(scores_of(before), scores_of(after), strict=True)
            return [float(now - was) for was, now in changes]
        if isinstance(given := self._reward(before, move, after), Real | np.bool_):
            return self._for_the_mover(float(given), before)
        if not hasattr(given, "__len__") or len(given) != self.encoder.seats:
            wanted = "a number, or one for each seat"
            raise TypeError(f"the reward must be {wanted}, not {excerpt(repr(given))}")
        return [*map(float, given)]  # type: ignore[arg-type]

    def _for_the_mover(self, reward: float, position: object) -> list[float]:
        mover = seat_to_move(position)
        return [reward if seat == mover else 0.0 for seat in range(self.encoder.seats)]

    @property
    def _is_cut_short(self) -> bool:
        return self._steps >= self._max_moves and bool(self.legal)

    # For people.

    @property
    def _viewer(self) -> int:
        return seat_to_move(self.position)

    def render(self) -> Any:
        """The table as the agent's seat sees it: as text, or as a picture's pixels."""
        self._check_begun("render")
        if self.render_mode == "rgb_array":
            from PIL import Image
            from resvg_py import svg_to_bytes

            png = svg_to_bytes(self._repr_svg_(), background=_FELT)
            # A video needs frames of one size, however long the columns grow.
            frame = Image.new("RGB", _FRAME, _FELT)
            (picture := Image.open(BytesIO(png))).thumbnail(_FRAME)
            frame.paste(picture, ((frame.width - picture.width) // 2, 0))
            return np.array(frame)
        return self.encoder.text(self.position, self._viewer) if self.render_mode else None

    def _repr_svg_(self) -> str | None:
        return None if self.position is None else self.encoder.picture(self.position, self._viewer)


def _deal_in(options: Mapping[str, Any] | None) -> Any:
    if options is None:
        return None
    if not isinstance(options, Mapping):
        raise TypeError(f"options is like {{'deal': 7}}, not {excerpt(repr(options))}")
    for key in options:
        # PettingZoo's api_test passes {"options": 1}, which every environment must take.
        if key not in ("deal", "options"):
            raise ValueError(no_such("option", str(key), ["deal"]))
    return options.get("deal")

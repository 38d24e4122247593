"""Whether a checkpoint's games were played by today's players: play some again, and compare."""

import time
from collections.abc import Sequence

from cardwidget.core.dice import dice
from cardwidget.experiments.experiment import Experiment, Row
from cardwidget.experiments.workers import Parcel

_MOST_GAMES, _FEWEST_GAMES, _SECONDS = 40, 3, 5.0
_MOST_REPEATS = 30

DIED = "The worker process died each time that it ran this."
MIXED = "the results mix two versions"


def games_to_replay(rows: Sequence[Row]) -> list[Row]:
    """The first game, the first that failed, and others from all over the file."""
    failed = next((row for row in rows if row["error"] not in ("", DIED)), None)
    spread = [row for row in rows[:: len(rows) // _MOST_GAMES + 1] if row["error"] != DIED]
    return [*spread[:1], *filter(None, [failed]), *spread[1:]]


class Replay(Experiment):
    """One trial that replays the games, so that it runs wherever the experiment does.

    Its row has a reason to refuse the checkpoint, or a warning about it, or neither.
    """

    def __init__(
        self, experiment: Experiment, games: Sequence[Row], version: int, reseeded: bool
    ) -> None:
        self._experiment, self._games, self._version = experiment, games, version
        self._reseeded = reseeded

    def run(self, trial: object) -> Row:
        warning, deadline = "", time.monotonic() + _SECONDS
        for count, recorded in enumerate(self._games):
            if count >= _FEWEST_GAMES and time.monotonic() > deadline:
                break
            replayed = self._experiment.replay(recorded)
            if _same(recorded, replayed):
                continue
            player, ours = self._experiment.blame(recorded, replayed, self._version)
            if ours:
                warning = f"cardwidget's {player} has changed since it was saved, so {MIXED}"
                continue
            if not self._reseeded and self._left_to_chance(recorded, replayed, deadline):
                return _verdict(
                    warning=f"{player} does not play the same game twice, so an edit to it "
                    "may have gone unnoticed. Take all chances from its argument rng"
                )
            key, number = next(iter(recorded.items()))
            return _verdict(refusal=f"{player} now plays {key} {number} differently")
        return _verdict(warning=warning)

    def _left_to_chance(self, recorded: Row, replayed: Row, deadline: float) -> bool:
        """Whether the same players may play this game in two ways, so that no edit is proved."""
        before = self._state()
        for _ in range(_MOST_REPEATS):
            # However rarely a draw matters, it changes the state of its generator.
            if not _same(replayed, self._experiment.replay(recorded)) or self._state() != before:
                return True
            if time.monotonic() > deadline:
                break
        return False

    def _state(self) -> object:
        """The shared generators, and all that the players keep, their own generators included."""
        try:
            return dice(), Parcel(self._experiment).packed()
        except TypeError:
            return dice()

    def failed(self, trial: object, reason: str) -> Row:
        return _verdict(refusal="games that it holds now kill the process that plays them")


def _same(one: Row, other: Row) -> bool:
    # A traceback changes with the mere numbering of lines.
    return one | {"error": ""} == other | {"error": ""}


def _verdict(*, refusal: str = "", warning: str = "") -> Row:
    return {"refusal": refusal, "warning": warning}

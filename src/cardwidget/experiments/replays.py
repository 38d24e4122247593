"""Whether a checkpoint's games were played by today's players: play some again, and compare."""

import random
import time
from collections.abc import Sequence

from cardwidget.experiments.experiment import Experiment, Row

_MOST_GAMES, _FEWEST_GAMES, _SECONDS = 40, 3, 5.0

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

    def __init__(self, experiment: Experiment, games: Sequence[Row], version: int) -> None:
        self._experiment, self._games, self._version = experiment, games, version

    def run(self, trial: object) -> Row:
        warning, deadline = "", time.monotonic() + _SECONDS
        for count, recorded in enumerate(self._games):
            if count >= _FEWEST_GAMES and time.monotonic() > deadline:
                break
            shared_chance = random.getstate()
            replayed = self._experiment.replay(recorded)
            if _same(recorded, replayed):
                continue
            player, ours = self._experiment.blame(recorded, replayed, self._version)
            if ours:
                warning = f"cardwidget's {player} has changed since it was saved, so {MIXED}"
                continue
            # A first game that matches is all that a player with a generator of its own can show.
            excused = count > 0 or random.getstate() != shared_chance
            if excused and not _same(replayed, self._experiment.replay(recorded)):
                return _verdict(
                    warning=f"{player} does not play the same game twice, so an edit to it "
                    "may have gone unnoticed. Take all chances from its argument rng"
                )
            key, number = next(iter(recorded.items()))
            return _verdict(refusal=f"{player} now plays {key} {number} differently")
        return _verdict(warning=warning)

    def failed(self, trial: object, reason: str) -> Row:
        return _verdict(refusal="games that it holds now kill the process that plays them")


def _same(one: Row, other: Row) -> bool:
    # A traceback changes with the mere numbering of lines.
    return one | {"error": ""} == other | {"error": ""}


def _verdict(*, refusal: str = "", warning: str = "") -> Row:
    return {"refusal": refusal, "warning": warning}

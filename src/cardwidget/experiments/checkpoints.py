"""The file from which a killed run resumes.

It is JSON Lines: a header that names the experiment, then one row a line, in any order.
"""

import codecs
import hashlib
import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from cardwidget.core.errors import excerpt
from cardwidget.core.files import FilePath
from cardwidget.experiments.experiment import Experiment, Row, Trial

FORMAT = "cardwidget checkpoint"
VERSION = 2

_LONGEST_HEADER = 100_000

# Version 1 put a digest of its code after each player's name. These stood for our own players.
_DIGEST = re.compile(r"(.*) \(([0-9a-f]{12})\)", re.DOTALL)
_OUR_DIGESTS = {
    "03b1778a4ae9": "policies.fair",
    "222e1feab7d8": "policies.greedy",
    "ea66dd73a24c": "policies.random",
    "e41bfdc81ad1": "level beginner",
    "ba6f25388285": "level easy",
    "cadc737d93b9": "level medium",
    "6c9972eddb50": "level hard",
    "bb98ed15752d": "level expert",
    "81beb87e39c9": "level perfect",
}


class Checkpoint:
    def __init__(self, path: FilePath, experiment: Experiment, trials: Sequence[Trial]) -> None:
        self.version = VERSION
        self.path = Path(path).expanduser()
        self._columns = experiment.columns
        self._trials = trials if isinstance(trials, range) else set(trials)
        self._settings = experiment.settings() | {f"{experiment.unit}s": _summary(trials)}
        self._old_trials = f"{experiment.unit}s", experiment.trials_of_version_1(trials)
        self._seeds = experiment.seeds()
        self.reseeded = False
        """Whether a player's own generator is known to have had another seed in the saved games."""
        header = {"format": FORMAT, "version": VERSION, "settings": self._settings}
        self._header = _line(header | ({"seeds": self._seeds} if self._seeds else {}))

    def resume(self) -> Iterator[Row]:
        """The rows saved so far. Once they are read, the file is ready for more."""
        self.path.touch()
        with self.path.open("r+b") as file:
            line = file.readline(_LONGEST_HEADER)
            if self._header.startswith(line) and line != self._header:
                # A new file, or one whose run was killed in the middle of the header.
                file.write(self._header[len(line) :])
                return
            self._check_header(line)
            for number, line in enumerate(file, 2):
                fields = _parse(line)
                if fields is None and not line.endswith(b"\n"):
                    # The run was killed while it wrote this. The trial will be run again.
                    file.truncate(file.tell() - len(line))
                    return
                if line.strip():
                    yield self._checked_row(fields, number)
            if not line.endswith(b"\n"):
                file.write(b"\n")

    def append(self, rows: Sequence[Row]) -> None:
        with self.path.open("ab") as file:
            file.write(b"".join(map(_line, rows)))
            file.flush()
            os.fsync(file.fileno())

    def _check_header(self, line: bytes) -> None:
        if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise self.refusal("is in UTF-16, and a checkpoint is in UTF-8")
        header = _parse(line)
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise self.refusal("is not a checkpoint, or its first line has been changed")
        if (version := header.get("version")) not in (1, VERSION):
            raise self.refusal(
                f"is a checkpoint of version {excerpt(repr(version))}, "
                f"and this cardwidget reads versions 1 and {VERSION}"
            )
        self.version = version
        if isinstance(seeds := header.get("seeds"), dict):
            self.reseeded = any(seeds.get(name, now) != now for name, now in self._seeds.items())
        saved, wanted = header.get("settings"), self._settings
        if version == 1:
            wanted = wanted | {self._old_trials[0]: _summary(self._old_trials[1])}
        for name, value in wanted.items():
            found = saved.get(name) if isinstance(saved, dict) else None
            if version == 1 and name.startswith(("policy", "player ")):
                found = _without_digest(found)
            if found != value:
                raise self.refusal(
                    f"belongs to another experiment: it has {name} = {excerpt(found, 80)}, "
                    f"and this one has {excerpt(value, 80)}"
                )

    def _checked_row(self, fields: Any, number: int) -> Row:
        if not isinstance(fields, dict):
            raise self.refusal(f"is damaged: line {number} is not a row")
        for name, kind in self._columns.items():
            value = fields.get(name)
            fits = value in kind if isinstance(kind, tuple) else isinstance(value, kind)
            if not fits or isinstance(value, bool):
                raise self.refusal(f"is damaged: line {number} has no valid {name!r}")
        row = {name: fields[name] for name in self._columns}
        name, trial = next(iter(row.items()))
        if trial not in self._trials:
            raise self.refusal(f"has {name} {trial} on line {number}, which is not in this run")
        return row

    def refusal(self, cause: str) -> ValueError:
        return ValueError(f"{self.path} {cause}. Name another file, or delete it to start again.")


def _without_digest(player: object) -> object:
    found = _DIGEST.fullmatch(str(player))
    return _OUR_DIGESTS.get(found[2], found[1]) if found else player


def _summary(trials: Sequence[Trial]) -> str:
    digest = hashlib.sha256()
    for trial in trials:
        digest.update(f"{trial} ".encode())
    first, last = excerpt(trials[0], 21), excerpt(trials[-1], 21)
    return f"{len(trials)} from {first} to {last} ({digest.hexdigest()[:12]})"


def _line(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def _parse(line: bytes) -> Any:
    try:
        return json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None

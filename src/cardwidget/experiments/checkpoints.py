"""The file from which a killed run resumes.

It is JSON Lines: a header that names the experiment, then one row a line, in any order.
"""

import codecs
import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from cardwidget.core.errors import excerpt
from cardwidget.core.files import FilePath
from cardwidget.experiments.experiment import Experiment, Row

FORMAT = "cardwidget checkpoint"
VERSION = 1

_LONGEST_HEADER = 100_000


class Checkpoint:
    def __init__(self, path: FilePath, experiment: Experiment, trials: Sequence[int]) -> None:
        self._path = Path(path).expanduser()
        self._columns = experiment.columns
        self._trials = trials if isinstance(trials, range) else set(trials)
        self._settings = experiment.settings() | {f"{experiment.unit}s": _summary(trials)}
        self._header = _line({"format": FORMAT, "version": VERSION, "settings": self._settings})

    def resume(self) -> Iterator[Row]:
        """The rows saved so far. Once they are read, the file is ready for more."""
        self._path.touch()
        with self._path.open("r+b") as file:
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
        with self._path.open("ab") as file:
            file.write(b"".join(map(_line, rows)))
            file.flush()
            os.fsync(file.fileno())

    def _check_header(self, line: bytes) -> None:
        if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise self._refusal("is in UTF-16, and a checkpoint is in UTF-8")
        header = _parse(line)
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise self._refusal("is not a checkpoint, or its first line has been changed")
        if (version := header.get("version")) != VERSION:
            raise self._refusal(
                f"is a checkpoint of version {excerpt(repr(version))}, "
                f"and this cardwidget reads version {VERSION}"
            )
        saved = header.get("settings")
        for name, value in self._settings.items():
            found = saved.get(name) if isinstance(saved, dict) else None
            if found != value:
                raise self._refusal(
                    f"belongs to another experiment: it has {name} = {excerpt(found, 80)}, "
                    f"and this one has {excerpt(value, 80)}"
                )

    def _checked_row(self, fields: Any, number: int) -> Row:
        if not isinstance(fields, dict):
            raise self._refusal(f"is damaged: line {number} is not a row")
        for name, kind in self._columns.items():
            value = fields.get(name)
            if not (value in kind if isinstance(kind, tuple) else type(value) is kind):
                raise self._refusal(f"is damaged: line {number} has no valid {name!r}")
        row = {name: fields[name] for name in self._columns}
        name, trial = next(iter(row.items()))
        if trial not in self._trials:
            raise self._refusal(f"has {name} {trial} on line {number}, which is not in this run")
        return row

    def _refusal(self, cause: str) -> ValueError:
        return ValueError(f"{self._path} {cause}. Name another file, or delete it to start again.")


def _summary(trials: Sequence[int]) -> str:
    digest = hashlib.sha256()
    for trial in trials:
        digest.update(b"%d " % trial)
    return f"{len(trials)} from {trials[0]} to {trials[-1]} ({digest.hexdigest()[:12]})"


def _line(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def _parse(line: bytes) -> Any:
    try:
        return json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None

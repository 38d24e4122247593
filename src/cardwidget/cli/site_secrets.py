"""Whether a file would give away solutions, hidden tests or marks, judged by its content alone."""

import bz2
import gzip
import hashlib
import html
import io
import json
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from functools import cache
from typing import IO, Any

from cardwidget.cli.notebooks import originals
from cardwidget.cli.site_marks import is_table_of_marks
from cardwidget.core.files import MEGABYTE

_MOST_UNPACKED_MB = 200
_MOST_PARTS = 20_000
# Fewer letters of our answers than this may be in a file by chance.
_SHORTEST_LINE, _FEWEST_LETTERS = 20, 32

_SIGNS = {
    r"BEGIN (SOLUTION|MARK SCHEME)|#[ \t]*(?i:begin solution)|# SOLUTION\b": "has a solution",
    r"BEGIN HIDDEN|#[ \t]*(?i:begin hidden)|### (HASHED )?AUTOTEST": "has hidden tests",
    r"CREATE TABLE \W?(solution_cell|submitted_notebook)": "is a gradebook",
    r"assignment\W+duedate\W+timestamp\W+student_id": "has students' marks",
}
_FEEDBACK = b"div.nbgrader_cell {"

_COMPRESSED = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
_OPAQUE = {b"%PDF": "a PDF", b"7z\xbc\xaf": "7z", b"Rar!": "RAR", b"\x28\xb5\x2f\xfd": "Zstandard"}
# A password gives a RuntimeError, and so does an unknown way of packing.
_DAMAGE = (
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)
_NO_LETTERS = bytes(code for code in range(256) if not bytes([code]).isalnum())


def reason_to_hold_back(content: bytes) -> str | None:
    """Words that follow "it", such as "has hidden tests". Archives are searched to any depth."""
    waiting, room, count = [("", content)], _MOST_UNPACKED_MB * MEGABYTE, 0
    while waiting:
        name, data = waiting.pop()
        if reason := _judge(data):
            return f"holds {name}, which {reason}" if name else reason
        try:
            for inner, part in _parts(data):
                waiting.append((inner or name, unpacked := part.read(room + 1)))
                room, count = room - len(unpacked), count + 1
                if room < 0 or count > _MOST_PARTS:
                    return "unpacks to more than can be searched for solutions"
        except _DAMAGE:
            return "is a locked or damaged archive, which cannot be searched for solutions"
    return None


def _parts(data: bytes) -> Iterator[tuple[str, IO[bytes] | io.BufferedIOBase]]:
    file = io.BytesIO(data)
    if data[257:262] == b"ustar":
        with tarfile.open(fileobj=file) as tar:
            for member in tar:
                if member.isfile() and (part := tar.extractfile(member)):
                    yield member.name, part
    elif data.startswith(b"PK\3\4") or zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(file) as archive:
            yield from ((entry.filename, archive.open(entry)) for entry in archive.infolist())
    else:
        opens: Any = next((v for start, v in _COMPRESSED.items() if data.startswith(start)), None)
        if opens:
            yield "", opens(file)


def _judge(data: bytes) -> str | None:
    for start, kind in _OPAQUE.items():
        if data.startswith(start):
            return f"is {kind}, which cannot be searched for solutions"
    if _FEEDBACK in data or is_table_of_marks(data):
        return "has students' marks"
    # All that is sought is ASCII, which UTF-16 only pads with zeros, and markup only interrupts.
    text = data.replace(b"\0", b"").decode("ascii", "ignore")
    readings = {text, html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text)).replace("\xa0", " ")}
    for sign, reason in _SIGNS.items():
        if any(re.search(sign, reading) for reading in readings):
            return reason
    if any(map(_has_our_answers, readings)):
        return "has answers to cardwidget's exercises"
    return _judge_as_assignment(data, text)


def _judge_as_assignment(data: bytes, text: str) -> str | None:
    """nbgrader stamps each cell of the students' copy with a checksum, which an answer breaks."""
    if not re.search(r"\bnbgrader\W+(cell_type|checksum|grade|locked|points|solution)", text):
        return None
    try:
        for cell in json.loads(data)["cells"]:
            notes = cell["metadata"].get("nbgrader", {})
            if (notes.get("solution") or notes.get("grade")) and "checksum" not in notes:
                return "is an nbgrader source"
            if notes.get("solution") and notes["checksum"] != _checksum(cell, notes):
                return "is an nbgrader assignment with answers filled in"
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return "looks like a copy of an nbgrader source"
    return None


def _checksum(cell: dict[str, Any], notes: dict[str, Any]) -> str:
    """As nbgrader computes it for an answer's cell, which is a solution and is never locked."""
    graded = notes.get("grade", False)
    fields = ["".join(cell["source"]), cell["cell_type"], graded, True, False, notes["grade_id"]]
    fields += [float(notes["points"])] if graded else []
    return hashlib.md5("".join(map(str, fields)).encode(), usedforsecurity=False).hexdigest()


def _has_our_answers(text: str) -> bool:
    """Some lines of them, or the whole of one, however short its lines are."""
    letters, code = _letters(text), _code(text)
    lines = sum(len(line) for line in _our_lines() if line in letters)
    return lines >= _FEWEST_LETTERS or any(answer in code for answer in _our_answers())


@cache
def _our_text() -> str:
    cells = [cell for path in originals() for cell in json.loads(path.read_bytes())["cells"]]
    return "\n".join("".join(cell["source"]) for cell in cells)


@cache
def _our_answers() -> set[bytes]:
    """Each without its comments."""
    parts = [*map(_code, re.split(r"### (?:BEGIN|END) SOLUTION", _our_text()))]
    pairs = zip(parts[::2], parts[1::2], strict=False)
    return {_long_enough_to_tell(own, before) for before, own in pairs if own}


def _long_enough_to_tell(answer: bytes, code_before: bytes) -> bytes:
    """A very short answer is known together with the end of the code before it."""
    return answer if len(answer) >= _SHORTEST_LINE else (code_before + answer)[-_SHORTEST_LINE:]


@cache
def _our_lines() -> set[bytes]:
    """The lines of our solutions and hidden tests that no notebook for students has."""
    secret, text = re.compile(r"### BEGIN .*?### END ", re.DOTALL), _our_text()
    public = _letters(secret.sub("", text))
    lines = "\n".join(secret.findall(text)).splitlines()
    # An assert is the same in anyone's tests.
    codes = {_letters(line.partition("#")[0]) for line in lines if "assert " not in line}
    return {code for code in codes if len(code) >= _SHORTEST_LINE and code not in public}


def _code(text: str) -> bytes:
    """Its letters outside comments. In a notebook's file, the ends of lines are escaped."""
    return _letters(re.sub("#.*", "", text.replace("\\n", "\n")))


def _letters(text: str) -> bytes:
    """What is left of code however it is indented, quoted or escaped."""
    return text.encode("ascii", "ignore").translate(None, _NO_LETTERS)

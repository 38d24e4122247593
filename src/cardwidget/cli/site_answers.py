"""A teacher's own answers, which have no marks of nbgrader's: they fill a gap, do the task that
stands above them, or say that they are answers."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path

# Where a student is to write.
_GAP = re.compile(
    r"(?:^|(?<=[=:] )|(?<=return ))(?:\.\.\.|_{3,}|\?{3,}),?\s*(?:#.*)?$|^pass\b"
    r"|^raise NotImplementedError|#.*(?:TODO|(?i:\byour (?:code|answer|solution)|goes here"
    r"|\bdopl[nň]|\b(?:váš|tvůj) kód|\b(?:vaše|tvoje|tvé) řešení))"
)
_ANSWER = r"(?:solutions?|answers?|answer key|řešení|reseni)"
_TAG = re.compile(rf"(?:.*[-_ ])?{_ANSWER}", re.IGNORECASE)
# "## Solution 2", "**Řešení:**", "# Homework 1: answers", or the same as a comment.
_HEADING = re.compile(
    rf"^[#*]+ *(?:.*[-–—:,(] *|model |sample |vzorové )?{_ANSWER}[ \d.:)*]*$",
    re.IGNORECASE | re.MULTILINE,
)
_EXERCISE = re.compile(
    r"^\W*(?:exercise|task|homework|problem|assignment|(?:domácí )?úkol|úloha|cvičení|příklad)",
    re.IGNORECASE | re.MULTILINE,
)
# The sentence "Write a function that …", or "Napište `double` …".
_TASK = re.compile(
    r"(?:^\W*|[.:)*] )(?:write|implement|define|(?:napiš|implementuj|definuj|naprogramuj)(?:te)?) "
    r"[^.\n]*(?:function|class|funkc|tříd|`)[^.\n]*",
    re.IGNORECASE | re.MULTILINE,
)
# So many lines of code are not the same in two notebooks by chance.
_LINES_THAT_TELL = 3


@dataclass
class _Cell:
    source: str
    is_code: bool
    tags: list[str]

    @cached_property
    def lines(self) -> list[str]:
        """Those that are not blank, without their indentation."""
        return [line.strip() for line in self.source.splitlines() if line.strip()]

    @property
    def has_gap(self) -> bool:
        return self.is_code and any(map(_GAP.search, self.lines))

    @cached_property
    def code(self) -> list[str]:
        return [line for line in self.lines if self.is_code and not line.startswith("#")]

    @cached_property
    def given(self) -> list[str]:
        """The code that an exercise starts from: each line, up to its gap."""
        starts = (line[: gap.start()] if (gap := _GAP.search(line)) else line for line in self.code)
        return [code for start in starts if (code := start.partition(" #")[0].strip())]

    @property
    def awaits_code(self) -> bool:
        return self.has_gap or (self.is_code and not self.code)


def own_answers(files: Iterable[Path]) -> dict[Path, str]:
    """The notebooks and scripts that have answers, each with the words that follow "it"."""
    documents = {file: cells for file in files if (cells := _cells(file))}
    gaps = [
        (file, before, cell)
        for file, cells in documents.items()
        for before, cell in _with_previous(cells)
        if cell.awaits_code
    ]
    found = {}
    for file, cells in documents.items():
        if name := _done_task(cells):
            found[file] = f"asks the student to write {name}, and has it written"
        for before, cell in _with_previous(cells):
            if cell.code and not cell.has_gap and _is_called_an_answer(before, cell):
                found[file] = "has code that it calls a solution"
            for other, task, gap in gaps:
                same_task = task.lines == before.lines and not task.is_code
                if other != file and _fills(cell, gap, same_task=same_task):
                    found[file] = f"fills in what {other.name} leaves to the student"
    return found


def _is_called_an_answer(before: _Cell, cell: _Cell) -> bool:
    words = "\n".join(cell.lines if before.is_code else [*before.lines, *cell.lines])
    return any(map(_TAG.fullmatch, cell.tags)) or bool(_HEADING.search(words))


def _fills(cell: _Cell, gap: _Cell, *, same_task: bool) -> bool:
    """An answer keeps the code that was given, and adds to it."""
    if not cell.code or cell.code == gap.code or cell.given == gap.given:
        return False
    own = [line for line in gap.given if not line.startswith(("import ", "from "))]
    defines = any(line.startswith(("def ", "class ")) for line in own)
    if not (same_task or defines or len(own) >= _LINES_THAT_TELL):
        return False
    rest = iter(cell.code)
    return all(any(line.startswith(start) for line in rest) for start in gap.given)


def _done_task(cells: list[_Cell]) -> str | None:
    """What an exercise asks for, if the code below it has that whole and leaves no gap."""
    in_exercises = False
    for index, cell in enumerate(cells):
        text = "" if cell.is_code else cell.source
        in_exercises = in_exercises or bool(_EXERCISE.search(text))
        if in_exercises and (task := _TASK.search(text)):
            below = [*takewhile(_is_in_same_section, cells[index + 1 :])]
            asked = re.findall(r"`(\w+)", task[0])[:1]
            written = [name for one in below if one.is_code for name in _written(one.source)]
            if not any(one.awaits_code for one in below):
                for name in written:
                    if asked in ([], [name]):
                        return name
    return None


def _is_in_same_section(cell: _Cell) -> bool:
    return cell.is_code or not (cell.source.startswith("#") or _TASK.search(cell.source))


def _written(source: str) -> Iterator[str]:
    """The functions and classes that are neither tests nor stubs, such as ``return 0``."""
    try:
        statements = ast.parse(re.sub(r"(?m)^[%!].*", "", source)).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    for one in statements:
        if isinstance(one, ast.FunctionDef | ast.ClassDef):
            kinds = {type(node) for line in one.body for node in ast.walk(line)}
            if ast.Name in kinds and ast.Assert not in kinds:
                yield one.name


def _with_previous(cells: list[_Cell]) -> Iterator[tuple[_Cell, _Cell]]:
    return zip([_Cell("", True, []), *cells], cells, strict=False)


def _cells(file: Path) -> list[_Cell]:
    """A script is one cell."""
    if file.suffix == ".py":
        return [_Cell(file.read_text("utf-8", "replace"), True, [])]
    try:
        cells = json.loads(file.read_bytes())["cells"] if file.suffix == ".ipynb" else []
        return [
            _Cell(
                "".join(cell["source"]),
                cell["cell_type"] == "code",
                [*map(str, cell["metadata"].get("tags", []))],
            )
            for cell in cells
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return []  # Copying it to the site names the fault.

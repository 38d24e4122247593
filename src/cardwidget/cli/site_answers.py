"""A teacher's own answers, which have no marks of nbgrader's: they fill a gap, do the task that
stands above them, or say that they are answers."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from textwrap import shorten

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
_EXERCISE_WORD = (
    r"(?:(?:exercise|task|homework|problem|assignment)s?|(?:domácí )?úkoly?|úloh[ay]|cvičení"
    r"|příklady?)(?![^\W\d])"
)
# The word in a heading, or as a label such as "**Úkol 2.**", but not in a sentence.
_EXERCISE = re.compile(
    rf"^#.*\b{_EXERCISE_WORD}|^[\W\d]*{_EXERCISE_WORD} *(?:[^\w ]|\d|\w\b[.:)*]|$)",
    re.IGNORECASE | re.MULTILINE,
)
# From the verb to the end of its sentence, which may take several lines.
_TASK = re.compile(
    r"\b(?:write|implement|define|create|(?:napiš|implementuj|definuj|naprogramuj|vytvoř)(?:te)?)"
    r"(?=(\s(?:(?![.!?]\s|\n\n).)*\.?))",
    re.IGNORECASE | re.DOTALL,
)
# Outside an exercise, "we write", "Define …", a title and words before a colon are a lecture's.
_PLAIN_ORDER = re.compile(r"(?:Write|Implement|Nap)[^|]*\.")
# "… a function that takes `x`" leaves the name to the student. "… a function `double`" does not.
_ANY_NAME = re.compile(
    r"[^`]*\b(?:functions?|class(?:es)?|funkc\w+|tříd\w*)\b(?!\s+(?:called\s+|named\s+)?`)"
)
_NAMES = re.compile(r"(?:`[^`]+`[\s,]*(?:and\s+|a\s+)?)+")
_SHOWS_CODE = re.compile(
    r"(?:like this|takto):\s*$|\bhelper (?:\S+ )?below|\bpomocn\w+ funkc\w+ (?:\S+ )?níže"
)
# All that a stub such as ``return x`` is made of.
_IDLE = {ast.Return, ast.Assign, ast.Expr, ast.Name, ast.Load, ast.Store, ast.Constant, ast.List}
_LONGEST_QUOTE = 60
_BELOW_ALL_HEADINGS = 7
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
        for task, name in _done_tasks(cells):
            found[file] = f'says "{shorten(task, _LONGEST_QUOTE)}", and has {name} written below'
        for before, cell in _with_previous(cells):
            if cell.code and not cell.has_gap and _is_called_an_answer(before, cell):
                found[file] = "has code that it calls a solution"
            for other, above, gap in gaps:
                if other == file or not _adds_to(cell, gap):
                    continue
                own = [line for line in gap.given if not line.startswith(("import ", "from "))]
                same_task = above.lines == before.lines and not above.is_code
                if same_task or any(line.startswith(("def ", "class ")) for line in own):
                    found[file] = f"fills in what {other.name} leaves to the student"
                elif len(own) >= _LINES_THAT_TELL:
                    # Two lessons may also just begin alike.
                    found.setdefault(file, f"repeats and adds to a cell with a gap in {other.name}")
    return found


def _is_called_an_answer(before: _Cell, cell: _Cell) -> bool:
    words = "\n".join(cell.lines if before.is_code else [*before.lines, *cell.lines])
    return any(map(_TAG.fullmatch, cell.tags)) or bool(_HEADING.search(words))


def _adds_to(cell: _Cell, gap: _Cell) -> bool:
    """An answer keeps the code that was given, and adds to it."""
    if not cell.code or cell.code == gap.code or cell.given == gap.given:
        return False
    rest = iter(cell.code)
    return all(any(line.startswith(start) for line in rest) for start in gap.given)


def _done_tasks(cells: list[_Cell]) -> Iterator[tuple[str, str]]:
    """Each task, with a function or class below it that is whole and may be what it asks for."""
    for index, text, is_exercise in _passages(cells):
        for verb in _TASK.finditer(text):
            task = verb[0] + verb[1]
            if not (is_exercise or _PLAIN_ORDER.fullmatch(task.strip())):
                continue
            below = _code_below(cells[index + 1 :])
            definitions = [one for cell in below for one in _definitions(cell)]
            if below and _SHOWS_CODE.search(text):
                del definitions[: len(_definitions(below[0])[:1])]
            written = [*filter(None, map(_name_if_whole, definitions))]
            if _ANY_NAME.match(task):
                # What stands beside a gap is a help. An empty cell is no gap: Jupyter adds those.
                asked = [] if any(cell.has_gap for cell in below) else written
            else:
                asked = re.findall(r"`(\w+)[^`]*`", "".join(_NAMES.findall(task)[:1]))
            yield from ((task, name) for name in written if name in asked)


def _passages(cells: list[_Cell]) -> Iterator[tuple[int, str, bool]]:
    """The prose, cut at headings, with the number of its cell and whether it is in an exercise."""
    exercise_depth = 0
    for index, cell in enumerate(cells):
        prose = "" if cell.is_code else re.sub(r"(?s)```.*?```", "(code)", cell.source)
        for text in re.split(r"(?m)^(?=#)", prose):
            depth = len(text) - len(text.lstrip("#"))
            if 0 < depth <= exercise_depth:
                exercise_depth = 0
            if not exercise_depth and _EXERCISE.search(text):
                exercise_depth = depth or _BELOW_ALL_HEADINGS
            yield index, text, bool(exercise_depth)


def _code_below(cells: list[_Cell]) -> list[_Cell]:
    """Up to the next heading, or to the next task that follows some code."""
    code: list[_Cell] = []
    for cell in cells:
        if cell.is_code:
            code.append(cell)
        elif cell.source.startswith("#") or (code and _TASK.search(cell.source)):
            break
    return code


def _definitions(cell: _Cell) -> list[str]:
    """Each function or class, with what follows it. Jupyter's own commands are left out."""
    return re.split(r"(?m)^(?=def |class )", re.sub(r"(?m)^[%!@].*", "", cell.source))[1:]


def _name_if_whole(definition: str) -> str | None:
    """Unless it has a gap, is a stub that computes nothing, or is a test."""
    try:
        one = ast.parse(definition).body[0]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    assert isinstance(one, ast.FunctionDef | ast.ClassDef)
    own_lines = re.findall(r"(?m)(?:\A|^[ \t]+)(.+)", definition)
    has_gap = any(map(_GAP.search, own_lines))
    kinds = {type(node) for line in one.body for node in ast.walk(line)}
    is_stub = ast.Name not in kinds or kinds <= _IDLE
    only_asserts = ast.Assert in kinds and ast.Return not in kinds
    is_test = only_asserts and re.search("(?i)test|check|kontrol", one.name)
    return None if has_gap or is_stub or is_test else one.name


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

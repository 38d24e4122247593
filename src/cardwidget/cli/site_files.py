"""Which files a site publishes, under which names, and which it holds back."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from cardwidget.cli.notebooks import originals
from cardwidget.cli.site_answers import own_answers
from cardwidget.cli.site_secrets import reason_to_hold_back
from cardwidget.core import files

_LARGEST_NOTEBOOK_MB = 50


class Selection:
    """Our notebooks, and then what the teacher adds. A folder's files keep their places in it."""

    def __init__(self, site: Path, *, for_students: bool, trusted: list[Path]) -> None:
        self.published: dict[Path, Path] = {}
        """Each name on the site, with the file that it comes from."""
        self.held_back: dict[Path, str] = {}
        self._site, self._for_students = site, for_students
        self._trusted = [_existing(path) for path in trusted]
        self._taken: dict[str, Path] = {}
        self._ours = originals()
        self._add_ours()

    def add(self, path: Path) -> None:
        path = _existing(path)
        if path.is_relative_to(self._site):
            raise ValueError(f"{path} lies in the site, which is built anew. Keep it elsewhere")
        top = path if path.is_dir() else path.parent
        for file in filter(self._admits, self._walk(path, ())):
            name = file.relative_to(top)
            # Windows and macOS take two spellings for one name.
            rival = self._taken.setdefault(name.as_posix().casefold(), file)
            if rival != file and rival.read_bytes() != file.read_bytes():
                raise ValueError(
                    f"{rival} and {file} would both be {name} on the site. "
                    "Rename one, or give a folder that holds both"
                )
            self.published[name] = file

    def hold_back_own_answers(self) -> None:
        """Once all files are in, since an answer shows beside the exercise that it fills in."""
        # Ours count even where the teacher's filled-in copy has taken their place.
        answers = own_answers(dict.fromkeys([*self._ours, *self.published.values()]))
        for name, file in [*self.published.items()]:
            if file in answers and file not in self._ours and self._is_searched(file):
                self.held_back[file] = answers[file]
                del self.published[name]
        self._add_ours()

    def copy_to(self, folder: Path) -> None:
        for name, file in self.published.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            content = _for_the_site(file, name) if file.suffix == ".ipynb" else file.read_bytes()
            (folder / name).write_bytes(content)

    def report(self) -> str:
        lines = ["Published:"]
        for name, file in sorted(self.published.items()):
            replaces = file not in self._ours and any(str(name) == our.name for our in self._ours)
            lines.append(f"    {name.as_posix()}{' (yours, in place of ours)' if replaces else ''}")
        if self.held_back:
            lines.append("Held back:")
        for file, reason in self.held_back.items():
            whose = f"{file.name} (ours)" if file in self._ours else file
            lines.append(f"    {whose}: it {reason}")
        if any(file not in self._ours for file in self.held_back):
            lines.append("To publish a file that is held back for its content, add --allow PATH.")
        return "\n".join(lines)

    def _add_ours(self) -> None:
        for file in filter(self._admits, self._ours):
            self.published.setdefault(Path(file.name), file)

    def _walk(self, path: Path, above: tuple[Path, ...]) -> Iterator[Path]:
        """Links are followed. ``above`` has the real folders that led here."""
        if path.name.startswith(".") and (above or path.is_file()):
            self.held_back[path] = "is hidden"
        elif path.name == "__pycache__":
            self.held_back[path] = "is Python's cache"
        elif not path.is_file() and not path.is_dir():
            self.held_back[path] = "is neither a file nor a folder, nor a link to one"
        elif (real := path.resolve()).is_relative_to(self._site):
            self.held_back[path] = "is part of the site itself"
        elif any(folder.is_relative_to(real) for folder in above):
            self.held_back[path] = "links to a folder that it lies in"
        elif path.is_file():
            yield path
        else:
            for child in sorted(path.iterdir()):
                yield from self._walk(child, (*above, real))

    def _is_searched(self, file: Path) -> bool:
        return self._for_students and not any(map(file.resolve().is_relative_to, self._trusted))

    def _admits(self, file: Path) -> bool:
        if self._is_searched(file) and (why := reason_to_hold_back(file.read_bytes())):
            self.held_back[file] = why
        return file not in self.held_back


def _existing(path: Path) -> Path:
    if not path.expanduser().exists():
        raise ValueError(f"there is no {path}")
    return path.expanduser().resolve()


def _for_the_site(original: Path, place: Path) -> bytes:
    try:
        notebook = json.loads(files.read_bytes(original, megabytes=_LARGEST_NOTEBOOK_MB))
        for number, cell in enumerate(notebook["cells"]):
            # JupyterLite does not tell a kernel its notebook, so saves go by the cell's id.
            name = f"{place.as_posix()} {cell.get('id', number)}"
            cell["id"] = hashlib.sha256(name.encode()).hexdigest()[:16]
        kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
        notebook["metadata"]["kernelspec"] = kernel
        notebook["nbformat_minor"] = max(notebook["nbformat_minor"], 5)
    except ValueError as error:
        raise ValueError(f"{original} cannot be read: {error}") from None
    except (LookupError, TypeError, AttributeError):
        raise ValueError(f"{original} is not a notebook of format 4") from None
    return json.dumps(notebook).encode()

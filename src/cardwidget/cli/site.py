"""``cardwidget site``: a static JupyterLite site, on which a class needs to install nothing."""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from cardwidget.cli.notebooks import originals
from cardwidget.core import files

SUMMARY = "Build a static site on which the notebooks run in the browser, with nothing to install."

_PACKAGE = Path(__file__).parents[1]
_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")

# Pyodide has its own of the first three, and the others are only for a server.
_NOT_SHIPPED = {
    "ipython",
    "traitlets",
    "pillow",
    "jupyterlab-widgets",
    "widgetsnbextension",
    "loky",
}

# The kernel runs this file first, among the user's variables, so it defines no name.
_STARTUP = "cardwidget/startup.py"
_STARTUP_CODE = "__import__('importlib').import_module('cardwidget.cli.site_kernel').install()"

_MARK = "cardwidget-site.txt"
_LARGEST_NOTEBOOK_MB = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("site", type=Path, metavar="FOLDER", help="new, empty, or an earlier site")
    parser.add_argument(
        "--notebooks",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="your own notebooks, other files, or folders of them, to add",
    )
    parser.add_argument("--student", action="store_true", help="leave out the solutions")
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="PATH",
        help="a Pyodide release, as a folder or an archive, for a site that needs no internet",
    )


def run(options: argparse.Namespace) -> int:
    if find_spec("jupyterlite_pyodide_kernel") is None:
        raise ValueError('building a site needs the extra "site": pip install ".[site]" in a clone')
    site = options.site.expanduser().resolve()
    occupied = site.exists() and any(path.name[0] != "." for path in site.iterdir())
    if occupied and not (site / _MARK).exists():
        raise ValueError(f"{site} has other files in it. Name a new or an empty folder")
    # Built apart, so that a failure leaves an earlier site whole.
    with TemporaryDirectory() as temporary:
        source, built = Path(temporary, "source"), Path(temporary, "site")
        ours = originals(solutions=not options.student)
        _gather(source / "files", [*ours, *options.notebooks], site)
        if options.pyodide:
            _unpack_pyodide(options.pyodide.expanduser(), source / "static" / "pyodide")
        wheels = list(_write_wheels(Path(temporary, "wheels")))
        _configure(source, wheels, offline=options.pyodide is not None)
        _build(source, built)
        Path(temporary, "wheels").rename(built / "wheels")
        _write_front_door(built, ours[0].name)
        _replace(site, built)
    print(f"The site is in {site}. To try it, run this and open http://127.0.0.1:8000/\n")
    print(f'    python -m http.server --bind 127.0.0.1 --directory "{site}"')
    return 0


def _gather(folder: Path, paths: list[Path], site: Path) -> None:
    """A folder's files keep their places within it. A later file replaces one of its name."""
    for path in (path.expanduser().resolve() for path in paths):
        if not path.exists():
            raise ValueError(f"there is no {path}")
        if path.is_relative_to(site):
            raise ValueError(f"{path} lies in the site, which is built anew. Keep it elsewhere")
        top = path if path.is_dir() else path.parent
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            name = file.relative_to(top)
            hidden = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
            if file.is_file() and not hidden and not file.is_relative_to(site):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                is_notebook = file.suffix == ".ipynb"
                content = _for_the_site(file, name) if is_notebook else file.read_bytes()
                (folder / name).write_bytes(content)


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


def _unpack_pyodide(release: Path, folder: Path) -> None:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

    wanted = f"--pyodide takes Pyodide {PYODIDE_VERSION} with its packages"
    if not release.exists():
        raise ValueError(f"there is no {release}")
    with TemporaryDirectory() as unpacked:
        if release.is_file():
            if not tarfile.is_tarfile(release):
                raise ValueError(f"{release} is neither a folder nor an archive such as .tar.bz2")
            with tarfile.open(release) as archive:
                archive.extractall(release := Path(unpacked), filter="data")
        if (lock_file := next(release.rglob("pyodide-lock.json"), None)) is None:
            raise ValueError(f"{wanted}, and this has no pyodide-lock.json")
        lock = json.loads(lock_file.read_text(encoding="utf-8"))
        if not lock["info"]["python"].startswith(f"{PYODIDE_PYTHON_VERSION}."):
            raise ValueError(f"{wanted}, and this one has Python {lock['info']['python']}")
        for name in ("micropip", "ipython", "jedi"):
            if not (lock_file.parent / lock["packages"][name]["file_name"]).exists():
                raise ValueError(f"{wanted}, and this one lacks {name}")
        shutil.copytree(lock_file.parent, folder)


def _write_wheels(folder: Path) -> Iterator[str]:
    """The package and what it needs, as they are installed here, without their compiled parts.

    So nothing is downloaded, and each widget's Python matches the extension that draws it.
    """
    folder.mkdir(parents=True)
    for name, distribution in _needed("cardwidget", {}).items():
        contents = {file.as_posix(): Path(file.locate()) for file in distribution.files or ()}
        if name == "cardwidget":  # An editable installation does not list its files.
            own = (file for file in _PACKAGE.rglob("*") if file.is_file())
            contents |= {file.relative_to(_PACKAGE.parent).as_posix(): file for file in own}
        wheel = f"{name.replace('-', '_')}-{distribution.version}-py3-none-any.whl"
        with zipfile.ZipFile(folder / wheel, "w", zipfile.ZIP_DEFLATED) as archive:
            if name == "cardwidget":
                archive.writestr(zipfile.ZipInfo(_STARTUP), _STARTUP_CODE)
            for inside, file in sorted(contents.items()):
                if _is_portable(inside):
                    archive.writestr(
                        zipfile.ZipInfo(inside), file.read_bytes(), archive.compression
                    )
        yield wheel


def _needed(name: str, found: dict[str, metadata.Distribution]) -> dict[str, metadata.Distribution]:
    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name

    found[name] = metadata.distribution(name)
    pyodide = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}
    for requirement in map(Requirement, found[name].requires or ()):
        other = canonicalize_name(requirement.name)
        applies = requirement.marker is None or requirement.marker.evaluate(pyodide)
        if applies and other not in found.keys() | _NOT_SHIPPED:
            _needed(other, found)
    return found


def _is_portable(name: str) -> bool:
    """Not compiled code, and nothing that says where this installation lies."""
    local = (".pyc", ".so", ".pyd", ".pth", ".ipynb", "/RECORD", "/direct_url.json", "_cache.json")
    return not name.startswith("..") and not name.endswith(local) and "__pycache__" not in name


def _configure(source: Path, wheels: list[str], *, offline: bool) -> None:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION

    # Counted from the kernel's worker script, so that the site may lie under any path.
    packages = [f"../../../../wheels/{wheel}" for wheel in wheels]
    startup = {"PYTHONSTARTUP": f"/lib/python{PYODIDE_PYTHON_VERSION}/site-packages/{_STARTUP}"}
    kernel = {"loadPyodideOptions": {"packages": packages, "env": startup}}
    site: dict[str, Any] = {
        "appName": "cardwidget",
        "appUrl": "./start",
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel | {"disablePyPIFallback": offline}},
    }
    installed = Path(sysconfig.get_path("data"), "share", "jupyter", "labextensions")
    build = {
        "apps": ["lab", "notebooks", "tree", "edit"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        # Whatever else is installed here was made for a real server.
        "ignore_sys_prefix": True,
        "federated_extensions": [str(installed / name) for name in _EXTENSIONS],
    }
    documents = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": site},
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
    }
    for name, document in documents.items():
        (source / name).write_text(json.dumps(document), encoding="utf-8")


def _build(source: Path, built: Path) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(built)]
    done = subprocess.run(command, cwd=source, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise RuntimeError(f"JupyterLite could not build the site:\n{done.stdout}{done.stderr}")


def _write_front_door(built: Path, notebook: str) -> None:
    """The site's own address leads to the first notebook, with no panel beside it."""
    address = f"../notebooks/index.html?path={quote(notebook)}"
    (built / "start").mkdir()
    page = f'<!doctype html><meta http-equiv="refresh" content="0; url={address}">'
    (built / "start" / "index.html").write_text(page, encoding="utf-8")
    # Without this, GitHub Pages leaves out the files whose names begin with an underscore.
    (built / ".nojekyll").touch()


def _replace(site: Path, built: Path) -> None:
    """Remove what the last build put there, and nothing else, such as a .git or a CNAME."""
    mark = site / _MARK
    earlier = set(mark.read_text(encoding="utf-8").splitlines() if mark.exists() else ())
    for file in earlier.intersection(_files_in(site)):
        (site / file).unlink()
    (built / _MARK).write_text("\n".join(_files_in(built)), encoding="utf-8")
    shutil.copytree(built, site, dirs_exist_ok=True)


def _files_in(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())

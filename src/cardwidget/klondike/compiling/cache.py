"""Where compiled code is kept between processes."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path


def cache_folder(kernel: str, sources: Sequence[Path]) -> Path | None:
    """A writable folder for this very source code, or None if there is nowhere to write.

    Numba notices a change only in the file of the function that it caches, not in those that it
    calls. With the fingerprint of them all in the folder's name, no stale code is ever found.
    """
    name = f"{kernel}-{_fingerprint(sources)}"
    for parent in _places(sources[0]):
        with suppress(OSError):
            (parent / name).mkdir(parents=True, exist_ok=True)
            # Permissions do not tell the whole story on Windows or on a read-only mount.
            probe = parent / name / f"probe-{os.urandom(8).hex()}"
            probe.touch()
            probe.unlink()
            return parent / name
    return None


def _fingerprint(folders: Sequence[Path]) -> str:
    digest = hashlib.sha256(f"{sys.version} {version('numba')} {folders}".encode())
    sources = [path for folder in folders for path in sorted(folder.glob("*.py"))]
    for source in [*sources, Path(__file__).with_name("entry_points.py")]:
        # Numba compiles anew when a file's time changes, so that must count as a change too.
        digest.update(f"{source.stat().st_mtime}".encode() + source.read_bytes())
    return digest.hexdigest()[:16]


def _places(source: Path) -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen) / "cardwidget"
    yield source / "__pycache__"
    with suppress(RuntimeError):  # There may be no home folder.
        yield _user_cache() / "cardwidget"
    with suppress(OSError):
        yield _private_temporary_folder()


def _user_cache() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Caches"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def _private_temporary_folder() -> Path:
    if sys.platform == "win32":
        return Path(tempfile.gettempdir()) / "cardwidget"
    folder = Path(tempfile.gettempdir()) / f"cardwidget-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    # The cache holds machine code, so it must not be a folder that another user made.
    if folder.lstat().st_uid != os.getuid():
        raise PermissionError(f"{folder} belongs to another user")
    return folder

"""Libraries that only some files need. A kernel in a browser may have to do without them."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardwidget.core.errors import FormatError
from cardwidget.locales import Phrase


@contextmanager
def needing(package: str) -> Iterator[None]:
    """Around an import: if it fails, say which package to install."""
    try:
        yield
    except ImportError as error:
        raise FormatError(Phrase("common.file.needs_package", package=package)) from error

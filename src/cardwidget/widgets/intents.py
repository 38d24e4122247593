"""What the browser asks for, and whether it asked on the table as it now stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from cardwidget.core.errors import FormatError
from cardwidget.locales import Phrase

T = TypeVar("T")

_LONGEST_CLIENT_NAME = 64


@dataclass(frozen=True, slots=True)
class Intent:
    """One message from a page. Nothing in it is trusted before ``get`` has checked it."""

    kind: str
    client: str
    """Names the page, so that its own quick moves are not mistaken for someone else's."""
    serial: int
    base: int
    """The revision that the player was looking at."""
    fields: Mapping[str, Any]
    buffers: Sequence[bytes] = ()

    @classmethod
    def parse(cls, content: object, buffers: Sequence[bytes] = ()) -> Self:
        fields = content if isinstance(content, dict) else {}
        client = _checked(fields, "client", str)[:_LONGEST_CLIENT_NAME]
        serial, base = _checked(fields, "serial", int), _checked(fields, "base", int)
        return cls(_checked(fields, "kind", str), client, serial, base, fields, buffers)

    def get(self, name: str, kind: type[T]) -> T:
        return _checked(self.fields, name, kind)

    def optional(self, name: str, kind: type[T]) -> T | None:
        return None if self.fields.get(name) is None else self.get(name, kind)

    def index(self, name: str, size: int) -> int:
        if not 0 <= (index := self.get(name, int)) < size:
            raise malformed(name)
        return index

    def file(self) -> bytes:
        if len(self.buffers) != 1:
            raise malformed("file")
        return bytes(self.buffers[0])


class Revisions:
    """Counts the changes of the table, and knows whether a page has missed any."""

    def __init__(self) -> None:
        self.number = 0
        self._author: str | None = None
        self._before_author = 0

    def advance(self, author: str | None) -> None:
        """Count a change. It has no author if Python made it, or if no player could foresee it."""
        if author != self._author:
            self._author, self._before_author = author, self.number
        self.number += 1

    def is_current(self, intent: Intent) -> bool:
        """A page may run ahead of the kernel's replies, as long as all the changes are its own."""
        oldest = self._before_author if intent.client == self._author else self.number
        return oldest <= intent.base <= self.number


def malformed(field: str) -> FormatError:
    return FormatError(Phrase("ui.malformed", field=field))


def _checked(fields: Mapping[str, Any], name: str, kind: type[T]) -> T:
    value = fields.get(name)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise malformed(name)
    return value

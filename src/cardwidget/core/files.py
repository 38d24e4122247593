"""Reading text files as people really save them, and writing them without risk."""

import codecs
import json
import os
import shutil
import uuid
from pathlib import Path
from typing import Any

from cardwidget.core.errors import FormatError, excerpt
from cardwidget.locales import Phrase

FilePath = str | os.PathLike[str]

MEGABYTE = 1_000_000
_DEEPEST = 32

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_text(path: FilePath, *, megabytes: int) -> str:
    """A file's text, with its line ends as ``\\n``. A larger file is refused unread."""
    with Path(path).expanduser().open("rb") as file:
        data = file.read(megabytes * MEGABYTE + 1)
    check_size(data, megabytes=megabytes)
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")


def check_size(content: str | bytes, *, megabytes: int) -> None:
    if len(content) > megabytes * MEGABYTE:
        raise FormatError(Phrase("common.file.too_large", megabytes=megabytes))


def decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise FormatError(Phrase("common.file.not_text"))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    if data.count(0) > len(data) // 20:
        # Unmarked UTF-16: the zero bytes are the high halves of Latin letters.
        little_endian = data[1::2].count(0) >= data[::2].count(0)
        return ("utf-16-le" if little_endian else "utf-16-be",)
    return ("utf-8", "cp1250")


def parse_json(text: str) -> Any:
    try:
        document = json.loads(text.lstrip("\ufeff"), object_pairs_hook=_without_repeated_keys)
    except json.JSONDecodeError as error:
        phrase = Phrase("common.file.bad_json", line=error.lineno, column=error.colno)
        raise FormatError(phrase) from None
    except FormatError:
        raise
    except (RecursionError, ValueError):
        raise FormatError(Phrase("common.file.extreme_json", levels=_DEEPEST)) from None
    _check_depth(document)
    return document


def _check_depth(document: Any) -> None:
    """How deep Python's own parser goes differs between versions."""
    level = [document]
    for _ in range(_DEEPEST):
        holders = [item for item in level if isinstance(item, list | dict)]
        level = [v for item in holders for v in (item.values() if isinstance(item, dict) else item)]
    if any(isinstance(item, list | dict) for item in level):
        raise FormatError(Phrase("common.file.extreme_json", levels=_DEEPEST))


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise FormatError(Phrase("common.file.repeated_key", key=excerpt(key)))
        fields[key] = value
    return fields


def write_text(path: FilePath, text: str) -> None:
    """Replace a file in one step, so that a crash leaves the old one whole."""
    target = Path(path).expanduser().resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(target)) from None
    finally:
        draft.unlink(missing_ok=True)

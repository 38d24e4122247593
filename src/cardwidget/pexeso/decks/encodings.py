"""A word list's text, and the other ways to read its bytes: "año" is also "ańo"."""

import re
from contextlib import suppress
from itertools import combinations
from operator import eq

from cardwidget.core import files
from cardwidget.core.errors import excerpt
from cardwidget.pexeso.decks.deck import bad_deck
from cardwidget.pexeso.decks.rows import Reading

RIVALS = (*files.LEGACY_ENCODINGS, "iso-8859-2", "mac-roman")

_WORD = re.compile(rb"[^\x00-\x3f]++")  # No rival has a digit or the like inside a character.


def read(content: bytes, reading: Reading) -> str:
    encoding, rivals = reading.encoding or files.guess_encoding(content), reading.rivals
    if not (content.isascii() or encoding.lower().startswith("utf")):
        words = [*dict.fromkeys(w for w in _WORD.findall(content) if not w.isascii())][:10_000]
        spelt: dict[tuple[str, ...], str] = {}
        for name in (encoding, *RIVALS):
            with suppress(UnicodeError, LookupError):
                content.decode(name)
                spelt.setdefault(tuple(word.decode(name, "replace") for word in words), name)
        # Two rivals may agree on "zajíc" and part only at "kočka", so that word is shown too.
        shown = {0, 1, 2, *([*map(eq, *two)].index(False) for two in combinations(spelt, 2))}
        for own, name in spelt.items():
            rivals[name] = ", ".join(excerpt(w, 40) for at, w in enumerate(own) if at in shown)
        cure = reading.cure("encoding", next((n for n in rivals if n != encoding), RIVALS[0]))
        others = ", ".join(f"{name} ({own})" for name, own in rivals.items() if name != encoding)
        said = {"encoding": encoding, "cure": cure, "others": others}
        if encoding not in rivals:
            raise bad_deck("encoding", **said)
        if not reading.encoding:
            reading.note("encoding", None, words=rivals[encoding], **said)
    return files.decode(content, encoding)

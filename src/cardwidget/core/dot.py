"""Text inside Graphviz's language."""

import re

from cardwidget.core.errors import one_line


def quoted(*lines: str) -> str:
    """A label in which every sign stands for itself."""
    escaped = (re.sub(r'(["\\])', r"\\\1", one_line(line)).replace("&", "&amp;") for line in lines)
    return '"' + "\\n".join(escaped) + '"'

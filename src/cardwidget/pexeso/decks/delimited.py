"""Text as rows of cells: CSV, lists like ``owl - sova``, Markdown, and Anki's and Quizlet's."""

import re
from collections import Counter
from collections.abc import Iterator
from html.parser import HTMLParser

from cardwidget.pexeso.decks.deck import bad_deck, tidy
from cardwidget.pexeso.decks.rows import Reading, Row, Sheet

_SPACED_DASH = "[ \xa0](?:--?|[–—])[ \xa0]"
# The later a mark comes, the likelier it is to be part of a card's text.
_MARKS = {
    "\t": r"\t",
    ";": "(?<!&nbsp)(?<!&amp)(?<!&quot)(?<!&[lg]t);",
    "|": r"(?<!\\)\|",
    ",": ",(?! )",
    "->": "[-=]>|→",
    "=": "=(?!>)",
    "~": "~",
    " - ": rf"{_SPACED_DASH}|(?<!\d)[–—]|[–—](?!\d)",
    ": ": ": ",
    ", ": ",",
    "  ": "  ++",
}
# These are as often inside a card, as in "T-shirt" and "10:15", so only the user chooses them.
_DOUBTFUL = (":", "-", "/")
DELIMITERS = (*(mark for mark in _MARKS if mark != ", "), *_DOUBTFUL)
_COMMAS = (",", ", ")
_OF_SPREADSHEETS = ("\t", ";", "|")
_MOST_LINES = 100_000
_SAMPLE = 20_000

_ANKI_HEADER = re.compile(
    r"#(separator|html|columns|if matches|(?:tags|notetype|deck|guid)(?: column)?) *:(.*)", re.I
)
_ANKI_MARKS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_EXCEL_HEADER = re.compile(r'"?sep=(.)"?[;,\t]*', re.I)
_FENCE = re.compile(r"```\w*\s*")
_COMMENT = re.compile(r"(?:#+|//) +(\S)")
_RULE = re.compile(
    r'(?=.*---|(?=.*\|).*--)[-|:+ \t;,"]+|[|" ]*+(?::?--++:?[" ]*+[|;,\t][" ]*+){2}.*'
)
_NUMBER, _DOT = r"\d+[.)]|[a-z]\)", "[-–*•·◦▪\uf0b7]"  # the last is Word's own
_BULLET = re.compile(rf"(?:{_NUMBER}|{_DOT}) +(?=\S)")
_TABBED_BULLET = re.compile(rf"^ *+(?:(?P<number>{_NUMBER})|{_DOT}) *+\t++", re.M)
_TABBED_MARK = re.compile(r"(?<=\S)[ \t]++(--?|[–—=~→]|[-=]>)[ \t]++(?=\S)")
_EMPHASIS = re.compile(r"(\*\*?|__|`)(\S[^*`]*)\1")
_HTML = re.compile(
    r"</(?:b|i|u|p|div|span|font|strong|em|su[bp])>|\w<br ?/?>|&nbsp;|<img src|\[sound:"
)
_SCRIPTS = {
    "sup": ("^", "0123456789+-−=()dehinrstx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵈᵉʰⁱⁿʳˢᵗˣ"),
    "sub": ("_", "0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"),
}


def read_text(text: str, reading: Reading) -> Sheet:
    _check_length(text, "\n")
    lines = text.lstrip("\ufeff").rstrip("\x1a").split("\n")
    settings = _take_settings(lines, reading)
    text = "\n".join(lines)
    # Quizlet can put a whole set on one line, with a semicolon after each pair.
    one_line = "\n" not in text.strip() and len(re.findall(r"(?:[,\t]| - )[^;]*+;?", text)) > 1
    end = ";" if one_line and ";" in text and reading.delimiter != ";" else "\n"
    _check_length(text, end)
    declared = settings.get("separator", "")  # which a spreadsheet may since have changed
    mark: str | None = reading.delimiter or (declared if declared in text else None)
    typed = None if mark else _without_layout_tabs(text, end)
    text = typed or text
    mark = mark or _find_mark(text, end, reading)
    rows = _rows(text, mark, end, reading)

    if "html" not in settings and _HTML.search(text):
        reading.note("html")
        settings["html"] = "true"
    if settings.get("html", "").strip().lower() == "true":
        rows = [Row(row.line, [*map(_without_html, row.cells)]) for row in rows]
    if typed or mark not in (*_OF_SPREADSHEETS, ","):
        rows = _without_bullets(rows, reading)
    names = _rows(settings["columns"], mark, "\n", reading) if "columns" in settings else []
    if "rule" in settings and mark == "|":
        rows = [Row(row.line, [*map(_without_markdown, row.cells)]) for row in rows]
        if reading.header is not False:
            names = [row for row in rows if row.line == int(settings["rule"]) - 1]
            rows = [row for row in rows if row not in names]
            for row in names:
                reading.note("header", row, cure=reading.cure("header", False))
    numbers = [value.strip() for key, value in settings.items() if key.endswith(" column")]
    records = frozenset(int(n) - 1 for n in numbers if re.fullmatch("[0-9]{1,4}", n))
    return Sheet(rows, names[0].cells if names else None, records)


def _check_length(text: str, end: str) -> None:
    if text.count(end) > _MOST_LINES:
        raise bad_deck("too_long", limit=_MOST_LINES)


def _take_settings(lines: list[str], reading: Reading) -> dict[str, str]:
    """Blank the lines that speak of the file, and return what they say."""
    settings: dict[str, str] = {}
    at_top, anki, taken = True, False, []
    for number, line in enumerate(lines, 1):
        if at_top and (found := _ANKI_HEADER.fullmatch(line)):
            settings[found[1].lower()], anki = found[2], True
        elif at_top and (found := _EXCEL_HEADER.fullmatch(line)):
            settings["separator"] = found[1]
        elif _RULE.fullmatch(line):
            settings.setdefault("rule", str(number))
        elif not (_FENCE.fullmatch(line) or _is_comment(line) or (anki and line[:1] == "#")):
            at_top = at_top and not line.strip()
            continue
        taken.append(number)
        lines[number - 1] = ""
    if taken:
        reading.note("settings", lines=taken, count=len(taken))
    if mark := settings.get("separator"):
        settings["separator"] = _ANKI_MARKS.get(mark.strip(" \t,;").lower(), mark[0])
    return settings


def _is_comment(line: str) -> bool:
    """As ``# Lesson 3`` is, while ``# of legs;4`` is a pair."""
    found = _COMMENT.match(line)
    return bool(found and (found[1].isupper() or not re.search(r"[\t;|,=~]| - |: ", line)))


def _without_layout_tabs(text: str, end: str) -> str | None:
    """The text of a typed list whose tabs only follow its bullets, or line up its dashes."""
    if "\t" not in text:
        return None
    typed = _TABBED_BULLET.sub(lambda found: found[0].strip() + " ", text)
    typed = _TABBED_MARK.sub(r" \1 ", typed)
    before, after = (sum("\t" in line.strip() for line in own.split("\n")) for own in (text, typed))
    if 2 * after >= before:
        return None
    bullet = _TABBED_BULLET.search(text)
    # With nothing else to divide the line, a number is a card: "1.<tab>first".
    return None if bullet and bullet["number"] and not _find_mark(typed, end, Reading()) else typed


def _find_mark(text: str, end: str, reading: Reading) -> str | None:
    """The first mark of those that split the most rows. A single column has none."""
    sample = text.strip("\n")[:_SAMPLE]
    rows = {mark: [row for row, _ in _split(sample, _MARKS[mark], end)] for mark in _MARKS}
    splits = {mark: sum(map(_is_split, rows[mark])) for mark in _MARKS}
    likely = [
        mark
        for mark, count in splits.items()
        if count >= max(0.6 * max(splits.values()), 1)
        and (2 * count >= len(rows[mark]) or (count > 1 and mark in (*_OF_SPREADSHEETS, ",")))
    ]
    if not likely:
        _note_one_column(sample, reading)
        return None
    fit = likely
    if any(splits[mark] >= splits[","] for mark in likely if mark not in _COMMAS):
        undecimal = _split(re.sub(r"(?<=\d),(?=\d)", ".", sample), _MARKS[","], end)
        if sum(_is_split(row) for row, _ in undecimal) < splits[","]:
            fit = [mark for mark in likely if mark not in _COMMAS]
    # Any sentence may have a comma or two spaces, so these win only where nothing else fits.
    mark = max(fit, key=lambda mark: 0 if mark in (", ", "  ") else splits[mark])
    rivals = [
        other
        for other in likely
        if (splits[other] >= splits[mark] or likely.index(other) < likely.index(mark))
        and other not in (mark, "  ", *(_COMMAS if mark in _COMMAS else ()))
    ]
    if rivals and mark != "\t":
        other = "," if rivals[0] in _COMMAS else rivals[0]
        reading.note("delimiter", mark=mark, other=other, cure=reading.cure("delimiter", other))
    return mark


def _is_split(row: Row) -> bool:
    """Whether a row has several cells, and was not cut inside quotation marks."""
    return len(row.cells) > 1 and sum(cell.count('"') % 2 for cell in row.cells) < 2


def _note_one_column(sample: str, reading: Reading) -> None:
    lines = [line for line in sample.split("\n") if line.strip()]
    marks = [m for m in _DOUBTFUL if 2 * sum(m in line[1:-1] for line in lines) > len(lines)]
    if lines and (marks or all(len(line.split()) == 2 for line in lines)):
        reading.note("one_column", cure=reading.cure("delimiter", marks[0] if marks else " "))


def _rows(text: str, mark: str | None, end: str, reading: Reading) -> list[Row]:
    commas = mark in _COMMAS
    pattern = "(?!)" if mark is None else "," if commas else _MARKS.get(mark, re.escape(mark))
    rows = []
    for row, last in _split(text, pattern, end):
        rows.append(row)
        if last > row.line:  # a line break in a card, or a stray quotation mark
            reading.note("open_quote", row, last=last)
    if (commas or mark == " - ") and rows and end == "\n":
        # The first mark is the card's own in "big, large,velký" and in "Praha–Brno – dálnice".
        usual = max(2, Counter(len(row.cells) for row in rows).most_common(1)[0][0])
        strict = _split(text, _MARKS[","] if commas else _SPACED_DASH, end)
        surer = {row.line: row for row, _ in strict}
        for index, row in enumerate(rows):
            width = len(surer.get(row.line, row).cells)
            if len(row.cells) > width > 1 and (width == usual or not commas):
                rows[index] = surer[row.line]
    return rows


def _split(text: str, mark: str, end: str) -> Iterator[tuple[Row, int]]:
    """Each row that is not blank, and the line on which it ends.

    Unlike ``csv``, this takes a quotation mark as text unless it encloses a whole cell.
    """
    after = rf"(?:(?P<mark>{mark})|{end}|\n|\Z)"
    cell = re.compile(rf'(?: *+"(?P<quoted>(?:[^"]|"")*+)" *?|(?P<plain>[^\n]*?)){after}')
    line, first, cells = 1, 1, []
    for found in cell.finditer(text):
        quoted = found["quoted"]
        cells.append(tidy(found["plain"] if quoted is None else quoted.replace('""', '"')))
        line += (quoted or "").count("\n")
        if found["mark"] is None:
            if any(cells):
                yield Row(first, cells), line
            line += found[0].endswith("\n")
            first, cells = line, []


def _without_bullets(rows: list[Row], reading: Reading) -> list[Row]:
    if 2 * sum(bool(_BULLET.match(row.cells[0])) for row in rows) <= len(rows):
        return rows
    reading.note("bullets")
    starts = [found.end() if (found := _BULLET.match(row.cells[0])) else 0 for row in rows]
    return [
        Row(row.line, [row.cells[0][start:], *row.cells[1:]])
        for row, start in zip(rows, starts, strict=True)
    ]


def _without_markdown(cell: str) -> str:
    found = _EMPHASIS.fullmatch(cell)
    return (found[2] if found else cell).replace("\\|", "|")


class _Field(HTMLParser):
    """What a field of Anki's shows: its text, or else its image."""

    def __init__(self) -> None:
        super().__init__()
        self.text = self.image = ""
        self.script_starts: dict[str, int] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self.image = dict(attrs).get("src") or ""
        if tag in _SCRIPTS:
            self.script_starts[tag] = len(self.text)
        else:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("br", "div", "p", "li", "td", "hr"):
            self.text += " "
        elif (start := self.script_starts.pop(tag, None)) is not None:
            self.text = self.text[:start] + _as_script(self.text[start:].strip(), tag)

    def handle_data(self, data: str) -> None:
        if self.cdata_elem is None:
            self.text += data


def _as_script(text: str, tag: str) -> str:
    """Raised or lowered characters where Unicode has them, and otherwise ``^(text)``."""
    sign, plain, small = _SCRIPTS[tag]
    if set(text) <= set(plain):
        return text.translate(str.maketrans(plain, small))
    return sign + (text if len(text) == 1 else f"({text})")


def _without_html(cell: str) -> str:
    field = _Field()
    field.feed(re.sub(r"\[sound:[^][]*\]", "", cell).replace("<![", "&lt;!["))
    field.close()
    return tidy(field.text) or field.image

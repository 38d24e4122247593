"""An experiment's report as tables and a plot, which take the colours of the notebook's theme."""

from collections.abc import Iterator, Sequence

from cardwidget.core.errors import excerpt
from cardwidget.core.svg import Markup, element
from cardwidget.experiments.reports import Bar, Report, Table

_LONGEST_LABEL = 28
_LETTER, _AXIS_LENGTH, _RIGHT_MARGIN = 7.5, 420, 64
_LINE, _BAR, _AXIS_HEIGHT = 30, 18, 24


def draw_report(report: Report) -> str:
    parts = [element("p", element("strong", report.title))]
    parts += map(_table, report.tables)
    parts.append(element("div", draw_bars(report.bars)))
    parts += [element("p", note) for note in report.notes]
    if report.failure:
        lines = (element("div", line or " ") for line in report.failure.splitlines())
        parts.append(element("pre", *lines, style="white-space: pre-wrap"))
    # Without these classes, a notebook reads dollar signs in a name as mathematics.
    return str(element("div", *parts, **{"class": "tex2jax_ignore mathjax_ignore"}))


def _table(table: Table) -> Markup:
    headings, *lines = table
    return element(
        "table",
        element("thead", _table_line("th", headings)),
        element("tbody", *(_table_line("td", line) for line in lines)),
        style="margin: 0 0 1em; font-variant-numeric: tabular-nums",
    )


def _table_line(tag: str, cells: Sequence[str]) -> Markup:
    first = element(tag, cells[0], style="text-align: left")
    return element("tr", first, *(element(tag, c, style="text-align: right") for c in cells[1:]))


def draw_bars(bars: Sequence[Bar]) -> Markup:
    """Each rate as a bar, with its interval as a whisker."""
    labels = [excerpt(bar.label, _LONGEST_LABEL) for bar in bars]
    left = round(_LETTER * max(map(len, labels))) + 20
    bottom = _LINE * len(bars)
    width, height = left + _AXIS_LENGTH + _RIGHT_MARGIN, bottom + _AXIS_HEIGHT
    rates = ", ".join(f"{bar.label} {bar.rate:.1%}" for bar in bars)
    return element(
        "svg",
        element("title", f"Rates with 95 % intervals: {rates}"),
        *_axis(left, bottom),
        *(
            _bar(bar, labels[line], left, line * _LINE + _LINE // 2)
            for line, bar in enumerate(bars)
        ),
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        role="img",
        fill="currentColor",
        font_family="system-ui, sans-serif",
        font_size=13,
        style="max-width: 100%; height: auto",
    )


def _axis(left: int, bottom: int) -> Iterator[Markup]:
    for percent in range(0, 101, 20):
        x = left + _AXIS_LENGTH * percent // 100
        yield element("path", d=f"M{x} 0V{bottom}", stroke="currentColor", opacity=0.2)
        yield element("text", f"{percent} %", x=x, y=bottom + 16, text_anchor="middle")


def _bar(bar: Bar, label: str, left: int, y: int) -> Markup:
    length = round(_AXIS_LENGTH * bar.rate, 1)
    low, high = (round(left + _AXIS_LENGTH * end, 1) for end in bar.interval)
    whisker = f"M{low} {y - 5}v10m0 -5H{high}m0 -5v10"
    return element(
        "g",
        element("text", label, x=left - 8, y=y + 4, text_anchor="end"),
        element("rect", x=left, y=y - _BAR // 2, width=length, height=_BAR, fill="#3f9d6b"),
        element("path", d=whisker, fill="none", stroke="currentColor", stroke_width=1.5),
        element("text", f"{100 * bar.rate:.1f} %", x=high + 7, y=y + 4),
    )

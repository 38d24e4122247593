import re
from itertools import combinations
from pathlib import Path

JS = Path(__file__).parents[1] / "js"
COMMON = {"shared", "table"}


def unscoped_classes(folder):
    styles = "".join(sheet.read_text(encoding="utf-8") for sheet in folder.glob("*.css"))
    return set(re.findall(r"^\.(cw-[\w-]+)(?: \{|,)$", styles, re.MULTILINE))


def test_no_two_widgets_style_the_same_class():
    """All the widgets of a notebook share one page, and so their style sheets."""
    widgets = {one.name: unscoped_classes(one) for one in JS.iterdir() if one.name not in COMMON}
    assert "cw-halves" in widgets["machine"]
    for one, other in combinations(widgets, 2):
        assert widgets[one] & widgets[other] == set(), (one, other)

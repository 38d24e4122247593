import re
from importlib.resources import files

import pytest

from cardwidget.locales import Phrase, catalogue

TOPICS = sorted(file.name[:-5] for file in (files("cardwidget.locales") / "en").iterdir())

# A table of these is one entry, whose forms differ between the languages.
FORMS = {"base", "other"}


def entries(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict) and not FORMS & value.keys():
            yield from entries(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def outline(language, topic):
    """Each entry's placeholders, and its length if it is a list."""
    return {
        key: (
            set(re.findall(r"\{(\w+)", str(value))) - {language},
            type(value) is list and len(value),
        )
        for key, value in entries(catalogue(language, topic))
    }


@pytest.mark.parametrize("topic", TOPICS)
def test_czech_says_all_that_english_says(topic):
    assert outline("cs", topic) == outline("en", topic)


def test_czech_counts_in_three_forms():
    words = [Phrase("ui_table.won", count=count).text("cs").split()[-1] for count in (1, 4, 5)]
    assert words == ["tah!", "tahy!", "tahů!"]

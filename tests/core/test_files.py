import os
import sys

import pytest

from cardwidget import FormatError
from cardwidget.core import files
from tests.installing import PROJECT, run, uv


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def disk_full(_descriptor):
        raise OSError(28, "No space left on device")

    files.write_text(tmp_path / "game.json", "old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match=r"No space left.*game\.json"):
        files.write_text(tmp_path / "game.json", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1250"])
def test_czech_text_reads_in_any_usual_encoding(encoding):
    assert files.decode("žluťoučký kůň".encode(encoding)) == "žluťoučký kůň"


def test_french_in_windows_1252_is_not_taken_for_czech():
    text = "father;père\nmother;mère\nbrother;frère\npupil;élève\ncream;crème\nvery;très"
    assert files.decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("dog;σκύλος\ncat;γάτα", "cp1253"), ("school;学校\ncat;ねこ\ntea;お茶", "cp932")],
)
def test_greek_and_japanese_read_as_excel_saves_them(text, encoding):
    assert files.decode(text.encode(encoding)) == text


ON_COLAB = """
import sys
sys.path.insert(0, sys.argv[1])
import requests, chardet, pytest
from benchmarks.encodings import ENCODINGS, is_read_rightly, lists
from cardwidget import pexeso
from cardwidget.pexeso.decks import encodings
from cardwidget.pexeso.decks.rows import Reading
assert chardet.__version__ == "5.2.0"
for language in ENCODINGS:
    assert all(is_read_rightly(text, "utf-8") for text in [*lists(language)][:50]), language
assert pexeso.read_deck("tests/data/decks/cp1252.csv").face(1, 1).text == "p\\xe8re"
with pytest.raises(ValueError, match="encoding='windows-1250'"):
    pexeso.read_deck("tests/data/decks/cp1250.csv")
for language, right in (("Czech", "windows-1250"), ("Japanese", "cp932")):
    for text in [*lists(language)][::10]:
        try:
            read = encodings.read(text.encode(right), reading := Reading())
            said = reading.notes[0].text()
        except ValueError as error:
            read, said = None, str(error)
        assert read == text or f"{right} ({reading.rivals[right]})" in said, said
"""


@pytest.mark.slow
def test_colabs_own_chardet_is_kept_and_reads_lists_after_requests_has_imported_it(tmp_path):
    assert '"chardet>=5.2"' in (PROJECT / "pyproject.toml").read_text("utf-8")
    uv("pip", "install", "--python", sys.executable, "--target", tmp_path, "chardet==5.2.0")
    run(sys.executable, "-c", ON_COLAB, tmp_path, cwd=PROJECT)


def test_a_file_that_is_not_text_is_called_so():
    with pytest.raises(FormatError, match="not text"):
        files.decode(b"\x89PNG\0\0\0\0\0\0\x81")


def test_a_repeated_key_is_not_silently_dropped():
    with pytest.raises(FormatError, match="“a” twice"):
        files.parse_json('{"a": 1, "a": 2}')


def test_one_stray_zero_byte_does_not_make_a_file_utf_16():
    with pytest.raises(FormatError, match="not text"):
        files.decode(b"dog;pes\ncat;kocka\nowl;sova\nox;vul\0")


def test_json_may_nest_32_levels_deep():
    assert files.parse_json("[" * 32 + "]" * 32)
    with pytest.raises(FormatError, match="more than 32 levels"):
        files.parse_json("[" * 33 + "]" * 33)


def test_a_private_file_stays_private(tmp_path):
    (path := tmp_path / "game.json").touch(0o600)
    before = path.stat().st_mode
    files.write_text(path, "new")
    assert path.stat().st_mode == before

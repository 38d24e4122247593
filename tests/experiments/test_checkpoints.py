import codecs
import json
import os
import subprocess
import sys
from functools import partial

import pytest

from cardwidget import klondike
from cardwidget.experiments.usercode import fingerprint
from cardwidget.klondike import policies

DEALS = range(1, 7)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.fixture
def play(here, file):
    return partial(klondike.simulate, policy=policies.greedy, deals=DEALS, checkpoint=file, **here)


def test_saved_games_are_not_played_again(play, file):
    play()
    file.write_text(file.read_text().replace('"length":', '"length":7'))
    assert all(str(row["length"]).startswith("7") for row in play().rows)


def test_a_file_cut_anywhere_resumes_to_the_same_rows(play, file):
    expected, whole = play().rows, file.read_bytes()
    line_ends = [index for index, byte in enumerate(whole) if byte == ord("\n")]
    for length in [0, 10, *(end + offset for end in line_ends[:3] for offset in (-9, 0, 1))]:
        file.write_bytes(whole[:length])
        assert play().rows == expected
        assert sorted(file.read_bytes().splitlines()) == sorted(whole.splitlines())


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: codecs.BOM_UTF8 + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\n\n"),
        lambda data: data + data.splitlines(keepends=True)[2],
        lambda data: data + b"\0" * 100,
    ],
    ids=["byte order mark", "crlf", "blank lines", "a row twice", "zeros after a power cut"],
)
def test_harmless_changes_to_the_file_change_no_result(play, file, resave):
    expected = play().rows
    file.write_bytes(resave(file.read_bytes()))
    assert play().rows == expected


@pytest.mark.parametrize(
    "change",
    [
        {"policy": policies.random},
        {"draw": 3},
        {"seed": 1},
        {"max_moves": 99},
        {"deals": [1, 2, 3, 4, 9, 6]},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_checkpoint_of_another_experiment_is_refused_and_left_alone(play, file, change):
    play()
    before = file.read_bytes()
    with pytest.raises(ValueError, match=f"another experiment: it has {next(iter(change))} ="):
        play(**change)
    assert file.read_bytes() == before


def test_the_solver_does_not_resume_a_policys_checkpoint(play, file, here):
    play()
    with pytest.raises(ValueError, match="another experiment"):
        klondike.winnability(DEALS, checkpoint=file, **here)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"my thesis", "not a checkpoint"),
        (lambda data: data.decode().encode("utf-16"), "UTF-16"),
        (lambda data: data.replace(b'"version":1', b'"version":2'), "version 2"),
        (lambda data: data.replace(b'{"deal":2,', b'"deal":2,'), "line 3 is not a row"),
        (lambda data: data.replace(b'"lost"', b'"fine"'), "no valid 'outcome'"),
        (lambda data: data.replace(b'"deal":2,', b'"deal":77,'), "deal 77 on line 3"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_and_left_alone(play, file, spoil, cause):
    play()
    file.write_bytes(spoilt := spoil(file.read_bytes()))
    with pytest.raises(ValueError, match=cause):
        play()
    assert file.read_bytes() == spoilt


def test_the_first_version_of_the_format_is_still_read(file, here):
    deals = "1 from 5 to 5 (aec400e3e65d)"
    settings = {"experiment": "klondike.winnability", "draw": 3, "nodes": 9, "deals": deals}
    header = {"format": "cardwidget checkpoint", "version": 1, "settings": settings}
    row = {"deal": 5, "draw": 3, "verdict": "winnable", "nodes": 8, "error": ""}
    file.write_text(f"{json.dumps(header)}\n{json.dumps(row)}\n")
    assert klondike.winnability([5], draw=3, nodes=9, checkpoint=file, **here).rows == [row]


CELL = """
import functools
import numpy as np

WEIGHTS, KINGS, TABLE = {"up": 1}, {"KS", "KH", "KD"}, np.zeros(5000)

@functools.cache
def helper(move):
    return WEIGHTS["up"] + 2 + TABLE[2500] if move in KINGS else helper("KS")

class Chooser:
    def __init__(self, bias):
        self.bias = bias

    def choose(self, moves):
        return max(moves, key=lambda move: helper(move) + self.bias)

def make(chooser):
    def policy(observation, rng, patience=4):
        return chooser.choose(observation.legal_moves())
    return policy

mine = make(Chooser(3))
"""


def fingerprint_of(cell):
    names = {"__name__": "__main__"}
    exec(cell, names)
    return fingerprint(names["mine"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"up": 1', '"up": 5'),
        ('"KD"', '"KC"'),
        ("+ 2 +", "- 2 +"),
        ("max(", "min("),
        ("Chooser(3)", "Chooser(4)"),
        ("patience=4", "patience=5"),
        ("mine =", "TABLE[2500] = 1\nmine ="),
    ],
)
def test_an_edit_to_a_policy_or_to_what_it_uses_makes_it_another_policy(old, new):
    assert fingerprint_of(CELL) != fingerprint_of(CELL.replace(old, new))


def test_a_policy_is_the_same_after_a_restart_and_a_new_comment():
    ending = "from cardwidget.experiments.usercode import fingerprint; print(fingerprint(mine))"
    printed = subprocess.check_output(
        [sys.executable, "-c", f"# A comment\n{CELL}\n{ending}"],
        env=os.environ | {"PYTHONHASHSEED": "123"},
        text=True,
    )
    assert printed.strip() == fingerprint_of(CELL)


def test_a_variable_that_is_only_named_like_an_attribute_is_no_part_of_a_policy():
    assert fingerprint_of(CELL + "legal_moves = 7") == fingerprint_of(CELL)

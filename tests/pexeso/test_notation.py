from contextlib import suppress
from dataclasses import astuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwidget import FormatError, pexeso
from cardwidget.core.history import History
from cardwidget.core.saves import Save
from cardwidget.pexeso.notation import save_format
from cardwidget.pexeso.rules import idle_table
from tests.pexeso.tables import after, laid, random_game

MIDDLE = "5 2 2 1a=0,+2a,3a,1b=0,2b,3b 0,3,2,1"


def test_the_text_form_is_fixed():
    assert str(after(laid("123123"), 0, 3, 1, 2, 1, 2, 1)) == MIDDLE


@pytest.mark.parametrize("players", [1, 2, 4])
def test_every_position_reads_back_from_its_text(players):
    game = list(random_game(players, 5, seed=players))
    for position in [idle_table(players), *game, *(p.play("end") for p in game[:-1])]:
        assert astuple(pexeso.parse(str(position)))[:-1] == astuple(position)[:-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "five fields"),
        ("8 2 0 1a,1b,2a,2b -", "“state” takes numbers from -1 to 7"),
        ("0 5 0 1a,1b,2a,2b -", "“players”"),
        ("0 2 0 1a,1b -", "even number of cards"),
        ("0 2 0 1a,1b,2a,2c -", "“2c” is not a card"),
        ("0 2 0 1a=2,1b=2,2a,2b 0,1", "“1a=2” is not a card"),
        ("0 2 0 1a,1a,2a,2b -", "Picture 1 must be on two cards"),
        ("0 2 0 1a=0,1b=1,2a,2b 0,1", "only be taken together"),
        ("0 2 0 +1a,1b,2a,2b 0", "in state 0"),
        ("2 2 1 +1a,+1b,2a,2b 0,1", "in state 2"),
        ("0 2 2 1a=0,1b=0,2a=0,2b=0 0,1,2,3", "in state 0"),
        ("1 2 0 +1a,1b,2a,2b -", "“seen”"),
        ("0 2 0 1a,1b,2a,2b 1,1", "“seen”"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        pexeso.parse(text)
    assert caught.value.in_language("cs").reason != caught.value.reason


@settings(max_examples=400)
@given(st.integers(0, len(MIDDLE)), st.integers(0, 2), st.text("0123459ab+=-,! ²", max_size=2))
def test_damaged_text_is_refused_or_playable(start, length, insert):
    with suppress(FormatError):
        position = pexeso.parse(MIDDLE[:start] + insert + MIDDLE[start + length :])
        assert pexeso.play_out(position, ["perfect"] * position.players, seed=0).over


def test_a_saved_game_keeps_what_was_seen():
    history = History.replay(laid("123123"), [[0], [1], [0], [1], ["end"]]).undo()
    loaded = save_format().loads(save_format().dumps(Save(history, {}))).history
    assert loaded.position.observation() == history.position.observation()
    assert loaded.redo().position.over

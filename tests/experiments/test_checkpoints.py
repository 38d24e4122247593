import codecs
import json
import shutil
from functools import partial

import pytest

from cardwidget import klondike, pexeso
from cardwidget.klondike import policies
from tests.reference import DATA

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
    with pytest.warns(UserWarning, match="policies.greedy has changed"):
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
        (lambda data: data.replace(b'"version":2', b'"version":3'), "version 3"),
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


@pytest.mark.filterwarnings("ignore:.*mix two versions")
def test_the_first_version_of_the_format_is_still_read(file, here):
    deals = "1 from 5 to 5 (aec400e3e65d)"
    settings = {"experiment": "klondike.winnability", "draw": 3, "nodes": 9, "deals": deals}
    header = {"format": "cardwidget checkpoint", "version": 1, "settings": settings}
    row = {"deal": 5, "draw": 3, "verdict": "winnable", "nodes": 8, "error": ""}
    file.write_text(f"{json.dumps(header)}\n{json.dumps(row)}\n")
    assert klondike.winnability([5], draw=3, nodes=9, checkpoint=file, **here).rows == [row]


CELL = """
import random

CHANCE, MEMO = random.Random(1), {}

class Weights:
    up=1; down=0

def worth(move):
    return MEMO.setdefault(move, Weights.up if move.to == "F" else Weights.down)

def weighing(observation, rng):
    return max(observation.legal_moves(), key=worth)

def gambling(observation, rng):
    return CHANCE.choice(observation.legal_moves())

def careless(observation, rng):
    return random.choice(observation.legal_moves())

UNSEEDED = random.Random()

def unseeded(observation, rng):
    return UNSEEDED.choice(observation.legal_moves())

def forgetful(observation, rng):
    return random.Random().choice(observation.legal_moves())

def numerical(observation, rng):
    import numpy
    moves = observation.legal_moves()
    return moves[numpy.random.randint(len(moves))]

SLIPS = False

def slipping(observation, rng):
    return None if UNSEEDED.random() < 1e-9 or SLIPS else observation.legal_moves()[0]
"""


def defined(name, cell=CELL):
    names = {"__name__": "__main__"}
    exec(cell, names)
    return names[name]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("weighing", "up=1; down=0", "down=1; up=0"),
        ("weighing", "max(", "min("),
        ("gambling", "Random(1)", "Random(2)"),
    ],
)
def test_a_policy_that_plays_differently_is_refused(play, file, name, old, new):
    play(policy=defined(name), max_moves=40)
    before = file.read_bytes()
    with pytest.raises(ValueError, match=f"another experiment: {name} now plays deal . diff"):
        play(policy=defined(name, CELL.replace(old, new)), max_moves=40)
    assert file.read_bytes() == before


@pytest.mark.filterwarnings("error")
def test_a_policy_that_plays_the_same_is_resumed_whatever_its_memo_or_its_code(play):
    policy = defined("weighing")
    rows = play(policy=policy, max_moves=40).rows
    assert play(policy=policy, max_moves=40).rows == rows
    assert play(policy=defined("weighing", CELL.replace("up=1", "up=2")), max_moves=40).rows == rows


@pytest.mark.parametrize("name", ["gambling", "careless", "unseeded", "forgetful", "numerical"])
def test_a_policy_with_chances_of_its_own_is_resumed_with_a_warning(play, name):
    rows = play(policy=defined(name), max_moves=40).rows
    with pytest.warns(UserWarning, match="does not play the same game twice"):
        assert play(policy=defined(name), max_moves=40).rows == rows


@pytest.mark.parametrize("restarted", [False, True])
def test_a_generator_that_has_merely_advanced_is_no_edit(play, restarted):
    policy = defined("gambling")
    if restarted:
        policy(klondike.deal(1).observation(), None)
    rows = play(policy=policy, max_moves=40).rows
    with pytest.warns(UserWarning, match="does not play the same game twice"):
        assert play(policy=defined("gambling") if restarted else policy, max_moves=40).rows == rows


def test_a_chance_too_rare_to_come_again_is_no_edit(play):
    rows = play(policy=defined("slipping", CELL.replace("= False", "= True")), max_moves=9).rows
    with pytest.warns(UserWarning, match="does not play the same game twice"):
        assert play(policy=defined("slipping"), max_moves=9).rows == rows


def test_version_1_of_a_policy_with_its_own_generator_is_resumed(play, file):
    policy = defined("unseeded")
    policy.__name__ = "mine"
    rows = released("simulate-mine", file)
    with pytest.warns(UserWarning, match="does not play the same game twice"):
        assert play(policy=policy, deals=range(1, 4), draw=3).rows[: len(rows)] == rows


def test_the_player_who_changed_is_named_in_a_tournament(here, file):
    def cup(pick):
        players = {"ours": "easy", "mine": lambda seen, rng: pick(seen.legal_moves())}
        return pexeso.tournament(players, games=2, pairs=4, checkpoint=file, **here)

    assert cup(min).rows == cup(min).rows
    with pytest.raises(ValueError, match="player mine now plays game 1 differently"):
        cup(max)


def released(name, file):
    shutil.copy(DATA / "released" / "checkpoints" / f"{name}.jsonl", file)
    return [json.loads(line) for line in file.read_text().splitlines()[1:]]


def test_version_1_with_the_old_seating_keeps_its_rows_and_warns(here, file):
    rows = released("tournament-three", file)
    with pytest.warns(UserWarning, match="seating has changed since, so the results mix two"):
        results = pexeso.tournament(
            ["easy", "expert", "expert"], games=8, seats=3, pairs=3, checkpoint=file, **here
        )
    assert (results.rows[:9], len(results.rows)) == (rows, 12)


def test_version_1_tells_our_levels_apart(here, file):
    released("tournament", file)
    with pytest.raises(ValueError, match="it has player easy = level easy"):
        pexeso.tournament(
            {"easy": "hard", "perfect": "perfect"}, games=4, pairs=4, checkpoint=file, **here
        )


@pytest.mark.slow
@pytest.mark.parametrize("wrapped", [False, True])
def test_version_1_keeps_its_rows_and_warns_once_our_player_has_changed(play, file, wrapped):
    def mine(observation, rng):
        return policies.fair(observation, rng)

    rows = released("simulate-fair", file)
    # This makes sure of a difference, whatever today's player does.
    rows[0]["moves"] += " draw"
    header = file.read_text().splitlines()[0]
    if wrapped:
        header = header.replace("fair (03b1778a4ae9)", "mine (0123456789ab)")
    file.write_text("\n".join([header, json.dumps(rows[0])]))
    with pytest.warns(UserWarning, match="fair.* has changed .* mix two versions"):
        results = play(policy=mine if wrapped else policies.fair, deals=[1], draw=3)
    assert results.rows == rows


def test_version_1_of_an_edited_policy_is_refused(play, file):
    def mine(observation, rng):
        return None

    released("simulate-mine", file)
    with pytest.raises(ValueError, match="mine now plays deal 1 differently"):
        play(policy=mine, deals=range(1, 4), draw=3)

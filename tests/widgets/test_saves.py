import json
import random
import unicodedata
from collections import defaultdict

import pytest
from hypothesis import given, settings
from PIL import Image

from cardwidget import FormatError, KlondikeWidget, PexesoWidget, klondike
from cardwidget.widgets import cells
from tests.fuzzing import damaged, with_a_wrong_field
from tests.klondike.tables import random_games
from tests.lengths import length
from tests.reference import DATA
from tests.widgets.pages import Page, running

VERSION_1 = {
    KlondikeWidget: DATA / "saves" / "klondike-1.json",
    PexesoWidget: DATA / "saves" / "pexeso-1.json",
}


def played(**options):
    game = KlondikeWidget(**{"deal": 1} | options)
    game.play("draw")
    return game


def photos(count):
    noise = [random.Random(seed).randbytes(3 * 200 * 200) for seed in range(count)]
    return [Image.frombytes("RGB", (200, 200), pixels) for pixels in noise]


def test_a_version_1_klondike_save_opens_whole():
    game = KlondikeWidget.load(VERSION_1[KlondikeWidget])
    assert game.opening == klondike.daily("2026-12-01", draw=3)
    assert (len(game.moves), game.session.game.clock) == (10, 83.5)
    assert Page(game).snapshot["title"]["en"] == "Daily deal 2026-12-01 · 32026120100"
    for _ in range(200):
        game.redo()
    assert game.phase == "won"


def test_a_version_1_pexeso_save_opens_whole():
    table = PexesoWidget.load(VERSION_1[PexesoWidget])
    assert (table.players, table.computers) == (("Žofie", "Robot"), {"Robot": "easy"})
    assert (table.state, table.scores, table.session.game.clock) == (1, (1, 0), 12.5)
    assert [face.text for face in table.deck.pairs[1]] == ["cat", "kočka"]


@settings(max_examples=25)
@given(random_games())
def test_a_save_brings_back_the_game_and_what_was_undone(tmp_path_factory, game):
    path = tmp_path_factory.mktemp("save") / "game.json"
    original = KlondikeWidget.replay(*game)
    for _ in range(len(game[1]) // 2):
        original.redo()
    original.save(path)
    loaded = KlondikeWidget.load(path)
    assert loaded.session.game == original.session.game
    assert (loaded.position, loaded.phase) == (original.position, original.phase)


def test_a_game_of_10000_moves_saves_loads_and_goes_on(tmp_path):
    game = KlondikeWidget(deal=1)
    for _ in range(10_000):
        game.play("draw")
    game.save(tmp_path / "long.json")
    loaded = KlondikeWidget.load(tmp_path / "long.json")
    loaded.play("AD>F")
    assert (len(loaded.moves), loaded.position) == (10_001, game.position.play("AD>F"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "saved in format 2"),
        ({"game": "pexeso"}, "of pexeso, not of klondike"),
        ({"moves": ["draw", "KS>F"], "cursor": 0}, "Move 2 of the saved game cannot be played"),
        ({"moves": ["draw " * 1_000_001]}, "limit of 1,000,000"),
        ({"cursor": 999}, "“cursor”"),
        ({"clock": -1}, "“clock”"),
        ({"start": "3 - - - :"}, "start position is damaged"),
        ({"options": {"deal": "5"}}, "“options”"),
        ({"padding": " " * 8_000_000}, "8 MB"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(change, cause, tmp_path):
    fields = json.loads(VERSION_1[KlondikeWidget].read_text()) | change
    (tmp_path / "game.json").write_text(json.dumps(fields))
    with pytest.raises(FormatError, match=cause):
        KlondikeWidget.load(tmp_path / "game.json")


@pytest.mark.parametrize("kind", VERSION_1)
def test_any_damage_to_a_save_gives_a_game_or_a_format_error(kind):
    page, sound = (
        Page(kind(pace=100) if kind is PexesoWidget else kind()),
        VERSION_1[kind].read_text(),
    )

    @settings(max_examples=length(200, 400))
    @given(damaged(sound) | with_a_wrong_field(sound))
    def opens_or_is_refused(text):
        before = page.snapshot["game"]
        page.send("open_file", text.encode(errors="replace"))
        assert page.snapshot["game"] != before or page.snapshot["message"]["tone"] == "refusal"

    opens_or_is_refused()


def test_an_untouched_deal_is_not_saved_nor_any_game_without_autosave():
    assert Page(KlondikeWidget()).saved == Page(played(autosave=False)).saved == {}


def test_an_untouched_widget_resumes_the_saved_game_under_a_new_name():
    saved = Page(old := played()).saved
    (page := Page(KlondikeWidget())).hello(saved)
    assert page.widget.position == old.position
    assert page.saved["replaces"] == saved["game"] != page.saved["game"]


@pytest.mark.parametrize("options", [{"deal": 7}, {"draw": 3}])
def test_a_widget_that_was_asked_for_another_game_only_offers_the_saved_one(options):
    saved = Page(played()).saved
    (page := Page(KlondikeWidget(**options))).hello(saved)
    assert (page.widget.moves, page.snapshot["offer"]) == ((), saved["game"])


def test_a_game_that_python_has_played_is_not_replaced():
    (page := Page(game := played(deal=None))).hello(Page(played()).saved)
    assert game.opening != klondike.deal(1)
    assert page.saved["replaces"] is None


def test_a_pexeso_game_resumes_only_where_it_fits():
    table = PexesoWidget(players=["A", "B"], deck=list("wxyz"))
    table.start()
    table.play(0)
    resumed = []
    for options in [{}, {"players": ["C"]}, {"pairs": 2}, {"deck": None}]:
        Page(other := PexesoWidget(**{"deck": list("wxyz")} | options)).hello(Page(table).saved)
        resumed.append(other.position == table.position)
    assert resumed == [True, False, False, False]


def test_photos_go_into_a_file_but_are_only_named_in_the_browser(tmp_path):
    table = PexesoWidget(players=["A"], deck=photos(4))
    table.start()
    table.play(0)
    table.save(tmp_path / "photos.json")
    assert PexesoWidget.load(tmp_path / "photos.json").deck == table.deck

    saved = Page(table).saved
    assert len(saved["text"]) < 1000
    (same := Page(PexesoWidget(deck=photos(4)))).hello(saved)
    assert same.widget.position == table.position
    (other := Page(PexesoWidget())).send("resume", name=saved["game"], text=saved["text"])
    assert "same deck" in other.message


def test_a_save_whose_accents_were_decomposed_opens_the_same(tmp_path):
    text = json.dumps(json.loads(VERSION_1[PexesoWidget].read_text()), ensure_ascii=False)
    (tmp_path / "game.json").write_text(unicodedata.normalize("NFD", text), encoding="utf-8")
    tables = [PexesoWidget.load(path) for path in (VERSION_1[PexesoWidget], tmp_path / "game.json")]
    assert len({(table.players, table.deck) for table in tables}) == 1


@pytest.mark.parametrize("leave", [KlondikeWidget.new_game, KlondikeWidget.close])
def test_the_browser_gets_the_last_moves_of_a_game_that_is_left(leave):
    game = played()
    assert Page(game).saved
    for _ in range(4):
        game.play("draw")
    leave(game)
    assert json.loads(game._save["text"])["cursor"] == 5


def test_a_pexeso_table_before_its_first_game_saves_and_loads(tmp_path):
    PexesoWidget(pairs=5).save(tmp_path / "idle.json")
    assert PexesoWidget.load(tmp_path / "idle.json").pairs == 5


@pytest.mark.slow
def test_a_game_of_100001_moves_saves_and_loads(tmp_path):
    KlondikeWidget.replay(klondike.deal(1), ["draw"] * 100_001).save(tmp_path / "long.json")
    assert len(KlondikeWidget.load(tmp_path / "long.json").session.history.line) == 100_001


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [("saves.MOST_MOVES", 1, "more moves than"), ("session.LIMIT_MB", 0, "was not saved")],
)
def test_a_game_that_would_not_load_again_leaves_the_file_alone(
    limit, value, cause, tmp_path, monkeypatch
):
    (game := played()).save(path := tmp_path / "game.json")
    game.play("draw")
    with monkeypatch.context() as patch:
        patch.setattr(f"cardwidget.core.{limit}", value)
        with pytest.raises(FormatError, match=cause):
            game.save(path)
    assert len(KlondikeWidget.load(path).moves) == 1


@pytest.mark.parametrize(
    "deal",
    [
        lambda page: page.send("enter_deal", text="77"),
        lambda page: page.send("new_game"),
        lambda page: page.send("restart"),
        lambda page: page.widget.new_game(),
    ],
    ids=["entered", "new game", "restart", "by code"],
)
def test_an_untouched_deal_is_saved_so_that_the_abandoned_game_does_not_come_back(deal):
    (page := Page(played())).hello()
    assert page.saved
    deal(page)
    (again := Page(KlondikeWidget())).hello(page.saved, claim="own")
    assert (again.widget.position, again.widget.moves) == (page.widget.position, ())
    assert again.saved


def test_only_the_first_page_brings_a_game_and_only_it_is_told_so():
    saved, widget = Page(played()).saved, KlondikeWidget()
    (first := Page(widget)).hello(saved, claim="own")
    Page(widget).hello(Page(played(deal=2)).saved, claim="own")
    assert widget.opening == klondike.deal(1)
    assert first.snapshot["message"]["to"] == first.saved["host"] == first.client


@pytest.mark.parametrize("has_run", [True, False])
def test_the_game_of_a_like_cell_is_only_offered_if_that_cell_has_run(has_run, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", "play.ipynb")
    monkeypatch.setattr("cardwidget.widgets.cells._cells", defaultdict(cells._Cell))
    with running("a" if has_run else "b"):
        saved = Page(played()).saved
    (page := Page(KlondikeWidget())).hello(saved, claim="twin")
    expected = (0, saved["game"]) if has_run else (1, None)
    assert (len(page.widget.moves), page.snapshot["offer"]) == expected


def test_another_cells_unreadable_save_is_passed_over_in_silence():
    (page := Page(KlondikeWidget())).hello({"game": "x", "text": "{}"}, claim="twin")
    assert page.message == ""


def pexeso_cell(**options):
    table = PexesoWidget(**{"players": ["Alex"], "deck": list("wxyz"), "pairs": 4} | options)
    table.start()
    return table


@pytest.mark.parametrize(("options", "resumes"), [({}, True), ({"seed": 1}, False)])
def test_a_cell_that_starts_a_shuffled_game_still_finds_its_own(options, resumes):
    (table := pexeso_cell(**options)).play(0)
    (page := Page(pexeso_cell(**options))).hello(Page(table).saved, claim="own")
    assert (page.widget.state == 1, page.snapshot["offer"] is None) == (resumes, resumes)


def test_continuing_another_game_leaves_the_cells_deck_and_players_for_the_next():
    (other := pexeso_cell(players=["Red", "Blue"], deck=None, pairs=8)).play(0)
    saved, table = Page(other).saved, pexeso_cell()
    deck = table.deck
    Page(table).send("resume", name=saved["game"], text=saved["text"])
    assert table.position == other.position
    table.start()
    assert (table.players, table.deck, table.position.pairs) == (("Alex",), deck, 4)


@pytest.mark.parametrize("unasked", [True, False])
def test_after_the_cells_own_game_the_next_has_the_players_who_were_typed_in(unasked):
    page = Page(pexeso_cell())
    for panel, name in enumerate(["Eliška", "Jan"]):
        page.send("seat", panel=panel, name=name)
    page.send("set_pairs", value=3)
    page.send("start")
    page.send("tap", card=0)
    again, saved = Page(table := pexeso_cell()), page.saved
    if unasked:
        again.hello(saved, claim="own")
    else:
        again.send("resume", name=saved["game"], text=saved["text"], claim="own")
    table.start()
    assert (table.players, table.position.players, table.pairs) == (("Eliška", "Jan"), 2, 3)


def test_a_list_chosen_in_the_menu_outlives_a_visit_to_another_game():
    (other := pexeso_cell(deck=None)).play(0)
    page, saved = Page(table := PexesoWidget(players=["Alex"])), Page(other).saved
    text = "\n".join(f"word{number};slovo{number}" for number in range(30))
    page.send("use_list", text.encode(), pairs=4, sample=True)
    page.send("resume", name=saved["game"], text=saved["text"])
    page.send("take_back")
    assert len(table.deck) == 30

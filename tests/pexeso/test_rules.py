import pickle
from collections import Counter
from xml.etree import ElementTree

import pytest

from cardwidget import FormatError, IllegalMoveError, pexeso
from cardwidget.pexeso.messages import help_line
from cardwidget.pexeso.rules import idle_table, refusal, start
from tests.pexeso.tables import after, laid, random_game

NAMES = ["Red", "Blue", "Green"]


def test_an_idle_table_has_64_face_down_cards_that_do_not_respond():
    table = idle_table()
    assert (table.state, table.over, table.winners, table.legal_moves()) == (-1, False, (), ())
    assert [tag < 0 for tag in table.tags] == [True] * 64
    for move in (0, "end"):
        with pytest.raises(IllegalMoveError, match="No game is running"):
            table.play(move)


def test_a_deal_is_shuffled_by_its_seed():
    position = pexeso.deal(seed=1)
    assert (position.state, position.scores) == (0, (0, 0))
    assert Counter(position.tags) == {-picture: 2 for picture in range(1, 33)}
    assert position == pexeso.deal(seed=1) != pexeso.deal(seed=2)
    assert pexeso.deal() != pexeso.deal()


def test_either_side_of_a_pair_may_come_first():
    firsts = Counter(pexeso.deal(2, 2, seed).sides[0] for seed in range(200))
    assert 70 < firsts[0] < 130


def test_any_player_may_start():
    assert pexeso.deal(4, 3, first=3).state == 12


def test_a_miss_goes_through_four_phases_to_the_next_player():
    position, seen = laid("123123"), []
    for card in (0, 1, 0, 1):
        position = position.play(card)
        seen.append((position.state, position.tags[:2]))
    assert seen == [(1, (1, -2)), (2, (1, 2)), (3, (-1, 2)), (4, (-1, -2))]


def test_the_turn_comes_round_to_the_first_player():
    assert after(laid("1212", players=3), *[0, 1, 1, 0] * 3).state == 0


def test_a_match_scores_and_the_player_goes_again():
    position = after(laid("123123"), 0, 1, 0, 1, 2, 5, 0, 3)
    assert (position.state, position.scores, position.taken) == (4, (0, 2), ((), (3, 1)))
    assert position.tags == (0, -2, 0, 0, -2, 0)


@pytest.mark.parametrize(
    ("taps", "cause", "guards"),
    [
        ((0, 0), "already face up.* second card", ("matches", "last_pair", "differs")),
        ((0, 1, 2), "No more cards.* turn it back", ("face_up",)),
        ((0, 1, 0, 0), "No more cards.* other card", ("face_up",)),
        ((0, 3, 0), "empty.* first card", ("face_down",)),
    ],
)
def test_any_other_tap_is_refused_with_what_is_expected(taps, cause, guards):
    position = after(laid("123123"), *taps[:-1])
    firing = position.attempt(taps[-1])
    assert (firing.row, firing.refused_by, firing.data) == (None, guards, position)
    with pytest.raises(IllegalMoveError, match=cause):
        position.play(taps[-1])


def test_a_move_that_names_no_card_is_refused():
    for index in (-1, 4):
        with pytest.raises(IllegalMoveError, match="from 0 to 3"):
            laid("1212").play(index)
    with pytest.raises(FormatError, match="not a Pexeso move"):
        laid("1212").play("draw")
    for move in (True, 1.0, None):
        with pytest.raises(TypeError):
            laid("1212").play(move)


def test_the_help_line_names_the_player_in_both_languages():
    position = after(laid("1212"), 0, 1, 0, 1, 0)
    assert help_line(position, NAMES).translations() == {
        "en": "Blue’s turn: turn the second card.",
        "cs": "Na tahu je Blue: otočte druhou kartu.",
    }
    assert "{x}’s turn" in refusal(position, 0, ["a", "{x}"]).text()


def test_the_last_pair_ends_the_game():
    position = after(laid("1212"), 0, 2, 1, 3)
    assert (position.state, position.winners, position.legal_moves()) == (-1, (0,), ())
    assert help_line(position, NAMES).text() == "Red wins! Red has 2 pairs and Blue has 0 pairs."


def test_a_tie_is_announced_as_a_tie():
    position = after(laid("12341234", players=3), 0, 4, 1, 5, 2, 3, 2, 3, 2, 6, 3, 7)
    assert position.winners == (0, 1)
    assert help_line(position, NAMES).text().startswith("It is a tie between Red and Blue.")


def test_ending_early_shows_the_remaining_cards_and_the_scores():
    position = after(laid("123123"), 0, 3, 1, "end")
    assert (position.state, position.tags, position.winners) == (-1, (0, 2, 3, 0, 2, 3), (0,))
    assert "ended early" in help_line(position).text()


def test_only_an_idle_table_starts_and_it_starts_afresh():
    running = after(laid("123123"), 0, 3)
    assert not start(running).accepted
    again = start(running.play("end"), seed=5).data
    assert str(again) == str(pexeso.deal(2, 3, 5))


def test_a_solo_game_counts_turns_against_a_perfect_memory():
    position = after(laid("1212", players=1), 0, 1, 0, 1, 0, 2, 1, 3)
    assert position.turns == 3
    assert "in 3 turns. A perfect memory needs 2.7" in help_line(position).text()
    assert "na 3 tahy" in help_line(position).text("cs")


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_whole_game_keeps_its_books(players):
    for position in random_game(players, 6, seed=players):
        assert position.legal_moves() == position.observation().legal_moves()
        assert position.scores == tuple(map(len, position.taken))
        assert all(help_line(position).translations().values())
    assert sum(position.scores) == 6
    assert pickle.loads(pickle.dumps(position)) == position


def test_a_changed_row_changes_the_game():
    no_extra_turn = pexeso.MACHINE.replace(2, target="idle")
    position = pexeso.deal(2, 3, 1, machine=no_extra_turn)
    pair = [card for card, tag in enumerate(position.tags) if tag == -1]
    assert after(position, *pair).over
    assert not after(pexeso.deal(2, 3, 1), *pair).over


def test_an_action_that_forgets_to_return_is_named():
    def forgetful(position, card):
        pass

    with pytest.raises(TypeError, match="forgetful must return a position"):
        pexeso.deal(machine=pexeso.MACHINE.replace(1, action=forgetful)).play(0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 5}, "players must be from 1 to 4"),
        ({"pairs": 1}, "pairs must be from 2 to 50"),
        ({"pairs": 51}, "pairs must be from 2 to 50"),
        ({"pairs": "8"}, "pairs must be an integer"),
        ({"seed": 0.5}, "seed must be an integer"),
        ({"first": 2}, "first must be from 0 to 1"),
        ({"machine": pexeso.MACHINE.replace(1, target="third")}, "has the states"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        pexeso.deal(**options)


def test_the_picture_shows_only_what_is_face_up():
    one, other = laid("123123").play(0), laid("132231").play(0)
    assert one._repr_svg_() == other._repr_svg_() != laid("213123").play(0)._repr_svg_()
    assert len(ElementTree.fromstring(one._repr_svg_()).findall("*[@data-index]")) == 6

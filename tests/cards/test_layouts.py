import pickle
from collections import Counter
from xml.etree import ElementTree

import pytest

from cardwidget import cards, klondike
from cardwidget.cards import Card, Drag, Layout, Pile, Tap
from cardwidget.cards.gestures import parse_gesture, spell
from cardwidget.klondike.layout import gesture_of, move_of

A, B, C = Card(1, "S"), Card(2, "H"), Card(13, "D")
TABLE = Layout(
    [Pile("left", [A, B, C], at=(0, 0), hidden=2), Pile("right", at=(1, 0))], message="!"
)


def drawn(thing):
    """Each face-up card of its picture, with the top of its outline."""
    nodes = ElementTree.fromstring(thing._repr_svg_()).iter()
    return {n.get("data-card"): int(n[0].get("y")) for n in nodes if n.get("data-card")}


def test_a_number_shuffles_the_same_for_ever():
    assert " ".join(map(str, cards.deck(7)[:5])) == "9D 7C 7D 5S 8S"
    assert Counter(cards.deck(7, packs=2)) == Counter(cards.deck(8) * 2)
    assert cards.Card is klondike.Card


def test_moved_cards_arrive_face_up_in_their_order_and_the_old_layout_stays():
    after = TABLE.move("left", "right", 2)
    left, right = Pile("left", [A], at=(0, 0), hidden=1), Pile("right", [B, C], at=(1, 0))
    assert {after} == {Layout([left, right], message="!")}
    assert (TABLE["left"].cards, TABLE["left"].top, TABLE["right"].top) == ((A, B, C), C, None)
    assert after.turn_up("left")["left"].hidden == 0
    assert TABLE.turn_up("right") == TABLE.turn_up("left") == TABLE


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: TABLE["lft"], "no pile 'lft'; the piles are 'left', 'right'"),
        (lambda: TABLE.move("right", "left"), "cannot move 1 from 'right', which has 0"),
        (lambda: Layout([*TABLE, TABLE["left"]]), "two piles are named 'left'"),
        (lambda: Layout([[A]]), "made of piles"),
        (lambda: Pile("p", A, at=(0, 0)), "in the pile 'p', cards must be a list"),
        (lambda: Pile("p", ["7H"], at=(0, 0)), "the string '7H' is not a card"),
        (lambda: Pile("p", [Card(14, "H")], at=(0, 0)), r"\(14, 'H'\) is not a card"),
        (lambda: Pile("p", at=3), "at must be a pair"),
        (lambda: Pile("p", at=(-1, 0)), "at must be from 0 to 40"),
        (lambda: Pile("p", [A], at=(0, 0), hidden=2), "hidden must be from 0 to 1"),
        (lambda: Pile("p", at=(0, 0), fan="up"), "fan must be"),
        (lambda: Pile("p", at=(0, 0), spread=0), "spread must be at least 1"),
        (lambda: cards.deck(1, packs=0), "packs must be from 1 to 8"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises((KeyError, TypeError, ValueError), match=message):
        mistake()


def test_moves_share_the_pile_that_they_leave_and_a_pickle_does_not_grow_by_it():
    stock = Pile("stock", cards.deck(1), at=(0, 0), hidden=52)
    layout = Layout([stock, Pile("left", at=(1, 0)), Pile("right", at=(2, 0))])
    size = len(pickle.dumps(layout))
    left = layout.move("stock", "left")["stock"]
    assert left is layout.move("stock", "right")["stock"]
    assert left == Pile("stock", stock.cards[:51], at=(0, 0), hidden=51)
    assert layout.move("stock", "left", 2)["stock"].cards == stock.cards[:50]
    assert len(pickle.dumps(layout)) == size
    assert pickle.loads(pickle.dumps(layout)).move("stock", "left")["stock"] == left


def test_neither_the_picture_nor_the_text_shows_a_hidden_card():
    assert [*drawn(TABLE)] == ["KD"]
    assert repr(TABLE) == "<Layout 'left': ?? ?? KD, 'right': empty>"


def test_a_fan_in_the_picture_pushes_on_the_pile_beneath_and_a_message_stays_text():
    piles = [Pile("fan", [A, B], at=(0, 0), fan="down"), Pile("below", [C], at=(0, 1))]
    tops = drawn(Layout(piles, message="<b>&"))
    assert tops["KD"] - tops["2H"] == drawn(Layout(piles[1:]))["KD"] - tops["AS"]


@pytest.mark.parametrize("gesture", [Tap("a: b"), Drag("100%", 12, "žeton\n"), "tap:x y"])
def test_a_gesture_is_one_word_in_a_save(gesture):
    (word,) = spell(gesture).split()
    assert parse_gesture(word) == gesture


def test_each_klondike_move_is_one_gesture():
    position = klondike.deal(3, draw=3)
    for _ in range(60):
        moves = position.legal_moves()
        assert tuple(move_of(position, gesture_of(position, move)) for move in moves) == moves
        position = position.play(moves[0])

from enum import Enum, StrEnum

import pytest

from cardwidget import IllegalMoveError, cards, machines
from cardwidget.cards import Drag, Tap
from tests.cards.games import GAMES, NAMES

TURN, WIN, PLAY = NAMES["TURN"], NAMES["WIN"], NAMES["PLAY"]


def small_golf(*rows, spare=5):
    return machines.Machine(rows, final="won", data=NAMES["golf_layout"](19, rows=1, spare=spare))


SMALL = small_golf(TURN, WIN, PLAY)


def test_the_guards_say_what_is_legal_and_a_refusal_names_them():
    position = cards.start(GAMES["golf"](7))
    waste = position.data["waste"].top
    near = [n for n in NAMES["COLUMNS"] if abs(position.data[n].top.rank - waste.rank) == 1]
    assert position.legal_moves() == (Tap("stock"), *(Drag(name, 1, "waste") for name in near))
    assert (position.state, position.refusal(Tap("stock"))) == ("playing", None)
    with pytest.raises(IllegalMoveError, match=r"up or down\. .* guards last_card and one_apart"):
        position.play(Drag("column 1", 2, "waste"))
    assert "no row for “Hit”" in position.refusal("Hit")
    assert "not there" in position.refusal(Drag("stock", 1, "waste"))


def test_piles_may_be_named_by_an_enum_whose_cell_is_run_twice():
    def run_the_cell():
        place = StrEnum("Place", "hand table")

        def from_the_hand(table, source, count, target):
            return source is place.hand

        piles = [cards.Pile(name, [cards.Card("7H")], at=(n, 0)) for n, name in enumerate(place)]
        rows = [("playing", "drag", from_the_hand, None, "won")]
        return cards.start(machines.Machine(rows, final="won", data=cards.Layout(piles)))

    for _ in range(2):
        assert run_the_cell().legal_moves() == (Drag("hand", 1, "table"),)


def test_a_final_state_ends_the_game_and_only_won_wins_it():
    ends = [cards.start(GAMES["blackjack"](number)).play("Stand") for number in range(40)]
    outcomes = {(end.state, end.won, end.legal_moves()) for end in ends}
    assert outcomes == {("won", True, ()), ("tie", False, ()), ("lost", False, ())}


def test_a_machine_without_cards_is_no_card_machine():
    with pytest.raises(TypeError, match=r"data is a cards\.Layout"):
        cards.start(machines.Machine([("off", "press", "on")]))


def test_explore_tries_every_gesture():
    graph = machines.explore(SMALL)
    assert (len(graph), sum(position.won for position in graph)) == (226, 2)
    assert machines.overlapping_guards(SMALL, graph) == ((1, 2),)


def test_check_compares_card_games_by_their_moves_cards_and_results():
    tiny = small_golf(TURN, WIN, PLAY, spare=1)
    assert machines.check(lambda position, move: position.play(move), tiny)
    assert machines.check(small_golf(WIN, PLAY, TURN, spare=1), tiny)
    assert machines.check(cards.start(tiny), tiny)
    assert "is won, but yours is not" in machines.check(small_golf(TURN, PLAY, WIN), SMALL).reason
    verdict = machines.check(small_golf(WIN, PLAY), SMALL)
    assert (verdict.events, "refused the last" in verdict.reason) == ((Tap("stock"),), True)
    idle = SMALL.replace(0, action=None)
    assert "the pile “stock” has ?? ??" in machines.check(idle, SMALL).reason


def test_a_student_may_keep_the_cards_in_any_form_and_name_things_with_enums():
    def piles(deck, turned):
        stock = cards.Pile("stock", deck, at=(0, 0), hidden=len(deck))
        return [stock, cards.Pile("waste", turned, at=(1, 0))]

    class Hands:
        def __init__(self, deck):
            self.deck, self.turned = list(deck), []

        def layout(self):
            return cards.Layout(reversed(piles(self.deck, self.turned)))

        def turn(self):
            self.turned.append(self.deck.pop())
            return self

    deck, (playing, won), (turn,) = (
        cards.deck(1)[:2],
        Enum("State", "ON WON"),
        Enum("Event", "Turn"),
    )
    rows = [("a", "Turn", None, lambda table: table.move("stock", "waste"), "b")]
    rows.append(("b", "Turn", None, rows[0][3], "won"))
    real = machines.Machine(rows, data=cards.Layout(piles(deck, ())))
    last = (machines.ANY, turn, lambda hands: len(hands.deck) == 1, Hands.turn, won)
    more = (playing, turn, None, Hands.turn, machines.SAME)
    assert machines.check(machines.Machine([last, more], initial=playing, data=Hands(deck)), real)
    assert (
        machines.check(machines.Machine([more, last], data=Hands(deck)), real).events
        == ("Turn",) * 2
    )

from enum import Enum

import pytest

from cardwidget import klondike, pexeso
from cardwidget.machines import Machine, check
from cardwidget.pexeso import MACHINE, Table
from cardwidget.pexeso import turn_table as rules
from tests.machines.samples import TURNSTILE, VENDING, VENDING_EVENTS
from tests.pexeso.tables import laid

GAME = laid("123123", players=3)


def correct(state, table, card):
    tags, player, scores = list(table.tags), table.player, list(table.scores)
    if tags[card] == 0 or (tags[card] > 0) != (state in ("c", "d")):
        return state, table
    tags[card] *= -1
    if state == "b" and tags.count(tags[card]) == 2:
        scores[player] += 1
        return "a", Table([min(tag, 0) for tag in tags], player, scores)
    player = (player + (state == "d")) % len(scores)
    return "bcda"["abcd".index(state)], Table(tags, player, scores)


def shows_its_picture(position, card):
    return position.tags[card] != 0 and abs(position.tags[card]) in position.tags


def take_and_pass(position, card):
    return rules.next_player(rules.take_pair(position, card), card)


THIRD_CARD = MACHINE.add(("both up", "tap", rules.face_down, rules.turn_up, "both up"))
ONE_CARD_TWICE = MACHINE.add(
    ("second card", "tap", shows_its_picture, rules.take_pair, "first card")
)
NO_EXTRA_TURN = MACHINE.replace(2, action=take_and_pass)


@pytest.mark.parametrize(
    ("machine", "events", "cause"),
    [
        (THIRD_CARD, (0, 1, 2), "card 2 is face up in your game, but face down in the real one"),
        (ONE_CARD_TWICE, (0, 0), "card 0 is taken in your game, but face up in the real one"),
        (NO_EXTRA_TURN, (0, 3), "player 1 is to move in your game, but player 0 in the real one"),
        (MACHINE.remove(9), (0, 1, "end"), "card 2 is face down"),
    ],
)
def test_a_broken_machine_gets_its_shortest_counterexample(machine, events, cause):
    verdict = check(machine, GAME)
    assert (bool(verdict), verdict.opening, verdict.events) == (False, GAME, events)
    assert cause in verdict.reason
    assert "ve vaší hře" in check(machine, GAME, language="cs").reason


def test_a_correct_machine_passes_whatever_its_states_are_called():
    rows = [row._replace(source=row.source[::-1], target=row.target[::-1]) for row in MACHINE.rows]
    assert check(Machine(rows), GAME)
    assert check(Machine(rows[1:7]), GAME)


def test_a_correct_function_passes_whatever_its_states_are():
    class Box:
        name = "a"

    def in_place(box, table, card):
        box.name, table = correct(box.name, table, card)
        return box, table

    def listed(state, table, card):
        state[0], table = correct(state[0], table, card)
        return state, table

    Phase = Enum("Phase", "a b c d")  # noqa: N806

    def enumerated(phase, table, card):
        name, table = correct(phase.name, table, card)
        return Phase[name], table

    small = laid("1212")
    assert check(correct, GAME, initial="a")
    assert check(in_place, small, initial=Box())
    assert check(listed, small, initial=["a"])
    assert check(enumerated, small, initial=Phase.a)


def test_a_fault_that_shows_only_later_is_found():
    def upset_by_empty_places(state, table, card):
        return ("b", table) if table.tags[card] == 0 else correct(state, table, card)

    # The tap on the empty place shows nothing, and neither does the one after it.
    assert check(upset_by_empty_places, GAME, initial="a").events == (0, 3, 0, 1, 1)


def test_an_exception_is_reported_with_its_events():
    def faulty(state, table, card):
        return correct(state, table, card) if state != "c" else table.scores[9]

    verdict = check(faulty, GAME, initial="a")
    assert (verdict.events, type(verdict.error)) == ((0, 1, 0), IndexError)
    assert "in faulty, line" in verdict.reason


def test_unfinished_work_is_told_kindly():
    def unwritten(state, table, card):
        raise NotImplementedError

    assert "not written yet" in check(unwritten, GAME).reason
    assert "returned None" in check(lambda *_: None, GAME).reason
    assert "are tuples" in check(lambda *_: (0, Table(1, 2, 3)), GAME).reason
    assert "returned None" in check(MACHINE.replace(1, action=lambda *_: None), GAME).reason


def test_a_state_that_keeps_growing_does_not_pass():
    def counting(state, table, card):
        name, table = correct(state[0], table, card)
        return (name, state[1] + 1), table

    verdict = check(counting, GAME, initial=("a", 0), limit=500)
    assert (bool(verdict), verdict.events) == (False, None)


def test_machines_are_compared_by_the_events_they_accept_and_their_data():
    assert check(Machine([("0", "coin", "1"), ("1", "push", "2"), ("2", "coin", "1")]), TURNSTILE)
    assert check(TURNSTILE.replace(1, target="open"), TURNSTILE).events == ("coin", "push", "coin")
    assert check(TURNSTILE.add(("locked", "kick", "open")), TURNSTILE).events == ("kick",)
    assert check(
        lambda s, event: {(0, "coin"): 1, (1, "push"): 0}.get((s, event)), TURNSTILE, initial=0
    )
    free = check(VENDING.replace(1, action=None), VENDING, events=VENDING_EVENTS)
    assert free.reason.endswith("buy”, you have 3, but the real one has 0.")


def test_any_other_game_is_compared_by_its_positions():
    opening = klondike.deal(1)
    verdict = check(lambda p, move: p if str(move) == "draw" else p.play(move), opening)
    assert list(map(str, verdict.events)) == ["draw"]


def test_a_verdict_shows_a_students_text_as_text():
    def shouting(state, table, card):
        raise ValueError("<script>")

    assert "<script>" not in check(shouting, pexeso.deal(2, 2))._repr_html_()

"""A wrong answer never passes, and a right one does."""

import sys
from functools import partial

import pytest

from cardwidget import cards
from cardwidget.machines import ANY, Machine, check, dead_ends, explore, unreachable_states
from tests.machines.samples import TURNSTILE, VENDING, VENDING_EVENTS

PARITY = Machine([("even", "one", "odd"), ("odd", "one", "even")], final="even")
LIGHT = Machine([("red", "tick", "green"), ("green", "tick", "amber"), ("amber", "tick", "red")])


@pytest.mark.parametrize("student", [lambda s, e: "banana", Machine([("s", "one", "s")])])
def test_a_side_without_final_states_is_told_to_name_them(student):
    verdict = check(student, PARITY)
    assert not verdict
    assert "final=" in verdict.reason
    assert "final=" in check(student, PARITY, language="cs").reason


@pytest.mark.parametrize("final", [0, [0], lambda state: state == 0])
def test_a_functions_final_states_are_compared(final):
    assert check(lambda s, e: 1 - s, PARITY, initial=0, final=final)
    assert check(lambda s, e: (s + 1) % 3, PARITY, initial=0, final=final).events == ("one",) * 2


def test_a_machine_that_shows_only_its_state_is_compared_by_it():
    backwards = {"red": "amber", "amber": "green", "green": "red"}
    assert check(lambda s, e: "banana", LIGHT).events == ("tick", "tick")
    assert check(Machine([("s", "tick", "s")]), LIGHT).events == ("tick",)
    assert "“green”, but yours is in “amber”" in check(lambda s, e: backwards[s], LIGHT).reason
    assert check(lambda s, e: (s + 1) % 3, LIGHT, initial=0)


def test_states_that_no_events_tell_apart_may_be_swapped_or_merged():
    def ends_in_one(first, later):
        rows = [("no", "1", first), (first, "1", later), (later, "1", later), (ANY, "0", "no")]
        return Machine(rows, final=[first, later])

    real = ends_in_one("one", "more")
    assert check(ends_in_one("more", "one"), real)
    assert check(
        Machine([("no", "0", "no"), (ANY, "1", "yes"), (ANY, "0", "no")], final="yes"), real
    )
    assert check(real.replace(2, target="no"), real).events == ("1", "1", "1")


def test_data_that_never_changes_shows_nothing_either():
    light = Machine(LIGHT.rows, data=0)
    assert not check(Machine([("s", "tick", "s")], data=0), light)
    assert check(light, light)
    assert check(lambda s, e: (s + 1) % 3, light, initial=0)


@pytest.mark.parametrize("guard", [lambda word: word.isupper, lambda word: len])
def test_a_guard_that_forgets_to_call_a_function_does_not_agree(guard):
    real = Machine([("a", "go", "b")], data="word")
    assert "call it with ()" in check(real.replace(0, guard=guard), real).reason


def test_a_guard_that_lists_its_conditions_does_not_agree():
    real = Machine([("a", "go", "b")], data="word")
    yours = real.replace(0, guard=lambda word: [word.islower(), word.isdigit()])
    assert "join them with and" in check(yours, real).reason


def test_a_function_is_asked_for_the_real_machines_data():
    counter = Machine([("on", "step", None, lambda n: (n + 1) % 3, "on")], data=0)
    assert "view=" in check(lambda s, e: "on", counter).reason
    assert check(lambda n, e: (n + 1) % 3, counter, initial=0)
    assert not check(lambda n, e: (n + 1) % 4, counter, initial=0)
    assert check(lambda n, e: str((int(n) + 1) % 3), counter, initial="0", view=int)


def test_a_students_own_event_is_tried_beside_the_listed_ones():
    generous = VENDING.add(("waiting", "kick", "serving"))
    assert check(generous, VENDING, events=VENDING_EVENTS).events == ("kick",)


def giving_up(end, final=True, message=""):
    table = cards.Layout([cards.Pile("hand", cards.deck(1)[:1], at=(0, 0))], message=message)
    return Machine([("on", "Give up", end)], final=[end] if final else [], data=table)


@pytest.mark.parametrize("events", [None, ["Give up"]])
def test_a_card_machine_must_end_as_the_real_one_does(events):
    against_lost = partial(check, game=giving_up("lost"), events=events)
    assert "ends in “tie”, but the real one in “lost”" in against_lost(giving_up("tie")).reason
    assert "final=" in against_lost(giving_up("lost", final=False)).reason
    assert not against_lost(giving_up("won"))
    assert against_lost(giving_up("LOST"))
    assert check(giving_up("draw"), giving_up("tie"), events=events)


def test_a_card_game_is_asked_for_its_win_and_its_message():
    real = giving_up("won")
    bare = check(lambda _, move: real.data if move == "Give up" else None, real)
    assert "no attribute won" in bare.reason
    scored = giving_up("won", message="Score 4")
    assert "“Score 20” in your game" in check(giving_up("won", message="Score 20"), scored).reason


def test_a_star_in_the_teachers_table_holds_in_every_state():
    rows = [("a", "go", "b"), ("b", "stay", "=")]
    real = Machine([*rows, ("*", "reset", "a")])
    right = Machine([rows[0], ("b", "stay", "b"), ("a", "reset", "a"), ("b", "reset", "a")])
    assert check(right, real)
    assert check(Machine(rows), real).events == ("reset",)


async def never(*_):
    return False


def yields(*_):
    yield False


@pytest.mark.parametrize("function", [never, partial(never), yields])
def test_a_function_that_only_promises_an_answer_is_refused(function):
    for column in ("guard", "action"):
        with pytest.raises(TypeError, match=f"{column} of row 0 .* without async or yield"):
            TURNSTILE.replace(0, **{column: function})
    with pytest.raises(TypeError, match="without async"):
        check(function, TURNSTILE)
    wrapped = {"guard": lambda *given: function(*given)}
    assert "without async" in check(TURNSTILE.replace(0, **wrapped), TURNSTILE).reason
    with pytest.raises(TypeError, match="without async"):
        cards.start(giving_up("lost").replace(0, **wrapped)).legal_moves()
    assert not explore(TURNSTILE).always(function)
    with pytest.raises(TypeError, match="without async"):
        explore(TURNSTILE).always_reaches(function)


def test_a_right_answer_leaves_nothing_on_stderr(capsys):
    def grumbling(_):
        print("careful", file=sys.stderr)
        return True

    assert check(TURNSTILE.replace(0, guard=grumbling), TURNSTILE)
    shown = capsys.readouterr()
    assert ("careful" in shown.out, shown.err) == (True, "")


def test_the_work_grows_in_step_with_the_table():
    class Counted(str):
        __slots__ = ()
        looks = 0

        def __eq__(self, other):
            Counted.looks += 1
            return str.__eq__(self, other)

        def __hash__(self):
            Counted.looks += 1
            return str.__hash__(self)

    def looks_at_names(size):
        Counted.looks, names = 0, [Counted(number) for number in range(size)]
        rows = [(name, "next", names[n - 1]) for n, name in enumerate(names)]
        ring = Machine([*rows, (ANY, "reset", names[0])], final=names[::2])
        assert check(ring, ring)
        assert unreachable_states(ring) == dead_ends(ring) == ()
        return Counted.looks

    assert looks_at_names(1000) < 11 * looks_at_names(100)

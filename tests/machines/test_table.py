import pytest

from cardwidget import pexeso
from cardwidget.klondike.life_cycle import LIFE_CYCLE
from cardwidget.machines import Machine, dead_ends, explore, overlapping_guards, unreachable_states
from cardwidget.pexeso.turn_table import face_down
from tests.machines.samples import TURNSTILE, VENDING, enough


def test_a_simple_machine_needs_only_three_columns():
    assert (TURNSTILE.initial, TURNSTILE.events) == ("locked", ("coin", "push"))
    assert TURNSTILE.fire("locked", "coin").state == "open"
    assert TURNSTILE.run("push", "coin", "coin") == "open"


def test_a_firing_tells_which_row_ran():
    firing = VENDING.fire("waiting", "buy", 4)
    assert (firing.accepted, firing.row, firing.state, firing.data) == (True, 1, "serving", 1)
    assert VENDING.fire("waiting", "coin", 1, 2).data == 3


def test_a_refusal_names_the_guard_and_changes_nothing():
    firing = VENDING.fire("waiting", "buy", 2)
    assert (firing.row, firing.refused_by, firing.data) == (None, ("enough",), 2)
    assert VENDING.fire("serving", "buy", 2).refused_by == ()


def test_changing_a_table_makes_a_new_one():
    stuck = TURNSTILE.replace(1, target="open")
    assert (stuck.run("coin", "push"), TURNSTILE.run("coin", "push")) == ("open", "locked")
    assert TURNSTILE.add(("locked", "kick", "open")).remove(2) == TURNSTILE != stuck


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Machine([]), "at least one row"),
        (lambda: Machine(["abc"]), "row 0 must be"),
        (lambda: Machine([("a", "b", "c"), ("a", "b", None, "c")]), "row 1 must be"),
        (lambda: Machine([("a", "b", "guard", None, "c")]), "guard of row 0 must be a function"),
        (lambda: Machine([("a", "b", 1)]), "target of row 0 must be a name"),
        (lambda: Machine([("a", "b", "c")], final="end"), "no state 'end', only 'a', 'c'"),
        (lambda: TURNSTILE.fire("locked", "con"), "no event 'con'"),
        (lambda: TURNSTILE.replace(2, target="open"), "no row 2"),
        (lambda: TURNSTILE.replace(0, to="open"), "no column 'to'"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        mistake()


def test_unreachable_states_and_dead_ends_are_found():
    flawed = TURNSTILE.add(("open", "kick", "broken"), ("service", "close", "locked"))
    assert (unreachable_states(flawed), dead_ends(flawed)) == (("service",), ("broken",))
    assert dead_ends(Machine(flawed.rows, final=["broken"])) == ()
    circling = Machine(
        [("a", "x", "z"), ("a", "y", "b"), ("b", "y", "c"), ("c", "y", "b")], final="z"
    )
    assert dead_ends(circling) == ("b", "c")


def test_a_missing_or_repeated_guard_overlaps():
    assert overlapping_guards(TURNSTILE.add(("locked", "coin", "locked"))) == ((0, 2),)
    assert overlapping_guards(VENDING.add(("waiting", "buy", enough, None, "waiting"))) == ((1, 3),)


def test_different_guards_overlap_where_a_reachable_position_satisfies_both():
    loose = pexeso.MACHINE.replace(4, guard=face_down)
    graph = explore(pexeso.deal(2, 2, 0, machine=loose))
    assert (overlapping_guards(loose), overlapping_guards(loose, graph)) == ((), ((2, 4), (3, 4)))
    with pytest.raises(ValueError, match="exploring this machine"):
        overlapping_guards(pexeso.MACHINE, graph)


def test_the_games_own_tables_have_no_flaws():
    for machine in (pexeso.MACHINE, LIFE_CYCLE):
        assert (
            unreachable_states(machine) == dead_ends(machine) == overlapping_guards(machine) == ()
        )
    assert overlapping_guards(pexeso.MACHINE, explore(pexeso.deal(2, 3, 0))) == ()

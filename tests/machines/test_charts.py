import pickle

import pytest

from cardwidget import cards, conformance, machines, pexeso, search
from cardwidget.experiments.fingerprints import Fingerprint
from cardwidget.machines import (
    ANY,
    SAME,
    EndlessChainError,
    History,
    In,
    Inner,
    Machine,
    Parallel,
    Raise,
    State,
    check,
    dead_ends,
    explore,
    flatten,
    overlapping_guards,
    unreachable_states,
)
from cardwidget.pexeso import turn_table as turn
from tests.lengths import length
from tests.machines.charts import LAMP, PHASES, PLAYER, patience_chart, pexeso_chart
from tests.machines.random_charts import random_scxml
from tests.machines.samples import TURNSTILE


def steps(machine, *events):
    firing = machine.fire(machine.run(*events[:-1]), events[-1], machine.data)
    return [f"{kind} {name}" for kind, name in firing.steps]


def test_a_row_of_an_outer_state_holds_in_all_that_are_inside():
    assert PLAYER.active("play", "next") == {"verse 1"}
    assert PLAYER.active("play", "next", "pause") == PLAYER.active("play", "pause") == {"paused"}
    assert "running" in PLAYER.run("play", "next")


def test_states_are_left_from_the_inside_and_entered_from_the_outside():
    leaving = steps(PLAYER, "play", "next", "pause")
    assert leaving == ["exit verse 1", "exit verse", "exit running", "row 4", "enter paused"]
    assert steps(PLAYER, "play") == ["exit stopped", "row 0", "enter running", "enter intro"]


@pytest.mark.parametrize(("deep", "resumed"), [(True, "verse 2"), (False, "verse 1")])
def test_a_history_remembers_all_or_one_level(deep, resumed):
    running = PLAYER.declared[0]
    states = State("running", *running.inside[:-1], History("where it was", deep=deep))
    player = Machine(PLAYER.rows, states=states, final=PLAYER.final)
    assert player.active("play", "next", "next", "pause", "play") == {resumed}
    assert player.fire("paused", "play").state.innermost == ("intro",)


def test_a_row_to_a_deep_history_runs_once_and_as_if_it_named_the_innermost_states():
    player = PLAYER.add(("verse 1", "redo", None, Raise("once"), "where it was"))
    again = steps(player, "play", "next", "pause", "play", "redo")
    assert again == ["exit verse 1", "row 8", "raise once", "enter verse 1"]


def test_a_final_state_inside_another_ends_only_that_one():
    song = ["play", "next", "next", "next"]
    assert steps(PLAYER, *song)[3:6] == ["enter outro", "raise done.state.running", "exit outro"]
    assert (PLAYER.accepts(*song), PLAYER.remove(7).accepts(*song)) == (True, False)


def test_a_parallel_state_is_done_when_all_its_regions_are():
    chores = Machine(
        [
            ("dirty", "wash", "clean"),
            ("raw", "cook", "ready"),
            ("chores", "done.state.chores", "rest"),
        ],
        states=Parallel("chores", State("dishes", "dirty", "clean"), State("meal", "raw", "ready")),
        final=["clean", "ready", "rest"],
    )
    assert (chores.active("cook"), chores.active("cook", "wash")) == ({"dirty", "ready"}, {"rest"})
    assert chores.events == ("wash", "cook")


def test_regions_speak_by_raised_events_and_guards():
    assert LAMP.active("press") == {"lit", "plugged"}
    assert LAMP.active("press", "pull") == LAMP.active("pull", "press") == {"dark", "loose"}
    assert LAMP.fire(LAMP.run("pull"), "press", 0).refused_by == ("in plugged",)
    assert LAMP.events == ("press", "pull", "push", "mend", "dust")


def test_a_row_without_an_event_runs_as_soon_as_its_guard_agrees():
    firing = LAMP.fire(LAMP.run("press", "press"), "press", 1)
    assert (str(firing.state), firing.data, firing.rows) == ("broken", 2, [0, 3])


def test_only_the_events_own_rows_get_its_arguments_and_the_start_runs_entry_actions():
    def note(word):
        return lambda said, *more: (*said, word, *more)

    chart = Machine(
        [("a", "go", None, [note("row"), Raise("on")], "b"), ("b", "on", None, note("on"), SAME)],
        states=[State("a", entry=note("in"), exit=note("out")), State("b", entry=note("there"))],
        data=(),
    )
    assert chart.fire("a", "go", chart.begin(())[1], 7).data == (
        "in",
        "out",
        "row",
        7,
        "there",
        "on",
    )
    assert explore(chart).positions[0].data == ("in",)


def test_a_target_says_whether_the_source_is_left():
    def last_steps(target):
        return steps(
            Machine([("a", "x", "b"), ("box", "go", target)], states=State("box", "a", "b")), "go"
        )

    assert last_steps(SAME) == ["row 1"]
    assert last_steps(Inner("b")) == ["exit a", "row 1", "enter b"]
    assert last_steps("b") == ["exit a", "exit box", "row 1", "enter box", "enter b"]


def test_the_inner_row_wins_and_any_state_means_each_outermost_one():
    chart = Machine(
        [(ANY, "go", "far"), ("a", "go", "b")], states=State("box", "a", "b"), initial="a"
    )
    assert (chart.run("go"), chart.run("go", "go")) == ("b", "far")
    assert overlapping_guards(chart) == ()


def test_only_a_chart_takes_events_by_their_first_words():
    rows = [("a", "error", "b"), ("a", "error.send", "c"), ("b", "*", "c")]
    assert Machine(rows).run("error.send") == "c"
    chart = Machine(rows, states=[])
    assert [chart.run(*run) for run in (["error.send"], ["errors"], ["error", "any"])] == [*"bac"]


def test_a_sequence_with_a_refused_event_is_not_accepted():
    one_a = Machine([("start", "a", "end")], final="end")
    assert one_a.run(*"aa") == "end"
    assert [one_a.accepts(*word) for word in ("", "a", "aa", "ab")] == [False, True, False, False]
    assert TURNSTILE.active("coin") == {"open"}


@pytest.mark.parametrize("method", ["run", "active", "accepts"])
@pytest.mark.parametrize("bundle", ["ab", ["a", "b"]])
def test_a_word_or_a_list_is_not_taken_for_one_event(method, bundle):
    word = Machine([(0, "a", 1), (1, "b", 2)], states=[State("reading", 0, 1)], final=2)
    with pytest.raises(TypeError, match="one by one"):
        getattr(word, method)(bundle)


@pytest.mark.parametrize(
    "rows",
    [
        [("b", None, "c"), ("c", None, "b")],
        [("b", None, None, Raise("again"), "c"), ("c", "again", None, [Raise("again")] * 2, "b")],
        [("b", None, None, lambda n: n + 1, "c"), ("c", None, lambda n: n > 0, None, "b")],
    ],
)
def test_an_endless_chain_is_named_by_its_rows(rows):
    chart = Machine([("a", "go", "b"), *rows], data=0)
    with pytest.raises(EndlessChainError, match=r"rows 1 \(b\) and 2 \(c\) set each other off"):
        chart.run("go")


def test_check_names_an_endless_chain_also_at_the_start():
    verdict = check(Machine([("a", None, "a")]), TURNSTILE, language="cs")
    assert (verdict.events, "Řádek 0 (a)" in verdict.reason) == ((), True)


def test_a_long_chain_that_ends_is_not_cut_short():
    down = Machine([("a", None, lambda n: n > 0, lambda n: n - 1, "a")], data=3000)
    assert down.begin(3000) == ("a", 0)


BOX = State("box", "a", "b", History("back"))


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        ([], {"states": [BOX, "a"]}, "two states are named 'a'"),
        ([], {"states": State("box", "a", initial="z")}, "no such state inside 'box'"),
        ([], {"states": [History("h"), "a"]}, "must be inside a state"),
        ([], {"states": State("box", "a", History("h", default="h"))}, "history beside it"),
        ([("a", "go", ("a", "b"))], {"states": BOX}, "row 0 is several states"),
        ([("a", "go", Inner("b"))], {"states": BOX}, "no such state inside 'a'"),
        ([("back", "go", "a")], {"states": BOX}, "'back', which is never active"),
        ([("a", "go", In("z"), None, "a")], {}, "'z', which is never active"),
        ([("box", "done.state.bocks", "z")], {"states": BOX}, "in vain for 'done.state.bocks'"),
        ([("box", "done.state.b", "z")], {"states": BOX, "final": "b"}, "with states in it"),
        ([("a", "go", "b")], {"states": BOX, "final": "a"}, "'a' is nested"),
        ([("a", "go", None, [len, 3], "b")], {}, "action of row 0 must be a function"),
        ([("a", "go", Raise("x"), None, "b")], {}, "guard of row 0 must be a function"),
        ([("a", "go", [])], {}, "target of row 0 must be a name"),
        ([], {"states": [("box", "a")]}, "a state's name must be"),
        ([], {"states": {"box": ["a"]}}, "states is a list"),
    ],
)
def test_a_mistake_is_named(rows, options, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        Machine(rows, **options)


def test_a_chart_is_a_value():
    assert pickle.loads(pickle.dumps(LAMP)) == LAMP == LAMP.add(("lit", "x", "dark")).remove(8)
    assert Machine([], states=State("x", "a")) != Machine([], states=Parallel("x", "a"))


def test_the_flaws_of_a_chart_are_found():
    for sound in (PLAYER, LAMP, pexeso_chart(2)):
        assert unreachable_states(sound) == dead_ends(sound) == overlapping_guards(sound) == ()
    assert unreachable_states(PLAYER.remove(2)) == ("verse 2", "outro")
    assert dead_ends(PLAYER.remove(7).remove(4)) == ("intro", "verse 1", "verse 2", "outro")
    # Two regions take one event in peace, unless a row leaves them both.
    assert overlapping_guards(LAMP.add(("loose", "press", "plugged"))) == ()
    assert overlapping_guards(LAMP.add(("loose", "press", "broken"))) == ((0, 8), (1, 8))


@pytest.mark.parametrize("seed", range(length(12, 300)))
def test_what_a_random_chart_does_agrees_with_its_flaws_and_its_flat_table(seed):
    chart = machines.from_scxml(random_scxml(seed))
    try:
        graph = explore(chart, limit=150)
    except EndlessChainError:
        return
    for here in graph:
        assert chart.chart.unpacked(here.state)[0].isdisjoint(unreachable_states(chart))
    if graph.complete and graph.edges:
        flat = flatten(chart)
        assert (len(flat.states), len(flat.rows), flat.is_chart) == (
            len(graph),
            len(graph.edges),
            False,
        )


@pytest.mark.parametrize("players", [1, 2, 3])
def test_pexesos_chart_is_its_table(players):
    assert check(pexeso_chart(players), pexeso.deal(players, 3 if players == 2 else 2, seed=4))


@pytest.mark.parametrize(
    ("row", "change", "events", "fault"),
    [
        (5, {"action": turn.turn_down}, (0, 1, 0, 1), "player"),
        (2, {"action": [turn.take_pair, Raise("next")]}, (0, 3), "player"),
        (7, {"source": "first card"}, (0, "end"), "card"),
    ],
)
def test_a_wrong_chart_of_pexeso_gets_its_shortest_counterexample(row, change, events, fault):
    game = pexeso.parse("0 3 0 1a,2a,3a,1b,2b,3b -")
    verdict = check(pexeso_chart(3).replace(row, **change), game)
    assert (verdict.events, fault in verdict.reason) == (events, True)


def test_pexeso_is_played_by_a_chart_with_one_way_out_but_not_by_one_with_regions():
    rows = [*pexeso.MACHINE.rows[:7], ("playing", "end", None, turn.show_all, "idle")]
    folded = Machine(rows, states=State("playing", *PHASES), final="idle")
    assert pexeso.deal(2, 2, seed=1, machine=folded).play(0).play("end").over
    with pytest.raises(ValueError, match="a Pexeso table has the states"):
        pexeso.deal(machine=pexeso_chart(2))


def test_a_checkpoint_notices_a_changed_entry_action_but_not_what_a_machine_has_worked_out():
    def digests(machine):
        return Fingerprint({"game": machine}).digests

    fields = {"rows", "states", "events", "initial", "final", "data", "key", "captions"}
    assert {*digests(TURNSTILE)} == {"game", *(f"game.{field}" for field in fields)}
    one, other = (Machine([], states=State("a", entry=Raise(event))) for event in "xy")
    assert digests(one) != digests(other)


def test_regions_multiply_when_a_chart_is_flattened():
    assert [len(flatten(pexeso_chart(n)).states) for n in (1, 2, 4)] == [5, 9, 17]
    assert "paused (where it was: verse 2)" in flatten(PLAYER).states
    with pytest.raises(ValueError, match="limit of 10 states"):
        flatten(pexeso_chart(4), limit=10)


@pytest.mark.parametrize("chart", [PLAYER, LAMP])
def test_check_compares_a_chart_and_a_table_either_way(chart):
    flat = flatten(chart)
    assert check(flat, chart)
    assert check(chart, flat)
    assert not check(chart.remove(1), flat)
    assert not check(flat.remove(1), chart)


def test_a_flat_rows_guard_may_ask_after_an_action():
    assert flatten(LAMP).rows[0].label == "press [worn_out] / count"
    down = Machine([("a", "go", "b"), ("b", None, lambda n: n > 0, lambda n: n - 1, "b")], data=3)
    with pytest.raises(ValueError, match="no flat table can hold the row with n > 0"):
        flatten(down)


def test_a_chart_that_shows_only_its_state_is_compared_by_it():
    rows = [("red", "tick", "green"), ("green", "tick", "red")]
    light = Machine(rows, states=State("on", "red", "green"))
    assert check(Machine(rows), light)
    assert not check(Machine([("one", "tick", "one")]), light)


def test_a_card_machine_may_be_a_chart():
    opening = cards.start(patience_chart(1))
    assert (len(opening.data["waste"].cards), opening.buttons) == (1, ("Pause", "Resume"))
    paused = opening.play("Pause")
    assert paused.legal_moves() == ("Resume",)
    assert paused.play("Resume") == opening
    assert search.solve(patience_chart(1)).moves == (cards.Tap("stock"),) * 3
    assert check(flatten(patience_chart(1)), patience_chart(1))
    conformance.check(patience_chart)

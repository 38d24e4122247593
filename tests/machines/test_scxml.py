import json
from enum import Enum
from functools import partial

import pytest

from cardwidget import FormatError, pexeso
from cardwidget.machines import (
    ANY,
    SAME,
    Machine,
    State,
    check,
    from_scxml,
    to_scxml,
    to_table,
    to_xstate,
)
from tests.machines.charts import LAMP, PLAYER, count, forget, pexeso_chart, worn_out
from tests.machines.samples import VENDING, VENDING_EVENTS, add, enough, has_room, sell

DOOR = """
<?xml version="1.0" encoding="UTF-8"?>
<scxml xmlns="http://www.w3.org/2005/07/scxml" xmlns:qt="urn:editor" version="1.0">
  <qt:editorinfo scale="2"><qt:anything/></qt:editorinfo>
  <state id="zavřeno" qt:colour="red">
    <initial><transition target="locked"/></initial>
    <state id="unlocked"><transition event="push pull.*" target="open"/></state>
    <state id="locked">
      <onexit><log expr="'never evaluated'"/><script>count();</script></onexit>
      <transition event="key" cond="has key" target="unlocked"/>
    </state>
  </state>
  <final id="open"/>
</scxml>
"""
FUNCTIONS = {"count": count, "has key": lambda _, key: key == 7}


def test_a_file_is_read_with_its_names_bound_to_functions(tmp_path):
    (file := tmp_path / "door.scxml").write_bytes(
        DOOR.strip().replace("UTF-8", "UTF-16").encode("utf-16")
    )
    for source in (DOOR, "\ufeff" + DOOR, DOOR.strip().encode(), file):
        door = from_scxml(source, functions=FUNCTIONS, data=0)
        assert (door.active(), door.events) == ({"locked"}, ("push", "pull", "key"))
        assert door.accepts(("key", 7), "pull.hard")
        assert not door.accepts(("key", 6), "push")
        assert (door.fire("locked", "key", 0, 7).data, door.rows[2].label) == (1, "key [has key]")


def test_what_qt_creator_notes_about_an_arrow_is_passed_over():
    light = from_scxml("""
        <scxml xmlns:qt="http://www.qt.io/2015/02/scxml-ext" qt:editorversion="4.9.0">
          <state id="red">
            <onentry><qt:editorinfo/></onentry>
            <transition type="external" event="go" target="green">
              <qt:editorinfo endTargetFactors="10;50"/>
            </transition>
          </state>
          <final id="green"><qt:editorinfo geometry="0;0;-20;-20;40;40"/></final>
        </scxml>""")
    assert light.accepts("go")


def chart(body):
    return f'<scxml xmlns:x="urn:other">\n<state id="a">\n{body}\n</state></scxml>'


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (chart("<onentry><script>print(1)</script></onentry>"), "<script> in line 3: .*never run"),
        (chart('<transition cond="x &gt; 1" target="a"/>'), "<transition> in line 3: “x > 1”"),
        (chart('<onentry>\n<send event="e"/></onentry>'), "<send> in line 4: it is not supported"),
        (chart("<onentry><x:launch/></onentry>"), "launch> in line 3: it is not supported"),
        (chart('<invoke src="other.scxml"/>'), "<invoke> in line 3"),
        (chart('<datamodel><data id="n"/></datamodel>'), "<data> in line 3"),
        (chart('<onentry><script src="a.js"/></onentry>'), "line 3: its attribute src"),
        (chart('<transition event="e" traget="a"/>'), "line 3: its attribute traget"),
        (chart('<transition event="e" target="z"/>'), "line 3: there is no state 'z'"),
        (chart('<transition event="e" target="*"/>'), "line 3: there is no state '\\*'"),
        (chart('<transition event="done.state.z"/>'), "<transition> in line 3: .*in vain"),
        (chart('<transition event="e" target="a a"/>'), "<transition> in line 3: .*several"),
        (chart("""<transition cond="In('z')" target="a"/>"""), "line 3: .*never active"),
        (chart('<transition event="e" type="inner"/>'), "line 3: its type is external or internal"),
        (chart('<transition event="e"><raise/></transition>'), "<raise> in line 3"),
        (chart('<state id="a"/>'), "<state> in line 3: two states are named 'a'"),
        (chart('<state id="*"/>'), "<state> in line 3: '\\*' cannot name"),
        (chart('<history id="h"/>'), "<history> in line 3"),
        (chart('<initial><transition event="e" target="a"/></initial>'), "with only a target"),
        (chart("<state>" * 31 + "</state>" * 31), "line 3: states may be nested 30 deep"),
        (chart("<state>" * 100_000), "line 3: states may be nested 30 deep"),
        (chart("<state/>" * 2000), "line 3: a file may have 2,000 states"),
        (chart(" " * 2**21), "may have 1 MB"),
        (chart("<state>"), "line 4 is not XML"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><scxml/>', "<!DOCTYPE> in line 1"),
        (
            "<scxml><script>alert(1)</script></scxml>",
            "<script> in line 1: it is not supported here",
        ),
        ('<scxml initial="z"><state id="a"/></scxml>', "<scxml> in line 1: .*no state 'z'"),
        ("<scxml/>", "it has no states"),
        ("<html/>", "<html> in line 1"),
        ("door.scxml", "give the text, or a Path"),
        (b'<?xml version="1.0" encoding="nonsense"?><scxml/>', "not XML"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_what_is_not_supported_is_refused_by_its_element_and_line(text, refusal):
    with pytest.raises(FormatError, match=refusal):
        from_scxml(text)


def test_the_deepest_chart_is_read():
    assert len(from_scxml(chart("<state>" * 29 + "</state>" * 29)).states) == 30


@pytest.mark.parametrize("machine", [PLAYER, LAMP])
def test_a_chart_comes_back_as_it_was(machine):
    again = from_scxml(to_scxml(machine), functions=[count, forget, worn_out], data=machine.data)
    assert (set(again.rows), set(again.final)) == (set(machine.rows), set(machine.final))
    assert check(again, machine)


def test_a_table_comes_back_a_table():
    again = from_scxml(to_scxml(VENDING), functions=[add, enough, has_room, sell], data=0)
    assert again == VENDING
    assert check(again, VENDING, events=VENDING_EVENTS)
    turns = from_scxml(to_scxml(pexeso.MACHINE), functions=vars(pexeso.rules))
    assert (set(turns.rows), turns.final) == (set(pexeso.MACHINE.rows), ("idle",))


@pytest.mark.parametrize("states", [None, State("a b", "a_b")])
def test_any_name_survives(states):
    names = ["a b", "a_b", '<&"\x00ž>', 7, "a.", "a.b", "x²", "done.state.a b"]
    rows = [(name, name, names[n - 1]) for n, name in enumerate(names)]
    machine = Machine([*rows, (ANY, "stay", SAME), ("a b", "a", 7)], states=states, final=7)
    again = from_scxml(to_scxml(machine))
    assert set(again.states) == set(names)
    assert check(again, machine)
    door = Enum("Door", "SHUT AJAR")
    assert from_scxml(to_scxml(Machine([(door.SHUT, "go", door.AJAR)]))).run("go") == "AJAR"


def test_two_functions_of_one_name_are_kept_apart():
    text = to_scxml(Machine([("a", "go", None, [partial(max, 1), partial(max, 2)], "a")]))
    assert ("<script>max()<" in text, "<script>max_2()<" in text) == (True, True)


def test_xstate_gets_the_nesting_and_the_names():
    lamp = json.loads(to_xstate(LAMP))["states"]["lamp"]
    bulb = lamp["states"]["bulb"]
    assert (lamp["type"], bulb["initial"], lamp["on"]["dust"]) == ("parallel", "dark", [{}])
    assert bulb["states"]["lit"]["always"] == [
        {"target": ["#broken"], "guard": "worn_out", "reenter": True}
    ]
    running = json.loads(to_xstate(PLAYER))["states"]["running"]
    assert running["states"]["where_it_was"]["history"] == "deep"
    assert running["on"]["xstate.done.state.running"][0]["target"] == ["#stopped"]
    deep = json.loads(to_xstate(Machine([], states=State("box", "a", "b"), initial="b")))
    assert deep["states"][deep["initial"]] == {"always": {"target": ["#b"]}}


def test_a_charts_table_says_where_each_row_belongs():
    lines = [" ".join(line.split()) for line in to_table(pexeso_chart(2)).splitlines()]
    assert "| 8 | playing / player / red | next | | | blue |" in lines
    assert "| | playing / player / red | (entry) | | seat | |" in lines

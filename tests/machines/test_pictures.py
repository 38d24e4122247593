from itertools import combinations
from operator import mul
from random import Random
from xml.etree import ElementTree

import pytest

from cardwidget import pexeso
from cardwidget.klondike.life_cycle import LIFE_CYCLE
from cardwidget.machines import (
    Machine,
    diagrams,
    explore,
    from_scxml,
    to_dot,
    to_mermaid,
    to_svg,
    to_table,
)
from cardwidget.machines.diagrams import WHOLE_WIDTH, wrapped
from cardwidget.machines.graph_layout import Part, lay_out
from cardwidget.machines.transitions import diagram_of
from cardwidget.pexeso.diagram import draw_unrolled
from cardwidget.wasm.runner import SolverUnavailableError
from tests.lengths import length
from tests.machines.charts import LAMP, PLAYER
from tests.machines.random_charts import random_scxml
from tests.machines.samples import TURNSTILE, VENDING
from tests.machines.test_checker import NO_EXTRA_TURN

AWKWARD = '<b>"a\\|\n[[fork]] direction LR; %%'


def marked(svg, attribute):
    return ElementTree.fromstring(svg).findall(f"*[@data-{attribute}]")


def points_on(stroke):
    for start in range(0, len(stroke) - 1, 3):
        for t in (n / 20 for n in range(21)):
            weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
            yield sum(map(mul, weights, stroke[start : start + 4]))


def meets(box, centre, size):
    apart, reach = box.centre - centre, (box.size + size) / 2
    return abs(apart.real) < reach.real and abs(apart.imag) < reach.imag


def holds(box, centre, size):
    return meets(box, centre, -size + 1 + 1j)


def assert_clear(parts, layout):
    """No text is covered, by another or by an arrow, and each lies inside its box."""
    owners = {part.parent for part in parts}
    whole = layout.boxes[0]._replace(centre=layout.size / 2, size=layout.size)
    texts = [
        box._replace(centre=box.centre - (box.size - parts[n].size) / 2, size=parts[n].size)
        if n in owners
        else box
        for n, box in layout.boxes.items()
    ]
    assert len(texts) == len(parts)
    assert not any(
        meets(one, other.centre, other.size - 2 - 2j) for one, other in combinations(texts, 2)
    )
    for number, part in enumerate(parts):
        assert holds(layout.boxes.get(part.parent, whole), *layout.boxes[number])
    for (label, end), stroke in layout.strokes.items():
        assert meets(layout.boxes[parts[label][2 + end]], stroke[-1], 6 + 6j)
        assert not any(meets(box, point, -6 - 6j) for point in points_on(stroke) for box in texts)


@pytest.mark.parametrize("seed", range(length(10, 60)))
def test_no_box_or_arrow_covers_a_label_or_a_state(seed):
    rng = Random(seed)
    count = seed % 15 + 1
    # Odd seeds give a ring with a few chords, and even ones a tangle.
    ends = {(n, (n + 1) % count) for n in range(count * (seed % 2))}
    ends |= {(rng.randrange(count), rng.randrange(count)) for _ in range(2 if ends else 2 * count)}
    parts = [Part(complex(rng.uniform(30, 150), rng.choice([34, 50])), None) for _ in range(count)]
    for pair in sorted(ends):
        parts.append(Part(complex(rng.uniform(15, 160), rng.choice([18, 32, 60])), None, *pair))
    assert_clear(parts, lay_out(tuple(parts), WHOLE_WIDTH))


@pytest.fixture
def checked_layouts(monkeypatch):
    def lay_out_and_check(parts, *how):
        assert_clear(parts, layout := lay_out(parts, *how))
        return layout

    monkeypatch.setattr(diagrams, "lay_out", lay_out_and_check)


@pytest.mark.parametrize("seed", range(length(2, 60)))
def test_nothing_is_covered_in_a_random_chart_either(seed, checked_layouts):
    chart = from_scxml(random_scxml(seed))
    assert len(marked(to_svg(chart), "state")) >= len(chart.states)


def test_a_folded_state_hides_its_inside_and_takes_over_the_arrows_that_cross_it(checked_layouts):
    svg = diagram_of(PLAYER, folded=["running"]).svg()
    assert [node.get("data-state") for node in marked(svg, "state")] == [
        "running",
        "stopped",
        "paused",
    ]
    assert sorted(int(node.get("data-row")) for node in marked(svg, "row")) == [0, 4, 5, 6, 7]
    assert ">entry / count<" in to_svg(LAMP)


@pytest.mark.parametrize("count", [2, 5, 10, 15])
@pytest.mark.parametrize("closed", [True, False], ids=["ring", "chain"])
def test_a_ring_or_a_chain_fits_a_projector_at_full_size(count, closed):
    rows = [(f"state {n}", "next", f"state {(n + 1) % count}") for n in range(count - 1 + closed)]
    picture = ElementTree.fromstring(to_svg(Machine(rows)))
    assert int(picture.get("width")) <= WHOLE_WIDTH.real
    assert int(picture.get("height")) <= WHOLE_WIDTH.imag


def test_a_long_name_breaks_at_underscores():
    assert wrapped("waiting_for_the_second_card", 16) == ["waiting_for_the_", "second_card"]
    assert wrapped("[has_enough_credit]", 14) == ["[has_enough_", "credit]"]


def test_hundreds_of_states_are_drawn_and_thousands_still_export():
    def ring(size):
        return Machine([(n, "next", (n + 1) % size) for n in range(size)])

    assert len(marked(to_svg(ring(300)), "state")) == 300
    assert "too large to draw" in to_svg(ring(1001))
    assert to_dot(ring(1001)).count("next") == 1001


def test_where_graphviz_cannot_run_the_picture_says_why(monkeypatch):
    def fail(*_):
        raise SolverUnavailableError("no engine") from OSError("unsupported architecture")

    monkeypatch.setattr("cardwidget.machines.graph_layout.render", fail)
    assert "unsupported" in to_svg(Machine([("never drawn before", "go", "on")]))


@pytest.mark.parametrize("machine", [TURNSTILE, VENDING, pexeso.MACHINE, LIFE_CYCLE])
@pytest.mark.parametrize("language", ["en", "cs"])
def test_every_state_and_row_can_be_found_in_the_diagram(machine, language):
    svg = to_svg(machine, language=language)
    assert tuple(node.get("data-state") for node in marked(svg, "state")) == machine.states
    rows = {int(node.get("data-row")): "".join(node.itertext()) for node in marked(svg, "row")}
    assert sorted(rows) == list(range(len(machine.rows)))
    assert all(row.label in rows[number] for number, row in enumerate(machine.rows))


def test_the_games_diagrams_speak_czech_and_a_students_keeps_its_names():
    assert ">první karta<" in to_svg(NO_EXTRA_TURN, language="cs")
    assert ">idle<" in to_svg(Machine([("idle", "start", "busy")]), language="cs")


def test_a_changed_row_changes_the_diagram():
    assert "/ take_and_pass" in NO_EXTRA_TURN._repr_svg_()
    assert "/ take_and_pass" not in pexeso.MACHINE._repr_svg_()
    assert draw_unrolled(2, machine=NO_EXTRA_TURN) != draw_unrolled(2)


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_unrolled_diagram_has_every_players_states(players):
    svg = draw_unrolled(players)
    assert [int(n.get("data-state")) for n in marked(svg, "state")] == [*range(-1, 4 * players)]
    assert sorted(int(node.get("data-row")) for node in marked(svg, "row")) == sorted(
        [*range(7)] * players
    )


def test_a_large_graph_says_how_much_of_it_is_drawn():
    graph = explore(pexeso.deal(1, 3, 0))
    assert f"The first 30 positions of {len(graph)}" in graph._repr_svg_()
    assert len(marked(to_svg(explore(TURNSTILE), label=lambda here: here.state), "state")) == 2


def test_a_machine_exports_as_mermaid_dot_and_a_table():
    assert "    s0 --> s1: buy [enough] / sell\n" in to_mermaid(VENDING)
    assert '    s0 -> s1 [label="buy [enough] / sell"];\n' in to_dot(VENDING)
    assert to_table(VENDING).splitlines()[3] == (
        "| 1   | waiting | buy   | enough   | sell   | serving |"
    )


def test_names_stay_text_in_every_export():
    machine = Machine([(AWKWARD, AWKWARD, "b")])
    assert marked(to_svg(machine), "state")[0].get("data-state").startswith('<b>"a')
    mermaid = to_mermaid(machine).splitlines()
    assert len(mermaid) == 5
    assert not any(sign in mermaid[1][11:-7] for sign in ('"', "<", "%", "[[", "direction"))
    assert '[label="<b>\\"a\\\\| [[fork]] direction LR; %%"];' in to_dot(machine)
    assert r'\<b\>"a\\\| \[\[fork' in to_table(machine)
    assert "<b>" not in to_table(machine)._repr_html_()


def test_a_line_divides_the_rows_of_an_arrow_unless_they_share_a_label():
    def paid(credit):
        return credit > 0

    rows = [("a", "buy", paid, None, "b"), ("a", "order", paid, None, "b"), ("a", "steal", "b")]
    # Only a large machine shares labels.
    svg = to_svg(Machine([*rows, *[(n, "next", n + 1) for n in range(30)]], data=0))
    assert svg.count('class="cw-divider"') == 1
    assert svg.index(">order") < svg.index('class="cw-divider"') < svg.index(">steal")

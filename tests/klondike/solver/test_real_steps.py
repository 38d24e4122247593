from functools import reduce
from random import Random

import pytest

from cardwidget import klondike, search
from tests.klondike.solver.cases import decided_cases
from tests.reference import rows


def references(every):
    listed = rows("klondike-positions.tsv")[::every]
    return [(klondike.parse(row["position"]), row["verdict"]) for row in listed]


@pytest.mark.slow
def test_a_search_over_steps_agrees_with_the_references_and_decides_most():
    """A far lower limit than the 20,000 of `benchmarks/search.py` is enough for half of them."""
    cases, decided = [*references(5), *decided_cases()[::8]], 0
    for position, verdict in cases:
        tree = search.depth_first(position, steps=klondike.steps, limit=50)
        assert tree.verdict in (verdict, "unknown"), position
        assert reduce(klondike.Position.play, tree.moves, position).won == (tree.winner is not None)
        decided += tree.verdict != "unknown"
    assert decided > len(cases) / 2


def test_a_step_cannot_be_taken_back_and_tells_nothing_of_a_face_down_card():
    def in_first_places(position):
        bases = [c for c in position.columns if c and (c.hidden or c[0].rank < 13)]
        return len(position.stock + position.waste) + sum(c.hidden + 1 for c in bases)

    for position, _ in references(30):
        steps, seen = klondike.steps(position), position.observation()
        assert steps == klondike.steps(seen) == klondike.steps(seen.sample(Random(1)))
        for step in steps:
            after = reduce(klondike.Position.play, step, position)
            assert after.won or in_first_places(after) < in_first_places(position)

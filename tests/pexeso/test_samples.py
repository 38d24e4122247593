from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cardwidget import pexeso


def along_a_game():
    position, rng = pexeso.deal(3, 8, seed=1), Random(1)
    while position.state >= 0:
        yield position
        position = position.play(pexeso.computer("easy")(position.observation(), rng))
    yield position


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_sample_is_a_sound_position_that_looks_the_same(by_hand):
    for position in along_a_game():
        seen = replace(position.observation(), _table=None) if by_hand else position.observation()
        sample = seen.sample(Random(2))
        assert (sample.observation(), pexeso.parse(str(sample))) == (seen, sample)
        assert by_hand or (sample.taken, sample.turns) == (position.taken, position.turns)


def test_each_way_to_lay_the_unseen_cards_is_as_likely_whatever_the_true_one():
    seen, rng = pexeso.deal(2, 3, seed=1).play(0).observation(), Random(1)
    counts = Counter(seen.sample(rng).tags for _ in range(6000))
    # Chi-squared with 29 degrees of freedom passes 59 once in a thousand times.
    assert len(counts) == 30
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 59
    assert seen.sample(Random(5)) == seen.sample(rng).observation().sample(Random(5))

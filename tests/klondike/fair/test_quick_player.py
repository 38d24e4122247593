from collections import Counter
from functools import reduce
from random import Random

import numpy as np
import pytest

from cardwidget import klondike
from cardwidget.klondike import fair
from cardwidget.klondike.fair import engine
from cardwidget.klondike.fair.engine import End, Engine, weights_for
from cardwidget.klondike.fair.kernel import rollouts
from cardwidget.klondike.fair.kernel.board import play
from cardwidget.klondike.fair.lines import first_steps
from cardwidget.klondike.fair.situations import plan_for, situation_of
from cardwidget.klondike.solver.encoding import NUMBERS
from cardwidget.klondike.solver.kernel.cardsets import NO_CARD
from tests.reference import rows

MIDGAMES = [klondike.parse(row["position"]) for row in rows("klondike-positions.tsv")]


@pytest.fixture(autouse=True)
def _compiled():
    fair.wait_until_ready()


def plain_layout(situation):
    return situation.layouts().view(np.recarray)[0]


def scores_from(position, samples):
    situation = situation_of(position.observation())
    return Engine(situation).score([End(NO_CARD, situation.board)], 0, samples).tolist()


def true_layout(position):
    layout = plain_layout(situation_of(position.observation()))
    for column in position.columns:
        pile = [NUMBERS[card] for card in column.face_down + column.face_up[:1]]
        for depth, card in enumerate(pile):
            layout.depth[card], layout.beneath[card] = depth, pile[depth - 1]
    return layout


def test_steps_on_sets_of_cards_keep_pace_with_the_real_rules():
    rng, played = Random(0), 0
    for position in MIDGAMES[::20] + [klondike.deal(n, draw=n % 2 * 2 + 1) for n in range(30)]:
        layout, board = true_layout(position), situation_of(position.observation()).board
        for _ in range(40):
            seen = position.observation()
            situation = situation_of(seen)
            assert board._replace(turns=0) == situation.board._replace(turns=0)
            if not (steps := [line.steps[0] for line in first_steps(Engine(situation))]):
                break
            step = rng.choice(steps)
            position = reduce(klondike.Position.play, plan_for(seen, [step]), position)
            board = play(board, layout, step)
            played += 1
    assert played > 1000


def test_the_quick_player_does_not_look_at_the_guessed_cards():
    for position in MIDGAMES[::30]:
        situation = situation_of(position.observation())
        layout, chosen = plain_layout(situation), set()
        for sample in range(5):
            rollouts.guess_hidden_cards(situation.board, layout, sample)
            chosen.add(rollouts.quick_step(situation.board, layout, weights_for(position.draw)))
        assert len(chosen) == 1


def test_every_unseen_card_is_as_likely_under_a_base_as_any_other():
    situation = situation_of(klondike.deal(1).observation())
    layout, counts = plain_layout(situation), Counter()
    bases = [card for card, depth in situation.depths if depth]
    for sample in range(2100):
        rollouts.guess_hidden_cards(situation.board, layout, sample)
        counts.update((base, layout.beneath[base]) for base in bases)
    assert len(counts) == 6 * 21
    # Chi-squared with about 120 degrees of freedom passes 174 once in a thousand.
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 174


@pytest.mark.parametrize("position", [*MIDGAMES[::150], klondike.deal(5001, draw=3)])
def test_compiled_code_plays_as_its_source_does(position, monkeypatch):
    def answers():
        return scores_from(position, 3), first_steps(Engine(situation_of(position.observation())))

    compiled = answers()
    monkeypatch.setattr(engine, "compiled_kernel", lambda: None)
    assert answers() == compiled


@pytest.mark.parametrize(("draw", "least"), [(1, 0.6), (3, 0.3)])
def test_the_stored_weights_fit_the_cues(draw, least):
    """With weights learned for other cues, it would win fewer games than the greedy policy."""
    scores = np.array([scores_from(klondike.deal(n, draw=draw), 10) for n in range(5000, 5300)])
    assert (scores == 1).mean() > least

"""The one set of rules, against a naive one, against Klondike's own, and against its verdicts."""

from itertools import product
from random import Random

import pytest

from cardwidget import IllegalMoveError, klondike, patience
from cardwidget.cards import Drag, Tap
from cardwidget.cards.referee import Referee
from cardwidget.core.limits import Limits
from cardwidget.core.slices import complete
from cardwidget.klondike.layout import gesture_of
from cardwidget.locales import LANGUAGES
from cardwidget.search.general import GeneralSearch
from tests.lengths import length, sample
from tests.patience.mixes import fields_of, mix, played
from tests.patience.naive import Naive
from tests.reference import rows

LISTED = [patience.game(name) for name in patience.GAMES]
MIXES = 200


def table_of(position):
    return {p.name: ([*map(str, p.cards)], p.hidden) for p in position.layout() if p.cards}


def compare(game, number, most):
    naive = Naive(fields_of(game), number)
    for position, move in played(game.deal(number), Random(number), most):
        assert table_of(position) == naive.table(), game
        assert sorted(map(tuple, position.legal_moves())) == sorted(naive.moves()), position
        assert position.won == naive.is_won()
        assert patience.parse(str(position)) == position
        if move:
            naive.play(move)


@pytest.mark.parametrize("game", LISTED, ids=str)
def test_each_game_agrees_with_the_naive_rules(game):
    for number in range(length(1, 20)):
        compare(game, number, 120)


def test_mixes_of_the_fields_agree_with_the_naive_rules():
    for seed in sample(range(MIXES), 2):
        compare(mix(seed), seed, length(20, 300))


@pytest.mark.parametrize("suits", [1, 2])
def test_runs_leave_as_in_the_naive_rules(suits):
    game = patience.game("simple-simon", suits=suits, lift="any", columns=(4,) * 13)
    assert any(any(position.foundations) for position, _ in played(game.deal(1), Random(1), 400))
    compare(game, 1, 400)


@pytest.mark.parametrize("draw", [1, 3])
def test_klondike_is_the_same_game_in_both_modules(draw):
    for number in range(length(3, 100)):
        own, rng = klondike.deal(number, draw=draw), Random(number)
        position = patience.game("klondike", draw=draw).deal(number)
        for _ in range(150):
            assert table_of(position) == table_of(own)
            gestures = {gesture_of(own, move): move for move in own.legal_moves()}
            assert gestures.keys() == set(position.legal_moves())
            gesture = rng.choice([*gestures])
            own, position = own.play(gestures[gesture]), position.play(gesture)


def test_every_other_gesture_is_refused_with_a_sentence_that_names_no_hidden_card():
    for seed, game in enumerate(sample([*LISTED, *map(mix, range(45))], 2)):
        rng = Random(seed)
        *_, (position, _) = played(game.deal(seed), rng, 25)
        names, legal = [*game.pile_names, "table"], position.legal_moves()
        drags = [Drag(*one) for one in product(names, (1, 2, 3), names)]
        shown = {card for pile in position.layout() for card in pile.face_up}
        secret = {card for pile in position.layout() for card in pile.cards} - shown
        for move in [*map(Tap, names), *rng.sample(drags, min(len(drags), length(60, 3000)))]:
            assert position.allows(move) == (move in legal)
            if move not in legal:
                with pytest.raises(IllegalMoveError) as refusal:
                    position.play(move)
                for text in map(refusal.value.phrase.text, LANGUAGES):
                    assert (text[0].isupper(), text[-1], "{" in text) == (True, ".", False)
                assert not secret & set(_offered(refusal.value.phrase))


def _offered(phrase):
    """The cards that a refusal says are there, as opposed to those that it asks for."""
    for name, value in phrase.values.items():
        for one in value if isinstance(value, list) else [value]:
            if name != "wanted" and getattr(one, "key", "").startswith("cards.card."):
                yield "A23456789TJQK".index(one.key[-1]) + 1, one.values["suit"].key[-1]


def test_the_general_search_contradicts_no_known_verdict():
    decided = 0
    for row in sample([r for r in rows("patience-verdicts.tsv") if r["verdict"] != "unknown"], 13):
        name = ",".join([row["game"], row["changes"]]).removesuffix(",-")
        position = patience.parse(f"{name} {row['deal']}")
        search = GeneralSearch(position, Referee.of(position))
        verdict = complete(search.run(Limits(nodes=length(400, 3000))))
        assert verdict in (row["verdict"], "unknown"), row
        decided += verdict != "unknown"
    assert decided >= 10

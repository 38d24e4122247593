"""Every stated cause is checked against the position, by the real rules."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from cardwidget import klondike
from cardwidget.cards.card import DECK, card_name
from cardwidget.klondike.rules import builds_on, cards_taken_by, is_next_up
from cardwidget.klondike.solver import RULES, loss_cause, trace
from cardwidget.locales import LANGUAGES
from tests.klondike.solver.cases import decided_cases
from tests.klondike.solver.plain import explore
from tests.reference import rows


@cache
def causes():
    cases = [
        *decided_cases(),
        *((klondike.parse(r["position"]), r["verdict"]) for r in rows("klondike-positions.tsv")),
        *(
            (klondike.deal(int(r["deal"]), draw=3), r["verdict"])
            for r in rows("klondike-deals.tsv")[2000:2300]
        ),
    ]
    return [(p, verdict, cause) for p, verdict in cases if (cause := loss_cause(p))]


def of_kind(*kinds):
    return [(position, cause) for position, _, cause in causes() if cause.kind in kinds]


def pile_of(position, card):
    """The face-down cards beneath a card."""
    (column,) = (column for column in position.columns if card in column)
    return column.face_down[: column.index(card)]


def test_only_lost_positions_have_a_cause_and_every_kind_occurs():
    assert {verdict for _, verdict, _ in causes()} == {"unwinnable"}
    kinds = Counter(cause.kind for _, _, cause in causes())
    assert set(kinds) == {"self block", "mutual block", "standstill", "shortage", "out of reach"}
    assert min(kinds.values()) >= 10


def test_blocked_cards_lie_on_their_parents_and_on_a_lower_card_of_their_suit():
    for position, cause in of_kind("self block", "mutual block"):
        buried = {under for card in cause.stuck for under in pile_of(position, card)}
        assert buried >= set(cause.needed)
        assert (len(cause.stuck) == 1) == (cause.kind == "self block")
        for card in cause.stuck:
            assert sum(builds_on(card, parent) for parent in cause.needed) == 2
            assert any(c.suit == card.suit and c.rank < card.rank for c in cause.needed)


def test_at_a_standstill_no_move_uncovers_a_card_or_takes_one_from_the_stock():
    def outlook(position):
        return len(position.stock + position.waste), [c.hidden for c in position.columns]

    for position, cause in of_kind("standstill")[::6]:
        reached = list(islice(explore(position), 150))
        assert all(outlook(later) == outlook(position) for later in reached)
        fitting = {
            card
            for later in reached
            for card in position.stock + position.waste
            if is_next_up(later, card)
            or any(card in cards_taken_by(column.face_up) for column in later.columns)
        }
        assert fitting == set(cause.needed) if len(reached) < 150 else fitting <= set(cause.needed)


def test_a_card_out_of_reach_never_tops_the_waste():
    for position, cause in of_kind("out of reach"):
        assert position.draw == 3
        assert cause.stuck[0] in position.stock + position.waste
        assert all(later.waste[-1:] != cause.stuck for later in islice(explore(position), 200))


@pytest.mark.parametrize("kind", ["self block", "mutual block", "shortage", "out of reach"])
def test_a_search_that_knows_no_causes_never_moves_a_stuck_card(kind):
    without = [rule for rule in RULES if rule not in ("seen_before", "same_step")]
    for position, cause in of_kind(kind):
        # A shortage is said to hold with any stock card at hand, as it is in draw one.
        start = replace(position, draw=1) if kind == "shortage" else position
        tree = trace(start, nodes=1000, without=without)
        assert not {node.card for node in tree.nodes} & set(cause.stuck), position


def test_a_shortage_names_whole_classes_above_the_ace():
    for _, cause in of_kind("shortage"):
        classes = {(card.rank, card.red) for card in cause.needed}
        assert set(cause.needed) == {c for c in DECK if (c.rank, c.red) in classes and c.rank > 1}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_cause_is_a_sentence_that_names_the_stuck_cards(language):
    for _, _, cause in causes():
        text = cause.phrase.text(language)
        assert (text[0].isupper(), text[-1], "{" in text) == (True, ".", False)
        for card in cause.stuck if cause.kind != "standstill" else ():
            names = [card_name(card).text(language, form) for form in ("base", "acc")]
            assert any(name in text.lower() for name in names)


def test_the_wording_of_a_self_block():
    cause = loss_cause(
        klondike.parse(
            "1 8D8H9C9D9H9STCTDTHTSJCJDJHJSQCQDQHQSKCKDKHKS - 7C7D4H7S 6H5H8C8S:7H/:/:/:/:/:/:"
        )
    )
    assert [str(card) for card in cause.cards] == ["7H", "8C", "8S", "6H"]
    assert str(cause) == (
        "The 7 of hearts can never move: both black 8s and the 6 of hearts lie beneath it."
    )
    assert cause.phrase.text("cs") == (
        "Srdcová sedmička se nikdy nepohne: zakrývá obě černé osmičky i srdcovou šestku."
    )

"""What the coach and the explorer say of a patience, and of a beginner's mistakes with one."""

import pytest

from cardwidget import PatienceWidget, SolverWidget, coach, experiments, patience, search
from cardwidget.cards import Drag, Tap
from cardwidget.core.limits import Limits
from cardwidget.patience.solver.part import PatienceSolver
from cardwidget.patience.wording import PatienceWording
from tests.patience.tables import table

WORDS, YUKON, THIEVES = PatienceWording(), patience.game("yukon"), patience.game("forty-thieves")


def test_no_two_moves_of_twins_have_one_name():
    opening = THIEVES.deal(1)
    names = [WORDS.name(opening, move).text() for move in opening.legal_moves()]
    assert len(set(names)) == len(names)
    assert "ace of diamonds from column 1 to its foundation" in names
    assert "ace of clubs to its foundation" in names


def test_advice_says_which_twin_goes_on_which():
    position = table("forty-thieves", "KSQS/KSQS/KH/KH/KDQH/KDQH")
    advice = WORDS.advice(position, [Drag("column-6", 1, "column-4")])
    assert "queen of hearts from column 6 on the king of hearts in column 4:" in advice.text()
    assert "srdcovou dámu ze sloupce 6 na srdcového krále ve sloupci 4:" in advice.text("cs")


def test_advice_in_yukon_tells_of_the_cards_that_ride_along():
    advice = WORDS.advice(YUKON.deal(1), [Drag("column-7", 2, "column-3")])
    assert advice.text().startswith("Put the 4 of diamonds, with the card on it, on the 5 of clubs")
    assert "károvou čtyřku i s kartou navrchu na křížovou pětku" in advice.text("cs")


def test_a_step_is_labelled_by_its_choice_and_not_by_the_safe_card_that_it_uncovers():
    opening = YUKON.deal(8000000000000269)
    moves = [Drag("column-3", 5, "column-6"), Drag("column-3", 1, "foundation-H")]
    assert WORDS.label(opening, moves) == (None, "2D → 3S")
    drawn = table("forty-thieves", "KS", stock="QS")
    moves = [Tap("stock"), Drag("waste", 1, drawn.foundation_for(drawn.stock[0]))]
    assert WORDS.label(drawn, moves)[1].startswith("QS → foundation")


def test_a_hint_that_follows_the_last_guess_still_says_that_it_peeked(monkeypatch):
    solve = PatienceSolver.solve
    monkeypatch.setattr(
        PatienceSolver, "solve", lambda own, at, _: solve(own, at, Limits(nodes=500))
    )
    widget = PatienceWidget(THIEVES, deal=8000000000000000, safe_cards_up=False)
    widget.play(widget.hint().move)
    assert widget.hint().reason.endswith("found no win. The search saw the face-down cards.")


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: coach.daily("yukon", "2026-12-25"), "is only text"),
        (lambda: coach.hint(PatienceWidget(YUKON)), "as in widget.position"),
        (lambda: search.solve(PatienceWidget(YUKON)), "as in widget.position"),
        (lambda: SolverWidget(YUKON), r"such as game.deal\(7\)"),
        (lambda: experiments.winnability(YUKON, range(3), seconds=1), "no argument 'seconds'"),
        (lambda: coach.daily(YUKON, "2026-12-25", cells=2), "no argument 'cells'"),
    ],
)
def test_a_beginners_mistake_is_named(mistake, words):
    with pytest.raises(TypeError, match=words):
        mistake()

"""Advice, chances and blame rest only on the cards that a game has shown."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from cardwidget import KlondikeWidget, klondike
from cardwidget.core.slices import complete
from cardwidget.klondike.fair.foresight import CAREFUL, foresight
from cardwidget.klondike.hints import hint_by_sight
from cardwidget.klondike.moves import DRAW
from cardwidget.klondike.rules import Column
from cardwidget.klondike.sight import sight_after
from cardwidget.klondike.solver.limits import Limits
from tests.klondike.tables import greedy_game, positions_along, winning_line
from tests.widgets.pages import Page


def with_the_unseen_shuffled(opening, moves, rng):
    """Another deal on which these moves show the very same cards."""
    shown = set()
    for position in positions_along(opening, moves):
        shown.update(position.waste[-position.draw :], *(c.face_up for c in position.columns))
    unseen = [*opening.stock, *(card for column in opening.columns for card in column.face_down)]
    unseen = [card for card in unseen if card not in shown]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    columns = tuple(Column(swapped(c.face_down), c.face_up) for c in opening.columns)
    return replace(opening, stock=swapped(opening.stock), columns=columns)


def advice_in_a_widget(opening, moves):
    page = Page(game := KlondikeWidget(deal=opening, peek=False))
    for move in moves:
        game.play(move)
    page.ask("hint")
    return page.snapshot["hint"], page.snapshot["message"]["text"]


@pytest.mark.slow
@pytest.mark.parametrize("draw", [1, 3])
def test_shuffling_the_unseen_cards_never_changes_the_widgets_hint_or_its_words(draw):
    rng, words = Random(draw), set()
    for number in range(1, 9):
        opening, moves = greedy_game(number, draw)
        for count in (0, *rng.sample(range(len(moves)), 4)):
            other = with_the_unseen_shuffled(opening, moves[:count], rng)
            found = advice_in_a_widget(opening, moves[:count])
            assert advice_in_a_widget(other, moves[:count]) == found
            words.add(found[1]["en"])
    assert any("still unseen" in text for text in words)
    assert any("chance to win" in text for text in words)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_hints_look_through_the_stock_for_free_and_then_advise(draw):
    for number in range(1, 6):
        along = [klondike.deal(number, draw=draw)]
        while (sight := sight_after(along)).unseen_in_stock:
            found = complete(hint_by_sight(sight))
            assert found.move.to == "F" or "costs nothing" in found.reason
            along.append(along[-1].play(found.move))
        assert sum(before.stock != () for before in along) < 40
        assert complete(hint_by_sight(sight)) == klondike.hint(along[-1], peek=False)


def test_a_tap_that_could_bury_a_card_is_not_called_free():
    reasons = []
    for number in range(1, 9):
        along = positions_along(*greedy_game(number, 3))
        for count, position in enumerate(along, 1):
            sight = sight_after(along[:count])
            if sight.unseen_in_stock and position.stock and len(position.waste) % 3:
                reasons.append(complete(hint_by_sight(sight)).reason)
                break
    assert reasons
    assert not any("costs nothing" in reason for reason in reasons)


def test_with_the_stock_unseen_a_chance_is_the_mean_over_its_orders():
    def chance(sight, samples):
        with foresight(3, Limits(None, None), 0) as seer:
            return fmean(complete(seer.wins(sight, samples)))

    opening, rng = klondike.deal(5, draw=3), Random(0)
    orders = [with_the_unseen_shuffled(opening, [], rng) for _ in range(300)]
    known = [
        chance(sight_after(positions_along(order, [DRAW] * 9)), range(10 * n, 10 * n + 10))
        for n, order in enumerate(orders)
    ]
    assert chance(sight_after([opening]), CAREFUL.measuring) == pytest.approx(
        fmean(known), abs=0.06
    )


@pytest.mark.slow
@pytest.mark.parametrize(("number", "draw", "count"), [(3, 3, 9), (3, 3, 33), (5, 1, 12)])
def test_shuffling_the_unseen_cards_changes_no_chance_and_no_costly_move(number, draw, count):
    opening, moves = greedy_game(number, draw)
    other = with_the_unseen_shuffled(opening, moves[:count], Random(count))
    one, two = (klondike.review(start, moves[:count]) for start in (opening, other))
    assert (one.chances, one.costly_moves) == (two.chances, two.costly_moves)
    assert len(one.chances) == count + 1


def test_the_blame_names_no_stock_card_that_the_player_had_not_seen():
    found = klondike.review(*greedy_game(5, 3))
    assert "“looking through the stock”" in found.summary


@pytest.mark.slow
def test_the_chart_ends_as_the_game_did_and_marks_only_clear_losses():
    lost = klondike.review(*greedy_game(3, 3))
    won = klondike.review(klondike.deal(2), winning_line(2))
    assert (lost.chances[-1], won.chances[-1]) == (0, 1)
    assert lost.losing_move in [costly.index for costly in lost.costly_moves]
    along = positions_along(*greedy_game(3, 3))
    for costly in lost.costly_moves:
        assert costly.better_chance - costly.chance >= max(0.05, 3 * costly.error)
        assert costly.better[0] in set(along[costly.index].legal_moves()) - {costly.move}


def test_an_undo_forgets_no_card_and_moves_that_wait_to_be_redone_show_none():
    game = KlondikeWidget.replay(klondike.deal(7, draw=3), [DRAW] * 8, peek=False)
    assert "%" not in game.hint().reason
    for step in [game.redo] * 8 + [game.undo] * 8:
        step()
    assert game.hint() == klondike.hint(game.opening, peek=False)
    game.new_game(8)
    assert sight_after([game.position], game._coach._shown).unseen_in_stock == 24

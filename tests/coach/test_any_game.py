"""The coach on games that bring nothing of their own."""

from dataclasses import replace
from functools import reduce

import pytest

from cardwidget import cards, coach, klondike, machines, search
from cardwidget.cards import Tap
from cardwidget.cards.deals import Deals
from cardwidget.cards.sight import likely_pack
from cardwidget.coach import deals, fair
from cardwidget.coach.fair import FairPlayer
from cardwidget.coach.trial_games import TrialGame
from cardwidget.core.slices import complete
from cardwidget.search import general
from tests.cards.games import GAMES, NAMES

GOLF = GAMES["golf"]


def short_golf(number):
    layout = NAMES["golf_layout"](number, rows=1, spare=9)
    return machines.Machine(GOLF(0).rows, final="won", data=layout, key=NAMES["key"])


def followed(position, **options):
    moves = []
    while found := coach.hint(position, seconds=None, **options):
        moves.append(found.move)
        position = position.play(found.move)
    return position, moves


def winnable(game):
    return (n for n in range(1000) if search.solve(game(n), seconds=None).verdict == "winnable")


def test_advice_on_a_bare_position_does_not_know_which_cards_were_left_undealt():
    golf = short_golf(19)
    stock, *others = golf.data
    undealt = sorted(set(cards.deck(1)).difference(*(pile.cards for pile in golf.data)))
    layout = cards.Layout([replace(stock, cards=undealt[: len(stock.cards)]), *others])
    twin = machines.Machine(golf.rows, final="won", data=layout, key=golf.key)
    first, second = (coach.hint(one, peek=False, seconds=None) for one in (golf, twin))
    assert (first.move, first.reason) == (second.move, second.reason)


@pytest.mark.parametrize(
    ("held", "size"),
    [
        (cards.deck(1)[:13], 52),
        (cards.deck(1, size=32)[:12], 32),
        (cards.deck(1, size=32)[:2], 52),
        (cards.deck(1, packs=2)[:60], 104),
        (cards.deck(1), 0),
        ([card for card in cards.deck(1) if card.suit == "S"], 0),
    ],
)
def test_a_bare_position_is_taken_for_a_part_of_the_smallest_likely_pack(held, size):
    assert len(likely_pack(cards.Layout([cards.Pile("stock", held, at=(0, 0))]))) == size


def test_hints_in_full_sight_lead_to_the_win():
    end, moves = followed(cards.start(GOLF(18)))
    assert end.won
    assert coach.hint(GOLF(18)).reason.endswith(
        f"{len(moves)} moves. The search saw the face-down cards."
    )


def test_a_known_line_is_not_trusted_once_the_rules_have_changed():
    game = short_golf(next(winnable(short_golf)))
    assert coach.hint(game, seconds=None).verdict == "winnable"
    assert coach.hint(game.replace(1, guard=lambda *_: False), seconds=None) is None


def test_a_hint_without_peeking_stands_on_twenty_and_hits_on_five():
    hands = {NAMES["points"](GAMES["blackjack"](n).data.player): n for n in range(200)}
    moves = [
        coach.hint(GAMES["blackjack"](hands[n]), peek=False, seconds=None).move for n in (20, 5)
    ]
    assert moves == ["Stand", "Hit"]


def test_with_every_card_in_sight_a_hint_without_peeking_searches():
    found = coach.hint(GAMES["freecell"](1), peek=False, seconds=None)
    assert (found.verdict, "face-down" in found.reason) == ("winnable", False)


def test_a_review_knows_the_win_that_a_hint_has_found(monkeypatch):
    game = short_golf(next(winnable(short_golf)))
    move = coach.hint(game, seconds=None).move
    monkeypatch.setattr(general, "MOST_NODES_BY_KEY", 1)
    assert coach.review(game, [move], seconds=None).verdicts == ("winnable", "winnable")


def test_a_loss_is_not_called_bad_luck_when_no_trial_game_was_won(monkeypatch):
    monkeypatch.setattr(fair, "trial_game", lambda *_: TrialGame(False, clutter=0, cost=100))
    found = coach.review(short_golf(next(winnable(short_golf))), "tap:stock " * 9, seconds=None)
    assert found.blame is None
    assert "It is not clear whether you could have known" in found.summary


def test_a_review_finds_the_losing_move_and_one_that_would_have_kept_the_game():
    opening = cards.start(short_golf(next(winnable(short_golf))))
    found = coach.review(opening, [Tap("stock")] * 9, seconds=None)
    before = reduce(type(opening).play, [Tap("stock")] * found.losing_move, opening)
    assert search.solve(before.play(Tap("stock"))).verdict == "unwinnable"
    assert {search.solve(before.play(move)).verdict for move in found.alternatives} == {"winnable"}
    assert found.blame in ("mistake", "bad luck")
    assert (len(found.chances), found.chances[-1]) == (10, 0)
    assert found._repr_svg_().startswith("<svg")
    assert coach.review(opening, "tap:stock " * 9, seconds=None) == found


def test_a_review_names_a_mistake_that_was_there_to_see():
    def is_twenty(game):
        return NAMES["points"](game.data.player) == 20 and cards.start(game).play("Stand").won

    game = next(game for game in map(GAMES["blackjack"], range(200)) if is_twenty(game))
    found = coach.review(game, ["Hit"], seconds=None)
    assert (found.losing_move, found.blame, found.alternatives) == (0, "mistake", ("Stand",))
    assert [costly.better for costly in found.costly_moves] == [("Stand",)]


@pytest.mark.slow
def test_the_review_finds_no_fault_with_a_player_who_followed_the_hints():
    line, fair = [cards.start(short_golf(4))], FairPlayer()
    moves = []
    while plan := complete(fair.plan(fair.sight(line))):
        moves.append(plan[0])
        line.append(line[-1].play(plan[0]))
    found = coach.review(line[0], moves, seconds=None)
    assert (found.costly_moves, len(found.chances)) == ((), len(line))


def test_where_the_search_cannot_decide_nothing_is_claimed(monkeypatch):
    monkeypatch.setattr(general, "MOST_NODES", 30)
    spider = GAMES["spider"]
    found = coach.review(spider(1), [Tap("stock")], seconds=None)
    assert (found.verdicts, found.blame, found.chances) == (("unknown", "unknown"), None, ())
    assert coach.difficulty(spider(1)) == coach.hint(spider(1)).verdict == "unknown"
    with pytest.raises(ValueError, match="could not decide this day"):
        coach.daily(spider, "2026-12-25")
    with pytest.raises(ValueError, match="cannot tell which deals"):
        complete(deals.winnable_number(Deals(spider)))


def test_the_daily_deal_is_the_first_winnable_candidate_of_its_date():
    first = next(winnable(lambda n: short_golf(2026122500 + n)))
    assert coach.daily(short_golf, "2026-12-25") == cards.start(short_golf(2026122500 + first))
    assert coach.daily(klondike.deal, "2026-12-25", draw=3) == klondike.daily("2026-12-25", draw=3)
    with pytest.raises(ValueError, match="no numbered deals"):
        coach.daily(GOLF(1), "2026-12-25")


def test_golf_has_deals_of_each_grade(monkeypatch):
    assert [coach.difficulty(GOLF(n)) for n in (18, 2, 7)] == ["easy", "medium", "unwinnable"]
    monkeypatch.setattr(deals, "random_deal_number", iter([7, 2, 18]).__next__)
    assert complete(deals.winnable_number(Deals(GOLF), "easy")) == 18


def test_a_grade_that_a_game_lacks_is_not_searched_for_for_ever(monkeypatch):
    monkeypatch.setattr(deals, "_MOST_DEALS", 20)
    monkeypatch.setattr(deals, "random_deal_number", iter(range(99)).__next__)
    with pytest.raises(ValueError, match="None of 20 deals of this game was of that difficulty"):
        complete(deals.winnable_number(Deals(GAMES["blackjack"]), "hard"))

"""The coach on the family's own solver and fair player."""

import datetime
import hashlib
import threading
from dataclasses import fields
from functools import reduce
from importlib.resources import files
from itertools import accumulate
from random import Random

import pytest

from cardwidget import SolverWidget, cards, coach, klondike, patience, search
from cardwidget.cards import Tap
from cardwidget.coach import deals
from cardwidget.coach.fair import FairPlayer
from cardwidget.coach.hints import hint_by_sight
from cardwidget.coach.judge import Judge
from cardwidget.core.limits import Limits
from cardwidget.core.slices import complete
from cardwidget.klondike.layout import gesture_of
from cardwidget.locales import LANGUAGES
from cardwidget.patience import fair_player
from cardwidget.patience.definition import parse_game
from cardwidget.patience.position import Position
from cardwidget.patience.rules import DRAW
from cardwidget.patience.solver import searches
from cardwidget.patience.solver.known_deals import known_deals
from cardwidget.patience.solver.part import PatienceSolver
from cardwidget.patience.solver.quick_player import Unknown, play_games, rated_plans
from tests.lengths import length, sample
from tests.patience.mixes import mix, played
from tests.widgets.pages import Page, eventually, is_idle

DAY = datetime.date(2027, 3, 14)


@pytest.fixture
def quick(monkeypatch):
    """A fair player who tries few games."""
    monkeypatch.setattr(fair_player, "_MOST_GAMES", 2)
    monkeypatch.setattr(fair_player, "_NODES_FOR_PLANS", 200)
    fair_player._affordable_games.cache_clear()
    yield
    fair_player._affordable_games.cache_clear()


def easy_opening(game):
    openings = map(game.deal, range(1, 500))
    return next(p for p in openings if search.solve(p, nodes=20_000).verdict == "winnable")


@pytest.mark.parametrize("name", sample(patience.GAMES, 3))
def test_following_the_hints_wins(name):
    position = easy_opening(patience.game(name))
    first = coach.hint(position, seconds=None)
    assert all(first.phrase.text(language).endswith(".") for language in LANGUAGES)
    for _ in range(1000):
        if (hint := coach.hint(position, seconds=None)) is None:
            break
        position = position.play(hint.move)
    assert position.won


def test_a_line_is_shorter_than_the_one_that_the_search_met():
    solutions = [search.solve(patience.game("freecell").deal(n), seconds=None) for n in range(5)]
    assert sum(len(s.moves) for s in solutions) < sum(len(s.best_line) for s in solutions)


def test_where_the_search_gives_up_a_hint_is_a_guess_that_can_be_played():
    for name in ("forty-thieves", "klondike", "klondike,draw=2", "black-hole"):
        judge = Judge(position := parse_game(name).deal(2))
        solution = complete(judge.solve(position, nodes=10))
        way = complete(judge.solver.way_on(solution))
        assert (solution.verdict, bool(way)) == ("unknown", True)
        assert [*accumulate(way, Position.play, initial=position)]


def test_the_review_finds_the_move_that_lost():
    opening = easy_opening(patience.game("freecell", cells=2))
    moves = [move for _, move in played(opening, Random(1), 25) if move]
    review = coach.review(opening, moves, seconds=None)
    line = accumulate(moves, Position.play, initial=opening)
    assert [*review.verdicts] == [search.solve(position).verdict for position in line]
    assert {*review.verdicts} == {"winnable", "unwinnable"}


@pytest.mark.parametrize(
    "game", [*map(patience.game, patience.GAMES[1:]), *map(mix, range(12))], ids=str
)
def test_look_alikes_get_the_same_advice_and_it_is_legal(game, quick):
    *_, (position, _) = played(game.deal(3), rng := Random(3), 12)
    if FairPlayer.of(position).sight([position]).certain:
        assert not any(position.hidden) or len(position.stock) + sum(position.hidden) < 9
        return
    one, other = (
        coach.hint(p, peek=False, seconds=None) for p in (position, cards.redeal(position, rng))
    )
    assert one == other
    assert one is None or one.move in position.legal_moves()


def test_the_quick_player_does_not_peek_within_its_own_games():
    """The player is given a table with stand-ins. Here it is given the real cards."""
    for seed in range(length(60, 400)):
        *_, (position, _) = played(mix(seed).deal(seed), rng := Random(seed), 1 + seed % 30)
        unknown = Unknown(position.hidden, len(position.stock))
        other = FairPlayer.of(position).sight([position]).sample(rng)
        assert rated_plans(position, unknown, 100) == rated_plans(other, unknown, 100), position


def test_the_quick_player_wins_only_what_can_be_won():
    game, wins = patience.game("tripeaks"), 0
    for opening in map(game.deal, range(60)):
        nothing = Unknown((0,) * 28, 0)
        if complete(play_games(opening, nothing, (), range(1), Limits())).cards_left == [0]:
            wins += 1
            assert search.solve(opening).verdict == "winnable"
    assert 5 < wins < 55


def test_it_remembers_what_an_earlier_try_showed():
    opening = patience.game("pyramid").deal(1)
    tried = [*accumulate([cards.Tap("stock")] * 5, Position.play, initial=opening)]
    sight = FairPlayer.of(opening).sight([opening], [tried])
    guess = sight.sample(Random(1))
    assert guess.stock[-5:] == opening.stock[-5:]
    assert guess.stock != opening.stock


@pytest.mark.parametrize("name", ["tripeaks", "klondike,draw=2", "easthaven"])
def test_advice_without_peeking_comes_to_an_end_without_going_in_circles(name, quick):
    line = [parse_game(name).deal(4)]
    while not (sight := (judge := Judge(line[-1])).fair.sight(line)).certain:
        if not isinstance(hint := complete(hint_by_sight(sight, judge)), coach.Hint):
            break
        line.append(line[-1].play(hint.move))
        assert len(line) < 400
    assert len(line) > 15


@pytest.mark.parametrize("draw", [1, 3])
def test_plain_klondike_has_its_own_advice_grades_and_dailies(draw):
    game, own = patience.game("klondike", draw=draw), klondike.deal(2, draw=draw)
    hint, wanted = (coach.hint(p, peek=False, seconds=None) for p in (game.deal(2), own))
    assert (hint.move, hint.reason) == (gesture_of(own, wanted.move), wanted.reason)
    for number in range(3):
        assert coach.difficulty(game.deal(number)) == coach.difficulty(
            klondike.deal(number, draw=draw)
        )
    assert coach.daily(game, DAY).stock == klondike.daily(DAY, draw=draw).stock


def test_each_grade_has_about_a_third_of_a_games_winnable_deals():
    game = patience.game("seahaven", cells=5)
    grades = [coach.difficulty(game.deal(number)) for number in range(45)]
    assert all(7 <= grades.count(grade) <= 23 for grade in deals.GRADES)
    number = complete(deals.winnable_number(game, "easy"))
    assert coach.difficulty(game.deal(number)) == "easy"


DAILY_NUMBERS = {
    "klondike": 12027031400,
    "freecell": 2027031400,
    "bakers-game": 2027031400,
    "eight-off": 2027031400,
    "seahaven": 2027031400,
    "forty-thieves": 12,
    "yukon": 3,
    "russian": 44,
    "easthaven": 4,
    "spider": 13,
    "simple-simon": 3,
    "golf": 2027031405,
    "black-hole": 2027031401,
    "tripeaks": 2027031400,
    "pyramid": 2027031403,
    "spiderette": 8,
}


def test_daily_deals_never_change():
    numbers = {
        name: complete(deals.daily_number(patience.game(name), DAY)) for name in patience.GAMES
    }
    assert numbers == DAILY_NUMBERS


def test_where_random_deals_defy_the_solver_a_known_one_is_taken(monkeypatch):
    monkeypatch.setattr(PatienceSolver, "nodes_for_a_deal", 1)
    game = patience.game("spider", suits=2)
    assert complete(deals.winnable_number(game)) in known_deals(game).numbers


def test_someone_elses_way_to_deal_gets_no_deal_from_the_list():
    game = patience.game("spider", suits=1)
    number = complete(deals.daily_number(cards.deals.Deals(lambda n: game.deal(n + 1)), DAY))
    assert str(number).startswith("20270314")


def listed_games():
    text = files("cardwidget.patience.solver").joinpath("known-deals.tsv").read_text("utf-8")
    return [line.split("\t") for line in text.splitlines()[1:]]


def test_the_lists_of_winnable_deals_never_change():
    text = "".join(f"{name} {gaps}" for name, _, gaps in listed_games())
    assert hashlib.sha256(text.encode()).hexdigest().startswith("cd6ab5566b543e5d")


def test_each_list_is_of_a_game_and_of_deals_that_can_be_won():
    for name, *_ in listed_games():
        numbers = known_deals(game := parse_game(name)).numbers
        assert len(numbers) == 366
        for number in numbers[: length(1, 10)]:
            assert search.solve(game.deal(number), seconds=None).verdict == "winnable"


def test_a_game_that_is_seldom_winnable_still_has_a_daily_deal():
    game = patience.game("freecell", cells=0)
    assert search.solve(coach.daily(game, DAY)).verdict == "winnable"


def test_a_mix_that_cannot_be_decided_says_so_in_its_own_terms(monkeypatch):
    monkeypatch.setattr(searches, "_STARTS_ONCE_FULL", 0)
    monkeypatch.setattr(searches, "_make_room", _no_more_room)
    with pytest.raises(deals.UndecidedError, match="too many ways to play") as error:
        coach.daily(patience.game("spider", spaces=None, columns=(4,) * 16, hidden=None), DAY)
    assert "key" not in str(error.value)


def tapped_pyramid(deal, taps):
    return reduce(patience.Position.play, [DRAW] * taps, patience.game("pyramid").deal(deal))


def test_the_chance_holds_up_while_the_last_cards_of_a_first_pass_are_tapped():
    review = coach.review(tapped_pyramid(6724051, 17), [DRAW] * 8, seconds=None)
    assert review.chances == pytest.approx([1] * 9)
    assert not review.costly_moves


def test_a_pyramid_that_the_quick_player_always_loses_has_the_chance_of_waiting():
    position = tapped_pyramid(7, 10)
    assert coach.review(position, [], seconds=None).chances[0] > 0.4


@pytest.mark.parametrize("name", ["golf", "klondike", "yukon"])
def test_a_subclass_gets_the_general_fair_player_who_sees_no_hidden_card(name):
    class Own(patience.Position):
        pass

    dealt = patience.game(name).deal(1)
    fair = Judge(own := Own(*(getattr(dealt, one.name) for one in fields(dealt)))).fair
    assert type(fair) is FairPlayer
    assert not fair.sight([own]).certain


def test_a_review_names_a_pair_once():
    line, moves, rng = [patience.game("pyramid").deal(3)], [], Random(1)
    while onward := [m for m in line[-1].legal_moves() if line[-1].play(m) not in line]:
        moves.append(rng.choice([m for m in onward if not isinstance(m, Tap)] or onward))
        line.append(line[-1].play(moves[-1]))
    review = coach.review(line[0], moves, seconds=None)
    results = [*map(line[review.losing_move].play, review.alternatives)]
    assert len({result.key() for result in results}) == len(results) > 1


def test_once_every_card_is_known_the_chance_follows_the_verdict():
    review = coach.review(tapped_pyramid(3, 19), [DRAW] * 6, seconds=None)
    assert (review.verdicts[-1], review.chances[-3:]) == ("winnable", pytest.approx([1] * 3))
    assert not review.costly_moves  # Waiting wins in every order.


def test_the_solver_of_a_hint_without_peeking_keeps_to_the_hints_limits(monkeypatch):
    solve, given, cancel = fair_player.solve_in_slices, [], threading.Event()

    def cancelled_at_once(position, limits):
        cancel.set()
        given.append((limits.memory_mb, limits.reached()))
        return solve(position, limits)

    monkeypatch.setattr(fair_player, "solve_in_slices", cancelled_at_once)
    position = tapped_pyramid(3, 21)
    coach.hint(position, peek=False, seconds=None, cancel=cancel)
    assert given == [(12, "cancel")]


def _no_more_room(instance, memory_mb):
    instance.reusable = False
    return searches.SMALL_ARENA


@pytest.mark.parametrize(
    ("text", "ending", "rule"),
    [
        ("russian 3", "stuck cards", "stuck_cards"),
        ("golf 1", "too few partners", "enough_partners"),
        ("seahaven 3", "win", "lazy_cells"),
    ],
)
def test_the_explorer_shows_the_search_and_what_each_rule_is_worth(text, ending, rule, monkeypatch):
    monkeypatch.setattr("cardwidget.patience.solver.trees.MOST_RECORDED", 400)
    monkeypatch.setattr("cardwidget.widgets.explorer.MOST_NODES", 20_000)
    page = Page(widget := SolverWidget(position := patience.parse(text), tab="rules", seconds=0.1))
    eventually(lambda: is_idle(widget))
    assert ending in {entry.traits.ending for entry in widget.tree.entries()}
    rules = {one["name"]: one for one in page.snapshot["rules"] if one["applies"]}
    assert "twins" not in rules
    assert rules[rule]["now"] == search.solve(position).nodes != rules[rule]["flipped"]

    page.send("switch_rule", rule=rule, on=False)
    eventually(lambda: is_idle(widget))
    assert widget.without == (rule,)
    assert widget.tree.searched == patience.solve(position, without=[rule], nodes=20_000).nodes

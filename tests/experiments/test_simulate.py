import csv
import itertools
import sys
from functools import reduce
from xml.etree import ElementTree

import pandas as pd
import pytest

from cardwidget import KlondikeWidget, experiments, klondike, patience, search
from cardwidget.core.intervals import wilson
from cardwidget.klondike import policies
from tests.reference import rows


def replayed(row):
    return reduce(
        klondike.Position.play, row["moves"].split(), klondike.deal(row["deal"], draw=row["draw"])
    )


@pytest.mark.parametrize("draw", [1, 3])
def test_every_row_replays_to_its_outcome(here, draw):
    results = klondike.simulate(policies.greedy, range(1, 41), draw=draw, **here)
    for row in results.rows:
        end = replayed(row)
        assert (row["outcome"] == "won") == end.won
        assert row["cards_up"] == sum(map(len, end.foundations))
        assert row["length"] == len(row["moves"].split())
    assert 0 < results.wins == sum(row["outcome"] == "won" for row in results.rows)
    assert results.wins + results.losses == results.games == 40
    assert results.interval == wilson(results.wins, 40)


def test_positions_serve_as_deals(here, tmp_path):
    starts = [klondike.deal(number, draw=3).play("draw") for number in (1, 2, 3)]
    options = {"checkpoint": tmp_path / "run.jsonl", **here}
    games = klondike.simulate(policies.greedy, starts, **options)
    assert games.rows == klondike.simulate(policies.greedy, iter(starts), **options).rows
    assert [klondike.parse(row["deal"]) for row in games.rows] == starts
    assert KlondikeWidget.replay(games.rows[1]).position == starts[1]
    ceiling = klondike.winnability(starts[1:], nodes=2000, **here)
    assert (games.draw, klondike.compare(games, ceiling).pairs[0].deals) == (3, 2)


def test_a_policy_is_shown_only_the_observation(here):
    shown = []
    klondike.simulate(lambda observation, rng: shown.append(observation), [7], **here)
    assert shown == [klondike.deal(7).observation()]
    assert not hasattr(shown[0].columns[6], "face_down")


def test_a_game_depends_on_the_seed_and_its_deal_and_on_no_other_game(here):
    def moves(deals, seed):
        results = klondike.simulate(policies.random, deals, seed=seed, max_moves=40, **here)
        return {row["deal"]: row["moves"] for row in results.rows}

    assert moves([3, 1, 2], 5)[2] == moves([2], 5)[2] != moves([2], 6)[2]
    assert list(moves([3, 1, 2], 5)) == [3, 1, 2]


def test_failures_are_counted_apart_and_do_not_end_the_run(here):
    openings = {klondike.deal(number).columns[6].face_up: number for number in range(1, 8)}
    assert len(openings) == 7

    def troubled(observation, rng):
        number = openings[observation.columns[6].face_up]
        if number == 1:
            return 1 / 0
        if number == 2:
            sys.exit()
        return {3: "draw", 4: "KS>F", 5: "sideways", 6: 42, 7: None}[number]

    results = klondike.simulate(troubled, range(1, 8), max_moves=30, **here)
    counts = results.errors, results.too_long, results.illegal_moves, results.losses
    assert counts == (2, 1, 3, 1)
    assert [row["deal"] for row in results.failures] == [1, 2, 3, 4, 5, 6]
    assert "return 1 / 0" in results.rows[0]["error"]
    assert "ZeroDivisionError" in repr(results)
    assert results.rows[2]["length"] == 30
    assert results.rows[3]["error"].startswith("Move 1 was KS>F: ")


def test_a_win_on_the_last_move_allowed_is_a_win(here):
    results = klondike.simulate(policies.greedy, range(1, 11), **here)
    won = next(row for row in results.rows if row["outcome"] == "won")
    assert klondike.simulate(policies.greedy, [won["deal"]], max_moves=won["length"], **here).wins


def test_rows_go_to_pandas_and_to_csv(here, tmp_path):
    results = klondike.simulate(policies.greedy, [1, 2, 10**20], **here)
    frame = pd.DataFrame(results.rows)
    assert frame.to_dict("records") == list(results.rows)
    assert results.rows[1:] == list(results.rows)[1:]
    results.to_csv(tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(newline="", encoding="utf-8") as file:
        written = list(csv.DictReader(file))
    assert written == [{name: str(value) for name, value in row.items()} for row in results.rows]


def test_results_draw_themselves_with_the_users_text_escaped(here):
    def broken(observation, rng):
        raise ValueError("<script>\ud800")

    page = klondike.simulate(broken, [1], name="<b>mine</b>", **here)._repr_html_()
    tags = {part.tag.rpartition("}")[2] for part in ElementTree.fromstring(page).iter()}
    assert {"table", "svg", "pre"} <= tags
    assert not {"b", "script"} & tags
    assert "<div>Traceback (most recent call last):</div>" in page


def test_the_progress_bar_counts_the_deals(here, capsys):
    klondike.simulate(policies.greedy, range(3), executor=here["executor"])
    assert "3/3" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"policy": "greedy"}, TypeError, "a policy is a function"),
        ({"policy": lambda observation: None}, TypeError, r"takes \(observation\)"),
        ({"deals": 1000}, TypeError, r"range\(1, 1001\)"),
        ({"deals": []}, ValueError, "got none"),
        ({"deals": range(10**20)}, ValueError, "got more"),
        ({"deals": itertools.count()}, ValueError, "at most 1,000,000 deals from an iterator"),
        ({"deals": [1, klondike.deal(2, draw=3)]}, ValueError, "some of draw 3"),
        ({"deals": [klondike.deal(2, draw=3)], "draw": 1}, ValueError, "no other draw"),
        ({"deals": [klondike.deal(2)], "draw": 3}, ValueError, "no other draw"),
        ({"deals": [1, 2, 1]}, ValueError, "deal 1 is given more than once"),
        ({"deals": [-1]}, ValueError, "from 0 to"),
        ({"deals": [1.5]}, TypeError, "must be an integer"),
        ({"draw": 2}, ValueError, "1 or 3"),
        ({"seed": "x"}, TypeError, "seed"),
        ({"max_moves": 0}, ValueError, "max_moves"),
        ({"executor": 4}, TypeError, "get_executor"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, error, cause):
    with pytest.raises(error, match=cause):
        klondike.simulate(**{"policy": policies.greedy, "deals": [1], **arguments})


@pytest.mark.slow
def test_winnability_agrees_with_the_reference_verdicts(here):
    known = {
        int(row["deal"]): row["verdict"]
        for row in rows("klondike-deals.tsv")[::40]
        if row["draw"] == "3"
    }
    results = klondike.winnability(known, draw=3, nodes=200_000, **here)
    assert all(row["verdict"] in (known[row["deal"]], "unknown") for row in results.rows)
    assert results.winnable > results.unwinnable > 0


def test_unknown_deals_widen_the_interval_and_are_not_losses(here):
    results = klondike.winnability(range(1, 31), draw=3, nodes=60, **here)
    assert results.unknown > 0
    assert results.winnable + results.unwinnable + results.unknown == 30
    assert results.interval == wilson(results.winnable, 30, unknown=results.unknown)


def test_policies_are_compared_on_the_deals_that_they_share(here):
    resigning = klondike.simulate(lambda observation, rng: None, range(1, 61), name="no", **here)
    greedy = klondike.simulate(policies.greedy, itertools.chain(range(21, 61), [99]), **here)
    comparison = klondike.compare(resigning, greedy, resigning)
    up, down = comparison.pairs
    wins = sum(row["outcome"] == "won" for row in greedy.rows[:40])
    assert (up.deals, up.only_first, up.only_second, up.gain) == (40, 0, wins, wins / 40)
    assert 0 < up.interval.low < up.gain < up.interval.high
    assert down.interval == pytest.approx((-up.interval.high, -up.interval.low))
    assert "no → greedy" in repr(comparison)
    ElementTree.fromstring(comparison._repr_html_())


def test_an_unknown_deal_is_no_loss_in_a_comparison_either(here):
    greedy = klondike.simulate(policies.greedy, range(1, 21), **here)
    undecided = klondike.winnability(range(1, 21), nodes=1, **here)
    (pair,) = klondike.compare(greedy, undecided).pairs
    assert pair.only_first == 0
    assert pair.interval.low < 0 < pair.interval.high


def test_results_of_different_games_are_not_compared(here):
    def played(deal, draw):
        return klondike.simulate(policies.greedy, [deal], draw=draw, **here)

    with pytest.raises(ValueError, match="draw 3"):
        klondike.compare(played(1, 1), played(1, 3))
    with pytest.raises(ValueError, match="no deal in common"):
        klondike.compare(played(1, 1), played(2, 1))
    with pytest.raises(TypeError, match="results of simulate"):
        klondike.compare(policies.greedy, policies.fair)


def test_a_patience_takes_the_names_of_deals_and_resumes_them(here, tmp_path):
    game, deals = patience.game("freecell"), ["MS 1", 1, "pysol:100003"]
    for _ in range(2):
        rows = experiments.winnability(game, deals, checkpoint=tmp_path / "c", **here).rows
        assert [row["deal"] for row in rows] == ["ms:1", 1, "pysol:100003"]
        assert [row["nodes"] for row in rows] == [search.solve(game.deal(d)).nodes for d in deals]


@pytest.mark.parametrize(
    ("game", "deals", "message"),
    [
        (patience.game("freecell"), ["ms:1", "MS 1"], "more than once"),
        (patience.game("freecell"), ["seven"], "must be an integer"),
        (patience.game("spider"), ["ms:1"], "Spider"),
        (klondike.deal, ["ms:1"], "must be an integer"),
    ],
)
def test_a_name_that_the_game_cannot_deal_is_refused_at_once(here, game, deals, message):
    with pytest.raises((TypeError, ValueError), match=message):
        experiments.winnability(game, deals, **here)


def test_a_lambda_keeps_the_name_that_checkpoints_hold(here):
    assert klondike.simulate(lambda seen, rng: None, [1], **here).name == "<lambda>"

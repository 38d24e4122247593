"""Every game through the checkers of Gymnasium and PettingZoo, and what they cannot check."""

import pickle
import subprocess
import sys
import warnings
from copy import deepcopy
from functools import cache, partial
from random import Random
from typing import NamedTuple

import cloudpickle
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import DelayObservation, FrameStackObservation
from pettingzoo.test import api_test, seed_test

from cardwidget import SolverWidget, cards, envs, experiments, klondike, patience, pexeso
from cardwidget.cards import Drag, Layout, Pile, Tap
from cardwidget.envs.encoding import Encoder
from cardwidget.experiments.workers import InThisProcess
from cardwidget.games import hearts, prsi
from tests.cards.games import GAMES
from tests.lengths import length
from tests.patience.mixes import mix, played
from tests.patience.tables import table
from tests.widgets.pages import eventually

HERE = {"executor": InThisProcess(), "progress": False}
FOR_SEVERAL = {"pexeso": {"pairs": 6, "players": 3}, "prsi": {"seats": 3}, "hearts": {}}


@cache
def own_env(name):
    return envs.gymnasium(GAMES[name])


def any_action(env, rng):
    return rng.choice(np.flatnonzero(env.action_masks()))


def wander(env, seed, steps):
    """Each observation of a random game."""
    rng, (observation, _) = Random(seed), env.reset(seed=seed)
    for _ in range(steps):
        yield observation
        if not env.action_masks().any():
            return
        observation, *_ = env.step(any_action(env, rng))


@pytest.mark.parametrize("name", envs.IDS)
def test_gymnasiums_checker_passes_on_our_games(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env := gymnasium.make(name).unwrapped, skip_render_check=length(True, False))
    assert env.action_masks().shape == (env.action_space.n,)


@pytest.mark.parametrize("name", ["golf", "freecell", "blackjack"])
def test_gymnasiums_checker_passes_on_the_notebooks_games(name):
    check_env(
        env := own_env(name),
        skip_render_check=length(True, False),
        skip_close_check=length(True, False),
    )
    assert env.action_space.n == {"golf": 8, "freecell": 6360, "blackjack": 2}[name]


@pytest.mark.parametrize("name", FOR_SEVERAL)
@pytest.mark.filterwarnings("ignore:::pettingzoo")
def test_pettingzoos_checker_passes(name, capsys):
    api_test(envs.pettingzoo(name, **FOR_SEVERAL[name]), num_cycles=100)
    seed_test(lambda: envs.pettingzoo(name, **FOR_SEVERAL[name]), num_cycles=10)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize(
    "name", ["klondike", "spider", "tripeaks", "golf", "blackjack", *FOR_SEVERAL]
)
def test_positions_that_look_alike_have_equal_observations(name):
    several = {"opponents": "beginner" if name == "pexeso" else "random"} | FOR_SEVERAL.get(
        name, {}
    )
    env = own_env(name) if name in ("golf", "blackjack") else envs.gymnasium(name, **several)
    rng, differed, distinct = Random(1), 0, set()
    for observation in wander(env, 2, 15):
        for seat in range(env.encoder.seats):
            other = cards.redeal(env.position, rng, seat=seat)
            differed += other != env.position
            assert (
                env.encoder.observe(other, seat) == env.encoder.observe(env.position, seat)
            ).all()
        assert observation in env.observation_space
        distinct.add(observation.tobytes())
    assert differed
    assert len(distinct) > 1


def test_an_observation_has_every_face_up_card_in_its_order():
    for env in (
        envs.gymnasium("spider", suits=1),
        envs.gymnasium("klondike", draw=3),
        envs.gymnasium(hearts, opponents="random"),
    ):
        for observation in wander(env, 1, 30):
            shown = {p.name: p.face_up for p in env.position.layout().seen_by(0) if p.face_up}
            assert {name: up for name, up in env.cards_in(observation).items() if up} == shown


def test_klondikes_quick_rows_are_those_of_its_layout():
    env = envs.gymnasium(klondike.deal, draw=3)
    for _ in wander(env, 1, 40):
        assert env.encoder.look(env.position, 0) == Encoder.look(env.encoder, env.position, 0)


def test_every_legal_move_of_a_patience_has_a_number_that_turns_back():
    for seed, game in enumerate(
        [*map(patience.game, patience.GAMES), *map(mix, range(length(25, 200)))]
    ):
        env = envs.gymnasium(game)
        for position, _ in played(game.deal(seed), Random(seed), 20):
            assert all(env.move(env.action(move)) == move for move in position.legal_moves())


def test_the_numbers_of_the_actions_are_fixed():
    env = gymnasium.make("cardwidget/Klondike-v0", draw=3).unwrapped
    assert [env.action(move) for move in ("draw", "AC>F", "AC>1", "KS>7")] == [0, 1, 2, 416]
    assert [own_env("golf").move(n) for n in (0, 7)] == [Tap("stock"), Drag("column 7", 1, "waste")]
    with pytest.raises(ValueError, match="an action must be from 0 to 416, not 417"):
        env.move(417)


def test_an_illegal_action_changes_nothing_and_a_long_game_is_truncated():
    env = envs.gymnasium("klondike", max_moves=3)
    first, info = env.reset(options={"deal": 7})
    assert env.position == klondike.deal(7)
    assert (info["action_mask"] == env.action_masks()).all()
    steps = [env.step(env.action("KS>F")) for _ in range(3)]
    assert [step[1:4] for step in steps] == [
        (-1, False, False),
        (-1, False, False),
        (-1, False, True),
    ]
    assert (steps[-1][0] == first).all()
    assert steps[-1][4]["illegal"]


def test_the_opponents_moves_do_not_count_against_the_limit():
    env = envs.gymnasium("hearts", seat=3, opponents="random", max_moves=2)
    env.reset(seed=1)
    assert [env.step(env.action_masks().argmax())[3] for _ in range(2)] == [False, True]


def test_the_reward_is_the_win_or_what_the_user_says():
    line = klondike.solve(klondike.deal(2)).moves
    for reward, total in ((None, 1), (lambda before, move, after: move.to == "F", None)):
        (env := envs.gymnasium("klondike", reward=reward)).reset(options={"deal": 2})
        steps = [env.step(env.action(move)) for move in line]
        assert sum(step[1] for step in steps) == (total or sum(move.to == "F" for move in line))
        assert [step[2] for step in steps] == [False] * (len(line) - 1) + [True]


@pytest.mark.parametrize("seat", [0, 2])
def test_a_seats_rewards_add_up_to_its_score(seat):
    env, rng, total, over = (
        envs.gymnasium("hearts", seat=seat, opponents="random"),
        Random(3),
        0,
        False,
    )
    env.reset(seed=5)
    while not over:
        assert env.position.player == seat
        _, reward, over, _, _ = env.step(any_action(env, rng))
        total += reward
    assert total == env.position.scores[seat] != 0


def test_no_seat_gets_anothers_mask_or_cards():
    (env := envs.pettingzoo(prsi, render_mode="ansi")).reset(seed=1)
    assert env.observe("player_0")["action_mask"].any()
    assert not env.observe("player_1")["action_mask"].any()
    assert env.cards_in(env.observe("player_1")["observation"])["hand 0"] == ()
    assert "hand 1: ?? ?? ?? ??\n" in env.render()


def test_a_seed_fixes_the_deals_and_the_opponents():
    def games():
        env = envs.gymnasium("prsi")
        return [*map(bytes, wander(env, 4, 4)), bytes(env.reset()[0]), env.deal]

    assert games() == games()


def play_on(env, steps):
    """Each observation and reward, for the first legal actions."""
    masks = (env.unwrapped.action_masks() for _ in range(steps))
    results = [env.step(mask.argmax()) for mask in masks]
    return [(bytes(observation), reward) for observation, reward, *_ in results]


@pytest.mark.parametrize("twin_of", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(twin_of):
    pexeso_env = envs.gymnasium(pexeso, pairs=4, opponents="random")
    prsi_env = envs.gymnasium(prsi, seats=3, opponents=["easy", "random"])
    for env in (prsi_env, gymnasium.make("cardwidget/Golf-v0"), pexeso_env):
        assert twin_of(env).unwrapped.position is None
        env.reset(seed=1)
        alone = play_on(env, 10)
        env.reset(seed=1)
        play_on(env, 3)
        assert play_on(twin_of(env), 7) == play_on(env, 7) == alone[3:]
    (several := envs.pettingzoo("prsi")).reset(seed=1)
    (twin := twin_of(several)).step(several.action_masks().argmax())
    assert twin.cards_in(twin.observe("player_0")) != several.cards_in(several.observe("player_0"))


def test_a_name_is_one_game_however_it_is_spelt():
    for name in ("klondike", "Klondike", "cardwidget/Klondike-v0"):
        assert envs.gymnasium(name).action_space.n == 417
    assert envs.pettingzoo("Prší").deals.deal(1) == prsi.deal(1)


def test_a_patience_takes_microsofts_numbers():
    (env := envs.gymnasium("freecell")).reset(options={"deal": "ms:11982"})
    assert (env.deal, env.position) == ("ms:11982", patience.game("freecell").deal("ms:11982"))


class WithTheMask(gymnasium.ObservationWrapper):
    def observation(self, observation):
        return np.append(observation, self.unwrapped.action_masks())


def test_an_agent_sees_through_the_wrappers_that_it_was_trained_in():
    scaled = gymnasium.wrappers.NormalizeObservation(gymnasium.make("cardwidget/Golf-v0"))
    env, seen = WithTheMask(gymnasium.wrappers.RecordEpisodeStatistics(scaled)), []
    env.reset(seed=1)
    policy = envs.policy(env, lambda observation, mask: seen.append(observation))
    position = env.unwrapped.position
    policy(patience.game("golf").deal(3), None)
    assert env.unwrapped.position is position
    scaled.update_running_mean = False
    assert (seen[0] == env.reset(options={"deal": 3})[0]).all()


def golf_policy(agent, wrapper=lambda env: env):
    return envs.policy(wrapper(envs.gymnasium("golf")), agent)


@pytest.mark.parametrize("name", ["FreeCell", "Pexeso"])
def test_a_picture_has_one_size_and_shows_cards(name):
    (env := gymnasium.make(f"cardwidget/{name}-v0", render_mode="rgb_array")).reset(seed=1)
    frame = env.render()
    assert (frame.shape, frame.dtype) == ((512, 672, 3), np.uint8)
    assert len(np.unique(frame[::4, ::4].reshape(-1, 3), axis=0)) > 10


@pytest.mark.parametrize("mode", ["sync", pytest.param("async", marks=pytest.mark.slow)])
def test_a_vector_of_games_runs_past_their_ends(mode):
    options = {"vector_kwargs": {"context": "spawn"}} if mode == "async" else {}
    games = gymnasium.make_vec(
        "cardwidget/Golf-v0", 2, vectorization_mode=mode, wrap=True, **options
    )
    _, info = games.reset(seed=1)
    ended = 0
    for _ in range(60):
        _, _, over, _, info = games.step(info["action_mask"].argmax(axis=1))
        ended += over.sum()
    games.close()
    assert ended >= 2


def last_action(observation, mask):
    return np.arange(len(mask))


def test_an_agent_plays_as_a_policy_just_as_in_its_environment():
    for env in (
        envs.gymnasium("tripeaks"),
        own_env("golf"),
        envs.gymnasium("klondike", max_moves=40),
    ):
        policy = pickle.loads(cloudpickle.dumps(envs.policy(env, last_action)))
        (row,) = experiments.simulate(env.deals, policy, [3], max_moves=40, **HERE).rows
        env.reset(options={"deal": 3})
        for move in row["moves"].split():
            action = np.flatnonzero(env.action_masks())[-1]
            assert env.move(action) == env.encoder.notation.parse(move)
            env.step(action)
        assert row["length"] > 10


@pytest.mark.parametrize("game", ["prsi", "pexeso"])
def test_an_agent_sits_in_a_tournament(game):
    class Model:
        def predict(self, observation, action_masks=None, deterministic=False):
            return np.array(
                Random(observation.tobytes()).choice(np.flatnonzero(action_masks))
            ), None

    env = envs.pettingzoo(game, **{"pairs": 3} if game == "pexeso" else {})
    results = experiments.tournament(
        env.deals, [envs.policy(env, Model()), "easy"], games=2, max_moves=300, **HERE
    )
    assert results.standings["Model"].faults == 0


def test_the_explorer_shows_an_agents_first_losing_move():
    golf = patience.game("golf")
    hasty = envs.policy(envs.gymnasium(golf), lambda observation, mask: mask.argmax())
    explorer = SolverWidget(table(golf, "9S8H", stock="2D", waste="7C"), policy=hasty)
    eventually(lambda: explorer.playout)
    assert (explorer.playout.losing, explorer.playout.moves) == (0, (Tap("stock"),))


class WithARareButton(NamedTuple):
    count: int = 0
    won = False

    def layout(self):
        return Layout([Pile("heap", cards.deck(1)[:1], at=(0, 0))])

    def legal_moves(self):
        return ["On", "Back"] + ["Rare"] * (self.count == 40)

    def play(self, move):
        return WithARareButton(self.count + 1 if move == "On" else 0)


def test_a_move_that_random_play_misses_is_named_and_can_be_listed():
    def climb(env):
        env.reset()
        return [env.step(env.action("On")) for _ in range(40)][-1][4]["action_mask"].tolist()

    with pytest.raises(ValueError, match=r"'Rare' has no number.*more_moves="):
        climb(envs.gymnasium(WithARareButton()))
    assert climb(envs.gymnasium(WithARareButton(), more_moves=["Rare"])) == [1, 1, 1]


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: envs.gymnasium("gulf"), "did you mean 'golf'"),
        (lambda: envs.gymnasium("golf", seat=1), "seat must be from 0 to 0"),
        (lambda: envs.gymnasium("prsi", opponents="clever"), "one of 'random', 'easy'"),
        (lambda: envs.gymnasium("hearts", opponents=["easy"]), "3 other seats, not 1"),
        (lambda: envs.gymnasium("golf", render_mode="human"), "'ansi' or 'rgb_array'"),
        (lambda: envs.gymnasium("golf").reset(options={"dael": 7}), "did you mean 'deal'"),
        (lambda: envs.pettingzoo("golf").reset(options={"seed": 7}), "no option 'seed'"),
        (lambda: envs.gymnasium("golf").reset(options=7), "is like {'deal': 7}, not 7"),
        (lambda: envs.gymnasium("golf").step(0), r"call reset\(\)"),
        (lambda: envs.gymnasium("golf", render_mode="ansi").render(), "before render"),
        (lambda: envs.gymnasium("poker"), "the games are pexeso, prsi, hearts, klondike"),
        (lambda: golf_policy(last_action, partial(DelayObservation, delay=1)), "DelayObservation"),
        (
            lambda: golf_policy(last_action, partial(FrameStackObservation, stack_size=2)),
            "cannot do what FrameStackObservation does",
        ),
        (lambda: golf_policy(last_action)(klondike.deal(1), None), "of another game"),
        (lambda: golf_policy(last_action)(table("tripeaks", {}), None), "with other piles"),
        (
            lambda: golf_policy(lambda _, mask: mask * np.nan)(patience.game("golf").deal(1), None),
            "is nan",
        ),
        (lambda: envs.policy(last_action, None), "the environment first"),
        (
            lambda: envs.policy(envs.gymnasium(pexeso), lambda *_: 0.5)(
                pexeso.deal().observation(), None
            ),
            "an action from 0 to 63",
        ),
        (
            lambda: [*wander(envs.gymnasium("golf", reward=lambda *_: None), 1, 2)],
            "must be a number",
        ),
    ],
    ids=lambda said: said if isinstance(said, str) else "",
)
def test_a_mistake_is_named(make, said):
    with pytest.raises((TypeError, ValueError, gymnasium.error.Error), match=said):
        make()


@pytest.mark.slow
def test_without_the_extra_all_else_imports_and_the_error_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None\n"
    code += "from cardwidget import *; from cardwidget import envs"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert run.stderr.endswith('needs gymnasium. In a clone, run: pip install ".[rl]"\n')

"""The Gymnasium environments."""

import copy
import pickle
import subprocess
import sys

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import laberinto as lab

PACMAN = "Laberinto/PacMan-v0"
BATTLE = "Laberinto/BombermanBattle-v0"
IDS = [
    PACMAN,
    "Laberinto/PacManArcade-v0",
    "Laberinto/Bomberman-v0",
    "Laberinto/BombermanAdventure-v0",
    BATTLE,
    "Laberinto/TomJerry-v0",
]
CORRIDOR = lab.Level("######\n#P...#\n######\n")

pytestmark = pytest.mark.filterwarnings("error")


def wander(env, steps):
    """Takes the same random steps each time, and returns what they gave."""
    results = []
    for action in np.random.default_rng(0).integers(5, size=steps):
        results.append(env.step(action))
        if results[-1][2] or results[-1][3]:
            results.append(env.reset())
    return tuple(results)


@pytest.mark.parametrize("obs", ["grid", "features", "pixels", "pixels84"])
@pytest.mark.parametrize("env_id", IDS)
def test_every_environment_passes_check_env(env_id, obs):
    check_env(gym.make(env_id, obs=obs).unwrapped, skip_render_check=True)


def test_the_render_modes_pass_check_env(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("time.sleep", lambda _: None)
    check_env(gym.make(PACMAN, obs="pixels84_rgb").unwrapped)


def test_an_id_imports_the_package_but_no_optional_library():
    code = (
        "import sys, gymnasium;"
        "gymnasium.make('laberinto:Laberinto/PacMan-v0').reset();"
        "assert not {'pettingzoo', 'pygame', 'torch'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_step_eats_one_dot_and_the_last_one_terminates():
    env = gym.make(PACMAN, level=CORRIDOR)
    _, info = env.reset(seed=0)
    assert info["action_mask"].tolist() == [1, 0, 0, 0, 1]
    assert info["action_mask"].dtype == np.int8
    assert env.step("right")[1:4] == (10, False, False)
    masks = env.unwrapped.action_masks()
    assert masks.tolist() == [False, False, True, False, True]
    env.step(np.int8(4))
    _, _, terminated, truncated, info = env.step(lab.Action.RIGHT)
    assert (terminated, truncated) == (True, False)
    assert (info["outcome"], info["score"], info["lives"]) == ("won", 30, 1)


def test_standing_still_is_truncated_at_the_limit():
    env = gym.make(PACMAN, level=CORRIDOR, max_episode_steps=3)
    env.reset(seed=0)
    ends = [env.step("wait")[2:4] for _ in range(3)]
    assert ends == [(False, False), (False, False), (False, True)]


def test_a_step_may_last_a_fixed_number_of_ticks():
    env = gym.make(PACMAN, ticks=3)
    env.reset(seed=0)
    assert [env.step("left")[4]["tick"] for _ in range(3)] == [3, 6, 9]


def test_the_reward_may_weigh_events():
    env = gym.make(PACMAN, level=CORRIDOR, reward={"dot": 2, "step": -0.5})
    env.reset(seed=0)
    assert [env.step(action)[1] for action in ("wait", "right")] == [-0.5, 1.5]


def test_a_sticky_action_is_repeated():
    env = gym.make(PACMAN, level=CORRIDOR, sticky=1)
    env.reset(seed=0)
    assert [env.step(action)[1] for action in ("right", "left")] == [10, 10]


def test_the_names_fit_the_spaces():
    grid, features = (gym.make(BATTLE, obs=it) for it in ("grid", "features"))
    names = grid.unwrapped
    assert len(names.plane_names) == grid.observation_space.shape[0]
    assert (len(names.feature_names),) == features.observation_space.shape
    assert names.action_names[5:] == ("bomb", "detonate")
    assert "kill" in names.event_names


def test_a_seed_starts_the_game_that_it_starts_elsewhere():
    env = gym.make(PACMAN, level=lab.Generated()).unwrapped
    env.reset(seed=7)
    level = lab.generate("pacman", seed=7)
    assert env.game_state() == lab.State("pacman", level=level, seed=7)


def test_each_later_episode_has_a_new_seed_that_starts_it_again():
    env = gym.make(PACMAN, level=lab.Generated()).unwrapped
    first, _ = env.reset(seed=7)
    second, _ = env.reset()
    assert not np.array_equal(first, second)
    assert np.array_equal(env.reset(seed=env.game_seed)[0], second)


def test_environments_without_a_seed_play_different_games():
    envs = [gym.make(PACMAN).unwrapped for _ in range(2)]
    for env in envs:
        env.reset()
    assert envs[0].game_seed != envs[1].game_seed


def test_the_strength_of_the_bots_is_chosen_for_all_or_by_seat():
    def opening(bots):
        env = gym.make(BATTLE, players=3, bots=bots).unwrapped
        env.reset(seed=0)
        return [env.step("wait")[0].tobytes() for _ in range(5)]

    assert opening("weak") == opening({1: "weak", 2: "weak"})
    assert opening("strong") == opening({1: "strong"})
    assert opening("weak") != opening("strong")


@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)
@pytest.mark.parametrize(
    ("env_id", "obs"), [(PACMAN, "pixels84"), (BATTLE, "grid")]
)
def test_a_copy_goes_on_as_the_original_does(env_id, obs, clone):
    env = gym.make(env_id, obs=obs, sticky=0.3, max_episode_steps=12)
    env.reset(seed=2)
    wander(env, 17)
    assert data_equivalence(wander(clone(env), 12), wander(env, 12), True)


def test_a_pickle_that_now_plays_differently_is_refused():
    env = gym.make(BATTLE, bots="weak")
    env.reset(seed=2)
    wander(env, 10)
    with_other_bots = pickle.dumps(env).replace(b"weak", b"fair")
    with pytest.raises(pickle.UnpicklingError, match="bots"):
        pickle.loads(with_other_bots)


def test_the_previous_episode_can_be_saved_after_a_reset(tmp_path):
    env = gym.make(PACMAN).unwrapped
    env.reset(seed=3)
    with pytest.raises(ValueError, match="no previous episode"):
        env.save_replay(tmp_path / "none", previous=True)
    env.step("left")
    env.save_replay(tmp_path / "before")
    env.reset()
    env.save_replay(tmp_path / "after", previous=True)
    env.save_replay(tmp_path / "new")
    before, after, new = (
        (tmp_path / name).read_bytes() for name in ("before", "after", "new")
    )
    assert before == after != new


def test_the_picture_follows_the_game():
    env = gym.make(PACMAN, render_mode="rgb_array")
    env.reset(seed=0)
    before = env.render()
    env.step("left")
    assert before.shape == (360, 640, 3)
    assert not np.array_equal(before, env.render())


def test_a_window_is_shown_every_tick(monkeypatch):
    frames = []
    monkeypatch.setattr(
        "laberinto._window.Window.show", lambda _, frame: frames.append(frame)
    )
    env = gym.make(PACMAN, level=CORRIDOR, render_mode="human", ticks=5)
    env.reset(seed=0)
    env.step("wait")
    frames.clear()
    env.step("right")
    assert len(frames) == 5


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
def test_an_option_that_reset_ignores_gives_a_warning(make):
    with pytest.warns(UserWarning, match="ignores the option 'level'"):
        make(PACMAN).reset(options={"level": CORRIDOR})


def test_stepping_outside_an_episode_asks_for_a_reset():
    env = gym.make(PACMAN, level=lab.Level("####\n#P.#\n####")).unwrapped
    for call in (lambda: env.step(0), env.action_masks, env.game_state):
        with pytest.raises(ResetNeeded, match="no episode has begun"):
            call()
    env.reset()
    env.step("right")
    with pytest.raises(ResetNeeded, match="the episode is over"):
        env.step(0)


@pytest.mark.parametrize(
    ("action", "error"),
    [(5, ValueError), ("bomb", ValueError), (1.0, TypeError), ([1], TypeError)],
)
def test_a_bad_action_is_refused(action, error):
    env = gym.make(PACMAN).unwrapped
    env.reset()
    with pytest.raises(error, match="action"):
        env.step(action)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"obs": "ram"}, ValueError, "obs must be one of 'grid'"),
        ({"ticks": 0}, ValueError, "ticks must be at least 1"),
        ({"ticks": 10**9}, ValueError, "ticks must be at most"),
        ({"sticky": float("nan")}, ValueError, "sticky must be from 0 to 1"),
        ({"sticky": True}, TypeError, "sticky must be a number"),
        ({"reward": "kills"}, TypeError, "reward must be"),
        ({"reward": {"dot": 1}}, ValueError, 'no event "dot"'),
        ({"reward": {"kill": 10**400}}, ValueError, "weight of 'kill'"),
        ({"bots": "hard"}, ValueError, "'weak', 'fair', 'strong'"),
        ({"bots": {0: "weak"}}, ValueError, "seat of a bot"),
        ({"bots": {4: "weak"}}, ValueError, "no seat 4"),
        ({"frameskip": 4}, TypeError, "unknown argument 'frameskip'"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        gym.make(BATTLE, **arguments)

"""The vector environment."""

import copy
import os
import pickle
import signal

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import laberinto as lab

PACMAN = "Laberinto/PacMan-v0"
CORRIDOR = lab.Level("#####\n#P..#\n#####\n")
WAIT, RIGHT = lab.Action.WAIT, lab.Action.RIGHT


def wander(envs, steps):
    """Takes the same random steps each time, and returns what they gave."""
    actions = np.random.default_rng(0).integers(5, size=(steps, envs.num_envs))
    return tuple(envs.step(row) for row in actions)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize(
    ("obs", "threads"), [("grid", 1), ("features", 3), ("pixels84", 2)]
)
def test_it_gives_what_gymnasiums_own_gives(obs, threads, mode):
    arguments = {"obs": obs, "sticky": 0.2, "max_episode_steps": 5}
    ours = gym.make_vec(
        PACMAN, 3, threads=threads, autoreset_mode=mode, **arguments
    )
    theirs = gym.make_vec(
        PACMAN, 3, "sync", {"autoreset_mode": mode}, **arguments
    )
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert data_equivalence(ours.reset(seed=4), theirs.reset(seed=4), True)
    assert data_equivalence(wander(ours, 13), wander(theirs, 13), True)


def test_the_default_limit_is_that_of_a_single_environment():
    envs = gym.make_vec(PACMAN, level=CORRIDOR)
    envs.reset()
    steps = 1
    while not envs.step([WAIT])[3][0]:
        steps += 1
    assert steps == gym.spec(PACMAN).max_episode_steps


def test_without_autoreset_the_caller_resets_the_games_that_ended():
    envs = gym.make_vec(PACMAN, 2, level=CORRIDOR, autoreset_mode="Disabled")
    envs.reset(seed=0)
    envs.step([RIGHT, RIGHT])
    ended = envs.step([RIGHT, lab.Action.LEFT])[2]
    with pytest.raises(ResetNeeded):
        envs.step([WAIT, WAIT])
    _, info = envs.reset(options={"reset_mask": ended})
    assert info["_score"].tolist() == [True, False]
    assert envs.step([WAIT, WAIT])[4]["score"].tolist() == [0, 10]


def test_gymnasiums_wrappers_count_its_episodes():
    envs = gym.make_vec(PACMAN, 2, level=CORRIDOR)
    envs = DictInfoToList(RecordEpisodeStatistics(envs))
    envs.reset(seed=0)
    envs.step([RIGHT, WAIT])
    first, second = envs.step([RIGHT, WAIT])[4]
    assert (first["episode"]["r"], first["episode"]["l"]) == (20, 2)
    assert (first["outcome"], second["outcome"]) == ("won", "playing")


@pytest.mark.parametrize("is_fresh", [True, False])
def test_the_observations_are_fresh_unless_asked_not_to_be(is_fresh):
    envs = gym.make_vec(PACMAN, 2, copy=is_fresh)
    first, _ = envs.reset(seed=0)
    assert np.shares_memory(first, envs.step([2, 2])[0]) != is_fresh


def test_each_game_may_be_given_its_own_seed():
    envs = gym.make_vec(PACMAN, 3)
    envs.reset(seed=10)
    assert envs.game_seeds == (10, 11, 12)
    envs.reset(seed=[5, None, 2**64 - 1])
    assert envs.game_seeds[::2] == (5, 2**64 - 1)
    assert envs.game_state(0) == lab.State("pacman", seed=5)


@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))]
)
def test_a_copy_goes_on_as_the_original_does(clone):
    envs = gym.make_vec(PACMAN, 3, threads=2, sticky=0.3, max_episode_steps=6)
    envs.reset(seed=1)
    wander(envs, 13)
    other = clone(envs)
    assert np.array_equal(other.action_masks(), envs.action_masks())
    assert data_equivalence(wander(other, 10), wander(envs, 10), True)


def test_an_episode_is_saved_after_the_step_that_reset_it(tmp_path):
    envs = gym.make_vec(PACMAN, 2, level=CORRIDOR, autoreset_mode="SameStep")
    single = gym.make(PACMAN, level=CORRIDOR).unwrapped
    envs.reset(seed=8)
    single.reset(seed=9)
    for _ in range(2):
        envs.step([WAIT, RIGHT])
        single.step(RIGHT)
    envs.save_replay(tmp_path / "vector", 1, previous=True)
    single.save_replay(tmp_path / "single")
    vector, single = (tmp_path / "vector", tmp_path / "single")
    assert vector.read_bytes() == single.read_bytes()


def test_it_draws_every_game():
    envs = gym.make_vec(PACMAN, 2, render_mode="rgb_array")
    envs.reset(seed=0)
    envs.step([lab.Action.LEFT, RIGHT])
    first, second = envs.render()
    assert first.shape == (360, 640, 3)
    assert not np.array_equal(first, second)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_it_steps_in_a_process_that_was_forked_after_its_threads_began():
    envs = gym.make_vec(PACMAN, 4, threads=2)
    envs.reset(seed=0)
    wander(envs, 2)
    expected = wander(copy.deepcopy(envs), 3)
    if (child := os.fork()) == 0:
        is_same = False
        try:
            signal.alarm(20)
            is_same = data_equivalence(wander(envs, 3), expected, True)
            envs.close()
        finally:
            os._exit(0 if is_same else 1)
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda it: it.step([0]), ValueError, r"shape \(2,\), not \(1,\)"),
        (lambda it: it.step([0.0, 1.0]), TypeError, "whole numbers"),
        (lambda it: it.step([0, 5]), ValueError, "unknown action 5"),
        (lambda it: it.step([-1, 0]), ValueError, "unknown action -1"),
        (lambda it: it.step([0, 0]), ResetNeeded, "call reset"),
        (lambda it: it.action_masks(), ResetNeeded, "call reset"),
        (lambda it: it.reset(seed=[1]), ValueError, "1 seeds for 2"),
        (lambda it: it.reset(seed=-1), ValueError, "seed must be at least"),
        (lambda it: it.reset(options={"reset_mask": 1}), ValueError, "mask"),
        (lambda it: it.game_state(2), ValueError, "index must be at most 1"),
    ],
)
def test_a_bad_call_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call(gym.make_vec(PACMAN, 2))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"num_envs": 0}, "num_envs must be at least 1"),
        ({"num_envs": 10**12}, "num_envs must be at most"),
        ({"num_envs": 5000, "obs": "pixels"}, "num_envs must be at most"),
        ({"threads": 0}, "threads must be at least 1"),
        ({"autoreset_mode": "never"}, "'NextStep', 'SameStep', 'Disabled'"),
        ({"max_episode_steps": 0}, "max_episode_steps must be at least 1"),
        ({"render_mode": "human"}, "HumanRendering"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        gym.make_vec(PACMAN, **arguments)

"""The adapter for Stable-Baselines3. It is skipped without that library."""

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import laberinto as lab

sb3 = pytest.importorskip("stable_baselines3")

from laberinto.sb3 import VecEnv, make_vec_env  # noqa: E402

PACMAN = "Laberinto/PacMan-v0"
CORRIDOR = lab.Level("#####\n#P..#\n#####\n")


def test_it_gives_what_a_dummy_vec_env_gives():
    arguments = {"level": CORRIDOR, "max_episode_steps": 4}
    ours = VecEnv(PACMAN, 3, **arguments)
    theirs = sb3.common.vec_env.DummyVecEnv(
        [lambda: gym.make(PACMAN, **arguments)] * 3
    )
    assert ours.seed(5) == theirs.seed(5)
    assert np.array_equal(ours.reset(), theirs.reset())
    successes = set()
    for actions in np.random.default_rng(0).integers(5, size=(20, 3)):
        *arrays, infos = ours.step(actions)
        *expected, expected_infos = theirs.step(actions)
        successes |= {info.pop("is_success", None) for info in infos}
        assert data_equivalence((*arrays, *infos), (*expected, *expected_infos))
        assert data_equivalence((*ours.reset_infos,), (*theirs.reset_infos,))
    assert successes == {None, True, False}


def test_the_monitor_counts_its_episodes(tmp_path):
    envs = make_vec_env(PACMAN, 2, seed=0, level=CORRIDOR)
    envs.reset()
    masks = np.stack(envs.env_method("action_masks"))
    assert masks.tolist() == [[True, False, False, False, True]] * 2
    envs.step(np.array([4, 0]))
    episode = envs.step(np.array([4, 0]))[3][0]["episode"]
    assert (episode["r"], episode["l"]) == (20, 2)
    envs.env_method("save_replay", tmp_path / "won", indices=0, previous=True)
    assert (tmp_path / "won").stat().st_size > 0


@pytest.mark.parametrize(
    ("policy", "obs"), [("MlpPolicy", "features"), ("CnnPolicy", "pixels84")]
)
def test_ppo_trains_on_it(policy, obs):
    envs = make_vec_env(PACMAN, 4, obs=obs, max_episode_steps=5)
    model = sb3.PPO(policy, envs, n_steps=8, batch_size=32, n_epochs=1, seed=0)
    assert len(model.learn(32).ep_info_buffer) == 4

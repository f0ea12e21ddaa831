"""Trains with RLlib's PPO: on Pac-Man, and then on a battle by self-play.

    pip install "ray[rllib]" torch
    python examples/rllib.py

It starts a Ray of its own on loopback, with no usage reports. Even so, Ray
asks the cloud providers' metadata addresses where it is running.
"""

import argparse
import os
from typing import Any

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
# Despite its name, this keeps Ray on loopback on every system.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

import ray
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.env.wrappers.pettingzoo_env import ParallelPettingZooEnv
from ray.tune.registry import register_env

import laberinto as lab


def pacman() -> PPOConfig:
    """One agent. The id names our package, so each worker imports it."""
    return PPOConfig().environment(
        "laberinto:Laberinto/PacMan-v0",
        env_config={"obs": "features", "reward": {"dot": 0.1, "death": -1}},
    )


def battle() -> PPOConfig:
    """Four agents, which share one policy."""

    def make(arguments: dict[str, Any]) -> ParallelPettingZooEnv:
        return ParallelPettingZooEnv(lab.battle.parallel_env(**arguments))

    register_env("battle", make)
    return (
        PPOConfig()
        .environment("battle", env_config={"players": 4, "obs": "features"})
        .multi_agent(
            policies={"bomber"}, policy_mapping_fn=lambda *_, **__: "bomber"
        )
    )


def main() -> None:
    """Trains on each, and prints how the episodes went."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--iterations", type=int, default=1)
    arguments = parser.parse_args()
    ray.init("local", include_dashboard=False)
    for configure in (pacman, battle):
        config = configure().env_runners(num_env_runners=1)
        config.training(train_batch_size_per_learner=1000, num_epochs=4)
        algorithm = config.build_algo()
        for _ in range(arguments.iterations):
            episodes = algorithm.train()["env_runners"]
            print(
                f"{configure.__name__}: "
                f"{episodes['episode_len_mean']:.0f} steps an episode, "
                f"mean return {episodes['episode_return_mean']:.2f}"
            )
        algorithm.stop()
    ray.shutdown()


if __name__ == "__main__":
    main()

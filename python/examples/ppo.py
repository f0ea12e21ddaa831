"""PPO: a neural network learns Pac-Man, and is tested on mazes that are new.

It needs `pip install "./python[sb3]" matplotlib`. It saves the network as
`ppo.zip`, and the learning curve as `ppo.png`.
"""

import argparse
import dataclasses
import time
from collections.abc import Callable
from pathlib import Path

import gymnasium as gym
import numpy as np
import torch
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, PercentFormatter
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.utils import ConstantSchedule

import laberinto as lab
from laberinto.sb3 import make_vec_env

Policy = Callable[[NDArray[np.float32], NDArray[np.int8]], NDArray[np.int64]]
"""Chooses an action for each game, from its features and its action mask."""

ENV_ID = "laberinto:Laberinto/PacMan-v0"
GAMES = 64
"""How many games it trains on at a time."""
ROLLOUT_STEPS = 64
"""How many steps it plays in each game between two updates."""
REWARD = {"dot": 0.1, "big_dot": 0.1, "ghost": 0.5, "death": -5, "win": 1}
LEARNING_RATE = 1e-3
"""The rate at first. It falls towards 0 as the time runs out."""
FIRST_TRAINING_SEED = 1_000_000
"""The test mazes have the seeds from 0, so training keeps away from those."""
TEST_SPACING = 1.5
"""Each test comes after this many times the steps of the one before."""


@dataclasses.dataclass
class Result:
    """How a policy did on each of the test mazes."""

    scores: NDArray[np.int64]
    wins: NDArray[np.bool_]

    def __str__(self) -> str:
        return f"{self.scores.mean():5.0f} points, {self.wins.mean():4.0%} won"


Curve = dict[int, Result]
"""The result of each test, by the steps of training before it."""


def test(policy: Policy, mazes: int) -> Result:
    """Plays one game on each of the first generated `mazes`."""
    envs = gym.make_vec(ENV_ID, mazes, obs="features", level=lab.Generated())
    features, info = envs.reset(seed=0)
    result = Result(np.zeros(mazes, np.int64), np.zeros(mazes, np.bool_))
    playing = np.ones(mazes, np.bool_)
    while playing.any():
        actions = policy(features, info["action_mask"])
        features, _, terminated, truncated, info = envs.step(actions)
        result.scores[playing] = info["score"][playing]
        result.wins[playing] = info["outcome"][playing] == "won"
        playing &= ~(terminated | truncated)
    envs.close()
    return result


def random_policy(seed: int) -> Policy:
    """Returns a policy that takes any legal action."""
    random = np.random.default_rng(seed)
    return lambda _, masks: (random.random(masks.shape) * masks).argmax(axis=1)


def best_policy(model: PPO) -> Policy:
    """Returns a policy that takes the action that `model` likes best."""
    return lambda features, _: model.predict(features, deterministic=True)[0]


def train(minutes: float, mazes: int, seed: int) -> tuple[PPO, Curve]:
    """Returns a trained model, and the results of its tests."""
    envs = make_vec_env(
        ENV_ID, GAMES, obs="features", level=lab.Generated(), reward=REWARD
    )
    model = PPO(
        "MlpPolicy",
        envs,
        n_steps=ROLLOUT_STEPS,
        batch_size=1024,
        n_epochs=4,
        gamma=0.97,
        ent_coef=0.01,
        seed=FIRST_TRAINING_SEED + seed * GAMES,
        device="cpu",
    )
    began, elapsed = time.monotonic(), 0.0
    curve: Curve = {}
    while elapsed < minutes:
        rate = LEARNING_RATE * (1 - elapsed / minutes)
        model.lr_schedule = ConstantSchedule(rate)
        model.learn(GAMES * ROLLOUT_STEPS, reset_num_timesteps=False)
        steps, elapsed = model.num_timesteps, (time.monotonic() - began) / 60
        if steps >= TEST_SPACING * max(curve, default=0) or elapsed >= minutes:
            curve[steps] = test(best_policy(model), mazes)
            print(f"{elapsed:4.1f} min, {steps:10,} steps: {curve[steps]}")
    return model, curve


def draw(curve: Curve, chance: Result, path: Path) -> None:
    """Saves the learning `curve` as a picture, beside random play."""
    figure = Figure(figsize=(9, 4), dpi=110, layout="constrained")
    figure.suptitle(
        f"PPO on {len(chance.scores)} Pac-Man mazes that it has never seen",
        weight="bold",
    )
    left, right = figure.subplots(1, 2, sharex=True)
    right.yaxis.set_major_formatter(PercentFormatter(1))
    steps = list(curve)
    for axes, title, field in (
        (left, "Mean score", "scores"),
        (right, "Games won", "wins"),
    ):
        games = np.array([getattr(it, field) for it in curve.values()])
        mean = games.mean(axis=1)
        margin = 1.96 * games.std(axis=1) / np.sqrt(games.shape[1])
        axes.plot(steps, mean, "o-", markersize=3, label="PPO", clip_on=False)
        axes.fill_between(
            steps, mean - margin, mean + margin, alpha=0.2, label="95% interval"
        )
        axes.axhline(
            getattr(chance, field).mean(),
            c="tab:orange",
            linestyle="--",
            label="Random legal actions",
            clip_on=False,
            zorder=3,
        )
        axes.set(title=title, xlabel="Steps of training", xscale="log")
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.set_ylim(bottom=0, top=1 if axes is right else None)
        axes.xaxis.set_minor_formatter(NullFormatter())
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.3)
    entries = left.get_legend_handles_labels()
    figure.legend(*entries, loc="outside lower right", ncols=3, frameon=False)
    figure.savefig(path)


def watch(model: PPO, seed: int) -> None:
    """Shows `model` on the generated maze of `seed`."""

    def act(state: lab.State) -> int:
        return int(model.predict(state.features(), deterministic=True)[0])

    lab.watch(act, "pacman", level=lab.generate("pacman", seed=seed))


def main() -> None:
    """Trains a model and saves it, or else shows one that was saved."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--mazes", type=int, default=200, help="for each test")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--model", type=Path, default="ppo.zip")
    parser.add_argument("--curve", type=Path, default="ppo.png", help="or .svg")
    parser.add_argument("--watch", action="store_true", help="and do not train")
    arguments = parser.parse_args()
    if arguments.watch:
        return watch(PPO.load(arguments.model, device="cpu"), arguments.seed)
    if not arguments.minutes > 0:
        parser.error("--minutes must be more than 0")
    for path in (arguments.model, arguments.curve):
        path.parent.mkdir(parents=True, exist_ok=True)

    # The network is too small to gain from more threads.
    torch.set_num_threads(1)
    chance = test(random_policy(arguments.seed), arguments.mazes)
    print(f"Random legal actions:       {chance}")
    model, curve = train(arguments.minutes, arguments.mazes, arguments.seed)
    model.save(arguments.model)
    draw(curve, chance, arguments.curve)
    print(f"Saved {arguments.model} and {arguments.curve}.")


if __name__ == "__main__":
    main()

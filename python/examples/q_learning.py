"""Q-learning: Pac-Man learns what each feature of a direction is worth.

It trains on newly generated mazes, and prints how well it plays.
"""

import argparse
from collections.abc import Callable

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

import laberinto as lab

Array = NDArray[np.floating]

GAMES = 64
"""How many games it plays at a time."""
REWARD = {"dot": 0.1, "big_dot": 0.1, "ghost": 0.5, "death": -5, "win": 1}
DISCOUNT = 0.9
LEARNING_RATE = 0.05
EXPLORATION = 0.05
"""The chance of a random move at first. It falls to 0 by the end."""
REPORTS = 10

WALKS = [lab.Action.UP, lab.Action.LEFT, lab.Action.DOWN, lab.Action.RIGHT]


def by_direction(features: Array, length: int) -> Array:
    """Cuts each game's features into a row of `length` for each direction."""
    return features[:, : 4 * length].reshape(-1, 4, length)


def q_values(weights: Array, rows: Array) -> Array:
    """Returns what each direction is worth. A wall is never worth choosing."""
    is_open = rows[:, :, 0] > 0
    return np.where(is_open, rows @ weights, -np.inf)


def train(steps: int, seed: int) -> dict[str, float]:
    """Plays `steps` in each game, and returns the weight of each feature."""
    envs = gym.make_vec(
        "laberinto:Laberinto/PacMan-v0",
        GAMES,
        obs="features",
        level=lab.Generated(),
        reward=REWARD,
        autoreset_mode=gym.vector.AutoresetMode.SAME_STEP,
    )
    names = [name[3:] for name in envs.feature_names if name.startswith("up_")]
    weights = np.zeros(len(names))
    random, games = np.random.default_rng(seed), np.arange(GAMES)
    rows = by_direction(envs.reset(seed=seed)[0], len(names))
    scores, wins = [], []

    for step in range(1, steps + 1):
        # Choose the best direction, or now and then any open one.
        values = q_values(weights, rows)
        explores = random.random(GAMES) < EXPLORATION * (1 - step / steps)
        noise = random.random(values.shape) * np.where(explores, 1e6, 1e-6)[:, None]
        ways = (values + noise).argmax(axis=1)

        features, rewards, terminated, truncated, info = envs.step(1 + ways)
        next_rows = by_direction(features, len(names))
        ended = terminated | truncated

        # Move the weights so that the value gets nearer to what followed.
        future = np.where(ended, 0, q_values(weights, next_rows).max(axis=1))
        errors = rewards + DISCOUNT * future - values[games, ways]
        weights += LEARNING_RATE * errors @ rows[games, ways] / GAMES
        rows = next_rows

        if ended.any():
            scores.extend(info["final_info"]["score"][ended])
            wins.extend(info["final_info"]["outcome"][ended] == "won")
        if step % max(1, steps // REPORTS) == 0 and scores:
            print(
                f"{step * GAMES:>9,} steps: {np.mean(scores):5.0f} points, "
                f"{np.mean(wins):4.0%} won"
            )
            scores, wins = [], []
    return dict(zip(names, weights, strict=True))


def agent(weights: dict[str, float]) -> Callable[[lab.State], lab.Action]:
    """Returns an `act` that takes the direction with the highest value."""
    vector = np.array(list(weights.values()))

    def act(state: lab.State) -> lab.Action:
        rows = by_direction(state.features()[None], len(vector))
        return WALKS[q_values(vector, rows).argmax()]

    return act


def main() -> None:
    """Trains, and prints what was learnt."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000, help="for each game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--watch", action="store_true", help="show a game after")
    arguments = parser.parse_args()

    weights = train(arguments.steps, arguments.seed)
    for name, weight in weights.items():
        print(f"{name:>13} {weight:+.2f}")
    if arguments.watch:
        lab.watch(agent(weights), "pacman")


if __name__ == "__main__":
    main()

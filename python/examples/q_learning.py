"""Q-learning: Pac-Man learns what each feature of a direction is worth.

It trains on newly generated mazes, and prints how well it plays.
"""

import argparse
from collections.abc import Callable
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

import laberinto as lab

Array = NDArray[np.floating]

REWARD = {"dot": 0.1, "big_dot": 0.1, "ghost": 0.5, "death": -5, "win": 1}
DISCOUNT = 0.9
LEARNING_RATE = 0.001
EXPLORATION = 0.05
"""The chance of a random move at first. It is 0 for the last half."""

WALKS = [lab.Action.UP, lab.Action.LEFT, lab.Action.DOWN, lab.Action.RIGHT]


def by_direction(features: Array, weights: Array) -> Array:
    """Cuts the features into a row for each direction."""
    return features[: 4 * len(weights)].reshape(4, -1)


def q_values(rows: Array, weights: Array) -> Array:
    """Returns what each direction is worth. A wall is never worth choosing."""
    is_open = rows[:, 0] > 0
    return np.where(is_open, rows @ weights, -np.inf)


def learn(
    env: gym.Env,
    weights: Array,
    exploration: float,
    random: np.random.Generator,
) -> dict[str, Any]:
    """Plays one game, and improves `weights`. Returns the game's last info."""
    features, info = env.reset(seed=int(random.integers(2**32)))
    rows, is_over = by_direction(features, weights), False
    while not is_over:
        values = q_values(rows, weights)
        way = values.argmax()
        if random.random() < exploration:
            way = random.choice(np.flatnonzero(values > -np.inf))

        features, reward, terminated, truncated, info = env.step(WALKS[way])
        next_rows = by_direction(features, weights)

        # Move the weights, so that the value gets nearer to what followed.
        future = 0 if terminated else q_values(next_rows, weights).max()
        error = reward + DISCOUNT * future - values[way]
        weights += LEARNING_RATE * error * rows[way]
        rows, is_over = next_rows, terminated or truncated
    return info


def train(games: int, seed: int) -> dict[str, float]:
    """Plays this many `games`, and returns the weight of each feature."""
    env = gym.make(
        "laberinto:Laberinto/PacMan-v0",
        obs="features",
        level=lab.Generated(),
        reward=REWARD,
    )
    names = [
        name.removeprefix("up_")
        for name in env.get_wrapper_attr("feature_names")
        if name.startswith("up_")
    ]
    weights, random = np.zeros(len(names)), np.random.default_rng(seed)
    ends = []
    for game in range(1, games + 1):
        exploration = EXPLORATION * max(0, 1 - 2 * game / games)
        ends.append(learn(env, weights, exploration, random))
        # It learns fastest at first, so report after games 1, 2, 4, 8...
        if game.bit_count() == 1 or game == games:
            score = np.mean([end["score"] for end in ends])
            wins = np.mean([end["outcome"] == "won" for end in ends])
            print(f"Up to game {game:3}: {score:5.0f} points, {wins:4.0%} won")
            ends.clear()
    return dict(zip(names, weights, strict=True))


def agent(weights: dict[str, float]) -> Callable[[lab.State], lab.Action]:
    """Returns an `act` that takes the direction with the highest value."""
    vector = np.array(list(weights.values()))

    def act(state: lab.State) -> lab.Action:
        rows = by_direction(state.features(), vector)
        return WALKS[q_values(rows, vector).argmax()]

    return act


def main() -> None:
    """Trains, and prints what was learnt."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=256)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--watch", action="store_true", help="show a game after"
    )
    arguments = parser.parse_args()

    weights = train(arguments.games, arguments.seed)
    for name, weight in weights.items():
        print(f"{name:>13} {weight:+.2f}")
    if arguments.watch:
        lab.watch(agent(weights), "pacman")


if __name__ == "__main__":
    main()

"""The games as a vector environment of Stable-Baselines3.

Example:
    >>> from stable_baselines3 import PPO
    >>> from laberinto.sb3 import make_vec_env
    >>> envs = make_vec_env("Laberinto/PacMan-v0", 64, obs="features")
    >>> model = PPO("MlpPolicy", envs, n_steps=64).learn(100_000)
"""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from laberinto._env_task import Observation
from laberinto._vector import VectorEnv

try:
    from stable_baselines3.common import vec_env
    from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices
except ModuleNotFoundError as error:
    error.add_note("laberinto.sb3 needs: pip install stable-baselines3")
    raise

__all__ = ["VecEnv", "make_vec_env"]


def make_vec_env(
    env_id: str, n_envs: int = 1, *, seed: int | None = None, **arguments: Any
) -> vec_env.VecMonitor:
    """Returns a `VecEnv` in a `VecMonitor`, which logs the episodes' returns.

    Args:
        env_id: The id of one of Laberinto's environments.
        n_envs: How many games there are.
        seed: The first game's seed. The others have the numbers that follow.
        **arguments: Those of `gymnasium.make_vec`, such as `obs` or `threads`.
    """
    envs = VecEnv(env_id, n_envs, **arguments)
    if seed is not None:
        envs.seed(seed)
    return vec_env.VecMonitor(envs)


class VecEnv(vec_env.VecEnv):
    """Many games that step together in Rust, by Stable-Baselines3's rules.

    Args:
        env_id: The id of one of Laberinto's environments.
        n_envs: How many games there are.
        **arguments: Those of `gymnasium.make_vec`, such as `obs` or `threads`.

    Attributes:
        games: The Gymnasium vector environment that plays them. It has the
            names of the planes, `save_replay` and the rest.
    """

    def __init__(self, env_id: str, n_envs: int = 1, **arguments: Any) -> None:
        if fixed := arguments.keys() & {"autoreset_mode", "copy"}:
            raise TypeError(
                f"Stable-Baselines3 does not let {min(fixed)} be chosen"
            )
        if "Laberinto/" not in env_id:
            raise ValueError(f"{env_id!r} is not an id of Laberinto's")
        games = gymnasium.make_vec(
            env_id,
            n_envs,
            "vector_entry_point",
            autoreset_mode=AutoresetMode.SAME_STEP,
            **arguments,
        )
        assert isinstance(games, VectorEnv)
        self.games = games
        self.spec = games.spec
        self._actions = np.zeros(games.num_envs, np.int64)
        super().__init__(
            games.num_envs,
            games.single_observation_space,
            games.single_action_space,
        )
        self.metadata["render_fps"] = games.metadata["render_fps"]

    def reset(self) -> Observation:
        """Starts new games, with the seeds that `seed` has set, if any."""
        observations, info = self.games.reset(seed=self._seeds)
        self.reset_infos = _split(info)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[np.int64]) -> None:
        """Keeps the actions for `step_wait`."""
        self._actions = actions

    def step_wait(
        self,
    ) -> tuple[
        Observation,
        NDArray[np.float32],
        NDArray[np.bool_],
        list[dict[str, Any]],
    ]:
        """Plays one action in each game, and resets those that end."""
        observations, rewards, terminated, truncated, info = self.games.step(
            self._actions
        )
        dones = terminated | truncated
        infos = _split(info)
        for index, is_done in enumerate(dones.tolist()):
            if not is_done:
                infos[index]["TimeLimit.truncated"] = False
                continue
            self.reset_infos[index] = infos[index]
            final = {
                key: values[index] if values.ndim > 1 else values.item(index)
                for key, values in info["final_info"].items()
                if not key.startswith("_")
            }
            infos[index] = final | {
                "terminal_observation": info["final_obs"][index],
                "TimeLimit.truncated": not terminated[index],
                "is_success": final["outcome"] == "won",
            }
        return observations, rewards.astype(np.float32), dones, infos

    def close(self) -> None:
        """Ends the threads."""
        self.games.close()

    def get_images(self) -> Sequence[NDArray[np.uint8] | None]:
        """Returns every game's picture, if `render_mode` is `"rgb_array"`."""
        return self.games.render() or [None] * self.num_envs

    def get_attr(
        self, attr_name: str, indices: VecEnvIndices = None
    ) -> list[Any]:
        """Returns an attribute of `games`, once for each of `indices`."""
        value = getattr(self.games, attr_name)
        return [value for _ in self._get_indices(indices)]

    def set_attr(
        self, attr_name: str, value: Any, indices: VecEnvIndices = None
    ) -> None:
        """Refuses, since the games are not Python objects."""
        raise AttributeError(
            f"cannot set {attr_name!r}: the games' settings are fixed when "
            "they are made"
        )

    def env_method(
        self,
        method_name: str,
        *method_args: Any,
        indices: VecEnvIndices = None,
        **method_kwargs: Any,
    ) -> list[Any]:
        """Calls `action_masks`, `game_state` or `save_replay` on some games."""
        chosen = self._get_indices(indices)
        if method_name == "action_masks":
            return list(self.games.action_masks()[list(chosen)])
        if method_name not in ("game_state", "save_replay"):
            raise AttributeError(
                f"cannot call {method_name!r} on one game: only action_masks, "
                "game_state and save_replay can be"
            )
        method = getattr(self.games, method_name)
        return [method(*method_args, index=i, **method_kwargs) for i in chosen]

    def env_is_wrapped(
        self, wrapper_class: type, indices: VecEnvIndices = None
    ) -> list[bool]:
        """Returns false for each game, since none has a wrapper of its own."""
        return [False for _ in self._get_indices(indices)]


def _split(info: dict[str, Any]) -> list[dict[str, Any]]:
    """Turns a dictionary of arrays into a dictionary for each game."""
    keys = ("score", "lives", "stage", "tick", "outcome")
    columns = [info[key].tolist() for key in keys]
    return [
        {
            "action_mask": mask,
            "score": score,
            "lives": lives,
            "stage": stage,
            "tick": tick,
            "outcome": outcome,
        }
        for mask, score, lives, stage, tick, outcome in zip(
            info["action_mask"], *columns, strict=True
        )
    ]

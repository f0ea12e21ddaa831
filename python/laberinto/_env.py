"""The Gymnasium environments, and their ids."""

import os
from pathlib import Path
from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from laberinto import _checks, _env_task, _native
from laberinto._actions import ActionLike
from laberinto._env_screen import Screen
from laberinto._env_task import Bots, Names, Observation, TaskArguments

IDS = {
    "PacMan": ("pacman", "standard", 2_000),
    "PacManArcade": ("pacman", "arcade", 27_000),
    "Bomberman": ("bomberman", "standard", 27_000),
    "BombermanAdventure": ("bomberman", "adventure", 27_000),
    "BombermanBattle": ("bomberman", "battle", 27_000),
    "TomJerry": ("tomjerry", "standard", 5_000),
}
"""The game, the mode and the limit of steps of each environment."""


class Env(Names, gymnasium.Env[Observation, ActionLike]):
    """One game, in which an agent plays the first seat.

    Make it with `gymnasium.make`, which adds the limit of steps.

    Args:
        game: `"pacman"`, `"bomberman"` or `"tomjerry"`.
        mode: One of the game's modes. By default, it is the first.
        bots: The strength of the other players: `"weak"`, `"fair"`,
            `"strong"`, or a dictionary that has one for some seats.
        render_mode: `"rgb_array"`, or `"human"` for a window.
        **arguments: `level`, `stage`, `players` and `options` say what is
            played. `obs` is `"grid"`, `"features"`, `"pixels"`, `"pixels84"`
            or `"pixels84_rgb"`. `ticks` is the length of a step, which
            otherwise reaches the next cell. `reward` is `"score"`, or a weight
            for some of `event_names`. `sticky` is the probability that the last
            action is repeated in place of the chosen one.
    """

    metadata: dict[str, Any] = {"render_modes": ["human", "rgb_array"]}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        mode: str | None = None,
        *,
        bots: Bots = "strong",
        render_mode: str | None = None,
        **arguments: Unpack[TaskArguments],
    ) -> None:
        self._task = task = _env_task.make_task(
            game,
            mode,
            bots=bots,
            has_one_agent=True,
            max_episode_steps=None,
            render_mode=render_mode,
            **arguments,
        )
        self._native = _native.Environment(task)
        self._screen = Screen(render_mode)
        self.render_mode = render_mode
        self.metadata = self.metadata | {
            "render_fps": _env_task.steps_per_second(task)
        }
        self.observation_space = _env_task.observation_space(task)
        self.action_space = _env_task.action_space(task)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the game of `seed`, or else the one that follows the last."""
        seed = None if seed is None else _checks.seed(seed)
        _env_task.check_reset_options(options)
        super().reset(seed=seed)
        if seed is None and not self._native.has_begun:
            seed = _env_task.first_seed(self.np_random)
        self._native.reset(seed)
        self._screen.play(self._native)
        observation, _, _, _, info = self._native.result(0)
        return observation, info

    def step(
        self, action: ActionLike
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays one action, which is given by its number or by its name."""
        self._native.step([action])
        self._screen.play(self._native)
        return self._native.result(0)

    def render(self) -> NDArray[np.uint8] | None:
        """Returns the game's picture, if `render_mode` is `"rgb_array"`."""
        return self._screen.render(self._native)

    def close(self) -> None:
        """Closes the window, if there is one."""
        self._screen.close()

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions would have an effect, for sb3-contrib."""
        return self._native.action_mask(0).astype(np.bool_)

    @property
    def game_seed(self) -> int:
        """The seed with which `reset` starts this same game again."""
        return self._native.seed

    def game_state(self) -> _native.State:
        """Returns the game as a `State`, in which to search."""
        return self._native.state(0)

    def save_replay(
        self, path: str | os.PathLike[str], *, previous: bool = False
    ) -> None:
        """Saves the episode so far as a replay that the arcade plays.

        Args:
            path: The file to write.
            previous: Whether to save the episode before the last reset instead.
        """
        Path(path).write_bytes(self._native.replay(previous))


def register() -> None:
    """Adds the environments to Gymnasium's registry."""
    for name, (game, mode, max_episode_steps) in IDS.items():
        gymnasium.register(
            f"Laberinto/{name}-v0",
            entry_point="laberinto._env:Env",
            vector_entry_point="laberinto._vector:VectorEnv",
            max_episode_steps=max_episode_steps,
            kwargs={"game": game, "mode": mode},
        )

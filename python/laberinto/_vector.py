"""Gymnasium's vector environment, which steps in Rust."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from laberinto import _checks, _env_task, _native
from laberinto._env_task import Bots, Names, Observation, TaskArguments

MAX_ENVS = 16_384
MAX_ENVS_WITH_PICTURES = 2_048
"""Each of these keeps what it needs to draw."""
MAX_BATCH_BYTES = 2**28
"""Gymnasium's space of a batch takes several times as much again."""
MAX_THREADS = 256
_OUTCOMES = np.array(["playing", "won", "lost"], dtype=object)


class VectorEnv(Names, gymnasium.vector.VectorEnv):
    """Many games that step together, on several threads and without the GIL.

    Make it with `gymnasium.make_vec`. It gives the same results as single
    environments, on any number of threads.

    Args:
        game: As for a single environment.
        mode: As for a single environment.
        num_envs: How many games there are.
        threads: How many threads step them. By default, as many as the batch
            can keep busy, up to one for each core.
        autoreset_mode: When a game that has ended is reset.
        copy: If it is false, every step returns the same array of observations,
            and overwrites it.
        max_episode_steps: The steps after which an episode is truncated.
        bots: As for a single environment.
        render_mode: `"rgb_array"`, for `render` to return every game's picture.
        **arguments: As for a single environment.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "render_modes": ["rgb_array"],
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str,
        mode: str | None = None,
        *,
        num_envs: int = 1,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        max_episode_steps: int | None = None,
        bots: Bots = "strong",
        render_mode: str | None = None,
        **arguments: Unpack[TaskArguments],
    ) -> None:
        if render_mode == "human":
            raise ValueError(
                'a vector environment has only the render_mode "rgb_array": '
                "gymnasium.wrappers.vector.HumanRendering shows it in a window"
            )
        self._task = task = _env_task.make_task(
            game,
            mode,
            bots=bots,
            has_one_agent=True,
            max_episode_steps=max_episode_steps,
            render_mode=render_mode,
            **arguments,
        )
        self.num_envs = _checks.whole_number(
            "num_envs", num_envs, 1, _max_envs(task, render_mode)
        )
        self.threads = _threads(threads, task, self.num_envs)
        self.autoreset_mode = _autoreset_mode(autoreset_mode)
        self.copy = copy
        self.render_mode = render_mode
        self.metadata = self.metadata | {
            "autoreset_mode": self.autoreset_mode,
            "render_fps": _env_task.steps_per_second(task),
        }
        self.single_observation_space = _env_task.observation_space(task)
        self.single_action_space = _env_task.action_space(task)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._native = _native.Batch(
            task, self.num_envs, self.autoreset_mode.value, self.threads
        )
        self._has_begun = False
        self._allocate()

    def __getstate__(self) -> dict[str, Any]:
        # These are large, and `_allocate` makes them again.
        large = {"observation_space", "_observations", "_endings"}
        return {k: v for k, v in vars(self).items() if k not in large}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._allocate()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts new games.

        Args:
            seed: A seed for each game, or else that of the first game. Then the
                others have the numbers that follow it.
            options: With an array of booleans as `"reset_mask"`, only the games
                that it marks are reset.
        """
        seeds = self._seeds(seed)
        _env_task.check_reset_options(options)
        mask = self._reset_mask(options or {})
        if seeds[0] is not None:
            super().reset(seed=seeds[0])
        for index in np.flatnonzero(mask).tolist():
            if seeds[index] is None and not self._has_begun:
                seeds[index] = _env_task.first_seed(self.np_random)
            self._native.reset(index, seeds[index])
        self._has_begun = True
        observations = self._next_array()
        self._native.observe(observations)
        return observations, _with_masks(self._native.info(False), mask)

    def step(
        self, actions: ArrayLike
    ) -> tuple[
        Observation,
        NDArray[np.float64],
        NDArray[np.bool_],
        NDArray[np.bool_],
        dict[str, Any],
    ]:
        """Plays one action in each game."""
        observations = self._next_array()
        rewards, terminated, truncated = self._native.step(
            self._checked(actions), observations, self._endings
        )
        everyone = np.ones(self.num_envs, np.bool_)
        info = _with_masks(self._native.info(False), everyone)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            self._add_endings(info, terminated | truncated)
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:
        """Returns every game's picture, if `render_mode` is `"rgb_array"`."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs a render_mode")
            return None
        return tuple(map(self._native.picture, range(self.num_envs)))

    def close_extras(self, **kwargs: Any) -> None:
        """Ends the threads."""
        # Gymnasium 1.2 also closes an environment whose arguments were refused.
        if hasattr(self, "_native"):
            self._native.stop_threads()

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions would have an effect, a row for each game."""
        return self._native.action_masks().astype(np.bool_)

    @property
    def game_seeds(self) -> tuple[int, ...]:
        """The seeds with which `reset` starts these same games again."""
        return tuple(map(self._native.seed, range(self.num_envs)))

    def game_state(self, index: int) -> _native.State:
        """Returns the game at `index` as a `State`, in which to search."""
        return self._native.state(self._index(index))

    def save_replay(
        self,
        path: str | os.PathLike[str],
        index: int,
        *,
        previous: bool = False,
    ) -> None:
        """Saves an episode so far as a replay that the arcade plays.

        Args:
            path: The file to write.
            index: Which of the games to save.
            previous: Whether to save its episode before the last reset instead.
                With same-step autoreset, that is the one that has just ended.
        """
        replay = self._native.replay(self._index(index), previous)
        Path(path).write_bytes(replay)

    def _allocate(self) -> None:
        """Makes the space and the arrays that hold a whole batch."""
        single = self.single_observation_space
        self.observation_space = batch_space(single, self.num_envs)
        shape = (self.num_envs, *self._task.shape)
        self._observations = np.empty(shape, single.dtype)
        self._endings = np.empty(shape, single.dtype)

    def _next_array(self) -> Observation:
        """Returns the array to write the next observations in."""
        kept = self._observations
        return np.empty_like(kept) if self.copy else kept

    def _index(self, index: object) -> int:
        """Checks the index of one game."""
        return _checks.whole_number("index", index, 0, self.num_envs - 1)

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        """Checks that `actions` has a whole number for each game."""
        array = np.asarray(actions)
        if array.shape != (self.num_envs,):
            raise ValueError(
                f"actions must have the shape ({self.num_envs},), "
                f"not {array.shape}"
            )
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {array.dtype}")
        return np.require(array, np.int64, ["C", "A"])

    def _seeds(self, seed: object) -> list[int | None]:
        """Returns the seed that `reset` was given for each game."""
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, np.ndarray):
            seed = seed.tolist()
        if not isinstance(seed, Sequence) or isinstance(seed, str):
            first = _checks.seed(seed)
            seed = range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(
                f"there are {len(seed)} seeds for {self.num_envs} environments"
            )
        return [None if one is None else _checks.seed(one) for one in seed]

    def _reset_mask(self, options: Mapping[str, Any]) -> NDArray[np.bool_]:
        """Returns which games `reset` was asked to reset."""
        if (mask := options.get("reset_mask")) is None:
            return np.ones(self.num_envs, np.bool_)
        array = np.array(mask)
        if array.shape != (self.num_envs,) or array.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        if not self._has_begun and not array.all():
            raise ValueError("the first reset must reset every environment")
        return array

    def _add_endings(
        self, info: dict[str, Any], ended: NDArray[np.bool_]
    ) -> None:
        """Adds how the episodes `ended` that this step has already reset."""
        if ended.any():
            observations = np.full(self.num_envs, None, object)
            for index in np.flatnonzero(ended):
                observations[index] = self._endings[index].copy()
            info |= {
                "final_obs": observations,
                "_final_obs": ended,
                "final_info": _with_masks(self._native.info(True), ended),
                "_final_info": ended,
            }


def _with_masks(
    info: dict[str, Any], mask: NDArray[np.bool_]
) -> dict[str, Any]:
    """Names the outcomes, and says for each key which games have a value."""
    info["outcome"] = _OUTCOMES.take(info["outcome"])
    return info | {f"_{key}": mask.copy() for key in info}


def _max_envs(task: _native.Task, render_mode: str | None) -> int:
    """Returns the largest batch of `task` that takes a sensible memory."""
    has_pictures = render_mode or task.has_pixels
    most = MAX_ENVS_WITH_PICTURES if has_pictures else MAX_ENVS
    return min(most, MAX_BATCH_BYTES // task.observation_bytes)


def _threads(threads: object, task: _native.Task, num_envs: int) -> int:
    """Checks the number of threads, or chooses it."""
    if threads is not None:
        count = _checks.whole_number("threads", threads, 1, MAX_THREADS)
        return min(count, num_envs)
    # A thread is only worth waking for about a tenth of a millisecond of work.
    is_slow = task.has_bots or task.has_pixels
    busy = num_envs // (4 if is_slow else 64)
    return max(1, min(busy, _native.cores(), MAX_THREADS))


def _autoreset_mode(mode: object) -> AutoresetMode:
    """Checks an `AutoresetMode`, or its value."""
    try:
        return AutoresetMode(mode)
    except ValueError:
        known = ", ".join(repr(mode.value) for mode in AutoresetMode)
        raise ValueError(
            f"autoreset_mode must be one of {known}, not {mode!r}"
        ) from None

"""Bomberman's battle for several agents, with PettingZoo's interfaces.

Example:
    >>> import laberinto as lab
    >>> arena = lab.battle.parallel_env(players=4, bots={3: "weak"})
    >>> observations, infos = arena.reset(seed=0)
    >>> while arena.agents:
    ...     actions = {a: arena.action_space(a).sample() for a in arena.agents}
    ...     observations, rewards, *_ = arena.step(actions)
"""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Unpack

import numpy as np
import pettingzoo
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils.conversions import parallel_to_aec

from laberinto import _checks, _env_task, _native
from laberinto._actions import Action, ActionLike
from laberinto._checks import Strength
from laberinto._env_screen import Screen
from laberinto._env_task import Names, Observation, TaskArguments

__all__ = ["BattleEnv", "env", "parallel_env"]


class _Arguments(TaskArguments, total=False):
    """The keyword arguments of `BattleEnv`."""

    bots: Mapping[int, Strength] | None
    max_episode_steps: int | None
    render_mode: str | None


class BattleEnv(Names, pettingzoo.ParallelEnv):
    """One round of a battle, in which all the agents act at once.

    The agent in seat 0 is `"player_0"`, and so on. A step ends as soon as the
    move of one agent does, and then all choose again. An agent stays until its
    side has won or lost, so a dead one still shares its team's result.

    Args:
        bots: The seats that our bots play, with their strengths, such as
            `{2: "weak", 3: "strong"}`.
        max_episode_steps: The steps after which a round is truncated. There is
            no limit by default, since a round has a clock.
        render_mode: `"rgb_array"`, or `"human"` for a window.
        **arguments: Those of the Gymnasium environments. For teams, write
            `options={"teams": [1, 1, 2, 2]}`.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "laberinto_battle_v0",
        "render_modes": ["human", "rgb_array"],
        "is_parallelizable": True,
    }

    def __init__(
        self,
        *,
        bots: Mapping[int, Strength] | None = None,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **arguments: Unpack[TaskArguments],
    ) -> None:
        self._task = task = _env_task.make_task(
            "bomberman",
            "battle",
            bots={} if bots is None else bots,
            has_one_agent=False,
            max_episode_steps=max_episode_steps,
            render_mode=render_mode,
            **arguments,
        )
        self._native = _native.Environment(task)
        self._screen = Screen(render_mode)
        self._numbers = {
            f"player_{seat}": number for number, seat in enumerate(task.agents)
        }
        self.render_mode = render_mode
        self.metadata = self.metadata | {
            "render_fps": _env_task.steps_per_second(task)
        }
        self.possible_agents = list(self._numbers)
        self.agents: list[str] = []
        self.observation_spaces = {
            agent: _env_task.observation_space(task) for agent in self._numbers
        }
        self.action_spaces = {
            agent: _env_task.action_space(task) for agent in self._numbers
        }

    def observation_space(self, agent: str) -> spaces.Box:
        """Returns the space of an agent's observations."""
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Discrete:
        """Returns the space of an agent's actions."""
        return self.action_spaces[self._known(agent)]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, dict[str, Any]]]:
        """Starts the round of `seed`, or else the one that follows the last."""
        if seed is None and not self._native.has_begun:
            seed = _env_task.first_seed(np.random.default_rng())
        self._native.reset(None if seed is None else _checks.seed(seed))
        self._screen.play(self._native)
        self.agents = list(self._numbers)
        observations, _, _, _, infos = self._results()
        return observations, infos

    def step(
        self, actions: Mapping[str, ActionLike]
    ) -> tuple[
        dict[str, Observation],
        dict[str, float],
        dict[str, bool],
        dict[str, bool],
        dict[str, dict[str, Any]],
    ]:
        """Plays an action for each of `agents`. Any other's is ignored."""
        if not isinstance(actions, Mapping):
            raise TypeError(
                f"actions must be a dictionary by agent, not {actions!r}"
            )
        for agent in actions:
            self._known(agent)
        if missing := [agent for agent in self.agents if agent not in actions]:
            raise ValueError(f"there is no action for {', '.join(missing)}")
        chosen = [
            actions[agent] if agent in self.agents else Action.WAIT
            for agent in self._numbers
        ]
        self._native.step(chosen)
        self._screen.play(self._native)
        observations, rewards, terminated, truncated, infos = self._results()
        self.agents = [
            agent
            for agent in self.agents
            if not (terminated[agent] or truncated[agent])
        ]
        return observations, rewards, terminated, truncated, infos

    def render(self) -> NDArray[np.uint8] | None:
        """Returns the game's picture, if `render_mode` is `"rgb_array"`."""
        return self._screen.render(self._native)

    def close(self) -> None:
        """Closes the window, if there is one."""
        self._screen.close()

    @property
    def game_seed(self) -> int:
        """The seed with which `reset` starts this same round again."""
        return self._native.seed

    def game_state(self, agent: str) -> _native.State:
        """Returns the game as a `State`, in which to search for `agent`."""
        return self._native.state(self._numbers[self._known(agent)])

    def save_replay(
        self, path: str | os.PathLike[str], *, previous: bool = False
    ) -> None:
        """Saves the round so far as a replay that the arcade plays.

        Args:
            path: The file to write.
            previous: Whether to save the round before the last reset instead.
        """
        Path(path).write_bytes(self._native.replay(previous))

    def _known(self, agent: str) -> str:
        """Returns `agent`, if it is one of `possible_agents`."""
        if agent not in self._numbers:
            known = ", ".join(self._numbers)
            raise ValueError(f"unknown agent {agent!r}: use one of {known}")
        return agent

    def _results(self) -> list[dict[str, Any]]:
        """Returns the five parts of a step's result, each by agent."""
        results = [self._native.result(self._numbers[a]) for a in self.agents]
        return [
            dict(zip(self.agents, part, strict=True))
            for part in zip(*results, strict=True)
        ]


def parallel_env(**arguments: Unpack[_Arguments]) -> BattleEnv:
    """Returns a battle with the parallel API, in which all agents act at once.

    Args:
        **arguments: `players` counts the agents and the bots, and `bots` gives
            the seats that bots play, such as `{3: "weak"}`. `options` has the
            rules, such as `{"teams": [1, 1, 2, 2], "revenge": True}`. `level`,
            `stage`, `obs`, `reward`, `ticks`, `sticky`, `max_episode_steps` and
            `render_mode` are as in the Gymnasium environments.
    """
    return BattleEnv(**arguments)


def env(**arguments: Unpack[_Arguments]) -> pettingzoo.AECEnv:
    """Returns a battle with the AEC API, in which agents choose in turn.

    It takes the arguments of `parallel_env`.
    """
    return parallel_to_aec(BattleEnv(**arguments))
